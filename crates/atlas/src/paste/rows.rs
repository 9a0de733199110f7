//! The lines of a list or a table: titles, a header, and a position in each row.

use super::entry::ListEntry;
use super::error::{BadLine, Cause, MAX_LINE_BYTES};
use super::header::Header;
use super::{link, pair, title};

/// How many lines a quoted field may span before its quote is taken to be a stray.
const MAX_ROW_LINES: u64 = 100;

/// Remembers the header and the line number.
#[derive(Debug, Default)]
pub(super) struct Rows {
    line: u64,
    header: Option<Header>,
    /// Whether any line has given a position or an error. Titles come before that.
    has_begun: bool,
    /// The first title or header, which is an error if nothing follows it.
    preamble: Option<BadLine>,
    /// The first line and the text so far of a row that has a line break inside quotes.
    open_row: Option<(u64, String)>,
}

impl Rows {
    pub(super) fn is_in_table(&self) -> bool {
        self.header.is_some()
    }

    /// Counts a line that is read elsewhere, and gives its number.
    pub(super) fn skip_line(&mut self) -> u64 {
        self.has_begun = true;
        self.line += 1;
        self.line
    }

    /// `None` for a title, a header, a comment, a blank line, or a row that goes on in the next.
    pub(super) fn read_line(&mut self, line: &str) -> Result<Option<ListEntry>, BadLine> {
        self.line += 1;
        let result = match self.open_row.take() {
            Some((first_line, row)) => self.continue_row(first_line, row, line),
            None if line.len() > MAX_LINE_BYTES => {
                Err(BadLine::new(self.line, line, Cause::TooLong))
            }
            None => self.read_row(self.line, &geo_vermonter_text::decode(line.as_bytes()).text),
        };
        self.has_begun |= !matches!(result, Ok(None));
        result
    }

    pub(super) fn finish(self) -> Result<(), BadLine> {
        match (self.open_row, self.preamble) {
            (Some((line, row)), _) => Err(BadLine::new(line, &row, Cause::OpenQuote(self.line))),
            (None, Some(preamble)) if !self.has_begun => Err(preamble),
            _ => Ok(()),
        }
    }

    fn continue_row(
        &mut self,
        first_line: u64,
        row: String,
        line: &str,
    ) -> Result<Option<ListEntry>, BadLine> {
        if row.len() + line.len() > MAX_LINE_BYTES || self.line - first_line > MAX_ROW_LINES {
            return Err(BadLine::new(first_line, &row, Cause::OpenQuote(self.line)));
        }
        self.read_row(first_line, &format!("{row} {line}"))
    }

    fn read_row(&mut self, line: u64, row: &str) -> Result<Option<ListEntry>, BadLine> {
        if title::is_empty_row(row) {
            return Ok(None);
        }
        let comment = title::comment(row);
        if let Some(link) = link::read(row).filter(|_| comment.is_none() && self.header.is_none()) {
            let link = link.map_err(|cause| BadLine::new(line, row, cause))?;
            let fields = link.name.map(|name| ("name".to_owned(), name)).into_iter().collect();
            return Ok(Some(ListEntry { position: link.position, fields }));
        }
        let read = match &self.header {
            Some(header) => header.entry(row),
            None => Some(pair::read(row, None).map(ListEntry::from)),
        };
        match (read, comment) {
            // Under a header, a row may start with an id such as "#1".
            (Some(Ok(entry)), comment) if comment.is_none_or(|it| !it.starts_with(' ')) => {
                Ok(Some(entry))
            }
            (Some(Err(cause)), None) => match self.read_words(line, row, cause) {
                Ok(()) => Ok(None),
                Err(cause) => Err(BadLine::new(line, row, cause)),
            },
            (_, Some(comment)) => {
                // NumPy and others write their header as a comment.
                if !self.has_begun && self.header.is_none() && !title::looks_like_position(comment)
                {
                    self.header = Header::read(comment).and_then(Result::ok);
                }
                Ok(None)
            }
            (_, None) => {
                self.open_row = Some((line, row.to_owned()));
                Ok(None)
            }
        }
    }

    /// Takes a row that is not a position, because of `cause`, as a header or a title if it can.
    fn read_words(&mut self, line: u64, row: &str, cause: Cause) -> Result<(), Cause> {
        if title::looks_like_position(row) {
            return Err(match cause {
                Cause::TooManyNumbers | Cause::Unexpected(_)
                    if self.header.is_none() && row.split([',', ';', '\t', '|']).count() > 2 =>
                {
                    Cause::NeedsHeader(Box::new(cause))
                }
                _ => cause,
            });
        }
        match Header::read(row) {
            Some(header) => {
                // A refused header must not leave an earlier one in force.
                self.header = None;
                self.header = Some(header?);
            }
            None if self.has_begun || self.header.is_some() => return Err(cause),
            None => {}
        }
        self.preamble.get_or_insert_with(|| BadLine::new(line, row, Cause::NoPositions));
        Ok(())
    }
}
