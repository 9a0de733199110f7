//! Why text could not be read as a position.

use crate::excerpt::excerpt;

pub(super) const MAX_LINE_BYTES: usize = 65_536;
pub(super) const MAX_JSON_BYTES: usize = 50_000_000;

const EXAMPLE: &str = "a position needs a latitude and a longitude, as in 44.26,-72.58";

/// Text that is not one position. It displays as the text, the cause and the remedy.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("\"{text}\" {cause}")]
pub struct BadPosition {
    text: String,
    cause: Cause,
}

impl BadPosition {
    pub(super) fn new(text: &str, cause: Cause) -> Self {
        Self { text: excerpt(geo_vermonter_text::decode(text.as_bytes()).text.trim(), 60), cause }
    }
}

/// A line of a [`PositionList`](crate::PositionList) that could not be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {position}")]
pub struct BadLine {
    line: u64,
    position: BadPosition,
}

impl BadLine {
    pub(super) fn new(line: u64, text: &str, cause: Cause) -> Self {
        Self { line, position: BadPosition::new(text, cause) }
    }
}

/// Each message finishes a sentence that starts with the text at fault.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum Cause {
    #[error("is over the limit of {} bytes", MAX_LINE_BYTES)]
    TooLong,
    #[error("has no numbers; {EXAMPLE}")]
    NoNumbers,
    #[error("is one number; {EXAMPLE}")]
    OneNumber,
    #[error("has more than two numbers; {EXAMPLE}")]
    TooManyNumbers,
    #[error("has \"{0}\", which is no part of a position; {EXAMPLE}")]
    Unexpected(String),
    #[error("{0}; to read other columns too, add a header row such as name,lat,lon")]
    NeedsHeader(Box<Cause>),
    #[error(
        "has commas that could be decimal marks or separators; write 44.26,-72.58 or 44,26;-72,58"
    )]
    AmbiguousCommas,
    #[error("has minutes or seconds that are missing, or not under 60")]
    BadMinutes,
    #[error("has a sign, a label or a compass letter that contradicts another")]
    Contradiction,
    #[error("needs N or S on one number, and E or W on the other")]
    UnclearAxes,
    #[error("has a latitude that is not from -90 to 90 degrees")]
    LatitudeRange,
    #[error("has a longitude that is not from -180 to 180 degrees")]
    LongitudeRange,
    #[error(
        "is in Vermont only when swapped; latitude comes first, as in {0},{1} \
         (or add N, S, E or W to say what you mean)"
    )]
    Swapped(f64, f64),
    #[error(
        "is in Vermont only with a minus on the longitude, as in {0},{1} \
         (or add E if you mean east)"
    )]
    MissingMinus(f64, f64),
    #[error(
        "is in Vermont only when swapped and with a minus on the longitude, as in {0},{1} \
         (or add N, S, E or W to say what you mean)"
    )]
    SwappedAndMissingMinus(f64, f64),
    #[error("has no single number in its {0} column")]
    BadCell(&'static str),
    #[error("has brackets in its {0} column, which may stand for a minus; write a minus or none")]
    Brackets(&'static str),
    #[error(
        "has {found} columns, but the header has {expected}; quote a field that holds the separator"
    )]
    ColumnCount { found: usize, expected: usize },
    #[error("names more than one latitude or longitude column; keep one of each")]
    RepeatedColumn,
    #[error("opens a quote that is still open at line {0}; the lines up to there were not read")]
    OpenQuote(u64),
    #[error("is not a position, and none follows it; {EXAMPLE}")]
    NoPositions,
    #[error(
        "is a short link, which only its site can turn into a position; open it in a browser, \
         and copy the long address"
    )]
    ShortLink,
    #[error(
        "is a map link with no latitude and longitude in it; drop a pin on the place, and copy \
         the address or the pin's numbers"
    )]
    LinkWithoutPosition,
    #[error("is not a place; give it members such as {{\"lat\": 44.26, \"lng\": -72.58}}")]
    NoMembers,
    #[error("is a line or an area, not a point")]
    NotAPoint,
    #[error("is not JSON: {0} at column {1}")]
    NotJson(String, usize),
    #[error("begins JSON that is cut off before its end")]
    JsonCutOff,
    #[error("begins JSON that is over the limit of {} MB", MAX_JSON_BYTES / 1_000_000)]
    JsonTooLong,
}
