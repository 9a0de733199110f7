//! The panel beside or below the table: the selected element, or the workshop.

use bevy::prelude::*;

use super::screen::{Forecast, Layout, Screen};
use super::{element, workshop};
use crate::games::elements::icons;
use crate::games::elements::info::GUIDE;
use crate::games::elements::play::Intent;
use crate::games::elements::selection::View;
use crate::ui::widgets::{self, Button};

pub(super) fn show(mut screen: Screen, outlook: Res<Forecast>) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let (game, selection, layout) =
        (screen.session.game(), &*screen.selection, Layout::of(context));
    if layout.is_stacked() && selection.view != View::Table {
        return Ok(());
    }
    let ui = &mut screen.dialogs.region_beneath(context, "side", layout.side.shrink(10.0));
    let offers = game.workshop();
    let label = match offers.iter().filter(|offer| offer.missing.is_empty()).count() {
        0 => "Workshop".to_owned(),
        affordable => format!("Workshop ({affordable})"),
    };
    let tab = |label, icon, open| Button::new(label).icon(icon).pressed(open);
    let tabs = [
        (
            tab(selection.selected.name(), icons::ATOM, !selection.in_workshop),
            Intent::Workshop(false),
        ),
        (tab(&label, icons::WRENCH, selection.in_workshop), Intent::Workshop(true)),
    ];
    screen.intents.write_batch(widgets::button_row(ui, 38.0, tabs));
    let mut open_guide = false;
    ui.push_id((selection.in_workshop, selection.selected.number()), |ui| {
        widgets::scroll(ui, ui.available_height(), |ui| {
            let actions = if selection.in_workshop {
                workshop::show(ui, game, &offers, &outlook.hint, selection.seeking)
            } else {
                let actions = element::show(
                    ui,
                    game,
                    &outlook,
                    selection,
                    screen.guide.entry(selection.selected.number()),
                );
                let read = Button::new("Read About It in the Guide").icon(icons::BOOK_OPEN);
                open_guide = widgets::button_row(ui, 36.0, [(read, ())]).is_some();
                actions
            };
            screen.intents.write_batch(actions.into_iter().map(Intent::Act));
        });
    });
    if open_guide {
        screen.dialogs.open(GUIDE);
    }
    Ok(())
}
