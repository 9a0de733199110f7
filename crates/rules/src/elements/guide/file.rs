//! Reads the guide's file, whose format is in `data/README.md`.

use std::str::{FromStr, Split};

use super::{COLUMNS, Entry, Family, Guide, PERIOD_ENDS, State};

const HEADING: &str = "elements-guide\t";
const FORMAT: &str = "1";
const LAST_LINE: &str = "\nend";
const ELEMENTS: u8 = PERIOD_ENDS[6];

/// Why some bytes are not the guide.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadGuide {
    /// It is over [`Guide::MAX_BYTES`].
    #[error("the guide's file is over {} KiB", Guide::MAX_BYTES / 1024)]
    TooLarge,
    /// It is something else, such as a web page.
    #[error("the file is not the guide to the elements")]
    NotAGuide,
    /// It is a guide in a format that this version does not know.
    #[error("the guide's file is for another version of the game")]
    OtherFormat,
    /// Its end is missing.
    #[error("the guide's file is cut short")]
    CutShort,
    /// A line is wrong or missing.
    #[error("line {line} of the guide's file has a bad {field}")]
    Damaged {
        /// Counted from 1.
        line: usize,
        /// What is wrong in it.
        field: &'static str,
    },
}

impl Guide {
    /// The largest file that is read: about ten times the real one.
    pub const MAX_BYTES: usize = 512 * 1024;

    /// Reads `data/guide/guide.tsv`, with either kind of line ending.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadGuide> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(BadGuide::TooLarge);
        }
        // Lossily, so that a file cut in the middle of a letter is reported as cut.
        let text = geo_vermonter_text::decode(bytes).text;
        let text = text.strip_prefix(HEADING).ok_or(BadGuide::NotAGuide)?;
        let (format, _) = text.split_once('\n').ok_or(BadGuide::CutShort)?;
        if format.trim_end() != FORMAT {
            return Err(BadGuide::OtherFormat);
        }
        let text = text.trim_end().strip_suffix(LAST_LINE).ok_or(BadGuide::CutShort)?;

        let mut lines = text.lines().skip(1);
        let damaged =
            |number: u8, field| BadGuide::Damaged { line: usize::from(number) + 1, field };
        let entries = (1..=ELEMENTS)
            .map(|number| {
                read_entry(number, lines.next().unwrap_or_default())
                    .map_err(|field| damaged(number, field))
            })
            .collect::<Result<_, _>>()?;
        match lines.next() {
            Some(_) => Err(damaged(ELEMENTS + 1, "ending")),
            None => Ok(Self::new(entries)),
        }
    }
}

/// The error is the name of the first bad field.
fn read_entry(number: u8, line: &str) -> Result<Entry, &'static str> {
    let mut fields = Fields(line.trim_end().split('\t'));
    let entry = Entry {
        number: fields.required("number", |it| whole(it).filter(|&found| found == number))?,
        symbol: fields.required("symbol", plain)?,
        name: fields.required("name", plain)?,
        mass: fields.required("mass", plain)?,
        group: fields.optional("group", |it| up_to(COLUMNS, it))?,
        period: fields.required("period", |it| up_to(PERIOD_ENDS.len() as u8, it))?,
        family: fields.required("family", Family::named)?,
        state: fields.required("state", State::named)?,
        shells: fields.required("list of shells", |it| shells(number, it))?,
        mass_number: fields
            .required("mass number", |it| whole(it).filter(|&mass| mass >= u16::from(number)))?,
        discovery_year: fields.optional("year", whole)?,
        discoverers: fields.required("list of discoverers", plain)?,
        discovery_place: fields.optional("place", plain)?,
        description: fields.required("description", plain)?,
        uses: fields.required("list of uses", plain)?,
        origin: fields.required("origin", plain)?,
    };
    fields.0.next().map_or(Ok(entry), |_| Err("ending"))
}

struct Fields<'a>(Split<'a, char>);

impl Fields<'_> {
    fn optional<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, &'static str> {
        match self.0.next().ok_or(name)? {
            "" => Ok(None),
            field => read(field).map(Some).ok_or(name),
        }
    }

    fn required<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, &'static str> {
        self.optional(name, read)?.ok_or(name)
    }
}

fn whole<T: FromStr>(field: &str) -> Option<T> {
    field.parse().ok()
}

fn up_to(most: u8, field: &str) -> Option<u8> {
    whole(field).filter(|count| (1..=most).contains(count))
}

fn plain(field: &str) -> Option<String> {
    let is_damage = |it: char| it.is_control() || it == char::REPLACEMENT_CHARACTER;
    (!field.contains(is_damage)).then(|| field.to_owned())
}

fn shells(number: u8, field: &str) -> Option<Vec<u8>> {
    let shells: Vec<u8> = field.split(' ').map(|it| up_to(number, it)).collect::<Option<_>>()?;
    let electrons: u32 = shells.iter().copied().map(u32::from).sum();
    (shells.len() <= PERIOD_ENDS.len() && electrons == u32::from(number)).then_some(shells)
}
