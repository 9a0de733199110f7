//! Boundary files as their makers published them, which are not in the repository.

use std::fs;
use std::path::PathBuf;

use geo_vermonter_atlas::Position;
use geo_vermonter_maps::Map;
use serde_json::Value;

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn published_files_give_their_listed_answers() {
    let folder = PathBuf::from(std::env::var_os("GEO_VERMONTER_REFERENCE").unwrap()).join("maps");
    let index: Vec<Value> =
        serde_json::from_slice(&fs::read(folder.join("index.json")).unwrap()).unwrap();
    assert!(!index.is_empty());
    for listed in index {
        let name = listed["file"].as_str().unwrap();
        let bytes = fs::read(folder.join(name)).unwrap();
        let imported = geo_vermonter_import::read(name, &bytes, None, &mut |_| ()).unwrap();
        println!(
            "{name}: a pack of {} bytes; left out: {:?}",
            imported.pack.len(),
            imported.left_out
        );
        assert_eq!(imported.name_field.as_deref(), listed["name_field"].as_str(), "{name}");
        let map = Map::read(&imported.pack).unwrap();
        assert_eq!(map.areas().len(), listed["areas"], "{name}");
        for probe in listed["probes"].as_array().unwrap() {
            let [lat, lon] = ["lat", "lon"].map(|axis| probe[axis].as_f64().unwrap());
            let found = map.area_at(Position::from_degrees(lat, lon).unwrap());
            assert_eq!(
                found.map(|area| map.areas()[area].name()),
                probe["name"].as_str(),
                "{name}"
            );
        }
    }
}
