//! The names on Vermont's chart, and the order in which they claim room.

use std::cmp::Reverse;
use std::sync::LazyLock;

use geo_vermonter_atlas::{Atlas, County};
use geo_vermonter_data as data;

use crate::curve::{Curve, SPACING};
use crate::grid::Grid;
use crate::label::{Label, LabelKind};
use crate::land::{LAND, Land, River, Road};
use crate::sheet::{KM, Point};
use crate::tables::{self, LakeRow, Name, NameKind, Place, Waypoint};

const CAPITAL: &str = "Montpelier";
/// GeoNames gives these the population of a whole town that is known by another of its villages.
const OVERCOUNTED: [&str; 9] = [
    "Clarendon",
    "Colchester",
    "Ferrisburgh",
    "Hartford",
    "Lyndon",
    "Morristown",
    "Pownal",
    "Rockingham",
    "Williston",
];
const CITY_POPULATION: u32 = 6_500;
/// The summits table starts with this many that are named on a map of the whole state.
const FAMOUS_SUMMITS: usize = 10;
const RIVER_NAME_GAP: f32 = 15.0 * KM;
const ROUTE_NUMBER_GAP: f32 = 11.0 * KM;
const REGION_NAME_GAP: f32 = 17.0 * KM;
/// Clockwise, each neighbour and the corner of Vermont where it begins.
const NEIGHBOURS: [(&str, [f64; 2]); 4] = [
    ("QUÉBEC", [45.011, -73.343]),
    ("NEW HAMPSHIRE", [45.013, -71.465]),
    ("MASSACHUSETTS", [42.727, -72.459]),
    ("NEW YORK", [42.746, -73.265]),
];

pub(crate) fn all(land: &Land) -> Vec<Label> {
    let mut places: Vec<&Place> = land.places.iter().collect();
    places.sort_by_key(|place| {
        (!place.in_vermont, place.is_mid_point, place.name != CAPITAL, Reverse(prominence(place)))
    });
    let mut labels: Vec<Label> = places.into_iter().map(place).collect();
    let counties = County::ALL.map(|county| {
        let at = Atlas::vermont().label_point(county);
        Label { max_zoom: 9, ..Label::new(county.name(), at, LabelKind::Area, 7) }
    });
    // After the cities, which have less choice of where to go.
    let cities = labels.partition_point(|label| label.kind == LabelKind::City);
    labels.splice(cities..cities, counties);
    labels.extend(tables::drawn(data::DRAWN_NAMES).into_iter().map(set_name));
    labels.extend(land.summits.iter().enumerate().map(|(rank, summit)| {
        let min_zoom = match summit.feet {
            _ if rank < FAMOUS_SUMMITS => 8,
            3300.0.. => 10,
            _ => 11,
        };
        Label::new(&summit.name, summit.at.0.position(), LabelKind::Summit, min_zoom)
    }));
    labels.extend(regions(&land.border));
    labels.extend(tables::drawn(data::DRAWN_LAKES).iter().map(lake));
    let afloat = |name: &Label| land.lakes.iter().any(|lake| lake.holds(name.at.into()));
    let villages: Vec<Point> = land.places.iter().map(|place| place.at.into()).collect();
    labels.extend(
        land.rivers
            .iter()
            .flat_map(|river| river_names(river, &villages))
            .filter(|name| !afloat(name)),
    );
    labels.extend(land.roads.iter().flat_map(|road| route_numbers(road, &land.ink)));
    labels
}

/// A road's number, repeated more often the closer the view.
fn route_numbers<'a>(road: &'a Road, ink: &'a Grid) -> impl Iterator<Item = Label> + 'a {
    let paces = road.line.paces(ROUTE_NUMBER_GAP).into_iter().enumerate();
    paces.filter(|(_, (at, _))| !road.route.is_empty() && ink.at(*at) > 0.9).map(
        |(pace, (at, _))| {
            let min_zoom = match (road.class, pace % 8) {
                (0, 2) => 8,
                (0 | 1, 2 | 6) => 9,
                (_, 2 | 6) | (0 | 1, 0 | 4) => 10,
                _ => 11,
            };
            Label::new(road.route, at.position(), LabelKind::Road, min_zoom)
        },
    )
}

/// A place's population, for the purpose of ranking its name.
fn prominence(place: &Place) -> u32 {
    if OVERCOUNTED.contains(&place.name) { place.population.min(1_000) } else { place.population }
}

fn place(place: &Place) -> Label {
    let kind = match prominence(place) {
        _ if place.is_mid_point => LabelKind::Town,
        CITY_POPULATION.. if place.in_vermont => LabelKind::City,
        _ => LabelKind::Village,
    };
    let min_zoom = match (place.in_vermont, prominence(place)) {
        _ if place.is_mid_point => 11,
        (true, CITY_POPULATION..) => 7,
        (true, 1_900..) | (false, 19_800..) => 8,
        (true, 700..) | (false, 4_000..) => 9,
        (true, _) => 10,
        (false, _) => 11,
    };
    Label::new(place.name, place.at, kind, min_zoom)
}

fn set_name(name: Name) -> Label {
    let kind = match name.kind {
        NameKind::Region => LabelKind::Region,
        NameKind::Water => LabelKind::Water,
    };
    let label = Label::new(&name.text, name.at.0.position(), kind, name.min_zoom);
    Label { angle: name.degrees.to_radians(), ..label }
}

/// The neighbours' names, repeated a little way outside the border.
fn regions(border: &Curve) -> impl Iterator<Item = Label> {
    let count = border.points.len();
    let corner = move |side: usize| border.nearest(Waypoint::from(NEIGHBOURS[side % 4].1).0).0;
    let gap = (REGION_NAME_GAP / SPACING) as usize;
    (0..NEIGHBOURS.len()).flat_map(move |side| {
        let start = corner(side);
        let length = (corner(side + 1) + count - start) % count;
        (gap / 3..length - gap / 4).step_by(gap).map(move |step| {
            let index = (start + step) % count;
            let inward = border.heading(index, gap / 3).across();
            // The text is level, so it needs more room beside the border than above or below.
            let at = border.points[index] - inward * ((1.0 + 2.8 * inward.x.abs()) * KM);
            Label::new(NEIGHBOURS[side].0, at.position(), LabelKind::Region, 11)
        })
    })
}

/// A lake's name lies along it if there is room, and otherwise just below it.
fn lake(basin: &LakeRow) -> Label {
    if let [first, .., last] = basin.spine[..]
        && first.at.distance(last.at) > 9.0 * basin.name.len() as f32
    {
        let at = first.at.lerp(last.at, 0.5).position();
        return Label::new(&basin.name, at, LabelKind::Water, 12).along(last.at - first.at);
    }
    let south = basin.spine.iter().max_by(|a, b| a.at.y.total_cmp(&b.at.y));
    let at = south.map_or_else(Point::default, |end| Point {
        y: end.at.y + (1.2 * end.measure / 1000.0 + 0.3) * KM,
        ..end.at
    });
    Label::new(&basin.name, at.position(), LabelKind::Water, 11)
}

/// A name beside each stretch of a river, where the stretch is straight and clear of villages.
fn river_names(river: &River, villages: &[Point]) -> Vec<Label> {
    const HALF_NAME: usize = 12;
    let course = &river.course;
    let clearance = 9.0 + 0.4 * river.km().sqrt();
    let nearby = course.bounds.grown(3.0 * KM);
    let villages: Vec<Point> = villages.iter().copied().filter(|&at| nearby.holds(at)).collect();
    let setting = |index: usize| {
        let heading = course.heading(index, HALF_NAME);
        let up = heading.across() * -heading.x.signum();
        let stretch = &course.points[index - HALF_NAME..=index + HALF_NAME];
        let bulge = stretch.iter().map(|&at| (at - course.points[index]).dot(up));
        let at = course.points[index] + up * (bulge.fold(0.0, f32::max) + clearance);
        let room = villages.iter().map(|village| village.distance(at)).fold(3.0 * KM, f32::min);
        (room - 4.0 * at.distance(course.points[index]), at, heading)
    };
    let count = course.points.len();
    let stretches = (count as f32 * SPACING / RIVER_NAME_GAP).round().max(1.0) as usize;
    let length = count / stretches;
    (0..stretches)
        .filter_map(|stretch| {
            let middle = stretch * length + length / 5..(stretch + 1) * length - length / 5;
            let settings = middle.step_by(3).map(setting);
            let (_, at, heading) = settings.max_by(|a, b| a.0.total_cmp(&b.0))?;
            let min_zoom = if river.km() > 70.0 && stretch % 4 == 2 { 10 } else { 12 };
            Some(Label::new(&river.name, at.position(), LabelKind::Water, min_zoom).along(heading))
        })
        .collect()
}

pub(crate) static STATE_LABELS: LazyLock<Vec<Label>> = LazyLock::new(|| all(&LAND));
