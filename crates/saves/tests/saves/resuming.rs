//! What is left half done is there to go on with.

use geo_vermonter_atlas::Atlas;
use geo_vermonter_data::WORDS_DICTIONARY;
use geo_vermonter_rules::vermonter::{Challenge, Setup, Surface};
use geo_vermonter_rules::words::{self, Board, Dictionary, Options, OwnList, Words};
use geo_vermonter_rules::{Millis, Origin, RoundId};
use geo_vermonter_saves::OpenRound;

use crate::rig::device::{Device, Round};

fn shared_tour(device: &mut Device, id: u64, seed: u64) -> Round {
    let setup = Setup::deal(Atlas::vermont(), Challenge::Tour.into(), Surface::Imagery, seed);
    device.begin_round((RoundId(id), id as i64), Origin::Shared, setup, None).unwrap()
}

fn word_round(device: &mut Device) -> OpenRound<Words> {
    let dictionary = Dictionary::from_bytes(WORDS_DICTIONARY.into()).unwrap();
    let setup = words::Setup::on(&dictionary, Board::drawn(1), Options::default());
    device.begin_round((RoundId(1), 0), Origin::Custom, setup, None).unwrap()
}

#[test]
fn two_tours_that_were_left_can_both_be_resumed() {
    let mut device = Device::new();
    for id in [1, 2] {
        let mut tour = shared_tour(&mut device, id, id);
        device.walk(&mut tour, id as usize);
    }
    device.restart();
    assert_eq!(device.player().unfinished().len(), 2);
    let resumed: Round = device.resume_round(RoundId(2)).unwrap();
    let by_its_link = shared_tour(&mut device, 3, 1);
    assert_eq!((resumed.actions().len(), by_its_link.actions().len()), (2, 1));
}

#[test]
fn a_class_tour_and_its_results_outlast_a_reload() {
    let mut device = Device::new();
    let class = ["the tour's code".to_owned(), "the pasted results".to_owned()];
    device.set_document("class", &class);
    device.restart();
    assert_eq!(device.document("class"), Some(class));
}

#[test]
fn a_citys_name_outlasts_a_reload_and_a_city_that_was_never_played_is_not_kept() {
    let mut device = Device::new();
    assert!(!device.city(7).is_stored() && device.cities().is_empty());
    device.name_city(7, "Fern Hollow");
    device.restart();
    assert_eq!(device.city(8).save.game().name(), "Fern Hollow");
}

#[test]
fn a_word_round_keeps_the_time_that_was_left_through_a_reload_and_any_import() {
    let mut device = Device::of_guest("Ana");
    let round = word_round(&mut device);
    device.keep_clock(&round, Millis(5_000));
    let earlier = device.file();
    device.keep_clock(&round, Millis(40_000));
    device.restart();
    device.take_file(&earlier);
    assert_eq!(device.clock(&round), Some(Millis(40_000)));

    let mut other = Device::new();
    other.take_file(&device.file());
    let round = other.resume_round::<Words>(RoundId(1)).unwrap();
    assert_eq!(other.clock(&round), Some(Millis(40_000)));
}

#[test]
fn a_word_round_keeps_the_list_that_it_began_with_until_it_is_over() {
    let mut device = Device::new();
    let [first, second] = [b"cat", b"dog"].map(|file| OwnList::read(file).unwrap());
    let mut round = word_round(&mut device);
    device.keep_note(&round, &first);
    device.set_document("word-list", &second);
    device.restart();
    assert_eq!(device.note(&round), Some(first));

    device.act(&mut round, Millis(0), words::Action::Finish).unwrap();
    device.keep_clock(&round, Millis(1));
    assert_eq!((device.note::<_, OwnList>(&round), device.clock(&round)), (None, None));
}

#[test]
fn an_open_round_is_never_written_over_a_later_stage_of_itself() {
    let [mut first, mut second] = [(); 2].map(|()| Device::of_guest("Ana"));
    let (mut open, mut further) = (first.begin(1), second.begin(1));
    second.finish(&mut further);
    first.take_file(&second.file());
    for _ in 0..3 {
        assert!(!first.is_round_current(&open));
        first.walk(&mut open, 1);
    }
    assert_eq!(first.finished(), [1]);
}
