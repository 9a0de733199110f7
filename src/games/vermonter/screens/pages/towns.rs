//! The collection of Vermont's 256 towns.

use std::collections::BTreeMap;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{TextFormat, Ui, vec2};
use geo_vermonter_atlas::{Atlas, County, TownId};
use geo_vermonter_language::t;
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::Answer;

use crate::games::vermonter::area_map::{AreaMap, Mark};
use crate::games::vermonter::icons;
use crate::ui::theme::Palette;
use crate::ui::{theme, widgets};

/// `towns` has each that the player has been to, and whether they found it.
pub(super) fn show(ui: &mut Ui, towns: &BTreeMap<TownId, bool>, map: &Map) {
    let (palette, found) =
        (Palette::of(ui.ctx()), towns.values().filter(|&&is_found| is_found).count());
    widgets::heading(ui, t!("progress-towns-found", found, all = map.areas().len()), 20.0);
    widgets::meter(ui, found as f32 / map.areas().len() as f32);
    widgets::muted(ui, t!("progress-towns-advice", visited = towns.len()));
    let marked: BTreeMap<_, _> = towns
        .iter()
        .filter_map(|(&town, &is_found)| Some((Answer::Town(town).on(map)?, is_found)))
        .collect();
    let marks = |area| {
        marked
            .get(&area)
            .map_or(Mark::Unseen, |&is_found| Mark::Known(if is_found { 100 } else { 0 }))
    };
    AreaMap { named: false, ..AreaMap::new(map, &marks) }
        .show(ui, vec2(ui.available_width(), 380.0));
    for county in County::ALL {
        let (mut list, mut found, mut all) = (LayoutJob::default(), 0, 0);
        for town in Atlas::vermont().towns(county) {
            let (text, font, ink) = match towns.get(&town.id()) {
                Some(true) => (
                    format!("{}\u{a0}{}", icons::CHECK, town.name()),
                    theme::bold(14.0),
                    palette.primary,
                ),
                Some(false) => (town.name().to_owned(), theme::bold(14.0), palette.ink),
                None => (town.name().to_owned(), theme::regular(14.0), palette.muted),
            };
            let comma = if all > 0 { ", " } else { "" };
            list.append(comma, 0.0, TextFormat::simple(theme::regular(14.0), palette.muted));
            list.append(&text, 0.0, TextFormat::simple(font, ink));
            (found, all) = (found + usize::from(towns.get(&town.id()) == Some(&true)), all + 1);
        }
        widgets::caption(ui, &t!("progress-towns-of-county", county, found, all));
        ui.label(list);
    }
}
