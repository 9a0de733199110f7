//! What the shell's pages say about this game.

use bevy::prelude::*;
use geo_vermonter_language::message;
use geo_vermonter_rules::words::{Mode, Words};
use geo_vermonter_rules::{Game, Summary};
use geo_vermonter_text::count;

use super::icons;
use crate::session::{GameInfo, GameSystems, Help, Rounds, Scoring};
use crate::ui::Page;

pub(super) const WORD_LIST: Page =
    Page { title: message!("words-page-list"), icon: icons::BOOK_OPEN };

pub(super) const SYSTEMS: GameSystems = GameSystems(Words::ID);

pub(super) fn info(plugin: fn(&mut App)) -> GameInfo {
    GameInfo {
        id: Words::ID,
        title: message!("words-title"),
        icon: icons::TEXT_AA,
        icon_font: &icons::FONT,
        plugin,
        blurb: message!("words-blurb"),
        always_dark: false,
        has_maps: false,
        help,
        scoring: Scoring {
            boards: || ["Standard", "Daily", "Own List"].map(str::to_owned).into(),
            list_of: |mode| {
                (Mode::ALL.iter().position(|known| known.id() == mode).unwrap_or(0), String::new())
            },
            headings: || ["SCORE", "WORDS"].map(str::to_owned),
            score: |score| score.to_string(),
        },
        pages: &[WORD_LIST],
        visit: None,
        rounds: Some(Rounds {
            room_kinds: || vec!["One board".to_owned()],
            ..Rounds::of::<Words>(|Summary { standing, .. }| {
                let points = count(standing.score as usize, "point", "points");
                format!("{points} from {}", count(standing.moves as usize, "word", "words"))
            })
        }),
    }
}

fn help() -> Help {
    let rules = vec![
        "Find as many words as you can in sixty seconds. A word has three letters or more, runs through tiles that touch, diagonally too, and uses each tile once. It scores the sum of its tiles.".to_owned(),
        "A blank is any letter, and is worth nothing; its letter is chosen for you.".to_owned(),
        format!("Every {} points earns a bonus to spend: ten more seconds, a hint, or a double word.", Words::POINTS_PER_BONUS),
        "Every board has at least 40 common words. Afterwards you see the best that you missed.".to_owned(),
    ];
    let controls = [
        ("Drag", "Through the tiles, and let go. Back up to undo"),
        ("Tap", "Each tile, and then the last one again"),
        ("Type", "The word, and then Enter or Space. Backspace and Esc undo"),
        ("1, 2, 3", "Spend a bonus"),
        ("Enter", "Start, or go on after a pause"),
    ];
    let credits = [
        (
            "Words",
            "SCOWL, by Kevin Atkinson and others. Words never to suggest: SCOWL, and the LDNOOBW list (CC BY 4.0).",
        ),
        (
            "Definitions",
            "WordNet 3.1, by Princeton University, shortened. A few are model-written.",
        ),
    ];
    Help::in_english(rules, &controls, &credits)
}
