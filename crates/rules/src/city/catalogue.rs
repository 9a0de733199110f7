//! All that can be built, read from `data/city/catalogue.tsv`.

use std::fmt;
use std::ops::Deref;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Cents;

/// A line of work: what a company does, and what a citizen is good at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Trade {
    Cooking,
    Selling,
    Service,
    Social,
}

impl Trade {
    /// The four trades.
    pub const ALL: [Self; 4] = [Self::Cooking, Self::Selling, Self::Service, Self::Social];
}

impl fmt::Display for Trade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// What a building is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    /// It brings citizens, and gathers rent up to a cap.
    House,
    /// It employs citizens, and gathers profit.
    Company,
    /// It raises satisfaction.
    Decoration,
    /// It is the reward for a milestone, and raises the bonus of all that is near.
    Landmark,
}

/// A row of the catalogue.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its name in files and art, such as `acorn-cottage`.
    pub id: &'static str,
    /// Its name for the player.
    pub name: &'static str,
    /// One sentence about it.
    pub description: &'static str,
    /// What it is for.
    pub category: Category,
    /// A company's line of work.
    pub trade: Option<Trade>,
    /// The side of its square footprint, in tiles.
    pub side: i32,
    /// The level that unlocks it.
    pub level: u32,
    /// What the first one costs. [`City::price`](super::City::price) has the next one's price.
    pub first_price: Cents,
    /// By how many percent each one that stands raises the price of the next.
    pub price_rise: u32,
    /// Rent or profit a minute, before any factor.
    pub rate: Cents,
    /// The most rent that a house holds.
    pub cap: Option<Cents>,
    /// How many citizens it houses.
    pub room: u32,
    /// How many citizens it can employ.
    pub jobs: u32,
    /// What it adds to the city's satisfaction.
    pub satisfaction: i32,
}

type CatalogueRow<'a> =
    (&'a str, &'a str, &'a str, i32, u32, u64, u32, u64, u64, u32, i32, &'a str);

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let rows =
        geo_vermonter_data::rows(geo_vermonter_data::CITY_CATALOGUE).into_iter().map(Entry::of);
    rows.collect::<Option<_>>().expect("the built-in catalogue is well formed")
});

impl Entry {
    fn of(row: CatalogueRow<'static>) -> Option<Self> {
        let (
            id,
            name,
            purpose,
            side,
            level,
            price,
            price_rise,
            rate,
            cap,
            places,
            satisfaction,
            description,
        ) = row;
        let trade = Trade::ALL.into_iter().find(|t| t.to_string().eq_ignore_ascii_case(purpose));
        let category = match purpose {
            "house" => Category::House,
            "decoration" => Category::Decoration,
            "landmark" => Category::Landmark,
            _ => trade.map(|_| Category::Company)?,
        };
        let dollars = |dollars: u64| Cents(dollars * 100);
        let is_house = category == Category::House;
        Some(Self {
            id,
            name,
            description,
            category,
            trade,
            side,
            level,
            first_price: dollars(price),
            price_rise,
            rate: dollars(rate),
            cap: is_house.then_some(dollars(cap)),
            room: if is_house { places } else { 0 },
            jobs: if is_house { 0 } else { places },
            satisfaction,
        })
    }

    /// Whether it gathers rent or profit.
    pub fn earns(&self) -> bool {
        matches!(self.category, Category::House | Category::Company)
    }

    /// The price when so many stand already, rounded down to whole dollars at each rise.
    pub(super) fn price_after(&self, standing: u32) -> Cents {
        (0..standing).fold(self.first_price, |price, _| {
            let raised = (price.0 / 100).saturating_mul(u64::from(100 + self.price_rise)) / 100;
            Cents(raised * 100).min(Cents::MAX)
        })
    }
}

/// A kind of building. It dereferences to its [`Entry`]: `kind.name`, `kind.side`.
///
/// Saves hold its row number, so new rows go last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Kind(u8);

impl Kind {
    /// The whole catalogue. Within a category, kinds come in the order that they unlock.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..ENTRIES.len() as u8).map(Self)
    }

    /// The kind with this [`Entry::id`].
    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|kind| kind.id == id)
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Deref for Kind {
    type Target = Entry;

    fn deref(&self) -> &Entry {
        &ENTRIES[self.index()]
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl TryFrom<u8> for Kind {
    type Error = &'static str;

    fn try_from(row: u8) -> Result<Self, Self::Error> {
        Self::all().nth(row.into()).ok_or("the catalogue has no such building")
    }
}

impl From<Kind> for u8 {
    fn from(kind: Kind) -> Self {
        kind.0
    }
}
