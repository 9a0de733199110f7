//! Two people, three devices and one server, with everything going wrong that can.
//!
//! Each action is taken at a time of its own, which marks it in any record or save.

mod action_log;
mod mishaps;
mod network;
mod people;
mod playing;
mod survey;

use std::collections::BTreeMap;

use geo_vermonter_rules::city::City;
use geo_vermonter_rules::elements::Elementary;
use geo_vermonter_saves::{OpenSave, StoreState};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::rig::device::{Device, Round};
use crate::rig::server::Server;
use action_log::{ActionLog, Marks, Place};
use network::Link;

const RUNS: u64 = 1_000;
const STEPS: usize = 60;
const PEOPLE: [&str; 2] = ["Ana", "Ben"];

/// What may happen at a device, and how often.
const EVENTS: [(u32, Event); 15] = [
    (18, playing::play_a_round),
    (14, playing::play_the_city),
    (4, playing::play_elementary),
    (4, playing::choose_a_city),
    (1, playing::delete_a_city),
    (1, playing::delete_a_round),
    (6, people::arrive),
    (2, people::log_out),
    (4, people::bring_guest_play_along),
    (1, people::delete_the_account),
    (4, people::export),
    (4, people::import),
    (26, network::sync),
    (3, mishaps::damage),
    (2, mishaps::fill_or_clear_the_disk),
];

type Event = fn(&mut Seat, &mut World);
/// How often each thing has happened.
type Tally = BTreeMap<&'static str, usize>;

/// All but the devices.
struct World<'a> {
    dice: ChaCha8Rng,
    server: Server,
    action_log: ActionLog,
    /// Exports, and the actions in each.
    files: Vec<(String, Marks)>,
    tally: &'a mut Tally,
}

/// A device, and what the game has open on it.
struct Seat {
    device: Device,
    /// The actions that must be on it.
    saved: Marks,
    /// Those that will have to be, once its store says that they are written.
    unwritten: Marks,
    round: Option<Round>,
    city: Option<OpenSave<City>>,
    elementary: Option<OpenSave<Elementary>>,
    link: Option<Link>,
}

impl World<'_> {
    fn chance(&mut self, percent: u32) -> bool {
        self.dice.random_ratio(percent, 100)
    }

    fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let mut choices: Vec<_> = choices.into_iter().collect();
        (!choices.is_empty()).then(|| choices.swap_remove(self.dice.random_range(..choices.len())))
    }

    fn note(&mut self, event: &'static str) {
        *self.tally.entry(event).or_default() += 1;
    }
}

impl Seat {
    fn new(device: Device, saved: Marks) -> Self {
        let unwritten = Marks::new();
        Self { device, saved, unwritten, round: None, city: None, elementary: None, link: None }
    }

    /// `None` until somebody has said who they are.
    fn place(&self) -> Option<Place> {
        Place::of(self.device.player())
    }

    fn commit(&mut self) {
        self.device.commit();
        if self.device.store_state() == StoreState::Written {
            self.saved.append(&mut self.unwritten);
        }
    }

    /// These have been deleted or damaged here.
    fn excuse(&mut self, marks: &Marks) {
        (self.saved, self.unwritten) = (&self.saved - marks, &self.unwritten - marks);
    }

    fn step(&mut self, world: &mut World) {
        if self.place().is_none() && world.chance(90) {
            people::arrive(self, world);
        }
        let events = EVENTS.iter().flat_map(|(weight, event)| (0..*weight).map(move |_| event));
        world.pick(events).unwrap()(self, world);
        network::check_status(self, world);
        if world.chance(if self.device.disk.waiting() > 4 { 20 } else { 4 }) {
            mishaps::kill(self, world);
        } else {
            self.commit();
        }
    }
}

fn run(seed: u64, tally: &mut Tally) {
    let (dice, server) = (ChaCha8Rng::seed_from_u64(seed), Server::default());
    let mut world =
        World { dice, server, action_log: ActionLog::new(seed), files: Vec::new(), tally };
    let mut seats = [(); 3].map(|()| Seat::new(Device::new(), Marks::new()));
    let mut busy = 0;
    for _ in 0..STEPS {
        if world.chance(30) {
            busy = world.dice.random_range(..seats.len());
        }
        seats[busy].step(&mut world);
    }
    for seat in &mut seats {
        seat.device.disk.lock().room = None;
        for person in PEOPLE {
            network::sync_to_the_end(seat, &mut world, person);
        }
        seat.commit();
        survey::check_device(seat, &mut world);
    }
    survey::check_server(&mut world);
}

#[test]
fn nothing_is_lost_nothing_goes_astray_and_synced_is_never_said_falsely() {
    let mut tally = Tally::new();
    (0..RUNS).for_each(|seed| run(seed, &mut tally));
    // So that a change to the odds cannot leave the hard cases out unnoticed.
    for event in [
        "a kill between two writes",
        "damage",
        "an import with no room",
        "a guest joins an account",
        "an account is deleted",
        "a refusal",
        "a lost answer",
        "a conflict",
        "play on what is no longer open",
        "synced is said",
    ] {
        assert!(tally.get(event).is_some_and(|&count| count >= 50), "{event}: {tally:?}");
    }
}
