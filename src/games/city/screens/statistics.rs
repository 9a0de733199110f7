//! The player's statistics, with charts of wealth and income over time.

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, vec2};
use geo_vermonter_rules::city::{Cents, City, Sample};

use super::screen::Screen;
use crate::games::city::icons;
use crate::games::city::input::Intent;
use crate::ui::theme::Palette;
use crate::ui::widgets;
use crate::ui::widgets::{Button, Plot, line};

pub(super) fn show(mut screen: Screen) -> Result {
    let (city, sheet) = (screen.session.game(), &*screen.sheet);
    screen.dialogs.show_page(screen.contexts.ctx_mut()?, 620.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.horizontal(|ui| {
                sheet.show(ui, sheet.mayor, 64.0);
                ui.vertical(|ui| level(ui, city));
            });
            ui.horizontal_wrapped(|ui| {
                let is_pressed =
                    ui.add(Button::new("Save a Picture").icon(icons::CAMERA)).clicked();
                screen.intents.write_batch(is_pressed.then_some(Intent::SavePicture));
                if let Some(code) = city.valley().map(|valley| valley.to_string()) {
                    widgets::copy_button(ui, &format!("Copy Valley {code}"), &code);
                }
            });
            line(ui, "Net worth", city.net_worth(), true);
            line(ui, "Cash", city.cash(), false);
            line(ui, "Rent a minute", city.income().rent, false);
            line(ui, "Profit a minute", city.income().profit, false);
            line(
                ui,
                &format!("Satisfaction {:+} scales both by", city.satisfaction()),
                city.satisfaction_factor(),
                false,
            );
            line(
                ui,
                "Citizens at work",
                format!("{} of {}", city.employed(), city.population()),
                false,
            );
            line(ui, "Season", city.season(), false);
            widgets::caption(ui, "Milestones");
            for milestone in city.milestones() {
                let progress = match milestone.is_reached {
                    true => format!("{} Reached", icons::CHECK),
                    false => format!("{} of {}", milestone.done, milestone.needed),
                };
                line(ui, &milestone.goal, progress, false);
                widgets::muted(ui, format!("Its landmark: the {}.", milestone.landmark.name));
            }
            let history = city.history();
            chart(ui, "Net worth", &history, |sample| sample.net_worth);
            chart(ui, "Income a minute", &history, |sample| sample.income);
        });
    });
    Ok(())
}

fn level(ui: &mut Ui, city: &City) {
    let level = city.level();
    widgets::heading(ui, format!("Mayor of {}, level {}", city.name(), level.number), 19.0);
    widgets::meter(ui, level.progress());
    let unlocks: Vec<_> = level.next_unlocks().map(|kind| kind.name).collect();
    let next = level.next_at.map(|next| {
        format!(
            "{} more experience, from building, unlocks: {}.",
            next - level.experience,
            unlocks.join(", ")
        )
    });
    widgets::muted(ui, next.unwrap_or("You have unlocked everything.".to_owned()));
}

fn chart(ui: &mut Ui, title: &str, history: &[Sample], figure: fn(&Sample) -> Cents) {
    let minutes = |sample: &Sample| sample.at.0 as f64 / 60_000.0;
    let (unit, length) = match history.last().map_or(0.0, minutes) {
        ..180.0 => ("min", 1.0),
        ..4320.0 => ("h", 60.0),
        _ => ("days", 1440.0),
    };
    let points: Vec<_> =
        history.iter().map(|sample| [minutes(sample) / length, figure(sample).0 as f64]).collect();
    let palette = Palette::of(ui.ctx());
    ui.add_space(6.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 170.0), Sense::hover());
    widgets::names::picture(&response, || {
        let [first, last] =
            [history.first(), history.last()].map(|sample| sample.map_or(Cents(0), figure));
        format!("{title} over time, from {first} to {last}")
    });
    let (across, up) = (|time| format!("{time} {unit}"), |cents| Cents(cents as u64).short());
    let plot = Plot {
        title,
        points: &points,
        at_least: [5.0, 500.0],
        labels: [&across, &up],
        ink: palette.muted,
        line: palette.primary,
    };
    let place = plot.draw(ui.painter(), rect);
    points.last().inspect(|&&now| _ = ui.painter().circle_filled(place(now), 4.0, palette.primary));
}
