//! Share codes: a setup, and perhaps somebody's play of it, as text that survives being typed.
//!
//! A code is `GV1` and then, in Crockford's base 32, the postcard encoding of its contents
//! followed by their CRC-32. A [`Play`] may follow the contents.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use serde::{Deserialize, Serialize};

use crate::{Game, Millis, Unpacked};

const PREFIX: &str = "GV";
const VERSION: char = '1';
/// The longest tour of Geo Vermonter takes under 3,000.
const MAX_CHARS: usize = 10_000;
/// How many lines one code may be wrapped over in a pasted list.
const MAX_PIECES: usize = 60;
/// How often a code may have "GV1" inside it by chance, which is once in 32,768 characters.
const MAX_CHANCE_PREFIXES: usize = 4;

static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.encoding().expect("they are 32 different symbols")
});

/// Why a code cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadCode {
    /// Nothing in the text begins as a code does.
    #[error("there is no code here; a code begins with GV1")]
    NoCode,
    /// Its check fails.
    #[error("the code is mistyped or cut short")]
    Mistyped,
    /// It is past the limit.
    #[error("a code has at most 10,000 characters")]
    TooLong,
    /// It is sound, but this release cannot play it.
    #[error("the code is for another game, or for a newer version of this one")]
    Unplayable,
}

/// A round to pass on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code {
    game: u8,
    rules: u32,
    round: Vec<u8>,
    /// Whose play it holds; may be empty.
    pub name: String,
    #[serde(skip)]
    pub(crate) play: Option<Play>,
}

/// Which play of a shared round a code holds, for whoever collects the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Play {
    pub id: u32,
    /// Whether its player had played the round before.
    pub again: bool,
}

impl Code {
    /// A round that nobody has played yet.
    pub fn to_play<G: Game>(setup: &G::Setup) -> Self {
        Self::new::<G>(setup, &[])
    }

    /// Whether it is a round of `G`.
    pub fn is_of<G: Game>(&self) -> bool {
        self.game == G::TAG
    }

    pub(crate) fn new<G: Game>(setup: &G::Setup, actions: &[(Millis, G::Action)]) -> Self {
        let round = G::pack(setup, actions);
        Self { game: G::TAG, rules: G::RULES, round, name: String::new(), play: None }
    }

    /// The setup, and the round as its sender left it. The score comes from the rules, never
    /// from the code.
    pub fn open<G: Game>(&self) -> Result<(G::Setup, G), BadCode> {
        Self::play_through(G::unpack(self.round_of::<G>()?))
    }

    /// As [`Self::open`], but quicker where the code holds a seed that has been `dealt` already.
    pub fn open_dealt<G: Game>(&self, dealt: &G::Setup) -> Result<(G::Setup, G), BadCode> {
        Self::play_through(G::unpack_dealt(self.round_of::<G>()?, dealt))
    }

    pub(crate) fn round_of<G: Game>(&self) -> Result<&[u8], BadCode> {
        let is_known = self.is_of::<G>() && self.rules <= G::RULES;
        is_known.then_some(&self.round[..]).ok_or(BadCode::Unplayable)
    }

    fn play_through<G: Game>(round: Option<Unpacked<G>>) -> Result<(G::Setup, G), BadCode> {
        let (setup, actions) = round.ok_or(BadCode::Unplayable)?;
        let mut game = G::start(&setup).map_err(|_| BadCode::Unplayable)?;
        for (at, action) in &actions {
            game.apply(*at, action).map_err(|_| BadCode::Unplayable)?;
        }
        Ok((setup, game))
    }

    /// Every code in a pasted text, with its line number from 1. Codes may be in links, among
    /// other words, wrapped over lines, or run together.
    pub fn all_in(text: &str) -> Vec<(usize, Result<Self, BadCode>)> {
        let text = text.replace("\r\n", "\n");
        let pieces: Vec<_> = (1..)
            .zip(text.split(['\n', '\r']))
            .flat_map(|(line, text)| words(text).flat_map(move |word| Piece::all_of(word, line)))
            .collect();
        let (mut codes, mut after_last_code) = (Vec::new(), 0);
        for (at, piece) in pieces.iter().enumerate() {
            if at < after_last_code || !begins_code(piece.text) {
                continue;
            }
            let mut used = 0;
            let code = read_pieces(Piece::joinable(&pieces[at..]).inspect(|_| used += 1));
            if code.is_ok() {
                after_last_code = at + used;
            } else if piece.is_inside_word && at != after_last_code {
                // It is likely part of a code that has been reported already.
                continue;
            }
            codes.push((piece.line, code));
        }
        codes
    }
}

/// A word of a pasted text, or the part of one from where another code might begin.
struct Piece<'a> {
    text: &'a str,
    line: usize,
    is_inside_word: bool,
}

impl<'a> Piece<'a> {
    fn all_of(word: &'a str, line: usize) -> Vec<Self> {
        let is_prefix = |at: &usize| {
            begins_code(&word[*at..]) && b"1IiLl".contains(&word.as_bytes()[at + PREFIX.len()])
        };
        let cuts: Vec<_> =
            [0].into_iter().chain((1..word.len()).filter(is_prefix)).chain([word.len()]).collect();
        let piece = |&[from, to]: &[usize; 2]| Self {
            text: &word[from..to],
            line,
            is_inside_word: from > 0,
        };
        cuts.array_windows().map(piece).collect()
    }

    /// The first piece, and those after it that could belong to the same code.
    fn joinable(pieces: &[Self]) -> impl Iterator<Item = &'a str> {
        let mut prefixes = 0;
        let later = pieces[1..].iter().take_while(move |piece| {
            prefixes += usize::from(piece.is_inside_word);
            prefixes <= MAX_CHANCE_PREFIXES && (piece.is_inside_word || !begins_code(piece.text))
        });
        pieces[..1].iter().chain(later).take(MAX_PIECES).map(|piece| piece.text)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = match self.play {
            Some(play) => postcard::to_allocvec(&(self, play)),
            None => postcard::to_allocvec(self),
        };
        let mut bytes = bytes.map_err(|_| fmt::Error)?;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        write!(f, "{PREFIX}{VERSION}{}", BASE_32.encode(&bytes))
    }
}

impl FromStr for Code {
    type Err = BadCode;

    /// Reads the first code in the text: in either case, with O for 0 and I or L for 1, with
    /// spaces or hyphens, alone or in a link.
    fn from_str(text: &str) -> Result<Self, BadCode> {
        if text.len() > 2 * MAX_CHARS {
            return Err(BadCode::TooLong);
        }
        read_pieces(words(text).skip_while(|word| !begins_code(word)))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

fn begins_code(word: &str) -> bool {
    match word.as_bytes() {
        [b'G' | b'g', b'V' | b'v', version, ..] => {
            version.is_ascii_digit() || b"IiLl".contains(version)
        }
        _ => false,
    }
}

/// Joins one piece after another until the check passes, since a code does not say where it ends.
fn read_pieces<'a>(pieces: impl Iterator<Item = &'a str>) -> Result<Code, BadCode> {
    let (mut joined, mut fault) = (String::new(), BadCode::NoCode);
    for piece in pieces {
        joined.extend(piece.chars().map(|symbol| match symbol.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            symbol => symbol,
        }));
        match read(&joined) {
            Err(BadCode::Mistyped) => fault = BadCode::Mistyped,
            other => return other,
        }
    }
    Err(fault)
}

fn read(text: &str) -> Result<Code, BadCode> {
    if text.len() > MAX_CHARS {
        return Err(BadCode::TooLong);
    }
    let body = text[PREFIX.len()..].strip_prefix(VERSION).ok_or(BadCode::Unplayable)?;
    let bytes = BASE_32.decode(body.as_bytes()).map_err(|_| BadCode::Mistyped)?;
    match bytes.split_last_chunk() {
        Some((contents @ [_, ..], check)) if crc32fast::hash(contents).to_le_bytes() == *check => {
            let (code, rest) =
                postcard::take_from_bytes(contents).map_err(|_| BadCode::Unplayable)?;
            Ok(Code { play: postcard::from_bytes(rest).ok(), ..code })
        }
        _ => Err(BadCode::Mistyped),
    }
}
