//! Makes a position of two coordinates, and refuses those that are probably a slip.

use super::axis::Axis;
use super::coordinate::{Coordinate, coordinates};
use super::error::{Cause, MAX_LINE_BYTES};
use super::token::{Comma, MINUSES};
use crate::area::Bounds;
use crate::{Atlas, Position};

/// Reads text that holds both coordinates. `first` is the one that a header puts first.
pub(super) fn read(text: &str, first: Option<Axis>) -> Result<Position, Cause> {
    if text.len() > MAX_LINE_BYTES {
        return Err(Cause::TooLong);
    }
    let plain = two(text, Comma::Separates);
    if !may_have_decimal_commas(text) {
        return position(plain?, first);
    }
    match (plain, two(text, Comma::IsDecimal)) {
        (Ok(_), Ok(_)) => Err(Cause::AmbiguousCommas),
        (Err(_), _) if has_commas_back_to_back(text) => Err(Cause::AmbiguousCommas),
        (Err(_), decimal) => position(decimal?, first),
        (Ok(plain), Err(_)) => match position(plain, first) {
            Ok(_) | Err(Cause::LongitudeRange) if is_half_of_vermont(text) => Err(Cause::OneNumber),
            result => result,
        },
    }
}

/// Reads a latitude and a longitude from columns of their own.
pub(super) fn read_cells(lat: &str, lon: &str) -> Result<Position, Cause> {
    let cell = |text: &str, name| {
        let bare = text.trim_matches('"');
        if bare.starts_with('(') && bare.ends_with(')') && !bare.contains(MINUSES) {
            return Err(Cause::Brackets(name));
        }
        let comma = if may_have_decimal_commas(text) { Comma::IsDecimal } else { Comma::Separates };
        match coordinates(text, comma).as_deref() {
            Ok(&[coordinate]) => Ok(coordinate),
            Ok(_) | Err(Cause::Unexpected(_)) => Err(Cause::BadCell(name)),
            Err(cause) => Err(cause.clone()),
        }
    };
    position([cell(lat, "latitude")?, cell(lon, "longitude")?], Some(Axis::Latitude))
}

fn two(text: &str, comma: Comma) -> Result<[Coordinate; 2], Cause> {
    match coordinates(text, comma)?[..] {
        [] => Err(Cause::NoNumbers),
        [_] => Err(Cause::OneNumber),
        [a, b] => Ok([a, b]),
        _ => Err(Cause::TooManyNumbers),
    }
}

fn may_have_decimal_commas(text: &str) -> bool {
    let between_digits = |mark| {
        let is_match = |&[a, b, c]: &[u8; 3]| b == mark && a.is_ascii_digit() && c.is_ascii_digit();
        text.as_bytes().array_windows().any(is_match)
    };
    !between_digits(b'.') && between_digits(b',')
}

/// As in "44,26,-72,58", where nothing sets the separator apart from the decimal marks.
fn has_commas_back_to_back(text: &str) -> bool {
    let is_numeric = |c: char| c.is_ascii_digit() || c == ',' || MINUSES.contains(&c);
    text.split(|c| !is_numeric(c)).any(|run| run.trim_matches(',').matches(',').count() > 1)
}

/// "44,26" is far likelier to be a latitude alone than a place in Romania.
fn is_half_of_vermont(text: &str) -> bool {
    let Bounds { south, west, north, east } = Bounds::VERMONT;
    let Ok(&[only]) = coordinates(text, Comma::IsDecimal).as_deref() else { return false };
    [south..=north, west..=east].iter().any(|range| range.contains(&((only.degrees * 1e6) as i32)))
}

fn position([a, b]: [Coordinate; 2], header_first: Option<Axis>) -> Result<Position, Cause> {
    let usual = header_first.unwrap_or(Axis::Latitude);
    let first = match (a.axis, b.axis) {
        (Some(first), Some(second)) if first != second => first,
        // One letter cannot change the order: in "44.26 W 72.58" it may go with either number.
        (first, second) if first != Some(usual.other()) && second != Some(usual) => usual,
        _ => return Err(Cause::UnclearAxes),
    };
    let (lat, lon) = if first == Axis::Latitude { (a, b) } else { (b, a) };
    let order_is_given = header_first.or(a.axis).or(b.axis).is_some();
    if let Some(slip) = likely_slip(lat, lon, order_is_given) {
        return Err(slip);
    }
    Position::from_degrees(lat.degrees, lon.degrees).ok_or(match lat.degrees.abs() > 90.0 {
        true => Cause::LatitudeRange,
        false => Cause::LongitudeRange,
    })
}

/// A position far from Vermont that one common mistake would have taken out of it.
fn likely_slip(lat: Coordinate, lon: Coordinate, order_is_given: bool) -> Option<Cause> {
    let in_vermont = |lat, lon| {
        Position::from_degrees(lat, lon)
            .filter(|&at| Bounds::VERMONT.holds(at) && Atlas::vermont().county_at(at).is_some())
    };
    if let Some(meant) = in_vermont(lat.degrees, -lon.degrees).filter(|_| !lon.is_signed) {
        return Some(Cause::MissingMinus(meant.lat(), meant.lon()));
    }
    if order_is_given {
        return None;
    }
    if let Some(meant) = in_vermont(lon.degrees, lat.degrees) {
        return Some(Cause::Swapped(meant.lat(), meant.lon()));
    }
    let meant = in_vermont(lon.degrees, -lat.degrees).filter(|_| !lat.is_signed)?;
    Some(Cause::SwappedAndMissingMinus(meant.lat(), meant.lon()))
}
