//! The seed of a valley, and its code: six characters that a friend can type.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Crockford's base 32, which has no letter that looks like a digit.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const DIGITS: u32 = 5;
const VALLEYS: u32 = 1 << (5 * DIGITS);
const MAX_TYPED_BYTES: usize = 64;

/// Names a terrain. It displays as its code, such as `K7Q-2MX`, and is parsed from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Valley(u32);

/// Why some text names no valley. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its sentence")]
pub enum BadValley {
    #[error("A valley's code has six letters and digits.")]
    WrongLength,
    #[error("No valley's code has {0:?} in it.")]
    BadCharacter(char),
    #[error("That code is mistyped.")]
    Mistyped,
}

impl Valley {
    /// The valley of a city with this seed.
    pub fn from_seed(seed: u64) -> Self {
        Self((seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - 5 * DIGITS)) as u32)
    }

    fn digits(self) -> impl Iterator<Item = u32> {
        (0..DIGITS).rev().map(move |place| self.0 >> (5 * place) & 31)
    }

    /// The weights are odd, so that any one wrong character shows.
    fn check(self) -> u32 {
        self.digits().zip([3, 5, 7, 9, 11]).map(|(digit, weight)| digit * weight).sum::<u32>() % 32
    }
}

impl fmt::Display for Valley {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (place, digit) in self.digits().chain([self.check()]).enumerate() {
            let dash = if place == 3 { "-" } else { "" };
            write!(f, "{dash}{}", char::from(SYMBOLS[digit as usize]))?;
        }
        Ok(())
    }
}

/// Case, spaces and dashes do not matter, O is 0, and I and L are 1.
impl FromStr for Valley {
    type Err = BadValley;

    fn from_str(typed: &str) -> Result<Self, BadValley> {
        if typed.len() > MAX_TYPED_BYTES {
            return Err(BadValley::WrongLength);
        }
        let is_gap = |c: char| {
            c.is_whitespace()
                || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{200b}' | '\u{feff}')
        };
        let (mut number, mut length) = (0_u32, 0);
        for character in typed.chars().filter(|&c| !is_gap(c)) {
            let symbol = match character.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let digit = SYMBOLS.iter().position(|&known| char::from(known) == symbol);
            number = number << 5 | digit.ok_or(BadValley::BadCharacter(character))? as u32;
            length += 1;
        }
        match Self(number >> 5) {
            _ if length != DIGITS + 1 => Err(BadValley::WrongLength),
            valley if valley.check() == number & 31 => Ok(valley),
            _ => Err(BadValley::Mistyped),
        }
    }
}

impl TryFrom<u32> for Valley {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        if number < VALLEYS { Ok(Self(number)) } else { Err("there is no such valley") }
    }
}

impl From<Valley> for u32 {
    fn from(valley: Valley) -> Self {
        valley.0
    }
}
