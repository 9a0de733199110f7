//! The names on the chart, checked against the built-in counties and villages.

use std::f32::consts::FRAC_PI_2;

use geo_vermonter_atlas::{Atlas, Burlington, County, Neighbourhood, Position};
use geo_vermonter_chart::{Label, LabelKind};

use crate::vermont::labels;

fn named(text: &str) -> impl Iterator<Item = &'static Label> {
    labels().iter().filter(move |label| label.text == text)
}

fn of_kind(kind: LabelKind) -> impl Iterator<Item = &'static Label> {
    labels().iter().filter(move |label| label.kind == kind && label.min_zoom <= 12)
}

fn km_apart(a: Position, b: Position) -> (f64, f64) {
    ((a.lon() - b.lon()).abs() * 80.0, (a.lat() - b.lat()).abs() * 111.0)
}

#[test]
fn places_come_first_led_by_the_capital_and_the_largest_city() {
    let is_place = |label: &&Label| {
        matches!(
            label.kind,
            LabelKind::City | LabelKind::Area | LabelKind::Village | LabelKind::Town
        )
    };
    assert_eq!([&labels()[0].text, &labels()[1].text], ["Montpelier", "Burlington"]);
    let of_the_state = labels().iter().filter(|label| label.min_zoom <= 12);
    assert_eq!(of_the_state.skip_while(is_place).find(is_place), None);
}

#[test]
fn every_place_in_the_atlas_is_named_and_only_settlements_take_a_dot() {
    for place in Atlas::vermont().places() {
        let label = named(place.name()).find(|label| label.at == place.position()).unwrap();
        assert_eq!(label.kind != LabelKind::Town, place.is_settlement(), "{}", place.name());
    }
}

#[test]
fn every_label_belongs_to_the_state_or_the_town_plan_and_is_the_right_way_up() {
    for label in labels() {
        let zooms = (label.min_zoom, label.max_zoom);
        assert!(matches!(zooms, (..=12, ..=12) | (13.., ..=15)) && zooms.0 <= zooms.1, "{label:?}");
        assert!(label.angle.abs() <= FRAC_PI_2 + 1e-4, "{label:?}");
    }
}

#[test]
fn summits_and_lakes_are_in_their_counties() {
    for (name, county) in [
        ("Killington Peak", County::Rutland),
        ("Jay Peak", County::Orleans),
        ("Mount Equinox", County::Bennington),
        ("Stratton Mountain", County::Windham),
        ("Mount Ascutney", County::Windsor),
        ("Burke Mountain", County::Caledonia),
        ("Gore Mountain", County::Essex),
        ("Snake Mountain", County::Addison),
        ("Mount Philo", County::Chittenden),
        ("Elmore Mountain", County::Lamoille),
        ("Mount Hunger", County::Washington),
        ("Wrights Mountain", County::Orange),
        ("Lake Carmi", County::Franklin),
        ("Lake Willoughby", County::Orleans),
        ("Lake Bomoseen", County::Rutland),
        ("Lake Dunmore", County::Addison),
        ("Lake Morey", County::Orange),
        ("Maidstone Lake", County::Essex),
        ("Harriman Reservoir", County::Windham),
    ] {
        let at = named(name).find(|label| label.kind != LabelKind::Village).unwrap().at;
        assert_eq!(Atlas::vermont().county_at(at), Some(county), "{name}");
    }
}

#[test]
fn seventy_summits_or_more_are_in_vermont() {
    let inside = |label: &&Label| Atlas::vermont().county_at(label.at).is_some();
    assert!(of_kind(LabelKind::Summit).filter(inside).count() >= 70);
}

#[test]
fn neighbours_are_named_outside_vermont_and_on_their_own_side() {
    for label in of_kind(LabelKind::Region) {
        let (lat, lon) = (label.at.lat(), label.at.lon());
        let on_its_side = match label.text.as_str() {
            "QUÉBEC" => lat > 45.0,
            "MASSACHUSETTS" => lat < 42.75,
            "NEW YORK" => lon < -73.24 && lat < 45.01,
            _ => lon > -72.56 && lat > 42.72,
        };
        assert!(on_its_side && Atlas::vermont().county_at(label.at).is_none(), "{label:?}");
    }
}

#[test]
fn a_view_centred_on_the_border_names_a_neighbour() {
    for &centre in Atlas::vermont().border() {
        let in_view = |label: &Label| matches!(km_apart(label.at, centre), (..13.0, ..10.0));
        assert!(of_kind(LabelKind::Region).any(in_view), "{centre:?}");
    }
}

#[test]
fn every_starting_view_names_a_summit_or_some_water() {
    for seed in 0..500 {
        let centre = Atlas::vermont().draw_chart_start(seed).spot;
        let in_view = |label: &Label| matches!(km_apart(label.at, centre), (..13.0, ..10.0));
        let mut landmarks = of_kind(LabelKind::Summit).chain(of_kind(LabelKind::Water));
        assert!(landmarks.any(in_view), "{centre:?}");
    }
}

#[test]
fn every_burlington_start_has_five_streets_and_two_landmarks_in_view() {
    for seed in 0..1_000 {
        let (centre, _) = Burlington::drawn().draw_start(seed);
        let in_view = |label: &&Label| matches!(km_apart(label.at, centre), (..1.45, ..1.1));
        let shown = labels().iter().filter(|label| label.shows_at(15)).filter(in_view);
        let count = |kind| shown.clone().filter(|label| label.kind == kind).count();
        assert!(count(LabelKind::Street) >= 5 && count(LabelKind::Landmark) >= 2, "{centre:?}");
    }
}

#[test]
fn no_label_names_a_neighbourhood() {
    for name in Neighbourhood::ALL.map(Neighbourhood::name) {
        let gives_it_away = |label: &&Label| label.min_zoom > 12 && label.text.contains(name);
        assert_eq!(labels().iter().find(gives_it_away), None);
    }
}

#[test]
fn streets_are_named_in_their_neighbourhoods() {
    for (street, neighbourhood) in [
        ("Church Street", Neighbourhood::Downtown),
        ("Ledge Road", Neighbourhood::HillSection),
        ("Starr Farm Road", Neighbourhood::NewNorthEnd),
        ("Archibald Street", Neighbourhood::OldNorthEnd),
        ("Flynn Avenue", Neighbourhood::SouthEnd),
        ("East Avenue", Neighbourhood::University),
    ] {
        let at = named(street).next().unwrap().at;
        assert_eq!(Burlington::drawn().neighbourhood_at(at), Some(neighbourhood), "{street}");
    }
}

#[test]
fn each_county_is_named_inside_itself_from_afar() {
    for county in County::ALL {
        let label = named(county.name()).find(|label| label.kind == LabelKind::Area).unwrap();
        assert_eq!(Atlas::vermont().county_at(label.at), Some(county));
        assert!(label.shows_at(8) && !label.shows_at(10));
    }
}

#[test]
fn routes_are_numbered_near_the_villages_that_they_pass() {
    for (route, village) in [
        ("I-89", "Waterbury"),
        ("I-91", "Brattleboro"),
        ("US 7", "Middlebury"),
        ("US 4", "Woodstock"),
        ("VT 100", "Stowe"),
        ("VT 9", "Wilmington"),
    ] {
        let village = named(village).next().unwrap().at;
        assert!(named(route).any(|label| label.at.great_circle_to(village) < 8_000), "{route}");
    }
}
