//! Makes a file's words safe to show and to print.

const MAX_CHARS: usize = 100;

/// On one line, with single spaces, no control characters, and at most 100 characters.
pub(crate) fn tidy(text: &str) -> String {
    // These would turn round the text that follows a name.
    let is_shown = |c: &char| {
        !c.is_control()
            && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let words = text.split_whitespace().map(|word| word.chars().filter(is_shown));
    let spaced = words.filter(|word| word.clone().next().is_some()).flat_map(|it| it.chain([' ']));
    let mut tidied: String = spaced.take(MAX_CHARS).collect();
    tidied.truncate(tidied.trim_end().len());
    tidied
}
