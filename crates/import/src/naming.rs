//! Which of a file's fields could name its features, and which one obviously does.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::error::BadFile;
use crate::layer::Feature;

const MAX_FIELDS: usize = 200;
/// Best first.
const WORDS_FOR_NAME: [&str; 12] = [
    "name",
    "title",
    "label",
    "nom",
    "nombre",
    "nome",
    "naam",
    "namn",
    "navn",
    "nimi",
    "nazwa",
    "bezeichnung",
];

pub(crate) struct Naming {
    pub(crate) fields: Vec<String>,
    pub(crate) chosen: Option<String>,
}

#[derive(Default)]
struct Field<'a> {
    name: &'a str,
    first_seen: usize,
    filled: usize,
    values: BTreeSet<&'a str>,
}

impl Naming {
    pub(crate) fn of(features: &[Feature], asked: Option<&str>) -> Result<Self, BadFile> {
        let all = fields_of(features);
        let fields: Vec<_> = all.iter().map(|field| field.name.to_owned()).collect();
        let Some(asked) = asked.map(crate::text::tidy) else {
            return Ok(Self { chosen: obvious(&all, features.len()).map(str::to_owned), fields });
        };
        let in_any_case = || fields.iter().find(|it| it.to_lowercase() == asked.to_lowercase());
        match fields.iter().find(|field| **field == asked).or_else(in_any_case).cloned() {
            None => Err(BadFile::UnknownField { asked, fields }),
            chosen => Ok(Self { fields, chosen }),
        }
    }
}

/// In the order in which they were read; where there are too many, the fullest.
fn fields_of(features: &[Feature]) -> Vec<Field<'_>> {
    let mut fields = BTreeMap::new();
    for (name, value) in features.iter().flat_map(Feature::fields) {
        let first_seen = fields.len();
        let field = fields.entry(name).or_insert(Field { name, first_seen, ..Field::default() });
        field.filled += 1;
        field.values.insert(value);
    }
    let mut fields: Vec<_> = fields.into_values().collect();
    fields.sort_by_key(|field| (Reverse(field.filled), field.first_seen));
    fields.truncate(MAX_FIELDS);
    fields.sort_by_key(|field| field.first_seen);
    fields
}

fn obvious<'a>(fields: &[Field<'a>], features: usize) -> Option<&'a str> {
    // One value for all names their country or their source.
    let tells_apart = |field: &&Field| field.values.len() > 1 || features == 1;
    let useful: Vec<_> =
        fields.iter().filter(|it| it.filled * 2 >= features).filter(tells_apart).collect();
    let name_like: Vec<_> = useful.iter().copied().filter(|it| is_name_like(it.name)).collect();
    let has_words = |field: &&&Field| {
        !is_code(field.name) && field.values.iter().any(|value| value.parse::<f64>().is_err())
    };
    let only_text = || match useful.iter().filter(has_words).collect::<Vec<_>>()[..] {
        [only] if only.values.len() * 2 > features => Some(only.name),
        _ => None,
    };
    called_name(useful.iter().copied())
        .or_else(|| finest(&name_like))
        .or_else(only_text)
        .or_else(|| called_name(fields.iter()))
}

fn called_name<'a, 'b: 'a>(fields: impl Iterator<Item = &'a Field<'b>>) -> Option<&'b str> {
    let rank = |name: &str| WORDS_FOR_NAME.iter().position(|word| name.eq_ignore_ascii_case(word));
    fields.filter_map(|field| Some((rank(field.name)?, field.name))).min().map(|(_, name)| name)
}

/// As "BoroName", "NOM_COM", or the "msoa11nm" of British statistics.
fn is_name_like(name: &str) -> bool {
    let name = name.to_lowercase();
    name.contains("name")
        || name.ends_with("nm")
        || name.split(['_', ' ']).any(|word| WORDS_FOR_NAME.contains(&word))
}

/// As the "panoId" and "countryCode" of GeoGuessr's lists.
fn is_code(name: &str) -> bool {
    ["id", "code", "url", "date"].iter().any(|ending| name.to_lowercase().ends_with(ending))
}

/// The one with the most values, so a ward's name and not its city's. Of equals, only one that the
/// others are variants of, as "TOWNNAMEMC" is of "TOWNNAME".
fn finest<'a>(fields: &[&Field<'a>]) -> Option<&'a str> {
    let best = fields.iter().max_by_key(|it| (it.values.len(), Reverse(it.name.len())))?;
    let mut equals = fields.iter().filter(|field| field.values.len() == best.values.len());
    equals.all(|it| it.name.starts_with(best.name) || it.values == best.values).then_some(best.name)
}
