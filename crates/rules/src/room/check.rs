//! What a room allows.

use super::log::Change;
use super::referee::Attempt;
use super::refused::Refused;
use super::state::{NOT_OPEN, Room, Stage};

/// How many can be in a room at once.
pub const MAX_PLAYERS: usize = 600;
/// With those who have gone.
const MAX_JOINS: usize = 2_000;
const MAX_GAMES: u32 = 100;
const MAX_EVENTS: u64 = 200_000;
const WORN_OUT: Refused =
    Refused::NotNow("This room can hold no more play. Please open a new one.");
const PLAYED: Refused = Refused::NotNow("You have played this round, and your first play stands.");

impl Room {
    /// What a player's attempt at a round changes: nothing, if the room has it already.
    pub fn take(
        &self,
        player: u32,
        (game_number, round): (u32, u32),
        Attempt { play, earlier }: Attempt,
    ) -> Result<Option<Change>, Refused> {
        self.round_for(player, game_number, round)?;
        if let Some(last) = self.sheet.play(round as usize, player) {
            // Requests may overtake each other, and one whose answer was lost is sent again.
            let is_overtaken = !play.is_finished && play.actions < last.actions;
            if is_overtaken || (play.actions, play.checksum) == (last.actions, last.checksum) {
                return Ok(None);
            } else if last.is_finished {
                return Err(PLAYED);
            } else if earlier.get(last.actions as usize) != Some(&last.checksum) {
                return Err(Refused::NotNow("That play does not go on from your last one."));
            }
        }
        let is_current = round as usize == self.round_of(self.player(player)?);
        is_current.then_some(Some(Change::Played { player, play })).ok_or(NOT_OPEN)
    }

    /// What a player's wish for their next round changes: nothing, unless they are in a reveal.
    pub fn move_on(&self, player: u32) -> Result<Option<Change>, Refused> {
        let round = self.player(player)?.moved_on;
        if !self.is_own_pace() {
            return Err(Refused::NotNow("In this room, everyone moves on together."));
        }
        Ok(self.sheet.has_finished(round, player).then_some(Change::MovedOn { player }))
    }

    pub(super) fn check(&self, change: &Change) -> Result<(), Refused> {
        let stage = self.course.stage;
        let has_clock = !self.is_own_pace() && !matches!(stage, Stage::Lobby | Stage::Finished);
        let is_taken = |key: &str, except: Option<u32>| {
            self.present().any(|(id, player)| player.key == key && Some(id) != except)
        };
        Err(match *change {
            Change::Outage { .. } => return Ok(()),
            _ if self.events >= MAX_EVENTS => WORN_OUT,
            Change::Joined { .. } if self.course.locked => Refused::Locked,
            Change::Joined { .. }
                if self.present().count() >= MAX_PLAYERS || self.players.len() >= MAX_JOINS =>
            {
                Refused::Full
            }
            Change::Joined { ref key, .. } if is_taken(key, None) => Refused::NameTaken,
            Change::Left { player } => return self.player(player).map(drop),
            Change::Played { player, .. } => match self.round_of(self.player(player)?) {
                _ if stage != Stage::Open => NOT_OPEN,
                round if self.sheet.has_finished(round, player) => PLAYED,
                _ => return Ok(()),
            },
            Change::MovedOn { player } => return self.move_on(player)?.map(drop).ok_or(NOT_OPEN),
            Change::Started if stage != Stage::Lobby => Refused::NotNow("The game has started."),
            Change::Started | Change::Rematch { .. }
                if self.is_duel() && self.present().count() < 2 =>
            {
                Refused::NotNow("A duel needs two players.")
            }
            Change::Skipped if matches!(stage, Stage::Lobby | Stage::Finished) => {
                Refused::NotNow("No game is under way.")
            }
            Change::TimeAdded { seconds: 0 | 601.. } => {
                Refused::Unsound("Add 1 to 600 seconds at a time.")
            }
            Change::Paused | Change::Resumed | Change::TimeAdded { .. } if !has_clock => {
                Refused::NotNow("No clock is running.")
            }
            Change::Renamed { player, .. } | Change::Removed { player }
                if self.player(player).is_err() =>
            {
                Refused::NoSuchPlayer
            }
            Change::Renamed { player, ref key, .. } if is_taken(key, Some(player)) => {
                Refused::NameTaken
            }
            Change::Rematch { ref rounds } if rounds.is_empty() => {
                Refused::Unsound("A room needs a round.")
            }
            Change::Rematch { .. } if self.course.game_number + 1 >= MAX_GAMES => WORN_OUT,
            _ => return Ok(()),
        })
    }
}
