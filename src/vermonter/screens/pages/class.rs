//! The Class page: a tour to hand out, and a table from the result codes that come back.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Margin, ScrollArea, Ui};
use geo_vermonter_atlas::Atlas;
use geo_vermonter_rules::vermonter::{Challenge, Choices, ClassResults, Setup, Surface, Vermonter};
use geo_vermonter_rules::{Code, Game};

use crate::options::Options;
use crate::shell::widgets::{self, Button, Holds, Row, TextField};
use crate::shell::{Dialogs, Saves, shown_name, theme};

const PROBLEMS_LISTED: usize = 20;

pub(super) struct Desk {
    tab: usize,
    choices: Choices,
    surface: Surface,
    seed: u64,
    pasted: String,
    results: ClassResults,
}

impl Default for Desk {
    fn default() -> Self {
        let mut choices = Choices::from(Challenge::Tour);
        choices.villages = true;
        Self {
            tab: 0,
            choices,
            surface: Surface::Imagery,
            seed: Saves::random(),
            pasted: String::new(),
            results: default(),
        }
    }
}

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    options: Res<Options>,
    mut desk: Local<Desk>,
) -> Result {
    dialogs.show_page(contexts.ctx_mut()?, 640.0, |ui, height| {
        widgets::tabs(ui, &mut desk.tab, ["Make a tour", "Read the results"]);
        widgets::scroll(ui, height - 46.0, |ui| match desk.tab {
            0 => desk.make_tour(ui, &options),
            _ => desk.read_results(ui),
        });
    });
    Ok(())
}

impl Desk {
    fn make_tour(&mut self, ui: &mut Ui, options: &Options) {
        let way_in = if options.site_url.is_some() {
            "opens this link, or scans it,"
        } else {
            "pastes this into Play a Code,"
        };
        widgets::muted(
            ui,
            format!(
                "Each pupil {way_in} and plays the same five spots. At the end they press Result Code, and send you that."
            ),
        );
        let mut on_chart = self.surface == Surface::Chart;
        ui.horizontal_wrapped(|ui| {
            for (label, on) in [
                ("Village starts", &mut self.choices.villages),
                ("Clues", &mut self.choices.clues),
                ("Drawn chart", &mut on_chart),
            ] {
                *on ^= ui.add(Button::new(label).ticked(*on).height(36.0)).clicked();
            }
            if ui.add(Button::new("Other Spots").icon(theme::icons::MAP_PIN).height(36.0)).clicked()
            {
                self.seed = Saves::random();
            }
        });
        self.surface = if on_chart { Surface::Chart } else { Surface::Imagery };
        let setup = Setup::deal(Atlas::vermont(), self.choices, self.surface, self.seed);
        widgets::pass_on(ui, &Code::to_play::<Vermonter>(&setup), options.site_url.as_ref());
    }

    fn read_results(&mut self, ui: &mut Ui) {
        widgets::muted(
            ui,
            "Paste all the result codes here, in any order. Other text between them does no harm.",
        );
        // One character past the limit, so that too much is refused and not cut short.
        let field = TextField::new(&mut self.pasted, "Result codes", ClassResults::MAX_BYTES + 1);
        let field = field.hint("GV1…").holds(Holds::Lines).takes_focus();
        let field = field.font(theme::regular(13.0), Margin::same(8));
        let field = ScrollArea::vertical()
            .id_salt("pasted")
            .max_height(96.0)
            .min_scrolled_height(96.0)
            .show(ui, |ui| ui.add(field))
            .inner;
        if field.changed() {
            self.results = ClassResults::read(&self.pasted);
        }
        let problems = &self.results.problems;
        problems.iter().take(PROBLEMS_LISTED).for_each(|problem| widgets::complaint(ui, problem));
        if problems.len() > PROBLEMS_LISTED {
            widgets::complaint(ui, format!("and {} more", problems.len() - PROBLEMS_LISTED));
        }
        if !self.results.pupils.is_empty() {
            tables(ui, &self.results);
            widgets::copy_button(ui, "Copy for a Spreadsheet", &self.results.as_table());
        }
    }
}

fn tables(ui: &mut Ui, results: &ClassResults) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let rounds = 1..=results.pupils[0].game.legs().len();
        ui.add(rounds.fold(Row::headings("NAME").figure("TOTAL", 56.0), |row, round| {
            row.figure(format!("R{round}"), 46.0)
        }));
        for (place, pupil) in (1..).zip(&results.pupils) {
            let row = Row::new(place, shown_name(&pupil.name) + pupil.mark())
                .figure(pupil.game.standing().score, 56.0);
            ui.add(pupil.game.legs().iter().fold(row, |row, leg| row.figure(leg.score(), 46.0)));
        }
        ui.add_space(12.0);
        ui.add(Row::headings("MISSED AT THE FIRST GUESS").figure("BY", 90.0));
        for (place, (answer, count)) in (1..).zip(results.missed()) {
            ui.add(
                Row::new(place, answer.to_string())
                    .figure(format!("{count} of {}", results.pupils.len()), 90.0),
            );
        }
    });
}
