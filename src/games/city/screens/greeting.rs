//! The summary that greets a returning player.

use bevy::prelude::*;
use geo_vermonter_rules::city::{Action, Cents};

use super::screen::Screen;
use crate::games::city::input::Intent;
use crate::session::welcome_back;
use crate::ui::widgets::line;

pub(super) fn show(mut screen: Screen) -> Result {
    let Some(absence) = screen.session.absence.as_ref().filter(|_| !screen.dialogs.page_open())
    else {
        return Ok(());
    };
    let (report, ready) = (absence.report, screen.session.game().collectable() > Cents(0));
    let answer = welcome_back(
        screen.contexts.ctx_mut()?,
        absence.length,
        if ready { "Collect It All" } else { "Go On" },
        |ui| {
            line(ui, "Rent gathered", report.rent, false);
            line(ui, "Profit gathered", report.profit, false);
            line(ui, "Houses that are full", report.full_houses, false);
            if report.stat_points > 0 {
                line(ui, "Skill gained at work", report.stat_points, false);
                line(ui, "Which adds, a minute", report.income_gain, false);
            }
        },
    );
    screen.intents.write_batch(answer.map(|_| Intent::Greeted));
    screen
        .intents
        .write_batch((answer == Some(true) && ready).then_some(Intent::Act(Action::CollectAll)));
    Ok(())
}
