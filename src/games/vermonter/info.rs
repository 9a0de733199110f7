//! What the shell's pages say about this game.

use bevy::prelude::*;
use geo_vermonter_rules::vermonter::{Challenge, Clue, Leg, Surface, Vermonter};
use geo_vermonter_rules::{Code, Game, Standing};
use geo_vermonter_text::count;

use super::{icons, wording};
use crate::session::{GameInfo, GameSystems, Rounds, Scoring};
use crate::ui::Page;

pub(super) const PROGRESS: Page = Page { title: "Progress", icon: icons::CHART_BAR };
pub(super) const CLASS: Page = Page { title: "Class", icon: icons::STUDENT };
pub(super) const LESSON: Page = Page { title: "Learn", icon: icons::LIGHTBULB };

// One blind guess in 14 scores 100, so the fairest list comes first.
const BOARDS: [Challenge; 5] =
    [Challenge::Tour, Challenge::County, Challenge::Daily, Challenge::Town, Challenge::Burlington];

const CREDITS: &[(&str, &str)] = &[
    (
        "Imagery",
        "Esri, Vantor, Earthstar Geographics and the GIS User Community; the Vermont Imagery Program; USDA and USGS The National Map.",
    ),
    (
        "Boundaries",
        "US Census Bureau (public domain). Town lines: Vermont Center for Geographic Information (open data).",
    ),
    (
        "Places",
        "US Census Bureau (public domain); GeoNames (CC BY 4.0). Some village centres and the county facts are model-written.",
    ),
    ("Water", "GSHHG (LGPL 3); © OpenStreetMap contributors (ODbL)."),
    (
        "The chart",
        "Its summits, rivers and small lakes, and Burlington's streets and unofficial neighbourhoods, are model-drawn and approximate. Relief, woods and brooks are an artist's impression.",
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
        blurb: "Dropped somewhere in Vermont: look around, and name the county.",
        always_dark: false,
        shows_imagery: true,
        rules: vec![
            "You are dropped somewhere in Vermont. Name the county of the spot where you started."
                .to_owned(),
            format!(
                "You begin with {} points. Each step costs {} and each wrong guess {}; going back to the start is free. At 0 the round is lost.",
                Leg::FULL_SCORE,
                Leg::STEP_COST,
                Leg::WRONG_GUESS_COST,
            ),
            "Town asks for the town, and Burlington for the neighbourhood. The Daily is one spot for everyone; a Tour is five rounds and their total.".to_owned(),
            format!(
                "With clues on, a look from higher up costs {} and the third of the state {}, and each wrong guess tells how far off it was.",
                Clue::Look.cost(),
                Clue::Third.cost(),
            ),
            "Without imagery you play a chart round: the same rules on a drawn map, ranked apart."
                .to_owned(),
        ],
        controls: &[
            ("Enter", "Start a game, or play again"),
            ("Arrow keys", "Step north, south, east or west"),
            ("R", "Return to the start"),
            ("G", "Guess: type a few letters, then press Enter"),
            ("Space", "Pause a replay; left and right step through it"),
            ("Esc", "Close a dialog or a replay"),
            ("Tab", "Go from button to button; Enter presses it"),
        ],
        credits: CREDITS,
        scoring: Scoring {
            boards: &["Tour", "County", "Daily", "Town", "Burlington"],
            list_of,
            headings: ["SCORE", "MOVES"],
            score: |score| score.to_string(),
        },
        pages: &[PROGRESS, CLASS],
        visit: None,
        rounds: Some(Rounds { plays: Code::is_of::<Vermonter>, share_line }),
    }
}

fn list_of(mode: &str) -> (usize, String) {
    let lists = [
        (false, Surface::Imagery, "Imagery"),
        (true, Surface::Imagery, "Imagery, with clues"),
        (false, Surface::Chart, "Chart"),
        (true, Surface::Chart, "Chart, with clues"),
    ];
    let found = BOARDS.iter().enumerate().find_map(|(board, challenge)| {
        let (.., name) =
            lists.iter().find(|&&(clues, surface, _)| challenge.mode(clues, surface) == mode)?;
        Some((board, *name))
    });
    found.map_or((0, mode.to_owned()), |(board, name)| (board, name.to_owned()))
}

/// No place, and no direction.
fn share_line(standing: Standing) -> String {
    let squares = (0..10).map(|tenth| if standing.score > tenth * 10 { '🟩' } else { '⬜' });
    let steps = count(standing.moves as usize, "step", "steps");
    format!("{} {}, {steps}", String::from_iter(squares), wording::points(standing.score))
}
