//! Quotations: the built-in ones, and those that the quotation service sends.

use std::sync::LazyLock;

use geo_vermonter_data::{QUOTATIONS, rows};
use geo_vermonter_text::{Decoded, decode};
use serde::Deserialize;

use super::capitals::in_sentence_case;

/// A saying and who said it, each as one line of plain text that is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quotation {
    /// The saying.
    pub text: String,
    /// Who said it.
    pub author: String,
}

/// Why the service's answer gave no quotation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadQuotation {
    /// The answer is over [`Quotation::MAX_BODY_BYTES`].
    #[error("the quotation service's answer is over {} KiB", Quotation::MAX_BODY_BYTES / 1024)]
    TooLarge,
    /// It is not JSON with a `quote` and an `author`.
    #[error("the quotation service's answer is not a quotation")]
    NotAQuotation,
    /// The text or the author has nothing to show.
    #[error("the quotation has no {0}")]
    Empty(&'static str),
    /// The text or the author is too long to show.
    #[error("the quotation's {part} is over {limit} characters")]
    TooLong {
        /// "text" or "author".
        part: &'static str,
        /// The most characters that it may have.
        limit: usize,
    },
}

#[derive(Deserialize)]
struct ServiceReply {
    quote: String,
    author: String,
}

impl Quotation {
    /// The largest answer that is read.
    pub const MAX_BODY_BYTES: usize = 16 * 1024;
    /// The most characters in a text.
    const MAX_TEXT_CHARS: usize = 600;
    /// The most characters in an author's name.
    const MAX_AUTHOR_CHARS: usize = 100;

    /// One of the built-in quotations. Any number serves, and counting up goes through them all
    /// before it repeats one.
    pub fn built_in(index: u64) -> Self {
        static ALL: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| rows(QUOTATIONS));
        let (text, author) = ALL[(index % ALL.len() as u64) as usize];
        Self { text: text.to_owned(), author: author.to_owned() }
    }

    /// Reads the service's answer, `{"quote": ..., "author": ...}`.
    ///
    /// Control, direction and other invisible characters are dropped, and each run of white space
    /// becomes one space. Markup is kept as the characters that it is: show it as plain text.
    /// A text With Every Word Capitalised is put in sentence case.
    pub fn from_service(body: &[u8]) -> Result<Self, BadQuotation> {
        if body.len() > Self::MAX_BODY_BYTES {
            return Err(BadQuotation::TooLarge);
        }
        let Decoded { text: json, has_errors } = decode(body);
        // Serde would also take a list of two strings.
        let is_object = !has_errors && json.trim_start().starts_with('{');
        let answer = is_object.then(|| serde_json::from_str(&json).ok()).flatten();
        let ServiceReply { quote, author } = answer.ok_or(BadQuotation::NotAQuotation)?;
        Ok(Self {
            text: in_sentence_case(plain_line(&quote, "text", Self::MAX_TEXT_CHARS)?),
            author: plain_line(&author, "author", Self::MAX_AUTHOR_CHARS)?,
        })
    }
}

fn plain_line(sent: &str, part: &'static str, limit: usize) -> Result<String, BadQuotation> {
    let shown: String = sent.chars().filter(|&it| it.is_whitespace() || !is_hidden(it)).collect();
    let line = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.chars().count() {
        0 => Err(BadQuotation::Empty(part)),
        length if length > limit => Err(BadQuotation::TooLong { part, limit }),
        _ => Ok(line),
    }
}

/// Controls, and what Unicode calls default-ignorable: these can turn text round, or split a word
/// so that a filter misses it.
fn is_hidden(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{ad}'
                | '\u{34f}'
                | '\u{61c}'
                | '\u{115f}'..='\u{1160}'
                | '\u{17b4}'..='\u{17b5}'
                | '\u{180b}'..='\u{180f}'
                | '\u{200b}'..='\u{200f}'
                | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}'
                | '\u{3164}'
                | '\u{fe00}'..='\u{fe0f}'
                | '\u{feff}'
                | '\u{ffa0}'
                | '\u{fff0}'..='\u{fffb}'
                | '\u{1bca0}'..='\u{1bca3}'
                | '\u{1d173}'..='\u{1d17a}'
                | '\u{e0000}'..='\u{e0fff}'
        )
}
