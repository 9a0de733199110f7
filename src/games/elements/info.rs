//! What the shell's pages say about this game.

use bevy::prelude::*;
use geo_vermonter_language::message;
use geo_vermonter_rules::elements::{Elementary, Score};
use geo_vermonter_rules::endless::Endless;

use super::icons;
use crate::session::{GameInfo, GameSystems, Help, Scoring};
use crate::ui::Page;

pub(super) const GUIDE: Page =
    Page { title: message!("elements-page-guide"), icon: icons::BOOK_OPEN };
pub(super) const CURVE: Page =
    Page { title: message!("elements-page-curve"), icon: icons::CHART_LINE_UP };

pub(super) const SUPERNOVA: Page =
    Page { title: message!("elements-page-supernova"), icon: icons::SUN };

pub(super) const SYSTEMS: GameSystems = GameSystems(Elementary::ID);

pub(super) fn info(plugin: fn(&mut App)) -> GameInfo {
    GameInfo {
        id: Elementary::ID,
        title: message!("elements-title"),
        icon: icons::ATOM,
        icon_font: &icons::FONT,
        plugin,
        blurb: message!("elements-blurb"),
        always_dark: false,
        has_maps: false,
        help,
        scoring: Scoring {
            boards: || vec!["Heaviest element".to_owned()],
            list_of: |_| (0, String::new()),
            headings: || ["HEAVIEST", ""].map(str::to_owned),
            score: |points| {
                Score::from_points(points).map_or(points.to_string(), |score| score.to_string())
            },
        },
        pages: &[GUIDE],
        visit: None,
        rounds: None,
    }
}

fn help() -> Help {
    let rules = [
        "Gather hydrogen, and fuse it into heavier nuclei until you have made all 118 elements. Choose any element in the table to see how it is made, and what is missing.",
        "Fusion gives energy as far as iron and nickel. Past them you need machines, which cost energy to run: a neutron source, a burst, and an accelerator.",
        "Spend energy in the workshop, and on burners that fuse by themselves. Set how much of each nucleus they must leave in stock.",
        "Production shows what holds you back, and your queue. From iron on, you may blow your star up: discoveries stay, and the next star is richer.",
        "Collectors and burners go on while you are away. The game saves itself, and ranks by your heaviest element and then the amount of it.",
    ];
    let controls = [
        ("Space", "Gather hydrogen"),
        ("Arrow keys", "Choose an element"),
        ("Enter", "Make one of it"),
        ("H", "Go to where the hint points"),
        ("W", "Open the workshop, or the element again"),
        ("P, S, A", "Open or leave Production, the star, or the achievements"),
    ];
    let credits = [
        (
            "Figures",
            "Masses and the guide's figures: the mendeleev package, by Łukasz Mentel (MIT).",
        ),
        ("Prose", "The guide and the notes on reactions are model-written."),
        ("Quotations", "DummyJSON's service, or Debian's fortunes collection."),
    ];
    Help::in_english(rules.map(str::to_owned).into(), &controls, &credits)
}
