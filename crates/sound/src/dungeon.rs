//! The maze's ambient loop. Each layer repeats exactly in the loop's length, so it has no seam.

use crate::signal::{Filter, RATE, count, noise, sine};
use crate::track::Track;

const SECONDS: usize = 12;
const LENGTH: usize = SECONDS * RATE as usize;

pub(crate) fn dungeon() -> Track {
    let mut track = Track(vec![0.0; LENGTH]);
    add_drone(&mut track.0);
    add_wind(&mut track.0);
    add_drips(&mut track.0);
    track
}

/// A low D that beats slowly, with a tritone and a minor ninth drifting in and out above it.
fn add_drone(samples: &mut [f32]) {
    // Whole cycles in the loop (twelve times the pitch), level, swells in the loop, their phase.
    const PARTIALS: [[f32; 4]; 7] = [
        [440.0, 0.16, 1.0, 0.0],
        [880.0, 0.26, 1.0, 0.5],
        [885.0, 0.16, 2.0, 0.1],
        [1762.0, 0.15, 2.0, 0.6],
        [2492.0, 0.13, 1.0, 0.2],
        [3524.0, 0.08, 3.0, 0.4],
        [3733.0, 0.08, 1.0, 0.8],
    ];
    // The drone is so low that straight lines between every sixth sample are enough.
    const STRIDE: usize = 6;
    let drone_at = |index: usize| {
        let progress = index as f32 / LENGTH as f32;
        let mut sum = 0.0;
        for &[cycles, level, swells, phase] in &PARTIALS {
            sum += level * sine(progress * cycles) * (0.6 + 0.4 * sine(progress * swells + phase));
        }
        sum
    };
    let mut value = drone_at(0);
    for (place, stretch) in samples.chunks_mut(STRIDE).enumerate() {
        let slope = (drone_at((place + 1) * STRIDE) - value) / STRIDE as f32;
        for sample in stretch {
            *sample += value;
            value += slope;
        }
    }
}

/// A rush of air with a moan in it, both rising in pitch with each gust.
fn add_wind(samples: &mut [f32]) {
    const GUST_STRIDE: usize = 30;
    let (mut rush, mut moan) = (Filter::new(1.0), Filter::new(22.0));
    let mut gust = 0.0;
    let mut wind_at = |index: usize| {
        if index.is_multiple_of(GUST_STRIDE) {
            let progress = index as f32 / LENGTH as f32;
            gust = 0.5 + 0.3 * sine(2.0 * progress + 0.7) + 0.17 * sine(3.0 * progress + 0.1);
        }
        let air = noise(index) * (0.25 + gust * gust);
        0.55 * rush.low(air, 220.0 + 420.0 * gust) + 3.2 * moan.band(air, 340.0 + 300.0 * gust)
    };
    // The filters hear the end first, so that they begin as they will be left.
    for index in LENGTH - count(0.3)..LENGTH {
        wind_at(index);
    }
    for (index, sample) in samples.iter_mut().enumerate() {
        *sample += wind_at(index);
    }
}

/// One echoing drip, played at uneven times and speeds.
fn add_drips(samples: &mut [f32]) {
    const START_SPEED_LEVEL: [[f32; 3]; 5] =
        [[1.3, 1.0, 0.5], [4.1, 1.27, 0.25], [4.75, 0.9, 0.4], [8.2, 1.12, 0.45], [10.3, 0.8, 0.2]];
    let mut drip = Track::silence(1.1);
    drip.slide(0.0, 0.05, [850.0, 1650.0], 1.0);
    let drip = drip.in_room(1.5, 0.7).once(1.0);
    let drip = drip.as_slice();
    for [start, speed, level] in START_SPEED_LEVEL {
        let (mut index, mut place) = (count(start), 0.0);
        while place < (drip.len() - 1) as f32 {
            let before = place as usize;
            let rise = drip[before + 1] - drip[before];
            samples[index % LENGTH] += level * (drip[before] + rise * (place - before as f32));
            index += 1;
            place += speed;
        }
    }
}
