//! The device's high scores, which all its players share.

use std::collections::BTreeSet;

use geo_vermonter_rules::Summary;

use crate::device::Saves;
use crate::profile::Profile;

/// A ranked win, and whose it is.
pub struct Score<'a> {
    /// Who played it.
    pub player: &'a Profile,
    /// How it went.
    pub round: &'a Summary,
}

impl Saves {
    /// The best of one mode, best first.
    pub fn high_scores(&self, game: &str, mode: &str, most: usize) -> Vec<Score<'_>> {
        let mut scores = Vec::new();
        for player in self.players() {
            let best = player.history.best(game, mode).take(most);
            scores.extend(best.map(|round| Score { player, round }));
        }
        scores.sort_by_key(|Score { round, .. }| (round.standing.rank(), round.began));
        scores.truncate(most);
        scores
    }

    /// The place from 1 of one of the player's rounds, if it is a ranked win.
    pub fn place_of(&self, round: &Summary) -> Option<usize> {
        let Summary { game, mode, .. } = round;
        self.player().history.best(game, mode).find(|it| it.id == round.id)?;
        let order = |round: &Summary| (round.standing.rank(), round.began);
        let ahead = |player: &Profile| {
            player.history.best(game, mode).take_while(|it| order(it) < order(round)).count()
        };
        Some(1 + self.players().map(ahead).sum::<usize>())
    }

    /// The modes of a game that have high scores.
    pub fn modes<'a>(&'a self, game: &'a str) -> BTreeSet<&'a str> {
        self.players().flat_map(|player| player.history.modes(game)).collect()
    }
}
