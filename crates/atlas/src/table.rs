//! Reads the built-in tables, whose format `data/README.md` gives.

use crate::Position;

/// Each row of `table`, as `read` makes it from the row's fields.
///
/// # Panics
/// On a row that `read` refuses. The tables are compiled in, so any test would show it.
pub(crate) fn rows<Row>(
    table: &'static str,
    read: impl Fn(&[&'static str]) -> Option<Row>,
) -> Vec<Row> {
    let rows = geo_vermonter_data::rows::<Vec<_>>(table);
    rows.iter().map(|row| read(row).expect("the built-in tables are well formed")).collect()
}

pub(crate) fn point(field: &str) -> Option<Position> {
    let (lat, lon) = field.split_once(',')?;
    Some(Position::from_micro(lat.parse().ok()?, lon.parse().ok()?))
}

pub(crate) fn ring(field: &str) -> Option<Vec<Position>> {
    let mut last = Position::from_micro(0, 0);
    field
        .split(' ')
        .map(|step| {
            let step = point(step)?;
            last = last.offset(step.lat_micro(), step.lon_micro());
            Some(last)
        })
        .collect()
}

pub(crate) fn triangles(field: &str, ring: &[Position]) -> Option<Vec<[Position; 3]>> {
    let triangle = |indices: &str| {
        let mut corners = indices.split(',').map(|i| ring.get(i.parse::<usize>().ok()?).copied());
        Some([corners.next()??, corners.next()??, corners.next()??])
    };
    field.split(' ').map(triangle).collect()
}
