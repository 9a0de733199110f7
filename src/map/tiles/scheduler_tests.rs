//! The scheduler, against pretend sources and a pretend clock.

use std::collections::BTreeSet;
use std::time::Duration;

use geo_vermonter_atlas::TileId;
use geo_vermonter_platform::download::Fault;

use super::health::Connection;
use super::scheduler::{Arrival, Coverage, Key, MEMORY_BUDGET, Scheduler};

const TILE_BYTES: usize = 256 * 256 * 4;
const START: Duration = Duration::ZERO;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// Four tiles by four, `column` views to the east.
fn view(column: u32) -> Vec<TileId> {
    (0..16).map(|at| TileId { z: 18, x: column * 4 + at % 4, y: at / 4 }).collect()
}

fn wanting(max_zooms: &[u8], views: &[u32]) -> Scheduler {
    let mut scheduler = Scheduler::new(max_zooms.iter().copied(), 6);
    scheduler.want(views.iter().copied().map(view).collect());
    scheduler
}

/// Answers until nothing more is asked at this moment, and returns all that was.
fn serve(
    scheduler: &mut Scheduler,
    now: Duration,
    fault: impl Fn(Key) -> Option<Fault>,
) -> Vec<Key> {
    let mut asked = Vec::new();
    loop {
        let batch = scheduler.take_requests(now);
        if batch.is_empty() {
            return asked;
        }
        for &key in &batch {
            let arrival = Arrival { bytes: TILE_BYTES, life: seconds(100), from_source: true };
            scheduler.settle(key, fault(key).map_or(Ok(arrival), Err), now);
        }
        asked.extend(batch);
    }
}

#[test]
fn six_go_at_once_with_the_centre_first_and_a_backdrop_among_them() {
    let mut scheduler = wanting(&[18], &[0]);
    let first: Vec<_> = scheduler.take_requests(START).iter().map(|key| key.tile).collect();
    assert_eq!(first.len(), 6);
    assert_eq!(first[..4], view(0)[..4]);
    assert_eq!(first[4], TileId { z: 15, x: 0, y: 0 });
    assert_eq!(scheduler.take_requests(START), []);
}

#[test]
fn the_screen_comes_before_the_next_view_and_no_tile_is_asked_for_twice() {
    let mut scheduler = wanting(&[18], &[0, 1, 0]);
    let asked = serve(&mut scheduler, START, |_| None);
    assert_eq!((asked.len(), asked.iter().collect::<BTreeSet<_>>().len()), (33, 33));
    assert!(asked[17..].iter().all(|key| view(1).contains(&key.tile)));

    scheduler.want(vec![view(1)]);
    assert_eq!(scheduler.cover(&view(1)), Coverage::Whole);
    assert_eq!(scheduler.take_requests(START), []);
}

#[test]
fn a_missing_tile_is_covered_by_its_parent() {
    let mut scheduler = wanting(&[18], &[0]);
    let asked = serve(&mut scheduler, START, |key| (key.tile.z == 18).then_some(Fault::NotFound));
    assert_eq!(asked.iter().filter(|key| key.tile.z == 17).count(), 4);
    assert_eq!((scheduler.cover(&view(0)), scheduler.reach()), (Coverage::Whole, Connection::Good));
}

#[test]
fn a_source_is_never_asked_past_its_last_zoom() {
    let mut scheduler = wanting(&[16], &[0]);
    let zooms: Vec<_> =
        serve(&mut scheduler, START, |_| None).iter().map(|key| key.tile.z).collect();
    assert_eq!(zooms, [16, 15]);
    assert_eq!(scheduler.cover(&view(0)), Coverage::Whole);
}

#[test]
fn one_bad_tile_is_no_outage_and_is_asked_for_again() {
    let mut scheduler = wanting(&[18, 18], &[0]);
    let bad = Key { source: 0, tile: view(0)[9] };
    serve(&mut scheduler, START, |key| (key == bad).then_some(Fault::NotAPicture));
    assert_eq!((scheduler.cover(&view(0)), scheduler.reach()), (Coverage::Whole, Connection::Good));
    let due = scheduler.next_due(START).unwrap();
    assert_eq!(serve(&mut scheduler, due, |_| None), [bad]);
    assert_eq!(scheduler.next_due(due), None);
}

#[test]
fn an_outage_is_retried_ever_more_slowly_up_to_a_cap_and_ends_by_itself() {
    let mut scheduler = wanting(&[18], &[0]);
    let (mut now, mut waits) = (START, Vec::new());
    for _ in 0..8 {
        serve(&mut scheduler, now, |_| Some(Fault::NoConnection));
        assert_eq!(scheduler.reach(), Connection::Lost(Fault::NoConnection));
        let due = scheduler.next_due(now).unwrap();
        waits.push((due - now).as_secs_f32());
        now = due;
    }
    assert_eq!(waits, [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 15.0, 15.0]);
    serve(&mut scheduler, now, |_| None);
    assert_eq!((scheduler.cover(&view(0)), scheduler.reach()), (Coverage::Whole, Connection::Good));
}

#[test]
fn a_busy_source_is_left_alone_for_as_long_as_it_asks_while_the_next_stands_in() {
    let busy = Fault::Busy(Some(seconds(90)));
    let mut scheduler = wanting(&[18, 18], &[0]);
    let asked = serve(&mut scheduler, START, |key| (key.source == 0).then_some(busy));
    assert!(asked[6..].iter().all(|key| key.source == 1));
    assert_eq!((scheduler.shown(), scheduler.passed_over()), (1, Some((0, busy))));

    scheduler.health.prefer(&[0, 1], seconds(89));
    assert_eq!(scheduler.take_requests(seconds(89)), []);
    scheduler.health.prefer(&[0, 1], seconds(90));
    serve(&mut scheduler, seconds(90), |_| None);
    assert_eq!((scheduler.shown(), scheduler.passed_over()), (0, None));
}

#[test]
fn the_screen_keeps_its_source_until_another_has_the_whole_view() {
    let mut scheduler = wanting(&[18, 18], &[0]);
    serve(&mut scheduler, START, |_| None);
    scheduler.health.prefer(&[1, 0], START);
    for key in scheduler.take_requests(START) {
        scheduler.settle(key, Ok(Arrival { bytes: 1, life: seconds(9), from_source: true }), START);
    }
    assert_eq!(scheduler.shown(), 0);
    serve(&mut scheduler, START, |_| None);
    assert_eq!(scheduler.shown(), 1);
}

#[test]
fn a_source_with_nothing_for_the_view_gives_way() {
    let mut scheduler = wanting(&[18, 16], &[0]);
    serve(&mut scheduler, START, |key| (key.source == 0).then_some(Fault::NotFound));
    assert_eq!((scheduler.shown(), scheduler.cover(&view(0))), (1, Coverage::Whole));
}

#[test]
fn with_no_source_nothing_is_asked() {
    let mut scheduler = wanting(&[], &[0]);
    assert_eq!(scheduler.take_requests(START), []);
    assert_eq!(
        (scheduler.reach(), scheduler.next_due(START)),
        (Connection::Lost(Fault::Offline), None)
    );
}

#[test]
fn a_stale_tile_is_forgotten_once_it_is_out_of_sight() {
    let mut scheduler = wanting(&[18], &[0]);
    serve(&mut scheduler, START, |_| None);
    assert_eq!(scheduler.forget_unwanted(seconds(200)), []);
    scheduler.want(vec![view(9)]);
    assert_eq!(scheduler.forget_unwanted(seconds(210)).len(), 17);
}

#[test]
fn memory_stays_within_its_budget_on_a_long_walk() {
    let mut scheduler = wanting(&[18], &[]);
    let mut held = 0;
    for step in 0..60 {
        let now = seconds(step.into());
        scheduler.want(vec![view(step)]);
        held += serve(&mut scheduler, now, |_| None).len();
        held -= scheduler.forget_unwanted(now).len();
        assert!(held * TILE_BYTES <= MEMORY_BUDGET);
        assert_eq!(scheduler.cover(&view(step)), Coverage::Whole);
    }
}
