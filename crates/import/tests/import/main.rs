//! The importer, through its public interface. One binary, so that it links once.

mod damage;
mod files;
mod formats;
mod limits;
mod names;
mod places;
mod projections;
mod shapes;

use geo_vermonter_atlas::Position;
use geo_vermonter_maps::{Imported, Map};

fn import(bytes: impl AsRef<[u8]>) -> (Map, Imported) {
    let imported =
        geo_vermonter_import::read("", bytes.as_ref(), None, &mut |_| ()).expect("a map");
    (Map::read(&imported.pack).expect("a pack"), imported)
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    let read = geo_vermonter_import::read("", bytes.as_ref(), None, &mut |_| ());
    read.map(|imported| imported.left_out).expect_err("a refusal").to_string()
}

fn at(lat: f64, lon: f64) -> Position {
    Position::from_degrees(lat, lon).expect("a position on the globe")
}

fn name_at(map: &Map, lat: f64, lon: f64) -> Option<&str> {
    map.area_at(at(lat, lon)).map(|area| map.areas()[area].name())
}
