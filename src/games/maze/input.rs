//! What the player wants, whether it came from a key or a button.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui;
use geo_vermonter_rules::maze::{Action, Cell, Direction, Item};

use super::info::SYSTEMS;
use super::phase::Phase;
use crate::session::RoundIntent;
use crate::ui::{Frame, HeldKey, Keyboard, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>();
    app.add_systems(Update, read_shortcuts.in_set(Frame::Input).in_set(SYSTEMS));
}

#[derive(Message, Clone, Copy, PartialEq)]
pub(super) enum Intent {
    ShowHome,
    ShowOptions,
    Act(Action),
    /// A step, or the throw of a stone that is being aimed.
    Step(Direction),
    /// The key of the last step is still held.
    RunOn,
    GoTo(Cell),
    Spend(Item),
    /// To the question about a dangerous step.
    Answer(bool),
    /// Wait until nothing near is moving.
    WaitOut,
    SwitchLights,
    SwitchSound,
    SwitchRoute,
}

fn read_shortcuts(
    (mut shortcuts, mut held): (MessageReader<Shortcut>, MessageReader<HeldKey>),
    phase: Res<State<Phase>>,
    (mut intents, mut rounds): (MessageWriter<Intent>, MessageWriter<RoundIntent>),
) {
    for shortcut in shortcuts.read() {
        let intent = match (**phase, &shortcut.key) {
            (Phase::Playing, _) if let Some(intent) = in_the_maze(shortcut) => Some(intent),
            _ if shortcut.is_letter("m", KeyCode::KeyM) => Some(Intent::SwitchSound),
            (Phase::Home, Key::Enter) => Some(Intent::ShowOptions),
            (Phase::Options, Key::Escape) => Some(Intent::ShowHome),
            (Phase::Options | Phase::Ended, Key::Enter) => {
                rounds.write(RoundIntent::Start);
                None
            }
            (Phase::Ended, _) if shortcut.is_letter("r", KeyCode::KeyR) => {
                Some(Intent::SwitchRoute)
            }
            _ => None,
        };
        intents.write_batch(intent);
    }
    let steps = held.read().filter(|key| matches!(in_the_maze(key), Some(Intent::Step(_))));
    intents.write_batch(steps.last().map(|_| Intent::RunOn));
}

/// What is on the player's own keys for the four steps, and on that for a long wait.
pub(super) fn key_labels(context: &egui::Context) -> [String; 2] {
    let steps = [KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD];
    [&steps[..], &[KeyCode::KeyE]].map(|places| Keyboard::of(context).labels(places))
}

fn in_the_maze(shortcut: &Shortcut) -> Option<Intent> {
    let ways = [
        (Direction::North, Key::ArrowUp, "w", KeyCode::KeyW),
        (Direction::West, Key::ArrowLeft, "a", KeyCode::KeyA),
        (Direction::South, Key::ArrowDown, "s", KeyCode::KeyS),
        (Direction::East, Key::ArrowRight, "d", KeyCode::KeyD),
    ];
    let way = ways
        .iter()
        .find(|(_, arrow, letter, place)| shortcut.key == *arrow || shortcut.is_at(*place, letter));
    match way {
        Some(&(direction, ..)) => Some(Intent::Step(direction)),
        None if shortcut.key == Key::Space => Some(Intent::Act(Action::Wait)),
        None if shortcut.is_at(KeyCode::KeyE, "e") => Some(Intent::WaitOut),
        None if let Some(number) = shortcut.number() => Some(Intent::Spend(Item::ALL[number - 1])),
        None if shortcut.is_letter("y", KeyCode::KeyY) => Some(Intent::Answer(true)),
        None if shortcut.key == Key::Escape || shortcut.is_letter("n", KeyCode::KeyN) => {
            Some(Intent::Answer(false))
        }
        None => shortcut.is_letter("l", KeyCode::KeyL).then_some(Intent::SwitchLights),
    }
}
