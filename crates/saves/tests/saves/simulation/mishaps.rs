//! Kills, damage and full disks.

use geo_vermonter_saves::{Store, StoreState};
use rand::RngExt;

use super::action_log::{began_in, marks_in};
use super::survey::check_device;
use super::{Seat, World};
use crate::rig::device::Device;
use crate::rig::disk::{Disk, cut_short, from_a_later_release};

pub fn kill(seat: &mut Seat, world: &mut World) {
    let disk = cut_off(seat, world);
    start_again(seat, world, disk);
}

/// To any one value, while the game is closed.
pub fn damage(seat: &mut Seat, world: &mut World) {
    let disk = cut_off(seat, world);
    if let Some(key) = world.pick(disk.keys()) {
        let text = disk.values().remove(&key).unwrap();
        let is_play = key.contains("/round/") || key.contains("/save/");
        let spoil = match world.dice.random_range(0..4) {
            0 => |_: &str| None,
            1 if is_play => {
                world.action_log.put_away.push(began_in(&text));
                from_a_later_release
            }
            _ => cut_short,
        };
        seat.excuse(&marks_in(&text));
        disk.spoil(&key, spoil);
        world.note("damage");
    }
    start_again(seat, world, disk);
}

pub fn fill_or_clear_the_disk(seat: &mut Seat, _: &mut World) {
    let was_full = seat.device.disk.lock().room.take().is_some();
    if !was_full {
        seat.device.disk.fill();
    }
}

fn cut_off(seat: &Seat, world: &mut World) -> Disk {
    let waiting = seat.device.disk.waiting();
    let is_full = matches!(seat.device.store_state(), StoreState::Failing(_));
    let written = if is_full { 0 } else { world.dice.random_range(0..=waiting) };
    if (1..waiting).contains(&written) {
        world.note("a kill between two writes");
    }
    seat.device.disk.cut_off(written, world.dice.random_range(written..=waiting))
}

fn start_again(seat: &mut Seat, world: &mut World, disk: Disk) {
    *seat = Seat::new(Device::on(disk), std::mem::take(&mut seat.saved));
    check_device(seat, world);
}
