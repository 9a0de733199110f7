//! What every format is read into.

use geo::Coord;
use serde_json::Value;

use crate::error::BadFile;
use crate::left_out::LeftOut;
use crate::limits::MAX_FEATURES;
use crate::ring::Ring;
use crate::text::tidy;

#[derive(Default)]
pub(crate) struct Layer {
    pub(crate) features: Vec<Feature>,
    /// As the file states it: a code, WKT or a PROJ string.
    pub(crate) projection: Option<String>,
    pub(crate) left_out: LeftOut,
    count: usize,
}

#[derive(Default)]
pub(crate) struct Feature {
    /// Its place in the file, from 1.
    pub(crate) number: usize,
    fields: Vec<(String, String)>,
    /// In each, the ground inside an odd number of rings counts.
    pub(crate) polygons: Vec<Vec<Ring>>,
    pub(crate) points: Vec<Coord>,
    pub(crate) has_lines: bool,
}

impl Layer {
    /// Takes the file's next feature, or the reason why that cannot be read.
    pub(crate) fn add(&mut self, feature: Result<Feature, String>) -> Result<(), BadFile> {
        self.count += 1;
        let number = self.count;
        match feature {
            _ if number > MAX_FEATURES => return Err(BadFile::TooManyFeatures),
            Ok(feature) => self.features.push(Feature { number, ..feature }),
            Err(why) => self.left_out.add(format!("Feature {number} is damaged: {}.", tidy(&why))),
        }
        Ok(())
    }

    pub(crate) fn leave_out_layer(&mut self, name: &str, read: &str) {
        let (name, read) = (tidy(name), tidy(read));
        self.left_out.add(format!("\"{name}\" is another layer; only \"{read}\" was read."));
    }
}

impl Feature {
    /// A field with nothing in it is as good as none.
    pub(crate) fn add_field(&mut self, name: &str, value: &str) {
        let (name, value) = (tidy(name), tidy(value));
        if !name.is_empty() && !value.is_empty() {
            self.fields.push((name, value));
        }
    }

    /// GeoJSON's and TopoJSON's `properties` and `id`.
    pub(crate) fn add_json_fields(&mut self, properties: &Value, id: &Value) {
        let members = properties.as_object().into_iter().flatten();
        let id = properties.get("id").is_none().then_some(("id", id));
        for (name, value) in members.map(|(name, value)| (name.as_str(), value)).chain(id) {
            match value {
                Value::String(text) => self.add_field(name, text),
                // GIS programs write ward 7 as 7.0.
                Value::Number(number) => {
                    self.add_field(name, number.to_string().trim_end_matches(".0"));
                }
                _ => {}
            }
        }
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fields.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(crate) fn field(&self, name: &str) -> Option<&str> {
        self.fields().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    pub(crate) fn coordinates_mut(&mut self) -> impl Iterator<Item = &mut Coord> {
        self.polygons.iter_mut().flatten().flatten().chain(&mut self.points)
    }
}
