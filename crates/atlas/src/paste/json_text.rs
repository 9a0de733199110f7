//! Gathers the lines of a JSON value, however it is laid out.

use serde_json::Value;

use super::entry::ListEntry;
use super::error::{BadLine, Cause, MAX_JSON_BYTES};
use super::json_places;

/// The lines so far.
#[derive(Debug, Default)]
pub(super) struct JsonText {
    first_line: u64,
    text: String,
    length: usize,
    open_brackets: usize,
}

/// Whether JSON starts here. `[44.26, -72.58]` and `[A title]` are ordinary lines.
pub(super) fn begins(line: &str) -> bool {
    let mut marks = line.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), None | Some('"')) | (Some('['), None | Some('{' | '[' | '"'))
    )
}

impl JsonText {
    pub(super) fn starting_at(first_line: u64) -> Self {
        Self { first_line, ..Self::default() }
    }

    pub(super) fn push(&mut self, line: &str) {
        // A string cannot go on in the next line.
        let (mut in_string, mut is_escaped) = (false, false);
        for byte in line.bytes() {
            match byte {
                _ if is_escaped => is_escaped = false,
                b'\\' => is_escaped = in_string,
                b'"' => in_string = !in_string,
                b'[' | b'{' if !in_string => self.open_brackets += 1,
                b']' | b'}' if !in_string => {
                    self.open_brackets = self.open_brackets.saturating_sub(1);
                }
                _ => {}
            }
        }
        self.length = self.length.saturating_add(line.len());
        if self.length <= MAX_JSON_BYTES {
            self.text.extend([line.trim_end(), "\n"]);
        }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.open_brackets == 0
    }

    pub(super) fn entries(self) -> Vec<Result<ListEntry, BadLine>> {
        let refuse = |line, text, cause| vec![Err(BadLine::new(line, text, cause))];
        if self.length > MAX_JSON_BYTES {
            return refuse(self.first_line, &self.text, Cause::JsonTooLong);
        }
        // Lines that were copied out of an array keep their commas.
        match serde_json::from_str::<Value>(self.text.trim().trim_end_matches(',')) {
            Ok(value) => json_places::read(&value)
                .into_iter()
                .map(|found| found.map_err(|(at, cause)| self.fault_in(at, cause)))
                .collect(),
            Err(error) if error.is_eof() => refuse(self.first_line, &self.text, Cause::JsonCutOff),
            Err(error) => {
                let skipped = error.line().saturating_sub(1);
                let text = self.text.trim().lines().nth(skipped).unwrap_or_default();
                let why = error.to_string();
                let why = why.split(" at line ").next().unwrap_or_default().to_owned();
                refuse(self.first_line + skipped as u64, text, Cause::NotJson(why, error.column()))
            }
        }
    }

    fn fault_in(&self, value: &Value, cause: Cause) -> BadLine {
        BadLine::new(self.first_line, &value.to_string(), cause)
    }
}
