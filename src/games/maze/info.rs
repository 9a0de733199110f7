//! What the shell's pages, and the home page, say about this game.

use bevy::prelude::*;
use geo_vermonter_language::message;
use geo_vermonter_rules::maze::{
    DAILY_MODE, DESCENT_DAILY_MODE, DESCENT_MODE, FLOORS, Item, Kind, Maze, mode_label,
};
use geo_vermonter_rules::{Game, Outcome, Summary};

use super::icons;
use crate::session::{GameInfo, GameSystems, Help, Rounds, Scoring};
use crate::ui::widgets::sentence;

pub(super) const TITLE: &str = "The Horror Maze";
pub(super) const DESCENT: &str = "Ten floors, each harder than the last, with new monsters and things to find. A run ends when you are caught, and ranks by depth.";

pub(super) const RULES: [&str; 4] = [
    "Reach the exit, which your map marks. Your lantern shows four tiles, and there is no fighting.",
    "Each turn that you end on open floor, every monster takes one step toward you. If one touches you, it is over.",
    "They cannot enter a ward, the glowing circle. Each turn that you end on one, they take a step back toward where they began.",
    "To pass a monster, lure it: let it follow you into a loop or round a pillar, and slip by on the other side. Every maze can be won.",
];

pub(super) const CONTROLS: &[(&str, &str)] = &[
    ("WASD, arrows", "Take a step. W, A, S, D and E go by their places on a QWERTY keyboard"),
    ("Hold one of those", "Run, until a wall or danger"),
    ("Click or tap", "Walk to a tile that you have seen"),
    ("Space", "Wait one turn"),
    ("1, 2, 3, 4", "In the Descent: throw a stone, bar a door, light a flare, or read a map"),
    ("E", "On a ward, wait until nothing near is moving"),
    ("L", "Lights on or off; the round is then unranked"),
    ("M", "Mute"),
    ("R", "After a round, enlarge the winning route"),
];

pub(super) const SYSTEMS: GameSystems = GameSystems(Maze::ID);

pub(super) fn info(plugin: fn(&mut App)) -> GameInfo {
    GameInfo {
        id: Maze::ID,
        title: message!("maze-title"),
        icon: icons::GHOST,
        icon_font: &icons::FONT,
        plugin,
        blurb: message!("maze-blurb"),
        always_dark: true,
        has_maps: false,
        help,
        scoring: Scoring {
            boards: || ["Mazes", "Descent", "Daily"].map(str::to_owned).into(),
            list_of: |mode| match mode {
                DESCENT_MODE => (1, "Floors cleared".to_owned()),
                DAILY_MODE => (2, "One maze".to_owned()),
                DESCENT_DAILY_MODE => (2, "The Descent".to_owned()),
                _ => (0, mode_label(mode)),
            },
            headings: || ["SCORE", "TURNS"].map(str::to_owned),
            score: |score| score.to_string(),
        },
        pages: &[],
        visit: None,
        rounds: Some(Rounds {
            dailies: |_| ["", DESCENT_DAILY_MODE].map(str::to_owned).into(),
            daily_title: |series| (series == DESCENT_DAILY_MODE).then(|| "The Descent".to_owned()),
            ..Rounds::of::<Maze>(share_text)
        }),
    }
}

fn share_text(Summary { standing, mode, .. }: &Summary) -> String {
    let (score, turns) = (standing.score, standing.moves);
    match standing.outcome {
        _ if mode == DESCENT_DAILY_MODE => {
            format!("Cleared {score} of {} floors, in {turns} turns", FLOORS.len())
        }
        Outcome::Won => format!("Escaped in {turns} turns. Score {score}"),
        _ => format!("Lost in the dark after {turns} turns"),
    }
}

fn help() -> Help {
    let ranking = "Escapes rank by your turns against the winning route's: 100 matches it. Each size ranks apart.";
    let monsters = Kind::ALL.map(|kind| (kind.name(), kind.habit()));
    let things = Item::ALL.map(|item| (item.name(), item.purpose()));
    let entries =
        monsters.into_iter().chain(things).map(|(name, line)| format!("{} {line}", sentence(name)));
    let rules = RULES.into_iter().chain([ranking]).map(str::to_owned);
    let rules = rules.chain([format!("The Descent: {DESCENT}")]).chain(entries);
    Help::in_english(rules.collect(), CONTROLS, &[("Art", "Our own, and model-drawn.")])
}
