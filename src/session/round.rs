//! A round that is being played, with its clock.

use std::ops::Deref;
use std::time::Duration;

use geo_vermonter_platform::clock;
use geo_vermonter_rules::{Game, Millis, Outcome, Record};
use geo_vermonter_saves::{OpenRound, Saves};

/// Its clock runs only while it is open.
pub(crate) struct Round<G: Game> {
    pub saved: OpenRound<G>,
    /// `None` while it is paused.
    opened_at: Option<Duration>,
    played_before: Millis,
}

impl<G: Game> Deref for Round<G> {
    type Target = Record<G>;

    fn deref(&self) -> &Record<G> {
        &self.saved
    }
}

impl<G: Game> Round<G> {
    /// One whose clock has been kept opens paused, at that time.
    pub(super) fn open(saved: OpenRound<G>, saves: &mut Saves) -> Self {
        let (kept, played_before) = (saves.clock(&saved), saved.standing().time);
        let mut round = Self { saved, opened_at: Some(clock::since_launch()), played_before };
        kept.into_iter().for_each(|time| round.pause_at(time));
        round
    }

    pub(crate) fn is_over(&self) -> bool {
        self.standing().outcome != Outcome::UnderWay
    }

    pub(crate) fn now(&self) -> Millis {
        let open_for =
            self.opened_at.map(|opened| clock::since_launch() - opened).unwrap_or_default();
        Millis(self.played_before.0.saturating_add(open_for.as_millis() as u64))
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.opened_at.is_none()
    }

    /// Stops its clock, at a time that it has shown already.
    pub(crate) fn pause_at(&mut self, time: Millis) {
        (self.played_before, self.opened_at) = (time.max(self.standing().time), None);
    }

    pub(crate) fn run_on(&mut self) {
        self.opened_at.get_or_insert_with(clock::since_launch);
    }

    /// So that leaving a timed round wins no time back.
    pub(crate) fn keep_clock(&self, saves: &mut Saves) {
        saves.keep_clock(&self.saved, self.now());
    }

    pub(super) fn act(
        &mut self,
        action: G::Action,
        saves: &mut Saves,
    ) -> Result<G::Effect, G::Refused> {
        let now = self.now();
        saves.act(&mut self.saved, now, action)
    }
}
