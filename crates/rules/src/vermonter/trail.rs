//! A round as GeoJSON, for any map program.

use geo_vermonter_atlas::Position;
use serde_json::{Value, json};

use super::{Leg, Vermonter};

impl Vermonter {
    /// A feature collection: for each spot reached, its start and any pin as points, and its walks as
    /// lines.
    /// It gives the answers away.
    pub fn trail_as_geojson(&self) -> String {
        let features: Vec<_> =
            (1..).zip(self.legs()).flat_map(|(round, leg)| features(round, leg)).collect();
        json!({ "type": "FeatureCollection", "features": features }).to_string()
    }
}

fn features(round: u32, leg: &Leg) -> impl Iterator<Item = Value> {
    let wrong: Vec<_> = leg.wrong_guesses().iter().map(ToString::to_string).collect();
    let start = json!({
        "type": "Feature",
        "geometry": { "type": "Point", "coordinates": coordinates(leg.spot().position) },
        "properties": {
            "kind": "start",
            "round": round,
            "answer": leg.spot().answer.to_string(),
            "score": leg.score(),
            "wrong_guesses": wrong,
        },
    });
    // A return to the start begins a new line.
    let walks =
        leg.steps().chunk_by(|[_, end], [next_start, _]| end == next_start).map(move |steps| {
            let line: Vec<_> = [steps[0][0]]
                .into_iter()
                .chain(steps.iter().map(|&[_, to]| to))
                .map(coordinates)
                .collect();
            json!({
                "type": "Feature",
                "geometry": { "type": "LineString", "coordinates": line },
                "properties": { "kind": "walk", "round": round },
            })
        });
    let pin = leg.pin().map(|(pin, metres)| {
        json!({
            "type": "Feature",
            "geometry": { "type": "Point", "coordinates": coordinates(pin) },
            "properties": { "kind": "pin", "round": round, "metres": metres },
        })
    });
    [start].into_iter().chain(walks).chain(pin)
}

fn coordinates(position: Position) -> [f64; 2] {
    [position.lon(), position.lat()]
}
