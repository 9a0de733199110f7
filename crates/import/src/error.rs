//! Why a file makes no map.

use geo_vermonter_maps::BadMap;

use crate::limits::{MAX_AREAS, MAX_BYTES, MAX_FEATURES, MAX_PLACES, MAX_VERTICES};

const FORMATS: &str = "GeoJSON, TopoJSON, KML, KMZ, a zipped shapefile, or places as CSV or JSON";

/// Why [`read`](crate::read) refused a file. Each message names the cause and, where there is one,
/// the remedy.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum BadFile {
    #[error("the file is over the limit of {} MB", MAX_BYTES / 1_000_000)]
    TooLarge,
    #[error("unpacked, the file is over the limit of {} MB", MAX_BYTES / 1_000_000)]
    TooLargeUnpacked,
    #[error("the file has {0} areas, which is over the limit of {MAX_AREAS}")]
    TooManyAreas(usize),
    #[error("the file is over the limit of {MAX_PLACES} places")]
    TooManyPlaces,
    #[error(
        "the file has over {MAX_FEATURES} features; the limit is {MAX_AREAS} areas or \
         {MAX_PLACES} places"
    )]
    TooManyFeatures,
    #[error("the file's outlines are over the limit of {} million points", MAX_VERTICES / 1_000_000)]
    TooManyVertices,
    #[error("the file is empty")]
    Empty,
    #[error("the file is {0}; a map is {FORMATS}")]
    OtherFormat(&'static str),
    #[error("this is one part of a shapefile; zip its .shp, .dbf and .prj files together")]
    LooseShapefile,
    #[error("the file is cut off before its end; download or save it again")]
    CutOff,
    #[error("the {format} cannot be read: {cause}")]
    Damaged { format: &'static str, cause: String },
    #[error(
        "the file has coordinates such as {x}, {y}, which look like metres or feet, but it states \
         no projection; export it in degrees (WGS 84), or with its .prj file"
    )]
    NoProjection { x: f64, y: f64 },
    #[error("the file has coordinates such as {x}, {y}, but its format puts the longitude first")]
    Swapped { x: f64, y: f64 },
    #[error(
        "the file has coordinates such as {x}, {y}, which do not fit the projection that it \
         states; export it in degrees (WGS 84)"
    )]
    WrongProjection { x: f64, y: f64 },
    #[error("the projection \"{0}\" is unknown; export the file in degrees (WGS 84)")]
    UnknownProjection(String),
    #[error("the file has no field \"{asked}\"; {}", choices(.fields))]
    UnknownField { asked: String, fields: Vec<String> },
    /// With the first thing that was left out, if anything was.
    #[error("the file has no areas or places{}{}", if .0.is_empty() { "" } else { ". " }, .0)]
    NothingInIt(String),
    #[error(transparent)]
    Map(#[from] BadMap),
}

impl BadFile {
    pub(crate) fn damaged(format: &'static str, cause: impl ToString) -> Self {
        Self::Damaged { format, cause: crate::text::tidy(&cause.to_string()) }
    }
}

impl From<serde_json::Error> for BadFile {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::CutOff } else { Self::damaged("JSON", error) }
    }
}

fn choices(fields: &[String]) -> String {
    match fields {
        [] => "it has no fields at all".to_owned(),
        _ => format!("choose one of: {}", fields.join(", ")),
    }
}
