//! Gathers tokens into coordinates: degrees, perhaps minutes and seconds, and a direction.

use super::axis::Axis;
use super::error::Cause;
use super::token::{self, Comma, Compass, Mark, Number, Token};

/// A latitude or a longitude.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Coordinate {
    pub(super) degrees: f64,
    /// Which it is, if a label or a compass letter says.
    pub(super) axis: Option<Axis>,
    /// Whether a sign or a compass letter gives its direction.
    pub(super) is_signed: bool,
}

/// Every coordinate in `text`.
pub(super) fn coordinates(text: &str, comma: Comma) -> Result<Vec<Coordinate>, Cause> {
    let mut groups = groups(&token::tokens(text, comma)?);
    if let [only] = &groups[..]
        && let [first, second] = only.numbers[..]
        && only.compass.is_none()
        && only.label.is_none()
        && !only.has_units()
    {
        // Two bare numbers, as in "44 72", are a pair and not degrees and minutes.
        groups = [first, second].map(|it| Group { numbers: vec![it], ..Group::default() }).into();
    }
    // "1 44.26 -72.58" starts with a row number, not with 1 degree and 44.26 minutes.
    if let [a, b] = &groups[..]
        && a.numbers.len() != b.numbers.len()
        && [a, b].iter().any(|group| group.numbers.len() > 1 && !group.has_units())
    {
        return Err(Cause::TooManyNumbers);
    }
    groups.iter().map(Group::coordinate).collect()
}

#[derive(Default)]
struct Group {
    label: Option<Axis>,
    compass: Option<Compass>,
    numbers: Vec<Number>,
    is_closed: bool,
}

fn groups(tokens: &[Token]) -> Vec<Group> {
    let mut groups = Vec::new();
    let mut group = Group::default();
    for &token in tokens {
        if !group.takes(token) {
            groups.push(std::mem::take(&mut group));
        }
        match token {
            Token::Number(number) => group.numbers.push(number),
            Token::Label(axis) => group.label = Some(axis),
            Token::Compass(compass) => group.compass = Some(compass),
            Token::Separator => {}
        }
        group.is_closed |= !group.numbers.is_empty() && !matches!(token, Token::Number(_));
    }
    if group.label.is_some() || group.compass.is_some() || !group.numbers.is_empty() {
        groups.push(group);
    }
    groups
}

impl Group {
    fn takes(&self, token: Token) -> bool {
        match token {
            Token::Separator => true,
            _ if self.is_closed => false,
            Token::Label(_) => self.label.is_none() && self.numbers.is_empty(),
            Token::Compass(_) => self.compass.is_none(),
            Token::Number(next) => self.numbers.last().is_none_or(|last| {
                let is_complete = last.has_fraction || self.numbers.len() == 3;
                !is_complete && next.negative.is_none() && next.mark != Mark::Degrees
            }),
        }
    }

    fn has_units(&self) -> bool {
        self.numbers.first().is_some_and(|it| matches!(it.mark, Mark::Degrees | Mark::Colon))
    }

    fn coordinate(&self) -> Result<Coordinate, Cause> {
        let [degrees, parts @ ..] = &self.numbers[..] else { return Err(Cause::UnclearAxes) };
        let skips_minutes = degrees.mark == Mark::Degrees
            && parts.first().is_some_and(|minutes| minutes.mark == Mark::Seconds);
        if skips_minutes || parts.iter().any(|part| part.size >= 60.0) {
            return Err(Cause::BadMinutes);
        }
        let size = self.numbers.iter().rev().fold(0.0, |finer, number| number.size + finer / 60.0);
        let negative = agreed(degrees.negative, self.compass.map(|compass| compass.negative))?;
        Ok(Coordinate {
            degrees: if negative == Some(true) { -size } else { size },
            axis: agreed(self.label, self.compass.map(|compass| compass.axis))?,
            is_signed: negative.is_some(),
        })
    }
}

fn agreed<T: PartialEq>(a: Option<T>, b: Option<T>) -> Result<Option<T>, Cause> {
    match (a, b) {
        (Some(a), Some(b)) if a != b => Err(Cause::Contradiction),
        (a, b) => Ok(a.or(b)),
    }
}
