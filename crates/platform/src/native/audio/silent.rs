//! A build without sound, which Settings owns up to.

use geo_vermonter_sound::Sound;

#[derive(Default)]
pub struct Output(());

impl Output {
    pub const EXISTS: bool = false;

    pub fn play(&mut self, _: Sound, _gain: f32, _speed: f32) {}

    pub fn set_ambience(&mut self, _: Option<Sound>, _gain: f32) {}
}
