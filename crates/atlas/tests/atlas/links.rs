//! Map links and `geo:` addresses.

use geo_vermonter_atlas::{Position, PositionList};
use proptest::prelude::*;

use crate::position_lists::read;
use crate::{at, seeded};

/// Where a form has a view as well as a pin, the view is at 1.5, 2.5.
const FORMS: [&str; 24] = [
    "geo:LAT,LON?z=15",
    "GEO:LAT,LON,30;crs=WGS84;u=35",
    "geo:1.5,2.5?q=LAT,LON(Ferry+dock)",
    "https://www.google.com/maps/@LAT,LON,15z",
    "google.co.uk/maps/@LAT,LON,3a,75y,90t/data=!3m6!1e1",
    "https://www.google.com/maps/place/Dock/@1.5,2.5,17z/data=!4m6!8m2!3dLAT!4dLON!16s?entry=ttu",
    "https://www.google.com/maps/place/LAT,LON/@1.5,2.5,17z",
    "https://www.google.com/maps/search/LAT,+LON?entry=tts",
    "https://www.google.com/maps/search/?api=1&query=LAT%2CLON",
    "<https://maps.google.com/?ll=1.5,2.5&amp;q=loc:LAT,LON>",
    "https://www.google.com/maps/embed?pb=!1m18!1d2846.9!2dLON!3dLAT!2m3",
    "https://maps.apple.com/?q=Ferry%20dock&ll=LAT,LON",
    "https://maps.apple.com/place?center=1.5,2.5&coordinate=LAT,LON",
    "https://www.openstreetmap.org/#map=15/LAT/LON&layers=C",
    "https://www.openstreetmap.org/?mlat=LAT&mlon=LON#map=15/1.5/2.5",
    "https://www.bing.com/maps?cp=LAT%7ELON&lvl=11.0",
    "https://bing.com/maps/default.aspx?cp=1.5~2.5&sp=point.LAT_LON_Dock",
    "https://www.waze.com/live-map/directions?to=ll.LAT%2CLON",
    "https://share.here.com/l/LAT,LON",
    "https://yandex.com/maps/?ll=2.5%2C1.5&pt=LON,LAT",
    "https://www.arcgis.com/apps/mapviewer/index.html?center=LON,LAT&level=9",
    "https://example.org/map?lng=LON&lat=LAT",
    "[Ferry dock](https://example.org/#12.5/LAT/LON)",
    "\"https://www.google.com/maps/@LAT,LON,15z\",",
];

#[test]
fn a_pin_in_degrees_and_minutes_counts_before_the_view() {
    let link =
        "https://www.google.com/maps/place/44%C2%B015'36.0%22N+72%C2%B034'48.0%22W/@1.5,2.5,9z";
    assert_eq!(link.parse(), Ok(at(44.26, -72.58)));
}

#[test]
fn openstreetmaps_short_link_needs_no_network() {
    let found: Position = "https://osm.org/go/0EEQjE--".parse().unwrap();
    assert!(found.great_circle_to(at(51.511, 0.055)) < 200, "{found:?}");
}

#[test]
fn a_link_with_no_position_is_refused_with_its_cause_even_in_the_first_line() {
    for (link, cause) in [
        ("https://maps.app.goo.gl/AbCd123", "short link"),
        ("goo.gl/maps/AbCd", "short link"),
        ("https://www.google.com/maps/place/Burlington,+VT", "no latitude and longitude"),
        ("https://www.openstreetmap.org/node/12345", "no latitude and longitude"),
        ("geo:0,0?q=1+Main+Street", "no latitude and longitude"),
        ("geo:44.2,-72.5;crs=moon", "no latitude and longitude"),
        ("geo:144.2,-72.5", "no latitude and longitude"),
    ] {
        assert!(link.parse::<Position>().unwrap_err().to_string().contains(cause), "{link}");
        let (positions, errors) = read(&format!("{link}\n44,-72"));
        assert!(positions.len() == 1 && errors[0].contains(cause), "{link}: {errors:?}");
    }
}

#[test]
fn two_bare_numbers_at_an_unknown_site_are_not_guessed_at() {
    assert!("https://example.org/?center=10.5,20.5".parse::<Position>().is_err());
}

#[test]
fn a_link_keeps_its_name() {
    for link in [
        "geo:0,0?q=44.4,-73.2(Ferry+dock)",
        "https://www.google.com/maps/place/Ferry+dock/@44.4,-73.2,17z",
        "https://maps.apple.com/?q=Ferry%20dock&ll=44.4,-73.2",
        "Ferry dock: https://www.openstreetmap.org/#map=15/44.4/-73.2",
    ] {
        let entry = PositionList::default().read_line(link).remove(0).unwrap();
        assert_eq!(entry.fields, [("name".to_owned(), "Ferry dock".to_owned())], "{link}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_form_gives_back_its_position(
        lat in -90_000_000..=90_000_000, lon in -180_000_000..=180_000_000,
    ) {
        let position = Position::from_micro(lat, lon);
        let [lat, lon] = [position.lat(), position.lon()].map(|degrees| format!("{degrees:.6}"));
        for link in FORMS.map(|form| form.replace("LAT", &lat).replace("LON", &lon)) {
            prop_assert_eq!(link.parse(), Ok(position), "{}", link);
            prop_assert_eq!(read(&link), (vec![position], vec![]), "{}", link);
        }
    }

    #[test]
    fn any_link_gives_a_position_or_an_error_that_quotes_it(
        link in "(geo:|https://(google.com|osm.org/go)/)(.|q=|data=|!3d|[-0-9.,/@?#&%(]){0,40}",
    ) {
        if let Err(error) = link.parse::<Position>() {
            prop_assert!(error.to_string()[1..].starts_with(&link[..4]));
        }
    }
}
