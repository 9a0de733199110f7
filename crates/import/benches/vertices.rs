//! What ten times the vertices cost the importer: `cargo xtask bench import`.

use std::f64::consts::TAU;
use std::time::Instant;

use serde_json::json;

const RUNS: usize = 5;
const AREAS: u32 = 100;
const MOST_RATIO: f64 = 15.0;

/// Wards some 4 km across, with ragged lines.
fn geojson(vertices: u32) -> Vec<u8> {
    let corners = vertices / AREAS;
    let ward = |ward: u32| {
        let corner = |corner: u32| {
            let angle = TAU * f64::from(corner) / f64::from(corners);
            let ragged: f64 =
                [7.0, 61.0, 443.0, 2999.0].map(|n| (angle * n).sin() / n).iter().sum();
            let (north, east) = angle.sin_cos();
            let x = f64::from(ward % 10) * 0.05 + east * 0.02 * (1.0 + ragged) - 73.0;
            let y = f64::from(ward / 10) * 0.05 + north * 0.02 * (1.0 + ragged) + 44.0;
            [x, y].map(|degrees| (degrees * 1e6).round() / 1e6)
        };
        let ring: Vec<_> = (0..=corners).map(corner).collect();
        json!({ "type": "Feature", "properties": { "name": format!("Ward {ward}") },
            "geometry": { "type": "Polygon", "coordinates": [ring] } })
    };
    let features: Vec<_> = (0..AREAS).map(ward).collect();
    json!({ "type": "FeatureCollection", "features": features }).to_string().into_bytes()
}

/// The median.
fn seconds(vertices: u32) -> f64 {
    let file = geojson(vertices);
    let mut runs = [(); RUNS].map(|()| {
        let began = Instant::now();
        let imported = geo_vermonter_import::read("", &file, None, &mut |_| ());
        (began.elapsed(), imported.expect("the wards are a map").pack.len())
    });
    runs.sort();
    let (time, pack) = runs[RUNS / 2];
    eprintln!("{vertices} vertices, {} bytes: {time:.0?}, and a pack of {pack} bytes", file.len());
    time.as_secs_f64()
}

fn main() {
    let ratio = (seconds(1_000_000) / seconds(100_000) * 10.0).round() / 10.0;
    let row = json!({
        "name": "Importing 1,000,000 vertices, beside 100,000: times as long",
        "ours": ratio,
        "peer": null,
        "target": format!("under {MOST_RATIO}"),
        "met": ratio < MOST_RATIO,
    });
    println!("{row}");
}
