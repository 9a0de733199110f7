//! Tells a file's format by its content.

use flate2::read::MultiGzDecoder;

use super::archive::{self, Contents};
use super::json_kind::{self, JsonKind};
use super::{geojson, kml, places, shapefile, topojson};
use crate::error::BadFile;
use crate::layer::Layer;
use crate::limits::MAX_BYTES;
use crate::progress::Progress;

pub(crate) fn read(bytes: &[u8], progress: &mut Progress) -> Result<Layer, BadFile> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => {
            let archive = archive::open(bytes)?;
            let mut layer = match &archive.contents {
                Contents::Shapefile(parts) => shapefile::read(parts, progress)?,
                Contents::Other(bytes) => unpacked(bytes, progress)?,
            };
            archive.others.iter().for_each(|other| layer.leave_out_layer(other, &archive.name));
            Ok(layer)
        }
        [0x1f, 0x8b, ..] => {
            unpacked(&archive::unpack(MultiGzDecoder::new(bytes), MAX_BYTES)?, progress)
        }
        _ => unpacked(bytes, progress),
    }
}

fn unpacked(bytes: &[u8], progress: &mut Progress) -> Result<Layer, BadFile> {
    if bytes.starts_with(&[0, 0, 0x27, 0x0a]) {
        return Err(BadFile::LooseShapefile);
    }
    if bytes.starts_with(b"SQLite format") {
        return Err(BadFile::OtherFormat("a GeoPackage or another database"));
    }
    let text = geo_vermonter_text::decode(bytes).text;
    // A sequence of JSON texts has this mark before each.
    let text = if text.starts_with('\u{1e}') { text.replace('\u{1e}', " ").into() } else { text };
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let start = text.trim_start();
    if start.is_empty() {
        Err(BadFile::Empty)
    } else if text.contains('\0') {
        Err(BadFile::OtherFormat("not text in UTF-8, and not a zip"))
    } else if start.starts_with('<') && !start.starts_with("<http") {
        kml::read(text, progress)
    } else {
        let json = json_kind::unwrapped(text);
        match json_kind::of(json)? {
            Some(JsonKind::TopoJson) => topojson::read(json, progress),
            Some(JsonKind::GeoJson) => geojson::read(json, progress),
            None => places::read(text, progress),
        }
    }
}
