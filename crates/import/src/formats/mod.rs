//! A reader for each format. All give a `Layer`.

mod archive;
mod detect;
mod geojson;
mod json_kind;
mod kml;
mod placemarks;
mod places;
mod shapefile;
mod topojson;

pub(crate) use detect::read;
