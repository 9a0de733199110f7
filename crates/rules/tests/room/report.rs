use geo_vermonter_atlas::Position;
use geo_vermonter_maps::Map;
use geo_vermonter_rules::Unreadable;
use geo_vermonter_rules::room::{Change, Event, Room, RoomFormat, Settings};
use geo_vermonter_rules::vermonter::{self, Action, Setup, Vermonter};

use crate::rig::{Lesson, code_to_play, played};

const STORED: &str = include_str!("../records/room-1.jsonl");

fn at(lat: f64, lon: f64) -> Position {
    Position::from_degrees(lat, lon).unwrap()
}

fn montpelier(is_pinned: bool) -> Setup {
    let (map, mut lesson) = (Map::vermont(), vermonter::Lesson::new(&Map::vermont(), 1));
    (lesson.stops, lesson.is_pinned) = (Vec::new(), is_pinned);
    lesson.add(&map, at(44.26, -72.58), "").unwrap();
    lesson.setup(&map).unwrap()
}

#[test]
fn the_report_has_pupils_places_and_confusions_and_its_names_stay_text() {
    let (names, pins) = (montpelier(false), montpelier(true));
    let codes = [&names, &pins, &names].map(code_to_play);
    let pupils = ["=1+1", "Lee, Bo", "Gone", "Rude"];
    let mut lesson = Lesson::begun(RoomFormat::Together, &codes, &pupils);
    lesson.all_name(&[0, 1, 1, 2]);
    lesson.all([Change::Left { player: 2 }, Change::Removed { player: 3 }]);
    lesson.next_round();
    // Due south of Montpelier by 0.3 of a degree, which is 33,359 m, lies Orange County.
    for (player, pin) in [(0, at(44.26, -72.58)), (1, at(43.96, -72.58))] {
        lesson.send(player, (0, 1), &played::<Vermonter>(&pins, [Action::Pin(pin)])).unwrap();
    }
    let far = lesson.player(1).you.unwrap().guess.unwrap();
    assert_eq!((far.pin, far.metres), (Some([43_960_000, -72_580_000]), Some(33_359)));
    lesson.next_round();
    lesson.name(0, 5).unwrap();

    let (far, place) = (far.score, &pins.spots[0].answer);
    let (total, mean) = (far + 90, (far + 5_001) / 2);
    let expected = format!(
        "\u{feff}Name,Total,Round 1,Round 2\n'=1+1,5100,100,5000\n\"Lee, Bo\",{total},90,{far}\n\
         Gone,90,90,\n,\n\
         Round,Answer,Played,Mean score,Median metres,Right first time\n\
         1,Washington County,3,93,,1\n2,{place},2,{mean},16679,\n,\n\
         Answer,Taken for,Times\nWashington County,Addison County,2\n{place},Orange County,1\n"
    );
    assert_eq!(lesson.room.report().as_csv(), expected);
}

/// The log has every kind of event that a duel can have. It must replay so for ever.
#[test]
fn a_log_of_the_first_version_replays() {
    let mut lines = STORED.lines();
    let room = Room::open(Settings::from_json(lines.next().unwrap()).unwrap()).unwrap();
    let mut lesson = Lesson { room, log: Vec::new(), now: 0 };
    for line in lines {
        let event = Event::from_json(line).unwrap();
        assert_eq!(event.to_json(), line);
        lesson.room.apply(&event).unwrap();
    }
    assert_eq!(lesson.standings(), ["1 Ann 6000", "2 Bob 5000"]);
    assert_eq!(lesson.host().phase, crate::rig::reveal(1_112_000));
    assert_eq!(lesson.room.report().confusions[0].taken_for, "Addison County");

    let newer = r#"{"version":2,"at":0,"change":{"kind":"voted"}}"#;
    assert_eq!(Event::from_json(newer), Err(Unreadable::Newer));
}
