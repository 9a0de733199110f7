//! A list of positions, read a line at a time.

use super::entry::ListEntry;
use super::error::{BadLine, MAX_JSON_BYTES, MAX_LINE_BYTES};
use super::json_text::{self, JsonText};
use super::pair;
use super::rows::Rows;

/// Reads a pasted list, a table or JSON, remembering the header and the line number.
///
/// ```
/// use geo_vermonter_atlas::{Position, PositionList};
///
/// let mut list = PositionList::default();
/// assert_eq!(list.read_line("name;lon;lat"), []);
/// let montpelier = list.read_line("Montpelier;-72,58;44,26").remove(0)?;
/// assert_eq!(Some(montpelier.position), Position::from_degrees(44.26, -72.58));
/// list.finish()?;
/// # Ok::<(), geo_vermonter_atlas::BadLine>(())
/// ```
#[derive(Debug, Default)]
pub struct PositionList {
    rows: Rows,
    /// A JSON value that goes on in the next line.
    open_json: Option<JsonText>,
}

impl PositionList {
    /// The longest line that is not JSON, and the longest text that a position is parsed from.
    pub const MAX_LINE_BYTES: usize = MAX_LINE_BYTES;

    /// The longest line to expect of input that starts with these bytes. JSON is often one line.
    pub fn line_limit(start: &[u8]) -> usize {
        let is_json = json_text::begins(&geo_vermonter_text::decode(start).text);
        if is_json { MAX_JSON_BYTES } else { MAX_LINE_BYTES }
    }

    /// Reads the next line, with or without its line ending, and gives the entries that it
    /// completes: none for a title, a header, a comment or a blank line; all of a JSON value's at
    /// its last line. After an error, reading can go on.
    pub fn read_line(&mut self, line: &str) -> Vec<Result<ListEntry, BadLine>> {
        let text = geo_vermonter_text::decode(line.as_bytes()).text;
        let is_first = self.open_json.is_none();
        if is_first && (self.rows.is_in_table() || !json_text::begins(&text)) {
            return self.rows.read_line(line).transpose().into_iter().collect();
        }
        let number = self.rows.skip_line();
        let mut json = self.open_json.take().unwrap_or_else(|| JsonText::starting_at(number));
        json.push(&text);
        if !json.is_whole() {
            self.open_json = Some(json);
            return Vec::new();
        }
        // A line such as {"lat": 44°15'36"N, ...} is a position, though it is not JSON.
        let entries = json.entries();
        match (&entries[..], is_first) {
            ([Err(_)], true) => pair::read(&text, None).map_or(entries, |at| vec![Ok(at.into())]),
            _ => entries,
        }
    }

    /// Ends the list.
    ///
    /// # Errors
    /// If it ended inside quotes or brackets, or had a title or a header and nothing more.
    pub fn finish(self) -> Result<(), BadLine> {
        let mut unfinished = self.open_json.into_iter().flat_map(JsonText::entries);
        unfinished.find_map(Result::err).map_or_else(|| self.rows.finish(), Err)
    }
}
