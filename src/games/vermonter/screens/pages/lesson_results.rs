//! A lesson's tables of results, from the codes that pupils hand in.

use bevy_egui::egui::{Margin, ScrollArea, Ui};
use geo_vermonter_rules::Game;
use geo_vermonter_rules::vermonter::{ClassResults, ResultTable, Setup};

use crate::games::vermonter::icons;
use crate::session::shown_name;
use crate::ui::widgets::{Button, Holds, Row, TextField, grouped};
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
        let mut adds = tables.is_empty();
        ui.horizontal_wrapped(|ui| {
            for (index, table) in tables.iter().enumerate() {
                let name = if table.name.trim().is_empty() { "Unnamed" } else { &table.name };
                if ui.add(Button::new(name).chosen(index == self.table).height(34.0)).clicked() {
                    self.table = index;
                }
            }
            let add =
                Button::new("Another Class").icon(icons::PLUS).enabled(tables.len() < MAX_TABLES);
            adds |= ui.add(add.height(34.0)).clicked();
        });
        if adds {
            tables.push(ResultTable {
                name: format!("Class {}", tables.len() + 1),
                pasted: String::new(),
            });
        }
        self.table = if adds { tables.len() - 1 } else { self.table.min(tables.len() - 1) };
        let table = &mut tables[self.table];
        ui.add(TextField::new(&mut table.name, "The class's name", 24));
        widgets::muted(
            ui,
            "Paste all the result codes here, in any order. Other text between them does no harm.",
        );
        // One character past the limit, so that too much is refused and not cut short.
        let field = TextField::new(&mut table.pasted, "Result codes", ClassResults::MAX_BYTES + 1);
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
                format!("and {} more", results.problems.len() - PROBLEMS_LISTED),
            );
        }
        if setup.is_some_and(|setup| !results.are_of(setup)) {
            widgets::error_text(ui, "these results are of other places than the lesson has now");
        }
        results.pupils.first()?;
        let saves = ui.horizontal_wrapped(|ui| {
            widgets::copy_button(ui, "Copy for a Spreadsheet", &results.as_table());
            ui.add(Button::new("Save as CSV").icon(icons::DOWNLOAD_SIMPLE)).clicked()
        });
        show_tables(ui, results);
        saves.inner.then(|| results.as_csv())
    }
}

fn show_tables(ui: &mut Ui, results: &ClassResults) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let first = &results.pupils[0].game;
        let headings = Row::headings("NAME").figure("TOTAL", 62.0).figure("TIME", 56.0);
        ui.add(
            (1..=first.legs().len())
                .fold(headings, |row, round| row.figure(format!("R{round}"), 54.0)),
        );
        for (place, pupil) in (1..).zip(&results.pupils) {
            let row = Row::new(place, shown_name(&pupil.name) + pupil.mark())
                .figure(grouped(pupil.game.standing().score), 62.0)
                .figure(widgets::clock_time(pupil.game.standing().time), 56.0);
            ui.add(
                pupil
                    .game
                    .legs()
                    .iter()
                    .fold(row, |row, leg| row.figure(grouped(leg.score()), 54.0)),
            );
        }
        ui.add_space(12.0);
        let missed = if first.setup().challenge.is_pinned() {
            "PINNED FAR OFF"
        } else {
            "MISSED AT THE FIRST GUESS"
        };
        ui.add(Row::headings(missed).figure("BY", 90.0));
        for (place, (answer, count)) in (1..).zip(results.missed()) {
            ui.add(
                Row::new(place, answer.to_string())
                    .figure(format!("{count} of {}", results.pupils.len()), 90.0),
            );
        }
    });
}
