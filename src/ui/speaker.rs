//! Sound, at the volume that the player has chosen.

use bevy::prelude::*;
use bevy::winit::EventLoopProxyWrapper;
use geo_vermonter_platform::audio::Output;
use geo_vermonter_sound::Sound;

use super::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_systems(Last, sound);
}

#[derive(Resource, Default)]
pub(crate) struct Speaker {
    /// Each with its gain and its speed.
    due: Vec<(Sound, f32, f32)>,
    ambience: Option<Sound>,
}

impl Speaker {
    pub(crate) fn play(&mut self, sound: Sound) {
        self.play_as(sound, 1.0, 1.0);
    }

    /// A higher speed is also a higher pitch.
    pub(crate) fn play_as(&mut self, sound: Sound, gain: f32, speed: f32) {
        self.due.push((sound, gain, speed));
    }

    /// Loops until the first frame that does not ask for it.
    pub(crate) fn keep_playing(&mut self, sound: Sound) {
        self.ambience = Some(sound);
    }
}

fn sound(
    mut speaker: ResMut<Speaker>,
    settings: Res<Settings>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
    mut output: Local<Output>,
    mut looping: Local<Option<(Sound, f32)>>,
) {
    // With no window, as in the tests, nobody is listening.
    let silent = settings.muted || event_loop.is_none();
    // The ear hears ratios, so half the slider is a quarter of the gain.
    let volume = if silent { 0.0 } else { (f32::from(settings.volume.min(100)) / 100.0).powi(2) };
    for (sound, gain, speed) in speaker.due.drain(..).filter(|_| volume > 0.0) {
        output.play(sound, gain * volume, speed);
    }
    let wanted = speaker.ambience.take().filter(|_| volume > 0.0);
    if std::mem::replace(&mut *looping, wanted.zip(Some(volume))) != wanted.zip(Some(volume)) {
        output.set_ambience(wanted, volume);
    }
}
