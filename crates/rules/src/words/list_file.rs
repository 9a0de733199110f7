//! Reads a player's word list, however it was saved.

/// Tournament lists have under 300,000.
const MAX_ENTRIES: usize = 2_000_000;
/// How many rows a heading may take, and how many after it show what the list looks like.
const OPENING: usize = 12;
/// What the column of words may be called.
const LABELS: [&str; 8] =
    ["word", "words", "wordlist", "headword", "entry", "lemma", "term", "spelling"];
/// What a spreadsheet puts in a cell that has no value.
const NO_VALUE: [&str; 5] = ["n/a", "na", "nan", "none", "null"];
/// How a last row that sums the others up begins.
const TOTALS: [&str; 5] = ["total", "totals", "grand", "sum", "count"];
const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

/// Why a player's list cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadList {
    /// It is past a limit.
    #[error("a word list has at most 64 MB and 2 million entries")]
    TooLarge,
    /// It is the kind of file named.
    #[error("it is {0}; save the list as plain text or CSV, with one word a line")]
    NotText(&'static str),
    /// It is a spelling checker's dictionary, which holds stems and not words.
    #[error(
        "it is a Hunspell dictionary, whose words need their .aff file to take their endings; \
         expand it first, as with Hunspell's unmunch, or use a plain list"
    )]
    Hunspell,
    /// Nothing in it can be played.
    #[error(
        "it has no words of 3 to 21 letters from a to z, accents aside; put one word on each line"
    )]
    NoWords,
}

/// A line with something on it.
struct Row<'a> {
    text: &'a str,
    /// Whether an empty line or a rule comes before it.
    after_gap: bool,
}

/// What stands where the words should, whether or not it is one.
pub(super) fn entries(text: &str) -> Result<Vec<&str>, BadList> {
    if is_hunspell(text) {
        return Err(BadList::Hunspell);
    }
    let opening: Vec<_> = rows(text).take(2 * OPENING).collect();
    let heading = heading_length(&opening);
    let column = opening[..heading].last().and_then(|row| labelled_column(row.text)).unwrap_or(0);

    let mut body: Vec<_> = rows(text).skip(heading).take(MAX_ENTRIES + 1).collect();
    if ends_with_total(&body) {
        body.pop();
    }
    let body = body.into_iter();
    let entries: Box<dyn Iterator<Item = &str>> = if opening.len() == heading + 1 && column == 0 {
        // A list on one line has no room for definitions.
        Box::new(body.flat_map(|row| tokens(row.text)))
    } else {
        Box::new(body.map(|row| entry(row.text, column)))
    };
    let entries: Vec<_> = entries.take(MAX_ENTRIES + 1).collect();
    if entries.len() > MAX_ENTRIES { Err(BadList::TooLarge) } else { Ok(entries) }
}

/// A count on the first line, and stems with flags after a slash; or the rules of an `.aff` file.
fn is_hunspell(text: &str) -> bool {
    let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(is_space));
    let lines: Vec<_> =
        lines.filter(|it| !it.is_empty() && !it.starts_with('#')).take(1000).collect();
    let flags = || {
        let entries = lines.iter().filter_map(|line| line.split_whitespace().next());
        entries
            .filter_map(|it| it.split_once('/'))
            .filter(|it| !it.0.is_empty() && !it.1.is_empty())
    };
    let has_count = lines.first().is_some_and(|line| line.bytes().all(|it| it.is_ascii_digit()));
    // Without the count, only capitals after a stem in lower case tell flags from a second word.
    let sure = flags().filter(|(stem, flags)| {
        stem.contains(char::is_lowercase) && flags.bytes().all(|it| it.is_ascii_uppercase())
    });
    (has_count && flags().next().is_some())
        || sure.count() * 3 > lines.len()
        || lines.iter().filter(|it| it.starts_with("SFX ") || it.starts_with("PFX ")).count() > 2
}

pub(super) fn plain_text(bytes: &[u8], max_bytes: usize) -> Result<String, BadList> {
    if bytes.len() > max_bytes {
        return Err(BadList::TooLarge);
    }
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] => return Err(BadList::NotText("a zip, Word or Excel file")),
        [0x1F, 0x8B, ..] => return Err(BadList::NotText("compressed")),
        // Read as UTF-8, other encodings differ only in NULs, and in accented letters.
        _ => geo_vermonter_text::decode(bytes).text.replace('\0', "").replace("\r\n", "\n"),
    };
    let start = text.trim_start_matches(is_space).chars().take(1000).collect::<String>();
    let begins = |mark: &str| start.to_ascii_lowercase().starts_with(mark);
    let kinds = [
        (begins("%pdf"), "a PDF"),
        (begins("{\\rtf"), "rich text"),
        (begins("<!") || begins("<html") || begins("<?xml"), "a web page"),
        (start.contains(|c| c < '\t'), "not text"),
    ];
    kinds.into_iter().find(|&(is, _)| is).map_or(Ok(text), |(_, kind)| Err(BadList::NotText(kind)))
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// Every line but for empty ones, comments, and the rest of a quoted field that runs over lines.
fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let (mut after_gap, mut quoted) = (false, false);
    text.split(['\n', '\r', '\u{85}', '\u{2028}']).filter_map(move |line| {
        let odd_quotes = line.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
        if quoted {
            quoted = !odd_quotes;
            return None;
        }
        quoted = odd_quotes && (line.contains(",\"") || line.contains(";\""));
        let start = line.trim_start_matches(is_space);
        if ["#", "//", "```", "sep="].iter().any(|mark| start.starts_with(mark))
            || !line.contains(char::is_alphabetic)
        {
            after_gap = true;
            return None;
        }
        Some(Row { text: line, after_gap: std::mem::take(&mut after_gap) })
    })
}

/// The words of a text, without numbers, quotation marks or the signs that lists put on words.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c| is_space(c) || SEPARATORS.contains(&c) || "/:=([{".contains(c));
    let bare = pieces.map(|piece| piece.trim_matches(|c| "\"'“”‘’.)]}#+$%*!?^&~•".contains(c)));
    bare.filter(|token| token.contains(char::is_alphabetic))
}

/// Whether there are words after a row's first, other than marks for a missing value.
fn has_more(row: &Row) -> bool {
    let cells = fields(row.text).enumerate().filter(|&(at, cell)| at == 0 || has_value(cell));
    cells.flat_map(|(_, cell)| tokens(cell)).nth(1).is_some()
        && !row.text.split_whitespace().skip(1).map(str::to_ascii_lowercase).eq(["n/a"])
}

fn has_value(cell: &str) -> bool {
    let bare = cell.trim_matches(|c: char| !c.is_alphabetic());
    tokens(cell).next().is_some() && !NO_VALUE.iter().any(|mark| mark.eq_ignore_ascii_case(bare))
}

/// "total" is a word too, so it counts as one where it is written like the row before and its
/// figure is no sum of theirs.
fn ends_with_total(rows: &[Row]) -> bool {
    let [.., before, last] = rows else { return false };
    let [word, earlier] = [last, before].map(|row| entry(row.text, 0));
    if !TOTALS.iter().any(|total| total.eq_ignore_ascii_case(word)) {
        return false;
    }
    let case = |word: &str| (word.contains(char::is_uppercase), word.contains(char::is_lowercase));
    let stands_out = case(word) != case(earlier) || (last.after_gap && !before.after_gap);
    let sum = rows[..rows.len() - 1].iter().filter_map(last_figure).fold(0, u64::saturating_add);
    match last_figure(last) {
        Some(figure) => stands_out || last_figure(before).is_none() || figure == sum,
        None => stands_out && word.to_ascii_lowercase().starts_with("total"),
    }
}

fn last_figure(row: &Row) -> Option<u64> {
    row.text.trim_end().rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn fields(row: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    row.split(move |c| {
        quoted ^= c == '"';
        !quoted && SEPARATORS.contains(&c)
    })
}

fn entry(row: &str, column: usize) -> &str {
    let text = if column == 0 { row } else { fields(row).nth(column).unwrap_or("") };
    tokens(text).next().unwrap_or("")
}

fn labelled_column(row: &str) -> Option<usize> {
    fields(row).position(|field| {
        let mut words = tokens(field);
        let is_label = |word: &str| LABELS.iter().any(|label| label.eq_ignore_ascii_case(word));
        words.next().is_some_and(is_label) && words.next().is_none()
    })
}

/// How many of the first rows are a title, a notice or the names of columns.
///
/// A title begins with a word too, so it shows only by differing from the rows that follow.
fn heading_length(rows: &[Row]) -> usize {
    let (top, sample) = rows.split_at(rows.len() / 2);
    let first = |row: &Row| entry(row.text, 0).to_ascii_lowercase();
    let has_fields = |row: &Row| fields(row.text).skip(1).any(has_value);
    let in_capitals = |row: &Row| !entry(row.text, 0).contains(char::is_lowercase);
    let in_lower_case = |row: &Row| !entry(row.text, 0).contains(char::is_uppercase);
    let sorted = sample.len() > 2 && sample.iter().map(first).is_sorted();
    let spaced = sample.iter().any(|row| row.after_gap);

    let is_heading = |at: usize, row: &Row| {
        let out_of_order = sorted && first(row) > first(&sample[0]);
        let unlike = |test: &dyn Fn(&Row) -> bool| !test(row) && sample.iter().all(test);
        let next = &rows[at + 1];
        let set_apart = !spaced && next.after_gap;
        let other_case = unlike(&in_capitals) || unlike(&in_lower_case);
        let odd = other_case || (out_of_order && !in_lower_case(row));
        if labelled_column(row.text).is_some() {
            other_case || out_of_order || set_apart || has_more(row) || sample.iter().all(has_more)
        } else if has_more(row) {
            let prose = set_apart && !has_fields(row) && !in_lower_case(row) && !sorted;
            odd || prose || unlike(&has_fields) || !sample.iter().any(has_more)
        } else {
            let over_labels = has_fields(next) && labelled_column(next.text).is_some();
            over_labels || (set_apart && (other_case || out_of_order))
        }
    };
    let leading = top.iter().enumerate().take_while(|&(at, row)| is_heading(at, row)).count();
    // A notice may have lines that look like entries; it ends at the last gap.
    let gap = rows.iter().take(top.len() + 1).rposition(|row| row.after_gap);
    match gap {
        Some(gap)
            if leading > 0 && gap > leading && !spaced && is_heading(gap - 1, &rows[gap - 1]) =>
        {
            gap
        }
        _ => leading,
    }
}
