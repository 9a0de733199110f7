//! Finds every action that can be opened, as its owner would, and checks it against the log.

use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::city::City;
use geo_vermonter_rules::elements::Elementary;
use geo_vermonter_rules::endless::{Endless, Save};
use geo_vermonter_rules::vermonter::Vermonter;
use geo_vermonter_saves::ProfileId;

use super::action_log::{Marks, Place, marks_in};
use super::{PEOPLE, Seat, World};
use crate::rig::device::Device;
use crate::rig::disk::Disk;
use crate::rig::server::Account;

/// Looking may mend things, so it is done on a copy.
pub fn copy_of(device: &Device) -> Device {
    Device::on(Disk::holding(device.disk.values()))
}

pub fn round_marks(device: &mut Device, id: RoundId) -> Marks {
    let round = device.resume_round::<Vermonter>(id);
    round.iter().flat_map(|round| round.actions()).map(|(at, _)| at.0 / 1000).collect()
}

pub fn finished_marks(device: &mut Device) -> Marks {
    device.finished().into_iter().flat_map(|id| round_marks(device, RoundId(id))).collect()
}

pub fn open_save_marks<G: Endless>(device: &Device) -> Option<Marks> {
    device.player().open_slot(G::ID)?;
    Some(marks_in(&device.open_save(Save::<G>::new(RoundId(0), 0)).save.to_json()))
}

/// Opens each of the player's rounds and saves in turn.
pub fn player_marks(device: &mut Device) -> Marks {
    let mut marks = finished_marks(device);
    for id in device.player().unfinished().iter().map(|it| it.id).collect::<Vec<_>>() {
        marks.extend(round_marks(device, id));
    }
    marks
        .into_iter()
        .chain(save_marks::<City>(device))
        .chain(save_marks::<Elementary>(device))
        .collect()
}

fn save_marks<G: Endless>(device: &mut Device) -> Marks {
    let keys: Vec<_> = device.player().slots(G::ID).map(|slot| slot.key).collect();
    let open = |key| {
        device.choose_slot(G::ID, Some(key));
        open_save_marks::<G>(device).unwrap()
    };
    keys.into_iter().flat_map(open).collect()
}

pub fn uploaded_round_marks(account: &Account) -> Marks {
    account.rounds.iter().chain(&account.kept_rounds).flat_map(|json| marks_in(json)).collect()
}

/// Whatever is found, such as what came from the server, must stay from then on.
pub fn check_device(seat: &mut Seat, world: &mut World) {
    let (mut device, mut found) = (copy_of(&seat.device), Marks::new());
    let mut look = |device: &mut Device, world: &World| {
        let marks = player_marks(device);
        match Place::of(device.player()) {
            Some(place) => world.action_log.check_belong(&marks, place),
            None if device.player().name().is_empty() => {
                assert!(marks.is_empty(), "seed {}: {marks:?} are nobody's", world.action_log.seed)
            }
            None => world.action_log.check_are_of_guests(&marks),
        }
        found.extend(marks);
    };
    for person in PEOPLE {
        device.log_in(world.server.log_in(person));
        look(&mut device, world);
    }
    let guests = device.players().map(|it| it.id().clone()).filter(|id| !id.is_account());
    for guest in guests.collect::<Vec<ProfileId>>() {
        device.choose_guest(&guest);
        look(&mut device, world);
    }
    let lost = &seat.saved - &found;
    assert!(lost.is_empty(), "seed {}: {lost:?} cannot be opened", world.action_log.seed);
    seat.saved = found;
}

pub fn check_server(world: &mut World) {
    for person in PEOPLE {
        let account = world.server.account(person);
        let mut marks = uploaded_round_marks(account);
        marks.extend(account.saves.values().flatten().flat_map(|json| marks_in(json)));
        world.action_log.check_belong(&marks, Place { person, is_account: true });
    }
}
