//! The Descent as a whole: its floors, its ranks, and its records and codes.

use geo_vermonter_rules::maze::{Action, Dealer, Direction, Ending, FLOORS, Kind, MAX_TURNS};
use geo_vermonter_rules::maze::{Maze, Refused, Setup, mode_label};
use geo_vermonter_rules::{Code, Day, DealtFrom, Game, Millis, Origin, Outcome, Record, RoundId};
use geo_vermonter_rules::{Summary, Verify};
use proptest::prelude::*;
use serde_json::json;

use crate::players::{try_each_floor, walk_blindly};
use crate::{actions, play, seeded};

const STORED: &str = include_str!("../records/maze-2.json");
const CODE: &str = include_str!("../records/maze-2.txt");

const ALL_ACTIONS: [Action; 13] = {
    use Action::{BarDoor, LightFlare, LightsOn, ReadMap, Step, Throw, Wait};
    let [n, e, s, w] = Direction::ALL;
    [
        Step(n),
        Step(e),
        Step(s),
        Step(w),
        Wait,
        LightsOn,
        Throw(n),
        Throw(e),
        Throw(s),
        Throw(w),
        BarDoor,
        LightFlare,
        ReadMap,
    ]
};

fn routes(setup: &Setup, floors: usize) -> String {
    setup.floors().take(floors).map(|(_, route)| route).collect()
}

fn after(setup: &Setup, floors: usize) -> Record<Maze> {
    let mut round = Record::new(RoundId(1), Origin::Custom, 0, setup.clone()).unwrap();
    actions(&routes(setup, floors)).for_each(|action| _ = round.apply(Millis(0), action).unwrap());
    round
}

#[test]
fn each_kind_of_monster_is_met_alone_first() {
    let (setup, mut met) = (Setup::descent(1), Vec::new());
    for floor in 0..FLOORS.len() {
        let kinds: Vec<_> = after(&setup, floor).game().monsters().map(|it| it.kind).collect();
        if let Some(&new) = kinds.iter().find(|kind| !met.contains(*kind)) {
            assert!(kinds.iter().all(|&kind| kind == new), "{kinds:?}");
            met.push(new);
        }
    }
    assert_eq!(met, Kind::ALL);
}

#[test]
fn the_first_floor_catches_whoever_does_not_lure() {
    for seed in 0..8 {
        let maze = walk_blindly(&Setup::descent(seed));
        assert_eq!((maze.ending(), maze.standing().outcome), (Some(Ending::Caught), Outcome::Lost));
    }
}

#[test]
fn the_fair_player_clears_the_first_floor_nine_times_in_ten_and_the_last_far_less() {
    let runs: Vec<_> = (0..20).map(|seed| try_each_floor(&Setup::descent(seed))).collect();
    let clears = |floor: usize| runs.iter().filter(|run| run[floor] == Ending::Escaped).count();
    assert!(clears(0) >= 18 && (2..=13).contains(&clears(9)), "{} and {}", clears(0), clears(9));
}

#[test]
fn a_run_ranks_by_floors_cleared_and_then_by_the_turns_that_they_took() {
    let setup = Setup::descent(2);
    let given_up = |floors, waits| {
        let mut maze = after(&setup, floors).game().clone();
        play(&mut maze, waits);
        maze.apply(Millis(0), &Action::GiveUp).unwrap();
        maze
    };
    let (three, four) = (given_up(3, "..").standing(), given_up(4, "").standing());
    let turns = routes(&setup, 3).len() as u32;
    assert_eq!((three.outcome, three.score, three.moves), (Outcome::Won, 3, turns));
    assert!(four.rank() < three.rank());
    assert_eq!(given_up(3, "").title(), "The Descent, floor 4 of 10: given up");
}

#[test]
fn the_descent_has_no_lights() {
    let mut maze = Maze::start(&Setup::descent(0)).unwrap();
    assert_eq!(maze.apply(Millis(0), &Action::LightsOn), Err(Refused::NoLights));
}

#[test]
fn the_daily_descent_is_a_series_of_its_own_and_is_checked_against_its_day() {
    let setup = Setup::daily_descent(Day::FIRST);
    let round =
        Record::<Maze>::new(RoundId(1), Origin::Daily { day: Day::FIRST }, 0, setup.clone());
    let round = round.unwrap();
    assert_eq!(round.summary().daily().unwrap().series, "descent-daily");
    assert_eq!(mode_label(&round.summary().mode), "Daily Descent");
    assert_eq!(round.game().verify(&setup, DealtFrom::Day(Day::FIRST)), Ok(()));
    assert!(round.game().verify(&setup, DealtFrom::Day(Day::FIRST.plus(1))).is_err());
    assert_eq!(Code::of(&round).open::<Maze>().unwrap().0, setup);
}

#[test]
fn the_first_record_and_code_of_the_descent_still_open_and_their_seed_gives_the_same_floors() {
    let round = Record::<Maze>::from_json(STORED).unwrap();
    assert!(STORED.starts_with(r#"{"format":2,"#));
    assert_eq!((round.to_json().as_str(), round.setup()), (STORED.trim(), &Setup::descent(0)));
    assert_eq!(Code::of(&round).to_string(), CODE.trim());
    let code: Code = CODE.parse().unwrap();
    let mut dealer = Dealer::of_code(&code).unwrap();
    let dealt = std::iter::repeat_with(|| dealer.work()).flatten().next().unwrap();
    let (_, maze) = code.open_dealt::<Maze>(&dealt).unwrap();
    assert_eq!((maze.standing().score, maze.path()), (9, round.game().path()));
}

#[test]
fn the_longest_run_fits_a_code_and_the_servers_limit() {
    let (mut round, hour) = (after(&Setup::descent(u64::MAX), 0), Millis(3_600_000));
    let maze = round.game().clone();
    let is_ward =
        |&way: &_| maze.tile(maze.player().step(way)) == geo_vermonter_rules::maze::Tile::Safe;
    round.apply(hour, Action::Step(Direction::ALL.into_iter().find(is_ward).unwrap())).unwrap();
    while round.apply(hour, Action::Wait).is_ok() {}
    assert_eq!(
        (round.game().ending(), round.game().turns()),
        (Some(Ending::OutOfTurns), MAX_TURNS)
    );
    assert!(Code::of(&round).to_string().len() < 8_500, "a name needs room too");
    let if_all_were_steps = round.to_json().replace(r#""wait""#, r#"{"step":"north"}"#);
    assert!(if_all_were_steps.len() < 480_000);
}

#[test]
fn a_bad_descent_is_refused_with_its_cause() {
    let setup = json!(Setup::descent(0));
    let floor = |number: usize, from, to| {
        let rows = setup["below"][number - 2]["rows"].to_string().replacen(from, to, 1);
        (format!("/below/{}/rows", number - 2), serde_json::from_str(&rows).unwrap())
    };
    for ((field, value), cause) in [
        (("/below".to_owned(), json!([])), "has ten"),
        (("/below/8/route".to_owned(), json!("")), "does not escape"),
        (floor(2, ".", "x"), "does not have"),
        (floor(2, ".", ""), "square"),
        (floor(2, "a", "."), "beat"),
        (floor(2, ".", "S"), "more monsters"),
        (floor(2, ".", "*"), "more things"),
    ] {
        let mut stored = setup.clone();
        *stored.pointer_mut(&field).unwrap() = value;
        let refusal = Maze::start(&serde_json::from_value(stored).unwrap()).unwrap_err();
        assert!(refusal.0.contains(cause), "{refusal}, and not {cause}");
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn the_routes_win_all_ten_floors(seed: u64) {
        let setup = Setup::descent(seed);
        let maze = after(&setup, 10).game().clone();
        prop_assert_eq!((maze.ending(), maze.depth()), (Some(Ending::Escaped), 10));
        prop_assert_eq!((maze.standing().score, maze.path()), (10, maze.route()));
    }

    #[test]
    fn any_run_comes_back_from_its_code_and_its_record(
        seed: u64,
        floors in 0..10_usize,
        tried in prop::collection::vec(prop::sample::select(&ALL_ACTIONS[..]), 0..80),
    ) {
        let mut round = after(&Setup::descent(seed), floors);
        for action in tried {
            let before = format!("{:?}", (round.game().path(), round.game().monsters().collect::<Vec<_>>()));
            if round.apply(Millis(1000), action).is_err() {
                let now = (round.game().path(), round.game().monsters().collect::<Vec<_>>());
                prop_assert_eq!(format!("{now:?}"), before);
            }
        }
        let (_, unpacked) = Maze::unpack(&Maze::pack(round.setup(), round.actions())).unwrap();
        prop_assert!(unpacked.iter().map(|it| it.1).eq(round.actions().iter().map(|it| it.1)));
        prop_assert_eq!(Summary::of_json(&round.to_json()).unwrap(), round.summary());
    }

    #[test]
    fn damaged_bytes_give_the_same_descent_or_none(at in 0..24_usize, byte: u8, cut in 0..900_usize) {
        let round = Record::<Maze>::from_json(STORED).unwrap();
        let mut bytes = Maze::pack(round.setup(), round.actions());
        bytes[at] = byte;
        bytes.truncate(cut);
        if let Some((setup, _)) = Maze::unpack(&bytes) {
            prop_assert!(setup.floors().eq(round.setup().floors()));
        }
    }

    #[test]
    fn a_damaged_floor_is_refused_or_can_still_be_won(
        changes in prop::collection::vec((0..19_usize, 0..19_usize, "[#.+@MLSAaDo*E]"), 1..3),
    ) {
        let mut stored = serde_json::from_str::<serde_json::Value>(STORED).unwrap()["setup"].take();
        for (x, y, symbol) in changes {
            let mut row = stored["below"][8]["rows"][y].as_str().unwrap().to_owned();
            row.replace_range(x..=x, &symbol);
            stored["below"][8]["rows"][y] = json!(row);
        }
        let setup: Setup = serde_json::from_value(stored).unwrap();
        if Maze::start(&setup).is_ok() {
            prop_assert_eq!(after(&setup, 10).game().ending(), Some(Ending::Escaped));
        }
    }
}
