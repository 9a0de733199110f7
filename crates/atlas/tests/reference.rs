//! Measures the atlas against data that is not in the repository; `docs/developers/data.md` lists it.
//! The `geo` crate, not the atlas, says what the reference holds at each position.

#[path = "atlas/villages.rs"]
mod villages;

use std::collections::BTreeSet;
use std::path::PathBuf;

use geo::{
    BoundingRect, Contains, CoordsIter, Distance, Euclidean, Geometry, Intersects, MultiLineString,
    Point, Rect,
};
use geo_vermonter_atlas::{Atlas, County, Position, Start, TownLines};

const STARTS: u64 = 10_000;

fn read(name: &str) -> String {
    let folder = std::env::var_os("GEO_VERMONTER_REFERENCE")
        .expect("GEO_VERMONTER_REFERENCE should name the folder of reference data");
    let path = PathBuf::from(folder).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn town_lines() -> TownLines {
    TownLines::parse(read("town-lines.geojson").as_bytes()).expect("the State's lines are good")
}

struct Shape {
    feature: geojson::Feature,
    geometry: Geometry,
    bounds: Rect,
}

impl Shape {
    fn all(file: &str) -> Vec<Self> {
        let features: geojson::FeatureCollection = read(file).parse().expect("GeoJSON");
        let shape = |feature: geojson::Feature| {
            let geometry = Geometry::try_from(feature.clone()).ok()?;
            Some(Self { bounds: geometry.bounding_rect()?, geometry, feature })
        };
        features.into_iter().map(|feature| shape(feature).expect("a polygon")).collect()
    }

    fn at(shapes: &[Self], at: Position) -> Option<&Self> {
        let point = Point::new(at.lon(), at.lat());
        shapes.iter().find(|it| it.bounds.intersects(&point) && it.geometry.contains(&point))
    }

    /// The State spells out "Saint".
    fn town(&self) -> String {
        let name = self.feature.property("TOWNNAMEMC").and_then(|name| name.as_str());
        name.expect("a name").replace("Saint ", "St. ")
    }

    /// County codes are the odd numbers, in order of name.
    fn county(&self) -> County {
        let code = self.feature.property("CNTY").and_then(|code| code.as_u64());
        County::ALL[code.expect("a county code") as usize / 2]
    }
}

fn measure_starts(kind: &str, draw: impl Fn(u64) -> Start) {
    let (towns, lake) = (Shape::all("town-lines.geojson"), Shape::all("lake-champlain.geojson"));
    let starts: Vec<_> = (0..STARTS).map(draw).collect();
    let count = |test: &dyn Fn(&Start) -> bool| starts.iter().filter(|start| test(start)).count();
    let town = |start: &Start| Shape::at(&towns, start.spot);

    let right = count(&|start| town(start).map(Shape::county) == Some(start.county));
    let wet = count(&|start| Shape::at(&lake, start.spot).is_some());
    let by_county = County::ALL.map(|county| (count(&|start| start.county == county), county));
    let (fewest, rarest) = by_county.into_iter().min().expect("14 counties");
    let nearest_is_right = count(&|start| {
        let nearest = Atlas::vermont().locate(start.spot, None);
        nearest.map(|location| location.town) == town(start).map(Shape::town).as_deref()
    });
    println!(
        "{STARTS} {kind}: {right} in the right county, {wet} in Lake Champlain, {fewest} in \
         {rarest} (the fewest); the nearest town is the right one for {nearest_is_right}"
    );
    assert!(right >= 9_990 && wet <= 15 && fewest > 0);
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn starts_have_the_right_county_and_keep_out_of_the_lake() {
    measure_starts("starts", |seed| Atlas::vermont().draw_start(seed));
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn chart_starts_have_the_right_county_and_keep_out_of_the_lake() {
    measure_starts("chart starts", |seed| Atlas::vermont().draw_chart_start(seed));
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn village_starts_have_the_right_county_and_keep_out_of_the_lake() {
    measure_starts("village starts", |seed| Atlas::vermont().draw_village_start(seed));
    let villages = villages::all();
    let nearest = |start: Start| villages.iter().min_by_key(|it| it.centre.metres_to(start.spot));
    let starts = (0..STARTS).map(|seed| Atlas::vermont().draw_village_start(seed));
    let seen: BTreeSet<_> = starts.filter_map(nearest).map(|village| village.name).collect();
    println!("village starts are in {} of {} villages", seen.len(), villages.len());
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn town_starts_have_the_right_town_and_keep_out_of_the_lake() {
    let (towns, lake) = (Shape::all("town-lines.geojson"), Shape::all("lake-champlain.geojson"));
    let (mut seen, mut wrong, mut wet) = (BTreeSet::new(), Vec::new(), Vec::new());
    for (spot, town) in (0..STARTS).map(|seed| Atlas::vermont().draw_town_start(seed)) {
        seen.insert(town.id());
        if Shape::at(&towns, spot).is_none_or(|shape| shape.town() != town.name()) {
            wrong.push(town.name());
        }
        if Shape::at(&lake, spot).is_some() {
            wet.push(town.name());
        }
    }
    println!(
        "{STARTS} town starts in {} towns: {} in the wrong town {wrong:?}, {} in Lake Champlain \
         {wet:?}",
        seen.len(),
        wrong.len(),
        wet.len()
    );
    assert!(seen.len() == 256 && wrong.len() <= 10 && wet.len() <= 50);
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn every_village_is_on_land_in_the_town_that_our_table_gives() {
    let (towns, lake) = (Shape::all("town-lines.geojson"), Shape::all("lake-champlain.geojson"));
    let villages = villages::all();
    let astray: Vec<_> = villages
        .iter()
        .filter(|village| {
            Shape::at(&towns, village.centre).is_none_or(|shape| shape.town() != village.town)
                || Shape::at(&lake, village.centre).is_some()
        })
        .map(|village| village.name)
        .collect();
    println!("{} villages; in another town or the lake: {astray:?}", villages.len());
    assert!(astray.is_empty());
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn outlines_keep_within_150_metres_of_the_states_lines() {
    let lines = town_lines();
    let (mut corners, mut furthest) = (0, 0.0_f64);
    for shape in Shape::all("town-lines.geojson") {
        let town = Atlas::vermont().search_towns(&shape.town())[0];
        let east = town.point().lat().to_radians().cos();
        let metres = |lon: f64, lat: f64| Point::new(lon * east, lat) * 111_195.0;
        let rings = lines.outlines().filter(|&(id, _)| id == town.id()).map(|(_, ring)| {
            ring.iter().chain(&ring[..1]).map(|at| metres(at.lon(), at.lat())).collect()
        });
        let outline = MultiLineString::new(rings.collect());
        for corner in shape.geometry.coords_iter() {
            corners += 1;
            furthest = furthest.max(Euclidean.distance(&metres(corner.x, corner.y), &outline));
        }
    }
    let kept: usize = lines.outlines().map(|(_, ring)| ring.len()).sum();
    println!("outlines keep {kept} of {corners} points, and stray by at most {furthest:.0} m");
    assert!(furthest < 152.0 && kept < 5_000);
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn polling_places_are_in_their_own_towns_but_for_four() {
    let (lines, table) = (town_lines(), read("polling-places.csv"));
    let (mut places, mut elsewhere) = (0, Vec::new());
    for row in table.lines().skip(1) {
        let fields: Vec<_> = row.split(',').collect();
        let &[_, town, county, .., lat, lon] = &fields[..] else { panic!("{row}") };
        let at = Position::from_degrees(lat.parse().unwrap(), lon.parse().unwrap()).unwrap();
        let found = Atlas::vermont().locate(at, Some(&lines)).unwrap();
        assert_eq!((found.county.name(), found.exact), (county, true), "{row}");
        places += 1;
        if found.town != town.replace("Saint ", "St. ") {
            elsewhere.push(town);
        }
    }
    println!("{places} polling places in the right county; in another town: {elsewhere:?}");
    assert_eq!((places, elsewhere), (220, vec!["Georgia", "Maidstone", "Tinmouth", "Underhill"]));
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn burlington_starts_agree_with_another_map_and_keep_out_of_the_lake() {
    use geo_vermonter_atlas::{Burlington, Neighbourhood};

    let (map, lake) = (Shape::all("burlington.geojson"), Shape::all("lake-champlain.geojson"));
    let theirs = |spot| Shape::at(&map, spot)?.feature.property("name")?.as_str();
    let starts: Vec<_> = (0..STARTS).map(|seed| Burlington::drawn().draw_start(seed)).collect();
    let mut agreed = 0;
    for name in Neighbourhood::ALL {
        let spots = || starts.iter().filter(|start| start.1 == name).map(|start| start.0);
        let same = spots().filter(|&spot| theirs(spot) == Some(name.name())).count();
        println!("{name}: {same} of {} agree", spots().count());
        agreed += same;
    }
    let wet = starts.iter().filter(|start| Shape::at(&lake, start.0).is_some()).count();
    println!("{STARTS} Burlington starts: {agreed} agree, {wet} in Lake Champlain");
    assert!(agreed >= 9_700 && wet <= 10);
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn without_town_lines_hardly_any_of_vermont_is_called_outside_it() {
    let shapes = Shape::all("town-lines.geojson");
    let corners = shapes.iter().flat_map(|shape| shape.geometry.coords_iter());
    let corners: Vec<_> = corners.filter_map(|at| Position::from_degrees(at.y, at.x)).collect();
    let beyond = corners.iter().filter(|&&at| Atlas::vermont().county_at(at).is_none()).count();
    let outside = corners.iter().filter(|&&at| Atlas::vermont().locate(at, None).is_none()).count();
    println!("{beyond} corners of towns lie beyond the built-in border; {outside} are outside");
    assert!(outside * 50 < beyond);
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn rutland_city_is_a_hole_in_rutland_town() {
    let lines = town_lines();
    let town = |lon| {
        let at = Position::from_degrees(43.61, lon).unwrap();
        Atlas::vermont().locate(at, Some(&lines)).unwrap().town
    };
    assert_eq!(
        [-73.01, -72.975, -72.942].map(town),
        ["Rutland Town", "Rutland City", "Rutland Town"]
    );
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn all_256_towns_have_the_states_name_and_county() {
    let shapes = Shape::all("town-lines.geojson");
    let states: BTreeSet<_> = shapes.iter().map(|shape| (shape.town(), shape.county())).collect();
    let towns = || County::ALL.into_iter().flat_map(|county| Atlas::vermont().towns(county));
    let ours: BTreeSet<_> = towns().map(|town| (town.name().to_owned(), town.county())).collect();
    let astray: Vec<_> = towns()
        .filter(|town| Shape::at(&shapes, town.point()).is_none_or(|at| at.town() != town.name()))
        .map(|town| town.name())
        .collect();
    println!("{} names match; points in another town: {astray:?}", (&ours & &states).len());
    assert_eq!((ours.len(), ours), (256, states));
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn look_up_agrees_with_geo_across_the_state_and_around_it() {
    let (lines, shapes) = (town_lines(), Shape::all("town-lines.geojson"));
    let corner = Position::from_micro(42_700_003, -73_450_007);
    let grid = (0..250).flat_map(|row| (0..200).map(move |column| (row * 9_311, column * 10_007)));
    let (mut inside, mut differ) = (0, Vec::new());
    for at in grid.map(|(north, east)| corner.offset(north, east)) {
        let expected = Shape::at(&shapes, at).map(Shape::town);
        let found = Atlas::vermont().locate(at, Some(&lines));
        inside += usize::from(expected.is_some());
        if found.map(|location| location.town) != expected.as_deref() {
            differ.push((at, found, expected));
        }
    }
    println!("50000 points, {inside} of them in Vermont: {} differ", differ.len());
    assert_eq!(differ, []);
}

#[test]
#[ignore = "needs GEO_VERMONTER_REFERENCE"]
fn the_model_written_hamlets_are_on_land_in_their_own_towns() {
    let (towns, lake) = (Shape::all("town-lines.geojson"), Shape::all("lake-champlain.geojson"));
    for (hamlet, town) in [
        ("East Alburgh", "Alburgh"),
        ("Gordon Landing", "Grand Isle"),
        ("South Alburgh", "Alburgh"),
    ] {
        let places = Atlas::vermont().places();
        let at = places.iter().find(|place| place.name() == hamlet).unwrap().position();
        assert_eq!(Shape::at(&towns, at).map(Shape::town).as_deref(), Some(town), "{hamlet}");
        assert!(Shape::at(&lake, at).is_none(), "{hamlet} is in the lake");
    }
}
