//! The row of tabs, and the views that take the table's place.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::screen::{Forecast, Layout, Screen};
use super::{achievements, production, star};
use crate::games::elements::icons;
use crate::games::elements::info::SUPERNOVA;
use crate::games::elements::play::Intent;
use crate::games::elements::selection::View;
use crate::ui::widgets::Button;
use crate::ui::{Settings, theme, widgets};

pub(super) fn show_tabs(mut screen: Screen) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let (game, rect) = (screen.session.game(), Layout::of(context).tabs);
    let roomy = rect.width() > 700.0;
    let counted = |name: &str, count| match count {
        0 => name.to_owned(),
        _ => format!("{name} ({count})"),
    };
    let (unclaimed, is_ripe) = (game.unclaimed().count(), game.supernova_lacks().is_none());
    let star = if is_ripe { "Star (!)" } else { "Star" }.to_owned();
    let tabs = [
        (View::Table, "Table", "Table".to_owned(), icons::SQUARES_FOUR, None),
        (
            View::Production,
            "Production",
            counted(if roomy { "Production" } else { "Burners" }, game.queue().len()),
            icons::FLAME,
            Some("P"),
        ),
        (View::Star, "Star", star, icons::SUN, Some("S")),
        (
            View::Achievements,
            "Achievements",
            counted(if roomy { "Achievements" } else { "Goals" }, unclaimed),
            icons::TROPHY,
            Some("A"),
        ),
    ];
    let buttons = tabs.iter().map(|(view, name, lettering, icon, key)| {
        let button = Button::new(name).lettered(lettering).pressed(screen.selection.view == *view);
        let button = if roomy { button.icon(icon) } else { button };
        (key.iter().fold(button, |button, key| button.key(key)), Intent::Show(*view))
    });
    let inside = rect.shrink2(vec2(if roomy { 20.0 } else { 10.0 }, 0.0));
    let ui = &mut screen.dialogs.region_beneath(context, "views", inside);
    ui.spacing_mut().item_spacing.x = 4.0;
    screen.intents.write_batch(widgets::button_row(ui, 36.0, buttons));
    Ok(())
}

pub(super) fn show(mut screen: Screen, forecast: Res<Forecast>, settings: Res<Settings>) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let (game, selection) = (screen.session.game(), &*screen.selection);
    if selection.view == View::Table {
        return Ok(());
    }
    let room = Layout::of(context).view();
    let inside = room.shrink2(vec2(if room.width() > 700.0 { 20.0 } else { 10.0 }, 4.0));
    let ui = &mut screen.dialogs.region_beneath(context, "view", inside);
    let (mut actions, mut asks_supernova) = (Vec::new(), false);
    ui.push_id(selection.view, |ui| {
        widgets::scroll(ui, inside.height(), |ui| match selection.view {
            View::Production => production::show(ui, game, &forecast.rates, &mut actions),
            View::Achievements => achievements::show(ui, game, &mut actions),
            _ => {
                let exploded = selection.exploded.filter(|_| settings.motion);
                asks_supernova = star::show(ui, game, (inside.height(), exploded), &mut actions);
            }
        });
    });
    screen.intents.write_batch(actions.into_iter().map(Intent::Act));
    if asks_supernova {
        screen.dialogs.open(SUPERNOVA);
    }
    Ok(())
}

pub(super) fn show_remark(mut screen: Screen) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let Some(remark) = screen.selection.remark() else { return Ok(()) };
    let layout = Layout::of(context);
    let room = if screen.selection.view == View::Table { layout.table } else { layout.view() };
    let (text, fill) =
        remark.as_ref().map_or_else(|why| (why, theme::MAPLE), |done| (done, theme::FOREST));
    let font = theme::bold(if room.width() > 500.0 { 15.0 } else { 12.5 });
    let (painter, at) =
        (widgets::ground_painter(context, room), room.center_bottom() - vec2(0.0, 12.0));
    widgets::pill(&painter, at, Align2::CENTER_BOTTOM, text, font, fill);
    Ok(())
}
