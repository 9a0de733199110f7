//! The town plan's names: landmarks where the table puts them, and streets where there is room.

use std::sync::LazyLock;

use super::table::{Name, NameKind};
use super::{PLAN, Plan, Way, WayKind};
use crate::label::{Label, LabelKind};
use crate::sheet::{Bounds, PLAN_ZOOMS, Point, dot_at, point};

/// About the size of a letter, in dots.
const LETTER: Point = point(6.8, 16.0);
/// The least dots from one of a street's names to the next.
const REPEAT: f32 = 400.0;

pub fn all(plan: &Plan) -> Vec<Label> {
    let mut labels: Vec<Label> = plan.names.iter().map(landmark).collect();
    for zoom in PLAN_ZOOMS {
        let shown = labels.iter().filter(|label| label.shows_at(zoom));
        let mut taken: Vec<Bounds> = shown.map(|label| room(label, zoom)).collect();
        for way in plan.ways.iter().filter(|way| zoom >= first_zoom(way.kind)) {
            labels.extend(street_names(plan, way, zoom, &mut taken));
        }
    }
    labels
}

fn landmark(name: &Name) -> Label {
    let kind = match name.kind {
        NameKind::City => LabelKind::City,
        NameKind::Landmark => LabelKind::Landmark,
        NameKind::Water => LabelKind::Water,
    };
    let label = Label::new(&name.text, name.at.0.position(), kind, name.min_zoom);
    Label { max_zoom: *PLAN_ZOOMS.end(), ..label }
}

fn first_zoom(kind: WayKind) -> u8 {
    match kind {
        WayKind::Highway | WayKind::Main => 13,
        WayKind::Path => 14,
        _ => 15,
    }
}

/// A street's names for one zoom: on straight stretches that are free, from its middle outwards.
fn street_names(plan: &Plan, way: &Way, zoom: u8, taken: &mut Vec<Bounds>) -> Vec<Label> {
    let Some(name) = &way.name else { return Vec::new() };
    let (line, dot) = (&way.line.points, dot_at(zoom));
    let half = name.len() as f32 * LETTER.x * dot / 2.0;
    let mut order: Vec<usize> = (0..line.len()).collect();
    order.sort_by_key(|index| index.abs_diff(line.len() / 2));

    let mut labels: Vec<Label> = Vec::new();
    for index in order {
        let at = line[index];
        let beyond = |end: &&Point| end.distance(at) > 0.8 * half;
        let ends = line[..index].iter().rfind(beyond).zip(line[index..].iter().find(beyond));
        let Some((&from, &to)) = ends else { continue };
        let is_straight = (at - from).dot((to - from).across()).abs() < 3.0 * dot;
        let is_alone = labels.iter().all(|other| at.distance(other.at.into()) > REPEAT * dot);
        if !is_straight || !is_alone || plan.ink(at) < 0.6 {
            continue;
        }
        let label = Label::new(name, at.position(), LabelKind::Street, zoom).along(to - from);
        let room = room(&label, zoom);
        if !taken.iter().any(|other| other.meets(room)) {
            taken.push(room);
            labels.push(Label { max_zoom: zoom, ..label });
        }
    }
    labels
}

/// About the box that a name's text takes at a zoom.
pub fn room(label: &Label, zoom: u8) -> Bounds {
    let along = point(label.angle.cos(), label.angle.sin());
    let (length, height) =
        (along * (label.text.len() as f32 * LETTER.x), along.across() * LETTER.y);
    let size = point(length.x.abs() + height.x.abs(), length.y.abs() + height.y.abs());
    let half = size * (dot_at(zoom) / 2.0);
    // A city's name goes to the right of its dot.
    let shift = if label.kind == LabelKind::City { half.x } else { 0.0 };
    let middle = Point::from(label.at) + point(shift, 0.0);
    Bounds { min: middle - half, max: middle + half }.grown(dot_at(zoom))
}

pub(crate) static PLAN_LABELS: LazyLock<Vec<Label>> = LazyLock::new(|| all(&PLAN));
