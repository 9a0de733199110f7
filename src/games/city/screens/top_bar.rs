//! The city's name, its figures, and the player's badge.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, CursorIcon, Margin, Sense, Ui, vec2};
use geo_vermonter_rules::city::{Action, City, MAX_NAME_CHARS};

use super::layout::Layout;
use super::screen::Screen;
use crate::games::city::icons;
use crate::games::city::info::STATISTICS;
use crate::games::city::input::Intent;
use crate::games::city::sheet::Sheet;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, TextField, names};
use crate::ui::{theme, widgets};

const BADGE_WIDTH: f32 = 150.0;

pub(super) fn show(mut screen: Screen, mut draft: Local<Option<String>>) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let (city, layout) = (screen.session.game(), Layout::of(context));
    widgets::ground_painter(context, layout.top_bar).rect_filled(
        layout.top_bar,
        0.0,
        Palette::of(context).paper,
    );
    let room = layout.top_bar.shrink2(vec2(10.0, 6.0));
    let (first_row, second_row) = room.split_top_bottom_at_y(room.top() + 48.0);
    let (rest, badge_room) = first_row.split_left_right_at_x(room.right() - BADGE_WIDTH);
    let (name_room, figures_room) =
        if layout.narrow { (rest, second_row) } else { rest.split_left_right_at_fraction(0.3) };

    let ui = &mut screen.dialogs.region_beneath(context, "name", name_room.shrink2(vec2(0.0, 4.0)));
    if let Some(visit) = &screen.session.visiting {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::heading(ui, city.name(), 20.0);
        widgets::muted(ui, format!("{}'s city", visit.owner));
    } else {
        screen.intents.write_batch(name(ui, city, &mut draft).map(Intent::Act));
    }
    figures(&screen.dialogs.region_beneath(context, "figures", figures_room), city, layout.narrow);
    if badge(&mut screen.dialogs.region_beneath(context, "badge", badge_room), city, &screen.sheet)
    {
        screen.dialogs.open(STATISTICS);
    }
    Ok(())
}

/// Each change is kept at once. A name that is refused is only told of once the field is left.
fn name(ui: &mut Ui, city: &City, draft: &mut Option<String>) -> Option<Action> {
    let mut text = draft.clone().unwrap_or(city.name().to_owned());
    let field = TextField::new(&mut text, "The city's name", MAX_NAME_CHARS);
    let field = field.font(theme::bold(20.0), Margin::symmetric(10, 7));
    let field = ui.add(field.width(ui.available_width() - 16.0));
    if widgets::entered(&field) {
        field.surrender_focus();
    }
    if field.changed() || (field.has_focus() && ui.is_enabled()) {
        let is_new =
            field.changed() && City::check_name(&text).is_ok_and(|name| name != city.name());
        *draft = Some(text.clone());
        return is_new.then_some(Action::Rename(text));
    }
    draft.take().filter(|typed| City::check_name(typed).is_err()).map(Action::Rename)
}

fn figures(ui: &Ui, city: &City, narrow: bool) {
    let (palette, room) = (Palette::of(ui.ctx()), ui.max_rect());
    let face = if city.satisfaction() < 0 { icons::SMILEY_SAD } else { icons::SMILEY };
    let figures = [
        ("Cash", city.cash().short()),
        (
            if room.width() < 480.0 || narrow { "A minute" } else { "Income a minute" },
            city.income().total().short(),
        ),
        ("Citizens", city.population().to_string()),
        (
            "Satisfaction",
            format!(
                "{face} {}{}",
                city.satisfaction(),
                if room.width() < 620.0 {
                    String::new()
                } else {
                    format!("  {}", city.satisfaction_factor())
                }
            ),
        ),
    ];
    for (column, (caption, figure)) in (0_u8..).zip(figures) {
        let at = room.lerp_inside(vec2(f32::from(column) * 0.24 + 0.02, 0.5));
        let above = ui.painter().text(
            at - vec2(0.0, 5.0),
            Align2::LEFT_BOTTOM,
            caption.to_uppercase(),
            theme::bold(11.0),
            palette.muted,
        );
        let below = ui.painter().text(
            at - vec2(0.0, 6.0),
            Align2::LEFT_TOP,
            &figure,
            theme::bold(if narrow { 18.0 } else { 22.0 }),
            palette.ink,
        );
        names::figure(ui, above.union(below), caption, figure);
    }
}

fn badge(ui: &mut Ui, city: &City, sheet: &Sheet) -> bool {
    let level = format!("Level {}", city.level().number);
    let title = STATISTICS.title.to_string();
    let blank = Button::new(&title).description(&level);
    let blank = blank.icon("").icon_only(true).width(BADGE_WIDTH).height(48.0);
    let response = ui.add(blank).on_hover_cursor(CursorIcon::PointingHand);
    let (picture, words) =
        response.rect.shrink(4.0).split_left_right_at_x(response.rect.left() + 46.0);
    sheet.paint(ui, sheet.mayor, picture, Color32::WHITE);
    ui.scope_builder(
        egui::UiBuilder::new().max_rect(words.shrink2(vec2(6.0, 3.0))).sense(Sense::empty()),
        |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            names::hide(ui);
            widgets::heading(ui, &level, 16.0);
            widgets::meter(ui, city.level().progress());
        },
    );
    response.clicked()
}
