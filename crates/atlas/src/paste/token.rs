//! Cuts text into numbers, compass letters, labels and separators.

use super::axis::Axis;
use super::error::Cause;
use crate::excerpt::excerpt;

/// Word processors and web pages put all of these for a minus.
pub(super) const MINUSES: [char; 8] = ['-', '−', '–', '—', '‐', '‑', '‒', '－'];
pub(super) const DEGREE_SIGNS: [char; 3] = ['°', 'º', '˚'];
const MINUTE_MARKS: [char; 6] = ['\'', '′', '’', '‘', '´', '`'];
const SECOND_MARKS: [char; 5] = ['"', '″', '”', '“', '„'];

/// What a comma between two digits means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comma {
    Separates,
    IsDecimal,
}

#[derive(Clone, Copy)]
pub(super) enum Token {
    Number(Number),
    Compass(Compass),
    Label(Axis),
    Separator,
}

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) size: f64,
    /// `Some(true)` after a minus, `Some(false)` after a plus.
    pub(super) negative: Option<bool>,
    pub(super) has_fraction: bool,
    pub(super) mark: Mark,
}

/// What follows a number. A minute or second mark may just as well be a closing quote.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Degrees,
    Seconds,
    Colon,
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Compass {
    pub(super) axis: Axis,
    pub(super) negative: bool,
}

pub(super) fn tokens(text: &str, comma: Comma) -> Result<Vec<Token>, Cause> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        if let Some((number, after)) = number(rest, comma)? {
            tokens.push(Token::Number(number));
            rest = after;
        } else if is_letter(first) {
            let (letters, after) = split_while(rest, is_letter);
            tokens.extend(word(letters)?);
            rest = after;
        } else {
            if matches!(first, ',' | ';' | '\t' | '|' | '/' | '，') {
                tokens.push(Token::Separator);
            } else if !is_decoration(first) {
                return Err(Cause::Unexpected(first.escape_debug().to_string()));
            }
            rest = &rest[first.len_utf8()..];
        }
    }
    Ok(tokens)
}

/// White space, and the invisible marks that come along with copied text.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}')
}

fn is_decoration(c: char) -> bool {
    is_blank(c)
        || "()[]{}<>«»:=.".contains(c)
        || [&DEGREE_SIGNS[..], &MINUTE_MARKS, &SECOND_MARKS].iter().any(|marks| marks.contains(&c))
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !DEGREE_SIGNS.contains(&c)
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}

fn word(letters: &str) -> Result<Option<Token>, Cause> {
    let compass = |axis, negative| Some(Token::Compass(Compass { axis, negative }));
    Ok(match letters.to_lowercase().as_str() {
        "n" | "north" => compass(Axis::Latitude, false),
        "s" | "south" => compass(Axis::Latitude, true),
        "e" | "east" => compass(Axis::Longitude, false),
        "w" | "west" => compass(Axis::Longitude, true),
        "deg" | "degrees" => None,
        other => match Axis::named(other) {
            Some(axis) => Some(Token::Label(axis)),
            None => return Err(Cause::Unexpected(excerpt(letters, 20))),
        },
    })
}

/// The number that `text` starts with, if it does, and what comes after it.
fn number(text: &str, comma: Comma) -> Result<Option<(Number, &str)>, Cause> {
    let (negative, unsigned) = match (text.strip_prefix(MINUSES), text.strip_prefix('+')) {
        (Some(rest), _) => (Some(true), rest),
        (_, Some(rest)) => (Some(false), rest),
        _ => (None, text),
    };
    let (whole, rest) = split_while(unsigned, is_digit);
    let point = if comma == Comma::IsDecimal && !whole.is_empty() { ',' } else { '.' };
    let after_fraction = after_digits(rest.strip_prefix(point));
    if whole.is_empty() && after_fraction.is_none() {
        return Ok(None);
    }
    let rest = after_fraction.unwrap_or(rest);
    let rest = after_exponent(rest).unwrap_or(rest);
    let digits = &unsigned[..unsigned.len() - rest.len()];
    match digits.replace(',', ".").parse() {
        Ok(size) if after_digits(rest.strip_prefix('.')).is_none() => {
            let has_fraction = digits.len() > whole.len();
            Ok(Some((Number { size, negative, has_fraction, mark: mark(rest) }, rest)))
        }
        _ => {
            let (run, _) = split_while(unsigned, |c| is_digit(c) || c == '.');
            Err(Cause::Unexpected(excerpt(run, 20)))
        }
    }
}

fn after_digits(text: Option<&str>) -> Option<&str> {
    text.filter(|text| text.starts_with(is_digit)).map(|text| text.trim_start_matches(is_digit))
}

/// The exponent must have a sign, since `72E44N` means east.
fn after_exponent(text: &str) -> Option<&str> {
    after_digits(text.strip_prefix(['e', 'E'])?.strip_prefix(['+', '-']))
}

fn mark(after: &str) -> Mark {
    let after = after.trim_start_matches(is_blank);
    let twice = after.strip_prefix(MINUTE_MARKS).is_some_and(|rest| rest.starts_with(MINUTE_MARKS));
    if after.starts_with(DEGREE_SIGNS) || after.starts_with("deg") {
        Mark::Degrees
    } else if twice || after.starts_with(SECOND_MARKS) {
        Mark::Seconds
    } else if after.starts_with(':') {
        Mark::Colon
    } else {
        Mark::Other
    }
}
