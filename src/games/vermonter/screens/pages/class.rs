//! The Class page: a tour to hand out, and a table from the result codes that come back.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Margin, ScrollArea, Ui};
use geo_vermonter_atlas::Atlas;
use geo_vermonter_rules::vermonter::{Challenge, Choices, ClassResults, Setup, Surface, Vermonter};
use geo_vermonter_rules::{Code, Game};
use serde::{Deserialize, Serialize};

use crate::games::vermonter::icons;
use crate::session::{SaveData, random, shown_name};
use crate::shell::SiteLinks;
use crate::ui::widgets::{Button, Holds, Row, TextField};
use crate::ui::{Dialogs, theme, widgets};

const PROBLEMS_LISTED: usize = 20;

/// The name of the document that keeps the [`Lesson`].
const KEPT_AS: &str = "class";

/// What a teacher has made and pasted, which is kept.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Lesson {
    choices: Choices,
    on_chart: bool,
    /// Short enough for any program that reads JSON.
    seed: u32,
    pasted: String,
}

impl Default for Lesson {
    fn default() -> Self {
        let mut choices = Choices::from(Challenge::Tour);
        choices.villages = true;
        Self { choices, on_chart: false, seed: random() as u32, pasted: String::new() }
    }
}

#[derive(Default)]
pub(super) struct ClassPage {
    tab: usize,
    lesson: Lesson,
    results: ClassResults,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut saves): (ResMut<Dialogs>, ResMut<SaveData>),
    site: Res<SiteLinks>,
    (mut page, mut kept): (Local<ClassPage>, Local<Option<Lesson>>),
) -> Result {
    if dialogs.just_opened() {
        *kept = saves.document(KEPT_AS);
        page.lesson = kept.clone().unwrap_or_default();
        page.results = ClassResults::read(&page.lesson.pasted);
    }
    dialogs.show_page(contexts.ctx_mut()?, 640.0, |ui, height| {
        widgets::tabs(ui, &mut page.tab, ["Make a tour", "Read the results"]);
        widgets::scroll(ui, height - 46.0, |ui| match page.tab {
            0 => page.lesson.make_tour(ui, &site),
            _ => page.read_results(ui),
        });
    });
    if kept.as_ref() != Some(&page.lesson) {
        saves.set_document(KEPT_AS, &*kept.insert(page.lesson.clone()));
    }
    Ok(())
}

impl Lesson {
    fn make_tour(&mut self, ui: &mut Ui, site: &SiteLinks) {
        let way_in = if site.site_url.is_some() {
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

        ui.horizontal_wrapped(|ui| {
            for (label, on) in [
                ("Village starts", &mut self.choices.villages),
                ("Clues", &mut self.choices.clues),
                ("Drawn chart", &mut self.on_chart),
            ] {
                *on ^= ui.add(Button::new(label).ticked(*on).height(36.0)).clicked();
            }
            if ui.add(Button::new("Other Spots").icon(icons::MAP_PIN).height(36.0)).clicked() {
                self.seed = random() as u32;
            }
        });
        let surface = if self.on_chart { Surface::Chart } else { Surface::Imagery };
        let setup = Setup::deal(Atlas::vermont(), self.choices, surface, self.seed.into());
        widgets::share_box(ui, &Code::to_play::<Vermonter>(&setup), site.site_url.as_ref());
    }
}

impl ClassPage {
    fn read_results(&mut self, ui: &mut Ui) {
        widgets::muted(
            ui,
            "Paste all the result codes here, in any order. Other text between them does no harm.",
        );
        // One character past the limit, so that too much is refused and not cut short.
        let field =
            TextField::new(&mut self.lesson.pasted, "Result codes", ClassResults::MAX_BYTES + 1);
        let field = field.hint("GV1…").holds(Holds::Lines).takes_focus();
        let field = field.font(theme::regular(13.0), Margin::same(8));
        let field = ScrollArea::vertical()
            .id_salt("pasted")
            .max_height(96.0)
            .min_scrolled_height(96.0)
            .show(ui, |ui| ui.add(field))
            .inner;
        if field.changed() {
            self.results = ClassResults::read(&self.lesson.pasted);
        }
        let problems = &self.results.problems;
        problems.iter().take(PROBLEMS_LISTED).for_each(|problem| widgets::error_text(ui, problem));
        if problems.len() > PROBLEMS_LISTED {
            widgets::error_text(ui, format!("and {} more", problems.len() - PROBLEMS_LISTED));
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
        ui.add(rounds.fold(
            Row::headings("NAME").figure("TOTAL", 56.0).figure("TIME", 56.0),
            |row, round| row.figure(format!("R{round}"), 46.0),
        ));
        for (place, pupil) in (1..).zip(&results.pupils) {
            let row = Row::new(place, shown_name(&pupil.name) + pupil.mark())
                .figure(pupil.game.standing().score, 56.0)
                .figure(widgets::clock_time(pupil.game.standing().time), 56.0);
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
