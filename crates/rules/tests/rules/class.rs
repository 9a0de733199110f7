//! How a class's table treats a play that is sent twice, and a tour that is played twice.

use geo_vermonter_rules::vermonter::{Action, Challenge, ClassResults, Surface};
use geo_vermonter_rules::{Code, Millis, Origin, RoundId};

use crate::{Round, dealt, finish};

fn tour(id: u64, origin: Origin, surface: Surface) -> Round {
    let mut setup = dealt(Challenge::Tour, 1).setup().clone();
    setup.surface = surface;
    Round::new(RoundId(id), origin, 0, setup).unwrap()
}

fn perfect(id: u64, origin: Origin, surface: Surface) -> Round {
    let mut round = tour(id, origin, surface);
    finish(&mut round, &[0; 5]);
    round
}

fn table(results: &[(&str, &Round)]) -> Vec<String> {
    let line = |&(name, round): &(&str, &Round)| {
        let mut code = Code::of(round);
        code.name = name.to_owned();
        format!("{code}\n")
    };
    let pasted: String = results.iter().map(line).collect();
    ClassResults::read(&pasted, None).as_table().lines().skip(1).map(str::to_owned).collect()
}

fn names(results: &[(&str, &Round)]) -> Vec<String> {
    table(results).iter().map(|row| row.split('\t').next().unwrap().to_owned()).collect()
}

#[test]
fn one_play_that_is_sent_twice_is_one_row_under_the_last_name_given() {
    let play = perfect(1, Origin::Shared, Surface::Imagery);
    assert_eq!(names(&[("", &play), ("Anna", &play), ("Ana", &play), ("", &play)]), ["Ana"]);
}

#[test]
fn two_pupils_who_played_alike_are_two_rows_even_with_one_name() {
    let [one, other] = [1, 2].map(|id| perfect(id, Origin::Shared, Surface::Imagery));
    assert_eq!(names(&[("Ana", &one), ("Ana", &other)]), ["Ana", "Ana"]);
}

#[test]
fn codes_that_do_not_say_which_play_they_hold_are_told_apart_by_name() {
    let play = perfect(1, Origin::Custom, Surface::Imagery);
    assert_eq!(names(&[("ana", &play), ("Ben", &play), ("Ana", &play)]), ["Ana", "Ben"]);
}

#[test]
fn a_second_try_is_marked_and_shows_the_time_taken() {
    let mut first = tour(1, Origin::Shared, Surface::Imagery);
    let mut second = tour(2, Origin::Repeat, Surface::Imagery);
    for (leg, spot) in (1..).zip(first.setup().spots.clone()) {
        first.apply(Millis(leg * 30_000), Action::GiveUp).unwrap();
        second.apply(Millis(leg * 2_500), Action::Guess(spot.answer)).unwrap();
        if leg < 5 {
            crate::play(&mut first, [Action::Next]);
            crate::play(&mut second, [Action::Next]);
        }
    }
    let rows = table(&[("Ana", &first), ("Ana", &second)]);
    assert_eq!(rows[0], "Ana (second try)\t500\t100\t100\t100\t100\t100\t\t12");
    assert!(rows[1].starts_with("Ana\t0\t") && rows[1].ends_with("\t150"), "{}", rows[1]);
}

#[test]
fn the_spreadsheet_keeps_the_mark_of_the_chart() {
    let [ana, ben] = [(1, Origin::Shared), (2, Origin::Repeat)]
        .map(|(id, origin)| perfect(id, origin, Surface::Chart));
    assert_eq!(names(&[("Ana", &ana), ("Ben", &ben)]), ["Ana (chart)", "Ben (chart, second try)"]);
}
