//! Taking back the last build, demolition or purchase of land.
//!
//! An undo goes back to the city as it was, and plays again whatever the player did since. The
//! result is a city in which the deed never happened, so nothing can be gained by it.

use super::state::Undo;
use super::{Action, City, Deed, Effect, Refused};
use crate::Millis;
use crate::endless::Endless;

/// For how long a deed can be undone.
pub(super) const UNDO_TIME: Millis = Millis(8000);
/// Room for a collection in every frame, or for a dozen of the longest drags.
const MOST_WEIGHT: usize = 4096;

impl Undo {
    pub fn closes(&self) -> Millis {
        Millis(self.before.now.0.saturating_add(UNDO_TIME.0))
    }
}

/// Whether what follows the deed is little enough to store and to play again.
pub(super) fn is_light(actions: &[(Millis, Action)]) -> bool {
    let weight = |(_, action): &(Millis, Action)| match action {
        Action::LayRoads(cells) | Action::RemoveRoads(cells) => 2 + cells.len(),
        Action::Rename(name) => 2 + name.len(),
        Action::AssignBest => 256,
        Action::Build(..) | Action::Demolish(..) | Action::BuyLand(_) | Action::Undo => {
            MOST_WEIGHT + 1
        }
        _ => 2,
    };
    actions.iter().skip(1).map(weight).sum::<usize>() <= MOST_WEIGHT
}

impl City {
    /// What can be undone, and for how much longer.
    pub fn undoable(&self) -> Option<(Deed, Millis)> {
        let undo = self.undo.as_ref()?;
        Some((undo.deed, Millis(undo.closes().0.saturating_sub(self.now.0))))
    }

    /// Call just before the deed is done.
    pub(super) fn open_undo(&mut self, deed: Deed) {
        // Or the copy would hold the undo before this one.
        self.undo = None;
        self.undo = Some(Box::new(Undo { deed, before: self.clone(), actions: Vec::new() }));
    }

    pub(super) fn note_for_undo(&mut self, action: &Action) {
        if let Some(undo) = &mut self.undo {
            undo.actions.push((self.now, action.clone()));
        }
        self.undo.take_if(|undo| !is_light(&undo.actions));
    }

    pub(super) fn take_back(&mut self) -> Result<Effect, Refused> {
        let Undo { deed, mut before, actions } = *self.undo.take().ok_or(Refused::NothingToUndo)?;
        before.play_again(&actions[1..], self.now);
        *self = before;
        Ok(Effect::Undone(deed))
    }

    /// What is now refused, such as a job for someone whom an undone house brought, falls away.
    pub(super) fn play_again(&mut self, actions: &[(Millis, Action)], until: Millis) {
        for (at, action) in actions {
            self.pass_time(*at);
            self.apply(action).ok();
        }
        self.pass_time(until);
    }
}
