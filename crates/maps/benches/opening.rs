//! The time to open the largest packs: `cargo xtask bench opening`.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use geo_vermonter_data::map_file;
use geo_vermonter_maps::{Map, Terrain, catalogue, pack_path};
use serde_json::json;

const RUNS: usize = 9;
const TARGET_MILLIS: f64 = 100.0;

fn main() -> Result<(), Box<dyn Error>> {
    for (kind, is_state) in [("state", true), ("country", false)] {
        let maps = catalogue().iter().filter(|map| !map.within.is_empty());
        let of_kind = maps.filter(|map| map.id.starts_with("us-") == is_state);
        let packs = of_kind.filter_map(|map| Some((map.name, map_file(&pack_path(map.id))?)));
        let (name, pack) = packs.max_by_key(|(_, pack)| pack.len()).ok_or("there are no packs")?;
        let mut runs = (0..RUNS).map(|_| millis_to_open(pack)).collect::<Result<Vec<_>, _>>()?;
        runs.sort_by(f64::total_cmp);
        let ours = (runs[RUNS / 2] * 10.0).round() / 10.0;
        let row = json!({
            "name": format!("Opening the largest {kind}'s map ({name}): ms"), "ours": ours,
            "peer": null, "target": "under 100", "met": ours < TARGET_MILLIS,
            "spread": format!("{:.1} to {:.1}", runs[0], runs[RUNS - 1]),
        });
        println!("{row}");
    }
    Ok(())
}

/// All that a first round needs: the pack, its features, a start, and every outline.
fn millis_to_open(pack: &[u8]) -> Result<f64, Box<dyn Error>> {
    let began = Instant::now();
    let map = Map::read(pack)?;
    black_box((map.features(), map.draw_start(1, Terrain::Settled)));
    for area in map.areas() {
        black_box(area.outline(7));
    }
    Ok(began.elapsed().as_secs_f64() * 1000.0)
}
