//! The selected building: its savings, how its income comes about, and its staff.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, RichText, Ui};
use geo_vermonter_rules::city::{Action, Breakdown, Building, City, Reason, Trade};

use super::layout::{Layout, card_heading};
use super::marks;
use super::screen::Screen;
use crate::games::city::input::Intent;
use crate::games::city::sheet::Sheet;
use crate::games::city::tool_state::Tool;
use crate::ui::widgets;
use crate::ui::widgets::{Button, Look, line};

const APPLICANTS_SHOWN: usize = 5;

pub(super) fn show(mut screen: Screen) -> Result {
    let (context, city, sheet) =
        (screen.contexts.ctx_mut()?, screen.session.game(), &*screen.sheet);
    let Some(building) = screen.tools.selected().and_then(|id| city.building(id)) else {
        return Ok(());
    };
    let (at_home, intents) = (screen.session.visiting.is_none(), &mut screen.intents);
    let mut closed = false;
    Layout::of(context).card(context, &screen.dialogs, "Building", |ui, height| {
        ui.horizontal(|ui| {
            sheet.show(ui, sheet.building(building.kind), 44.0);
            closed = card_heading(ui, building.kind.name);
        });
        widgets::scroll(ui, height - 52.0, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            widgets::muted(
                ui,
                format!(
                    "{} Satisfaction {:+}.",
                    building.kind.description, building.kind.satisfaction
                ),
            );
            if let Some(breakdown) = city.breakdown(building.id) {
                income(ui, building, &breakdown);
            }
            neighbours(ui, city, building);
            if at_home {
                let demolish = format!("Demolish: +{}", building.refund().short());
                let buttons = [
                    (Button::new("Move It"), Intent::Take(Tool::Move(Some(building.id)))),
                    (Button::new(&demolish).look(Look::Danger), Intent::Demolish(building.id)),
                ];
                intents.write_batch(widgets::button_row(ui, 36.0, buttons));
            }
            if let Some(trade) = building.kind.trade.filter(|_| at_home) {
                intents.write_batch(staff(ui, city, building, trade, sheet).map(Intent::Act));
            }
        });
    });
    screen.tools.card.take_if(|_| closed);
    Ok(())
}

fn income(ui: &mut Ui, building: &Building, breakdown: &Breakdown) {
    widgets::heading(ui, marks::savings(building), 16.0);
    if let Some(cap) = building.kind.cap {
        widgets::meter(ui, building.savings.0 as f32 / cap.0 as f32);
        widgets::muted(
            ui,
            if building.is_full() {
                "It is full."
            } else {
                "Rent can be collected from half full."
            },
        );
    }
    widgets::caption(ui, "Income a minute");
    line(ui, "Base rate", breakdown.base, false);
    breakdown.factors.iter().for_each(|(label, factor)| {
        line(ui, &widgets::sentence(label).replace('.', ""), factor, false)
    });
    line(ui, "In all", breakdown.total, true);
}

fn neighbours(ui: &mut Ui, city: &City, building: &Building) {
    let reasons = city.reasons(building.id);
    if !reasons.is_empty() {
        widgets::caption(ui, &format!("Neighbours: a bonus of {}%", building.bonus));
    }
    for Reason { neighbour, count, each, .. } in reasons {
        let label = format!("{} ({each:+}% each)", widgets::sentence(neighbour).replace('.', ""));
        line(ui, &label, count, count > 0);
    }
    widgets::muted(ui, format!("To others it counts as {}.", building.kind.counts_as()));
}

fn staff(
    ui: &mut Ui,
    city: &City,
    company: &Building,
    trade: Trade,
    sheet: &Sheet,
) -> Option<Action> {
    let mut applicants: Vec<_> = city
        .citizens()
        .iter()
        .filter(|citizen| citizen.job.is_none() && company.staff < company.kind.jobs)
        .collect();
    applicants.sort_by_key(|citizen| std::cmp::Reverse(citizen.stat(trade).value));
    applicants.truncate(APPLICANTS_SHOWN);
    widgets::caption(
        ui,
        &format!("{trade} jobs: {} of {} taken", company.staff, company.kind.jobs),
    );
    let mut asked = None;
    for citizen in city.employees(company.id).chain(applicants) {
        let (label, look, action) = match citizen.job {
            Some(_) => ("Unassign", Look::Plain, Action::Unassign(citizen.id)),
            None => ("Assign", Look::Primary, Action::Assign(citizen.id, company.id)),
        };
        ui.horizontal(|ui| {
            sheet.show(ui, sheet.portrait(citizen), 32.0);
            let stat = citizen.stat(trade);
            ui.label(
                RichText::new(format!("{}: {} of {}", citizen.name, stat.value, stat.maximum))
                    .size(15.0),
            );
            if ui
                .with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
                    ui.add(
                        Button::new(label)
                            .description(citizen.name)
                            .look(look)
                            .width(92.0)
                            .height(32.0),
                    )
                })
                .inner
                .clicked()
            {
                asked = Some(action);
            }
        });
    }
    asked
}
