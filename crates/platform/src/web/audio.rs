//! Sound through Web Audio, in `web/sound.js`.

use std::collections::HashSet;

use geo_vermonter_sound::{RATE, Sound};

use super::host;

/// The sounds that the page has been given.
#[derive(Default)]
pub struct Output(HashSet<Sound>);

impl Output {
    pub const EXISTS: bool = true;

    pub fn play(&mut self, sound: Sound, gain: f32, speed: f32) {
        host::play_sound(self.number(sound), gain, speed);
    }

    pub fn set_ambience(&mut self, sound: Option<Sound>, gain: f32) {
        host::set_ambience(sound.map(|sound| self.number(sound)), gain);
    }

    fn number(&mut self, sound: Sound) -> u32 {
        if self.0.insert(sound) {
            host::keep_sound(sound as u32, &sound.samples(), RATE);
        }
        sound as u32
    }
}
