//! The player's own sounds in the maze, and its quieter moments.

use crate::signal::{Oscillator, hertz, swell};
use crate::track::{BELL, GLASS, Track};

/// A heel, then the grit under the sole.
pub(crate) fn step() -> Track {
    let mut track = Track::silence(0.26);
    track.slide(0.0, 0.06, [210.0, 110.0], 0.45);
    track.scuff(0.0, 0.05, 620.0, 1.6);
    track.scuff(0.035, 0.08, 1700.0, 0.4);
    track.in_room(0.4, 0.2)
}

/// A shoulder on stone, and the lantern rattling.
pub(crate) fn bump() -> Track {
    let mut track = Track::silence(0.3);
    track.slide(0.0, 0.15, [170.0, 75.0], 1.0);
    track.slide(0.0, 0.08, [340.0, 210.0], 0.55);
    track.scuff(0.0, 0.08, 420.0, 1.8);
    track.strike(GLASS, 0.045, 1730.0, 0.1, 0.05);
    track.strike(GLASS, 0.1, 1810.0, 0.1, 0.03);
    track.in_room(0.4, 0.15)
}

pub(crate) fn clatter() -> Track {
    let mut track = Track::silence(0.7);
    for [start, level] in [[0.0, 1.0], [0.16, 0.55], [0.26, 0.3]] {
        track.slide(start, 0.07, [520.0, 330.0], level);
        track.scuff(start, 0.04, 1900.0, level);
    }
    track.in_room(0.6, 0.25)
}

/// A scrape, then a long hiss.
pub(crate) fn flare() -> Track {
    let mut track = Track::silence(1.0);
    track.scuff(0.0, 0.1, 1200.0, 1.0);
    track.scuff(0.07, 0.9, 3200.0, 0.8);
    track
}

pub(crate) fn descend() -> Track {
    let mut track = Track::silence(1.8);
    for [start, pitch] in [[0.0, 300.0], [0.16, 250.0], [0.32, 210.0]] {
        track.slide(start, 0.08, [pitch, pitch / 2.0], 0.6);
        track.scuff(start, 0.05, 2.5 * pitch, 1.0);
    }
    track.strike(BELL, 0.48, hertz(62), 1.2, 0.5);
    track.in_room(1.0, 0.3)
}

pub(crate) fn caught_gently() -> Track {
    let mut track = Track::silence(1.3);
    track.slide(0.0, 0.15, [220.0, 130.0], 0.5);
    track.strike(BELL, 0.04, hertz(69), 0.8, 0.5);
    track.strike(BELL, 0.3, hertz(65), 0.9, 0.5);
    track
}

pub(crate) fn heartbeat() -> Track {
    // A laptop plays little under 200 Hz; the ear infers the low note from these overtones.
    const OVERTONES: [[f32; 2]; 6] =
        [[1.0, 1.0], [2.0, 0.7], [3.0, 0.65], [4.0, 0.6], [5.0, 0.45], [6.0, 0.25]];
    let mut track = Track::silence(0.4);
    for [start, seconds, pitch, level] in [[0.0, 0.19, 52.0, 1.0], [0.22, 0.15, 62.0, 0.75]] {
        for [ratio, share] in OVERTONES {
            let pitches = [1.4 * pitch * ratio, pitch * ratio];
            // Staggered, so that the overtones do not pile up into a buzz.
            let late = 0.0002 * ratio * ratio;
            track.slide(start + late, seconds * (1.08 - 0.08 * ratio), pitches, level * share);
        }
    }
    track
}

pub(crate) fn shelter() -> Track {
    let mut track = Track::silence(0.9);
    for note in [62, 69] {
        hum(&mut track, 0.0, 0.8, note, 0.6);
    }
    track.strike(GLASS, 0.05, hertz(81), 0.8, 0.3);
    track.strike(GLASS, 0.15, hertz(86), 0.7, 0.2);
    track
}

/// The dungeon's D at last becomes a major chord.
pub(crate) fn escaped() -> Track {
    let mut track = Track::silence(3.2);
    for (place, note) in [50, 57, 62, 66].into_iter().enumerate() {
        hum(&mut track, 0.12 * place as f32, 2.7, note, 0.45);
    }
    for (place, note) in [69, 74, 78, 81, 86].into_iter().enumerate() {
        track.strike(BELL, 0.1 + 0.19 * place as f32, hertz(note), 1.6, 0.45);
    }
    track.in_room(1.8, 0.3)
}

/// A soft note that swells and fades.
fn hum(track: &mut Track, start: f32, seconds: f32, note: u8, level: f32) {
    let (mut tone, mut octave) = (Oscillator::default(), Oscillator::default());
    let pitch = hertz(note);
    track.voice(start, seconds, &mut |progress| {
        level * swell(progress, 0.22) * (tone.sine(pitch) + 0.3 * octave.sine(2.003 * pitch))
    });
}
