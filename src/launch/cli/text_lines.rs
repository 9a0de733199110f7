//! Lines of text from bytes as people save them: UTF-8, UTF-16 or Windows-1252, with any line ending.

use std::io::{self, BufReader, Read};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub(super) struct TextLines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    max_bytes: usize,
    lines_read: u64,
    after_cr: bool,
}

impl<R: Read> TextLines<R> {
    pub(super) fn new(input: R, max_bytes: usize) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { input: BufReader::new(decoded), max_bytes, lines_read: 0, after_cr: false }
    }

    /// Whether the next line may have to be waited for.
    pub(super) fn must_wait(&self) -> bool {
        self.input.buffer().len() <= 2
    }

    /// Stops with an error at a line over the limit, since such input may never end.
    pub(super) fn next_line(&mut self) -> io::Result<Option<String>> {
        self.lines_read += 1;
        let mut line = Vec::new();
        // UTF-16 with no byte-order mark has a zero beside each digit.
        for byte in self.input.by_ref().bytes().filter(|byte| !matches!(byte, Ok(0))) {
            let byte = byte?;
            match (byte, std::mem::replace(&mut self.after_cr, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => return Ok(Some(decode(line))),
                _ if line.len() == self.max_bytes => return Err(self.too_long()),
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| decode(line)))
    }

    fn too_long(&self) -> io::Error {
        let (line, limit) = (self.lines_read, self.max_bytes);
        io::Error::other(format!(
            "line {line}: longer than {limit} bytes; expected one position a line"
        ))
    }
}

fn decode(line: Vec<u8>) -> String {
    String::from_utf8(line).unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn lines_of(bytes: &[u8]) -> io::Result<Vec<String>> {
        let mut lines = TextLines::new(bytes, 100);
        std::iter::from_fn(|| lines.next_line().transpose()).collect()
    }

    #[test]
    fn windows_degree_and_minute_marks_are_read() {
        assert_eq!(lines_of(b"44\xB015\x92N").unwrap(), ["44°15’N"]);
    }

    #[test]
    fn an_endless_line_is_refused_by_its_number() {
        let mut lines = TextLines::new(b"ok\n".chain(io::repeat(b'x')), 100);
        assert_eq!(lines.next_line().unwrap().unwrap(), "ok");
        assert!(lines.next_line().unwrap_err().to_string().starts_with("line 2: longer than 100"));
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn every_encoding_and_line_ending_gives_the_same_lines(
            lines in prop::collection::vec("[ -~][ -~°′Ċ]{0,20}", 1..6),
            ending in "\n|\r|\r\n",
        ) {
            let text = lines.join(&ending) + &ending;
            let utf16 = |order: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(order).collect();
            for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
                prop_assert_eq!(&lines_of(&bytes).unwrap(), &lines);
            }
        }

        #[test]
        fn any_short_bytes_give_lines_with_no_ending_in_them(
            bytes in prop::collection::vec(any::<u8>(), 0..100),
        ) {
            prop_assert!(!lines_of(&bytes).unwrap().concat().contains(['\r', '\n']));
        }
    }
}
