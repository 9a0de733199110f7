//! Reads the built-in tables.

use serde::Deserialize;

/// Each row of a tab-separated table that has no header and no quoting.
///
/// The fields are kept for good, so that rows can borrow them: read a table once.
///
/// # Panics
/// On a row that is no `Row`. The tables are compiled in, so any test would show it.
pub fn rows<Row: Deserialize<'static>>(table: &str) -> Vec<Row> {
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(b'\t').has_headers(false).quoting(false).flexible(true);
    let records: csv::Result<Vec<_>> = format.from_reader(table.as_bytes()).records().collect();
    let rows = records.and_then(|all| all.leak().iter().map(|row| row.deserialize(None)).collect());
    rows.expect("the built-in tables are well formed")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_commas_are_text_and_a_field_may_be_empty() {
        let read: Vec<(&str, Option<u32>)> = rows("\"Up, up\"\t12\r\nAlbany\t\n");
        assert_eq!(read, [("\"Up, up\"", Some(12)), ("Albany", None)]);
    }
}
