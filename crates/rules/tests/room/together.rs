use geo_vermonter_rules::room::RoomFormat::Together;
use geo_vermonter_rules::room::{
    Change, Refused, Room, RoomFormat, RoomPhase, Settings, Viewer, deal,
};

use crate::rig::{Lesson, counties, county, is_refused, named, open, reveal, settings};

#[test]
fn once_started_a_lesson_runs_itself() {
    let mut lesson = Lesson::new(Together, &counties(2), &["Ann"]);
    assert_eq!((lesson.phase_at(100_000), lesson.player(0).code), (RoomPhase::Lobby, None));
    lesson.all([Change::Started]);
    for (now, phase) in [
        (103_999, RoomPhase::Countdown { until: 104_000 }),
        (104_000, open(164_000)),
        (165_999, open(164_000)),
        (166_000, reveal(178_000)),
        (178_000, RoomPhase::Countdown { until: 182_000 }),
        (255_999, reveal(256_000)),
        (256_000, RoomPhase::Finished),
    ] {
        assert_eq!(lesson.phase_at(now), phase, "at {now}");
    }
}

#[test]
fn the_reveal_comes_when_all_who_are_present_have_played() {
    let mut lesson = Lesson::begun(Together, &counties(2), &["Ann", "Bo", "Cy"]);
    lesson.all_name(&[1, 0]);
    lesson.join("Di").unwrap();
    lesson.all([Change::Left { player: 2 }]);
    assert_eq!((lesson.phase_at(5_000), lesson.host().played_count), (open(60_000), 2));
    assert_eq!(lesson.standings(), ["1 Ann 0", "1 Bo 0", "1 Di 0"]);
    lesson.name(3, 0).unwrap();
    assert_eq!(lesson.host().phase, reveal(17_000));
    assert_eq!(lesson.standings(), ["1 Bo 100", "1 Di 100", "3 Ann 90"]);
}

#[test]
fn a_play_counts_from_the_opening_to_the_end_of_the_grace() {
    let mut lesson = Lesson::new(Together, &counties(2), &["Ann", "Bo"]);
    lesson.all([Change::Started]);
    is_refused(lesson.name(0, 0), "not open");
    lesson.now = 65_999;
    is_refused(lesson.send(0, (0, 1), &named(&county(1), 0)), "not open");
    is_refused(lesson.send(0, (1, 0), &named(&county(0), 0)), "not open");
    lesson.name(0, 1).unwrap();
    is_refused(lesson.name(0, 0), "first play stands");
    lesson.now = 66_000;
    is_refused(lesson.name(1, 0), "not open");

    // A play whose answer was lost is sent again, even in the next round.
    lesson.next_round();
    let events = lesson.log.len();
    lesson.send(0, (0, 0), &named(&county(0), 1)).unwrap();
    is_refused(lesson.send(1, (0, 0), &named(&county(0), 0)), "not open");
    assert_eq!(lesson.log.len(), events);
    assert_eq!(lesson.standings(), ["1 Ann 90", "2 Bo 0"]);
}

#[test]
fn a_pause_holds_the_time_left_and_still_takes_plays() {
    let mut lesson = Lesson::begun(Together, &counties(2), &["Ann", "Bo"]);
    lesson.now = 20_000;
    lesson.all([Change::Paused]);
    assert_eq!(lesson.phase_at(500_000), open(540_000));
    lesson.name(0, 0).unwrap();
    lesson.all([Change::Paused, Change::TimeAdded { seconds: 30 }, Change::Resumed]);
    assert_eq!(lesson.phase_at(510_000), open(570_000));
    lesson.all([Change::Paused, Change::Skipped]);
    assert_eq!(lesson.phase_at(900_000), reveal(912_000));
}

#[test]
fn an_outage_gives_back_the_time_that_it_took() {
    let mut lesson = Lesson::begun(Together, &counties(2), &["Ann"]);
    assert_eq!(lesson.phase_at(1_000_000), RoomPhase::Finished);
    lesson.all([Change::Outage { since: 45_000 }]);
    assert_eq!((lesson.host().round, lesson.host().phase), (0, open(1_015_000)));
}

#[test]
fn the_host_locks_renames_and_removes() {
    let mut lesson = Lesson::new(Together, &counties(1), &["Ann", "Bo"]);
    let rename = |player, name: &str| Change::Renamed {
        player,
        name: name.into(),
        key: name.to_lowercase(),
    };
    assert_eq!(lesson.join("ANN"), Err(Refused::NameTaken));
    assert_eq!(lesson.apply(rename(1, "ann")), Err(Refused::NameTaken));
    assert_eq!(lesson.apply(rename(2, "Cy")), Err(Refused::NoSuchPlayer));
    lesson.all([rename(1, "BO"), Change::Removed { player: 0 }, Change::Locked { locked: true }]);
    assert_eq!(lesson.try_view(Viewer::Player(0)), Err(Refused::Removed));
    assert_eq!(lesson.join("Ann"), Err(Refused::Locked));
    lesson.all([Change::Locked { locked: false }]);
    lesson.join("Ann").unwrap();
    assert_eq!(lesson.standings(), ["1 BO 0", "1 Ann 0"]);
}

#[test]
fn hidden_standings_leave_a_player_only_themself() {
    let mut lesson = Lesson::new(Together, &counties(1), &["Ann", "Bo"]);
    lesson.all([Change::StandingsHidden { hidden: true }]);
    assert_eq!(lesson.player(0).players.len(), 2);
    lesson.all([Change::Started, Change::Skipped]);
    lesson.all_name(&[1, 0]);
    let (view, you) = (lesson.player(0), lesson.player(0).you.unwrap());
    assert_eq!((you.place, you.score), (0, 90));
    assert_eq!(view.players, [you]);
    assert_eq!(lesson.standings(), ["1 Bo 100", "2 Ann 90"]);
}

#[test]
fn a_room_holds_600_and_shows_a_player_40() {
    let mut lesson = Lesson::new(Together, &counties(1), &[]);
    (0..600).for_each(|number| lesson.join(&number.to_string()).unwrap());
    assert_eq!(lesson.join("Late"), Err(Refused::Full));
    let last = lesson.player(599);
    assert_eq!((last.players.len(), last.player_count, &*last.you.unwrap().name), (40, 600, "599"));
    assert_eq!(lesson.host().players.len(), 600);
}

#[test]
fn a_rematch_keeps_the_players_and_the_last_report_until_it_has_its_own() {
    let mut lesson = Lesson::begun(Together, &counties(1), &["Ann", "Bo"]);
    lesson.all_name(&[1, 0]);
    let report = lesson.room.report();
    lesson.all([Change::Paused, Change::Rematch { rounds: deal(&counties(3)).unwrap().1 }]);
    let view = lesson.host();
    assert_eq!((view.game_number, view.rounds, view.paused), (1, 3, false));
    assert_eq!(view.phase, RoomPhase::Countdown { until: 4_000 });
    assert_eq!(lesson.standings(), ["1 Ann 0", "1 Bo 0"]);
    lesson.all([Change::Skipped]);
    lesson.name(0, 3).unwrap();
    assert_eq!(lesson.room.report(), report);
    lesson.all([Change::Skipped]);
    assert_eq!(lesson.room.report().pupils[0].scores, [Some(70)]);
}

#[test]
fn every_setting_has_its_limits() {
    let usual = || settings(Together, &counties(1));
    for (settings, words) in [
        (Settings { title: "é".repeat(101), ..usual() }, "100 characters"),
        (Settings { title: "a\0".into(), ..usual() }, "control"),
        (Settings { seconds: 9, ..usual() }, "10 to 600"),
        (Settings { seconds: 601, ..usual() }, "10 to 600"),
        (Settings { format: RoomFormat::Teams { count: 1 }, ..usual() }, "2 to 6"),
        (Settings { format: RoomFormat::Teams { count: 7 }, ..usual() }, "2 to 6"),
        (Settings { format: RoomFormat::OwnPace { days: 0 }, ..usual() }, "1 to 30 days"),
        (Settings { format: RoomFormat::OwnPace { days: 31 }, ..usual() }, "1 to 30 days"),
    ] {
        is_refused(Room::open(settings), words);
    }
    let format = RoomFormat::OwnPace { days: 30 };
    Room::open(Settings { format, seconds: 0, title: "é".repeat(100), ..usual() }).unwrap();
}
