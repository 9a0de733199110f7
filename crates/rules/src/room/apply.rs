//! What each event does to a room.

use super::duel::{FULL_HEALTH, TIME_TO_REPLY};
use super::format::RoomFormat;
use super::log::{Change, Event, Play, Round};
use super::refused::Refused;
use super::sheet::Sheet;
use super::state::{Course, DAY, Player, Presence, Room, Stage};

impl Room {
    /// Takes the next event of its log. A refused one changes nothing.
    pub fn apply(&mut self, Event { at, change }: &Event) -> Result<(), Refused> {
        // Servers' clocks differ a little, and a room's must never run backwards.
        let now = self.last_event.max(*at);
        let ran_until = match *change {
            Change::Outage { since } => since.clamp(self.last_event, now),
            _ => now,
        };
        self.at(ran_until).check(change)?;
        self.pass_time(ran_until);
        (self.events, self.last_event) = (self.events + 1, now);

        match *change {
            Change::Joined { ref name, ref key } => self.join(name, key),
            Change::Left { player } => self.players[player as usize].presence = Presence::Left,
            Change::Played { player, ref play } => self.write_play(player, play, now),
            Change::MovedOn { player } => self.players[player as usize].moved_on += 1,
            Change::Started | Change::Skipped => self.end_stage(now),
            Change::Paused => self.course.paused_at = Some(self.clock(now)),
            Change::Resumed => {
                self.course.until += now - self.clock(now);
                self.course.paused_at = None;
            }
            Change::TimeAdded { seconds } => self.course.until += i64::from(seconds) * 1000,
            Change::Renamed { player, ref name, ref key } => {
                let player = &mut self.players[player as usize];
                (player.name, player.key) = (name.clone(), key.clone());
            }
            Change::Removed { player } => {
                self.players[player as usize].presence = Presence::Removed;
            }
            Change::Locked { locked } => self.course.locked = locked,
            Change::StandingsHidden { hidden } => self.course.hides_standings = hidden,
            Change::Rematch { ref rounds } => self.begin_again(rounds, now),
            Change::Outage { .. } if self.is_ticking() => self.course.until += now - ran_until,
            Change::Outage { .. } => {}
        }
        self.reveal_if_all_have_played(now);
        Ok(())
    }

    fn join(&mut self, name: &str, key: &str) {
        // The smallest team, which fills them in turn and makes up for those who go.
        let size = |&team: &u8| self.present().filter(|(_, it)| it.team == Some(team)).count();
        let team = match self.settings.format {
            RoomFormat::Teams { count } => (0..count).min_by_key(size),
            _ => None,
        };
        self.players.push(Player {
            name: name.to_owned(),
            key: key.to_owned(),
            presence: Presence::Present,
            team,
            health: self.health_of_newcomer(),
            moved_on: 0,
        });
    }

    fn write_play(&mut self, id: u32, play: &Play, now: i64) {
        let player = &self.players[id as usize];
        let round = self.round_of(player);
        // Only the first cuts it, so that time which the host then adds stays added.
        let is_first = || !self.in_play().any(|(id, _)| self.sheet.has_finished(round, id));
        if play.is_finished && player.health.is_some_and(|health| health > 0) && is_first() {
            self.course.until = self.course.until.min(self.clock(now) + TIME_TO_REPLY);
        }
        self.sheet.write(round, id, play.clone());
    }

    fn begin_again(&mut self, rounds: &[Round], now: i64) {
        let fresh = Sheet::new(rounds, self.is_own_pace());
        let last = std::mem::replace(&mut self.sheet, fresh);
        if last.revealed_rounds() > 0 {
            self.earlier_sheet = Some(last);
        }
        for player in &mut self.players {
            (player.health, player.moved_on) = (player.health.map(|_| FULL_HEALTH), 0);
        }
        let Course { game_number, locked, hides_standings, .. } = self.course;
        self.course =
            Course { game_number: game_number + 1, locked, hides_standings, ..Course::default() };
        self.began = now;
        if let RoomFormat::OwnPace { days } = self.settings.format {
            (self.course.stage, self.course.until) = (Stage::Open, now + i64::from(days) * DAY);
        } else {
            self.end_stage(now);
        }
    }
}
