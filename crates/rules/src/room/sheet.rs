//! The rounds of one game, and everyone's plays of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::log::{Play, Round};

/// By player. `None` is for someone who was there at the reveal, and had not played.
type Plays = BTreeMap<u32, Option<Play>>;

/// Its parts are shared, so that copying a room copies only the round that then changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    pub(super) rounds: Arc<[Round]>,
    plays: Vec<Arc<Plays>>,
    /// How many rounds have ended for everyone.
    revealed: usize,
    /// Then a play is revealed as soon as it is finished.
    is_own_pace: bool,
}

impl Sheet {
    pub(super) fn new(rounds: &[Round], is_own_pace: bool) -> Self {
        let plays = rounds.iter().map(|_| Arc::default()).collect();
        Self { rounds: rounds.into(), plays, revealed: 0, is_own_pace }
    }

    pub(super) fn play(&self, round: usize, player: u32) -> Option<&Play> {
        self.plays.get(round)?.get(&player)?.as_ref()
    }

    pub(super) fn has_finished(&self, round: usize, player: u32) -> bool {
        self.play(round, player).is_some_and(|play| play.is_finished)
    }

    pub(super) fn write(&mut self, round: usize, player: u32, play: Play) {
        Arc::make_mut(&mut self.plays[round]).insert(player, Some(play));
    }

    /// Ends a round, and notes who was `present`.
    pub(super) fn reveal(&mut self, round: usize, present: impl Iterator<Item = u32>) {
        let plays = Arc::make_mut(&mut self.plays[round]);
        for player in present {
            plays.entry(player).or_default();
        }
        self.revealed = round + 1;
    }

    /// Ends every round that anyone has begun.
    pub(super) fn reveal_all(&mut self) {
        self.revealed = self.plays.iter().take_while(|plays| !plays.is_empty()).count();
    }

    /// How many rounds, from the first, have been revealed to anyone.
    pub(super) fn revealed_rounds(&self) -> usize {
        let is_revealed =
            |&round: &usize| round < self.revealed || self.revealed_in(round).next().is_some();
        (0..self.rounds.len()).take_while(is_revealed).count()
    }

    /// Those who took part in a round, as far as it has been revealed.
    pub(super) fn revealed_in(&self, round: usize) -> impl Iterator<Item = (u32, Option<&Play>)> {
        let all = self.plays[round].iter().map(|(&player, play)| (player, play.as_ref()));
        all.filter(move |(_, play)| {
            round < self.revealed || self.is_own_pace && play.is_some_and(|play| play.is_finished)
        })
    }
}
