//! The list of citizens, which sorts by any column, and their jobs.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Response, ScrollArea, Ui, vec2};
use geo_vermonter_rules::city::{Action, Citizen, CitizenId, City, Trade};

use super::screen::Screen;
use crate::games::city::icons;
use crate::games::city::input::Intent;
use crate::games::city::sheet::Sheet;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look};
use crate::ui::{theme, widgets};

const ROW_HEIGHT: f32 = 46.0;
const COMPANIES_SHOWN: usize = 30;

#[derive(Clone, Copy, Default, PartialEq)]
enum Column {
    #[default]
    Name,
    Stat(Trade),
    Job,
}

/// A list's order. The first click on a heading gives the useful one, and a second reverses it.
#[derive(Default)]
pub(super) struct Roll {
    column: Column,
    reversed: bool,
}

impl Roll {
    /// Only the rows in sight are drawn. Returns the citizen who was clicked.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        (city, sheet): (&City, &Sheet),
        height: f32,
        ticked: Option<&[CitizenId]>,
    ) -> Option<CitizenId> {
        let mut citizens: Vec<_> = city.citizens().iter().collect();
        match self.column {
            Column::Name => citizens.sort_by_key(|citizen| citizen.name),
            Column::Stat(trade) => {
                citizens.sort_by_key(|citizen| Reverse(citizen.stat(trade).value))
            }
            Column::Job => citizens.sort_by_key(|citizen| citizen.job),
        }
        if self.reversed {
            citizens.reverse();
        }
        let mut clicked = None;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            self.headings(ui);
            let height = (height - 36.0).max(ROW_HEIGHT);
            let area = ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .animated(false);
            area.auto_shrink([false, true]).show_rows(
                ui,
                ROW_HEIGHT,
                citizens.len(),
                |ui, in_sight| {
                    widgets::scroll_by_keys(ui, height);
                    for citizen in &citizens[in_sight] {
                        let tick = ticked.map(|ticked| ticked.contains(&citizen.id));
                        clicked = clicked.or(ui
                            .push_id(citizen.id.0, |ui| row(ui, citizen, city, sheet, tick))
                            .inner
                            .clicked()
                            .then_some(citizen.id));
                    }
                },
            );
        });
        clicked
    }

    fn headings(&mut self, ui: &mut Ui) {
        let (width, roomy) = (ui.available_width() - 12.0, ui.available_width() > 500.0);
        let columns =
            [(Column::Name, "Name".to_owned(), 0.22), (Column::Job, "Job".to_owned(), 0.18)];
        let stats = Trade::ALL.map(|trade| {
            (Column::Stat(trade), format!("{trade:.*}", if roomy { 9 } else { 4 }), 0.15)
        });
        ui.horizontal(|ui| {
            for (column, title, share) in columns.into_iter().chain(stats) {
                let button = Button::new(&title)
                    .description("Sorts the list")
                    .look(Look::Heading)
                    .width(width * share - 2.0)
                    .height(32.0);
                let arrow = if self.reversed { icons::ARROW_UP } else { icons::ARROW_DOWN };
                if ui.add(if column == self.column { button.icon(arrow) } else { button }).clicked()
                {
                    *self = Self { column, reversed: column == self.column && !self.reversed };
                }
            }
        });
    }
}

fn row(ui: &mut Ui, citizen: &Citizen, city: &City, sheet: &Sheet, tick: Option<bool>) -> Response {
    let job =
        citizen.job.and_then(|id| city.building(id)).map_or("No job", |company| company.kind.name);
    let stats = Trade::ALL.map(|trade| {
        let stat = citizen.stat(trade);
        format!("{trade} {} of {}", stat.value, stat.maximum)
    });
    let (palette, description) = (Palette::of(ui.ctx()), format!("{job}. {}", stats.join(", ")));
    let blank = Button::new(citizen.name).description(&description);
    let blank = tick.map_or(blank.clone(), |ticked| blank.ticked(ticked)).icon("").icon_only(true);
    let response = ui.add(
        blank
            .look(if tick == Some(true) { Look::Heading } else { Look::Plain })
            .width(ui.available_width())
            .height(ROW_HEIGHT),
    );
    let (rect, painter, roomy) = (response.rect, ui.painter(), response.rect.width() > 500.0);
    sheet.paint(
        ui,
        sheet.portrait(citizen),
        egui::Rect::from_min_size(rect.min + vec2(4.0, 4.0), egui::Vec2::splat(38.0)),
        Color32::WHITE,
    );
    let words = painter.with_clip_rect(rect.with_max_x(rect.left() + rect.width() * 0.4 + 4.0));
    let tick = tick.map_or("", |ticked| if ticked { icons::CHECK_SQUARE } else { icons::SQUARE });
    words.text(
        rect.min + vec2(48.0, if roomy { 13.0 } else { 5.0 }),
        Align2::LEFT_TOP,
        format!("{tick} {}", citizen.name).trim(),
        theme::bold(15.0),
        palette.ink,
    );
    let job_at = if roomy { vec2(rect.width() * 0.23, 15.0) } else { vec2(48.0, 25.0) };
    words.text(rect.min + job_at, Align2::LEFT_TOP, job, theme::regular(12.5), palette.muted);
    for (column, trade) in (0_u8..).zip(Trade::ALL) {
        let (stat, at) =
            (citizen.stat(trade), rect.lerp_inside(vec2(0.42 + 0.15 * f32::from(column), 0.5)));
        let font =
            if citizen.trade() == Some(trade) { theme::bold(16.0) } else { theme::regular(15.0) };
        let value = painter.text(at, Align2::LEFT_CENTER, stat.value, font, palette.ink);
        painter.text(
            value.right_bottom(),
            Align2::LEFT_BOTTOM,
            format!("/{}", stat.maximum),
            theme::regular(11.0),
            palette.muted,
        );
    }
    response
}

pub(super) fn show(
    mut screen: Screen,
    mut roll: Local<Roll>,
    mut chosen: Local<Option<CitizenId>>,
) -> Result {
    if screen.dialogs.just_opened() {
        (*chosen, screen.tools.remark) = (None, None);
    }
    let (city, sheet, at_home) =
        (screen.session.game(), &*screen.sheet, screen.session.visiting.is_none());
    let mut action = None;
    screen.dialogs.show_page(screen.contexts.ctx_mut()?, 680.0, |ui, height| {
        if let Some(citizen) = chosen.and_then(|id| city.citizen(id)) {
            widgets::scroll(ui, height - 48.0, |ui| action = jobs_for(ui, citizen, city, sheet));
            if ui.add(Button::new("Back")).clicked() || action.is_some() {
                *chosen = None;
            }
            return;
        }
        if city.citizens().is_empty() {
            return widgets::empty_list(
                ui,
                icons::USERS,
                "Nobody lives here yet",
                "Build a house, and they will come.",
            );
        }
        let top = ui.cursor().top();
        ui.horizontal_wrapped(|ui| {
            let best = Button::new("Best Assignment")
                .icon(icons::STAR)
                .look(Look::Primary)
                .enabled(at_home)
                .height(36.0);
            action = ui.add(best).clicked().then_some(Action::AssignBest);
            let state = format!(
                "{} of {} jobs are taken. Each stat is shown out of its maximum.",
                city.employed(),
                city.jobs()
            );
            widgets::muted(ui, screen.tools.remark().map_or(&state, |(Ok(text) | Err(text))| text));
        });
        *chosen = roll
            .show(ui, (city, sheet), height - (ui.cursor().top() - top), None)
            .filter(|_| at_home);
    });
    screen.intents.write_batch(action.map(Intent::Act));
    Ok(())
}

fn jobs_for(ui: &mut Ui, citizen: &Citizen, city: &City, sheet: &Sheet) -> Option<Action> {
    ui.horizontal(|ui| {
        sheet.show(ui, sheet.portrait(citizen), 64.0);
        widgets::heading(
            ui,
            format!("{} the {}", citizen.name, citizen.species.to_string().to_lowercase()),
            20.0,
        );
    });
    for trade in Trade::ALL {
        let stat = citizen.stat(trade);
        widgets::line(
            ui,
            &trade.to_string(),
            format!("{} of {}", stat.value, stat.maximum),
            citizen.trade() == Some(trade),
        );
    }
    widgets::muted(ui, "At work, the matching stat grows to its maximum, and the others decline.");
    let hiring =
        city.buildings().iter().filter(|company| city.check_assign(citizen.id, company.id).is_ok());
    let mut offers: Vec<_> =
        hiring.filter_map(|company| Some((company, company.kind.trade?))).collect();
    offers.sort_by_key(|&(company, trade)| Reverse((citizen.stat(trade).value, company.rate)));
    if offers.is_empty() {
        ui.label("No other company has a job free.");
    }
    let mut action = citizen.job.and_then(|_| {
        widgets::button_row(ui, 38.0, [(Button::new("Unassign"), Action::Unassign(citizen.id))])
    });
    for (company, trade) in offers.into_iter().take(COMPANIES_SHOWN) {
        let label =
            format!("Assign to the {} ({trade} {})", company.kind.name, citizen.stat(trade).value);
        action = widgets::button_row(
            ui,
            38.0,
            [(Button::new(&label), Action::Assign(citizen.id, company.id))],
        )
        .or(action);
    }
    action
}
