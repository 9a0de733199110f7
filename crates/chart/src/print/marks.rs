//! Where each area's name or number goes on a page.

use geo_vermonter_atlas::Position;
use geo_vermonter_maps::Map;

use super::panels::Panel;
use crate::sheet::{Bounds, Point, point};

/// A letter's width, in ems: generous, since the typeface is the reader's.
pub const LETTER: f32 = 0.56;
const NAME_SIZES: [f32; 4] = [12.0, 10.0, 8.0, 6.5];

pub struct Mark<'a> {
    pub name: &'a str,
    /// The place that it names, and the middle of its text.
    pub anchor: Point,
    pub at: Point,
    pub size: f32,
    /// The lines of its name, or none if it has a number and a line in the key.
    pub lines: Vec<&'a str>,
    /// It has no outline.
    pub is_dot: bool,
}

impl<'a> Mark<'a> {
    pub fn dot(name: &'a str, at: Position, panel: &Panel) -> Self {
        let anchor = panel.place(at.into());
        Self { name, anchor, at: anchor, size: 0.0, lines: Vec::new(), is_dot: true }
    }

    /// With `named`, it carries the area's name if that fits inside the area.
    pub fn of_area(map: &'a Map, index: usize, panel: &Panel, named: bool) -> Self {
        let area = &map.areas()[index];
        let mut mark = Self::dot(area.name(), area.label_point(), panel);
        if area.outline(0).is_empty() {
            return mark;
        }
        let holds = |at: Point| {
            panel.room.holds(at) && map.area_at(panel.under(at).position()) == Some(index)
        };
        if !panel.room.holds(mark.anchor) {
            mark.anchor = middle_of(panel.room, holds).unwrap_or(mark.anchor);
        }
        (mark.at, mark.is_dot) = (mark.anchor, false);
        // Among many small names, a large one shouts.
        let sizes = &NAME_SIZES[(map.areas().len() / 25).min(2)..];
        for &size in sizes.iter().filter(|_| named) {
            for lines in [vec![mark.name], halves(mark.name)] {
                let Bounds { min, max } = room(mark.at, &lines, size);
                if [min, max, point(min.x, max.y), point(max.x, min.y)]
                    .into_iter()
                    .all(|corner| holds(mark.at.lerp(corner, 1.05)))
                {
                    return Self { size, lines, ..mark };
                }
            }
        }
        mark
    }
}

/// Moves each number, if it must, to the nearest spot where it is clear of all other lettering.
pub fn place_numbers(marks: &mut [Mark]) {
    let size = match marks.len() {
        ..30 => 10.0,
        30..120 => 7.5,
        120..200 => 5.5,
        _ => 4.6,
    };
    let named = marks.iter().filter(|mark| !mark.lines.is_empty());
    let mut taken: Vec<Bounds> = named.map(|mark| room(mark.at, &mark.lines, mark.size)).collect();
    taken.extend(
        marks.iter().filter(|mark| mark.is_dot).map(|mark| Bounds::around(&[mark.at]).grown(1.0)),
    );
    for (index, mark) in marks.iter_mut().filter(|mark| mark.lines.is_empty()).enumerate() {
        let number = (index + 1).to_string();
        // A sunflower's spiral, which tries every direction at each distance.
        let mut spots = (0..120_u8).map(f32::from).map(|step| {
            mark.anchor
                + point((2.4 * step).cos(), (2.4 * step).sin()) * (0.45 * size * step.sqrt())
        });
        let is_free = |&at: &Point| {
            let wanted = room(at, &[&number], size);
            !taken.iter().any(|other| other.meets(wanted))
        };
        (mark.at, mark.size) = (spots.find(is_free).unwrap_or(mark.anchor), size);
        taken.push(room(mark.at, &[&number], size).grown(0.12 * size));
    }
}

fn room(at: Point, lines: &[&str], size: f32) -> Bounds {
    let letters = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let half = point(LETTER * letters as f32, lines.len() as f32 - 0.2) * (0.5 * size);
    Bounds { min: at - half, max: at + half }
}

/// A name broken at the space or hyphen nearest its middle.
fn halves(name: &str) -> Vec<&str> {
    let breaks = name.match_indices([' ', '-']).map(|(index, _)| index + 1);
    let best = breaks.min_by_key(|index| index.abs_diff(name.len() / 2));
    best.map_or(vec![name], |index| vec![name[..index].trim_end(), &name[index..]])
}

/// The middle of what a panel shows of an area whose own middle it does not show.
fn middle_of(room: Bounds, holds: impl Fn(Point) -> bool) -> Option<Point> {
    let step = (room.max - room.min) * (1.0 / 24.0);
    let samples = (0..24 * 24_u16).map(|index| {
        room.min
            + point(step.x * (f32::from(index % 24) + 0.5), step.y * (f32::from(index / 24) + 0.5))
    });
    let inside: Vec<Point> = samples.filter(|&at| holds(at)).collect();
    let mean =
        inside.iter().fold(Point::default(), |sum, &at| sum + at) * (1.0 / inside.len() as f32);
    inside.into_iter().min_by(|a, b| a.distance(mean).total_cmp(&b.distance(mean)))
}
