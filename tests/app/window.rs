//! Geo Vermonter in a real window, with a real keyboard, mouse and screen reader.

use geo_vermonter_stand_in::StandIn;
use image::RgbImage;

use crate::MONTPELIER;
use crate::desktop::{Area, Desktop, count, near};
use crate::headless::county_fetched;

const WHOLE_MAP: Area = [0, 60, 950, 770];
/// Below any message.
const MAP: Area = [0, 130, 950, 770];
/// Between the middle of the map and where the last step north began.
const TRAIL_FROM_THE_SOUTH: Area = [466, 450, 486, 760];
const RESULT_CARD: Area = [30, 90, 350, 300];
const GOLD: [u8; 3] = [0xF2, 0xC1, 0x4E];
const MAPLE: [u8; 3] = [0xA8, 0x2E, 0x1C];
const CARD: [u8; 3] = [0xFF, 0xFB, 0xEF];

fn is_stand_in_green([red, green, _]: [u8; 3]) -> bool {
    red < 100 && green > 105
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_round_is_played_from_start_to_win_and_survives_being_killed() {
    let (mut desktop, server) = (Desktop::new(), StandIn::start(StandIn::imagery));
    let tiles = ["--tiles", &server.tile_template()];
    desktop.launch(&tiles);
    desktop.until_screen("menu", |screen| {
        screen.dimensions() == (1280, 800)
            && count(screen, MAP, is_stand_in_green) > 400_000
            && count(screen, MAP, near(GOLD)) > 1_500
    });

    desktop.xdotool(&["key", "Return"]);
    desktop.until_title("Score 100.");
    desktop.until_screen("start", |screen| {
        count(screen, MAP, is_stand_in_green) > 600_000 && count(screen, MAP, near(MAPLE)) > 200
    });
    let answer = county_fetched(&server, 0).name();

    desktop.xdotool(&["key", "Right", "keydown", "Up", "sleep", "1.5", "keyup", "Up"]);
    // Far off, so that nothing covers its label at the end.
    let in_the_kingdom = ["Essex", "Orleans", "Caledonia"].contains(&answer);
    desktop.guess(if in_the_kingdom { "bennington" } else { "essex" });
    desktop.until_title("Score 88.");
    let trail_is_drawn = |screen: &RgbImage| {
        (300..1500).contains(&count(screen, TRAIL_FROM_THE_SOUTH, near(GOLD)))
            && count(screen, MAP, is_stand_in_green) > 590_000
    };
    desktop.until_screen("trail", trail_is_drawn);
    assert!(!desktop.log().contains(answer) && !desktop.log().contains("/tile/"));

    desktop.launch(&tiles);
    desktop.until_title("Score 88.");
    desktop.until_screen("resumed", trail_is_drawn);
    desktop.guess(answer);
    desktop.until_title("You win!");
    desktop.until_screen("won", |screen| {
        count(screen, RESULT_CARD, near(CARD)) > 30_000
            && count(screen, WHOLE_MAP, near(MAPLE)) > 1_000
    });
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_chart_round_is_won_through_a_screen_reader_and_the_mouse_and_its_code_is_copied() {
    let mut desktop = Desktop::new();
    let reader = desktop.start_screen_reader();
    desktop.launch(&["--spot", MONTPELIER]);
    desktop.until_title("Score 100.");
    desktop.click(reader.middle_of("North"));
    desktop.until_screen("chart", |screen| {
        let wooded = count(screen, MAP, |[red, green, _]| green > red.saturating_add(8));
        wooded > 100_000 && count(screen, TRAIL_FROM_THE_SOUTH, near(MAPLE)) > 300
    });
    ["Guess the Spot", "Washington County", "Guess"].into_iter().for_each(|it| reader.press(it));
    desktop.until_title("You win! It was Washington County. Score 99.");
    ["Share", "Copy Code"].into_iter().for_each(|button| reader.press(button));
    reader.find("Copied");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn no_graphics_driver_is_explained() {
    let desktop = Desktop::new();
    let mut command = desktop.command();
    command.env("VK_DRIVER_FILES", "/dev/null").env("VK_ICD_FILENAMES", "/dev/null");
    let output = command.env("WGPU_BACKEND", "vulkan").output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(error.contains("error: no graphics driver") && !error.contains("panicked"), "{error}");
    assert_eq!(output.status.code(), Some(1));
}
