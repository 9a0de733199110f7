//! The zoom at which a thing is large enough for its name.

use geo_vermonter_atlas::{Mercator, Position};

use crate::label::{Label, LabelKind};
use crate::scene::MAX_ZOOM;

/// About how many dots a letter takes.
const LETTER: f64 = 8.0;

pub fn label(text: &str, at: Position, kind: LabelKind, min_zoom: u8) -> Label {
    Label { max_zoom: MAX_ZOOM, ..Label::new(text, at, kind, min_zoom.min(MAX_ZOOM)) }
}

/// The first zoom at which a length is so many dots.
pub fn zoom_for(length: f64, dots: f64) -> u8 {
    ((dots / (256.0 * length)).log2().ceil() as u8).min(MAX_ZOOM)
}

/// The first zoom at which a box is so many dots across, taking the mean of its sides.
pub fn zoom_of([min, max]: [Mercator; 2], dots: f64) -> u8 {
    zoom_for(((max.x - min.x) * (max.y - min.y)).sqrt(), dots)
}

pub fn width(text: &str) -> f64 {
    LETTER * text.chars().count() as f64
}
