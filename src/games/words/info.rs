//! What the shell's pages say about this game.

use bevy::prelude::*;
use geo_vermonter_language::message;
use geo_vermonter_rules::words::{Mode, Words, mode_name};
use geo_vermonter_rules::{Game, Summary};
use geo_vermonter_text::count;

use super::icons;
use crate::session::{GameInfo, GameSystems, Help, Rounds, Scoring};
use crate::ui::Page;

pub(super) const WORD_LIST: Page =
    Page { title: message!("words-page-list"), icon: icons::BOOK_OPEN };

pub(super) const OPTIONS: Page =
    Page { title: message!("words-page-options"), icon: icons::SLIDERS_HORIZONTAL };
pub(super) const STATISTICS: Page =
    Page { title: message!("words-page-statistics"), icon: icons::CHART_LINE };
pub(super) const ALL_WORDS: Page = Page { title: message!("words-page-all"), icon: icons::LIST };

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
            list_of: |id| {
                let (mode, variant) = Mode::parse(id).unwrap_or((Mode::Standard, default()));
                let board = [Mode::Daily, Mode::OwnList].iter().position(|&it| it == mode);
                let list = if variant.is_default() { String::new() } else { mode_name(id) };
                (board.map_or(0, |place| place + 1), list)
            },
            headings: || ["SCORE", "WORDS"].map(str::to_owned),
            score: |score| score.to_string(),
        },
        pages: &[STATISTICS, WORD_LIST],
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
        "Afterwards you see the best that you missed, and All Words lists the rest.".to_owned(),
        "Options has larger boards, three minutes or no clock, a scoring by length, French and Spanish. Word List takes a list of your own, or a vocabulary to learn.".to_owned(),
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
            "French and Spanish",
            "Letterpress's word lists. Common words: OpenSubtitles 2024, via OPUS (ODC-BY). Words never to suggest are model-written.",
        ),
        (
            "Definitions",
            "WordNet 3.1, by Princeton University, shortened. A few are model-written.",
        ),
    ];
    Help::in_english(rules, &controls, &credits)
}
