//! Finds the map in a zip: a shapefile, a KMZ's document, or any other file that can be read.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::shapefile::Parts;
use crate::error::BadFile;
use crate::limits::MAX_BYTES;

/// Best first.
const KINDS: [&str; 8] = ["shp", "kml", "geojson", "topojson", "json", "geojsonl", "csv", "tsv"];

pub(super) struct Archive {
    pub(super) contents: Contents,
    /// The file that was read, and the others of its kind.
    pub(super) name: String,
    pub(super) others: Vec<String>,
}

pub(super) enum Contents {
    Shapefile(Parts),
    Other(Vec<u8>),
}

struct Zip<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The path of each entry, by its index.
    paths: Vec<String>,
    room: usize,
}

pub(super) fn open(bytes: &[u8]) -> Result<Archive, BadFile> {
    let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let paths = archive.file_names().map(|path| path.replace('\\', "/")).collect();
    let mut zip = Zip { archive, paths, room: MAX_BYTES };
    let mut kinds = KINDS.into_iter().map(|kind| (kind, zip.files_of_kind(kind)));
    let Some((kind, mut files)) = kinds.find(|(_, files)| !files.is_empty()) else {
        let is_sheet = |path: &String| path == "xl/workbook.xml" || path == "content.xml";
        return Err(BadFile::OtherFormat(match zip.paths.iter().any(is_sheet) {
            true => "a spreadsheet, which must be saved as CSV",
            false => "a zip with no .shp, .kml, .geojson or .csv file in it",
        }));
    };
    files.sort_by_cached_key(|&index| std::cmp::Reverse(zip.worth(index, kind)));
    let index = files.remove(0);
    let (main, path) = (zip.unpack(index)?, zip.paths[index].clone());
    let contents = match kind {
        "shp" => Contents::Shapefile(Parts {
            shapes: main,
            table: zip.beside(&path, "dbf")?,
            projection: zip.beside(&path, "prj")?,
            encoding: zip.beside(&path, "cpg")?,
        }),
        _ => Contents::Other(main),
    };
    let others = files.into_iter().map(|index| zip.paths[index].clone()).collect();
    Ok(Archive { contents, name: path, others })
}

/// An archive may lie about sizes, so this counts what comes out.
pub(super) fn unpack(packed: impl Read, room: usize) -> Result<Vec<u8>, BadFile> {
    let mut bytes = Vec::new();
    packed.take(room as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() > room { Err(BadFile::TooLargeUnpacked) } else { Ok(bytes) }
}

impl Zip<'_> {
    fn files_of_kind(&self, kind: &str) -> Vec<usize> {
        let ending = format!(".{kind}");
        // A Mac adds a small file of the same name for each.
        let is_hidden = |part: &str| part == "__MACOSX" || part.starts_with("._");
        let is_one =
            |path: &str| path.to_lowercase().ends_with(&ending) && !path.split('/').any(is_hidden);
        (0..self.paths.len()).filter(|&index| is_one(&self.paths[index])).collect()
    }

    /// Areas before points and lines, and then the largest.
    fn worth(&mut self, index: usize, kind: &str) -> Option<(bool, u64)> {
        let mut file = self.archive.by_index(index).ok()?;
        let mut header = [0; 33];
        let is_shapefile = kind == "shp" && file.read_exact(&mut header).is_ok();
        Some((is_shapefile && matches!(header[32], 5 | 15 | 25), file.size()))
    }

    fn beside(&mut self, path: &str, ending: &str) -> Result<Option<Vec<u8>>, BadFile> {
        let wanted = format!("{}.{ending}", path.rsplit_once('.').map_or(path, |(stem, _)| stem));
        let index = self.paths.iter().position(|path| path.eq_ignore_ascii_case(&wanted));
        index.map(|index| self.unpack(index)).transpose()
    }

    fn unpack(&mut self, index: usize) -> Result<Vec<u8>, BadFile> {
        let file = self.archive.by_index(index).map_err(damaged)?;
        if file.size() > self.room as u64 {
            return Err(BadFile::TooLargeUnpacked);
        }
        let bytes = unpack(file, self.room)?;
        self.room -= bytes.len();
        Ok(bytes)
    }
}

fn damaged(cause: impl ToString) -> BadFile {
    BadFile::damaged("archive", cause)
}
