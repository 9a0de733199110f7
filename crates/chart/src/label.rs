//! One name on a chart.

use std::f32::consts::{FRAC_PI_2, PI};

use geo_vermonter_atlas::Position;

use crate::sheet::{Point, STATE_ZOOM};

/// A name to set on the chart.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Label {
    /// The name.
    pub text: String,
    /// The place of its dot or triangle, or else the middle of the text.
    pub at: Position,
    /// What it names.
    pub kind: LabelKind,
    /// It is shown from this zoom in.
    pub min_zoom: u8,
    /// It is shown no closer than this zoom.
    pub max_zoom: u8,
    /// Radians clockwise, for streets, rivers and long lakes; the text is never upside down.
    pub angle: f32,
}

/// What a [`Label`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LabelKind {
    /// One of the map's largest places.
    City,
    /// Any other settlement.
    Village,
    /// A town's mid-point, which is no settlement and takes no dot.
    Town,
    /// The top of a mountain.
    Summit,
    /// A river, lake or bay.
    Water,
    /// A neighbouring country, state or province.
    Region,
    /// A street or path of the town plan, named along its line.
    Street,
    /// A park, campus or other landmark of the town plan, which takes no dot.
    Landmark,
    /// One of the map's own areas, such as a county.
    Area,
    /// A route's number, such as "US 7", set level on its road.
    Road,
}

impl Label {
    /// Whether it is shown at a zoom.
    pub fn shows_at(&self, zoom: u8) -> bool {
        (self.min_zoom..=self.max_zoom).contains(&zoom)
    }

    pub(crate) fn new(text: &str, at: Position, kind: LabelKind, min_zoom: u8) -> Self {
        Self { text: text.to_owned(), at, kind, min_zoom, max_zoom: STATE_ZOOM, angle: 0.0 }
    }

    pub(crate) fn along(self, heading: Point) -> Self {
        Self { angle: (heading.y.atan2(heading.x) + FRAC_PI_2).rem_euclid(PI) - FRAC_PI_2, ..self }
    }
}
