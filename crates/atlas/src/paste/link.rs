//! The position in a map link or a `geo:` address.

use super::address::Address;
use super::axis::Axis;
use super::error::Cause;
use super::pair;
use crate::Position;

/// Only at these sites is the order of two bare numbers known.
const LATITUDE_FIRST: [&str; 9] =
    ["google", "apple", "bing", "openstreetmap", "osm", "waze", "here", "caltopo", "osmand"];
const LONGITUDE_FIRST: [&str; 2] = ["yandex", "arcgis"];
const SHORTENERS: [&str; 9] = [
    "goo.gl",
    "maps.app.goo.gl",
    "g.co",
    "share.google",
    "maps.apple",
    "binged.it",
    "her.is",
    "bit.ly",
    "tinyurl.com",
];
const PINS: [&str; 12] = [
    "coordinate",
    "q",
    "query",
    "marker",
    "pin",
    "pt",
    "destination",
    "daddr",
    "to",
    "where1",
    "viewpoint",
    "cbll",
];
const VIEWS: [&str; 5] = ["ll", "center", "cp", "sll", "map"];

/// A link's position, and the name that the link or the words before it give.
pub(super) struct Link {
    pub(super) position: Position,
    pub(super) name: Option<String>,
}

/// `None` unless the line has a link to a map.
pub(super) fn read(line: &str) -> Option<Result<Link, Cause>> {
    let (before, address) = Address::find(line)?;
    let Some(position) = pin(&address).or_else(|| view(&address)) else {
        let is_map = address.host.is_empty() || first_axis(&address).is_some();
        let is_short = SHORTENERS.contains(&address.host.as_str());
        return match (is_short, is_map && before.trim().is_empty()) {
            (true, _) => Some(Err(Cause::ShortLink)),
            (_, true) => Some(Err(Cause::LinkWithoutPosition)),
            _ => None,
        };
    };
    let before = before.trim_matches(|c: char| c.is_whitespace() || ",;:|-*\"<[](".contains(c));
    let name = Some(before).filter(|words| !words.is_empty()).or_else(|| name(&address));
    Some(Ok(Link { position, name: name.map(str::to_owned) }))
}

fn first_axis(address: &Address) -> Option<Axis> {
    let latitude = address.host.is_empty() || address.is_at(&LATITUDE_FIRST);
    let longitude = address.is_at(&LONGITUDE_FIRST);
    latitude.then_some(Axis::Latitude).or(longitude.then_some(Axis::Longitude))
}

fn pin(address: &Address) -> Option<Position> {
    let marked = || degrees(address.get(&["mlat"])?, address.get(&["mlon"])?);
    let bings = || {
        let mut parts = address.get(&["sp"])?.strip_prefix("point.")?.split('_');
        degrees(parts.next()?, parts.next()?)
    };
    let in_path = || address.path.iter().rev().filter(|part| !part.starts_with('@'));
    marked()
        .or_else(|| googles_data(address, "3d", "4d"))
        .or_else(bings)
        .or_else(|| PINS.iter().find_map(|name| two_numbers(address, address.get(&[name])?)))
        .or_else(|| in_path().find_map(|part| two_numbers(address, part)))
}

fn view(address: &Address) -> Option<Position> {
    let labelled = || {
        let lon = address.get(&["lon", "lng", "long", "longitude"])?;
        degrees(address.get(&["lat", "latitude"])?, lon)
    };
    // OpenStreetMap's `#map=15/44.47/-73.21`, which most web maps have taken up.
    let after_zoom = |(name, value): &(String, String)| {
        let parts: Vec<_> = value.split('/').collect();
        let [zoom, lat, lon, ..] = parts[..] else { return None };
        let is_view = matches!(name.as_str(), "" | "map") && zoom.parse::<f64>().is_ok();
        degrees(lat, lon).filter(|_| is_view && lat.contains('.'))
    };
    let after_at = |part: &String| two_numbers(address, part.strip_prefix('@')?);
    (address.path.iter().find_map(after_at))
        .or_else(|| address.parameters.iter().find_map(after_zoom))
        .or_else(|| VIEWS.iter().find_map(|name| two_numbers(address, address.get(&[name])?)))
        .or_else(labelled)
        .or_else(|| googles_data(address, "3d", "2d"))
        .or_else(|| openstreetmaps_code(address))
}

/// As in `44.47,-73.21,15z`, `44.47~-73.21`, `loc:44.47,-73.21 (Dock)` or `44°28'N 73°12'W`.
fn two_numbers(address: &Address, text: &str) -> Option<Position> {
    let first = first_axis(address)?;
    if text.to_lowercase().split(";crs=").skip(1).any(|system| !system.starts_with("wgs84")) {
        return None;
    }
    let text = text.rsplit('@').next()?.trim_start_matches("loc:").trim_start_matches("ll.");
    let text = text.split('(').next()?;
    let mut parts = text.split([',', '~', ';']);
    let (a, b) = (parts.next()?, parts.next().unwrap_or_default());
    let plain = if first == Axis::Latitude { degrees(a, b) } else { degrees(b, a) };
    let written_out = || text.contains(['°', '.']).then(|| pair::read(text, Some(first)).ok())?;
    // Android writes `geo:0,0?q=` before a search.
    plain.or_else(written_out).filter(|&at| at != Position::from_micro(0, 0))
}

/// From a run such as `!3d44.47!4d-73.21`. The last is the place that is open.
fn googles_data(address: &Address, lat_mark: &str, lon_mark: &str) -> Option<Position> {
    let in_path = address.path.iter().find_map(|part| part.strip_prefix("data="));
    let items: Vec<_> = in_path.or_else(|| address.get(&["data", "pb"]))?.split('!').collect();
    let read =
        |lat: &str, lon: &str| degrees(lat.strip_prefix(lat_mark)?, lon.strip_prefix(lon_mark)?);
    items.array_windows().rev().find_map(|[a, b]| read(a, b).or_else(|| read(b, a)))
}

/// The code in `osm.org/go/0EEQjE--` is the bits of the longitude and the latitude, in turn.
fn openstreetmaps_code(address: &Address) -> Option<Position> {
    const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_~";
    let [go, code] = &address.path[..] else { return None };
    let code = code.trim_end_matches(['-', '=']);
    if go != "go" || code.is_empty() || !address.is_at(&["osm", "openstreetmap"]) {
        return None;
    }
    let (mut lat, mut lon, mut step) = (-90.0, -180.0, 180.0);
    for digit in code.chars().map(|c| DIGITS.find(c)) {
        for shift in [4, 2, 0] {
            lon += step * (digit? >> shift >> 1 & 1) as f64;
            step /= 2.0;
            lat += step * (digit? >> shift & 1) as f64;
        }
    }
    Position::from_degrees(lat, lon)
}

fn degrees(lat: &str, lon: &str) -> Option<Position> {
    Position::from_degrees(lat.trim().parse().ok()?, lon.trim().parse().ok()?)
}

fn name(address: &Address) -> Option<&str> {
    let in_path = address.path.iter().skip_while(|part| *part != "place").nth(1);
    let search = address.get(&["name", "q"]);
    let label = search.and_then(|search| search.split_once('(')?.1.strip_suffix(')'));
    let bings = address.get(&["sp"]).and_then(|point| point.split('_').nth(2));
    let is_words = |text: &&str| {
        !text.is_empty() && !text.starts_with("data=") && two_numbers(address, text).is_none()
    };
    [in_path.map(String::as_str), label, search, bings].into_iter().flatten().find(is_words)
}
