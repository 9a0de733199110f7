//! Why a file of town lines was refused.

use super::limits::{MAX_BYTES, MAX_LENGTH_KM, MAX_PAGES, MAX_POLYGONS};

/// Why [`crate::TownLines::parse`] refused a file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BadTownLines {
    /// Over [`crate::TownLines::MAX_BYTES`].
    #[error("the town lines are over the limit of {} MB", MAX_BYTES / 1_000_000)]
    TooLarge,
    /// Nothing but white space.
    #[error("the town lines are empty")]
    Empty,
    /// HTML or XML, such as a network's sign-in page.
    #[error("the town lines are a web page (HTML or XML), not GeoJSON")]
    WebPage,
    /// The JSON stops before its end.
    #[error("the town lines are cut off before their end; download them again")]
    CutOff,
    /// Not JSON, or JSON of another shape.
    #[error("the town lines are not GeoJSON: {0}")]
    NotGeoJson(String),
    /// ArcGIS's report of an error, which it sends as 200 OK.
    #[error("the server sent an error in place of the town lines: {0}")]
    ServerError(String),
    /// ArcGIS says that it left features out.
    #[error("the server sent only part of the town lines (exceededTransferLimit)")]
    TransferLimit,
    /// The service still has more to send after the last page that is asked for.
    #[error("the town lines are over the limit of {MAX_PAGES} pages")]
    TooManyPages,
    /// No feature says which town it is.
    #[error(
        "no feature in the town lines has a TOWNGEOID or a GEOID, the Census id that names its town"
    )]
    NoCensusIds,
    /// These towns have no polygon.
    #[error("the town lines lack {}", some_of(.0))]
    MissingTowns(Vec<&'static str>),
    /// A town's geometry is absent, broken or of another kind.
    #[error("the town lines do not give {town} as a Polygon or MultiPolygon")]
    NotPolygons {
        /// The town's name.
        town: &'static str,
    },
    /// A coordinate is in another projection, in the wrong order, or far away.
    #[error(
        "the town lines put {town} at {x:?}, {y:?}, which is not a longitude and latitude in \
         Vermont; export them in degrees (WGS 84, outSR=4326), not State Plane or another projection"
    )]
    NotInVermont {
        /// The town's name.
        town: &'static str,
        /// The first number of the coordinate.
        x: f64,
        /// The second.
        y: f64,
    },
    /// These towns are nowhere near their built-in points.
    #[error("the town lines put {} in the wrong place", some_of(.0))]
    MisplacedTowns(Vec<&'static str>),
    /// Far more line than Vermont's towns have.
    #[error(
        "the town lines are over the limit of {MAX_POLYGONS} polygons or {MAX_LENGTH_KM} km of line"
    )]
    TooIntricate,
}

fn some_of(towns: &[&str]) -> String {
    match towns {
        [a, b, c, _, _, ..] => format!("{a}, {b}, {c} and {} other towns", towns.len() - 3),
        _ => towns.join(", "),
    }
}
