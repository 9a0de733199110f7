use geo_vermonter_data::WORDS_DICTIONARY;
use geo_vermonter_maps::{Map, built_in};
use geo_vermonter_rules::Code;
use geo_vermonter_rules::maze::{self, Maze};
use geo_vermonter_rules::room::{Change, Guess, RoomFormat, deal};
use geo_vermonter_rules::vermonter::{self, Action, Answer, Challenge, Setup, Surface, Vermonter};
use geo_vermonter_rules::words::{self, Dictionary, Words};

use crate::rig::{Lesson, code_to_play, county, is_refused, named, played};

fn board(seed: u64) -> (words::Setup, String) {
    let dictionary = Dictionary::from_bytes(WORDS_DICTIONARY.into()).unwrap();
    let setup = words::Setup::deal(&dictionary, seed, words::Options::family(false)).unwrap();
    let code = Code::to_play::<Words>(&setup).to_string();
    (setup, code)
}

fn finding(setup: &words::Setup, which: &[usize]) -> String {
    played::<Words>(setup, which.iter().map(|&index| words::Action::Word(setup.common[index])))
}

fn alone_with(code: String) -> Lesson {
    Lesson::begun(RoomFormat::Together, &[code], &["Ann"])
}

fn guess(lesson: &Lesson) -> Guess {
    lesson.player(0).you.unwrap().guess.unwrap()
}

#[test]
fn only_single_spots_or_boards_make_a_room() {
    let on_vermont = |challenge: Challenge| {
        Setup::on_map(&Map::vermont(), challenge.into(), Surface::Imagery, 1)
    };
    let mut timed = on_vermont(Challenge::Pin);
    timed.spots.truncate(1);
    timed.terms.as_mut().unwrap().seconds = Some(30);
    let maze = maze::Setup::deal(1, maze::Options::new(25).unwrap());
    let one = code_to_play(&county(1));
    for (codes, words) in [
        (vec![], "1 to 30"),
        (vec![one.clone(); 31], "1 to 30"),
        (vec![one[..one.len() - 1].to_owned()], "damaged"),
        (vec![one.clone(), board(1).1], "one game"),
        (vec![code_to_play(&on_vermont(Challenge::Tour))], "one spot"),
        (vec![code_to_play(&timed)], "the room has the clock"),
        (vec![Code::to_play::<Maze>(&maze).to_string()], "cannot be played in a room"),
    ] {
        is_refused(deal(&codes), words);
    }
    assert_eq!(deal(&[named(&county(1), 2)]).unwrap().1[0].code, one);
}

#[test]
fn a_play_must_be_finished_and_of_the_very_setup() {
    let (setup, mut eased) = (county(1), county(1));
    eased.clues = true;
    let mut lesson = alone_with(code_to_play(&setup));
    for forged in [named(&county(2), 0), named(&eased, 0), board(1).1] {
        is_refused(lesson.send(0, (0, 0), &forged), "not a play of this round");
    }
    is_refused(lesson.send(0, (0, 0), &code_to_play(&setup)), "not finished");
    lesson.send(0, (0, 0), &played::<Vermonter>(&setup, [Action::GiveUp])).unwrap();
    assert_eq!(guess(&lesson), Guess::default());
}

#[test]
fn a_lessons_play_needs_no_notes_and_an_invented_name_is_not_shown() {
    let map = built_in("us-oh").unwrap();
    let mut written = vermonter::Lesson::new(&map, 1);
    written.stops.truncate(1);
    (written.is_pinned, written.stops[0].note) = (false, "Look for the river.".to_owned());
    let setup = written.setup(&map).unwrap();
    let guesses = [Answer::Area("Bo smells".to_owned()), setup.spots[0].answer.clone()];
    let mut lesson = alone_with(code_to_play(&setup));
    lesson.send(0, (0, 0), &played::<Vermonter>(&setup, guesses.map(Action::Guess))).unwrap();
    assert_eq!((guess(&lesson).score, &*guess(&lesson).text), (90, "Another place"));
}

#[test]
fn words_grow_one_by_one_and_count_when_time_is_up() {
    let (mut setup, code) = board(1);
    let mut lesson = alone_with(code);
    setup.family = true;
    for which in [&[0][..], &[0, 1, 2], &[0, 1], &[0, 1, 2]] {
        lesson.send(0, (0, 0), &finding(&setup, which)).unwrap();
    }
    is_refused(lesson.send(0, (0, 0), &finding(&setup, &[3, 4, 5, 6])), "go on from");
    is_refused(lesson.send(0, (0, 0), &finding(&board(2).0, &[0])), "not a play");
    assert_eq!(lesson.host().played_count, 0);
    lesson.all([Change::Skipped]);
    let (_, game) = finding(&setup, &[0, 1, 2]).parse::<Code>().unwrap().open::<Words>().unwrap();
    assert_eq!((guess(&lesson).score, &*guess(&lesson).text), (game.score().into(), "3 words"));
}

#[test]
fn a_word_that_is_not_in_the_dictionary_is_refused() {
    let (setup, code) = board(1);
    let path = words::Path::through([0, 1, 2, 3, 7, 6, 5, 4]).unwrap();
    let word = words::Word::new(&setup.board.spell(path).replace('?', "z")).unwrap();
    let forged = played::<Words>(&setup, [words::Action::Word(words::Placed { word, path })]);
    is_refused(alone_with(code).send(0, (0, 0), &forged), "not in the dictionary");
}
