//! Scores and places, from what has been revealed.

use std::cmp::Reverse;

use super::format::RoomFormat;
use super::state::{Player, Presence, Room, Stage};
use super::view::RoomPlayer;

impl Room {
    /// Everyone present, best first, and otherwise in order of joining.
    pub(super) fn standings(&self) -> Vec<RoomPlayer> {
        let mut totals = vec![(0, 0); self.players.len()];
        for round in 0..self.sheet.revealed_rounds() {
            for (id, play) in self.sheet.revealed_in(round) {
                let (score, rounds) = &mut totals[id as usize];
                *score += play.map_or(0, |play| play.guess.score);
                *rounds += u32::from(play.is_some());
            }
        }
        let row = |(id, player): (u32, &Player)| {
            let ((score, rounds), round) = (totals[id as usize], self.round_of(player));
            let (has_played, stage) = (self.sheet.has_finished(round, id), self.course.stage);
            let is_unrevealed = has_played && stage == Stage::Open && !self.is_own_pace();
            let shown = self.sheet.play(round, id).filter(|_| stage == Stage::Reveal);
            RoomPlayer {
                id,
                name: player.name.clone(),
                place: 0,
                score,
                team: player.team,
                health: player.health,
                has_played,
                rounds_done: rounds + u32::from(is_unrevealed),
                guess: shown.map(|play| play.guess.clone()),
            }
        };
        let mut rows: Vec<_> = self.present().map(row).collect();
        let merit = |row: &RoomPlayer| row.health.unwrap_or(row.score);
        rows.sort_by_key(|row| Reverse(merit(row)));
        let mut place = 1;
        for tied in rows.chunk_by_mut(|one, other| merit(one) == merit(other)) {
            tied.iter_mut().for_each(|row| row.place = place);
            place += tied.len() as u32;
        }
        rows
    }

    /// A member who was there and did not play counts as nothing, and a removed one not at all.
    pub(super) fn team_scores(&self) -> Vec<i64> {
        let RoomFormat::Teams { count } = self.settings.format else { return Vec::new() };
        let mut scores = vec![0; count.into()];
        for round in 0..self.sheet.revealed_rounds() {
            let mut sums = vec![(0, 0); count.into()];
            for (id, play) in self.sheet.revealed_in(round) {
                let player = &self.players[id as usize];
                if let Some(team) = player.team.filter(|_| player.presence != Presence::Removed) {
                    let (sum, members) = &mut sums[usize::from(team)];
                    *sum += play.map_or(0, |play| play.guess.score);
                    *members += 1;
                }
            }
            for (score, (sum, members)) in scores.iter_mut().zip(sums) {
                *score += mean(sum, members);
            }
        }
        scores
    }
}

/// To the nearest point; 0 of nobody.
pub(super) fn mean(sum: i64, count: usize) -> i64 {
    let count = count.max(1) as i64;
    (sum + count / 2) / count
}
