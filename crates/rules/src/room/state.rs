//! What a room's log adds up to.

use std::sync::Arc;

use super::format::RoomFormat;
use super::log::{Round, Settings};
use super::refused::Refused;
use super::sheet::Sheet;

pub(super) const DAY: i64 = 86_400_000;
const KEPT_FOR: i64 = 30 * DAY;
const MAX_TITLE_CHARS: usize = 100;

/// A room: the same settings and events give the same room, whoever replays them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(super) settings: Arc<Settings>,
    /// Everyone who ever joined, by id.
    pub(super) players: Vec<Player>,
    pub(super) sheet: Sheet,
    /// The last game before this one that had a round revealed.
    pub(super) earlier_sheet: Option<Sheet>,
    pub(super) course: Course,
    /// When this game began.
    pub(super) began: i64,
    pub(super) events: u64,
    pub(super) last_event: i64,
}

/// What is the same for everyone in a room. They should hear of a change to it at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Course {
    pub(super) game_number: u32,
    pub(super) round: usize,
    pub(super) stage: Stage,
    /// When the present stage ends, if it is one that does, on a clock that a pause stops.
    pub(super) until: i64,
    pub(super) paused_at: Option<i64>,
    pub(super) locked: bool,
    pub(super) hides_standings: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Lobby,
    Countdown,
    Open,
    Reveal,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    pub(super) name: String,
    pub(super) key: String,
    pub(super) presence: Presence,
    pub(super) team: Option<u8>,
    pub(super) health: Option<i64>,
    /// At their own pace: how many reveals they have left behind.
    pub(super) moved_on: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    Present,
    Left,
    Removed,
}

impl Room {
    /// The room before its first event.
    pub fn open(settings: Settings) -> Result<Self, Refused> {
        check(&settings).map_err(Refused::Unsound)?;
        let (opened, mut course) = (settings.opened, Course::default());
        if let RoomFormat::OwnPace { days } = settings.format {
            (course.stage, course.until) = (Stage::Open, opened + i64::from(days) * DAY);
        }
        Ok(Self {
            players: Vec::new(),
            sheet: Sheet::new(&settings.rounds, course.stage == Stage::Open),
            earlier_sheet: None,
            course,
            began: opened,
            events: 0,
            last_event: opened,
            settings: settings.into(),
        })
    }

    /// What it was opened with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// See [`Course`].
    pub fn course(&self) -> Course {
        self.course
    }

    /// How many events it has taken.
    pub fn events(&self) -> u64 {
        self.events
    }

    /// The time of its last event, or else of its opening.
    pub fn last_event(&self) -> i64 {
        self.last_event
    }

    /// When it is to be deleted: 30 days after it opened, or for homework after it closes.
    pub fn kept_until(&self) -> i64 {
        match self.settings.format {
            RoomFormat::OwnPace { days } => self.began + i64::from(days) * DAY + KEPT_FOR,
            _ => self.settings.opened + KEPT_FOR,
        }
    }

    /// A round of the present game, once the player has come to it.
    pub fn round_for(&self, player: u32, game_number: u32, round: u32) -> Result<&Round, Refused> {
        let reached = self.round_of(self.player(player)?);
        let is_reached = game_number == self.course.game_number
            && self.course.stage != Stage::Lobby
            && round as usize <= reached;
        is_reached.then(|| &self.sheet.rounds[round as usize]).ok_or(NOT_OPEN)
    }

    pub(super) fn is_own_pace(&self) -> bool {
        matches!(self.settings.format, RoomFormat::OwnPace { .. })
    }

    pub(super) fn round_of(&self, player: &Player) -> usize {
        match self.is_own_pace() {
            true => player.moved_on.min(self.sheet.rounds.len() - 1),
            false => self.course.round,
        }
    }

    /// Fails unless they are still in the room.
    pub(super) fn player(&self, id: u32) -> Result<&Player, Refused> {
        let player = self.players.get(id as usize).ok_or(Refused::NoSuchPlayer)?;
        match player.presence {
            Presence::Present => Ok(player),
            Presence::Left => Err(Refused::Left),
            Presence::Removed => Err(Refused::Removed),
        }
    }

    pub(super) fn present(&self) -> impl Iterator<Item = (u32, &Player)> {
        (0..).zip(&self.players).filter(|(_, player)| player.presence == Presence::Present)
    }

    /// Those whom a round waits for: all who are present, unless a duel has put them out.
    pub(super) fn in_play(&self) -> impl Iterator<Item = (u32, &Player)> {
        self.present().filter(|(_, player)| player.health != Some(0))
    }
}

pub(super) const NOT_OPEN: Refused = Refused::NotNow("That round is not open.");

fn check(settings: &Settings) -> Result<(), &'static str> {
    Err(match settings.format {
        _ if settings.title.chars().count() > MAX_TITLE_CHARS => {
            "A room's title has at most 100 characters."
        }
        _ if settings.title.contains(char::is_control) => {
            "A room's title cannot hold control characters."
        }
        _ if settings.rounds.is_empty() => "A room needs a round.",
        RoomFormat::OwnPace { days: 1..=30 } => return Ok(()),
        RoomFormat::OwnPace { .. } => "A room stays open for 1 to 30 days.",
        RoomFormat::Teams { count: ..2 | 7.. } => "A room has 2 to 6 teams.",
        _ if !(10..=600).contains(&settings.seconds) => "A round lasts 10 to 600 seconds.",
        _ => return Ok(()),
    })
}
