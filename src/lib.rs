//! Geo Vermonter: dropped on aerial imagery somewhere in Vermont, look around and name the county.
//!
//! This crate is the app. The rules are in `geo-vermonter-rules`, and Vermont is in
//! `geo-vermonter-atlas`.

mod city;
mod elements;
mod map;
mod maze;
mod options;
mod platform;
mod shell;
mod vermonter;
mod words;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use platform::launch::*;
pub use shell::{InputBacklog, SlipGuard};

/// The stages of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Keys become intents, and the window's size becomes a layout.
    Input,
    /// Intents change the round, which is saved.
    Play,
    /// The game says what the map should show.
    Aim,
    /// The map moves, asks for tiles and takes those that have come.
    Map,
    /// Sprites and gizmos follow.
    Draw,
}

/// The layers of the egui interface, from the bottom up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Paint {
    /// Names and lines that belong to the map.
    Map,
    /// What a game marks on it.
    Marks,
    /// Panels and cards. Their order is also the order of the Tab key.
    Panels,
    /// Dialogs, which never cover the nav bar.
    Dialogs,
}

/// Everything but Bevy itself. The app must already hold `Options`, `SaveData`, `Shelf` and `Files`.
fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Frame::Input, Frame::Play, Frame::Aim, Frame::Map, Frame::Draw).chain(),
    );
    app.configure_sets(
        EguiPrimaryContextPass,
        (Paint::Map, Paint::Marks, Paint::Panels, Paint::Dialogs).chain(),
    );
    app.add_plugins((shell::plugin, map::plugin));
    app.add_plugins((
        vermonter::plugin,
        words::plugin,
        maze::plugin,
        elements::plugin,
        city::plugin,
    ));
    shell::run_on_one_thread(app);
}

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..default() }
}
