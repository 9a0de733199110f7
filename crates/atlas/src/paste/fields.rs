//! Cuts a row of a table into fields, as spreadsheets write them.

use super::token::is_blank;

/// Stands for any run of white space.
pub(super) const SPACES: char = ' ';

/// The fields of a row, still in their quotes; `None` if the row ends inside a quote.
///
/// A quote opens only at the start of a field, so a seconds mark is not taken for one.
pub(super) fn split(row: &str, separator: char) -> Option<Vec<&str>> {
    let separates = |c: char| c == separator || (separator == SPACES && is_blank(c));
    let mut fields = Vec::new();
    let mut rest = if separator == SPACES { row.trim_end_matches(is_blank) } else { row };
    loop {
        rest = rest.trim_start_matches(|c| is_blank(c) && (separator == SPACES || c != separator));
        let quoted = quoted_length(rest)?;
        let Some((length, mark)) = rest[quoted..].char_indices().find(|&(_, c)| separates(c))
        else {
            fields.push(rest.trim_end_matches(is_blank));
            return Some(fields);
        };
        fields.push(rest[..quoted + length].trim_end_matches(is_blank));
        rest = &rest[quoted + length + mark.len_utf8()..];
    }
}

/// What a field says, without its quotes.
pub(super) fn unquoted(field: &str) -> String {
    let inside = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.map_or_else(|| field.to_owned(), |inside| inside.replace("\"\"", "\""))
}

/// How much of the start of `field` is in quotes. A doubled quote closes and opens again.
fn quoted_length(field: &str) -> Option<usize> {
    let mut length = 0;
    while let Some(inside) = field[length..].strip_prefix('"') {
        length += inside.find('"')? + 2;
    }
    Some(length)
}
