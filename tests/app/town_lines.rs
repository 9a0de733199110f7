//! The town lines: downloaded once, checked and kept.

use geo_vermonter_atlas::{Atlas, County};
use geo_vermonter_stand_in::{Reply, StandIn};
use serde_json::json;
use tempfile::tempdir;

use crate::MONTPELIER;
use crate::headless::Game;

/// In the State's format: a square around each town's point, large enough to hold Montpelier's
/// State House.
pub fn squares() -> String {
    let towns = County::ALL.into_iter().zip((1..).step_by(2)).flat_map(|(county, code)| {
        Atlas::vermont().towns(county).map(move |town| {
            let (lat, lon) = (town.point().lat(), town.point().lon());
            let half = if town.name() == "Montpelier" { 0.02 } else { 0.003 };
            let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
            let ring = corners.map(|[east, north]| [lon + east * half, lat + north * half]);
            json!({
                "type": "Feature",
                "properties": { "TOWNGEOID": format!("50{code:03}{:05}", town.id().0) },
                "geometry": { "type": "Polygon", "coordinates": [ring] },
            })
        })
    });
    json!({ "type": "FeatureCollection", "features": towns.collect::<Vec<_>>() }).to_string()
}

#[test]
fn they_make_the_town_exact_and_are_downloaded_only_once() {
    let (folder, server) = (tempdir().unwrap(), StandIn::start(|_| Reply::ok(squares())));
    let address = server.url("/towns");
    for flags in [&["--town-lines", &address][..], &["--town-lines", &address], &[]] {
        let mut game = Game::launch(folder.path(), &[&["--spot", MONTPELIER], flags].concat());
        game.scores(100).give_up().until("the town", |game| game.figure("Town") == "Montpelier");
    }
    assert_eq!(server.requests().len(), 1);
}

#[test]
fn a_service_that_cuts_them_off_is_asked_page_by_page_and_the_whole_is_kept() {
    let file: serde_json::Value = serde_json::from_str(&squares()).unwrap();
    let server = StandIn::start(move |request| {
        let towns = file["features"].as_array().unwrap();
        let page = if request.path.ends_with("?f=geojson&resultOffset=200") {
            json!({ "features": towns[200..] })
        } else {
            json!({ "features": towns[..200], "exceededTransferLimit": true })
        };
        Reply::ok(page.to_string())
    });
    let (folder, address) = (tempdir().unwrap(), server.url("/query?f=geojson"));
    for _ in 0..2 {
        let mut game =
            Game::launch(folder.path(), &["--spot", MONTPELIER, "--town-lines", &address]);
        game.scores(100).give_up().until("the town", |game| game.figure("Town") == "Montpelier");
    }
    assert_eq!(server.requests().len(), 2);
}

#[test]
fn a_bad_or_partial_download_is_discarded() {
    for (reply, cause) in [
        (Reply::ok(&squares()[..20_000]), "cut off"),
        (Reply::ok(r#"{"error":{"code":500,"message":"Database down"}}"#), "Database down"),
        (Reply::ok(vec![b' '; 50_000_001]), "50 MB"),
    ] {
        let (folder, server) = (tempdir().unwrap(), StandIn::start(move |_| reply.clone()));
        let mut game =
            Game::launch(folder.path(), &["--spot", MONTPELIER, "--town-lines", &server.url("/")]);
        game.sees(cause).scores(100).give_up().sees("near Montpelier");
        assert!(!folder.path().join("town-lines.geojson").exists());
    }
}
