//! The choices beside Start: the challenge, village starts and clues.

use bevy_egui::egui::Ui;
use geo_vermonter_language::t;
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{Challenge, Choices};

use crate::games::vermonter::input::Intent;
use crate::games::vermonter::{icons, wording};
use crate::ui::widgets::Button;
use crate::ui::{Page, widgets};

const HEIGHT: f32 = 39.0;

/// With the challenges in one row, or two.
pub(super) fn show(ui: &mut Ui, choices: Choices, map: &Map, one_row: bool) -> Option<Intent> {
    use Challenge::*;
    let offered: &[_] = match map.id() {
        Map::VERMONT => &[County, Town, Burlington, Daily, Tour, Streak],
        _ => &[County, Tour, Streak],
    };
    let name = |challenge: &Challenge| match challenge {
        Town => t!("vermonter-town"),
        Burlington => t!("vermonter-burlington"),
        Daily => t!("vermonter-daily"),
        Tour => t!("vermonter-tour"),
        Streak => t!("vermonter-streak"),
        _ => wording::noun_as_title(map.noun()[0]),
    };
    let mut clicked = None;
    for row in offered.chunks(if one_row { offered.len() } else { 3 }) {
        let names: Vec<_> = row.iter().map(name).collect();
        let buttons = row.iter().zip(&names).map(|(&challenge, name)| {
            let (mut changed, is_chosen) = (choices, choices.challenge.on(map) == challenge);
            changed.challenge = challenge;
            // Six abreast have no room for a tick.
            let button = if row.len() > 3 {
                Button::new(name).pressed(is_chosen)
            } else {
                Button::new(name).chosen(is_chosen)
            };
            (button, Intent::Choose(changed))
        });
        clicked = clicked.or(widgets::button_row(ui, HEIGHT, buttons));
    }
    let last_row = match choices.challenge {
        Daily | PinDaily => {
            let calendar = t!("vermonter-calendar");
            let calendar = Button::new(&calendar).icon(icons::CALENDAR_DOTS);
            widgets::button_row(ui, HEIGHT, [(calendar, Intent::Open(Page::TODAY))])
        }
        _ => aids(ui, choices, map, HEIGHT),
    };
    clicked.or(last_row)
}

/// The switches that make the game fairer. One that the challenge settles cannot be changed, and
/// beyond Vermont every start is near a settlement.
pub(super) fn aids(ui: &mut Ui, choices: Choices, map: &Map, height: f32) -> Option<Intent> {
    let labels = [t!("vermonter-village-starts"), t!("vermonter-clues")];
    let switch = |label, settled: Option<bool>, chosen| {
        Button::new(label).ticked(settled.unwrap_or(chosen)).enabled(settled.is_none())
    };
    let (mut villages, mut clues, challenge) = (choices, choices, choices.challenge.on(map));
    villages.villages ^= true;
    clues.clues ^= true;
    let villages =
        (switch(&labels[0], challenge.villages(), choices.villages), Intent::Choose(villages));
    let clues = (switch(&labels[1], challenge.clues(), choices.clues), Intent::Choose(clues));
    widgets::button_row(
        ui,
        height,
        (map.id() == Map::VERMONT).then_some(villages).into_iter().chain([clues]),
    )
}
