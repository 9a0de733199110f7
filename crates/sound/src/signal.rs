//! Oscillators, noise, a filter and envelopes. None calls the maths library for each sample.

use std::f32::consts::TAU;

/// Samples a second.
pub const RATE: u32 = 22_050;
/// Seconds from one sample to the next.
pub(crate) const SAMPLE_TIME: f32 = 1.0 / RATE as f32;

/// The number of samples in a stretch of time.
pub(crate) fn count(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// The frequency of a MIDI note: 60 is middle C.
pub(crate) fn hertz(note: u8) -> f32 {
    440.0 * ((f32::from(note) - 69.0) / 12.0).exp2()
}

/// The sine of a positive angle in turns, to within 0.1%.
pub(crate) fn sine(turns: f32) -> f32 {
    let x = 1.0 - 2.0 * (turns - turns as u32 as f32);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// White noise within ±1. It depends on the index alone, so that a loop can repeat it.
pub(crate) fn noise(index: usize) -> f32 {
    let mut bits = (index as u32).wrapping_mul(0x9E37_79B9);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x85EB_CA6B);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0xC2B2_AE35);
    bits as i32 as f32 / i32::MAX as f32
}

/// An envelope over `progress` from 0 to 1: smoothly up until `crest`, then dying away.
pub(crate) fn swell(progress: f32, crest: f32) -> f32 {
    if progress < crest {
        let x = progress / crest;
        x * x * (3.0 - 2.0 * x)
    } else {
        let left = (1.0 - progress) / (1.0 - crest);
        left * left * left
    }
}

/// An oscillator whose pitch may change at every sample.
#[derive(Default)]
pub(crate) struct Oscillator {
    turns: f32,
}

impl Oscillator {
    fn advance(&mut self, hertz: f32) -> f32 {
        self.turns += hertz * SAMPLE_TIME;
        if self.turns >= 1.0 {
            self.turns -= 1.0;
        }
        self.turns
    }

    pub(crate) fn sine(&mut self, hertz: f32) -> f32 {
        sine(self.advance(hertz))
    }

    /// A sawtooth with its jump rounded off, which would otherwise alias.
    pub(crate) fn saw(&mut self, hertz: f32) -> f32 {
        let (turns, step) = (self.advance(hertz), hertz * SAMPLE_TIME);
        let rounding = if turns < step {
            let x = 1.0 - turns / step;
            x * x
        } else if turns > 1.0 - step {
            let x = 1.0 - (1.0 - turns) / step;
            -x * x
        } else {
            0.0
        };
        2.0 * turns - 1.0 + rounding
    }
}

/// A state-variable filter, stable up to about 3 kHz.
pub(crate) struct Filter {
    damping: f32,
    low: f32,
    band: f32,
}

impl Filter {
    /// `resonance` is the filter's Q, 1 or more.
    pub(crate) fn new(resonance: f32) -> Self {
        Self { damping: 1.0 / resonance, low: 0.0, band: 0.0 }
    }

    /// Keeps what is near `hertz`.
    pub(crate) fn band(&mut self, input: f32, hertz: f32) -> f32 {
        let tuning = TAU * hertz * SAMPLE_TIME;
        self.low += tuning * self.band;
        self.band += tuning * (input - self.low - self.damping * self.band);
        self.band * self.damping
    }

    /// Keeps what is below `hertz`.
    pub(crate) fn low(&mut self, input: f32, hertz: f32) -> f32 {
        self.band(input, hertz);
        self.low
    }
}
