//! Saves of the first rules. The town was played by the release that had them, which also gave the
//! figures that are expected of it.

use geo_vermonter_rules::city::{Action, Cell, Cents, City, Tile};
use geo_vermonter_rules::endless::{Save, Stage};

const TOWN: &str = include_str!("../records/city-1-town.json");
const LAST_SAVED: i64 = 1_800_000_000_000 + 331 * 600_000;
const DAY: i64 = 86_400_000;

fn town() -> Save<City> {
    Save::from_json(TOWN).unwrap()
}

#[test]
fn a_released_save_opens_whole_and_a_server_passes_the_snapshots_that_it_knew() {
    let mut save = town();
    let city = save.game();
    assert_eq!((city.buildings().len(), city.population()), (66, 51));
    assert_eq!((city.net_worth(), city.income().total()), (Cents(524_036_010), Cents(451_183)));
    let trace = save.retrace(|| true).unwrap();
    assert_eq!(crc32fast::hash(format!("{trace:?}").as_bytes()), 1_715_853_811);
    save.catch_up(LAST_SAVED + DAY);
    assert!(save.is_ranked() && save.standing().score == 1_087_424_910);
}

#[test]
fn it_keeps_its_lawn_and_its_ranking_and_each_building_earns_no_less() {
    let (before, mut save) = (town(), town());
    save.apply(Action::CollectAll).unwrap();
    let (old, city) = (before.game(), save.game());
    assert_eq!((city.valley(), city.plots_owned(), city.net_worth()), (None, 64, old.net_worth()));
    assert!(Cell::all().all(|cell| city.tile(cell) == old.tile(cell)));
    assert!(Cell::all().all(|cell| city.tile(cell) != Some(Tile::Water)));
    assert!(old.buildings().iter().zip(city.buildings()).all(|(old, new)| new.rate >= old.rate));
    assert!(city.income().total() > old.income().total() && city.requests().len() == 3);

    save.catch_up(LAST_SAVED + DAY);
    save.apply(Action::CollectAll).unwrap();
    let json = save.to_json();
    let read = Save::<City>::from_json(&json).unwrap();
    let (trace, known) = (read.retrace(|| true).unwrap(), before.retrace(|| true).unwrap());
    assert!(read.is_ranked() && read.standing().score > 1_087_424_910);
    assert_eq!((trace.start, trace.passed), (None, known.passed));
    assert!(Stage::of(&json).unwrap().includes(&Stage::of(TOWN).unwrap()));
}

#[test]
fn opening_it_without_playing_does_not_make_two_copies_differ() {
    let mut save = town();
    save.catch_up(LAST_SAVED + DAY);
    let fingerprint = |json: &str| Stage::of(json).unwrap().fingerprint();
    assert_eq!(fingerprint(&save.to_json()), fingerprint(TOWN));
}

#[test]
fn one_that_was_edited_is_not_ranked() {
    let edited = TOWN.replacen("\"assign_best\"", "\"collect_all\"", 1);
    assert!(!Save::<City>::from_json(&edited).unwrap().is_ranked());
}
