//! The production screen: every burner, each flow, and the bottleneck.

use std::fmt;

use super::burning::CHAIN;
use super::state::USUAL_RESERVE;
use super::store::PARTS;
use super::{Action, Count, Elementary, Energy, Missing, Nuclide, Rate, Rates, Reaction, Upgrade};

/// A burner at this percentage of its top speed, or more, has all that it needs.
const FULL_PERCENT: i64 = 95;

/// All that collectors and burners are doing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Production {
    /// The hydrogen that collectors bring.
    pub collected: Rate,
    /// The energy that burners give each second.
    pub energy: Energy,
    /// Every burner that is built, or whose fusion has been run by hand, lightest first.
    pub lines: Vec<Line>,
    /// What holds the energy back.
    pub bottleneck: Bottleneck,
}

/// One burner and its flows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// What it runs.
    pub reaction: Reaction,
    /// What it is doing.
    pub activity: Activity,
    /// Its runs.
    pub runs: Rate,
    /// Its runs when it has all that it needs.
    pub top_speed: Rate,
    /// What flows in, each as a negative rate.
    pub takes: Vec<(Nuclide, Rate)>,
    /// What flows out, the product first.
    pub gives: Vec<(Nuclide, Rate)>,
    /// The energy that it gives each second.
    pub energy: Energy,
    /// The stock of its product.
    pub stock: Count,
    /// How that stock is changing, after what other burners take.
    pub net: Rate,
}

/// What a burner is doing. It displays as `Short of helium-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// It has yet to be built: its price, and what stands in the way.
    ForSale(Energy, Option<Missing>),
    /// It is switched off.
    Off,
    /// It was kept from an earlier star, and waits for this level of core heat.
    Cold(u8),
    /// It would be faster with more of this.
    Short(Nuclide),
    /// It is at its top speed.
    Full,
}

/// What holds the energy back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bottleneck {
    /// One plain sentence.
    pub sentence: String,
    /// What would ease it, which may not be affordable yet.
    pub remedy: Option<Action>,
}

impl fmt::Display for Activity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ForSale(..) => f.write_str("Not built"),
            Self::Off => f.write_str("Off"),
            Self::Cold(level) => write!(f, "Waits for {}", Upgrade::Core.title(level)),
            Self::Short(nuclide) => write!(f, "Short of {nuclide}"),
            Self::Full => f.write_str("Full speed"),
        }
    }
}

impl Elementary {
    /// All that collectors and burners are doing, from this frame's [`Self::rates`].
    pub fn production(&self, rates: &Rates) -> Production {
        let known = Reaction::all().filter(|of| of.is_fusion() && self.made[of.product().index()]);
        Production {
            collected: Rate((self.collected().0 * PARTS) as i64),
            energy: rates.energy(),
            lines: known.map(|reaction| self.line(reaction, rates)).collect(),
            bottleneck: self.bottleneck(),
        }
    }

    /// What holds the energy back. Nearly all of it comes from the three burners that make helium.
    pub fn bottleneck(&self) -> Bottleneck {
        let say = |sentence: String, remedy| Bottleneck { sentence, remedy };
        let buy = |upgrade: Upgrade| {
            let is_open = self.has_materials(upgrade) && self.forbids(upgrade).is_none();
            is_open.then_some(Action::Buy(upgrade))
        };
        if self.collected().0 == 0 {
            return say("Nothing collects hydrogen for you yet.".into(), buy(Upgrade::Collectors));
        }
        for reaction in CHAIN {
            let product = reaction.product();
            let (sentence, remedy) = match self.burners.get(&reaction) {
                None => (format!("No burner makes {product} yet."), Action::Build(reaction)),
                Some(false) => {
                    (format!("The burner for {product} is off."), Action::Switch(reaction, true))
                }
                Some(true) => continue,
            };
            return say(sentence, Some(remedy));
        }
        let fuels = [Nuclide::PROTON, CHAIN[0].product(), CHAIN[1].product()];
        if let Some(held) = fuels.into_iter().find(|of| self.stock(*of).0 < self.reserve(*of) / 2)
            && self.reserve(held) > USUAL_RESERVE
        {
            let reserve = Count(self.reserve(held));
            let sentence =
                format!("Burners are waiting for a reserve of {reserve} {held} to fill.");
            return say(sentence, Some(Action::Keep(held, USUAL_RESERVE)));
        }
        let (supply, appetite) = (self.collected(), self.appetite());
        if self.is_hungry() {
            let sentence = format!(
                "Hydrogen is short: collectors bring {supply} a second, and burners could take {appetite}."
            );
            return say(sentence, buy(Upgrade::Collectors));
        }
        let sentence = format!(
            "Burners are the limit: they take {appetite} hydrogen a second, and collectors bring {supply}."
        );
        say(sentence, buy(Upgrade::Core).or_else(|| buy(Upgrade::Density)))
    }

    fn line(&self, reaction: Reaction, rates: &Rates) -> Line {
        let (row, top_speed) = (reaction.row(), self.top_speed(reaction));
        let runs = rates.runs(reaction).min(top_speed);
        let spare =
            |of: &Nuclide| i128::from(self.stock(*of).0) - i128::from(self.left_unburnt(*of));
        let scarcest = row.consumes.iter().map(|(nuclide, _)| *nuclide).min_by_key(spare);
        let activity = match (self.burners.get(&reaction), scarcest) {
            (None, _) => Activity::ForSale(row.price, self.burner_lacks(reaction)),
            (Some(false), _) => Activity::Off,
            _ if self.is_cold(reaction) => Activity::Cold(row.needs.1),
            (_, Some(of)) if runs.0 * 100 < top_speed.0 * FULL_PERCENT => Activity::Short(of),
            _ => Activity::Full,
        };
        let flows = |side: &[(Nuclide, u16)], sign: i64| {
            side.iter().map(|&(of, count)| (of, Rate(sign * runs.0 * i64::from(count)))).collect()
        };
        Line {
            reaction,
            activity,
            runs,
            top_speed,
            takes: flows(&row.consumes, -1),
            gives: flows(&row.yields, 1),
            energy: Energy(reaction.energy().0 * i128::from(runs.0) / i128::from(PARTS)),
            stock: self.stock(reaction.product()),
            net: rates.of(reaction.product()),
        }
    }
}
