//! The type in `fonts/`, for the letters that the main typeface lacks.

/// The path in the project of each font that a browser may fetch, in order.
pub const FONT_FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/fonts_paths.rs"));

/// Code points to skip, how many then follow, and their place in [`FONT_FILES`]. Every visitor
/// downloads this table, and lengths compress better than code points.
static RUNS: &[(u16, u16, u8)] = include!(concat!(env!("OUT_DIR"), "/fonts_runs.rs"));

/// Which of [`FONT_FILES`] to load for a letter, unless the main typeface has it or no file does.
///
/// The answer goes by ranges, so a rare Han character or pictograph may be missing from its file.
pub fn font_for(letter: char) -> Option<&'static str> {
    let mut rest = u32::from(letter);
    for &(skipped, length, file) in RUNS {
        rest = rest.checked_sub(skipped.into())?;
        match rest.checked_sub(length.into()) {
            Some(beyond) => rest = beyond,
            None => return FONT_FILES.get(usize::from(file)).copied(),
        }
    }
    None
}

/// The bytes of one of [`FONT_FILES`]. A program that calls this holds all of them.
pub fn font_file(path: &str) -> Option<&'static [u8]> {
    static CONTENTS: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/fonts_contents.rs"));
    CONTENTS.get(FONT_FILES.binary_search(&path).ok()?).copied()
}
