//! What the shell's pages, and the home page, say about this game.

use bevy::prelude::*;
use geo_vermonter_language::message;
use geo_vermonter_rules::maze::{DAILY_MODE, Maze, mode_label};
use geo_vermonter_rules::{Game, Outcome, Summary};

use super::icons;
use crate::session::{GameInfo, GameSystems, Help, Rounds, Scoring};

pub(super) const TITLE: &str = "The Horror Maze";
pub(super) const NO_KEYBOARD: &str =
    "This game needs a keyboard, and this device seems to have none.";

pub(super) const RULES: [&str; 4] = [
    "Reach the exit, which your map marks. Your lantern shows four tiles, and there is no fighting.",
    "Each turn that you end on open floor, every monster takes one step toward you. If one touches you, it is over.",
    "They cannot enter a ward, the glowing circle. Each turn that you end on one, they take a step back toward where they began.",
    "To pass a monster, lure it: let it follow you into a loop or round a pillar, and slip by on the other side. Every maze can be won.",
];

pub(super) const CONTROLS: &[(&str, &str)] = &[
    ("WASD, arrows", "Take a step. W, A, S, D and E go by their places on a QWERTY keyboard"),
    ("Space", "Wait one turn"),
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
            boards: || ["Mazes", "Daily"].map(str::to_owned).into(),
            list_of: |mode| {
                if mode == DAILY_MODE { (1, String::new()) } else { (0, mode_label(mode)) }
            },
            headings: || ["SCORE", "TURNS"].map(str::to_owned),
            score: |score| score.to_string(),
        },
        pages: &[],
        visit: None,
        rounds: Some(Rounds::of::<Maze>(|Summary { standing, .. }| match standing.outcome {
            Outcome::Won => {
                format!("Escaped in {} turns. Score {}", standing.moves, standing.score)
            }
            _ => format!("Lost in the dark after {} turns", standing.moves),
        })),
    }
}

fn help() -> Help {
    let ranking = "Escapes rank by your turns against the winning route's: 100 matches it. Each size ranks apart.";
    let credits = [("Art", "Our own, and model-drawn.")];
    Help::in_english(
        RULES.into_iter().chain([ranking]).map(str::to_owned).collect(),
        CONTROLS,
        &credits,
    )
}
