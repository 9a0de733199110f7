//! One polygon of an area: what it holds, in integers, so that every platform agrees.

use std::sync::OnceLock;

use crate::point::{Bounds, METRES_PER_MICRODEGREE, Point};

/// Its southern end comes first.
type Edge = [Point; 2];

/// How many latitudes are tried for a label.
const LABEL_ROWS: i64 = 15;

pub(crate) struct Patch {
    /// The outer ring, then the holes. None repeats its first point.
    pub(crate) rings: Vec<Vec<Point>>,
    pub(crate) bounds: Bounds,
    /// The edges in bands from south to north, so that a test reads only a few.
    bands: OnceLock<Vec<Vec<Edge>>>,
}

impl Patch {
    pub(crate) fn new(rings: Vec<Vec<Point>>) -> Self {
        let bounds = Bounds::around(rings.iter().flatten().copied());
        Self { rings, bounds, bands: OnceLock::new() }
    }

    /// A point on a line that two patches share belongs to exactly one of them.
    pub(crate) fn holds(&self, at: Point) -> bool {
        self.bounds.holds(at) && self.crossings(at.y).filter(|&x| at.x < x).count() % 2 == 1
    }

    /// The stretches of a latitude that it holds, each from its west end up to its east.
    pub(crate) fn spans(&self, y: i32) -> Vec<[i32; 2]> {
        let mut crossings: Vec<_> = self.crossings(y).collect();
        crossings.sort_unstable();
        crossings.as_chunks().0.iter().copied().filter(|[west, east]| west < east).collect()
    }

    /// Twice its extent in square microdegrees.
    pub(crate) fn size(&self) -> u64 {
        let mut sizes = self.rings.iter().map(|ring| {
            let cross = |[a, b]: Edge| {
                i128::from(a.x) * i128::from(b.y) - i128::from(b.x) * i128::from(a.y)
            };
            u64::try_from(sides(ring).map(cross).sum::<i128>().abs()).unwrap_or(u64::MAX)
        });
        let outer = sizes.next().unwrap_or(0);
        sizes.fold(outer, u64::saturating_sub)
    }

    /// The metres to its nearest edge, if that is within `limit`.
    pub(crate) fn edge_within(&self, limit: f64, at: Point) -> Option<f64> {
        let (reach, narrowing) = (limit / METRES_PER_MICRODEGREE, at.narrowing());
        let from_here =
            |to: Point| [(f64::from(to.x) - f64::from(at.x)) * narrowing, f64::from(to.y - at.y)];
        let [low, high] = self.bounds.corners().map(from_here);
        if low[0].max(low[1]) > reach || high[0].min(high[1]) < -reach {
            return None;
        }
        let bands = self.bands();
        let [first, last] =
            [-reach, reach].map(|north| self.band(at.y.saturating_add(north as i32), bands.len()));
        let edges = bands[first..=last].iter().flatten();
        let least = edges.map(|edge| squared_gap(edge.map(from_here))).reduce(f64::min)?;
        Some(least.sqrt() * METRES_PER_MICRODEGREE).filter(|&metres| metres <= limit)
    }

    /// A point well inside it, unless it encloses nothing.
    pub(crate) fn middle(&self) -> Option<Point> {
        let (south, height) = (self.bounds.south_west.y, self.bounds.height());
        let limit = height as f64 * METRES_PER_MICRODEGREE;
        let widest_on = |y: i32| {
            let [west, east] = self.spans(y).into_iter().max_by_key(|&[a, b]| b.abs_diff(a))?;
            Some(Point { x: west + (east.abs_diff(west) / 2) as i32, y })
        };
        let rows = (1..=LABEL_ROWS).map(|row| (row, height * row / (LABEL_ROWS + 1)));
        let found = rows.filter_map(|(row, north)| {
            let at = widest_on(south + north as i32)?;
            let room = self.edge_within(limit, at).unwrap_or(limit) as i64;
            Some(((room, -(2 * row - LABEL_ROWS - 1).abs()), at))
        });
        found.max_by_key(|&(merit, _)| merit).map(|(_, at)| at)
    }

    /// For each edge that crosses a latitude, the first longitude that is not west of it.
    fn crossings(&self, y: i32) -> impl Iterator<Item = i32> {
        let bands = self.bands();
        let edges = bands[self.band(y, bands.len())].iter();
        edges.filter(move |[low, high]| (low.y..high.y).contains(&y)).map(move |[low, high]| {
            let west = (i64::from(low.x) - i64::from(high.x)) * i64::from(y - low.y);
            (i64::from(low.x) - west.div_euclid(i64::from(high.y - low.y))) as i32
        })
    }

    fn bands(&self) -> &[Vec<Edge>] {
        self.bands.get_or_init(|| {
            let edges = || self.rings.iter().flat_map(|ring| sides(ring));
            let climb: i64 = edges().map(|[a, b]| i64::from(a.y.abs_diff(b.y))).sum();
            // Fewer bands where edges are tall, so that an edge is in two on average.
            let count = (edges().count() as i64 * self.bounds.height() / climb.max(1)) as usize;
            let mut bands = vec![Vec::new(); (count / 2).clamp(1, 4096)];
            for [a, b] in edges() {
                let edge = if a.y <= b.y { [a, b] } else { [b, a] };
                let [first, last] = edge.map(|end| self.band(end.y, bands.len()));
                bands[first..=last].iter_mut().for_each(|band| band.push(edge));
            }
            bands
        })
    }

    fn band(&self, y: i32, count: usize) -> usize {
        let [low, high] = self.bounds.corners();
        let north = i64::from(y.clamp(low.y, high.y) - low.y);
        (north * count as i64 / (self.bounds.height() + 1)) as usize
    }
}

fn sides(ring: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
}

/// The square of the distance from the origin to a segment.
pub(crate) fn squared_gap([[ax, ay], [bx, by]]: [[f64; 2]; 2]) -> f64 {
    let (dx, dy) = (bx - ax, by - ay);
    let along = (-(ax * dx + ay * dy) / (dx * dx + dy * dy).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    let (x, y) = (ax + along * dx, ay + along * dy);
    x * x + y * y
}
