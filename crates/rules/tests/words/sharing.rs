use geo_vermonter_rules::words::{
    Action, Board, Clock, Language, Mode, Options, Scoring, Setup, Size, Variant, Vocabulary, Words,
};
use geo_vermonter_rules::{Code, Game, Millis, Summary};
use proptest::prelude::*;

use crate::{DICTIONARY, Round, SPANISH, begin, drag, on, options, path, type_in};

const RECORD: &str = include_str!("../records/words-1.json");
const CODE: &str = "GV1080KXG7TKV6B324SSBD962800480N0R32KHGJ2Q30CAC65GAXWA0NCTA1A7J4VG22KKNP2G18V7SR080MW3019T0031RW0EY0BJ42CG001D3JWKV";

const SECOND_RECORD: &str = include_str!("../records/words-2.json");
const SECOND_CODE: &str = "GV1080M603Z39HP2VK3D5X7MYKEDXX7MYKTF9GKYVVTF9X7NGXHD5Q06081080G40G8CDGPWRV9RESPW1BTF9WQMY041A1RT12GJ4ECC7PDKC1YG1R003DBZRGF";

/// Holds every kind of action, a Qu and a blank.
fn played() -> Round {
    let mut round = on("qiz?/tesx/catx/turd");
    drag(&mut round, path([12, 13, 14, 15]));
    let words = ["quiz", "zxx", "quite", "quit", "quiz", "quiet", "set", "cats", "size"];
    (1..).zip(words).for_each(|(second, text)| _ = type_in(&mut round, 1_001 * second, text));
    round.apply(Millis(20_000), Action::Double).unwrap();
    type_in(&mut round, 22_000, "zest");
    round.apply(Millis(23_000), Action::MoreTime).unwrap();
    let _ = ["sax", "zit", "zeta", "quiets"].map(|text| type_in(&mut round, 30_000, text));
    round.apply(Millis(65_000), DICTIONARY.hint(round.game()).unwrap()).unwrap();
    round.apply(Millis(70_000), Action::Finish).unwrap();
    round
}

#[test]
fn a_stored_record_still_opens() {
    assert_eq!(played().to_json(), RECORD.trim_end());
    let summary = Summary::of_json(RECORD).unwrap();
    assert_eq!((summary.mode.as_str(), summary.standing), ("standard", played().standing()));
    assert_eq!(summary.facts::<Words>().unwrap().words as usize, played().game().found().len());
}

#[test]
fn an_altered_record_is_refused() {
    for (from, to) in [("\"quiz\"", "\"jazz\""), ("\"012\"", "\"013\""), ("qiz?", "qiz???")] {
        assert!(RECORD.contains(from) && Round::from_json(&RECORD.replace(from, to)).is_err());
    }
}

#[test]
fn a_code_keeps_its_text_and_gives_the_round_back() {
    let round = played();
    assert_eq!(Code::of(&round).to_string(), CODE);
    let (setup, friend) = CODE.parse::<Code>().unwrap().open::<Words>().unwrap();
    assert_eq!(&setup.with_common_words(&DICTIONARY), round.setup());
    assert_eq!(friend.standing(), round.standing());
    assert_eq!(DICTIONARY.unknown_words(&friend), []);
}

/// Holds every choice, a vocabulary, an Ñ, and a blank that stands for one.
fn played_in_second_format() -> Round {
    let language = Language::Spanish;
    let variant =
        Variant { size: Size::Five, clock: Clock::Off, scoring: Scoring::Length, language };
    let vocabulary = Vocabulary::read("Canción, zzyzx", language).unwrap();
    let board = "canci/zzzno/zzzzz/a?ozz/zzñin".parse().unwrap();
    let mut round = begin(Setup::on(&SPANISH, board, Options { vocabulary, ..options(variant) }));
    let _ = [(1_000, "cancion"), (9_000, "niño"), (400_000, "año")]
        .map(|(at, text)| type_in(&mut round, at, text));
    round.apply(Millis(500_000), Action::Finish).unwrap();
    round
}

#[test]
fn a_record_and_a_code_of_the_second_format_still_open() {
    let round = played_in_second_format();
    assert_eq!(
        (round.to_json(), Code::of(&round).to_string()),
        (SECOND_RECORD.trim_end().into(), SECOND_CODE.into())
    );
    assert_eq!(Round::from_json(SECOND_RECORD).unwrap().standing().score, 21 + 20 + 6 + 3);
    let (setup, friend) = SECOND_CODE.parse::<Code>().unwrap().open::<Words>().unwrap();
    assert_eq!(&setup.with_common_words(&SPANISH), round.setup());
    assert_eq!(friend.standing(), round.standing());
}

#[test]
fn a_release_with_only_the_first_format_sees_the_second_as_newer() {
    assert!(SECOND_RECORD.starts_with("{\"format\":2,"));
    let bytes = Words::pack(played_in_second_format().setup(), &[]);
    assert!(postcard::from_bytes::<(u128, Mode)>(&bytes).is_err());
}

#[test]
fn a_setup_that_contradicts_itself_is_refused() {
    let changes = [
        ("\"five\"", "\"six\""),
        ("\"spanish\"", "\"french\""),
        ("\"mode\":\"vocabulary\"", "\"mode\":\"standard\""),
        ("zzyzx", "mierda"),
        ("zzyzx", "z"),
    ];
    for (from, to) in changes {
        assert!(Round::from_json(&SECOND_RECORD.replace(from, to)).is_err(), "{to}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn thirty_words_come_back_from_a_short_code(seed: u64, family: bool, gap in 0..2_000_u64) {
        let mut round = begin(Setup::deal(&DICTIONARY, seed, Options::family(family)).unwrap());
        let solutions = DICTIONARY.solve(&round.setup().board);
        for (count, solution) in (0..30).zip(solutions.iter().step_by(solutions.len() / 30)) {
            type_in(&mut round, count * gap, &solution.word.to_string());
        }
        let text = Code::of(&round).to_string();
        prop_assert!(text.len() < 280, "{}", text.len());
        let (_, friend) = text.parse::<Code>().unwrap().open::<Words>().unwrap();
        let play = |game: &Words| {
            game.found().iter().map(|it| (it.placed, it.at.0 / 100)).collect::<Vec<_>>()
        };
        prop_assert_eq!(play(&friend), play(round.game()));
    }

    #[test]
    fn any_numbers_in_the_second_format_are_safe(seed: u64, play: Vec<(u32, u128)>, cut in 0..128) {
        let variant = Variant::all().nth(seed as usize % 54).unwrap();
        let board = Board::drawn_for(seed, Size::ALL[cut as usize % 3], Language::Spanish);
        for (time, code) in play {
            let play = vec![(time, code >> cut)];
            let packed = ([0_u8, 127], board, 0_u8, true, variant, Vocabulary::default(), play);
            if let Some((setup, actions)) = Words::unpack(&postcard::to_allocvec(&packed).unwrap()) {
                let _ = Words::start(&setup).map(|mut game| game.apply(actions[0].0, &actions[0].1));
            }
        }
    }

    #[test]
    fn any_packed_numbers_are_safe(board in 0..1_u128 << 76, play: Vec<(u32, u128)>, cut in 0..128) {
        for (time, code) in play {
            let bytes = postcard::to_allocvec(&(board, 0_u8, true, vec![(time % 700, code >> cut)]));
            if let Some((setup, actions)) = Words::unpack(&bytes.unwrap()) {
                let _ = Words::start(&setup).unwrap().apply(actions[0].0, &actions[0].1);
            }
        }
    }
}
