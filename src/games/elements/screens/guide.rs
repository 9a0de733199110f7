//! The guide to all 118.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use geo_vermonter_rules::elements::Element;
use geo_vermonter_rules::elements::guide::{Entry, Guide};

use super::atom;
use super::element::{equation, own_energy};
use super::screen::Screen;
use crate::games::elements::icons;
use crate::ui::widgets;
use crate::ui::widgets::{Row, TextField};

const LIST_WIDTH: f32 = 230.0;

#[derive(Default)]
pub(super) struct Reading {
    search: String,
    number: u8,
    /// On a narrow screen the list takes the entry's place.
    info: bool,
}

pub(super) fn show(mut screen: Screen, mut reading: Local<Reading>) -> Result {
    if screen.dialogs.just_opened() {
        *reading = Reading { number: screen.selection.selected.number().max(1), ..default() };
    }
    let guide = &**screen.guide;
    screen.dialogs.show_page(screen.contexts.ctx_mut()?, 820.0, |ui, height| {
        let hint = "Search: a name, symbol, number, family or use";
        let field = TextField::new(&mut reading.search, "Search", Guide::MAX_SEARCH_CHARS);
        let field = ui.add(field.hint(hint).takes_focus());
        let matches = guide.search(&reading.search);
        if field.changed() {
            reading.info = true;
            reading.number = matches.first().map_or(reading.number, |entry| entry.number);
        }
        let (height, wide) = ((height - 48.0).min(560.0), ui.available_width() > 600.0);
        ui.horizontal_top(|ui| {
            ui.set_height(height);
            if wide || reading.info {
                ui.vertical(|ui| {
                    ui.set_width(if wide { LIST_WIDTH } else { ui.available_width() });
                    ui.push_id("list", |ui| {
                        widgets::scroll(ui, height, |ui| reading.list(ui, &matches))
                    });
                });
            }
            if let Some(entry) = guide.entry(reading.number).filter(|_| wide || !reading.info) {
                ui.vertical(|ui| {
                    ui.push_id(entry.number, |ui| {
                        widgets::scroll(ui, height, |ui| article(ui, entry))
                    })
                });
            }
        });
    });
    Ok(())
}

fn element_of(entry: &Entry) -> Element {
    Element::new(entry.number).unwrap_or(Element::HYDROGEN)
}

impl Reading {
    fn list(&mut self, ui: &mut Ui, matches: &[&Entry]) {
        if matches.is_empty() {
            widgets::empty_list(
                ui,
                icons::MAGNIFYING_GLASS,
                "Nothing matches",
                "Try a shorter word.",
            );
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for entry in matches {
            let row =
                Row::new(entry.number.into(), element_of(entry).name()).figure(&entry.symbol, 34.0);
            if ui.add(row.stands_out(entry.number == self.number).clickable()).clicked() {
                (self.number, self.info) = (entry.number, false);
            }
        }
    }
}

fn article(ui: &mut Ui, entry: &Entry) {
    let element = element_of(entry);
    ui.horizontal(|ui| {
        atom::show(ui, entry, if ui.available_width() > 400.0 { 170.0 } else { 120.0 });
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::heading(ui, format!("{} ({})", element.name(), entry.symbol), 24.0);
            let group = entry.group.map_or("No group".to_owned(), |group| format!("Group {group}"));
            let shells: Vec<_> = entry.shells.iter().map(u8::to_string).collect();
            let facts = [
                format!("Number {}, mass {}", entry.number, entry.mass),
                format!("{group}, period {}", entry.period),
                entry.family.to_string(),
                format!("At room temperature: {}", entry.state.to_string().to_lowercase()),
                format!("Electrons: {}", shells.join(", ")),
            ];
            facts.into_iter().for_each(|fact| _ = ui.label(RichText::new(fact).size(15.0)));
        });
    });
    ui.label(&entry.description);
    let when = [entry.discovery_year.map(|year| year.to_string()), entry.discovery_place.clone()];
    let discovery: Vec<_> =
        [Some(entry.discoverers.clone())].into_iter().chain(when).flatten().collect();
    for (caption, text) in [
        ("Discovery", &widgets::sentence(discovery.join(", "))),
        ("Uses", &entry.uses),
        ("In nature", &entry.origin),
    ] {
        widgets::caption(ui, caption);
        ui.label(text);
    }
    widgets::caption(ui, "How to make it here");
    if element == Element::HYDROGEN {
        ui.label("Gather it. Its heavier isotopes are made:");
    }
    for reaction in element.reactions() {
        let (machine, level) = reaction.needs();
        widgets::heading(ui, equation(reaction), 16.0);
        ui.label(format!(
            "Needs {}, and {}. {}",
            machine.title(level),
            own_energy(reaction),
            reaction.note()
        ));
    }
    widgets::muted(ui, "The figures are from the mendeleev package. The prose is model-written.");
}
