//! All that the chart shows, worked out once for the whole sheet.

mod county_lines;
mod lakes;
mod relief;
mod river;
mod rivers;
mod roads;

use std::sync::LazyLock;

use geo_vermonter_data as data;

pub use lakes::Lake;
pub use river::River;
pub use roads::Road;

use crate::curve::{Curve, evened};
use crate::grid::Grid;
use crate::noise::ramp;
use crate::sheet::{KM, SHEET};
use crate::tables::{self, Place, Summit};

/// How far from Vermont the drawing has faded to bare paper.
const FADE: f32 = 50.0 * KM;

pub struct Land {
    /// Clockwise.
    pub border: Curve,
    pub neighbour_lines: Vec<Curve>,
    pub county_lines: Vec<Curve>,
    pub places: Vec<Place>,
    pub summits: Vec<Summit>,
    pub lakes: Vec<Lake>,
    pub rivers: Vec<River>,
    pub roads: Vec<Road>,
    /// In metres, before the hollows are cut into it.
    pub height: Grid,
    /// How strongly the chart is printed: 1 in and near Vermont, 0 far away.
    pub ink: Grid,
}

impl Land {
    pub fn new() -> Self {
        let mut ring: Vec<_> = tables::shapes(data::BORDER).flatten().flatten().collect();
        ring.extend(ring.first().copied());
        let border = Curve::new(evened(&ring));
        let neighbour_lines = tables::shapes(data::NEIGHBOUR_LINES).flatten();
        let summits: Vec<Summit> = tables::drawn(data::DRAWN_SUMMITS);
        let places = tables::places();
        let mut lakes = lakes::large(&places);
        let rivers = rivers::all(&border, &lakes);
        lakes::add_ponds(&mut lakes, &rivers, &places, &summits);
        let ink = vignette(&border);
        let height = relief::height(&summits, &lakes, &rivers, &places);
        Self {
            roads: roads::all(),
            county_lines: county_lines::all(),
            neighbour_lines: neighbour_lines.map(|line| Curve::new(evened(&line))).collect(),
            border,
            places,
            summits,
            lakes,
            rivers,
            height,
            ink,
        }
    }
}

fn vignette(border: &Curve) -> Grid {
    let outline = border.thinned(12.0 * KM);
    let mut outside = Grid::new(SHEET, 128.0, FADE);
    outside.measure_from(&outline, FADE);
    outside.negate_inside(&outline);
    outside.map(|index, _| ramp(outside.values[index], FADE, 20.0 * KM))
}

pub(crate) static LAND: LazyLock<Land> = LazyLock::new(Land::new);

#[cfg(test)]
mod tests {
    use super::LAND;
    use crate::sheet::KM;

    const RIVERSIDE: [(&str, &[&str]); 30] = [
        ("Connecticut River", &["Guildhall", "Wilder", "Windsor", "Bellows Falls", "Brattleboro"]),
        ("Winooski River", &["Marshfield", "Montpelier", "Waterbury", "Richmond", "Winooski"]),
        ("Lamoille River", &["Hardwick", "Morrisville", "Johnson", "Jeffersonville", "Milton"]),
        ("Missisquoi River", &["North Troy", "Richford", "Enosburg Falls", "Swanton"]),
        ("Otter Creek", &["Wallingford", "Middlebury", "Vergennes"]),
        ("White River", &["Rochester", "Bethel", "South Royalton", "White River Junction"]),
        ("West River", &["Weston", "Londonderry", "Jamaica", "West Dummerston"]),
        ("Black River", &["Ludlow", "Cavendish", "Springfield", "Irasburg", "Coventry"]),
        ("Ottauquechee River", &["Woodstock", "Quechee", "North Hartland"]),
        ("Passumpsic River", &["East Burke", "Lyndonville", "St. Johnsbury"]),
        ("Clyde River", &["Island Pond", "Newport"]),
        ("Barton River", &["Glover", "Barton"]),
        ("Deerfield River", &["Readsboro", "Shelburne Falls"]),
        ("Batten Kill", &["East Dorset", "Manchester Center", "Arlington"]),
        ("Mad River", &["Waitsfield", "Moretown"]),
        ("Dog River", &["Northfield"]),
        ("Wells River", &["Groton", "Wells River"]),
        ("Waits River", &["Bradford"]),
        ("Williams River", &["Chester", "Rockingham"]),
        ("Saxtons River", &["Grafton", "Saxtons River"]),
        ("Moose River", &["Concord", "St. Johnsbury"]),
        ("Poultney River", &["Middletown Springs", "Poultney"]),
        ("Mettawee River", &["Pawlet", "Granville", "Whitehall"]),
        ("First Branch", &["Chelsea"]),
        ("Third Branch", &["Randolph", "Bethel"]),
        ("Stevens Branch", &["Williamstown", "Barre"]),
        ("Little River", &["Stowe"]),
        ("New Haven River", &["Lincoln", "Bristol"]),
        ("Castleton River", &["Castleton", "Fair Haven"]),
        ("Hoosic River", &["Pownal", "Hoosick Falls"]),
    ];

    #[test]
    fn rivers_pass_within_a_mile_of_their_villages() {
        let passes = |river: &str, village: &str| {
            let mut villages = LAND.places.iter().filter(|place| place.name == village);
            villages.any(|place| {
                let mut courses = LAND.rivers.iter().filter(|other| other.name == river);
                courses.any(|river| river.course.nearest(place.at.into()).1 < 1.6 * KM)
            })
        };
        let pairs = RIVERSIDE.iter().flat_map(|&(river, by)| by.iter().map(move |&at| (river, at)));
        let missed: Vec<_> = pairs.filter(|&(river, village)| !passes(river, village)).collect();
        assert_eq!(missed, []);
    }

    #[test]
    fn every_river_ends_in_other_water_or_far_from_vermont() {
        let stranded = LAND.rivers.iter().enumerate().filter(|&(index, river)| {
            let end = *river.course.points.last().unwrap();
            let shores = LAND.lakes.iter().map(|lake| &lake.shore);
            let mut waters = LAND.rivers[..index].iter().map(|other| &other.course).chain(shores);
            LAND.border.nearest(end).1 < 25.0 * KM && waters.all(|water| water.nearest(end).1 > 1.0)
        });
        assert_eq!(stranded.map(|(_, river)| &river.name).collect::<Vec<_>>(), [""; 0]);
    }
}
