//! Above the table: energy, hydrogen and the button that gathers it, and what to do next.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Label, RichText, Ui, vec2};
use geo_vermonter_rules::elements::{Action, Nuclide, Place};

use super::screen::{Forecast, Layout, Screen};
use crate::games::elements::icons;
use crate::games::elements::play::Intent;
use crate::games::elements::selection::View;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look};
use crate::ui::{theme, widgets};

pub(super) fn show(mut screen: Screen, outlook: Res<Forecast>) -> Result {
    let context = screen.contexts.ctx_mut()?;
    widgets::paper_background(context);
    let (game, rect) = (screen.session.game(), Layout::of(context).bar);
    let (Forecast { rates, hint }, roomy) = (&*outlook, rect.width() > 700.0);
    let (upper, lower) =
        rect.shrink2(vec2(if roomy { 20.0 } else { 10.0 }, 6.0)).split_top_bottom_at_fraction(0.56);

    screen.dialogs.region_beneath(context, "figures", upper).horizontal(|ui| {
        let width = if roomy { 170.0 } else { (upper.width() - 126.0) / 2.0 };
        figure(ui, width, "Energy", game.energy(), &format!("+{}/s", rates.energy()));
        figure(
            ui,
            width,
            "Hydrogen",
            game.stock(Nuclide::PROTON),
            &rates.of(Nuclide::PROTON).to_string(),
        );
        if roomy {
            figure(ui, 140.0, "Elementary", format!("{} of 118", game.found()), "");
        }
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            let label =
                format!("Gather{} +{}", if roomy { " Hydrogen" } else { "" }, game.handful());
            let gather = Button::new(&label).key("Space").look(Look::Primary).height(50.0);
            if ui.add(gather.width(ui.available_width().min(290.0))).clicked() {
                screen.intents.write(Intent::Act(Action::Gather));
            }
        });
    });

    let ui = &mut screen.dialogs.region_beneath(context, "hint", lower);
    ui.painter().rect_filled(lower, theme::RADIUS, Palette::of(context).meadow);
    ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
        ui.add_space(6.0);
        let show_me =
            Button::new("Show Me").icon(icons::HAND_POINTING).icon_only(!roomy).height(34.0);
        if hint.place != Place::Gather && ui.add(show_me).clicked() {
            screen.intents.write(Intent::FollowHint);
        }
        let own = hint.button().zip(hint.action).filter(|_| hint.place != Place::Gather);
        let queued = hint.order.map(|order| ("Queue It", Action::Queue(order)));
        if let Some((label, action)) = own.or(queued) {
            let button = Button::new(label).description(&hint.step).look(Look::Primary);
            let is_pressed = ui.add(button.height(34.0)).clicked();
            let (view, claims) = (screen.selection.view, hint.place == Place::Achievements);
            // An achievement is shown first, or its fact and the choice of reward would be missed.
            let acts = !claims || view == View::Achievements;
            // Whoever is watching production or the star is left there.
            let follows = claims || !matches!(view, View::Production | View::Star);
            screen.intents.write_batch((is_pressed && follows).then_some(Intent::FollowHint));
            screen.intents.write_batch((is_pressed && acts).then_some(Intent::Act(action)));
        }
        ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
            ui.add_space(10.0);
            let lead = if roomy {
                icons::LIGHTBULB.to_owned()
            } else {
                format!("{} of 118.", game.found())
            };
            let text = RichText::new(format!("{lead} {}", hint.step));
            let step = ui.add(Label::new(text.size(if roomy { 15.0 } else { 12.5 })).wrap());
            step.on_hover_text(format!("The goal: {}.", hint.goal));
        });
    });
    Ok(())
}

fn figure(ui: &mut Ui, width: f32, caption: &str, figure: impl ToString, rate: &str) {
    let figure = figure.to_string();
    let value = if rate.is_empty() { figure.clone() } else { format!("{figure}, {rate}") };
    widgets::names::figure_of_labels(ui, caption, value, |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = -2.5;
        widgets::caption(ui, caption);
        widgets::heading(ui, figure, if width > 130.0 { 23.0 } else { 19.0 });
        ui.label(RichText::new(rate).size(12.0).color(Palette::of(ui.ctx()).muted));
    });
}
