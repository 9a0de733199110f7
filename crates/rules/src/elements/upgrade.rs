//! What the workshop sells.

use super::tables::{LevelRow, TABLES};
use super::{Count, Energy, Upgrade};

impl Upgrade {
    /// Such as `Neutron source`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Collectors => "Collectors",
            Self::Core => "Core heat",
            Self::Density => "Core density",
            Self::Spallation => "Spallation beam",
            Self::NeutronSource => "Neutron source",
            Self::Burst => "Neutron burst",
            Self::Vault => "Decay vault",
            Self::Accelerator => "Accelerator",
            Self::Efficiency => "Efficiency",
        }
    }

    /// Its name with a level, such as `Neutron source 2`, unless it has only one.
    pub fn title(self, level: u8) -> String {
        match self.levels().len() {
            1 => self.name().to_owned(),
            _ => format!("{} {level}", self.name()),
        }
    }

    /// What it does at a level, in figures: such as `25 hydrogen a second`.
    pub fn benefit(self, level: u8) -> Option<String> {
        let value = self.level(level)?.value;
        Some(match self {
            Self::Collectors => format!("{} hydrogen a second", Count(value)),
            Self::Core if level == 1 => format!("{value} million K"),
            Self::Core => format!("{value} million K; burners twice as fast"),
            Self::Density => "Burners twice as fast".to_owned(),
            Self::Efficiency => format!("Machines cost {}% less", 100 - value),
            _ => format!("Its new reactions cost {} a run", Energy::from_mev(value)),
        })
    }

    /// Its last level.
    pub fn highest(self) -> u8 {
        self.levels().len() as u8
    }

    pub(super) fn level(self, level: u8) -> Option<&'static LevelRow> {
        self.levels().get(usize::from(level.checked_sub(1)?))
    }

    fn levels(self) -> &'static [LevelRow] {
        &TABLES.upgrades[self as usize]
    }
}
