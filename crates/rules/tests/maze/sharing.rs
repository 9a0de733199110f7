//! Records and share codes.

use geo_vermonter_rules::maze::{Action, Dealer, Ending, MAX_TURNS, Maze, Refused, Setup, Tile};
use geo_vermonter_rules::{
    BadCode, Code, Day, Game, Millis, Origin, Outcome, Record, RoundId, Summary,
};
use proptest::prelude::*;
use serde_json::json;

use crate::{actions, dealt, drawing, seeded};

type Round = Record<Maze>;

const STORED: &str = include_str!("../records/maze-1.json");
const CODE: &str = "GV10C0HP080341G002BTCB00B0FARP5CNHBAMNJPCJN9WP4YNG701Q34NQ7";

fn round(setup: Setup) -> Round {
    Round::new(RoundId(1), Origin::Custom, 0, setup).unwrap()
}

fn reopened(round: &Round) -> (Setup, Maze) {
    Code::of(round).to_string().parse::<Code>().unwrap().open::<Maze>().unwrap()
}

/// Every use of the lights, then `opening`, then `filler` until the round ends; all very late.
fn longest(setup: Setup, opening: &str, filler: &str) -> Round {
    let (mut round, late) = (round(setup), Millis(u64::MAX));
    for action in [Action::LightsOn, Action::LightsOff].repeat(200) {
        round.apply(late, action).unwrap();
    }
    assert_eq!(round.apply(late, Action::LightsOn), Err(Refused::LightsWornOut));
    let endless = actions(opening).chain(std::iter::repeat(filler).flat_map(actions));
    endless.take(20_000).for_each(|action| _ = round.apply(late, action));
    assert_eq!(
        (round.game().ending(), round.game().turns()),
        (Some(Ending::OutOfTurns), MAX_TURNS)
    );
    round
}

#[test]
fn the_first_format_of_record_still_opens() {
    let summary = Summary::of_json(STORED).unwrap();
    let standing = summary.standing;
    assert_eq!((summary.mode.as_str(), summary.title.as_str()), ("size-25", "Size 25: escaped"));
    assert_eq!((standing.outcome, standing.score, standing.moves), (Outcome::Won, 100, 44));
    assert_eq!(summary.puzzle, 3_484_553_124);
    assert_eq!(summary.facts::<Maze>().unwrap().route_turns, 44);
    assert_eq!(Round::from_json(STORED).unwrap().to_json(), STORED.trim());
}

#[test]
fn the_first_format_of_code_still_opens() {
    let (setup, maze) = CODE.parse::<Code>().unwrap().open::<Maze>().unwrap();
    assert_eq!((setup, maze.ending()), (dealt(25, 0), Some(Ending::Escaped)));
    assert_eq!((maze.turns(), maze.standing().time), (44, Millis(22_000)));
    assert_eq!(Code::of(&Round::from_json(STORED).unwrap()).to_string(), CODE);
}

#[test]
fn a_code_can_be_dealt_in_slices_and_opens_on_no_other_maze() {
    let code: Code = CODE.parse().unwrap();
    let mut dealer = Dealer::of_code(&code).unwrap();
    let setup = std::iter::repeat_with(|| dealer.work()).flatten().next().unwrap();
    let (opened, maze) = code.open_dealt::<Maze>(&setup).unwrap();
    assert_eq!((opened, maze.ending(), maze.turns()), (dealt(25, 0), Some(Ending::Escaped), 44));
    assert_eq!(code.open_dealt::<Maze>(&dealt(25, 1)).err(), Some(BadCode::Unplayable));
}

#[test]
fn a_lit_round_is_stored_as_lit() {
    let mut round = round(dealt(25, 0));
    round.apply(Millis(0), Action::LightsOn).unwrap();
    assert!(round.to_json().contains(r#""mode":"lit""#));
}

#[test]
fn a_daily_is_still_the_daily_in_a_code() {
    let setup = Setup::daily(Day::FIRST);
    assert_eq!(reopened(&round(setup.clone())).0, setup);
}

#[test]
fn the_longest_round_fits_a_code() {
    let setup = dealt(100, u64::MAX);
    let maze = Maze::start(&setup).unwrap();
    let safe = |&cell: &_| maze.tile(cell) == Tile::Safe;
    let to_safety = setup.route()[..maze.route().iter().position(safe).unwrap()].to_owned();
    let round = longest(setup, &to_safety, ".");
    assert!(Code::of(&round).to_string().len() < 8_500, "a name needs room too");
    assert_eq!(reopened(&round).1.path(), round.game().path());
}

#[test]
fn the_longest_round_fits_a_record() {
    let json = longest(drawing(&["", "#E@#M", "##."], "W", false), "", "SN").to_json();
    assert!(json.len() < 700_000, "the largest maze, a route and a code need room too");
    assert_eq!(Round::from_json(&json).unwrap().standing().outcome, Outcome::Lost);
}

#[test]
fn a_code_of_a_maze_that_its_seed_does_not_give_is_refused() {
    let code = Code::to_play::<Maze>(&drawing(&["", "#E@#M"], "W", false));
    assert_eq!(code.open::<Maze>().err(), Some(BadCode::Unplayable));
}

#[test]
fn a_code_from_a_later_generator_is_refused() {
    let mut bytes = Maze::pack(&dealt(25, 0), &[]);
    bytes[0] = 2;
    assert!(Maze::unpack(&bytes).is_none());
}

#[test]
fn a_bad_setup_is_refused_with_its_cause() {
    let corridor = ["", "#E.@.M"];
    for (rows, route, cause) in [
        (&corridor[..], "W", "does not escape"),
        (&corridor, "E", "does not escape"),
        (&corridor, "..WW", "goes on after"),
        (&corridor, "WWE", "goes on after"),
        (&corridor, "N", "hits a wall"),
        (&corridor, "w", "other than N, E, S, W"),
        (&corridor, &".".repeat(15_001), "over 15,000 turns"),
        (&["", "#E@?M"], "W", "other than # . + @ M and E"),
        (&["", "#E@éM"], "W", "square"),
        (&["", "E@.M"], "W", "outer wall"),
        (&["", "#E@@M"], "W", "one start and one exit"),
        (&["", "#.@.M"], "W", "one start and one exit"),
    ] {
        let refusal = Maze::start(&drawing(rows, route, false)).unwrap_err();
        assert!(refusal.0.contains(cause), "{refusal}, and not {cause}");
    }
}

#[test]
fn a_setup_that_belies_its_options_or_would_fill_memory_is_refused() {
    let hall = |row: &String| row[..1].to_owned() + &row[1..99].replace('#', ".") + "#";
    let setup = dealt(100, 0);
    let mut rows = setup.rows().to_vec();
    rows[1..99].iter_mut().for_each(|row| *row = hall(row));
    for (field, value, cause) in [
        ("/options/monsters", json!(4), "another number of monsters"),
        ("/options/size", json!(99), "square"),
        ("/daily", json!(true), "default options"),
        ("/rows", json!(rows), "over 3,000 junctions"),
    ] {
        let mut stored = json!(setup);
        *stored.pointer_mut(field).unwrap() = value;
        let refusal = Maze::start(&serde_json::from_value(stored).unwrap()).unwrap_err();
        assert!(refusal.0.contains(cause), "{refusal}, and not {cause}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_round_comes_back_from_its_code_and_its_record(
        seed: u64,
        letters in "[NESW.NESW.+-]{0,40}x?",
    ) {
        let mut round = round(dealt(25, seed));
        for (second, letter) in (0..).zip(letters.chars()) {
            let _ = round.apply(Millis(1000 * second), match letter {
                '+' => Action::LightsOn,
                '-' => Action::LightsOff,
                _ => Action::from_letter(letter).unwrap_or(Action::GiveUp),
            });
        }
        let (setup, unpacked) = Maze::unpack(&Maze::pack(round.setup(), round.actions())).unwrap();
        prop_assert_eq!(&setup, round.setup());
        prop_assert!(unpacked.iter().map(|timed| timed.1).eq(round.actions().iter().map(|timed| timed.1)));
        prop_assert_eq!(reopened(&round).1.standing(), round.standing());
        prop_assert_eq!(Summary::of_json(&round.to_json()).unwrap(), round.summary());
    }

    #[test]
    fn damaged_bytes_give_the_same_maze_or_none(at in 0..27_usize, byte: u8, cut in 0..60_usize) {
        let round = Round::from_json(STORED).unwrap();
        let mut bytes = Maze::pack(round.setup(), round.actions());
        bytes[at] = byte;
        bytes.truncate(cut);
        if let Some((setup, _)) = Maze::unpack(&bytes) {
            prop_assert_eq!(setup.rows(), round.setup().rows());
        }
    }

    #[test]
    fn a_damaged_maze_is_refused_or_can_still_be_won(
        changes in prop::collection::vec((0..25_usize, 0..25_usize, "[#.+@MEx]"), 1..4),
    ) {
        let setup = dealt(25, 0);
        let (mut stored, mut rows) = (json!(setup), setup.rows().to_vec());
        changes.iter().for_each(|(x, y, symbol)| rows[*y].replace_range(*x..=*x, symbol));
        stored["rows"] = json!(rows);
        let setup: Setup = serde_json::from_value(stored).unwrap();
        if Maze::start(&setup).is_ok() {
            let mut referee = crate::referee::Referee::new(&setup);
            let ending = actions(setup.route()).find_map(|action| referee.turn(action));
            prop_assert_eq!(ending, Some(Ending::Escaped));
        }
    }
}
