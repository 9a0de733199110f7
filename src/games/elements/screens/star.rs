//! The Star view: its picture, its shells, any challenge, and the way to a supernova.

use std::time::Duration;

use bevy_egui::egui::{RichText, Sense, Ui, Vec2, vec2};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::elements::{Action, Elementary, Star};

use super::colours::SPACE;
use super::element::needs;
use super::star_picture;
use crate::games::elements::icons;
use crate::ui::theme::{self, rgb};
use crate::ui::widgets::{self, Button, Look, names};

const BLAST: Duration = Duration::from_millis(1600);

/// Returns whether the player asks about a supernova.
pub(super) fn show(
    ui: &mut Ui,
    game: &Elementary,
    (height, exploded): (f32, Option<Duration>),
    actions: &mut Vec<Action>,
) -> bool {
    let (star, width) = (game.star(), ui.available_width());
    let picture = |ui: &mut Ui, size| {
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        names::picture(&response, || star.description.clone());
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, theme::RADIUS, SPACE);
        star_picture::draw(&painter, rect, &star);
        let part = exploded.map(|at| (clock::since_launch() - at).div_duration_f32(BLAST));
        if let Some(part) = part.filter(|&part| part < 1.0) {
            star_picture::draw_blast(&painter, rect, part);
            ui.ctx().request_repaint();
        }
    };
    let mut beside = |ui: &mut Ui| describe(ui, game, &star, actions);
    if width > 640.0 {
        let both = |ui: &mut Ui| {
            picture(ui, vec2(width - 330.0, height - 12.0));
            ui.vertical(&mut beside).inner
        };
        return ui.horizontal_top(both).inner;
    }
    picture(ui, vec2(width, (height * 0.48).max(180.0)));
    beside(ui)
}

fn describe(ui: &mut Ui, game: &Elementary, star: &Star, actions: &mut Vec<Action>) -> bool {
    widgets::heading(ui, star.name, 24.0);
    let metals = match game.supernovae() {
        0 => String::new(),
        _ => format!(" Its metals make it {}% faster.", widgets::grouped(game.metals() as i64)),
    };
    let heat = widgets::grouped(star.temperature as i64);
    widgets::muted(ui, format!("The core is at {heat} million kelvin.{metals}"));
    if let Some(challenge) = game.challenge() {
        widgets::tile(ui, true, |ui| {
            widgets::heading(ui, format!("Challenge: {}", challenge.name()), 16.0);
            ui.label(RichText::new(challenge.task()).size(15.0));
            if let Some(left) = game.time_left() {
                widgets::line(ui, "Time left", widgets::clock_time(left), true);
            }
            let give_up = Button::new("Give Up").icon(icons::FLAG).look(Look::Danger);
            actions.extend(widgets::button_row(ui, 36.0, [(give_up, Action::GiveUp)]));
        });
    }
    let lacks = game.supernova_lacks();
    let supernova = Button::new("Supernova").icon(icons::SUN).look(Look::Primary);
    let is_asked =
        widgets::button_row(ui, 44.0, [(supernova.enabled(lacks.is_none()), ())]).is_some();
    needs(ui, lacks.as_slice());
    widgets::muted(
        ui,
        "A supernova keeps your discoveries, and the next star is richer and of the kind that you choose.",
    );
    widgets::caption(ui, "Shells, from the outside in");
    for shell in &star.shells {
        ui.horizontal(|ui| {
            let (swatch, _) = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover());
            ui.painter().circle(swatch.center(), 8.0, rgb(shell.colour), (1.0, theme::INK));
            let state = if shell.is_burning { "burning" } else { "not burning" };
            ui.label(RichText::new(format!("{}, {state}", shell.element.name())).size(15.0));
        });
    }
    is_asked
}
