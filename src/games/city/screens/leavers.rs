//! Pulling down a house: the player chooses who leaves town.

use bevy::prelude::*;
use geo_vermonter_rules::city::{Action, CitizenId};
use geo_vermonter_text::count;

use super::citizens::Roll;
use super::screen::Screen;
use crate::games::city::input::Intent;
use crate::ui::widgets;
use crate::ui::widgets::{Button, Look};

pub(super) fn show(
    mut screen: Screen,
    mut roll: Local<Roll>,
    mut chosen: Local<Vec<CitizenId>>,
) -> Result {
    let city = screen.session.game();
    let Some(house) = screen.tools.condemned.and_then(|id| city.building(id)) else {
        screen.dialogs.close_page();
        return Ok(());
    };
    if screen.dialogs.just_opened() {
        chosen.clear();
    }
    let (needed, mut confirmed) = (city.must_leave(house.id), false);
    screen.dialogs.show_page(screen.contexts.ctx_mut()?, 680.0, |ui, height| {
        let top = ui.cursor().top();
        let leavers = count(needed as usize, "citizen", "citizens");
        ui.label(format!(
            "Without the {}, there is no room for {leavers}. You have chosen {}.",
            house.kind.name,
            chosen.len()
        ));
        let demolish =
            Button::new("Demolish It").look(Look::Danger).enabled(chosen.len() == needed as usize);
        match widgets::button_row(
            ui,
            38.0,
            [
                (
                    Button::new(if ui.available_width() > 500.0 {
                        "Choose the Weakest Unemployed"
                    } else {
                        "Choose Weakest"
                    }),
                    false,
                ),
                (demolish, true),
            ],
        ) {
            Some(false) => *chosen = city.weakest(needed),
            Some(true) => confirmed = true,
            None => {}
        }
        match roll.show(
            ui,
            (city, &screen.sheet),
            height - (ui.cursor().top() - top),
            Some(&chosen),
        ) {
            Some(id) if chosen.contains(&id) => chosen.retain(|&other| other != id),
            clicked => chosen.extend(clicked),
        }
    });
    if confirmed {
        screen.intents.write(Intent::Act(Action::Demolish(house.id, chosen.clone())));
        screen.dialogs.close_page();
    }
    Ok(())
}
