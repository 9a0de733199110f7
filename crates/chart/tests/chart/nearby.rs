//! What is said to be near a place.

use geo_vermonter_chart::{Near, Nearby};

use crate::pictures::{at, chart_of};
use crate::vermont::VERMONT;

fn names(nearby: &Nearby) -> [&str; 3] {
    [&nearby.place, &nearby.water, &nearby.summit].map(|it| it.as_ref().map_or("", |it| &it.name))
}

#[test]
fn off_burlington_is_on_lake_champlain() {
    let nearby = VERMONT.nearby(at((44_480_000, -73_260_000)));
    assert_eq!(names(&nearby)[..2], ["Burlington", "Lake Champlain"]);
    assert_eq!(nearby.water.unwrap().metres, 0);
    assert!(matches!(
        nearby.place,
        Some(Near { metres: 3_000..5_000, figure: Some(40_000..), .. })
    ));
}

#[test]
fn a_summit_has_its_height_in_metres() {
    let summit = VERMONT.nearby(at((44_540_000, -72_810_000))).summit.unwrap();
    assert_eq!((summit.name.as_str(), summit.figure), ("Mount Mansfield", Some(1_340)));
}

#[test]
fn other_maps_know_their_places_rivers_and_lakes() {
    let france = chart_of("fr");
    assert_eq!(names(&france.nearby(at((48_853_400, 2_348_800)))), ["Paris", "Seine", ""]);
    let water = chart_of("us-oh").nearby(at((41_900_000, -81_700_000))).water.unwrap();
    assert!(water.name.ends_with("Erie") && water.metres == 0, "{water:?}");
}

#[test]
fn nothing_is_near_the_middle_of_the_pacific() {
    let point_nemo = at((-48_880_000, -123_390_000));
    assert_eq!(chart_of("world").nearby(point_nemo), Nearby::default());
    assert_eq!(VERMONT.nearby(point_nemo), Nearby::default());
}
