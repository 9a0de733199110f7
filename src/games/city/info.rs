//! What the shell's pages say about this game.

use bevy::prelude::*;
use geo_vermonter_rules::city::{Cents, City};
use geo_vermonter_rules::endless::Endless;

use super::icons;
use crate::session::{GameInfo, GameSystems, Scoring};
use crate::ui::Page;

pub(super) const CITIZENS: Page = Page { title: "Citizens", icon: icons::USERS };
pub(super) const STATISTICS: Page = Page { title: "Statistics", icon: icons::CHART_LINE_UP };
pub(super) const LEAVERS: Page = Page { title: "Who Leaves Town?", icon: icons::USERS };

pub(super) const SYSTEMS: GameSystems = GameSystems(City::ID);

pub(super) fn info(plugin: fn(&mut App)) -> GameInfo {
    let rules = [
        "Build a town for small woodland creatures, and become its richest owner. Building earns experience, which unlocks more to build.",
        "Houses bring citizens and gather rent up to a cap; it can be collected once a house is half full. Companies gather profit with no cap, and more with more citizens and better workers.",
        "Decorations raise satisfaction, and houses and companies lower it. It scales all income, from half at -100 to triple at +100. Roads are free, and only for looks.",
        "Any building can be moved, or demolished for half its price. Income goes on while you are away. Cities rank by net worth.",
    ];
    GameInfo {
        id: City::ID,
        title: "Critter City",
        icon: icons::TREE_EVERGREEN,
        icon_font: &icons::FONT,
        plugin,
        blurb: "Build a town for small woodland creatures, and grow rich.",
        always_dark: false,
        has_maps: false,
        rules: rules.map(str::to_owned).into(),
        controls: &[
            ("Point, tap", "See a building's savings, and collect them"),
            ("Drag, wheel", "Pan and zoom; or two fingers, or + and -"),
            ("Arrow keys", "Move the cursor; Enter acts there"),
            ("B, M, X", "Build, move, demolish"),
            ("C, U", "Collect all; undo a build or a demolition"),
            ("Esc", "Put the tool down"),
        ],
        credits: &[("Art", "Our own, and model-drawn."), ("Names", "The faker package (MIT).")],
        scoring: Scoring {
            boards: &["Net worth"],
            list_of: |_| (0, String::new()),
            headings: ["NET WORTH", ""],
            score: |cents| Cents(cents.max(0) as u64).short(),
        },
        pages: &[],
        visit: Some("Visit Their City"),
        rounds: None,
    }
}
