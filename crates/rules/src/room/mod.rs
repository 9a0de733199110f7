//! Rooms, in which several people play the same rounds.
//!
//! A [`Room`] is its [`Settings`] and a log of [`Event`]s. Its state is a function of that log and
//! the time, and a [`Moment`] says what each person may see of it.

mod apply;
mod check;
mod duel;
mod format;
mod guess;
mod log;
mod moment;
mod referee;
mod refused;
mod report;
mod room_game;
mod sheet;
mod stages;
mod standings;
mod state;
mod tally;
mod view;

pub use check::MAX_PLAYERS;
pub use format::RoomFormat;
pub use guess::Guess;
pub use log::{Change, Event, Play, Round, Settings};
pub use moment::{Moment, Viewer};
pub use referee::{Attempt, deal, judge};
pub use refused::Refused;
pub use report::{Confusion, PupilReport, RoomReport, RoundReport};
pub use room_game::{Marking, Question, RoomGame};
pub use state::{Course, Room};
pub use view::{RoomPhase, RoomPlayer, RoomView};
