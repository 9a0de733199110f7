//! Gives each key press to exactly one of egui and the game.
//!
//! A slow frame can bring "G", a county's name and Enter all at once. So after a key that may
//! change the screen, those behind it wait until the screen has changed.

use std::collections::{HashSet, VecDeque};

use bevy::a11y::ActionRequest;
use bevy::ecs::message::MessageCursor;
use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, accesskit::Action};

use super::dialogs::Dialogs;
use super::input_backlog::InputBacklog;
use super::keyboard::Keyboard;
use super::slip_guard::SlipGuard;

/// One for the intent, one for the new screen, and one for its field to take the focus.
const FRAMES_TO_CHANGE_SCREEN: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Shortcut>().add_message::<HeldKey>().init_resource::<UnpacedKeys>();
    app.add_systems(PreUpdate, route_keys.before(InputSystems));
}

/// Set in every frame by a game whose keys change no screen just now, so that none need wait.
#[derive(Resource, Default)]
pub(crate) struct UnpacedKeys(pub bool);

/// A key pressed for the game: never a repeat, and never one typed into a field or a dialog.
#[derive(Message)]
pub(crate) struct Shortcut {
    pub key: Key,
    code: KeyCode,
}

/// Sent again and again while the key of a [`Shortcut`] is held down.
#[derive(Message, Deref)]
pub(crate) struct HeldKey(Shortcut);

impl Shortcut {
    /// In either case; and on a keyboard with no Latin letters, by its place.
    pub(crate) fn is_letter(&self, letter: &str, place: KeyCode) -> bool {
        matches!(&self.key, Key::Character(typed)
            if typed.eq_ignore_ascii_case(letter) || (!typed.is_ascii() && self.code == place))
    }

    /// By its place, whatever it types. A key that has no place, as on a screen, goes by `usual`.
    pub(crate) fn is_at(&self, place: KeyCode, usual: &str) -> bool {
        match self.code {
            KeyCode::Unidentified(_) => self.is_letter(usual, place),
            code => code == place,
        }
    }

    /// From 1 to 4, though the top row may type signs, as it does on AZERTY.
    pub(crate) fn number(&self) -> Option<usize> {
        let places = [
            (KeyCode::Digit1, "1"),
            (KeyCode::Digit2, "2"),
            (KeyCode::Digit3, "3"),
            (KeyCode::Digit4, "4"),
        ];
        let is_pressed = |&(place, digit)| self.code == place || self.is_letter(digit, place);
        places.iter().position(is_pressed).map(|index| index + 1)
    }
}

#[derive(Default)]
struct Router {
    cursor: MessageCursor<KeyboardInput>,
    waiting: VecDeque<KeyboardInput>,
    frames_to_wait: u8,
    dialog_was_open: bool,
    /// Whether Enter is what the screen is changing for.
    entered: bool,
    /// Keys whose repeats mean nothing, such as the G that opened the field it would fill.
    spent: HashSet<KeyCode>,
}

fn route_keys(
    mut router: Local<Router>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    (held, dialogs, mut guard): (Res<ButtonInput<Key>>, Res<Dialogs>, ResMut<SlipGuard>),
    (mut context, mut requests): (Single<&mut EguiContext>, MessageReader<ActionRequest>),
    (mut shortcuts, mut held_keys): (MessageWriter<Shortcut>, MessageWriter<HeldKey>),
    mut unpaced: ResMut<UnpacedKeys>,
    (mut backlog, mut redraw): (ResMut<InputBacklog>, MessageWriter<RequestRedraw>),
) {
    let Router { cursor, waiting, frames_to_wait, dialog_was_open, entered, spent } = &mut *router;
    waiting.extend(cursor.read(&keys).cloned());
    keys.clear();
    *frames_to_wait = frames_to_wait.saturating_sub(1);
    if std::mem::replace(dialog_was_open, dialogs.any_open()) != dialogs.any_open() {
        *frames_to_wait = FRAMES_TO_CHANGE_SCREEN - 1;
        if *entered && !dialogs.any_open() {
            guard.hold_second_enter();
        }
    }
    *entered &= *frames_to_wait > 0;

    let context = context.get_mut();
    let chorded = held.any_pressed([Key::Control, Key::Alt, Key::Super]);
    // The control that is about to take the focus may be a field.
    let focus_moves = requests.read().filter(|it| it.action == Action::Focus).count() > 0;
    let game_listens =
        !(dialogs.any_open() || context.text_edit_focused() || focus_moves || chorded);
    let button_focused = context.memory(egui::Memory::focused).is_some();

    let unpaced = std::mem::take(&mut unpaced.0);

    while *frames_to_wait == 0
        && let Some(input) = waiting.pop_front()
    {
        let key = input.logical_key.clone();
        if input.repeat && spent.contains(&input.key_code) {
            held_keys.write_batch(
                game_listens.then_some(HeldKey(Shortcut { key, code: input.key_code })),
            );
            continue;
        }
        spent.remove(&input.key_code);
        if !input.state.is_pressed() {
            keys.write(input);
            continue;
        }
        if let Key::Character(typed) = &key
            && !chorded
        {
            Keyboard::note_press(context, input.key_code, typed);
        }
        *entered = key == Key::Enter;
        if !*entered {
            guard.note_other_key();
        } else if guard.holds_enter() {
            spent.insert(input.key_code);
            continue;
        }
        let for_game = game_listens
            && match key {
                Key::Enter | Key::Space | Key::Escape => !button_focused,
                Key::Character(_) | Key::Backspace => true,
                _ => is_arrow(&key),
            };
        if matches!(key, Key::Enter | Key::Escape) || for_game {
            spent.insert(input.key_code);
        }
        *frames_to_wait = match key {
            _ if for_game && unpaced => 0,
            _ if is_arrow(&key) => u8::from(!for_game),
            Key::Enter | Key::Escape => FRAMES_TO_CHANGE_SCREEN,
            Key::Character(_) if for_game => 1,
            Key::Tab | Key::Control | Key::Alt | Key::Super => 1,
            // egui sees one state of Ctrl a frame, so its release must not overtake the V.
            _ => u8::from(chorded),
        };
        if for_game {
            shortcuts.write(Shortcut { key, code: input.key_code });
        } else {
            keys.write(input);
        }
    }
    cursor.clear(&keys);
    backlog.keys = *frames_to_wait > 0;
    if backlog.keys {
        redraw.write(RequestRedraw);
    }
}

fn is_arrow(key: &Key) -> bool {
    matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
}
