//! The rules of Geo Vermonter, with no engine, clock, file or network.
//!
//! A [`Game`] is its setup and its actions. A [`Record`] plays one and writes both down, so that
//! saving, resuming, replaying and sharing a round are the same for every game.

mod any_game;
mod code;
mod daily;
mod day;
pub mod endless;
mod game;
mod game_list;
mod millis;
mod mode;
mod offensive;
mod origin;
mod record;
pub mod room;
mod round_id;
mod standing;
mod summary;
mod unreadable;
mod verify;

pub use any_game::bundled_files;
pub use code::{BadCode, Code};
pub use daily::Daily;
pub use day::Day;
pub use game::{BadSetup, Game, Unpacked};
pub use game_list::FromGame;
pub use millis::Millis;
pub use mode::split_mode;
pub use offensive::has_offensive_word;
pub use origin::Origin;
pub use record::Record;
pub use round_id::RoundId;
pub use standing::{Outcome, Standing};
pub use summary::Summary;
pub use unreadable::Unreadable;
pub use verify::{DealtFrom, Verify};

// Every game, as its folder and its type.
game_list::games! {
    rounds: [
        vermonter::Vermonter,
        words::Words,
        maze::Maze,
    ],
    endless: [
        elements::Elementary,
        city::City,
    ],
}
