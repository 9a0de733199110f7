//! Money, and how it is written.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

/// An amount of money. Sums stop at [`Self::MAX`], and differences at nothing.
///
/// It displays exactly: `$1,234.50`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cents(pub u64);

impl Cents {
    /// The most that any amount grows to: ten quadrillion dollars.
    pub const MAX: Self = Self(1_000_000_000_000_000_000);

    pub(super) fn capped(cents: u128) -> Self {
        Self(cents.min(Self::MAX.0.into()) as u64)
    }

    /// A rise or a fall in cents, written [short](Self::short) with its sign: `+$8`, `-$1.23K`.
    pub fn signed(change: i64) -> String {
        format!("{}{}", if change < 0 { '-' } else { '+' }, Self(change.unsigned_abs()).short())
    }

    /// At most seven characters, never rounded up: `$8`, `$12.50`, `$1.23K`, `$45.6M`, `$789B`.
    pub fn short(self) -> String {
        let (dollars, cents) = (self.0 / 100, self.0 % 100);
        if dollars < 1000 {
            return if cents == 0 { format!("${dollars}") } else { self.to_string() };
        }
        let thousands = dollars.ilog10() / 3;
        let suffix = ["K", "M", "B", "T", "Q"][thousands as usize - 1];
        let hundredths = dollars / 10_u64.pow(3 * thousands - 2);
        let digits = format!("{}.{:02}", hundredths / 100, hundredths % 100);
        format!("${}{suffix}", digits[..4].trim_end_matches('0').trim_end_matches('.'))
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let dollars = (self.0 / 100).to_string();
        f.write_str("$")?;
        for (index, digit) in dollars.chars().enumerate() {
            let starts_group = index > 0 && (dollars.len() - index).is_multiple_of(3);
            write!(f, "{}{digit}", if starts_group { "," } else { "" })?;
        }
        write!(f, ".{:02}", self.0 % 100)
    }
}

impl Add for Cents {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0)).min(Self::MAX)
    }
}

impl AddAssign for Cents {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Cents {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Cents {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self(0), Add::add)
    }
}
