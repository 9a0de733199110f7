//! The time. Bevy's own clock stands still while the game rests.

use std::sync::LazyLock;
use std::time::Duration;

use geo_vermonter_rules::Day;
use web_time::{Instant, SystemTime, UNIX_EPOCH};

/// Never runs backwards.
pub fn since_launch() -> Duration {
    static LAUNCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    LAUNCH.elapsed()
}

/// As records keep it.
pub fn unix_millis() -> i64 {
    since_epoch().as_millis() as i64
}

pub fn today() -> Day {
    Day::at(unix_millis())
}

/// By the wall clock, which may be wrong and may jump.
pub fn since_epoch() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
