//! Who took each action, and where they have allowed it to be.

use std::collections::BTreeSet;

use geo_vermonter_rules::city::City;
use geo_vermonter_rules::elements::Elementary;
use geo_vermonter_rules::endless::Endless;
use geo_vermonter_saves::Profile;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::PEOPLE;

/// Actions, each by the second at which it was taken.
pub type Marks = BTreeSet<u64>;

/// A person's account, or any guest of their name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub person: &'static str,
    pub is_account: bool,
}

impl Place {
    pub fn of(profile: &Profile) -> Option<Self> {
        let person = PEOPLE.into_iter().find(|person| profile.name().starts_with(person))?;
        Some(Self { person, is_account: profile.id().is_account() })
    }
}

pub struct ActionLog {
    pub seed: u64,
    /// The rounds that need not sync back, since they were deleted or a later release has
    /// rewritten them. Each is known by when it began, which all its copies share.
    pub put_away: Vec<i64>,
    /// By mark.
    takers: Vec<&'static str>,
    allowed: BTreeSet<(u64, Place)>,
    /// The people all of whose play may have become a guest's.
    released: BTreeSet<&'static str>,
}

impl ActionLog {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            put_away: Vec::new(),
            takers: Vec::new(),
            allowed: BTreeSet::new(),
            released: BTreeSet::new(),
        }
    }

    pub fn next_mark(&mut self, place: Place) -> u64 {
        let mark = self.takers.len() as u64;
        self.takers.push(place.person);
        self.allowed.insert((mark, place));
        mark
    }

    pub fn taken_by(&self, person: &str) -> Marks {
        (0..).zip(&self.takers).filter(|(_, taker)| **taker == person).map(|it| it.0).collect()
    }

    /// Lets each go to its own taker's account, or else to their guests.
    pub fn allow(&mut self, marks: &Marks, is_account: bool) {
        let place = |mark: u64| Place { person: self.takers[mark as usize], is_account };
        self.allowed.extend(marks.iter().map(|&mark| (mark, place(mark))));
    }

    /// Their account has been deleted. A device that has not heard may go on adding to it.
    pub fn release(&mut self, person: &'static str) {
        self.released.insert(person);
    }

    pub fn check_belong(&self, marks: &Marks, place: Place) {
        let takes_all = !place.is_account && self.released.contains(place.person);
        let belongs = |mark: u64| {
            self.allowed.contains(&(mark, place))
                || (takes_all && self.takers[mark as usize] == place.person)
        };
        let astray: Vec<_> = marks.iter().filter(|&&mark| !belongs(mark)).collect();
        assert!(astray.is_empty(), "seed {}: {astray:?} went to {place:?}", self.seed);
    }

    /// For a guest whose name has been damaged.
    pub fn check_are_of_guests(&self, marks: &Marks) {
        for &mark in marks {
            let person = self.takers[mark as usize];
            self.check_belong(&[mark].into(), Place { person, is_account: false });
        }
    }
}

/// A record, a save, or any other document.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    game: String,
    began: i64,
    actions: Vec<(u64, IgnoredAny)>,
    chain: Chain,
}

#[derive(Default, Deserialize)]
struct Chain {
    stretches: Vec<Stretch>,
}

#[derive(Deserialize)]
struct Stretch {
    actions: Vec<(u64, serde_json::Value, IgnoredAny)>,
}

pub fn began_in(json: &str) -> i64 {
    serde_json::from_str::<Stored>(json).unwrap_or_default().began
}

pub fn marks_in(json: &str) -> Marks {
    let Stored { game, actions, chain, .. } = serde_json::from_str(json).unwrap_or_default();
    let tick = if game == City::ID { City::TICK } else { Elementary::TICK };
    let of_save = chain.stretches.into_iter().flat_map(|it| it.actions);
    // A new city settles its valley by itself.
    let of_save = of_save.filter(|it| it.1.get("settle").is_none()).map(|it| it.0 * tick.0);
    actions.into_iter().map(|it| it.0).chain(of_save).map(|millis| millis / 1000).collect()
}
