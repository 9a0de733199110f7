//! What the player wants, whether it came from a key, a button or the map.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::city::{Action, BuildingId, Cell, MAP_SIDE};

use super::camera::CityCamera;
use super::info::SYSTEMS;
use super::tool_state::{Card, Tool, ToolState};
use crate::ui::{Frame, Shortcut};

pub(super) const ZOOM_STEP: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>();
    app.add_systems(Update, read_shortcuts.in_set(Frame::Input).in_set(SYSTEMS));
}

#[derive(Message, Clone, PartialEq)]
pub(super) enum Intent {
    Act(Action),
    Take(Tool),
    /// Open a card, or close it if it is open.
    Switch(Card),
    SwitchOverlay,
    SavePicture,
    /// Use the tool in hand on this cell.
    Use(Cell),
    /// The pointer has come to a building.
    Hover(BuildingId),
    Demolish(BuildingId),
    /// Close the summary of an absence.
    Greeted,
    GoHome,
}

fn read_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    (mut tools, mut camera): (ResMut<ToolState>, ResMut<CityCamera>),
    mut intents: MessageWriter<Intent>,
) {
    for shortcut in shortcuts.read() {
        tools.touched_at = clock::since_launch();
        let (middle, letter) =
            (camera.room.center(), |letter, place| shortcut.is_letter(letter, place));
        let mut nudge = |east: i32, south: i32| {
            let from = tools.pointed.unwrap_or(camera.cell_at(middle));
            let to = Cell::new(
                (from.x + east).clamp(0, MAP_SIDE - 1),
                (from.y + south).clamp(0, MAP_SIDE - 1),
            );
            tools.pointed = Some(to);
            camera.keep_in_sight(to);
            None
        };
        intents.write_batch(match &shortcut.key {
            Key::ArrowUp => nudge(0, -1),
            Key::ArrowDown => nudge(0, 1),
            Key::ArrowLeft => nudge(-1, 0),
            Key::ArrowRight => nudge(1, 0),
            Key::Enter
                if let Some(Card::Plot(plot)) = tools.card
                    && tools.pointed.is_none_or(|it| plot.area().contains(it)) =>
            {
                Some(Intent::Act(Action::BuyLand(plot)))
            }
            Key::Enter | Key::Space => tools.pointed.map(Intent::Use),
            Key::Escape => Some(Intent::Take(Tool::Look)),
            Key::Character(sign) if matches!(&**sign, "+" | "=" | "-") => {
                camera.zoom(if sign == "-" { 1.0 / ZOOM_STEP } else { ZOOM_STEP }, middle);
                None
            }
            _ if letter("b", KeyCode::KeyB) => Some(Intent::Switch(Card::Menu)),
            _ if letter("r", KeyCode::KeyR) => Some(Intent::Switch(Card::Requests)),
            _ if letter("o", KeyCode::KeyO) => Some(Intent::SwitchOverlay),
            _ if letter("m", KeyCode::KeyM) => Some(Intent::Take(Tool::Move(None))),
            _ if letter("x", KeyCode::KeyX) => Some(Intent::Take(Tool::Demolish)),
            _ if letter("c", KeyCode::KeyC) => Some(Intent::Act(Action::CollectAll)),
            _ => letter("u", KeyCode::KeyU).then_some(Intent::Act(Action::Undo)),
        });
    }
}
