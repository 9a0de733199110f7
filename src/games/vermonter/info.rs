//! What the shell's pages say about this game.

use bevy::prelude::*;
use geo_vermonter_maps::{Map, listing};
use geo_vermonter_rules::vermonter::{Clue, Leg, RUNG_SCORES, Vermonter};
use geo_vermonter_rules::{Game, Summary, split_mode};
use geo_vermonter_text::{count, grouped};

use super::icons;
use crate::session::{GameInfo, GameSystems, MapInUse, Rounds, Scoring};
use crate::ui::Page;

pub(super) const MAPS: Page = Page { title: "Choose a Map", icon: icons::GLOBE };
pub(super) const ADD_MAP: Page = Page { title: "Add from a File", icon: icons::UPLOAD_SIMPLE };
pub(super) const LEARN: Page = Page { title: "Learn", icon: icons::GRADUATION_CAP };
pub(super) const PROGRESS: Page = Page { title: "Progress", icon: icons::CHART_BAR };
pub(super) const LESSONS: Page = Page { title: "Lessons", icon: icons::STUDENT };
pub(super) const JOIN_LESSON: Page = Page { title: "Your Lesson", icon: icons::STUDENT };
pub(super) const HAND_IN: Page = Page { title: "Hand In", icon: icons::STUDENT };
pub(super) const PIN_OPTIONS: Page = Page { title: "Pin Options", icon: icons::SLIDERS_HORIZONTAL };
pub(super) const FACTS: Page = Page { title: "What Is There", icon: icons::LIGHTBULB };

/// Each tab of High Scores, and how its modes begin. One blind guess in 14 scores 100, so the
/// fairest classic list comes first.
const BOARDS: [(&str, &str); 9] = [
    ("Tour", "tour"),
    ("County", "county"),
    ("Daily", "daily"),
    ("Town", "town"),
    ("Burlington", "burlington"),
    ("Pins", "pin"),
    ("Daily Pins", "pin-daily"),
    ("Streak", "streak"),
    ("Name It", "area"),
];
const BOARD_NAMES: [&str; 9] = {
    let (mut names, mut board) = ([""; 9], 0);
    while board < names.len() {
        names[board] = BOARDS[board].0;
        board += 1;
    }
    names
};
pub(super) const BOARDS_IN_VERMONT: &[usize] = &[0, 1, 2, 3, 4, 5, 6, 7];
pub(super) const BOARDS_ELSEWHERE: &[usize] = &[5, 6, 8, 0, 7];

const CREDITS: &[(&str, &str)] = &[
    (
        "Imagery",
        "The Vermont Imagery Program; USDA and USGS The National Map; Sentinel-2 cloudless by EOX (CC BY 4.0); the mapping agencies of Austria, Czechia, France, Japan, the Netherlands, Spain and Switzerland; Esri and its partners. Each is credited on its own pictures.",
    ),
    (
        "Boundaries",
        "US Census Bureau and Natural Earth (public domain). Town lines: Vermont Center for Geographic Information (open data). Disputed lines are dashed, and no border is an opinion of ours.",
    ),
    (
        "Places",
        "US Census Bureau and Natural Earth (public domain); GeoNames (CC BY 4.0). Some village centres and the county facts are model-written.",
    ),
    ("Water", "Natural Earth; GSHHG (LGPL 3); © OpenStreetMap contributors (ODbL)."),
    (
        "The chart",
        "Roads and built-up areas are Natural Earth's, and the picture of the world is NASA's Blue Marble. Vermont's summits, rivers and small lakes, and Burlington's streets and unofficial neighbourhoods, are model-drawn and approximate; its relief and woods are an artist's impression.",
    ),
];

pub(super) const SYSTEMS: GameSystems = GameSystems(Vermonter::ID);

pub(super) fn info(plugin: fn(&mut App)) -> GameInfo {
    GameInfo {
        id: Vermonter::ID,
        title: "Geo Vermonter",
        icon: icons::MOUNTAINS,
        icon_font: &icons::FONT,
        plugin,
        blurb: "Dropped in Vermont, or anywhere: look around, and say where.",
        always_dark: false,
        has_maps: true,
        rules: rules(),
        controls: &[
            ("Enter", "Start a game, confirm a pin, or play again"),
            ("Arrow keys", "Step north, south, east or west; after a round, move the map"),
            ("R", "Return to the start"),
            ("G", "Guess, or search the guessing map: type a few letters, then press Enter"),
            ("P", "Drop a Pin, from the first screen"),
            ("O and I", "With pins: zoom out, which costs points, and back in"),
            ("M", "With pins: let the arrow keys move the pin, or walk again"),
            ("+ and -", "Zoom the guessing map, or the result's"),
            ("Space", "Pause a replay; left and right step through it"),
            ("Esc", "Close a dialog or a replay"),
            ("Tab", "Go from button to button; Enter presses it"),
        ],
        credits: CREDITS,
        scoring: Scoring {
            boards: &BOARD_NAMES,
            list_of,
            headings: ["SCORE", "MOVES"],
            score: grouped,
        },
        pages: &[MAPS, LEARN, PROGRESS, LESSONS],
        visit: None,
        rounds: Some(Rounds {
            dailies,
            daily_title,
            room_kinds: &["Drop a pin", "Name it"],
            ..Rounds::of::<Vermonter>(share_text)
        }),
    }
}

fn rules() -> Vec<String> {
    let ladder: Vec<_> = RUNG_SCORES[1..].iter().map(|&score| grouped(score)).collect();
    vec![
        "You are dropped somewhere in Vermont, or on another map. Name the county of the spot where you started, or drop a pin on it.".to_owned(),
        format!(
            "To name it, you begin with {} points. Each step costs {} and each wrong guess {}; going back to the start is free. At 0 the round is lost.",
            Leg::FULL_SCORE,
            Leg::STEP_COST,
            Leg::WRONG_GUESS_COST,
        ),
        "Town asks for the town, and Burlington for the neighbourhood. The Daily is one spot for everyone; a Tour is five rounds and their total; a Streak goes on until your first miss.".to_owned(),
        format!(
            "With clues on, a look from higher up costs {} and the third of the map {}, and each wrong guess tells roughly how far off it was.",
            Clue::Look.cost(),
            Clue::Third.cost(),
        ),
        format!(
            "A pin earns up to {}, and the less the farther off it is. Walking is free for three steps each way. Zooming out lowers the most that you can earn, to {} in turn.",
            grouped(RUNG_SCORES[0]),
            ladder.join(", then "),
        ),
        "Without imagery you play a chart round: the same rules on a drawn map, ranked apart.".to_owned(),
    ]
}

fn list_of(mode: &str) -> (usize, String) {
    let mode = split_mode(mode).1;
    let board = BOARDS.iter().rposition(|(_, beginning)| mode.starts_with(beginning));
    let surface = if mode.ends_with("-chart") { "Chart" } else { "Imagery" };
    let clues = if mode.contains("-clues") { ", with clues" } else { "" };
    board.map_or((0, mode.to_owned()), |board| (board, format!("{surface}{clues}")))
}

/// Vermont's two, and that of the built-in map in use.
fn dailies(map: &MapInUse) -> Vec<String> {
    let elsewhere = listing(&map.id).map(|map| Vermonter::daily_pins_series(map.id));
    elsewhere
        .into_iter()
        .chain([String::new(), Vermonter::daily_pins_series(Map::VERMONT)])
        .collect()
}

fn daily_title(series: &str) -> Option<String> {
    let map = listing(Vermonter::map_of(series)).map_or("Own Map", |map| map.name);
    (!series.is_empty()).then(|| format!("{map} Pins"))
}

/// No place, and no direction.
fn share_text(round: &Summary) -> String {
    let squares = |score: i64, most: i64, count: i64| -> String {
        (0..count).map(|part| if score * count > part * most { '🟩' } else { '⬜' }).collect()
    };
    let (score, legs) = (round.standing.score, round.facts::<Vermonter>().unwrap_or_default());
    if Vermonter::daily_series(&round.mode).is_empty() {
        let steps = count(round.standing.moves as usize, "step", "steps");
        return format!(
            "{} {}, {steps}",
            squares(score, Leg::FULL_SCORE, 10),
            count(score as usize, "point", "points")
        );
    }
    let rows = legs
        .iter()
        .map(|leg| format!("{} {}\n", squares(leg.score, RUNG_SCORES[0], 5), grouped(leg.score)));
    format!(
        "{}{} of {}",
        String::from_iter(rows),
        grouped(score),
        grouped(RUNG_SCORES[0] * legs.len() as i64)
    )
}
