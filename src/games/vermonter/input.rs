//! What the player wants, whether it came from a key or a button.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use geo_vermonter_rules::vermonter::{Action, Choices, Direction};

use super::info::SYSTEMS;
use super::phase::Phase;
use crate::session::{Cue, RoundIntent};
use crate::ui::{Frame, Page, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_systems(Update, read_shortcuts.in_set(Frame::Input).in_set(SYSTEMS));
}

#[derive(Message, Clone, Copy, PartialEq)]
pub(super) enum Intent {
    /// Start also goes on with a tour, and Back leaves one between its rounds.
    Round(RoundIntent),
    /// Start a round that favours the counties that the player knows least.
    Practise,
    /// Start the round that is waiting, or the chosen one, with no imagery.
    PlayOnChart,
    Choose(Choices),
    OpenGuess,
    CancelGuess,
    Act(Action),
    Open(Page),
    ExportTrail,
}

impl Intent {
    pub(super) fn cue(cue: Cue) -> Self {
        Self::Round(RoundIntent::Cue(cue))
    }
}

pub(super) fn read_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    phase: Res<State<Phase>>,
    mut intents: MessageWriter<Intent>,
) {
    let replaying = **phase == Phase::Replay;
    let step = |direction| Some(Intent::Act(Action::Step(direction)));
    intents.write_batch(shortcuts.read().filter_map(|shortcut| match shortcut.key {
        _ if replaying => None,
        Key::ArrowUp => step(Direction::North),
        Key::ArrowDown => step(Direction::South),
        Key::ArrowLeft => step(Direction::West),
        Key::ArrowRight => step(Direction::East),
        Key::Enter => Some(Intent::Round(RoundIntent::Start)),
        _ if shortcut.is_letter("r", KeyCode::KeyR) => Some(Intent::Act(Action::Return)),
        _ if shortcut.is_letter("g", KeyCode::KeyG) => Some(Intent::OpenGuess),
        _ => None,
    }));
}
