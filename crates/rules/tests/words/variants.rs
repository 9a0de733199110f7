use geo_vermonter_rules::room::RoomGame;
use geo_vermonter_rules::words::{
    Action, Clock, Effect, Mode, Placed, Refused, Scoring, Setup, Size, Turn, Variant, Words,
    mode_name,
};
use geo_vermonter_rules::{Code, Day, DealtFrom, Game, Millis, Outcome, Verify};

use crate::{DICTIONARY, Round, begin, dictionary, on_with, options, path, type_in, word};

fn with_clock(clock: Clock) -> Variant {
    Variant { clock, ..Variant::default() }
}

#[test]
fn every_variant_is_dealt_played_stored_shared_and_checked() {
    for (seed, variant) in (0..).zip(Variant::all()) {
        let setup = Setup::deal(dictionary(variant.language), seed, options(variant)).unwrap();
        assert_eq!(setup.board.tiles().len(), variant.size.cells());
        assert!(setup.common.len() >= [40, 100, 200][variant.size as usize], "{variant:?}");
        let mut round = begin(setup.clone());
        for (second, placed) in (0..30).zip(&setup.common) {
            let effect = type_in(&mut round, 1_000 * second, &placed.word.to_string());
            assert!(matches!(effect, Effect::Good { .. }));
        }
        round.apply(Millis(40_000), Action::Finish).unwrap();
        let stored = Round::from_json(&round.to_json()).unwrap();
        assert_eq!(Mode::parse(&stored.summary().mode), Some((Mode::Standard, variant)));
        let (_, friend) = Code::of(&round).open::<Words>().unwrap();
        assert_eq!(friend.standing(), round.standing());
        assert!(friend.is_play_of(&setup) && friend.mark().is_ok());
        let check = |seed| friend.verify(&setup, DealtFrom::Seed { seed, generator: 1 });
        assert!(check(seed).is_ok() && check(seed + 1).is_err());
    }
}

#[test]
fn a_room_takes_no_play_by_other_rules() {
    let [short, long] = [Clock::OneMinute, Clock::ThreeMinutes]
        .map(|clock| on_with("cats/xxxx/xxxx/xxxx", with_clock(clock)));
    assert!(!long.game().is_play_of(short.setup()));
}

#[test]
fn the_daily_ignores_the_options() {
    let daily = |variant| Setup::daily(&DICTIONARY, Day::FIRST, options(variant)).unwrap();
    assert_eq!(
        daily(Variant { size: Size::Six, ..with_clock(Clock::Off) }),
        daily(Variant::default())
    );
}

#[test]
fn modes_are_named_in_plain_words() {
    let names = [
        ("standard", "Standard"),
        ("daily", "Daily"),
        ("own-list-5x5", "Own list, 5×5"),
        ("standard-untimed", "No clock"),
        ("standard-fr-6x6-3min-length", "French, 6×6, 3 minutes, scored by length"),
        ("standard-7x7", "standard-7x7"),
    ];
    names.into_iter().for_each(|(id, name)| assert_eq!(mode_name(id), name));
}

#[test]
fn by_length_outwit_beats_jot() {
    let scores = |scoring| {
        let mut round = on_with("jout/xtiw/xxxx/xxxx", Variant { scoring, ..Variant::default() });
        let _ = ["jot", "outwit"].map(|text| type_in(&mut round, 0, text));
        round.game().found().iter().map(|it| it.points).collect::<Vec<_>>()
    };
    assert_eq!([scores(Scoring::Tiles), scores(Scoring::Length)], [[10, 9], [3, 15]]);
}

#[test]
fn a_path_does_not_wrap_round_the_edge_of_any_board() {
    assert_eq!(Size::ALL.map(|size| size.has(path([3, 4]))), [false, true, true]);
    assert_eq!(Size::ALL.map(|size| size.has(path([4, 5]))), [true, false, true]);
    assert_eq!(Size::ALL.map(|size| size.has(path([35, 28]))), [false, false, true]);
    let mut round = on_with("xxxca/txxxx/xxxxx/xxxxx/xxxxx", Variant::default());
    let wrapped = Action::Word(Placed { word: word("cat"), path: path([3, 4, 5]) });
    assert_eq!(round.apply(Millis(0), wrapped), Err(Refused::DoesNotFit));
    assert_eq!(round.apply(Millis(0), Action::Blocked(path([30]))), Err(Refused::DoesNotFit));
}

#[test]
fn a_turn_takes_the_corners_round_clockwise() {
    let turns = || std::iter::successors(Some(Turn::default()), |turn| Some(turn.next())).take(5);
    assert!(turns().map(|turn| turn.place_of(Size::Five, 0)).eq([0, 4, 24, 20, 0]));
    for (turn, size) in turns().flat_map(|turn| Size::ALL.map(|size| (turn, size))) {
        assert!(
            (0..size.cells() as u8).all(|it| turn.cell_at(size, turn.place_of(size, it)) == it)
        );
    }
}

#[test]
fn three_minutes_last_three_minutes() {
    let mut round = on_with("cats/xxxx/xxxx/xxxx", with_clock(Clock::ThreeMinutes));
    type_in(&mut round, 179_999, "cat");
    assert_eq!(round.apply(Millis(180_000), Action::Double), Err(Refused::TimeUp));
}

#[test]
fn with_no_clock_the_words_of_each_length_count_down() {
    let mut round = on_with("dogs/zzzz/zzzz/zzzz", with_clock(Clock::Off));
    let left = |round: &Round| {
        round
            .game()
            .words_left()
            .iter()
            .map(|it| (it.length, it.left, it.total))
            .collect::<Vec<_>>()
    };
    type_in(&mut round, 3_600_000, "god");
    assert_eq!(left(&round), [(3, 1, 2), (4, 1, 1)]);
    assert_eq!(round.game().time_left(Millis(0)), None);
    assert_eq!(round.apply(Millis(0), Action::MoreTime), Err(Refused::NoClock));
    assert!(!round.game().is_cleared());
    let _ = ["dog", "dogs"].map(|text| type_in(&mut round, u64::MAX, text));
    assert!(round.game().is_cleared());
    round.apply(Millis(u64::MAX), Action::Finish).unwrap();
    assert_eq!(
        (round.standing().outcome, round.standing().time),
        (Outcome::Won, Millis(86_400_000))
    );
    assert_eq!(Code::of(&round).open::<Words>().unwrap().1.standing(), round.standing());
}

#[test]
fn the_fullest_round_with_no_clock_fits_a_record_and_a_code() {
    let variant = Variant { scoring: Scoring::Length, ..with_clock(Clock::Off) };
    let mut round = on_with("rscls?/deiaep/gntrts/aecieo/sl?dnr/tiemag", variant);
    let mut solutions = DICTIONARY.solve(&round.setup().board);
    solutions.sort_by_key(|it| std::cmp::Reverse(it.path.len()));
    let miss = DICTIONARY
        .judge(round.game(), path([0, 1, 2, 3, 4, 10, 9, 8, 7, 6, 12, 13, 14, 15, 16, 17]));
    (0..2_000).for_each(|_| _ = round.apply(Millis(0), miss.clone()).unwrap());
    let mut refusals = (1..).zip(solutions).filter_map(|(count, it)| {
        let action = Action::Word(Placed { word: it.word, path: it.path });
        round.apply(Millis(count * 100_000), action).err()
    });
    assert_eq!(refusals.next(), Some(Refused::Full));
    round.apply(Millis(0), Action::Finish).unwrap();
    assert!(round.game().found().len() > 500 && round.to_json().len() < 480_000);
    let mut code = Code::of(&round);
    code.name = "李".repeat(100);
    let (_, friend) = code.to_string().parse::<Code>().unwrap().open::<Words>().unwrap();
    assert_eq!(friend.standing(), round.standing());
}

#[test]
fn every_common_word_of_a_large_board_can_be_found() {
    for seed in 0..10 {
        let variant =
            Variant { size: Size::Six, scoring: Scoring::Length, ..with_clock(Clock::Off) };
        let setup = Setup::deal(&DICTIONARY, seed, options(variant)).unwrap();
        let mut game = Words::start(&setup).unwrap();
        for &placed in &setup.common {
            game.apply(Millis(0), &Action::Word(placed)).unwrap();
            let _ = game.apply(Millis(0), &Action::Double);
        }
        assert!(game.is_cleared());
    }
}
