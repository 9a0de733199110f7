//! What the shell's pages say about this game.

use bevy::prelude::*;
use geo_vermonter_language::{Message, message, number, t};
use geo_vermonter_maps::{Map, listing};
use geo_vermonter_rules::vermonter::{Clue, Leg, RUNG_SCORES, Vermonter};
use geo_vermonter_rules::{Game, Summary, split_mode};

use super::{icons, place_names, wording};
use crate::session::{GameInfo, GameSystems, Help, MapInUse, Rounds, Scoring};
use crate::ui::Page;

pub(super) const MAPS: Page = Page { title: message!("map-choice-title"), icon: icons::GLOBE };
pub(super) const ADD_MAP: Page =
    Page { title: message!("map-choice-from-file"), icon: icons::UPLOAD_SIMPLE };
pub(super) const LEARN: Page = Page { title: message!("learn-title"), icon: icons::GRADUATION_CAP };
pub(super) const PROGRESS: Page =
    Page { title: message!("progress-title"), icon: icons::CHART_BAR };
pub(super) const LESSONS: Page =
    Page { title: message!("lesson-list-title"), icon: icons::STUDENT };
pub(super) const JOIN_LESSON: Page = Page { title: message!("lesson-join"), icon: icons::STUDENT };
pub(super) const HAND_IN: Page = Page { title: message!("lesson-hand-in"), icon: icons::STUDENT };
pub(super) const PIN_OPTIONS: Page =
    Page { title: message!("vermonter-pin-options"), icon: icons::SLIDERS_HORIZONTAL };
pub(super) const FACTS: Page =
    Page { title: message!("vermonter-facts-title"), icon: icons::LIGHTBULB };

/// Each tab of High Scores, and how its modes begin. One blind guess in 14 scores 100, so the
/// fairest classic list comes first.
const BOARDS: [(Message, &str); 9] = [
    (message!("vermonter-tour"), "tour"),
    (message!("vermonter-county"), "county"),
    (message!("vermonter-daily"), "daily"),
    (message!("vermonter-town"), "town"),
    (message!("vermonter-burlington"), "burlington"),
    (message!("vermonter-pins"), "pin"),
    (message!("vermonter-daily-pins"), "pin-daily"),
    (message!("vermonter-streak"), "streak"),
    (message!("vermonter-name-it"), "area"),
];
pub(super) const BOARDS_IN_VERMONT: &[usize] = &[0, 1, 2, 3, 4, 5, 6, 7];
pub(super) const BOARDS_ELSEWHERE: &[usize] = &[5, 6, 8, 0, 7];

pub(super) const SYSTEMS: GameSystems = GameSystems(Vermonter::ID);

pub(super) fn info(plugin: fn(&mut App)) -> GameInfo {
    GameInfo {
        id: Vermonter::ID,
        title: message!("vermonter-title"),
        icon: icons::MOUNTAINS,
        icon_font: &icons::FONT,
        plugin,
        blurb: message!("vermonter-blurb"),
        always_dark: false,
        has_maps: true,
        help: || Help { rules: rules(), controls: controls(), credits: credits() },
        scoring: Scoring {
            boards: || BOARDS.iter().map(|(name, _)| name.to_string()).collect(),
            list_of,
            headings: || [t!("vermonter-heading-score"), t!("vermonter-heading-moves")],
            score: number,
        },
        pages: &[MAPS, LEARN, PROGRESS, LESSONS],
        visit: None,
        rounds: Some(Rounds {
            dailies,
            daily_title,
            room_kinds: || vec![t!("vermonter-room-pins"), t!("vermonter-room-names")],
            ..Rounds::of::<Vermonter>(share_text)
        }),
    }
}

fn rules() -> Vec<String> {
    let rungs = RUNG_SCORES[1..].iter().map(|&score| number(score));
    let ladder =
        rungs.reduce(|first, next| t!("vermonter-rule-then", first, next)).unwrap_or_default();
    let (full, step, miss) = (Leg::FULL_SCORE, Leg::STEP_COST, Leg::WRONG_GUESS_COST);
    vec![
        t!("vermonter-rule-aim"),
        t!("vermonter-rule-naming", full, step, miss),
        t!("vermonter-rule-challenges"),
        t!("vermonter-rule-clues", look = Clue::Look.cost(), third = Clue::Third.cost()),
        t!("vermonter-rule-pins", most = number(RUNG_SCORES[0]), ladder),
        t!("vermonter-rule-chart"),
    ]
}

fn controls() -> Vec<(String, String)> {
    let pair = |first: &str, second: &str| t!("vermonter-key-pair", first, second);
    vec![
        (t!("vermonter-key-enter"), t!("vermonter-control-start")),
        (t!("vermonter-key-arrows"), t!("vermonter-control-step")),
        ("R".to_owned(), t!("vermonter-control-return")),
        ("G".to_owned(), t!("vermonter-control-guess")),
        ("P".to_owned(), t!("vermonter-control-pins")),
        (pair("O", "I"), t!("vermonter-control-climb")),
        ("M".to_owned(), t!("vermonter-control-arrows")),
        (pair("+", "-"), t!("vermonter-control-zoom")),
        (t!("vermonter-key-space"), t!("vermonter-control-pause")),
        (t!("vermonter-key-escape"), t!("vermonter-control-close")),
        ("Tab".to_owned(), t!("vermonter-control-tab")),
    ]
}

fn credits() -> Vec<(String, String)> {
    vec![
        (t!("vermonter-imagery"), t!("vermonter-credit-imagery")),
        (t!("vermonter-credit-boundaries-title"), t!("vermonter-credit-boundaries")),
        (t!("vermonter-places"), t!("vermonter-credit-places")),
        (t!("vermonter-water"), t!("vermonter-credit-water")),
        (t!("vermonter-credit-chart-title"), t!("vermonter-credit-chart")),
    ]
}

fn list_of(mode: &str) -> (usize, String) {
    let mode = split_mode(mode).1;
    let board = BOARDS.iter().rposition(|(_, beginning)| mode.starts_with(beginning));
    let surface =
        if mode.ends_with("-chart") { t!("vermonter-chart") } else { t!("vermonter-imagery") };
    let list = if mode.contains("-clues") { t!("vermonter-with-clues", surface) } else { surface };
    board.map_or((0, mode.to_owned()), |board| (board, list))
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
    let map = match listing(Vermonter::map_of(series)) {
        Some(map) => place_names::map(map.id, map.name),
        None => t!("vermonter-own-map"),
    };
    (!series.is_empty()).then(|| t!("vermonter-pins-of-map", map))
}

/// No place, and no direction.
fn share_text(round: &Summary) -> String {
    let squares = |score: i64, most: i64, count: i64| -> String {
        (0..count).map(|part| if score * count > part * most { '🟩' } else { '⬜' }).collect()
    };
    let (score, legs) = (round.standing.score, round.facts::<Vermonter>().unwrap_or_default());
    if Vermonter::daily_series(&round.mode).is_empty() {
        let steps = t!("vermonter-steps", count = round.standing.moves);
        return format!(
            "{} {}, {steps}",
            squares(score, Leg::FULL_SCORE, 10),
            wording::points(score)
        );
    }
    let rows = legs
        .iter()
        .map(|leg| format!("{} {}\n", squares(leg.score, RUNG_SCORES[0], 5), number(leg.score)));
    let all = number(RUNG_SCORES[0] * legs.len() as i64);
    format!("{}{}", String::from_iter(rows), t!("vermonter-part-of", part = number(score), all))
}
