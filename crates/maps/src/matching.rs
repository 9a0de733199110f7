//! Matches names to what a player types.

use icu_normalizer::DecomposingNormalizerBorrowed;

/// Words that are written both ways.
const SHORT_FORMS: [(&str, &str); 4] =
    [("saint", "st"), ("sainte", "ste"), ("mount", "mt"), ("fort", "ft")];

/// Best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Whole,
    Beginning,
    WordBeginning,
    Anywhere,
}

/// The indices of the things that match, best first, and in their own order among equals. Each
/// thing has a name, and other names separated by `|`.
pub(crate) fn ranked<'a>(
    typed: &str,
    things: impl Iterator<Item = (&'a str, [&'a str; 2])>,
) -> Vec<usize> {
    let query = words(typed);
    if query.is_empty() {
        return (0..things.count()).collect();
    }
    let queries = [query.concat(), shortened(&query).concat()];
    let matched = things.enumerate().filter_map(|(index, (name, others))| {
        let others = others.into_iter().flat_map(|names| names.split('|'));
        let by_others = others.filter_map(|other| Some((match_name(other, &queries)?, true)));
        let by_name = match_name(name, &queries).map(|how| (how, false));
        Some((by_others.chain(by_name).min()?, index))
    });
    let mut found: Vec<_> = matched.collect();
    found.sort_unstable();
    found.into_iter().map(|(_, index)| index).collect()
}

/// In lower case and without accents. Any punctuation but an apostrophe parts them.
pub fn words(text: &str) -> Vec<String> {
    let mut plain = String::new();
    let letters = DecomposingNormalizerBorrowed::new_nfd().normalize_iter(text.chars());
    for letter in letters.flat_map(char::to_lowercase) {
        match letter {
            '\u{300}'..='\u{36f}' | '\u{2b9}'..='\u{2bf}' | '\'' | '‘' | '’' => {}
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'þ' => plain.push_str("th"),
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' | 'ð' => plain.push('d'),
            'ħ' => plain.push('h'),
            'ı' => plain.push('i'),
            'ə' => plain.push('a'),
            _ => plain.push(if letter.is_alphanumeric() { letter } else { ' ' }),
        }
    }
    plain.split_whitespace().map(str::to_owned).collect()
}

fn shortened(words: &[String]) -> Vec<String> {
    respelt(words, SHORT_FORMS)
}

fn respelt(words: &[String], forms: [(&str, &str); 4]) -> Vec<String> {
    let other = |word: &str| forms.iter().find(|&&(from, _)| from == word).map(|&(_, to)| to);
    words.iter().map(|word| other(word).unwrap_or(word).to_owned()).collect()
}

/// The query is given as typed and shortened, so that "sain" and "st" both find either spelling.
fn match_name(name: &str, [typed, short]: &[String; 2]) -> Option<Match> {
    if name.is_empty() {
        return None;
    }
    let words = words(name);
    let in_full = respelt(&words, SHORT_FORMS.map(|(long, short)| (short, long)));
    let in_short = shortened(&words);
    // Only a whole "saint" or "fort" is shortened, and "st" is then too common to match within.
    let by_short = match_words(&in_short, short).filter(|_| in_short != in_full);
    match_words(&in_full, typed).into_iter().chain(by_short).min()
}

fn match_words(words: &[String], query: &str) -> Option<Match> {
    let whole = words.concat();
    if !whole.contains(query) {
        None
    } else if whole == query {
        Some(Match::Whole)
    } else if whole.starts_with(query) {
        Some(Match::Beginning)
    } else if (1..words.len()).any(|from| words[from..].concat().starts_with(query)) {
        Some(Match::WordBeginning)
    } else {
        Some(Match::Anywhere)
    }
}
