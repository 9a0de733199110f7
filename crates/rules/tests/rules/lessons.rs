//! A teacher's lessons, their files, their keys and their results.

use geo_vermonter_atlas::{County, Position};
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{
    Action, BadLesson, BadLessonFile, ClassResults, Lesson, LessonFile, Vermonter,
};
use geo_vermonter_rules::{Code, Origin, RoundId};
use proptest::prelude::*;

use crate::{Round, play, seeded};

fn at(lat: f64, lon: f64) -> Position {
    Position::from_degrees(lat, lon).unwrap()
}

fn wards() -> Map {
    let square = |name: &str, west: f64| {
        (
            name.to_owned(),
            vec![vec![vec![
                at(40.0, west),
                at(40.0, west + 0.1),
                at(40.1, west + 0.1),
                at(40.1, west),
            ]]],
        )
    };
    Map::own("Wards", vec![square("=1+1", -83.0), square("<b>Two</b>", -82.9)], Vec::new()).unwrap()
}

fn file() -> LessonFile {
    let code = Code::to_play::<Vermonter>(&Lesson::new(&wards(), 1).setup(&wards()).unwrap());
    LessonFile { code, map: Some((&wards()).into()) }
}

#[test]
fn a_place_is_picked_swapped_or_refused_with_its_cause() {
    let map = Map::vermont();
    let mut lesson = Lesson::new(&map, 1);
    lesson.add(&map, at(44.2601, -72.5754), "The capital").unwrap();
    assert_eq!(lesson.stops[5].spot.answer, County::Washington.into());
    assert_eq!(lesson.add(&map, at(42.36, -71.06), ""), Err(BadLesson::Outside("Vermont".into())));
    let before = lesson.clone();
    lesson.swap(5, &map, 2);
    assert!(lesson.stops[..5] == before.stops[..5] && lesson.stops[5].spot != before.stops[5].spot);
    let added = (0..30).take_while(|&seed| lesson.add_random(&map, seed).is_ok()).count();
    assert_eq!((added, lesson.setup(&map).unwrap().spots.len()), (14, 20));
    lesson.stops.clear();
    assert_eq!(lesson.setup(&map), Err(BadLesson::NoPlaces));
}

#[test]
fn twenty_full_notes_fit_in_a_link_unless_each_letter_takes_several_bytes() {
    let map = Map::vermont();
    let mut lesson = Lesson::new(&map, 1);
    (0..15).for_each(|seed| lesson.add_random(&map, seed).unwrap());
    let mut with_notes = |letter: &str| {
        lesson.stops.iter_mut().for_each(|stop| stop.note = letter.repeat(200));
        lesson.setup(&map).err()
    };
    assert_eq!([with_notes("a"), with_notes("я")], [None, Some(BadLesson::TooLong)]);
}

#[test]
fn names_stay_text_in_the_key_and_in_the_results() {
    let map = wards();
    let mut lesson = Lesson::new(&map, 1);
    lesson.stops.clear();
    lesson.add(&map, at(40.05, -82.95), "<script>").unwrap();
    lesson.add(&map, at(40.05, -82.85), "").unwrap();
    let key = lesson.answer_key(&map);
    assert!(
        key.contains("&lt;b&gt;Two") && key.contains("&lt;script&gt;") && !key.contains("<script>"),
        "{key}"
    );

    let mut round = Round::new(RoundId(1), Origin::Shared, 0, lesson.setup(&map).unwrap()).unwrap();
    play(
        &mut round,
        [Action::GiveUp, Action::Next, Action::Guess(lesson.stops[1].spot.answer.clone())],
    );
    let mut code = Code::of(&round);
    code.name = "@Zoë, \"Z\"".to_owned();
    let mut other = crate::dealt(geo_vermonter_rules::vermonter::Challenge::County, 1);
    play(&mut other, [Action::GiveUp]);
    let stray = Code::of(&other);
    let results = ClassResults::read(&format!("{stray} {code}"), Some(round.setup()));
    assert!(results.are_of(round.setup()));
    assert_eq!(
        results.as_csv(),
        "\u{feff}Name,Total,Round 1,Round 2,Missed,Seconds\n\"'@Zoë, \"\"Z\"\"\",100,0,100,'=1+1,0\n"
    );
}

#[test]
fn a_lessons_file_opens_however_an_editor_has_saved_it() {
    let text = file().write();
    let utf_16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.clone().into_bytes(), format!("\u{feff}{text}\r\n").into_bytes(), utf_16] {
        assert_eq!(LessonFile::read(&bytes), Some(Ok(file())));
    }
    assert_eq!(
        LessonFile::read(text.replace("\"format\":1", "\"format\":2").as_bytes()),
        Some(Err(BadLessonFile::Newer))
    );
    assert_eq!(LessonFile::read(br#"{"type":"FeatureCollection"}"#), None);
}

#[test]
fn a_stored_lesson_and_its_file_open() {
    let LessonFile { code, map } =
        LessonFile::read(include_bytes!("../records/lesson-file-1.json")).unwrap().unwrap();
    let lesson: Lesson = serde_json::from_str(include_str!("../records/lesson-1.json")).unwrap();
    let map = Map::read(&map.unwrap().pack).unwrap();
    assert_eq!((map.id(), lesson.stops.len()), (lesson.map.as_str(), 5));
    assert_eq!(code.open::<Vermonter>().unwrap().0, lesson.setup(&map).unwrap());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_lessons_file_that_is_cut_short_is_never_taken_for_whole(cut: prop::sample::Index) {
        let text = file().write();
        prop_assert!(!matches!(LessonFile::read(&text.as_bytes()[..cut.index(text.len())]), Some(Ok(_))));
    }
}
