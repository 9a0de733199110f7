//! Who may see what.

use super::refused::Refused;
use super::state::{Room, Stage};
use super::view::{RoomPhase, RoomPlayer, RoomView};

/// A phone has no room for more, and 600 views of 600 players would be slow to send.
const MOST_SHOWN: usize = 40;

/// Who is looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    /// Whoever opened the room.
    Host,
    /// A player, by id.
    Player(u32),
}

/// A room at one time, with its standings worked out once for all who look.
#[derive(Clone, Debug)]
pub struct Moment {
    room: Room,
    now: i64,
    standings: Vec<RoomPlayer>,
    teams: Vec<i64>,
    played_count: u32,
}

impl Moment {
    /// The room at `now`, or at its last event if that is later.
    pub fn of(room: &Room, now: i64) -> Self {
        let now = now.max(room.last_event);
        let room = room.at(now).into_owned();
        let (standings, teams) = (room.standings(), room.team_scores());
        let has_played = |row: &&RoomPlayer| match room.is_own_pace() {
            true => row.rounds_done as usize == room.sheet.rounds.len(),
            false => row.has_played,
        };
        let played_count = standings.iter().filter(has_played).count() as u32;
        Self { room, now, standings, teams, played_count }
    }

    /// The room as it then stands.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Its time.
    pub fn now(&self) -> i64 {
        self.now
    }

    /// What someone may see of the room with this `number`. Fails if they are no longer in it.
    pub fn view(&self, number: &str, viewer: Viewer) -> Result<RoomView, Refused> {
        let mut view = self.common_view(number);
        let Viewer::Player(id) = viewer else {
            (view.is_host, view.players) = (true, self.standings.clone());
            return Ok(view);
        };
        let (room, player) = (&self.room, self.room.player(id)?);
        let own_row = self.standings.iter().find(|row| row.id == id);
        let mut you = own_row.ok_or(Refused::NoSuchPlayer)?.clone();
        if view.hides_standings {
            you.place = 0;
        }
        if room.is_own_pace() {
            let round = room.round_of(player);
            view.round = round as u32;
            if view.phase == RoomPhase::Finished || player.moved_on == room.sheet.rounds.len() {
                view.phase = RoomPhase::Finished;
            } else {
                view.code = Some(room.sheet.rounds[round].code.clone());
                if let Some(play) = room.sheet.play(round, id).filter(|play| play.is_finished) {
                    view.phase = RoomPhase::Reveal { until: None };
                    you.guess = Some(play.guess.clone());
                }
            }
        }
        let shown = self.standings.iter().take(MOST_SHOWN).cloned();
        view.players = match (view.hides_standings, view.phase) {
            (false, _) => shown.collect(),
            (true, RoomPhase::Lobby) => shown.map(|row| RoomPlayer { place: 0, ..row }).collect(),
            (true, _) => vec![you.clone()],
        };
        view.you = Some(you);
        Ok(view)
    }

    fn common_view(&self, number: &str) -> RoomView {
        let (room, course, settings) = (&self.room, self.room.course, &self.room.settings);
        let until = course.until + self.now - room.clock(self.now);
        let phase = match course.stage {
            Stage::Lobby => RoomPhase::Lobby,
            Stage::Countdown => RoomPhase::Countdown { until },
            Stage::Open => RoomPhase::Open { until: Some(until) },
            Stage::Reveal => RoomPhase::Reveal { until: Some(until) },
            Stage::Finished => RoomPhase::Finished,
        };
        let shows_code =
            !room.is_own_pace() && !matches!(course.stage, Stage::Lobby | Stage::Finished);
        RoomView {
            number: number.to_owned(),
            title: settings.title.clone(),
            game: settings.game.clone(),
            format: settings.format,
            version: room.events,
            now: self.now,
            game_number: course.game_number,
            round: course.round as u32,
            rounds: room.sheet.rounds.len() as u32,
            phase,
            paused: course.paused_at.is_some(),
            locked: course.locked,
            hides_standings: course.hides_standings,
            has_map: settings.has_map,
            code: shows_code.then(|| room.sheet.rounds[course.round].code.clone()),
            is_host: false,
            you: None,
            players: Vec::new(),
            player_count: self.standings.len() as u32,
            played_count: self.played_count,
            teams: self.teams.clone(),
            multiplier: room.multiplier(),
        }
    }
}
