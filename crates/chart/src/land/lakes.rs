//! Shores: the large lakes from survey, the named ones from their spines, and the ponds.

use geo_vermonter_data as data;

use super::River;
use crate::curve::{Curve, roughened, rounded};
use crate::noise::ramp;
use crate::sheet::{Bounds, KM, Point};
use crate::tables::{self, LakeRow, MeasuredPoint, Place, Summit};

/// A pond in the public data this near to a drawn lake is that lake, roughly placed.
const SAME_LAKE: f32 = 2.2 * KM;

pub struct Lake {
    /// Empty if the chart does not know it.
    pub name: String,
    pub shore: Curve,
    pub islands: Vec<Curve>,
}

impl Lake {
    pub fn rings(&self) -> impl Iterator<Item = &Curve> {
        std::iter::once(&self.shore).chain(&self.islands)
    }

    /// From one corner of its bounds to the other.
    pub fn size(&self) -> f32 {
        self.shore.bounds.min.distance(self.shore.bounds.max)
    }

    pub fn holds(&self, at: Point) -> bool {
        self.shore.encloses(at) && !self.islands.iter().any(|island| island.encloses(at))
    }

    /// The shores are out by some hundreds of metres, which would drown a village on a waterfront.
    fn draw_back_from(&mut self, village: Point) {
        let rings = std::iter::once(&mut self.shore).chain(&mut self.islands);
        let nearest =
            rings.map(|ring| (ring.nearest(village), ring)).min_by(|a, b| a.0.1.total_cmp(&b.0.1));
        let Some(((index, distance), ring)) = nearest else { return };
        let push = (village - ring.points[index]) * (1.0 + 0.25 * KM / distance.max(0.1));
        let (count, spread) = (ring.points.len() - 1, 12.0 + distance / 2.0);
        let moved = ring.points.iter().enumerate().map(|(other, &at)| {
            let apart = other.abs_diff(index);
            at + push * ramp(apart.min(count - apart) as f32, spread, 0.0)
        });
        *ring = Curve::new(moved.collect());
    }

    fn without_islands(name: &str, outline: &[Point]) -> Self {
        Self { name: name.to_owned(), shore: shore(outline), islands: Vec::new() }
    }
}

/// The lakes that rivers may flow into.
pub(super) fn large(places: &[Place]) -> Vec<Lake> {
    let surveyed =
        tables::shapes(data::LAKES).zip(data::LAKES.lines()).filter_map(|(rings, row)| {
            let name = row.split('\t').next()?.to_owned();
            let mut rings = rings.iter().map(|ring| shore(ring));
            Some(Lake { name, shore: rings.next()?, islands: rings.collect() })
        });
    let basins: Vec<LakeRow> = tables::drawn(data::DRAWN_LAKES);
    let drawn =
        basins.iter().map(|basin| Lake::without_islands(&basin.name, &around(&basin.spine)));
    let mut lakes: Vec<Lake> = surveyed.chain(drawn).collect();
    for village in places.iter().filter(|place| !place.is_mid_point).map(|place| place.at.into()) {
        for lake in lakes.iter_mut().filter(|lake| lake.holds(village)) {
            lake.draw_back_from(village);
        }
    }
    lakes
}

/// Adds the ponds of the public data, except where their rough outlines would spoil the drawing.
pub(super) fn add_ponds(
    lakes: &mut Vec<Lake>,
    rivers: &[River],
    places: &[Place],
    summits: &[Summit],
) {
    let basins: Vec<LakeRow> = tables::drawn(data::DRAWN_LAKES);

    let spines: Vec<Point> = basins.iter().flat_map(|basin| &basin.spine).map(|s| s.at).collect();
    let villages: Vec<Point> = places.iter().map(|place| place.at.into()).collect();
    for corners in tables::shapes(data::SMALL_LAKES).filter_map(|rings| rings.into_iter().next()) {
        let pond = Lake::without_islands("", &plumped(&corners));
        let bounds = pond.shore.bounds;
        let covers = |points: &[Point], area: Bounds| points.iter().any(|&at| area.holds(at));
        let touches = |water: &Curve| {
            water.bounds.meets(bounds) && covers(&water.points, bounds.grown(0.2 * KM))
        };
        let taken = covers(&spines, bounds.grown(SAME_LAKE))
            || covers(&villages, bounds)
            || summits.iter().any(|summit| bounds.grown(KM).holds(summit.at.0))
            || lakes.iter().any(|lake| touches(&lake.shore))
            || rivers.iter().any(|river| touches(&river.course));
        if !taken {
            lakes.push(pond);
        }
    }
}

fn shore(outline: &[Point]) -> Curve {
    Curve::new(roughened(&rounded(outline), 5.5))
}

/// The outline of a lake: down one side of its spine, round the end, and back up the other.
fn around(spine: &[MeasuredPoint]) -> Vec<Point> {
    let side = |spine: &[MeasuredPoint]| {
        let mut outline = Vec::new();
        for (index, station) in spine.iter().enumerate() {
            let ahead = spine.get(index + 1).unwrap_or(station).at;
            let outward = (ahead - spine[index.saturating_sub(1)].at).across();
            let reach = station.measure / 1000.0 * KM;
            outline.push(station.at + outward * (1.1 * reach));
            if index + 1 == spine.len() {
                outline.push(station.at - outward.across() * (1.3 * reach));
            }
        }
        outline
    };
    let reversed: Vec<MeasuredPoint> = spine.iter().rev().copied().collect();
    [side(spine), side(&reversed)].concat()
}

/// A pond's few corners, pushed out between them so that a sliver becomes a pool.
fn plumped(corners: &[Point]) -> Vec<Point> {
    let sum = corners.iter().fold(Point::default(), |sum, &corner| sum + corner);
    let middle = sum * (1.0 / corners.len() as f32);
    let pushed = |at: Point| {
        let distance = at.distance(middle).max(1.0);
        middle.lerp(at, 0.55 + 0.12 * KM / distance)
    };
    let legs = corners.iter().zip(corners.iter().cycle().skip(1));
    legs.flat_map(|(&from, &to)| [pushed(from), pushed(from.lerp(to, 0.5))]).collect()
}
