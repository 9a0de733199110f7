//! A lesson's tables of results, from the codes that pupils hand in.

use bevy_egui::egui::{Margin, ScrollArea, Ui};
use geo_vermonter_language::{number, t};
use geo_vermonter_rules::Game;
use geo_vermonter_rules::vermonter::{ClassResults, Pupil, ResultTable, Setup, Surface};

use crate::games::vermonter::{icons, place_names};
use crate::session::shown_name;
use crate::ui::widgets::{Button, Holds, Row, TextField};
use crate::ui::{theme, widgets};

const PROBLEMS_LISTED: usize = 20;
const MAX_TABLES: usize = 20;

#[derive(Default)]
pub(super) struct ResultsTab {
    table: usize,
    /// The text that was last read, the lesson as it then was, and what they gave.
    read: (String, Option<Setup>, ClassResults),
}

impl ResultsTab {
    /// Returns a table as CSV, if the teacher has asked to save it.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        tables: &mut Vec<ResultTable>,
        setup: Option<&Setup>,
    ) -> Option<String> {
        let (mut adds, unnamed) = (tables.is_empty(), t!("lesson-unnamed"));
        ui.horizontal_wrapped(|ui| {
            for (index, table) in tables.iter().enumerate() {
                let name = if table.name.trim().is_empty() { &unnamed } else { &table.name };
                if ui.add(Button::new(name).chosen(index == self.table).height(34.0)).clicked() {
                    self.table = index;
                }
            }
            let add = t!("lesson-another-class");
            let add = Button::new(&add).icon(icons::PLUS).enabled(tables.len() < MAX_TABLES);
            adds |= ui.add(add.height(34.0)).clicked();
        });
        if adds {
            tables.push(ResultTable {
                name: t!("lesson-class-number", number = tables.len() + 1),
                pasted: String::new(),
            });
        }
        self.table = if adds { tables.len() - 1 } else { self.table.min(tables.len() - 1) };
        let table = &mut tables[self.table];
        ui.add(TextField::new(&mut table.name, &t!("lesson-class-name"), 24));
        widgets::muted(ui, t!("lesson-paste-codes"));
        let name = t!("lesson-codes");
        // One character past the limit, so that too much is refused and not cut short.
        let field = TextField::new(&mut table.pasted, &name, ClassResults::MAX_BYTES + 1);
        let field = field
            .hint("GV1…")
            .holds(Holds::Lines)
            .takes_focus()
            .font(theme::regular(13.0), Margin::same(8));
        ScrollArea::vertical()
            .id_salt("pasted")
            .max_height(96.0)
            .min_scrolled_height(96.0)
            .show(ui, |ui| ui.add(field));
        if self.read.0 != table.pasted || self.read.1.as_ref() != setup {
            self.read =
                (table.pasted.clone(), setup.cloned(), ClassResults::read(&table.pasted, setup));
        }
        let results = &self.read.2;
        results
            .problems
            .iter()
            .take(PROBLEMS_LISTED)
            .for_each(|problem| widgets::error_text(ui, problem));
        if results.problems.len() > PROBLEMS_LISTED {
            widgets::error_text(
                ui,
                t!("lesson-more-problems", more = results.problems.len() - PROBLEMS_LISTED),
            );
        }
        if setup.is_some_and(|setup| !results.are_of(setup)) {
            widgets::error_text(ui, t!("lesson-other-places"));
        }
        results.pupils.first()?;
        let saves = ui.horizontal_wrapped(|ui| {
            widgets::copy_button(ui, &t!("lesson-copy-table"), &results.as_table());
            ui.add(Button::new(&t!("lesson-save-csv")).icon(icons::DOWNLOAD_SIMPLE)).clicked()
        });
        show_tables(ui, results);
        saves.inner.then(|| results.as_csv())
    }
}

fn show_tables(ui: &mut Ui, results: &ClassResults) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let first = &results.pupils[0].game;
        let headings = Row::headings(&t!("lesson-heading-name"))
            .figure(t!("lesson-heading-total"), 62.0)
            .figure(t!("lesson-heading-time"), 56.0);
        ui.add(
            (1..=first.legs().len())
                .fold(headings, |row, round| row.figure(t!("lesson-heading-round", round), 54.0)),
        );
        for (place, pupil) in (1..).zip(&results.pupils) {
            let row = Row::new(place, marked_name(pupil))
                .figure(number(pupil.game.standing().score), 62.0)
                .figure(widgets::clock_time(pupil.game.standing().time), 56.0);
            ui.add(
                pupil
                    .game
                    .legs()
                    .iter()
                    .fold(row, |row, leg| row.figure(number(leg.score()), 54.0)),
            );
        }
        ui.add_space(12.0);
        let missed = if first.setup().challenge.is_pinned() {
            t!("lesson-heading-far-off")
        } else {
            t!("lesson-heading-missed")
        };
        ui.add(Row::headings(&missed).figure(t!("lesson-heading-by"), 90.0));
        for (place, (answer, count)) in (1..).zip(results.missed()) {
            let row = Row::new(place, place_names::answer(first.setup().map(), &answer));
            ui.add(
                row.figure(t!("vermonter-part-of", part = count, all = results.pupils.len()), 90.0),
            );
        }
    });
}

/// It tells if they played an easier game.
fn marked_name(pupil: &Pupil) -> String {
    let name = shown_name(&pupil.name);
    match (pupil.game.setup().surface, pupil.again) {
        (Surface::Imagery, false) => name,
        (Surface::Imagery, true) => t!("lesson-pupil-again", name),
        (Surface::Chart, false) => t!("lesson-pupil-on-chart", name),
        (Surface::Chart, true) => t!("lesson-pupil-on-chart-again", name),
    }
}
