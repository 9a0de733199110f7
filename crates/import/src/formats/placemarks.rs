//! Cuts each placemark out of a KML document, in the plain form that the `kml` crate can read.
//!
//! Given a whole file, that crate refuses it for one odd style, drops text in CDATA, stops at an
//! empty element, panics at a point with no coordinates, and never ends if the file is cut off.

use quick_xml::Reader;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};

use crate::error::BadFile;

const MAX_DEPTH: usize = 16;

/// What the importer reads inside each element. All else is dropped.
fn may_hold(parent: &str) -> &'static [&'static str] {
    const SHAPES: [&str; 5] = ["Point", "LineString", "LinearRing", "Polygon", "MultiGeometry"];
    match parent {
        "Placemark" => &[
            "name",
            "ExtendedData",
            "Point",
            "LineString",
            "LinearRing",
            "Polygon",
            "MultiGeometry",
        ],
        "MultiGeometry" => &SHAPES,
        "Polygon" => &["outerBoundaryIs", "innerBoundaryIs"],
        "outerBoundaryIs" | "innerBoundaryIs" => &["LinearRing"],
        "Point" | "LineString" | "LinearRing" => &["coordinates"],
        "ExtendedData" => &["Data", "SchemaData"],
        "SchemaData" => &["SimpleData"],
        "Data" => &["value"],
        _ => &[],
    }
}

pub(super) struct Placemarks<'a> {
    reader: Reader<&'a [u8]>,
    open_elements: usize,
    /// Whether the document points to another, as a link from Google's My Maps does.
    pub(super) has_network_link: bool,
}

impl<'a> Placemarks<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().allow_dangling_amp = true;
        Self { reader, open_elements: 0, has_network_link: false }
    }

    pub(super) fn bytes_read(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    pub(super) fn next(&mut self) -> Result<Option<String>, BadFile> {
        loop {
            match self.event()? {
                Event::Start(start) => match (start.local_name().as_ref(), self.open_elements) {
                    (b"Placemark", _) => return self.element("Placemark", &start, 0).map(Some),
                    (b"kml" | b"Document" | b"Folder", _) | (_, 1..) => {
                        self.has_network_link |= start.local_name().as_ref() == b"NetworkLink";
                        self.open_elements += 1;
                    }
                    _ => return Err(BadFile::OtherFormat("a web page or other XML, not KML")),
                },
                Event::End(_) => self.open_elements = self.open_elements.saturating_sub(1),
                Event::Eof if self.open_elements > 0 => return Err(BadFile::CutOff),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    /// Reads to the element's end. It gives nothing for one that is empty.
    fn element(&mut self, name: &str, start: &BytesStart, depth: usize) -> Result<String, BadFile> {
        let (mut inside, mut text) = (String::new(), String::new());
        loop {
            match self.event()? {
                Event::Start(child) => {
                    let is_child = |it: &&&str| it.as_bytes() == child.local_name().as_ref();
                    match may_hold(name).iter().find(is_child).filter(|_| depth < MAX_DEPTH) {
                        Some(name) => inside += &self.element(name, &child, depth + 1)?,
                        None => _ = self.reader.read_to_end(child.name()).map_err(refusal)?,
                    }
                }
                Event::Text(part) => text += &String::from_utf8_lossy(&part),
                Event::CData(part) => text += &String::from_utf8_lossy(&part),
                Event::GeneralRef(part) => {
                    let entity = format!("&{};", String::from_utf8_lossy(&part));
                    text += unescape(&entity).as_deref().unwrap_or(&entity);
                }
                Event::End(_) => break,
                Event::Eof => return Err(BadFile::CutOff),
                _ => {}
            }
        }
        if name == "coordinates" {
            // Google Earth allows spaces after the commas.
            text = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        }
        if may_hold(name).is_empty() {
            inside = escape(text.trim()).into_owned();
        }
        if inside.is_empty() && depth > 0 {
            return Ok(inside);
        }
        let field = start.try_get_attribute("name").ok().flatten();
        let field = field.map(|it| String::from_utf8_lossy(&it.value).replace('"', "&quot;"));
        Ok(format!("<{name} name=\"{}\">{inside}</{name}>", field.unwrap_or_default()))
    }

    fn event(&mut self) -> Result<Event<'a>, BadFile> {
        self.reader.read_event().map_err(refusal)
    }
}

fn refusal(error: quick_xml::Error) -> BadFile {
    use quick_xml::Error::{IllFormed, Syntax};
    match error {
        Syntax(_) | IllFormed(quick_xml::errors::IllFormedError::MissingEndTag(_)) => {
            BadFile::CutOff
        }
        other => BadFile::damaged("KML", other),
    }
}
