//! The two reference players, which the pace test, the pace example and the benchmark share.

use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::elements::{Action, Element, Elementary, StarKind};
use geo_vermonter_rules::endless::Save;

/// Two actions a second, at most.
const ACTION_MS: i64 = 500;
/// While it waits, it gathers at first, and later only looks in now and then.
const EAGER_MS: i64 = 5 * 60_000;
const GLANCE_MS: i64 = 15_000;
/// The planner blows its star up if the next would find elements at this percentage of the pace.
const WORTH_A_SUPERNOVA: u64 = 180;
/// With fewer elements than this to find, a new star would not repay its regrowth.
const TOO_FEW_LEFT: usize = 10;
/// It supposes that this percentage of its energy will go on tuning, and the rest on upgrades.
const TUNING_PERCENT: u64 = 65;

/// Plays through the real rules, on a wall clock that starts at 0.
pub struct Player {
    /// Whether it weighs supernovae and uses the queue, or only does what the hint says.
    plans: bool,
    pub save: Save<Elementary>,
    pub now: i64,
    /// Each element after hydrogen, with the second at which it was found.
    pub discoveries: Vec<(Element, i64)>,
    /// Every action but gathering, with its second.
    pub decisions: Vec<(Action, i64)>,
}

impl Player {
    pub fn new(plans: bool) -> Self {
        let save = Save::new(RoundId(1), 0);
        Self { plans, save, now: 0, discoveries: Vec::new(), decisions: Vec::new() }
    }

    /// Plays until it has found so many elements, or 40 hours have passed.
    pub fn find(mut self, elements: usize) -> Self {
        let end = self.now + 40 * 3_600_000;
        while self.save.game().found() < elements && self.now < end {
            self.take_turn();
        }
        self
    }

    fn take_turn(&mut self) {
        let game = self.save.game();
        let unfound: Vec<_> = Element::all().filter(|it| !game.has_found(*it)).collect();
        let action = if self.plans { plan(game) } else { game.hint().action };
        let action = action.or((self.now < EAGER_MS).then_some(Action::Gather));
        if let Some(action) = action {
            self.save.apply(action).unwrap_or_else(|why| panic!("{action:?}: {why}"));
            self.decisions.extend((action != Action::Gather).then_some((action, self.now / 1000)));
        }
        self.now += if action.is_some() { ACTION_MS } else { GLANCE_MS };
        self.save.catch_up(self.now);
        let found = unfound.into_iter().filter(|it| self.save.game().has_found(*it));
        self.discoveries.extend(found.map(|element| (element, self.now / 1000)));
    }
}

/// It sees only what the screens show: the previews, the queue and the hint.
fn plan(game: &Elementary) -> Option<Action> {
    let hint = game.hint();
    let order = hint.order.filter(|_| game.queue().is_empty());
    next_star(game)
        .map(|kind| Action::Supernova(kind, None))
        .or(hint.action)
        .or(order.map(Action::Queue))
}

fn next_star(game: &Elementary) -> Option<StarKind> {
    if game.supernova_lacks().is_some() || game.found() + TOO_FEW_LEFT > 118 {
        return None;
    }
    let pace = |kind| {
        let preview = game.preview(kind, None);
        let spending = 100 - TUNING_PERCENT + TUNING_PERCENT * preview.cost / 100;
        (100 * preview.speed / spending, kind)
    };
    let (pace, kind) = StarKind::ALL.map(pace).into_iter().max_by_key(|(pace, _)| *pace)?;
    (pace >= WORTH_A_SUPERNOVA).then_some(kind)
}
