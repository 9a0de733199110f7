//! Blowing the star up, and the preview of it.

use super::legacy::STELLAR;
use super::store::Store;
use super::{
    Challenge, Count, Effect, Element, Elementary, Energy, Missing, Nuclide, Order, Refused,
    StarKind, Upgrade,
};

/// The next star gets one part in so many of the energy and of each stock.
const INHERITED: u64 = 100;
/// How many of the next elements a preview weighs.
const LOOK_AHEAD: usize = 20;

/// What a supernova would do now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// What stands in the way.
    pub missing: Option<Missing>,
    /// What astronomers call the end of the present star, such as `Kilonova`.
    pub ending: &'static str,
    /// The metals that there would be. [`Elementary::metals`] has those of now.
    pub metals: u64,
    /// What the next star's collectors would bring, in percent of this one's at the same level.
    pub speed: u64,
    /// What the next 20 elements would cost to tune for, in percent of their cost now.
    pub cost: u64,
    /// Those of them that the next star favours.
    pub favoured: Vec<Element>,
    /// What stays, a short line for each.
    pub kept: Vec<String>,
    /// What goes.
    pub lost: Vec<String>,
    /// What is new.
    pub gained: Vec<String>,
}

impl Elementary {
    /// What stands in the way of a supernova: it takes a core of iron.
    pub fn supernova_lacks(&self) -> Option<Missing> {
        let hottest = Upgrade::Core.highest();
        if !self.has_found(Element::IRON) {
            return Some(Missing::Element(Element::IRON));
        }
        (self.level(Upgrade::Core) < hottest).then_some(Missing::Upgrade(Upgrade::Core, hottest))
    }

    /// What [`Action::Supernova`](super::Action::Supernova) would keep, lose and gain.
    pub fn preview(&self, kind: StarKind, challenge: Option<Challenge>) -> Preview {
        let next = self.next_star(kind, challenge);
        let unfound = || Element::all().filter(|it| !self.has_found(*it)).take(LOOK_AHEAD);
        let tuning = |game: &Self| -> i128 {
            let reactions = unfound().filter_map(|element| element.reactions().next());
            reactions.map(|reaction| game.tuning_cost(reaction).0).sum()
        };
        let cost = (100 * tuning(&next)).checked_div(tuning(self)).map_or(100, |cost| cost as u64);
        let (score, metals) = (self.score(), next.metals());

        let mut kept = vec![
            format!("All {} discoveries, and every achievement", self.found()),
            "Every machine, and every burner, which relights as the core heats".to_owned(),
            format!("Your {} {}, and so your rank", score.amount, score.heaviest),
        ];
        let levels = STELLAR.iter().filter(|upgrade| self.level(**upgrade) > next.level(**upgrade));
        let mut lost: Vec<_> = levels.map(|upgrade| upgrade.title(self.level(*upgrade))).collect();
        lost.push(format!("{} of energy", Energy(self.energy().0 - next.energy().0)));
        let mut gained = vec![format!(
            "{} more metals: collectors and burners {metals}% faster than with none",
            metals - self.metals()
        )];
        gained.extend(kind.strengths().iter().map(|line| line.trim_end_matches('.').to_owned()));
        if let Some(challenge) = challenge {
            lost.push("Every other stock, the reserves and the queue".to_owned());
            if !self.has_beaten(challenge) {
                let reward = challenge.reward().label(Challenge::PERCENT);
                gained.push(format!("{reward}, if you beat {}", challenge.name()));
            }
        } else {
            kept.push("A hundredth of the energy, and of every other stock".to_owned());
            lost.push("The rest of those stocks, the reserves and the queue".to_owned());
        }
        if let Some(present) = self.legacy.kind.filter(|present| *present != kind) {
            lost.push(format!("The strengths of a {}", present.name().to_ascii_lowercase()));
        }
        Preview {
            missing: self.supernova_lacks(),
            ending: StarKind::ending(self.legacy.kind),
            metals,
            speed: 100 * next.speeds().0 / self.speeds().0,
            cost,
            favoured: unfound().filter(|element| kind.favours(*element)).collect(),
            kept,
            lost,
            gained,
        }
    }

    pub(super) fn explode(
        &mut self,
        kind: StarKind,
        challenge: Option<Challenge>,
    ) -> Result<Effect, Refused> {
        if let Some(missing) = self.supernova_lacks() {
            return Err(Refused::Needs(missing));
        }
        let before = self.metals();
        *self = self.next_star(kind, challenge);
        Ok(Effect::Exploded(kind, Count(self.metals() - before)))
    }

    fn next_star(&self, kind: StarKind, challenge: Option<Challenge>) -> Self {
        let inherit = |amount: u64| if challenge.is_some() { 0 } else { amount / INHERITED };
        let mut next = self.clone();
        next.store = Store { energy: inherit(self.store.energy), ..Store::empty() };
        let (heaviest, mut ejected) = (self.score().heaviest, 0_u64);
        for nuclide in Nuclide::all() {
            let parts = self.store.parts[nuclide.index()];
            next.store.parts[nuclide.index()] =
                if nuclide.element() == heaviest { parts } else { inherit(parts) };
            if nuclide.element() > Element::HELIUM {
                let gone = self.store.count(nuclide) - next.store.count(nuclide);
                ejected = ejected.saturating_add(gone.saturating_mul(nuclide.nucleons().into()));
            }
        }

        // One level of collectors stays, so that a new star grows even if the game is closed.
        for (upgrade, level) in STELLAR.into_iter().zip([1, 1, 0]) {
            next.levels[upgrade as usize] = level;
        }
        next.reserves.clear();
        next.burners.values_mut().for_each(|on| *on = true);
        next.queue = if challenge.is_some() { Vec::new() } else { vec![Order::Regrow] };

        let legacy = &mut next.legacy;
        let ejected = ejected.saturating_mul(StarKind::yield_factor(legacy.kind));
        legacy.ejected = legacy.ejected.saturating_add(ejected);
        legacy.peaks = STELLAR.map(|upgrade| self.peak(upgrade));
        legacy.stars[kind as usize] = legacy.stars[kind as usize].saturating_add(1);
        (legacy.kind, legacy.born, legacy.challenge) = (Some(kind), self.tick, challenge);
        next
    }
}
