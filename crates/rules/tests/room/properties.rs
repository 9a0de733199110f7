//! What holds for any room, whatever is done in it and when.

use std::sync::LazyLock;

use geo_vermonter_rules::room::{
    Change, Event, Moment, Room, RoomFormat, RoomPhase, RoomView, Settings, Viewer, deal,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::rig::{Lesson, counties};

const PLAYERS: u32 = 5;
const YEAR: i64 = 365 * 86_400_000;
static CODES: LazyLock<Vec<String>> = LazyLock::new(|| counties(4));

#[derive(Clone, Debug)]
enum Step {
    Wait(i64),
    Name(u32, usize),
    Do(Change),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let player = || 0..PLAYERS;
    let orders = vec![
        Change::Started,
        Change::Skipped,
        Change::Skipped,
        Change::Paused,
        Change::Resumed,
        Change::Resumed,
        Change::TimeAdded { seconds: 10 },
        Change::StandingsHidden { hidden: true },
        Change::Outage { since: 30_000 },
        Change::Rematch { rounds: deal(&CODES).unwrap().1 },
    ];
    let join = |number: u32| Change::Joined { name: number.to_string(), key: number.to_string() };
    let step = prop_oneof![
        8 => (0..30_000_i64).prop_map(Step::Wait),
        20 => (player(), 0..11_usize).prop_map(|(player, misses)| Step::Name(player, misses)),
        12 => proptest::sample::select(orders).prop_map(Step::Do),
        6 => player().prop_map(|player| Step::Do(Change::MovedOn { player })),
        2 => player().prop_map(move |number| Step::Do(join(number))),
        1 => player().prop_map(|player| Step::Do(Change::Left { player })),
        1 => player().prop_map(|player| Step::Do(Change::Removed { player })),
    ];
    proptest::collection::vec(step, 0..80)
}

fn formats() -> impl Strategy<Value = RoomFormat> {
    use RoomFormat::{Duel, OwnPace, Teams, Together};
    proptest::sample::select(vec![Together, Duel, Teams { count: 2 }, OwnPace { days: 1 }])
}

fn views(room: &Room, now: i64) -> Vec<RoomView> {
    let (moment, viewers) = (Moment::of(room, now), (0..PLAYERS).map(Viewer::Player));
    viewers.chain([Viewer::Host]).filter_map(|viewer| moment.view("123456", viewer).ok()).collect()
}

fn gives_nothing_away(view: &RoomView) {
    let is_reveal = matches!(view.phase, RoomPhase::Reveal { .. });
    let is_own_pace = matches!(view.format, RoomFormat::OwnPace { .. });
    assert!(view.players.iter().chain(&view.you).all(|row| is_reveal || row.guess.is_none()));
    let is_another = |id| view.you.as_ref().is_none_or(|you| you.id != id);
    assert!(
        view.players.iter().all(|row| !is_own_pace || !is_another(row.id) || row.guess.is_none())
    );
    let text = serde_json::to_string(view).unwrap();
    let first_secret = if view.phase == RoomPhase::Lobby { 0 } else { view.round as usize + 1 };
    assert!(CODES[first_secret..].iter().all(|code| !text.contains(code)));
}

/// What a play must not change before its reveal.
fn scores(lesson: &Lesson) -> impl PartialEq + std::fmt::Debug + use<> {
    (lesson.standings(), lesson.host().teams, lesson.room.at(lesson.now).report())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_room_keeps_its_secrets_replays_and_ends(format in formats(), steps in steps()) {
        let mut lesson = Lesson::new(format, &CODES, &["Ann", "Bo", "Cy"]);
        let mut replay = Room::open(Settings::from_json(&lesson.room.settings().to_json())?)?;
        for step in steps {
            let (room, before) = (lesson.room.clone(), scores(&lesson));
            let outcome = match step.clone() {
                Step::Wait(time) => {
                    lesson.now += time;
                    Ok(())
                }
                Step::Name(player, misses) => lesson.name(player, misses),
                Step::Do(change) => lesson.apply(change),
            };
            prop_assert!(outcome.is_ok() || lesson.room == room);
            let is_open = matches!(lesson.host().phase, RoomPhase::Open { .. });
            if matches!(step, Step::Name(..)) && is_open && format != (RoomFormat::OwnPace { days: 1 }) {
                prop_assert_eq!(scores(&lesson), before);
            }
            let seen = views(&lesson.room, lesson.now);
            seen.iter().for_each(gives_nothing_away);

            for event in &lesson.log[replay.events() as usize..] {
                replay.apply(&Event::from_json(&event.to_json())?)?;
            }
            prop_assert_eq!(views(&replay, lesson.now), seen);
        }

        let (host, later) = (lesson.host(), lesson.now + YEAR);
        let by_stages = lesson.room.at(lesson.now + 20_000).at(later).into_owned();
        prop_assert_eq!(&by_stages, &*lesson.room.at(later));
        let waits_for_host = host.paused || host.phase == RoomPhase::Lobby;
        prop_assert_eq!(lesson.phase_at(later) == RoomPhase::Finished, !waits_for_host);
    }
}
