//! A shapefile's shapes, with the rows of its table.

use std::io::{Cursor, Read, Seek};

use geo::Coord;
use geo_vermonter_text::decode;
use shapefile::dbase::encoding::DynEncoding;
use shapefile::dbase::{self, FieldError, FieldIterator, FieldValue, ReadableRecord};
use shapefile::record::traits::HasXY;
use shapefile::{PolygonRing, Shape, ShapeReader};

use crate::error::BadFile;
use crate::layer::{Feature, Layer};
use crate::progress::{Progress, Stage};
use crate::ring::Ring;

/// The most that dBASE allows.
const MAX_COLUMNS: usize = 255;
const DELETED: u8 = b'*';

/// The files `.shp`, `.dbf`, `.prj` and `.cpg`.
pub(super) struct Parts {
    pub(super) shapes: Vec<u8>,
    pub(super) table: Option<Vec<u8>>,
    pub(super) projection: Option<Vec<u8>>,
    pub(super) encoding: Option<Vec<u8>>,
}

pub(super) fn read(parts: &Parts, progress: &mut Progress) -> Result<Layer, BadFile> {
    let damaged = |error| BadFile::damaged(".shp file", error);
    let mut layer = Layer::default();
    let projection = parts.projection.as_deref().map(|wkt| decode(wkt).text.trim().to_owned());
    layer.projection = projection.filter(|wkt| !wkt.is_empty());

    let table_bytes = parts.table.as_deref().unwrap_or_default();
    let mut table = parts.table.is_some().then(|| open_table(table_bytes, parts)).transpose()?;
    if table.is_none() {
        layer.left_out.add("The zip has no .dbf file, which holds the names.".to_owned());
    }
    let header = table.as_ref().map(|table| *table.header());
    let mut rows = table.iter_mut().flat_map(|table| table.iter_records_as::<Row>());
    let mut shapes = ShapeReader::new(Cursor::new(&parts.shapes)).map_err(damaged)?;
    for (index, shape) in shapes.iter_shapes().enumerate() {
        // The table's reader steps over a deleted row, whose shape is still in the file.
        let start = header.map(|it| {
            let size = usize::from(it.size_of_record);
            index.saturating_mul(size).saturating_add(it.offset_to_first_record.into())
        });
        let shape = shape.map_err(damaged)?;
        if start.and_then(|start| table_bytes.get(start)) == Some(&DELETED) {
            continue;
        }
        let row = rows.next().transpose().map_err(|error| BadFile::damaged(".dbf file", error))?;
        layer.add(Ok(with_shape(row.map(|row| row.0).unwrap_or_default(), shape)))?;
        progress.set(Stage::Reading, index, header.map_or(0, |it| it.num_records as usize));
    }
    Ok(layer)
}

/// The `.cpg` file names the encoding; without it, the table's header does.
fn open_table<'a>(
    bytes: &'a [u8],
    parts: &Parts,
) -> Result<dbase::Reader<Cursor<&'a [u8]>>, BadFile> {
    let named =
        parts.encoding.as_deref().and_then(|name| DynEncoding::from_name(&decode(name).text));
    let open = |builder: dbase::ReaderBuilder| builder.build(Cursor::new(bytes));
    let builder = dbase::ReaderBuilder::new;
    open(named.map_or_else(builder, |encoding| builder().with_encoding(encoding)))
        // An old DOS code page is not known, but most of its letters are ASCII.
        .or_else(|_| open(builder().with_encoding(dbase::UnicodeLossy)))
        .map_err(|error| BadFile::damaged(".dbf file", error))
}

/// A row's text and numbers. A cell that cannot be read, such as a bad date, is passed over.
struct Row(Feature);

impl ReadableRecord for Row {
    fn read_using<Source: Read + Seek, Memo: Read + Seek>(
        cells: &mut FieldIterator<Source, Memo>,
    ) -> Result<Self, FieldError> {
        let mut feature = Feature::default();
        for cell in (0..MAX_COLUMNS).filter_map(|_| cells.read_next_field().ok()) {
            let text = match cell.value {
                FieldValue::Character(Some(text)) => text,
                FieldValue::Numeric(Some(number)) | FieldValue::Double(number) => {
                    number.to_string()
                }
                FieldValue::Float(Some(number)) => number.to_string(),
                FieldValue::Integer(number) => number.to_string(),
                _ => continue,
            };
            feature.add_field(cell.name, &text);
        }
        Ok(Self(feature))
    }
}

fn with_shape(mut feature: Feature, shape: Shape) -> Feature {
    match shape {
        Shape::Polygon(it) => feature.polygons.push(rings(it.rings())),
        Shape::PolygonM(it) => feature.polygons.push(rings(it.rings())),
        Shape::PolygonZ(it) => feature.polygons.push(rings(it.rings())),
        Shape::Point(it) => feature.points = flat(&[it]),
        Shape::PointM(it) => feature.points = flat(&[it]),
        Shape::PointZ(it) => feature.points = flat(&[it]),
        Shape::Multipoint(it) => feature.points = flat(it.points()),
        Shape::MultipointM(it) => feature.points = flat(it.points()),
        Shape::MultipointZ(it) => feature.points = flat(it.points()),
        Shape::Polyline(_) | Shape::PolylineM(_) | Shape::PolylineZ(_) => feature.has_lines = true,
        Shape::Multipatch(_) | Shape::NullShape => {}
    }
    feature
}

fn rings(rings: &[PolygonRing<impl HasXY>]) -> Vec<Ring> {
    rings.iter().map(|ring| flat(ring.points())).collect()
}

fn flat(points: &[impl HasXY]) -> Vec<Coord> {
    points.iter().map(|point| Coord { x: point.x(), y: point.y() }).collect()
}
