//! Finds elements by what a player types.

use super::Entry;

/// Names in use beside the guide's own.
const OTHER_NAMES: [(u8, &str); 4] =
    [(13, "aluminum"), (16, "sulphur"), (55, "cesium"), (74, "wolfram")];

/// How a word may be typed, and how the guide writes it.
const OTHER_SPELLINGS: [(&str, &str); 28] = [
    ("aluminum", "aluminium"),
    ("sulph", "sulf"),
    ("cesium", "caesium"),
    ("aging", "ageing"),
    ("anesth", "anaesth"),
    ("baryte", "barite"),
    ("color", "colour"),
    ("disc", "disk"),
    ("disk", "disc"),
    ("fiber", "fibre"),
    ("gasoline", "petrol"),
    ("gray", "grey"),
    ("ize", "ise"),
    ("jewelr", "jeweller"),
    ("leukem", "leukaem"),
    ("liter", "litre"),
    ("makeup", "make up"),
    ("meter", "metre"),
    ("nonstick", "non stick"),
    ("tire", "tyre"),
    ("vapor", "vapour"),
    ("xray", "x ray"),
    ("actinoid", "actinide"),
    ("lanthanoid", "lanthanide"),
    ("semimetal", "metalloid"),
    ("non metal", "nonmetal"),
    ("inert gas", "noble gas"),
    ("rare earth", "lanthanide"),
];

/// The accented letters of the guide, and a few like them, by the plain letter typed for each.
const ACCENTS: [(char, &str); 5] =
    [('a', "áàäå"), ('e', "éèë"), ('i', "íï"), ('o', "óöø"), ('u', "úü")];

/// Fewer letters than this begin a word in nearly every entry.
const SHORTEST_IN_PROSE: usize = 3;

/// Best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Whole,
    NameBeginning,
    WholeKind,
    KindBeginning,
    InsideName,
    Phrase,
    Words,
    WordBeginnings,
}

/// An entry's words, folded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Terms {
    name: String,
    family: String,
    state: String,
    /// With a space before the first word, as before every other.
    text: String,
}

impl Terms {
    pub(super) fn of(entry: &Entry) -> Self {
        let year = entry.discovery_year.map(|year| year.to_string()).unwrap_or_default();
        let parts = [
            &entry.name,
            entry.family.name(),
            &entry.description,
            &entry.uses,
            &entry.origin,
            &entry.discoverers,
            entry.discovery_place.as_deref().unwrap_or_default(),
            &year,
        ];
        Self {
            name: fold(&entry.name),
            family: fold(entry.family.name()),
            state: fold(entry.state.name()),
            text: format!(" {}", fold(&parts.join(" "))),
        }
    }
}

pub(super) fn search<'a>(entries: &'a [Entry], terms: &[Terms], typed: &str) -> Vec<&'a Entry> {
    let typed = fold(typed);
    let queries = readings(typed.strip_prefix("element ").unwrap_or(&typed));
    let mut found: Vec<_> = entries
        .iter()
        .zip(terms)
        .filter_map(|(entry, terms)| Some((best_match(entry, terms, &queries)?, entry)))
        .collect();
    found.sort_unstable_by_key(|&(how, entry)| (how, entry.number));
    found.into_iter().map(|(_, entry)| entry).collect()
}

/// The query as typed, and with each other spelling that applies.
fn readings(typed: &str) -> Vec<String> {
    let mut readings = vec![typed.to_owned()];
    for (theirs, ours) in OTHER_SPELLINGS.into_iter().filter(|(it, _)| typed.contains(it)) {
        // Both alone and on top of the others, since a rule may also catch a word by accident.
        let latest = readings.last().map(|it| it.replace(theirs, ours));
        readings.push(typed.replace(theirs, ours));
        readings.extend(latest);
    }
    readings.dedup();
    readings
}

fn best_match(entry: &Entry, terms: &Terms, queries: &[String]) -> Option<Match> {
    let matches =
        |query| match_label(entry, terms, query).or_else(|| match_words(&terms.text, query));
    queries.iter().map(String::as_str).filter_map(matches).min()
}

fn match_label(entry: &Entry, terms: &Terms, query: &str) -> Option<Match> {
    let Terms { name, family, state, .. } = terms;
    let other_name = OTHER_NAMES.iter().find(|(number, _)| *number == entry.number);
    let names = [name.as_str(), other_name.map_or(name, |(_, other)| other)];
    let is_at = |word, place: Option<u8>| {
        query
            .strip_prefix(word)
            .is_some_and(|it| place.is_some() && it.trim().parse().ok() == place)
    };
    let is_kind = |kind: &str| is_same_word(kind, query);
    let is_long = query.len() >= SHORTEST_IN_PROSE;

    if query.parse() == Ok(entry.number)
        || entry.symbol.eq_ignore_ascii_case(query)
        || names.contains(&query)
    {
        Some(Match::Whole)
    } else if names.iter().any(|name| name.starts_with(query)) {
        Some(Match::NameBeginning)
    } else if is_kind(family)
        || is_kind(state)
        || is_at("group", entry.group)
        || is_at("period", Some(entry.period))
    {
        Some(Match::WholeKind)
    } else if is_long && family.starts_with(query) {
        Some(Match::KindBeginning)
    } else {
        (is_long && name.contains(query)).then_some(Match::InsideName)
    }
}

fn match_words(text: &str, query: &str) -> Option<Match> {
    let has_all = |fits: fn(&str, &str) -> bool| {
        query.split(' ').all(|typed| text.split(' ').any(|word| fits(word, typed)))
    };
    if query.len() < SHORTEST_IN_PROSE {
        None
    } else if query.contains(' ') && text.contains(&format!(" {query}")) {
        Some(Match::Phrase)
    } else if has_all(is_same_word) {
        Some(Match::Words)
    } else {
        has_all(|word, typed| word.starts_with(typed) || is_same_word(word, typed))
            .then_some(Match::WordBeginnings)
    }
}

/// Whether they are the same, or one is the other's plural.
fn is_same_word(a: &str, b: &str) -> bool {
    let (one, many) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let is_plural = || match many.strip_prefix(one) {
        Some("s") => true,
        Some("es") => one.ends_with(['s', 'x', 'h', 'o']),
        _ => one.strip_suffix('y').is_some_and(|stem| many.strip_prefix(stem) == Some("ies")),
    };
    one == many || (one.len() >= SHORTEST_IN_PROSE && is_plural())
}

/// The words alone, in lower case, without accents, and with one space between them.
fn fold(text: &str) -> String {
    let letters: String = text
        .chars()
        .flat_map(char::to_lowercase)
        .filter(|it| !('\u{300}'..='\u{36f}').contains(it))
        .map(|it| if it.is_alphanumeric() { without_accent(it) } else { ' ' })
        .collect();
    letters.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn without_accent(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    ACCENTS.iter().find(|(_, accented)| accented.contains(letter)).map_or(letter, |it| it.0)
}
