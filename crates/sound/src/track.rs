//! A stretch of sound that voices are mixed into.

use std::f32::consts::TAU;

use crate::signal::{Filter, Oscillator, RATE, SAMPLE_TIME, count, noise, swell};

/// The partials of something struck: each one's frequency, level and length against the first's.
pub(crate) type Timbre = &'static [[f32; 3]];

pub(crate) const MARIMBA: Timbre = &[[1.0, 1.0, 1.0], [2.0, 0.12, 0.6], [4.0, 0.22, 0.3]];
pub(crate) const BELL: Timbre =
    &[[1.0, 1.0, 1.0], [2.0, 0.35, 0.7], [3.01, 0.16, 0.4], [4.17, 0.08, 0.22]];
pub(crate) const GLASS: Timbre = &[[1.0, 1.0, 1.0], [1.004, 0.4, 1.0], [2.76, 0.12, 0.3]];

pub(crate) struct Track(pub(crate) Vec<f32>);

impl Track {
    pub(crate) fn silence(seconds: f32) -> Self {
        Self(vec![0.0; count(seconds)])
    }

    /// The samples from `start` that last `seconds`, or as many as there are.
    fn span(&mut self, start: f32, seconds: f32) -> &mut [f32] {
        let end = count(start + seconds).min(self.0.len());
        &mut self.0[count(start).min(end)..end]
    }

    /// Mixes in a voice, which is told its progress from 0 to 1.
    pub(crate) fn voice(&mut self, start: f32, seconds: f32, voice: &mut dyn FnMut(f32) -> f32) {
        let step = SAMPLE_TIME / seconds;
        for (index, sample) in self.span(start, seconds).iter_mut().enumerate() {
            *sample += voice(index as f32 * step);
        }
    }

    /// Mixes in a struck note, which dies away by 60 dB in `seconds`.
    pub(crate) fn strike(
        &mut self,
        timbre: Timbre,
        start: f32,
        hertz: f32,
        seconds: f32,
        level: f32,
    ) {
        const ATTACK: f32 = 0.003;
        for &[ratio, share, length] in timbre {
            if hertz * ratio > 0.45 * RATE as f32 {
                continue;
            }
            // A point that spirals inwards traces a dying sine, at four products a sample.
            let shrink = 0.001_f32.powf(SAMPLE_TIME / (seconds * length));
            let (sin, cos) = (TAU * hertz * ratio * SAMPLE_TIME).sin_cos();
            let (sin, cos) = (sin * shrink, cos * shrink);
            let (mut x, mut y, mut onset) = (level * share, 0.0, 0.0);
            for sample in self.span(start, seconds * length) {
                *sample += y * onset;
                (x, y) = (x * cos - y * sin, x * sin + y * cos);
                if onset < 1.0 {
                    onset += SAMPLE_TIME / ATTACK;
                }
            }
        }
    }

    /// Mixes in a sine that slides quickly, then slowly, between two pitches: a thud or a bubble.
    pub(crate) fn slide(&mut self, start: f32, seconds: f32, [from, to]: [f32; 2], level: f32) {
        let mut tone = Oscillator::default();
        let crest = 0.005 / seconds;
        self.voice(start, seconds, &mut |progress| {
            let left = 1.0 - progress;
            level * swell(progress, crest) * tone.sine(to + (from - to) * left * left * left)
        });
    }

    /// Mixes in a burst of noise around one pitch.
    pub(crate) fn scuff(&mut self, start: f32, seconds: f32, hertz: f32, level: f32) {
        let (mut filter, mut index) = (Filter::new(1.4), hertz as usize * 1000);
        let crest = 0.003 / seconds;
        self.voice(start, seconds, &mut |progress| {
            index += 1;
            level * swell(progress, crest) * filter.band(noise(index), hertz)
        });
    }

    /// Adds the echo of a stone room, which dies away by 60 dB in `seconds`.
    pub(crate) fn in_room(mut self, seconds: f32, level: f32) -> Self {
        // Four delays of prime lengths, each feeding all four, so that the echoes thicken.
        const DELAYS: [usize; 4] = [601, 887, 1151, 1523];
        const LONGEST: usize = DELAYS[3];
        let kept = DELAYS.map(|delay| 0.5 * 0.001_f32.powf(delay as f32 * SAMPLE_TIME / seconds));
        let mut lines = vec![[0.0_f32; 4]; LONGEST + self.0.len()];
        let lines = lines.as_mut_slice();
        let mut dulled = 0.0;
        for (index, sample) in self.0.iter_mut().enumerate() {
            let now = index + LONGEST;
            let a = lines[now - DELAYS[0]][0] * kept[0];
            let b = lines[now - DELAYS[1]][1] * kept[1];
            let c = lines[now - DELAYS[2]][2] * kept[2];
            let d = lines[now - DELAYS[3]][3] * kept[3];
            dulled += 0.6 * (*sample - dulled);
            lines[now] = [
                dulled + a + b + c + d,
                dulled + a - b + c - d,
                dulled + a + b - c - d,
                dulled + a - b - c + d,
            ];
            *sample += level * (a - b + c - d);
        }
        self
    }

    /// Rounds off the peaks, which makes a sound denser and harsher.
    pub(crate) fn overdriven(mut self) -> Self {
        for sample in &mut self.0 {
            *sample /= 1.0 + 0.5 * sample.abs();
        }
        self
    }

    /// The samples of a sound that is played once, faded out so that it cannot end in a click.
    pub(crate) fn once(mut self, peak: f32) -> Vec<f32> {
        let fade = self.0.len() / 8;
        for (index, sample) in self.0.iter_mut().rev().take(fade).enumerate() {
            *sample *= index as f32 / fade as f32;
        }
        self.looped(peak)
    }

    /// The samples with their ends left alone, scaled so that the largest is `peak`.
    pub(crate) fn looped(mut self, peak: f32) -> Vec<f32> {
        let mut largest = f32::EPSILON;
        for sample in &self.0 {
            if sample.abs() > largest {
                largest = sample.abs();
            }
        }
        let gain = peak / largest;
        for sample in &mut self.0 {
            *sample *= gain;
        }
        self.0
    }
}
