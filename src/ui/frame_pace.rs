//! Whether this machine draws quickly enough for motion to look like motion.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use geo_vermonter_platform::clock;

/// Past this, a glide is a few jerks that only delay its end.
const SLOW: Duration = Duration::from_millis(70);
const FRAMES_KEPT: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FramePace>().add_systems(First, time_frame);
}

/// The times between the latest frames that followed one another with no rest.
#[derive(Resource, Default)]
pub(crate) struct FramePace([Duration; FRAMES_KEPT]);

impl FramePace {
    /// One or two long frames, as when a map is opened, do not count. A browser queues frames for
    /// the GPU, so on a slow one some of them seem quick.
    pub(crate) fn is_slow(&self) -> bool {
        self.0.iter().filter(|&&frame| frame > SLOW).count() >= 3
    }

    fn note(&mut self, frame: Duration) {
        self.0.rotate_right(1);
        self.0[0] = frame;
    }
}

fn time_frame(
    mut pace: ResMut<FramePace>,
    mut asked: MessageReader<RequestRedraw>,
    mut last: Local<Duration>,
) {
    let now = clock::since_launch();
    let before = std::mem::replace(&mut *last, now);
    if asked.read().count() > 0 {
        pace.note(now - before);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hitch_is_not_slowness_and_slowness_passes() {
        let mut pace = FramePace::default();
        let mut after = |frames: &[u64]| {
            frames.iter().for_each(|&millis| pace.note(Duration::from_millis(millis)));
            pace.is_slow()
        };
        assert!(!after(&[16, 900, 300, 16, 16, 16, 16, 16, 16, 16]));
        assert!(after(&[200, 16, 200, 16, 200]));
        assert!(!after(&[16; 4]));
    }
}
