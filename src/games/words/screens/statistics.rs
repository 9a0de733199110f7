//! The Statistics page: the player's finished rounds, added up and day by day.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Sense, Ui, vec2};
use geo_vermonter_language as language;
use geo_vermonter_rules::Day;
use geo_vermonter_rules::words::{Statistics, Totals, Word, mode_name};

use crate::games::words::icons;
use crate::session::SaveData;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Plot, Row, names};
use crate::ui::{Dialogs, widgets};

const DAYS_LISTED: usize = 30;

/// Each mode's name and figures, worked out when the page opens.
#[derive(Default)]
pub(super) struct Tabs {
    modes: Vec<(String, Statistics)>,
    chosen: usize,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, saves): (ResMut<Dialogs>, Res<SaveData>),
    mut tabs: Local<Tabs>,
) -> Result {
    if dialogs.just_opened() {
        let rounds = Vec::from_iter(saves.player().history().newest_first());
        let of = |mode| (mode_name(mode), Statistics::of(&rounds, Some(mode)));
        *tabs = Tabs { modes: Statistics::modes(&rounds).into_iter().map(of).collect(), chosen: 0 };
    }
    let Tabs { modes, chosen } = &mut *tabs;
    dialogs.show_page(contexts.ctx_mut()?, 520.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            if modes.len() > 1 {
                widgets::tabs(ui, chosen, modes.iter().map(|(name, _)| name));
            }
            match modes.get(*chosen) {
                Some((_, statistics)) => figures(ui, statistics),
                None => widgets::empty_list(
                    ui,
                    icons::CHART_LINE,
                    "No rounds yet",
                    "Finish one to begin.",
                ),
            }
        });
    });
    Ok(())
}

fn figures(ui: &mut Ui, statistics: &Statistics) {
    let all = &statistics.all;
    statistics.trend_sentence().into_iter().for_each(|trend| widgets::heading(ui, trend, 16.0));
    let best_word = all.best_word.map(|(word, points)| format!("{}, {points}", word.capitals()));
    let lines = [
        ("Rounds", Some(all.rounds.to_string())),
        ("Words found", Some(all.words.to_string())),
        ("Share of the common words", Some(format!("{}%", all.percent_found()))),
        ("Average score", Some(all.average_score().to_string())),
        ("Best score", Some(all.best_score.to_string())),
        ("Best word", best_word),
        ("Longest word", all.longest_word.map(Word::capitals)),
    ];
    for (label, figure) in lines {
        widgets::line(ui, label, figure.as_deref().unwrap_or("None"), false);
    }
    if statistics.days.len() > 1 {
        plot(ui, statistics);
    }
    let columns = |row: Row, [rounds, average, best]: [String; 3]| {
        row.figure(rounds, 70.0).figure(average, 76.0).figure(best, 52.0).unnumbered()
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add(columns(Row::headings("DAY"), ["ROUNDS", "AVERAGE", "BEST"].map(str::to_owned)));
    for (place, (day, totals)) in (1..).zip(statistics.days.iter().rev().take(DAYS_LISTED)) {
        let figures = [totals.rounds.into(), totals.average_score(), totals.best_score];
        let row = Row::new(place, language::date(day.parts())).small();
        ui.add(columns(row, figures.map(language::number)));
    }
}

fn plot(ui: &mut Ui, statistics: &Statistics) {
    let first = statistics.days[0].0;
    let point = |(day, totals): &(Day, Totals)| {
        [(day.number() - first.number()) as f64, totals.average_score() as f64]
    };
    let points = Vec::from_iter(statistics.days.iter().map(point));
    let palette = Palette::of(ui.ctx());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 170.0), Sense::hover());
    let title = "Average score, by days since the first round";
    names::picture(&response, || title.to_owned());
    let whole = |value: f64| format!("{value:.0}");
    let (ink, line) = (palette.muted, palette.primary);
    let plot =
        Plot { title, points: &points, at_least: [5.0, 10.0], labels: [&whole, &whole], ink, line };
    let place = plot.draw(ui.painter(), rect);
    points.iter().for_each(|&point| _ = ui.painter().circle_filled(place(point), 3.0, line));
}
