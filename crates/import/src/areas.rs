//! Joins features by name, and makes each name's outline fit for a map.

use std::collections::BTreeMap;

use geo_vermonter_atlas::Position;

use crate::error::BadFile;
use crate::layer::Feature;
use crate::left_out::LeftOut;
use crate::limits::MAX_AREAS;
use crate::progress::{Progress, Stage};
use crate::ring::{self, Ring};
use crate::{mend, thin};

/// Simplifying by more than this is worth a word to the player.
const UNSEEN_METRES: u32 = 5;

/// As `Map::own` takes it.
pub(crate) type Area = (String, Vec<Vec<Vec<Position>>>);

/// With no `field`, each feature is an area with a number.
pub(crate) fn of(
    features: Vec<Feature>,
    field: Option<&str>,
    left_out: &mut LeftOut,
    progress: &mut Progress,
) -> Result<Vec<Area>, BadFile> {
    let mut named = by_name(features, field, left_out);
    if named.len() > MAX_AREAS {
        return Err(BadFile::TooManyAreas(named.len()));
    }
    for polygons in named.values_mut() {
        let near = polygons.iter().flatten().flatten().next().map_or(0.0, |at| at.x);
        for rings in polygons {
            // A hole must stay with its outer ring, however wide that is.
            let mut near = near;
            for (index, ring) in rings.iter_mut().enumerate() {
                ring::make_continuous(ring, near);
                near = ring::bounds(&*ring).filter(|_| index == 0).map_or(near, |it| it.center().x);
            }
        }
    }
    let metres = thin::thin(named.values_mut().flatten().flatten().collect(), progress);
    if metres > UNSEEN_METRES {
        left_out
            .add(format!("The lines are very detailed, and were simplified by up to {metres} m."));
    }

    let vertices =
        |polygons: &Vec<Vec<Ring>>| polygons.iter().flatten().map(Vec::len).sum::<usize>();
    let (mut done, all) = (0, named.values().map(vertices).sum());
    let mut areas = Vec::new();
    for (name, polygons) in named {
        done += vertices(&polygons);
        let speck = mend::speck(&polygons);
        match ((!mend::is_tangled(&polygons)).then(|| mend::mend(polygons)), speck) {
            (None, _) => left_out.add(format!("\"{name}\" has an outline too tangled to mend.")),
            (Some(polygons), _) if !polygons.is_empty() => areas.push((name, polygons)),
            (Some(_), Some(ring)) => {
                left_out.add(format!("\"{name}\" is only a speck, so no round starts in it."));
                areas.push((name, vec![vec![ring]]));
            }
            (Some(_), None) => left_out.add(format!("\"{name}\" encloses no ground.")),
        }
        progress.set(Stage::Mending, done, all);
    }
    Ok(areas)
}

fn by_name(
    features: Vec<Feature>,
    field: Option<&str>,
    left_out: &mut LeftOut,
) -> BTreeMap<String, Vec<Vec<Ring>>> {
    let mut named = BTreeMap::<_, Vec<_>>::new();
    for (feature, count) in features.into_iter().zip(1..) {
        let name = match field.map(|field| (field, feature.field(field))) {
            None => format!("Area {count}"),
            Some((_, Some(name))) => name.to_owned(),
            Some((field, None)) => {
                left_out.add(format!("Feature {} has no name in \"{field}\".", feature.number));
                continue;
            }
        };
        named.entry(name).or_default().extend(feature.polygons);
    }
    named
}
