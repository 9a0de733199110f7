//! Mends a quotation that comes With Every Word Capitalised, Even After An Apostrophe.

/// A shorter text may be a name or a title.
const LEAST_WORDS: usize = 4;
/// Nothing in such a text tells a name from any other word, so only these keep their capital.
const NAMES: &str = "I God Allah Buddha Christ Christian Jesus Muhammad Muslim Islam Quran Bible \
                     Africa America American Asia Europe England English France French Christmas";

/// Any other text is returned as it is.
pub(super) fn in_sentence_case(text: String) -> String {
    let initials = text.split(' ').filter_map(|word| word.chars().find(|it| it.is_alphanumeric()));
    let initials: Vec<_> = initials.filter(|initial| !initial.is_numeric()).collect();
    if initials.len() < LEAST_WORDS || !initials.iter().all(|initial| initial.is_uppercase()) {
        return text;
    }
    let mut mended = String::new();
    let mut begins_sentence = true;
    for piece in text.split_inclusive(|it: char| !it.is_alphanumeric()) {
        let word = piece.trim_end_matches(|it: char| !it.is_alphanumeric());
        let is_abbreviation = word.chars().skip(1).any(char::is_uppercase);
        if begins_sentence || is_abbreviation || NAMES.split(' ').any(|name| name == word) {
            mended += piece;
        } else {
            mended += &piece.to_lowercase();
        }
        begins_sentence = piece.ends_with(['.', '!', '?']) || (begins_sentence && word.is_empty());
    }
    mended
}
