//! What interrupts the table: a discovery, and the summary of an absence.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Order, RichText, vec2};
use geo_vermonter_text::count;

use super::atom;
use super::screen::{Layout, Screen};
use crate::games::elements::play::Intent;
use crate::session::welcome_back;
use crate::ui::theme::Palette;
use crate::ui::{theme, widgets};

const GAINS_LISTED: usize = 8;

/// Clicks pass through it, so that it never slows the player down.
pub(super) fn show_discovery(mut screen: Screen) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let Some((element, _)) = screen.selection.discovery().filter(|_| !screen.dialogs.any_open())
    else {
        return Ok(());
    };
    let (table, found) = (Layout::of(context).table, screen.session.game().found());
    let area =
        Area::new("discovery".into()).order(Order::Middle).interactable(false).fade_in(false);
    area.pivot(Align2::CENTER_BOTTOM).fixed_pos(table.center_bottom() - vec2(0.0, 8.0)).show(
        context,
        |ui| {
            widgets::card_frame(Palette::of(context))
                .stroke((3.0, theme::GOLD))
                .inner_margin(12)
                .show(ui, |ui| {
                    ui.set_width((table.width() - 50.0).min(520.0));
                    ui.horizontal(|ui| {
                        let entry = screen.guide.entry(element.number());
                        entry.inspect(|entry| {
                            atom::show(ui, entry, if table.width() > 500.0 { 104.0 } else { 64.0 })
                        });
                        ui.vertical(|ui| {
                            ui.spacing_mut().item_spacing.y = 2.0;
                            widgets::caption(
                                ui,
                                &if found == 118 {
                                    "You have made all 118!".to_owned()
                                } else {
                                    format!("Discovered! {found} of 118")
                                },
                            );
                            widgets::heading(ui, element.name(), 26.0);
                            entry.inspect(|entry| {
                                _ = ui.label(RichText::new(&entry.description).size(14.0))
                            });
                        });
                    });
                });
        },
    );
    Ok(())
}

pub(super) fn show_absence(mut screen: Screen) -> Result {
    let Some(absence) = screen.session.absence.as_ref().filter(|_| !screen.dialogs.page_open())
    else {
        return Ok(());
    };
    let report = &absence.report;
    let answer = welcome_back(screen.contexts.ctx_mut()?, absence.length, "Go On", |ui| {
        widgets::caption(ui, "Your collectors, burners and queue made");
        widgets::line(ui, "energy", report.energy, true);
        for (nuclide, amount) in report.gained.iter().take(GAINS_LISTED) {
            widgets::line(ui, &nuclide.to_string(), amount, false);
        }
        for advance in report.advances.iter().take(GAINS_LISTED) {
            widgets::report(ui, &advance.to_string());
        }
        if let Some(more @ 1..) = report.advances.len().checked_sub(GAINS_LISTED) {
            widgets::muted(ui, format!("And {more} more."));
        }
        if report.ready > 0 {
            widgets::heading(
                ui,
                format!("You can now make {}.", count(report.ready, "new element", "new elements")),
                16.0,
            );
        }
    });
    screen.intents.write_batch(answer.map(|_| Intent::Greeted));
    Ok(())
}
