//! A list of places: a table, JSON, or pasted positions and links, as the atlas reads them.

use geo::Coord;
use geo_vermonter_atlas::{BadLine, PositionList};

use crate::error::BadFile;
use crate::layer::{Feature, Layer};
use crate::limits::MAX_PLACES;
use crate::progress::{Progress, Stage};

/// A file that starts with so many bad lines is no list of places.
const MAX_FAULTS_AT_FIRST: usize = 1000;

pub(super) fn read(text: &str, progress: &mut Progress) -> Result<Layer, BadFile> {
    let (mut layer, mut list) = (Layer::default(), PositionList::default());
    let (mut done, mut faults) = (0, 0);
    let sentence = |fault: BadLine| format!("{fault}.").replacen("line", "Line", 1);
    // Excel on a Mac ends its lines with a carriage return alone.
    for line in text.lines().flat_map(|line| line.split('\r')) {
        for entry in list.read_line(line) {
            match entry {
                Ok(_) if layer.features.len() == MAX_PLACES => return Err(BadFile::TooManyPlaces),
                Ok(entry) => {
                    let mut feature = Feature::default();
                    entry.fields.iter().for_each(|(name, value)| feature.add_field(name, value));
                    feature.points.push(Coord { x: entry.position.lon(), y: entry.position.lat() });
                    layer.add(Ok(feature))?;
                }
                Err(fault) => {
                    layer.left_out.add(sentence(fault));
                    faults += 1;
                }
            }
        }
        if layer.features.is_empty() && faults >= MAX_FAULTS_AT_FIRST {
            return Ok(layer);
        }
        done += line.len() + 1;
        progress.set(Stage::Reading, done, text.len());
    }
    list.finish().unwrap_or_else(|fault| layer.left_out.add(sentence(fault)));
    Ok(layer)
}
