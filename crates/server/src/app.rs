//! What the routes share.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use geo_vermonter_rules::room::Viewer;
use ipnet::IpNet;
use tokio::sync::Semaphore;

use crate::live::NoticeHub;
use crate::registration::Registration;
use crate::rooms::RoomHub;
use crate::store::Store;
use crate::throttle::Throttle;
use crate::workers::Workers;

pub(crate) struct App {
    pub(crate) store: Store,
    pub(crate) live: NoticeHub,
    pub(crate) registration: Registration,
    pub(crate) rooms: Arc<RoomHub>,
    pub(crate) proxies: Vec<IpNet>,
    pub(crate) body_bytes: Arc<Semaphore>,
    /// Apart, so that a rush of logins does not hold up scores.
    pub(crate) hashers: Workers,
    pub(crate) checkers: Workers,
    /// For plays in rooms, which are quick and come hundreds at once.
    pub(crate) referees: Workers,
    pub(crate) limits: Limits,
}

/// A class of 40 behind one address meets none of these.
pub(crate) struct Limits {
    pub(crate) hashes_by_address: Throttle<IpAddr>,
    pub(crate) guesses_by_name_and_address: Throttle<(String, IpAddr)>,
    pub(crate) guesses_by_name: Throttle<String>,
    pub(crate) records: Throttle<i64>,
    pub(crate) saves: Throttle<i64>,
    pub(crate) downloads: Throttle<i64>,
    pub(crate) rooms_opened: Throttle<IpAddr>,
    pub(crate) room_maps: Throttle<IpAddr>,
    pub(crate) wrong_room_numbers: Throttle<IpAddr>,
    pub(crate) room_joins: Throttle<(i64, IpAddr)>,
    pub(crate) room_requests: Throttle<(i64, Viewer)>,
}

impl Limits {
    pub(crate) fn new() -> Self {
        let seconds = Duration::from_secs;
        Self {
            hashes_by_address: Throttle::new(400, seconds(1)),
            guesses_by_name_and_address: Throttle::new(10, seconds(30)),
            guesses_by_name: Throttle::new(100, seconds(10)),
            records: Throttle::new(2_000, Duration::from_millis(100)),
            saves: Throttle::new(120, seconds(1)),
            downloads: Throttle::new(10, seconds(60)),
            rooms_opened: Throttle::new(100, seconds(60)),
            room_maps: Throttle::new(40, seconds(600)),
            wrong_room_numbers: Throttle::new(200, seconds(10)),
            room_joins: Throttle::new(1_500, seconds(1)),
            room_requests: Throttle::new(300, Duration::from_millis(200)),
        }
    }
}
