//! The built-in map of Vermont, and what lies at a position.

use std::sync::LazyLock;

use geo_vermonter_data as data;

use crate::area::{Area, AreaIndex};
use crate::village::Village;
use crate::{County, Place, Position, Town, TownId, table};

/// The built-in lines are generalised: nearer to one than this, a position may be on its other side.
pub(crate) const LINE_DOUBT_METRES: i32 = 300;

/// Vermont's counties, towns and villages, from the built-in data.
pub struct Atlas {
    border: Vec<Position>,
    pub(crate) state: Area,
    /// In the order of [`County::ALL`].
    shapes: Vec<CountyShape>,
    pub(crate) counties: AreaIndex<County>,
    pub(crate) water: AreaIndex<()>,
    /// By county, then by name.
    pub(crate) towns: Vec<Town>,
    places: Vec<Place>,
    /// The names that a chart shows beyond the border.
    pub(crate) outside_places: Vec<(&'static str, Position)>,
    /// A town's first is its main one.
    pub(crate) villages: Vec<Village>,
    /// In the order of [`County::ALL`].
    pub(crate) facts: Vec<CountyFacts>,
}

struct CountyShape {
    outline: Vec<Position>,
    triangles: Vec<[Position; 3]>,
    label_point: Position,
}

impl Atlas {
    /// The atlas, read on first use.
    pub fn vermont() -> &'static Atlas {
        static VERMONT: LazyLock<Atlas> = LazyLock::new(Atlas::read);
        &VERMONT
    }

    fn read() -> Self {
        let area = |rings: &[&str]| {
            Area::new(&rings.iter().map(|ring| table::ring(ring)).collect::<Option<Vec<_>>>()?)
        };
        let (border, state) =
            table::rows(data::BORDER, |row| Some((table::ring(row.get(1)?)?, area(&row[1..])?)))
                .remove(0);
        let (shapes, counties) = table::rows(data::COUNTIES, county_from_row).into_iter().unzip();
        let water = [data::LAKE_MASK, data::SMALL_LAKE_MASK]
            .into_iter()
            .flat_map(|mask| table::rows(mask, |row| Some(((), area(&row[1..])?))));
        let mut towns = table::rows(data::TOWNS, Town::from_row);
        towns.sort_by_key(|town| (town.county(), town.name()));
        let places = table::rows(data::PLACES, Place::from_row);
        let villages = table::rows(data::VILLAGES, |row| Village::from_row(row, &towns, &places));
        Self {
            border,
            state,
            shapes,
            counties: AreaIndex::new(counties),
            water: AreaIndex::new(water.collect()),
            towns,
            places,
            outside_places: table::rows(data::OUTSIDE_PLACES, |row| {
                Some((*row.first()?, table::point(row.get(1)?)?))
            }),
            villages,
            facts: table::rows(data::COUNTY_FACTS, CountyFacts::from_row),
        }
    }

    /// The state's border: one ring, which does not repeat its first point.
    pub fn border(&self) -> &[Position] {
        &self.border
    }

    /// A county's ring, which does not repeat its first point. [`Self::county_at`] uses the same.
    pub fn outline(&self, county: County) -> &[Position] {
        &self.shapes[county as usize].outline
    }

    /// A county's outline cut into triangles, for filling it on screen. They wind either way.
    pub fn triangles(&self, county: County) -> &[[Position; 3]] {
        &self.shapes[county as usize].triangles
    }

    /// The point in a county where its name fits best.
    pub fn label_point(&self, county: County) -> Position {
        self.shapes[county as usize].label_point
    }

    /// The county at a position, or `None` outside Vermont. Counties include their water.
    pub fn county_at(&self, at: Position) -> Option<County> {
        self.counties.find(at).map(|&(county, _)| county)
    }

    /// A county's towns, by name.
    pub fn towns(&self, county: County) -> impl Iterator<Item = &Town> {
        let first = self.towns.partition_point(|town| town.county() < county);
        self.towns[first..].iter().take_while(move |town| town.county() == county)
    }

    /// The town with this id, if there is one.
    pub fn town(&self, id: TownId) -> Option<&Town> {
        self.towns.iter().find(|town| town.id() == id)
    }

    /// What a chart labels in Vermont: every village and city, and the middle of each town that
    /// has no village of its name nearby.
    pub fn places(&self) -> &[Place] {
        &self.places
    }
}

fn county_from_row(fields: &[&str]) -> Option<(CountyShape, (County, Area))> {
    let &[name, label_point, outline, triangles] = fields else { return None };
    let county = County::ALL.into_iter().find(|county| county.name() == name)?;
    let outline = table::ring(outline)?;
    let area = Area::new(std::slice::from_ref(&outline))?;
    let triangles = table::triangles(triangles, &outline)?;
    let label_point = table::point(label_point)?;
    Some((CountyShape { outline, triangles, label_point }, (county, area)))
}

pub(crate) struct CountyFacts {
    pub(crate) seat: &'static str,
    pub(crate) largest: [&'static str; 3],
}

impl CountyFacts {
    pub(crate) fn from_row(fields: &[&'static str]) -> Option<Self> {
        let &[_county, seat, first, second, third] = fields else { return None };
        Some(Self { seat, largest: [first, second, third] })
    }
}
