//! Progress, practice and the trail as GeoJSON.

use geo_vermonter_atlas::County;
use geo_vermonter_maps::Map;
use geo_vermonter_rules::Summary;
use geo_vermonter_rules::vermonter::{
    Action::*, Choices, Direction::*, Progress, Surface, Vermonter,
};
use serde_json::{Value, json};

use crate::classic::played;

fn progress_in_washington() -> Progress {
    let [right, orange, essex] =
        [County::Washington, County::Orange, County::Essex].map(|county| Guess(county.into()));
    let rounds = [
        played([right.clone()]),
        played([orange.clone(), right]),
        played([essex, orange, GiveUp]),
        played([GiveUp]),
    ];
    let summaries = rounds.map(|round| Summary::of_json(&round.to_json()).unwrap());
    summaries.iter().flat_map(|summary| summary.facts::<Vermonter>().unwrap()).collect()
}

#[test]
fn progress_counts_first_guesses_confusions_and_scores() {
    let progress = progress_in_washington();
    assert_eq!(
        [County::Washington, County::Essex].map(|county| progress.of(&county.into()).percent()),
        [Some(25), None]
    );
    assert_eq!(
        progress.confusions(),
        [
            (&County::Washington.into(), &County::Orange.into(), 2),
            (&County::Washington.into(), &County::Essex.into(), 1)
        ]
    );
    assert_eq!(progress.histogram(), [2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]);
}

#[test]
fn practice_favours_a_county_that_is_missed_over_one_that_is_known() {
    let in_washington = |round: crate::Round| {
        let progress: Progress =
            round.summary().facts::<Vermonter>().unwrap().into_iter().collect();
        let deal = |seed| {
            progress.deal_practice(&Map::vermont(), Choices::default(), Surface::Imagery, seed)
        };
        (0..400).filter(|&seed| deal(seed).spots[0].answer == County::Washington.into()).count()
    };
    let [missed, known] =
        [GiveUp, Guess(County::Washington.into())].map(|end| in_washington(played([end])));
    assert!(missed > 35 && known < 12, "{missed} and {known} of 400");
}

#[test]
fn a_trail_is_a_point_and_a_line_for_each_walk_with_longitude_first() {
    let round = played([Step(North), Step(East), Return, Step(West), GiveUp]);
    let trail: Value = serde_json::from_str(&round.game().trail_as_geojson()).unwrap();
    let shapes: Vec<_> = trail["features"]
        .as_array()
        .unwrap()
        .iter()
        .map(|feature| &feature["geometry"]["coordinates"])
        .collect();
    let start = json!([-72.5754, 44.2601]);
    assert_eq!(
        shapes,
        [
            &start,
            &json!([start, [-72.5754, 44.2621], [-72.5734, 44.2621]]),
            &json!([start, [-72.5774, 44.2601]])
        ]
    );
}
