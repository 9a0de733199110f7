//! What the shell's pages say about this game.

use bevy::prelude::*;
use geo_vermonter_language::message;
use geo_vermonter_rules::city::{Cents, City};
use geo_vermonter_rules::endless::Endless;

use super::icons;
use crate::session::{GameInfo, GameSystems, Help, Scoring};
use crate::ui::Page;

pub(super) const CITIZENS: Page =
    Page { title: message!("city-page-citizens"), icon: icons::USERS };
pub(super) const STATISTICS: Page =
    Page { title: message!("city-page-statistics"), icon: icons::CHART_LINE_UP };
pub(super) const LEAVERS: Page = Page { title: message!("city-page-leavers"), icon: icons::USERS };

pub(super) const VALLEY: Page =
    Page { title: message!("city-page-valley"), icon: icons::MOUNTAINS };

pub(super) const SYSTEMS: GameSystems = GameSystems(City::ID);

pub(super) fn info(plugin: fn(&mut App)) -> GameInfo {
    GameInfo {
        id: City::ID,
        title: message!("city-title"),
        icon: icons::TREE_EVERGREEN,
        icon_font: &icons::FONT,
        plugin,
        blurb: message!("city-blurb"),
        always_dark: false,
        has_maps: false,
        help,
        scoring: Scoring {
            boards: || vec!["Net worth".to_owned()],
            list_of: |_| (0, String::new()),
            headings: || ["NET WORTH", ""].map(str::to_owned),
            score: |cents| Cents(cents.max(0) as u64).short(),
        },
        pages: &[],
        visit: Some("Visit Their City"),
        rounds: None,
    }
}

fn help() -> Help {
    let rules = [
        "Build a town for small woodland creatures, and become its richest owner. Building earns experience, which unlocks more to build.",
        "Houses bring citizens and gather rent up to a cap; it can be collected once a house is half full. Companies gather profit with no cap, and more with more citizens and better workers.",
        "Decorations raise satisfaction, and houses and companies lower it. It scales all income, from half at -100 to triple at +100.",
        "Place matters. Each kind likes some neighbours and dislikes others, and a road from a company to its workers' homes raises its profit by up to half. Buy more land by its signs.",
        "Citizens ask for things, and pay when they get them. Milestones give you landmarks.",
        "Any building can be moved, or demolished for half its price. Income goes on while you are away. Cities rank by net worth.",
    ];
    let controls = [
        ("Point, tap", "See a building's savings, and collect them"),
        ("Drag, wheel", "Pan and zoom; or two fingers, or + and -"),
        ("Arrow keys", "Move the cursor; Enter acts there"),
        ("B, M, X", "Build, move, demolish"),
        ("C, U", "Collect all; undo a build or a demolition"),
        ("R, O", "Citizens' requests; the overlay of bonuses"),
        ("Esc", "Put the tool down"),
    ];
    let credits = [("Art", "Our own, and model-drawn."), ("Names", "The faker package (MIT).")];
    Help::in_english(rules.map(str::to_owned).into(), &controls, &credits)
}
