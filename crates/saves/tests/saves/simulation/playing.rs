//! Playing, and choosing or deleting what has been played.

use geo_vermonter_rules::city::{self, City};
use geo_vermonter_rules::elements;
use geo_vermonter_rules::endless::{Endless, Save};
use geo_vermonter_rules::vermonter::{Action, Vermonter};
use geo_vermonter_rules::{Millis, Outcome, RoundId};
use geo_vermonter_saves::OpenSave;
use rand::RngExt;

use super::survey::{open_save_marks, round_marks};
use super::{Seat, World};
use crate::rig::device::STEP;

pub fn play_a_round(seat: &mut Seat, world: &mut World) {
    let Some(place) = seat.place() else { return };
    let left = world.pick(seat.device.player().unfinished().iter().map(|round| round.id));
    let open = seat.round.take().filter(|_| world.chance(80));
    let resumed = || seat.device.resume_round(left.filter(|_| world.chance(70))?);
    let mut round = (open.or_else(resumed))
        .unwrap_or_else(|| seat.device.begin(world.dice.random::<u32>().into()));

    let (is_current, mark) =
        (seat.device.is_round_current(&round), world.action_log.next_mark(place));
    let action =
        if world.chance(40) { Action::Guess(round.setup().spots[0].answer.clone()) } else { STEP };
    seat.device.act(&mut round, Millis(mark * 1000), action).unwrap();
    if is_current {
        seat.unwritten.insert(mark);
        seat.round = Some(round).filter(|round| round.standing().outcome == Outcome::UnderWay);
    } else {
        world.note("play on what is no longer open");
    }
}

pub fn play_the_city(seat: &mut Seat, world: &mut World) {
    let open = seat.city.take();
    seat.city = play_a_save(seat, world, open, |mark| city::Action::Rename(format!("Town {mark}")));
}

pub fn play_elementary(seat: &mut Seat, world: &mut World) {
    let open = seat.elementary.take();
    seat.elementary = play_a_save(seat, world, open, |_| elements::Action::Gather);
}

/// Returns it if it is still open.
fn play_a_save<G: Endless>(
    seat: &mut Seat,
    world: &mut World,
    open: Option<OpenSave<G>>,
    action: impl Fn(u64) -> G::Action,
) -> Option<OpenSave<G>> {
    let mark = world.action_log.next_mark(seat.place()?);
    let open = open.filter(|open| seat.device.is_save_current(open) || world.chance(30));
    let new_game = Save::new(RoundId(world.dice.random()), 0);
    let mut open = open.unwrap_or_else(|| seat.device.open_save(new_game));
    let is_current = seat.device.is_save_current(&open);
    open.save.catch_up(mark as i64 * 1000);
    open.save.apply(action(mark)).unwrap();
    seat.device.keep_save(&mut open);
    if is_current {
        seat.unwritten.insert(mark);
    } else {
        world.note("play on what is no longer open");
    }
    is_current.then_some(open)
}

pub fn choose_a_city(seat: &mut Seat, world: &mut World) {
    let keys = seat.device.player().slots(City::ID).map(|slot| Some(slot.key));
    let key = world.pick(keys.chain([None])).flatten();
    seat.device.choose_slot(City::ID, key);
}

pub fn delete_a_city(seat: &mut Seat, world: &mut World) {
    choose_a_city(seat, world);
    if let Some(key) = seat.device.player().open_slot(City::ID).map(|slot| slot.key) {
        seat.excuse(&open_save_marks::<City>(&seat.device).unwrap());
        seat.device.delete_slot(key);
    }
}

pub fn delete_a_round(seat: &mut Seat, world: &mut World) {
    if let Some(id) = world.pick(seat.device.finished()).map(RoundId) {
        let marks = round_marks(&mut seat.device, id);
        seat.excuse(&marks);
        let round = seat.device.resume_round::<Vermonter>(id);
        world.action_log.put_away.extend(round.map(|round| round.began()));
        seat.device.delete_round(id);
    }
}
