//! Pin rounds, their results, and the first screen that leads to them.

use bevy::input::keyboard::Key::{ArrowRight, ArrowUp, Enter, Escape};
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::vec2;
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{Challenge, Setup, Spot, Surface};
use geo_vermonter_stand_in::{Reply, StandIn};
use tempfile::tempdir;

use crate::headless::Game;
use crate::playing::in_montpelier;

pub const GUESSING_MAP: &str =
    "Guessing map. Search for a place, or press M and move the pin with the arrow keys.";

/// What `--seed 1` deals.
fn spots() -> Vec<Spot> {
    Setup::on_map(&Map::vermont(), Challenge::Pin.into(), Surface::Chart, 1).spots
}

fn place_near(spot: &Spot) -> String {
    let map = Map::vermont();
    map.places()
        .iter()
        .min_by_key(|it| it.position().great_circle_to(spot.position))
        .unwrap()
        .name()
        .to_owned()
}

impl Game {
    /// In the middle of the guessing map, with the mouse.
    pub fn pin_the_middle(&mut self) -> &mut Self {
        self.click_on(Role::Image, GUESSING_MAP).click("Guess").hears("Your pin was")
    }

    fn round_score(&self) -> u32 {
        self.figure("Score").parse().unwrap()
    }
}

#[test]
fn the_first_screen_has_three_ways_to_play_and_the_bar_has_five_items() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &[]);
    let (mut first, mut bar) = (Vec::new(), Vec::new());
    for button in game.controls().iter().filter(|it| it.node.role() == Role::Button) {
        if button.rect().top() < 56.0 { &mut bar } else { &mut first }.push(button.name());
    }
    let map_controls = first.iter().take_while(|name| name.contains("the map")).count();
    assert_eq!(first[map_controls..][..3], ["Start a Game", "Drop a Pin", "Today"]);
    assert_eq!(bar, ["Today", "More Games", "High Scores", "Who Is Playing?", "More"]);
    game.click("Drop a Pin").hears("Round 1 of 5. Up to 5,000 points.");
}

#[test]
fn a_tour_of_pins_is_played_by_keyboard_survives_a_restart_and_is_shared() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--mode", "pin", "--seed", "1"]);
    let mut total = 0;
    for (round, spot) in (1..).zip(spots()) {
        game.hears(&format!("Round {round} of 5. Up to 5,000 points."));
        assert!(!game.can_press("Guess"));
        game.types(&format!("g{}\n", place_near(&spot))).hears("Your pin is placed.");
        game.press([Enter]).hears(&format!("It was {}.", spot.answer)).sees("WHAT IS THERE");
        assert!(game.round_score() > 4_300, "{}", game.title());
        total += game.round_score();
        if round == 2 {
            drop(game);
            game = Game::launch(folder.path(), &["--mode", "pin", "--seed", "1"]);
            game.hears(&format!("Total {total}."));
        }
        if round < 5 {
            game.press([Enter]);
        }
    }
    let code = game.sees("Tour complete").share_code();
    game.click("View Replay")
        .hears("Replay.")
        .press([Escape])
        .press([Enter])
        .hears("Round 1 of 5. Up to");

    let other = tempdir().unwrap();
    Game::launch(other.path(), &[])
        .play_code(&code)
        .hears("Up to 5,000")
        .pin_the_middle()
        .sees("Anonymous had 4,");
}

#[test]
fn a_rung_shows_its_price_stays_open_and_lowers_the_most() {
    let (folder, server) = (tempdir().unwrap(), StandIn::start(StandIn::imagery));
    let mut game = Game::served(folder.path(), &server, &["--mode", "pin"]);
    game.hears("Up to 5,000")
        .press(vec![ArrowUp; 4])
        .sees("as far as you can walk")
        .hears("Up to 5,000");
    game.click("Zoom Out –400")
        .hears("Up to 4,600")
        .types("o")
        .hears("Up to 4,100")
        .sees("View 3 of 5");
    game.types("ii").sees("View 1 of 5").click("Zoom Out").sees("View 2 of 5").hears("Up to 4,100");
    game.until("the wider view", |_| {
        server.requests().iter().any(|it| it.path.starts_with("/tile/13/"))
    });
}

#[test]
fn with_no_imagery_only_the_guessing_map_has_names() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--mode", "pin", "--seed", "1"]);
    let name = place_near(&spots()[0]);
    game.hears("Up to").sees("Burlington").resize(390, 720).sees("Chart round");
    assert!(!game.shows(&name) && !game.shows("Burlington"), "{:?}", game.texts());
    game.click("Open the Map").sees("Burlington");
    let map = game.ready(Role::Image, GUESSING_MAP).rect();
    assert!(map.top() > 300.0 && map.height() > 250.0, "it must leave the ground in sight: {map}");
    game.pin_the_middle().click("Facts").sees("Town: ");
}

#[test]
fn the_guessing_map_is_dragged_and_zoomed_and_the_arrows_can_move_the_pin() {
    let miss = |steer: fn(&mut Game)| {
        let folder = tempdir().unwrap();
        let mut game = Game::launch(folder.path(), &["--mode", "pin", "--seed", "1"]);
        steer(game.hears("Up to"));
        game.press([Enter]).hears("Your pin was").round_score()
    };
    let scores = [
        miss(|game| _ = game.types("m")),
        miss(|game| _ = game.types("m").press([ArrowUp, ArrowRight])),
        miss(|game| _ = game.types("m++").press([ArrowUp, ArrowRight])),
        miss(|game| {
            let middle = game.ready(Role::Image, GUESSING_MAP).rect().center();
            game.drag(&[middle, middle + vec2(0.0, 40.0), middle + vec2(0.0, 90.0)])
                .click_at(middle, 1);
        }),
    ];
    assert_eq!(std::collections::BTreeSet::from(scores).len(), 4, "{scores:?}");
}

#[test]
fn the_topographic_map_is_used_close_up_while_it_answers() {
    for (answers, credit) in [(true, "Map from 127.0.0.1"), (false, "Natural Earth")] {
        let server =
            StandIn::start(
                move |it| if answers { StandIn::imagery(it) } else { Reply::status(503) },
            );
        let folder = tempdir().unwrap();
        let mut game = Game::launch(
            folder.path(),
            &["--mode", "pin", "--topo-tiles", &server.tile_template()],
        );
        game.hears("Up to").types("+++").until("a request", |_| server.requests().len() > 5);
        assert_eq!(game.sees(credit).shows("Map from"), answers);
    }
}

#[test]
fn other_options_are_unranked_and_a_placed_pin_counts_when_the_time_runs_out() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &[]);
    game.click("Pin Options")
        .slide("Rounds", 1.0)
        .click("10 s")
        .click("No moving")
        .click("Drop a Pin");
    game.hears("Up to 5,000").sees("0:").press([ArrowUp]).sees("no walking").types("m");
    game.hears("Your pin was").sees("only with the standard settings");
}

#[test]
fn today_has_every_daily_and_the_pins_result_has_a_row_for_each_round() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &[]);
    game.click("Today")
        .sees("New ones in")
        .sees("Words with Myself")
        .sees("The Horror Maze")
        .click("Play Vermont Pins");
    for round in 1..=5 {
        game.hears(&format!("Round {round} of 5. Up to")).pin_the_middle();
        if round < 5 {
            game.press([Enter]);
        }
    }
    let copied = game.sees("No. 1").click("Today").click("Copy Result").copied();
    let lines: Vec<_> = copied.lines().collect();
    assert!(
        lines[0].starts_with("Vermont Pins daily #") && lines[6].ends_with("of 25,000"),
        "{copied}"
    );
    assert!(
        lines[1..6].iter().all(|row| row.starts_with(['🟩', '⬜'])) && !copied.contains("County"),
        "{copied}"
    );
    game.click("Play Geo Vermonter")
        .scores(100)
        .give_up()
        .open_page("Progress")
        .click("Pins")
        .sees("Your mean miss is");
    game.click("Towns").sees("of 256 towns found").sees("You have been to");
}

#[test]
fn a_classic_result_says_what_is_there_in_the_players_units_and_can_be_explored() {
    let (_folder, mut game) = in_montpelier();
    assert!(
        !game.sees("Barre").shows("Montpelier") && !game.shows("WASHINGTON"),
        "{:?}",
        game.texts()
    );
    game.types("g");
    let dialog = game.ready(Role::Dialog, "What county are we in?").rect();
    assert!(dialog.left() > 640.0, "the pin is in the middle of what it leaves: {dialog}");
    game.press([Escape]).press([ArrowUp]).guess("essex").guess("wash").sees("Your trail");
    game.sees("Place: Montpelier (population").sees("Water: ").sees("Summit: ");
    for (units, symbol) in [("Miles", " mi "), ("Kilometres", " km ")] {
        game.open_page("Settings").click("Miles").click(units).press([Escape]);
        assert!(
            game.texts().iter().any(|it| it.contains(symbol) && it.ends_with("of Essex County"))
        );
    }
    assert!(game.shows("Brattleboro"));
    game.click("Go to the spot")
        .until("the map to close in", |game| game.shows("Berlin") && !game.shows("Brattleboro"));
    game.click("Reset the map").sees("Brattleboro");
}
