//! Which letters the player's keys bear. No system says, so it is told from the keys that are pressed.

use bevy::prelude::KeyCode::{self, *};
use bevy_egui::egui::{Context, Id};
use geo_vermonter_language::t;

/// The three rows of letters, from the left.
#[rustfmt::skip]
const PLACES: [KeyCode; 30] = [
    KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP,
    KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon,
    KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
];
const QWERTY: Keyboard = Keyboard("qwertyuiopasdfghjkl;zxcvbnm,./");
/// The commonest first. QWERTZ differs from QWERTY in no key that a game names.
const KNOWN: [Keyboard; 6] = [
    QWERTY,
    Keyboard("azertyuiopqsdfghjklmwxcvbn,;:!"),
    Keyboard("йцукенгшщзфывапролджячсмитьбю."),
    Keyboard("',.pyfgcrlaoeuidhtns;qjkxbmwvz"),
    Keyboard("qwfpgjluy;arstdhneiozxcvbkm,./"),
    Keyboard(";ςερτυθιοπασδφγηξκλ΄ζχψωβνμ,./"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Keyboard(&'static str);

impl Keyboard {
    pub(crate) fn of(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or(QWERTY)
    }

    /// On a touch screen, until a letter has been pressed: some have a keyboard too.
    pub(crate) fn is_absent(context: &Context) -> bool {
        context.input(|input| input.has_touch_screen())
            && context.data(|data| data.get_temp::<Self>(Id::NULL)).is_none()
    }

    pub(super) fn note_press(context: &Context, place: KeyCode, typed: &str) {
        let keyboard = Self::of(context).after(place, typed);
        context.data_mut(|data| data.insert_temp(Id::NULL, keyboard));
    }

    /// What is on the keys at these places, in capitals.
    pub(crate) fn labels(self, places: &[KeyCode]) -> String {
        places.iter().filter_map(|&place| self.at(place)).flat_map(char::to_uppercase).collect()
    }

    /// For a shortcut that goes by its letter, and with no Latin letters by that letter's place.
    pub(super) fn name_of(self, key: &str) -> String {
        let key_is = |place: &&KeyCode| QWERTY.labels(&[**place]) == key;
        let place = PLACES.iter().find(key_is).filter(|_| !self.0.is_ascii());
        match key {
            "Enter" => t!("key-enter"),
            "Esc" => t!("key-escape"),
            "Space" => t!("key-space"),
            _ => place.map_or(key.to_owned(), |&place| self.labels(&[place])),
        }
    }

    fn after(self, place: KeyCode, typed: &str) -> Self {
        let typed = typed.to_lowercase().parse().ok();
        let agrees = |it: &Self| typed.is_some() && it.at(place) == typed;
        [self].into_iter().chain(KNOWN).find(agrees).unwrap_or(self)
    }

    fn at(self, place: KeyCode) -> Option<char> {
        self.0.chars().nth(PLACES.iter().position(|&it| it == place)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layout_is_told_from_one_key_and_kept_until_another_gainsays_it() {
        let moves = |it: Keyboard| it.labels(&[KeyW, KeyA, KeyS, KeyD]);
        let azerty = QWERTY.after(KeyW, "Z").after(KeyS, "s").after(Digit1, "&");
        let (dvorak, russian) = (azerty.after(KeyD, "e"), azerty.after(KeyG, "п"));
        assert_eq!([azerty, dvorak, russian].map(moves), ["ZQSD", ",AOE", "ЦФЫВ"]);
        assert_eq!([dvorak, russian].map(|it| it.name_of("G")), ["G", "П"]);
        assert_eq!(russian.name_of("Enter"), "Enter");
        assert_eq!(russian.after(KeyW, "w"), QWERTY);
        assert!(KNOWN.iter().all(|it| it.0.chars().count() == PLACES.len()));
    }
}
