//! Achievements. Each teaches a fact, and is claimed for a reward of the player's choice.

use std::fmt;
use std::sync::LazyLock;

use geo_vermonter_data::{ACHIEVEMENTS, rows};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::tables::number;
use super::{Nuclide, Order, Reaction, StarKind, Upgrade};

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let row = |[key, name, task, fact]: [&'static str; 4]| Row {
        key,
        name,
        task: Task::read(task).expect("an achievement has a known task"),
        fact,
    };
    rows(ACHIEVEMENTS).into_iter().map(row).collect()
});

struct Row {
    key: &'static str,
    name: &'static str,
    task: Task,
    fact: &'static str,
}

#[derive(Clone, Copy)]
pub(super) enum Task {
    Made(Nuclide),
    Built(Reaction),
    Burners(u64),
    Collectors(u8),
    Found(u64),
    Stars(u64),
    Kind(StarKind),
}

impl Task {
    fn read(text: &str) -> Option<Self> {
        Some(match text.split_once(' ')? {
            ("made", symbol) => Self::Made(Nuclide::from_symbol(symbol)?),
            ("built", symbol) => Self::Built(Nuclide::from_symbol(symbol)?.reaction()?),
            ("burners", count) => Self::Burners(number(count)),
            ("collectors", level) => Self::Collectors(number(level)),
            ("found", count) => Self::Found(number(count)),
            ("stars", count) => Self::Stars(number(count)),
            ("kind", key) => Self::Kind(serde_json::from_value(key.into()).ok()?),
            _ => return None,
        })
    }
}

/// Something to aim for. It is stored as its key in the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Achievement(u8);

/// What an achievement or a challenge improves, for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reward {
    /// Collectors bring more.
    Collectors,
    /// Burners are faster.
    Burners,
    /// Machines do more for the same energy.
    Machines,
}

impl Reward {
    /// In the order in which they are offered.
    pub const ALL: [Self; 3] = [Self::Collectors, Self::Burners, Self::Machines];

    /// Such as `Burners 5% faster`.
    pub fn label(self, percent: u64) -> String {
        match self {
            Self::Collectors => format!("{percent}% more hydrogen"),
            Self::Burners => format!("Burners {percent}% faster"),
            Self::Machines => format!("Machines {percent}% more efficient"),
        }
    }
}

impl Achievement {
    /// What each adds to the reward that is chosen.
    pub const PERCENT: u64 = 5;

    /// Every one, in the order in which they are listed.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).take(ROWS.len()).map(Self)
    }

    /// Such as `Heart of Iron`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// What earns it, as a sentence.
    pub fn task(self) -> String {
        match self.row().task {
            Task::Made(nuclide) => format!("Make {nuclide}."),
            Task::Built(reaction) => format!("{}.", Order::Build(reaction)),
            Task::Burners(count) => format!("Build {count} burners."),
            Task::Collectors(level) => format!("Buy {}.", Upgrade::Collectors.title(level)),
            Task::Found(count) => format!("Find {count} elements."),
            Task::Stars(1) => "Blow up a star.".to_owned(),
            Task::Stars(count) => format!("Blow up {count} stars."),
            Task::Kind(kind) => format!("Begin a {}.", kind.name().to_ascii_lowercase()),
        }
    }

    /// What it teaches, in model-written prose.
    pub fn fact(self) -> &'static str {
        self.row().fact
    }

    pub(super) fn aim(self) -> Task {
        self.row().task
    }

    fn row(self) -> &'static Row {
        &ROWS[usize::from(self.0)]
    }
}

impl fmt::Debug for Achievement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.row().key)
    }
}

impl Serialize for Achievement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.row().key)
    }
}

impl<'de> Deserialize<'de> for Achievement {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        Self::all()
            .find(|achievement| achievement.row().key == key)
            .ok_or_else(|| de::Error::custom("an achievement that the game does not have"))
    }
}
