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

#[derive(Message, Clone, PartialEq)]
pub(super) enum Intent {
    /// Start also goes on with a tour or confirms a pin, and Back leaves a tour between its rounds.
    Round(RoundIntent),
    DropPins,
    /// Start a round that favours the areas that the player knows least.
    Practise,
    /// Start the round that is waiting, or the chosen one, with no imagery.
    PlayOnChart,
    Choose(Choices),
    ChooseMap(String),
    OpenGuess,
    CancelGuess,
    /// An arrow key, which walks, or moves the pin or the map.
    Arrow(Direction),
    /// Give the arrow keys to the pin, or back to walking.
    SwitchArrows,
    /// By so many zooms, on the guessing map or the result's.
    ZoomMap(f64),
    /// By so many rungs outward.
    Climb(i8),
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
    intents.write_batch(shortcuts.read().filter_map(|shortcut| {
        let letter = |letter, place| shortcut.is_letter(letter, place);
        Some(match &shortcut.key {
            Key::Character(sign) if matches!(&**sign, "+" | "=") => Intent::ZoomMap(1.0),
            Key::Character(sign) if sign == "-" => Intent::ZoomMap(-1.0),
            _ if **phase == Phase::Replay => return None,
            Key::ArrowUp => Intent::Arrow(Direction::North),
            Key::ArrowDown => Intent::Arrow(Direction::South),
            Key::ArrowLeft => Intent::Arrow(Direction::West),
            Key::ArrowRight => Intent::Arrow(Direction::East),
            Key::Enter => Intent::Round(RoundIntent::Start),
            _ if letter("p", KeyCode::KeyP) && **phase == Phase::Menu => Intent::DropPins,
            _ if letter("r", KeyCode::KeyR) => Intent::Act(Action::Return),
            _ if letter("g", KeyCode::KeyG) => Intent::OpenGuess,
            _ if letter("m", KeyCode::KeyM) => Intent::SwitchArrows,
            _ if letter("o", KeyCode::KeyO) => Intent::Climb(1),
            _ if letter("i", KeyCode::KeyI) => Intent::Climb(-1),
            _ => return None,
        })
    }));
}
