//! A room with its log and its clock, and codes to play in it.

use geo_vermonter_atlas::{Atlas, County};
use geo_vermonter_rules::room::{
    Change, Event, Moment, Refused, Room, RoomFormat, RoomPhase, RoomView, Settings, Viewer, deal,
    judge,
};
use geo_vermonter_rules::vermonter::{Action, Answer, Choices, Setup, Surface, Vermonter};
use geo_vermonter_rules::{Code, Game, Millis, Origin, Record, RoundId};

pub fn county(seed: u64) -> Setup {
    Setup::deal(Atlas::vermont(), Choices::default(), Surface::Imagery, seed)
}

pub fn code_to_play(setup: &Setup) -> String {
    Code::to_play::<Vermonter>(setup).to_string()
}

pub fn counties(count: u64) -> Vec<String> {
    (0..count).map(|seed| code_to_play(&county(seed))).collect()
}

pub fn played<G: Game>(setup: &G::Setup, actions: impl IntoIterator<Item = G::Action>) -> String {
    let mut record = Record::<G>::new(RoundId(1), Origin::Shared, 0, setup.clone()).unwrap();
    actions.into_iter().for_each(|action| _ = record.apply(Millis(1_000), action).unwrap());
    Code::of(&record).to_string()
}

pub fn wrong_counties(setup: &Setup) -> impl Iterator<Item = Answer> {
    County::ALL.map(Answer::from).into_iter().filter(|county| *county != setup.spots[0].answer)
}

/// It scores 100, less 10 for each miss.
pub fn named(setup: &Setup, misses: usize) -> String {
    let guesses = wrong_counties(setup).take(misses).chain([setup.spots[0].answer.clone()]);
    played::<Vermonter>(setup, guesses.take(10).map(Action::Guess))
}

pub fn settings(format: RoomFormat, codes: &[String]) -> Settings {
    let (game, rounds) = deal(codes).unwrap();
    let (title, game) = ("Period 3".to_owned(), game.to_owned());
    Settings { title, game, format, seconds: 60, rounds, has_map: false, opened: 0 }
}

pub struct Lesson {
    pub room: Room,
    pub log: Vec<Event>,
    pub now: i64,
}

impl Lesson {
    /// Opened at time 0, with rounds of 60 s.
    pub fn new(format: RoomFormat, codes: &[String], names: &[&str]) -> Self {
        let room = Room::open(settings(format, codes)).unwrap();
        let mut lesson = Self { room, log: Vec::new(), now: 0 };
        names.iter().for_each(|name| lesson.join(name).unwrap());
        lesson
    }

    /// With its first round open from time 0.
    pub fn begun(format: RoomFormat, codes: &[String], names: &[&str]) -> Self {
        let mut lesson = Self::new(format, codes, names);
        lesson.all([Change::Started, Change::Skipped]);
        lesson
    }

    pub fn apply(&mut self, change: Change) -> Result<(), Refused> {
        let event = Event { at: self.now, change };
        self.room.apply(&event).map(|()| self.log.push(event))
    }

    #[track_caller]
    pub fn all<const N: usize>(&mut self, changes: [Change; N]) {
        for change in changes {
            self.apply(change).unwrap();
        }
    }

    pub fn join(&mut self, name: &str) -> Result<(), Refused> {
        self.apply(Change::Joined { name: name.to_owned(), key: name.to_lowercase() })
    }

    /// From a reveal to the next open round.
    pub fn next_round(&mut self) {
        self.all([Change::Skipped, Change::Skipped]);
    }

    pub fn send(&mut self, player: u32, round: (u32, u32), code: &str) -> Result<(), Refused> {
        let room = self.room.at(self.now);
        let attempt = judge(room.round_for(player, round.0, round.1)?, code)?;
        room.take(player, round, attempt)?.map_or(Ok(()), |change| self.apply(change))
    }

    /// Plays the county that the player is shown.
    pub fn name(&mut self, player: u32, misses: usize) -> Result<(), Refused> {
        let view = self.try_view(Viewer::Player(player))?;
        let code: Code = view.code.ok_or(Refused::NotNow("No round is shown."))?.parse().unwrap();
        let play = named(&code.open::<Vermonter>().unwrap().0, misses);
        self.send(player, (view.game_number, view.round), &play)
    }

    /// Each player from the first, with so many misses.
    #[track_caller]
    pub fn all_name(&mut self, misses: &[usize]) {
        for (player, &misses) in (0..).zip(misses) {
            self.name(player, misses).unwrap();
        }
    }

    pub fn try_view(&self, viewer: Viewer) -> Result<RoomView, Refused> {
        Moment::of(&self.room, self.now).view("123456", viewer)
    }

    pub fn host(&self) -> RoomView {
        self.try_view(Viewer::Host).unwrap()
    }

    pub fn player(&self, id: u32) -> RoomView {
        self.try_view(Viewer::Player(id)).unwrap()
    }

    pub fn phase_at(&mut self, now: i64) -> RoomPhase {
        self.now = now;
        self.host().phase
    }

    /// Each as in `1 Ann 90`, with health in place of score in a duel.
    pub fn standings(&self) -> Vec<String> {
        let rows = self.host().players.into_iter();
        rows.map(|it| format!("{} {} {}", it.place, it.name, it.health.unwrap_or(it.score)))
            .collect()
    }
}

pub fn open(until: i64) -> RoomPhase {
    RoomPhase::Open { until: Some(until) }
}

pub fn reveal(until: i64) -> RoomPhase {
    RoomPhase::Reveal { until: Some(until) }
}

#[track_caller]
pub fn is_refused<T: std::fmt::Debug>(outcome: Result<T, Refused>, words: &str) {
    let sentence = outcome.unwrap_err().to_string();
    assert!(sentence.contains(words), "{sentence}");
}
