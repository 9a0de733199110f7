//! Share codes, and a class's results.

use geo_vermonter_atlas::County;
use geo_vermonter_rules::vermonter::{
    Action::*, Challenge, ClassResults, Clue, Direction::*, Vermonter,
};
use geo_vermonter_rules::{BadCode, Code, Game, Origin, RoundId};
use proptest::prelude::*;

use crate::classic::{montpelier, played};
use crate::{Round, dealt, finish, play};

/// Montpelier, won for 88 by "Zoë". Every release must read it.
const VERSION_1: &str = "GV1040HR000000RHV4T5B7TD6T5005G0180000060G00R0G400B0025MVY3NDSMJPP5";
/// A town round with both clues, a Burlington round, and a tour. Likewise.
const OTHER_CHALLENGES: [&str; 3] = [
    "GV1040HP080040WXQZ95A4VDDT507SBP0800G2001010010008002HXJQ1G",
    "GV1040H20G0000Z1W5R5B6V3VA50810000003EM5NAD",
    "GV1040KY100002VD1Y757DWHGT500503K51RWNE74C98M00J05AJB4JNPXKX52000G0MBPDAAMFSAJMA00703N8BF9APFTETH800C0040R500002A2SEW",
];

fn result_of(name: &str, seed: u64, wrong_guesses: [usize; 5]) -> String {
    let mut tour = dealt(Challenge::Tour, seed);
    finish(&mut tour, &wrong_guesses);
    let mut code = Code::of(&tour);
    code.name = name.to_owned();
    code.to_string()
}

#[test]
fn a_version_1_code_holds_the_spot_the_play_and_the_name() {
    let [wrong, right] = [County::GrandIsle, County::Washington].map(|county| Guess(county.into()));
    let mut written = Code::of(&played([Step(North), Step(West), wrong, Return, right]));
    written.name = "Zoë".to_owned();
    assert_eq!(written.to_string(), VERSION_1);

    let (setup, game) = VERSION_1.parse::<Code>().unwrap().open::<Vermonter>().unwrap();
    assert_eq!((setup.spots[0].position, game.standing().score), (montpelier(), 88));
}

#[test]
fn the_codes_of_the_other_challenges_never_change() {
    let mut rounds = [Challenge::Town, Challenge::Burlington, Challenge::Tour]
        .map(|challenge| dealt(challenge, 1));
    play(&mut rounds[0], [Buy(Clue::Look), Buy(Clue::Third), Step(South), Step(East)]);
    play(&mut rounds[2], [GiveUp, Next]);
    assert_eq!(rounds.each_ref().map(|round| Code::of(round).to_string()), OTHER_CHALLENGES);
    for (code, round) in OTHER_CHALLENGES.iter().zip(&rounds) {
        assert_eq!(&code.parse::<Code>().unwrap().open::<Vermonter>().unwrap().1, round.game());
    }
}

#[test]
fn a_code_is_read_however_people_pass_it_on() {
    let (head, tail) = VERSION_1.split_at(20);
    for text in [
        VERSION_1.to_lowercase(),
        VERSION_1.replace('0', "O").replace('1', "l"),
        format!("  {head}-{tail}\n"),
        format!("{head}\r\n> {tail} Good luck!"),
        format!("Try <https://example.org/vt/#{VERSION_1}>."),
    ] {
        assert_eq!(text.parse::<Code>(), VERSION_1.parse(), "{text}");
    }
}

#[test]
fn every_single_slip_of_the_fingers_is_refused() {
    let code = VERSION_1.as_bytes();
    for at in 0..code.len() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        let mut slips: Vec<_> = b"0123456789ABCDEFGHJKMNPQRSTUVWXYZ"
            .iter()
            .map(|&symbol| [before, &[symbol], after].concat())
            .collect();
        slips.extend([
            [before, after].concat(),
            before.to_vec(),
            [&code[..=at], &code[at..]].concat(),
        ]);
        if let Some((&next, rest)) = after.split_first() {
            slips.push([before, &[next, code[at]], rest].concat());
        }
        for slip in slips.into_iter().filter(|slip| slip != code) {
            let slip = String::from_utf8(slip).unwrap();
            assert!(slip.parse::<Code>().is_err(), "{slip}");
        }
    }
}

#[test]
fn what_is_no_code_is_told_from_what_is_too_new_or_too_long() {
    let read = |text: &str| text.parse::<Code>().unwrap_err();
    assert_eq!(read("hello"), BadCode::NoCode);
    assert_eq!(read(&VERSION_1.replace("GV1", "GV2")), BadCode::Unplayable);
    assert_eq!(read(&format!("GV1{}", "A".repeat(10_000))), BadCode::TooLong);
}

#[test]
fn a_class_is_ranked_and_what_cannot_be_counted_is_named_by_its_line() {
    let [ana, ben] = [result_of("Ana", 1, [1, 0, 0, 0, 0]), result_of("Ben", 1, [0; 5])];
    let invitation = Code::to_play::<Vermonter>(dealt(Challenge::Tour, 1).setup());
    let (wrapped, stray) =
        (format!("{}\r\n{}", &ben[..60], &ben[60..]), result_of("Cy", 2, [0; 5]));
    let results = ClassResults::read(
        &format!("Ana: {ana}\r\n{wrapped}\n{ana},{}\n{stray}\n{invitation}", &ben[..50]),
        None,
    );

    let rows: Vec<_> =
        results.pupils.iter().map(|pupil| (&*pupil.name, pupil.game.standing().score)).collect();
    assert_eq!(rows, [("Ben", 500), ("Ana", 490)]);
    assert_eq!(results.missed(), [(dealt(Challenge::Tour, 1).setup().spots[0].answer.clone(), 1)]);
    assert_eq!(
        results.problems,
        [
            "Line 4: the code is mistyped or cut short.",
            "Line 5: this result is of other spots than the rest.",
            "Line 6: this code is a tour to play, and holds no result.",
        ]
    );
}

#[test]
fn codes_with_nothing_between_them_are_told_apart() {
    let [ana, ben] = [result_of("Ana", 1, [1, 0, 0, 0, 0]), result_of("Ben", 1, [0; 5])];
    let read = |text: String| {
        let results = ClassResults::read(&text, None);
        let names: Vec<_> = results.pupils.into_iter().map(|pupil| pupil.name).collect();
        (names.join(" "), results.problems.len())
    };
    assert_eq!(read(format!("{ana}{ben}")), ("Ben Ana".to_owned(), 0));
    assert_eq!(read(format!("Ana{ana}{}", ben.to_lowercase())), ("Ben Ana".to_owned(), 0));
    assert_eq!(read(format!("{}{ben}", &ana[..50])), ("Ben".to_owned(), 1));
    assert_eq!(read(format!("{ana}{}", &ben[..50])), ("Ana".to_owned(), 1));
}

#[test]
fn a_code_with_the_prefix_inside_it_is_one_code() {
    let mut code: Code = VERSION_1.parse().unwrap();
    let by_chance = (0..).find_map(|number| {
        code.name = format!("Pupil {number}");
        Some(code.to_string()).filter(|text| text[1..].contains("GV1"))
    });
    let twice = by_chance.unwrap().repeat(2);
    assert_eq!(Code::all_in(&twice), [(1, Ok(code.clone())), (1, Ok(code))]);
}

#[test]
fn a_pupils_name_stays_text_in_a_spreadsheet() {
    let table = ClassResults::read(&result_of("=1+1\tx", 1, [0; 5]), None).as_table();
    assert_eq!(table.lines().nth(1), Some("'=1+1 x\t500\t100\t100\t100\t100\t100\t\t0"));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_round_and_name_come_back_from_their_code(
        challenge in prop::sample::select(crate::CLASSIC),
        seed: u64,
        steps in 0..99_usize,
        name in ".{0,24}",
        origin in prop::sample::select(&[Origin::Custom, Origin::Shared, Origin::Repeat][..]),
    ) {
        let setup = dealt(challenge, seed).setup().clone();
        let mut round = Round::new(RoundId(seed), origin, 0, setup).unwrap();
        play(&mut round, vec![Step(East); steps]);
        let mut code = Code::of(&round);
        code.name = name;
        let read: Code = code.to_string().parse().unwrap();
        prop_assert_eq!(&read, &code);
        prop_assert_eq!(&read.open::<Vermonter>().unwrap().1, round.game());
    }

    #[test]
    fn no_other_text_is_taken_for_a_code(text in "((GV1|gv)?[0-9A-Za-zé #\n]{0,30}){0,4}") {
        prop_assert!(text.parse::<Code>().is_err());
        prop_assert!(ClassResults::read(&text, None).pupils.is_empty());
    }
}
