//! Writes the page.

use std::fmt::Write;

use geo_vermonter_maps::{Area, Map};

use super::layout::{BLANK_LINE, Layout, MARGIN, PRINTED_LINE};
use super::marks::{self, LETTER, Mark};
use super::panels::{self, Panel};
use crate::sheet::{Bounds, Point, point};

/// What a printed map says of its areas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    /// Nothing.
    Blank,
    /// Numbers, and blank numbered lines to fill in.
    Numbered,
    /// Names. An area too small for its name has a number, and a line in a key.
    Named,
}

/// A map as an SVG page, black on white, with a title and a credit. Outlying areas have insets.
pub fn printable(map: &Map, lettering: Lettering) -> String {
    let outlying = panels::outlying(map);
    let is_outlying = |index: &usize| outlying.iter().any(|group| group.1.contains(index));
    let framed: Vec<usize> = (0..map.areas().len()).filter(|index| !is_outlying(index)).collect();
    let [min, max] = map.frame();
    let shape = point((max.x - min.x) as f32, (max.y - min.y) as f32);

    let line = if lettering == Lettering::Named { PRINTED_LINE } else { BLANK_LINE };
    // A longer key leaves a smaller map, on which fewer names fit.
    let mut key_lines = 0;
    let (layout, panels, mut marks) = loop {
        let layout = Layout::new(shape, outlying.len(), key_lines, line);
        let mut panels = vec![(Panel::new(map.frame(), layout.map), &framed)];
        let insets = outlying.iter().zip(&layout.insets);
        panels.extend(
            insets.map(|((bounds, areas), room)| (Panel::new(*bounds, room.grown(-3.0)), areas)),
        );
        let marks = marks_of(map, &panels, lettering);
        let numbered = marks.iter().filter(|mark| mark.lines.is_empty()).count();
        if numbered <= key_lines || lettering == Lettering::Blank {
            break (layout, panels, marks);
        }
        key_lines = numbered;
    };

    let Point { x: width, y: height } = layout.page;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}pt' height='{height}pt' \
         viewBox='0 0 {width} {height}' text-anchor='middle' stroke-linejoin='round' \
         font-family='Atkinson Hyperlegible Next, Helvetica, Arial, sans-serif'>\n\
         <title>{}</title>\n<rect width='{width}' height='{height}' fill='white'/>\n",
        escaped(map.name())
    );
    let title_size = fitted(map.name(), 24.0, width - 2.0 * MARGIN);
    text(
        &mut svg,
        map.name(),
        point(0.5 * width, MARGIN + 12.0),
        title_size,
        " font-weight='bold'",
    );
    text(&mut svg, credit(map), point(0.5 * width, height - MARGIN + 4.0), 7.0, "");
    for (index, (panel, areas)) in panels.iter().enumerate() {
        let mut areas: Vec<&Area> = areas.iter().map(|&index| &map.areas()[index]).collect();
        let vermont = (!map.is_own() && areas.iter().all(|area| area.outline(0).is_empty()))
            .then(Map::vermont);
        areas.extend(vermont.iter().flat_map(|vermont| vermont.areas()));
        outlines(&mut svg, panel, &areas, index);
    }
    for Mark { anchor: Point { x, y }, .. } in marks.iter().filter(|mark| mark.is_dot) {
        _ = writeln!(svg, "<circle cx='{x:.1}' cy='{y:.1}' r='1.2'/>");
    }
    if lettering != Lettering::Blank {
        marks::place_numbers(&mut marks);
        letter(&mut svg, &marks, &layout.key, lettering);
    }
    svg + "</svg>\n"
}

fn credit(map: &Map) -> &'static str {
    match map.id() {
        _ if map.is_own() => "Geo Vermonter",
        "burlington" => "Geo Vermonter. The lines are model-drawn and unofficial.",
        "us-vt-towns" => "Geo Vermonter. Data: US Census Bureau, State of Vermont.",
        _ if map.country() == Some("us") => "Geo Vermonter. Data: US Census Bureau.",
        _ => "Geo Vermonter. Data: Natural Earth.",
    }
}

fn marks_of<'a>(
    map: &'a Map,
    panels: &[(Panel, &Vec<usize>)],
    lettering: Lettering,
) -> Vec<Mark<'a>> {
    let mut marks = Vec::new();
    for (panel, areas) in panels {
        let answers = areas.iter().filter(|&&index| !map.areas()[index].is_disputed());
        marks.extend(
            answers.map(|&index| Mark::of_area(map, index, panel, lettering == Lettering::Named)),
        );
    }
    if map.areas().is_empty() {
        marks.extend(
            map.places()
                .iter()
                .map(|place| Mark::dot(place.name(), place.position(), &panels[0].0)),
        );
    }
    // In reading order: numbers in the order of the names would give the answers away.
    if lettering == Lettering::Numbered {
        let framed = marks
            .iter()
            .rposition(|mark| panels[0].0.room.holds(mark.anchor))
            .map_or(0, |last| last + 1);
        marks[..framed].sort_by_key(|mark| ((mark.anchor.y / 50.0) as i32, mark.anchor.x as i32));
    }
    marks
}

/// The first panel is the map, and the others are insets, in boxes.
fn outlines(svg: &mut String, panel: &Panel, areas: &[&Area], index: usize) {
    let (Point { x, y }, size) = (panel.room.min, panel.room.max - panel.room.min);
    let edge =
        format!("<rect x='{x:.1}' y='{y:.1}' width='{:.1}' height='{:.1}'/>", size.x, size.y);
    _ = writeln!(
        svg,
        "<clipPath id='panel{index}'>{edge}</clipPath>\n<g clip-path='url(#panel{index})' \
         fill='none' stroke='black' stroke-width='{}'>{}",
        if areas.len() > 120 { 0.4 } else { 0.7 },
        if index > 0 { &edge } else { "" }
    );
    for is_disputed in [false, true] {
        for area in areas.iter().filter(|area| area.is_disputed() == is_disputed) {
            let path = panel.path(area);
            if is_disputed {
                // White first, to wipe out its neighbours' solid lines.
                _ = writeln!(svg, "<path d='{path}' stroke='white' stroke-width='1'/>");
                _ = writeln!(svg, "<path d='{path}' stroke-dasharray='2 1.5'/>");
            } else if !path.is_empty() {
                _ = writeln!(svg, "<path d='{path}'/>");
            }
        }
    }
    svg.push_str("</g>\n");
}

fn letter(svg: &mut String, marks: &[Mark], key: &[Bounds], lettering: Lettering) {
    const HALO: &str = " stroke='white' stroke-width='1.6' paint-order='stroke'";
    for mark in marks {
        for (index, line) in mark.lines.iter().enumerate() {
            let down = index as f32 - 0.5 * (mark.lines.len() - 1) as f32;
            text(svg, line, mark.at + point(0.0, down * mark.size), mark.size, HALO);
        }
    }
    let numbered = marks.iter().filter(|mark| mark.lines.is_empty());
    for (index, (mark, cell)) in numbered.zip(key).enumerate() {
        let (number, apart) = ((index + 1).to_string(), mark.at.distance(mark.anchor));
        if apart > mark.size {
            rule(svg, mark.anchor, mark.at.lerp(mark.anchor, 0.6 * mark.size / apart));
        }
        text(svg, &number, mark.at, mark.size, HALO);

        let size = (0.62 * (cell.max.y - cell.min.y)).min(10.0);
        let start = point(cell.min.x + 2.2 * size, cell.max.y - 0.5 * size);
        text(
            svg,
            &number,
            start - point(0.4 * size, 0.0),
            size,
            " text-anchor='end' font-weight='bold'",
        );
        if lettering == Lettering::Named {
            let size = fitted(mark.name, size, cell.max.x - start.x);
            text(svg, mark.name, start, size, " text-anchor='start'");
        } else {
            rule(svg, point(start.x, cell.max.y), cell.max - point(4.0, 0.0));
        }
    }
}

/// `size`, or less if the words would then be wider than `width`.
fn fitted(words: &str, size: f32, width: f32) -> f32 {
    size.min(width / (LETTER * words.chars().count() as f32))
}

/// `at` is half way up the letters.
fn text(svg: &mut String, words: &str, at: Point, size: f32, style: &str) {
    let (x, y, words) = (at.x, at.y + 0.35 * size, escaped(words));
    _ = writeln!(svg, "<text x='{x:.1}' y='{y:.1}' font-size='{size:.1}'{style}>{words}</text>");
}

fn rule(svg: &mut String, from: Point, to: Point) {
    let ends = format!("{:.1} {:.1} {:.1} {:.1}", from.x, from.y, to.x, to.y);
    _ = writeln!(svg, "<path d='M{ends}' stroke='black' stroke-width='.3'/>");
}

/// XML has no way to write most control characters, so they go.
fn escaped(words: &str) -> String {
    let words = words.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        "",
    );
    words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
