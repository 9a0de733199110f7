//! Coming and going, and taking play from one place to another.

use geo_vermonter_saves::StoreState;

use super::action_log::{Marks, Place};
use super::survey::{copy_of, player_marks};
use super::{PEOPLE, Seat, World};

pub fn arrive(seat: &mut Seat, world: &mut World) {
    // One of them plays more, so that their devices often meet.
    let person = PEOPLE[usize::from(world.chance(30))];
    match seat.device.guest(person) {
        _ if world.chance(70) => seat.device.log_in(world.server.log_in(person)),
        Some(guest) => seat.device.choose_guest(&guest),
        None => seat.device.add_guest(person).unwrap(),
    }
}

pub fn log_out(seat: &mut Seat, _: &mut World) {
    seat.device.log_out();
}

pub fn bring_guest_play_along(seat: &mut Seat, world: &mut World) {
    let Some(Place { person, is_account: true }) = seat.place() else { return };
    let own = Some(Place { person, is_account: false });
    let guests = seat.device.players().filter(|profile| Place::of(profile) == own);
    let Some(guest) = world.pick(guests.map(|guest| guest.id().clone())) else { return };
    let mut copy = copy_of(&seat.device);
    copy.choose_guest(&guest);
    world.action_log.allow(&player_marks(&mut copy), true);
    seat.device.take_over_guest(&guest);
    world.note("a guest joins an account");
}

/// Its next login registers the name again.
pub fn delete_the_account(seat: &mut Seat, world: &mut World) {
    let Some(Place { person, is_account: true }) = seat.place() else { return };
    world.server.delete(person);
    world.action_log.release(person);
    seat.device.keep_account_as_guest();
    world.note("an account is deleted");
}

pub fn export(seat: &mut Seat, world: &mut World) {
    let mut copy = copy_of(&seat.device);
    let mut marks = Marks::new();
    let mut players: Vec<_> = copy.players().map(|profile| profile.id().clone()).collect();
    players.sort_by_key(|id| id != copy.player().id());
    for player in players {
        copy.choose_guest(&player);
        marks.extend(player_marks(&mut copy));
    }
    world.files.push((seat.device.file(), marks));
}

/// Anyone may import anyone's file.
pub fn import(seat: &mut Seat, world: &mut World) {
    let Some(place) = world.pick(0..world.files.len()) else { return };
    let (file, marks) = world.files[place].clone();
    world.action_log.allow(&marks, false);
    if let Some(Place { person, is_account: true }) = seat.place() {
        world.action_log.allow(&(&marks & &world.action_log.taken_by(person)), true);
    }
    let imported = seat.device.take_file(&file);
    if let StoreState::Failing(_) = seat.device.store_state() {
        seat.device.undo_import(imported);
        world.note("an import with no room");
    } else {
        seat.unwritten.extend(marks);
    }
}
