//! The address of a service's tiles, as its provider publishes it.

use std::f64::consts::PI;
use std::fmt::Write;
use std::str::FromStr;

use crate::TileId;
use crate::excerpt::excerpt;

const MAX_BYTES: usize = 2000;
/// From the middle of Web Mercator's square to its edge.
const HALF_WORLD_METRES: f64 = PI * 6_378_137.0;

/// An address with placeholders such as `{z}`, `{x}` and `{y}`; `docs/developers/tile-templates.md`
/// lists them.
#[derive(Clone, Debug)]
pub struct TileTemplate {
    text: String,
    pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq)]
enum Piece {
    Text(String),
    Zoom,
    Column,
    Row,
    RowFromSouth,
    Quadkey,
    Bounds,
    /// Servers that hold the same tiles.
    OneOf(Vec<String>),
}

impl TileTemplate {
    /// The template as it was given, with `{z}`, `{x}` and `{y}` in their plain spelling.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The address of one tile. It is always the same, so that caches can keep it.
    pub fn fill(&self, tile: TileId) -> String {
        let TileId { z, x, y } = tile;
        let mut address = String::new();
        for piece in &self.pieces {
            // Writing to a string cannot fail.
            let _ = match piece {
                Piece::Text(text) => address.write_str(text),
                Piece::Zoom => write!(address, "{z}"),
                Piece::Column => write!(address, "{x}"),
                Piece::Row => write!(address, "{y}"),
                Piece::RowFromSouth => write!(address, "{}", ((1_u32 << z) - 1).saturating_sub(y)),
                Piece::Quadkey => (0..z)
                    .rev()
                    .try_for_each(|bit| write!(address, "{}", (x >> bit & 1) + 2 * (y >> bit & 1))),
                Piece::Bounds => address.write_str(&bounds_in_metres(tile)),
                Piece::OneOf(all) => address.write_str(&all[(x as usize + y as usize) % all.len()]),
            };
        }
        address
    }
}

impl FromStr for TileTemplate {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.len() > MAX_BYTES {
            return Err(format!("a template takes at most {MAX_BYTES} bytes"));
        }
        // The text names a cache, so these three spellings, and no others, must stay merged.
        let mut text = text.trim().to_owned();
        for name in ['z', 'x', 'y'] {
            let (mark, capital) = (format!("{{{name}}}"), name.to_ascii_uppercase());
            text = text.replace(&format!("{{{capital}}}"), &mark);
            text = text.replace(&format!("%7B{name}%7D"), &mark);
        }
        let pieces = pieces(&text)?;
        let has = |piece| pieces.contains(&piece);
        let has_row = has(Piece::Row) || has(Piece::RowFromSouth);
        let needed = [("z", has(Piece::Zoom)), ("x", has(Piece::Column)), ("y", has_row)];
        match needed.into_iter().find(|&(_, is_there)| !is_there) {
            Some((name, _)) if !has(Piece::Quadkey) && !has(Piece::Bounds) => Err(format!(
                "the template has no {{{name}}}; it needs {{z}}, {{x}} and {{y}}, \
                 as in https://example.org/{{z}}/{{x}}/{{y}}.jpg, or else {{quadkey}} or {{bbox}}"
            )),
            _ => Ok(Self { text, pieces }),
        }
    }
}

fn pieces(mut rest: &str) -> Result<Vec<Piece>, String> {
    let (mut pieces, mut text) = (Vec::new(), String::new());
    while let Some(next) = rest.chars().next() {
        let Some((name, after)) = placeholder_at(rest) else {
            text.push(next);
            rest = &rest[next.len_utf8()..];
            continue;
        };
        let piece = piece_named(name).ok_or_else(|| {
            let name = excerpt(name, 40);
            format!(
                "{{{name}}} is no placeholder that the game fills in; put its value in its place"
            )
        })?;
        pieces.extend([Piece::Text(std::mem::take(&mut text)), piece]);
        rest = after;
    }
    pieces.push(Piece::Text(text));
    Ok(pieces)
}

/// The name in the braces that `text` starts with, and what follows them.
fn placeholder_at(text: &str) -> Option<(&str, &str)> {
    if let Some(inside) = text.strip_prefix('{').or_else(|| text.strip_prefix("${")) {
        return inside.split_once('}').filter(|(name, _)| !name.contains('{'));
    }
    // A browser's address bar escapes the braces. But so does an address that holds JSON.
    let inside = text.strip_prefix("%7B").or_else(|| text.strip_prefix("%7b"))?;
    let (name, after) = inside.split_once('%')?;
    let after = after.strip_prefix("7D").or_else(|| after.strip_prefix("7d"))?;
    let is_word = !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || c == '_');
    (is_word || piece_named(name).is_some()).then_some((name, after))
}

fn piece_named(name: &str) -> Option<Piece> {
    let text = |text: &str| Piece::Text(text.to_owned());
    Some(match name.to_ascii_lowercase().as_str() {
        "z" | "zoom" | "level" | "tilematrix" => Piece::Zoom,
        "x" | "col" | "tilecol" => Piece::Column,
        "y" | "row" | "tilerow" => Piece::Row,
        "-y" | "ty" | "reversey" => Piece::RowFromSouth,
        "q" | "quadkey" => Piece::Quadkey,
        "bbox" | "bbox-epsg-3857" | "bbox-epsg3857" | "bbox_epsg_3857" => Piece::Bounds,
        "s" | "subdomain" => Piece::OneOf(servers("a-c")?),
        // The mark of a tile with twice the pixels, which the game does not ask for.
        "r" | "ratio" => text(""),
        "width" | "height" => text("256"),
        "proj" => text("EPSG:3857"),
        "wkid" => text("3857"),
        _ => Piece::OneOf(servers(name)?),
    })
}

/// From `switch:a,b,c`, `a-c` or `1-4`.
fn servers(name: &str) -> Option<Vec<String>> {
    if let Some(list) = name.strip_prefix("switch:") {
        return Some(list.split(',').map(|server| server.trim().to_owned()).collect());
    }
    let &[first, b'-', last] = name.as_bytes() else { return None };
    let servers = (first..=last).map(char::from);
    let is_range = first < last && servers.clone().all(|c| c.is_ascii_alphanumeric());
    is_range.then(|| servers.map(String::from).collect())
}

/// West, south, east and north, as WMS takes them.
fn bounds_in_metres(tile: TileId) -> String {
    let (corner, side) = (tile.corner(), tile.side());
    let east = |x: f64| (2.0 * x - 1.0) * HALF_WORLD_METRES;
    let north = |y: f64| (1.0 - 2.0 * y) * HALF_WORLD_METRES;
    let edges = [east(corner.x), north(corner.y + side), east(corner.x + side), north(corner.y)];
    edges.map(|metres| metres.to_string()).join(",")
}
