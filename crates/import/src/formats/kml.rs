//! KML's placemarks, in folders at any depth.

use geo::Coord;
use kml::Kml;
use kml::types::{Element, Geometry, LinearRing};
use quick_xml::escape::unescape;

use super::placemarks::Placemarks;
use crate::error::BadFile;
use crate::layer::{Feature, Layer};
use crate::progress::{Progress, Stage};

pub(super) fn read(text: &str, progress: &mut Progress) -> Result<Layer, BadFile> {
    let (mut layer, mut placemarks) = (Layer::default(), Placemarks::of(text));
    while let Some(placemark) = placemarks.next()? {
        layer.add(feature(&placemark))?;
        progress.set(Stage::Reading, placemarks.bytes_read(), text.len());
    }
    if placemarks.has_network_link {
        let sentence = "A network link was not followed; export the map with its data in the file.";
        layer.left_out.add(sentence.to_owned());
    }
    Ok(layer)
}

fn feature(xml: &str) -> Result<Feature, String> {
    let mut feature = Feature::default();
    if let Kml::Placemark(placemark) = xml.parse::<Kml>().map_err(|error| error.to_string())? {
        feature.add_field("name", placemark.name.as_deref().unwrap_or_default());
        placemark.children.iter().for_each(|data| add_fields(&mut feature, data));
        placemark.geometry.into_iter().for_each(|shape| add_shape(&mut feature, shape));
    }
    Ok(feature)
}

fn add_fields(feature: &mut Feature, element: &Element) {
    let value = match element.name.as_str() {
        "SimpleData" => element,
        "Data" => element.children.first().unwrap_or(element),
        _ => return element.children.iter().for_each(|child| add_fields(feature, child)),
    };
    if let (Some(name), Some(value)) = (element.attrs.get("name"), &value.content) {
        feature.add_field(unescape(name).as_deref().unwrap_or(name), value);
    }
}

fn add_shape(feature: &mut Feature, shape: Geometry) {
    let flat = |at: &kml::types::Coord| Coord { x: at.x, y: at.y };
    let ring = |ring: &LinearRing| ring.coords.iter().map(flat).collect();
    match shape {
        Geometry::Point(point) => feature.points.push(flat(&point.coord)),
        Geometry::LinearRing(only) => feature.polygons.push(vec![ring(&only)]),
        Geometry::Polygon(it) => {
            feature.polygons.push(std::iter::once(&it.outer).chain(&it.inner).map(ring).collect());
        }
        Geometry::MultiGeometry(all) => {
            all.geometries.into_iter().for_each(|part| add_shape(feature, part));
        }
        _ => feature.has_lines = true,
    }
}
