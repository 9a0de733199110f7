//! Writes a view of a map's chart to a PNG and prints the labels that fall on it, or writes the
//! map's printable page to an SVG.
//!
//! `cargo run -p geo-vermonter-chart --example sheet -- us-vt stowe.png 12 44.4654,-72.6874`

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use geo_vermonter_atlas::{Mercator, Position, TileId};
use geo_vermonter_chart::{Chart, Lettering, printable};
use geo_vermonter_maps::{self as maps, Map};
use image::{RgbaImage, imageops};

const USAGE: &str = "usage: sheet MAP FILE.png [ZOOM [LAT,LON [TILE_PIXELS]]]
       sheet MAP FILE.svg blank|numbered|named";
/// The game's map panel, at the design size.
const VIEW: (u32, u32) = (960, 740);

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [id, file, rest @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let map = match id.as_str() {
        Map::VERMONT => Map::vermont(),
        "burlington" => Map::burlington(),
        "us-vt-towns" => Arc::new(Map::vermont_towns(None)),
        id if id.ends_with(".bin") => Arc::new(Map::read(&std::fs::read(id)?)?),
        id => maps::built_in(id).ok_or("no map has that id")?,
    };
    if file.ends_with(".svg") {
        let lettering = match rest.first().map(String::as_str) {
            Some("blank") => Lettering::Blank,
            Some("numbered") => Lettering::Numbered,
            Some("named") => Lettering::Named,
            _ => return Err(USAGE.into()),
        };
        return Ok(std::fs::write(file, printable(&map, lettering))?);
    }

    let [min, max] = map.frame();
    let fit = (f64::from(VIEW.0) / (max.x - min.x)).min(f64::from(VIEW.1) / (max.y - min.y));
    let zoom =
        rest.first().map_or(Ok(((fit / 256.0).log2() as u8).min(16)), |text| text.parse())?;
    let middle = Mercator { x: 0.5 * (min.x + max.x), y: 0.5 * (min.y + max.y) };
    let centre = rest.get(1).map_or(Ok(middle.position()), |text| text.parse())?;
    let pixels: u32 = rest.get(2).map_or(Ok(256), |text| text.parse())?;
    if zoom > 16 || !(64..=1024).contains(&pixels) {
        return Err("ZOOM is at most 16, and TILE_PIXELS from 64 to 1024".into());
    }
    Ok(draw(&Chart::of(map, None), centre, zoom, pixels)?.save(file)?)
}

fn draw(chart: &Chart, centre: Position, zoom: u8, pixels: u32) -> Outcome<RgbaImage> {
    let mut sheet = RgbaImage::new(VIEW.0 * pixels / 256, VIEW.1 * pixels / 256);
    let (width, height) = (i64::from(sheet.width()), i64::from(sheet.height()));
    let (side, tiles) = (i64::from(pixels), 1_i64 << zoom);
    let on_world = |position: Position| {
        let Mercator { x, y } = position.into();
        [x, y].map(|along| (along * (side * tiles) as f64) as i64)
    };
    let [x, y] = on_world(centre);
    let (left, top) = (x - width / 2, y - height / 2);
    let covering =
        |from: i64, length: i64| from.div_euclid(side)..=(from + length).div_euclid(side);
    let mut times = Vec::new();
    for y in covering(top, height).filter(|y| (0..tiles).contains(y)) {
        for x in covering(left, width) {
            let id = TileId { z: zoom, x: x.rem_euclid(tiles) as u32, y: y as u32 };
            let file = chart.backdrop_of(id).and_then(|path| geo_vermonter_data::map_file(&path));
            let backdrop = file.map(image::load_from_memory).transpose()?.map(|it| it.into_rgba8());
            let start = Instant::now();
            let rgba = chart.paint(id, pixels, backdrop.as_deref());
            times.push(start.elapsed());
            let tile = RgbaImage::from_raw(pixels, pixels, rgba).ok_or("the tile is empty")?;
            imageops::replace(&mut sheet, &tile, x * side - left, y * side - top);
        }
    }
    let first = times.remove(0);
    times.sort();
    if let (Some(median), Some(most)) = (times.get(times.len() / 2), times.last()) {
        eprintln!("zoom {zoom}: first tile {first:.1?}, then median {median:.1?}, most {most:.1?}");
    }

    for label in chart.labels().iter().filter(|label| label.shows_at(zoom)) {
        let [x, y] = on_world(label.at);
        let (x, y) = ((x - left).rem_euclid(side * tiles), y - top);
        if (0..width).contains(&x) && (0..height).contains(&y) {
            println!("{x}\t{y}\t{:.2}\t{:?}\t{}", label.angle, label.kind, label.text);
        }
    }
    Ok(sheet)
}
