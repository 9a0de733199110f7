//! A square of tiles, and what they spell.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::path::bits;
use super::size::MOST_CELLS;
use super::{Language, Path, Placed, Size, Tile};

const MAX_BLANKS: usize = 2;
/// How many ways to spell the start of a word are followed. Only a board of one or two letters
/// has more.
const MAX_PARTIAL_PATHS: usize = 20_000;

/// Why a text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadBoard {
    /// It has this many tiles.
    #[error("a board has 16, 25 or 36 tiles, not {0}; give them row by row, with q for Qu")]
    Size(usize),
    /// It holds this character.
    #[error("{0:?} is not a tile; use a to z or ñ, and ? for a blank")]
    Character(char),
    /// It has more blanks than the bag.
    #[error("a board has at most two blanks")]
    Blanks,
}

/// A square of tiles. As text it is their letters row by row, with `q` for Qu and `?` for a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board {
    tiles: [Tile; MOST_CELLS],
    size: Size,
}

impl Board {
    pub(super) fn of(given: &[Tile]) -> Result<Self, BadBoard> {
        let size = Size::ALL.into_iter().find(|size| size.cells() == given.len());
        let size = size.ok_or(BadBoard::Size(given.len()))?;
        if given.iter().filter(|tile| tile.is_blank()).count() > MAX_BLANKS {
            return Err(BadBoard::Blanks);
        }
        let mut tiles = [Tile(0); MOST_CELLS];
        tiles[..given.len()].copy_from_slice(given);
        Ok(Self { tiles, size })
    }

    /// How large it is.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Row by row.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles[..self.size.cells()]
    }

    /// Whether it has a tile that only Spanish has.
    pub fn has_enye(&self) -> bool {
        self.tiles.contains(&Tile::ENYE)
    }

    /// What a path spells, in lower case, with `?` for each blank.
    pub fn spell(&self, path: Path) -> String {
        self.along(path).map(Tile::letters).collect()
    }

    /// The sum of a path's tiles.
    pub fn value(&self, path: Path, language: Language) -> u32 {
        self.along(path).map(|tile| language.value(tile)).sum()
    }

    /// The highest-scoring path for what has been typed so far, so real tiles before blanks.
    ///
    /// A last `q` selects the Qu tile, as does a `q` that was typed without its `u`.
    pub fn path_for(&self, typed: &str, language: Language) -> Option<Path> {
        let readings = readings(typed, language).into_iter();
        let paths = readings.filter_map(|text| self.best_path(&text, language));
        paths.rev().max_by_key(|&path| self.value(path, language))
    }

    /// The highest-scoring path that spells exactly these lower-case letters.
    pub(super) fn best_path(&self, text: &str, language: Language) -> Option<Path> {
        let (mut partial, mut whole) = (vec![(Path::default(), text)], Vec::new());
        while !partial.is_empty() {
            let mut longer = Vec::new();
            for (path, rest) in partial {
                for cell in bits(self.size.open(path)) {
                    match self.tiles[usize::from(cell)].strip(rest) {
                        Some("") => whole.push(path.step(cell)),
                        Some(rest) => longer.push((path.step(cell), rest)),
                        None => {}
                    }
                }
            }
            // Paths over the same tiles to the same end have the same future, so one will do.
            longer.sort_by_key(|(path, _)| (path.used, path.last()));
            longer.dedup_by_key(|(path, _)| (path.used, path.last()));
            longer.truncate(MAX_PARTIAL_PATHS);
            partial = longer;
        }
        whole.into_iter().rev().max_by_key(|&path| self.value(path, language))
    }

    /// Whether a path runs on this board and can spell these lower-case letters.
    pub(super) fn spells(&self, path: Path, text: &str) -> bool {
        self.size.has(path)
            && self.along(path).try_fold(text, |rest, tile| tile.strip(rest)) == Some("")
    }

    pub(super) fn holds(&self, placed: Placed) -> bool {
        self.spells(placed.path, &placed.word.to_string())
    }

    pub(super) fn uses_blank(&self, path: Path) -> bool {
        self.along(path).any(Tile::is_blank)
    }

    fn along(&self, path: Path) -> impl Iterator<Item = Tile> {
        path.cells().map(|cell| self.tiles[usize::from(cell)])
    }
}

/// What typed letters may mean: themselves, and then the same with a `u` after every `q`.
pub(super) fn readings(typed: &str, language: Language) -> Vec<String> {
    let Some(plain) = language.fold(typed.trim()) else { return Vec::new() };
    let mut readings = vec![plain.clone(), plain.replace("qu", "q").replace('q', "qu")];
    readings.dedup();
    readings
}

impl FromStr for Board {
    type Err = BadBoard;

    /// Takes either case, and ignores spaces, commas, hyphens and slashes between tiles.
    fn from_str(text: &str) -> Result<Self, BadBoard> {
        let tile = |c: char| {
            let lower = if c == 'Ñ' { 'ñ' } else { c.to_ascii_lowercase() };
            Tile::of(lower).ok_or(BadBoard::Character(c))
        };
        let marks = text.chars().filter(|&c| !c.is_whitespace() && !",-/".contains(c));
        Self::of(&marks.map(tile).collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiles().iter().try_for_each(|tile| write!(f, "{}", tile.symbol()))
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

impl TryFrom<String> for Board {
    type Error = BadBoard;

    fn try_from(text: String) -> Result<Self, BadBoard> {
        text.parse()
    }
}
