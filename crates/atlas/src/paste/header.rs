//! A header row, and the rows under it.

use std::collections::BTreeMap;

use super::axis::Axis;
use super::entry::ListEntry;
use super::error::Cause;
use super::fields::{self, SPACES};
use super::pair;

const SEPARATORS: [char; 6] = ['\t', ';', ',', '|', '/', SPACES];
/// Words that say how a coordinate is written, not whose it is.
const UNITS: [&str; 16] = [
    "deg", "degrees", "decimal", "dd", "dms", "n", "e", "w", "north", "east", "west", "wgs",
    "wgs84", "84", "nad83", "4326",
];
/// Words that make "Latitude and longitude of my walks" a title.
const PROSE: [&str; 9] = ["and", "&", "of", "by", "for", "in", "the", "with", "from"];

/// Where a table keeps its latitudes and longitudes.
#[derive(Debug)]
pub(super) struct Header {
    separator: char,
    names: Vec<String>,
    lat: usize,
    lon: usize,
}

/// How a coordinate's column is named; the surest way first. A header names both in one way, which
/// the title "Long Trail shelters, by latitude" does not.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    /// "Latitude (deg)"
    Plain,
    /// The Census's "INTPTLAT", a point inside the area, and so better than its "CENTLAT".
    InternalPoint,
    /// "site_lat", with its other words.
    Qualified(String),
    /// "Y"
    Letter,
}

impl Header {
    /// `None` unless the line names a latitude and a longitude column.
    pub(super) fn read(line: &str) -> Option<Result<Self, Cause>> {
        SEPARATORS.into_iter().find_map(|separator| {
            let names = fields::split(line, separator)?;
            let is_prose = |name: &&str| PROSE.contains(&name.to_lowercase().as_str());
            if separator == SPACES && names.iter().any(is_prose) {
                return None;
            }
            let header = |(lat, lon)| {
                let names = names.iter().map(|name| fields::unquoted(name)).collect();
                Self { separator, names, lat, lon }
            };
            Some(coordinate_columns(&names)?.map(header))
        })
    }

    /// What a row holds; `None` if the row ends inside a quote, and so goes on.
    pub(super) fn entry(&self, row: &str) -> Option<Result<ListEntry, Cause>> {
        let columns = self.names.len();
        if columns == 2 {
            // With no other columns to skip, rows need not be separated as the header is.
            let first = if self.lat < self.lon { Axis::Latitude } else { Axis::Longitude };
            return Some(pair::read(row, Some(first)).map(ListEntry::from));
        }
        let cells = fields::split(row, self.separator)?;
        let found = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        // Spaces cannot mark an empty field, so a short row may have slipped sideways.
        if found > columns || (found < columns && self.separator == SPACES) {
            return Some(Err(Cause::ColumnCount { found, expected: columns }));
        }
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        let others = (0..found).filter(|column| ![self.lat, self.lon].contains(column));
        let fields =
            others.map(|at| (self.names[at].clone(), fields::unquoted(cell(at)))).collect();
        let position = pair::read_cells(cell(self.lat), cell(self.lon));
        Some(position.map(|position| ListEntry { position, fields }))
    }
}

/// The latitude's column and the longitude's, if there are both.
pub(super) fn coordinate_columns(names: &[&str]) -> Option<Result<(usize, usize), Cause>> {
    let mut columns = BTreeMap::<Naming, [Vec<usize>; 2]>::new();
    for (column, name) in names.iter().enumerate() {
        if let Some((axis, naming)) = coordinate_named(name) {
            columns.entry(naming).or_default()[axis as usize].push(column);
        }
    }
    let mut pairs = columns.iter().filter(|(_, both)| !both.iter().any(Vec::is_empty));
    let (naming, [lats, lons]) = pairs.next()?;
    let has_rival =
        *naming > Naming::InternalPoint && pairs.any(|(other, _)| *other != Naming::Letter);
    Some(match (&lats[..], &lons[..]) {
        (&[lat], &[lon]) if !has_rival => Ok((lat, lon)),
        _ => Err(Cause::RepeatedColumn),
    })
}

fn coordinate_named(name: &str) -> Option<(Axis, Naming)> {
    let has_remark = |&(start, _): &(&str, &str)| start.contains(char::is_alphabetic);
    let name = name.split_once(['(', '[']).filter(has_remark).map_or(name, |(start, _)| start);
    let words = words(name);
    // The Census runs its words together, and may add the year: "INTPTLON20".
    let census =
        |start| Axis::named(words.trim().trim_end_matches(char::is_numeric).strip_prefix(start)?);
    if let Some(axis) = census("intpt") {
        return Some((axis, Naming::InternalPoint));
    }
    if let Some(axis) = census("cent") {
        return Some((axis, Naming::Qualified("cent".to_owned())));
    }
    let (axes, others): (Vec<_>, Vec<_>) = words
        .split_whitespace()
        .filter(|word| !UNITS.contains(word))
        .partition(|word| Axis::named(word).is_some());
    match (&axes[..], &others[..]) {
        ([axis], []) => Some((Axis::named(axis)?, Naming::Plain)),
        ([axis], _) => Some((Axis::named(axis)?, Naming::Qualified(others.join(" ")))),
        ([], ["y"] | ["point", "y"] | ["y", "coord"]) => Some((Axis::Latitude, Naming::Letter)),
        ([], ["x"] | ["point", "x"] | ["x", "coord"]) => Some((Axis::Longitude, Naming::Letter)),
        _ => None,
    }
}

/// A name in lower case with spaces between its words: "decimalLatitude_DD" has three.
fn words(name: &str) -> String {
    let mut words = String::new();
    let mut after_lower_case = false;
    for c in name.chars() {
        if c.is_uppercase() && after_lower_case {
            words.push(' ');
        }
        words.push(if c.is_alphanumeric() { c.to_ascii_lowercase() } else { ' ' });
        after_lower_case = c.is_lowercase();
    }
    words
}
