//! Packs and thumbnails as bytes.

use geo_vermonter_data::{MAP_FILES, map_file};
use geo_vermonter_maps::{BadPack, Map, THUMBNAILS, Thumbnails, catalogue, pack_path};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::samples::{TERRAINS, at, islands, map, name_at};

const STORED: &[u8] = include_bytes!("../fixtures/own-map-1.bin");

fn packs() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let listed = catalogue().iter().filter(|listing| listing.id != Map::VERMONT);
    listed.map(|listing| (listing.id, map_file(&pack_path(listing.id)).unwrap()))
}

#[test]
fn packs_are_small_and_all_are_listed() {
    for (id, pack) in packs() {
        let is_wide = catalogue()[1..7].iter().any(|continent| continent.id == id);
        let limit = if id == "world" {
            2_500_000
        } else if is_wide {
            500_000
        } else {
            300_000
        };
        assert!(pack.len() < limit, "{id}: {}", pack.len());
    }
    assert!(packs().map(|(_, pack)| pack.len()).sum::<usize>() < 14_000_000);
    let files = MAP_FILES.iter().filter(|&&path| path.ends_with(".bin") && path != THUMBNAILS);
    assert_eq!(files.count(), packs().count());
}

/// Any change to a pack can change the start that a seed gives.
#[test]
fn the_packs_are_those_that_were_released() {
    let bytes = packs().flat_map(|(_, pack)| pack);
    let sum = bytes.fold(0_u64, |sum, &byte| sum.wrapping_mul(1_000_003).wrapping_add(byte.into()));
    assert_eq!(sum, 4_546_924_634_357_542_181);
}

#[test]
fn the_game_writes_a_pack_as_the_script_does() {
    for (id, pack) in packs() {
        assert!(map(id).to_pack() == pack, "{id}");
    }
}

#[test]
fn a_stored_map_of_format_1_still_opens() {
    let map = Map::read(STORED).unwrap();
    assert_eq!((map.name(), map.id()), ("Islands", "own-65afb2dba873be21"));
    assert_eq!(name_at(&map, -17.0, -179.2), Some("Date Line"));
    assert_eq!(islands().to_pack(), STORED);
    assert_eq!(islands().id(), map.id());
}

#[test]
fn a_bad_pack_says_what_is_wrong() {
    assert_eq!(Map::read(b"<!doctype html>").unwrap_err(), BadPack::NotAPack);
    assert_eq!(Map::read(b"GVM\x02").unwrap_err(), BadPack::Newer(2));
    for length in 3..STORED.len() {
        assert_eq!(Map::read(&STORED[..length]).unwrap_err(), BadPack::Damaged);
    }
}

#[test]
fn every_map_has_a_thumbnail() {
    let bytes = map_file(THUMBNAILS).unwrap();
    assert!(bytes.len() < 60_000, "{}", bytes.len());
    let thumbnails = Thumbnails::read(bytes).unwrap();
    for listing in catalogue() {
        assert!(thumbnails.of(listing.id)[0].len() >= 3, "{}", listing.id);
    }
    assert!(thumbnails.of("atlantis").is_empty());
}

fn damaged(bytes: &[u8], changes: &[(Index, u8)]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for (index, byte) in changes {
        *index.get_mut(&mut bytes) = *byte;
    }
    bytes
}

fn changes() -> impl Strategy<Value = Vec<(Index, u8)>> {
    prop::collection::vec(any::<(Index, u8)>(), 1..4)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_damaged_pack_is_refused_or_can_be_played(changes in changes(), is_own: bool) {
        let pack = if is_own { STORED } else { map_file(&pack_path("mc")).unwrap() };
        if let Ok(map) = Map::read(&damaged(pack, &changes)) {
            for start in TERRAINS.map(|terrain| map.draw_start(1, terrain)) {
                prop_assert!(start.area.is_none_or(|area| area < map.areas().len()));
            }
            for area in map.areas() {
                let _ = (area.outline(0), area.outline(30), area.bounds());
            }
            let _ = (map.features(), map.area_at(at(43.7, 7.4)), map.search_places("m", 5));
            prop_assert_eq!(Map::read(&map.to_pack()).unwrap().areas().len(), map.areas().len());
        }
    }

    #[test]
    fn damaged_thumbnails_never_panic(changes in changes(), cut: Index) {
        let bytes = map_file(THUMBNAILS).unwrap();
        let _ = Thumbnails::read(&damaged(bytes, &changes));
        prop_assert!(Thumbnails::read(&bytes[..cut.index(bytes.len())]).is_err());
    }

    #[test]
    fn any_rings_make_a_playable_map_or_an_error(
        rings in prop::collection::vec(prop::collection::vec((-90.0..=90.0, -180.0..=180.0), 0..7), 0..4),
    ) {
        let ring = |ring: &Vec<(f64, f64)>| ring.iter().map(|&(lat, lon)| at(lat, lon)).collect();
        let areas = rings.iter().map(|it| (String::new(), vec![vec![ring(it)]])).collect();
        if let Ok(map) = Map::own("", areas, Vec::new()) {
            let again = Map::read(&map.to_pack()).unwrap();
            let start = map.draw_start(1, TERRAINS[0]);
            prop_assert_eq!(map.area_at(start.position), start.area);
            prop_assert_eq!((again.id(), again.draw_start(1, TERRAINS[0])), (map.id(), start));
        }
    }
}
