//! The host's report: by pupil, by place, and what was most confused.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_language::{country, message, number, t, translated};
use geo_vermonter_maps::listing;
use geo_vermonter_protocol::RoomReport;

use crate::online::{Room, RoomAsk, RoomCalls};
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Row};
use crate::ui::{Dialogs, Notices, Page, PlayerFiles, Settings, Units, widgets};

pub(super) const PAGE: Page = Page { title: message!("page-report"), icon: icons::LIST };

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, room, calls): (ResMut<Dialogs>, Res<Room>, Res<RoomCalls>),
    (files, notices, settings): (Res<PlayerFiles>, Res<Notices>, Res<Settings>),
    (mut tab, mut asks): (Local<usize>, MessageWriter<RoomAsk>),
) -> Result {
    let map = room.pass().and_then(|pass| pass.map());
    let is_fresh = dialogs.just_opened();
    asks.write_batch(is_fresh.then_some(RoomAsk::Report));
    dialogs.show_page(contexts.ctx_mut()?, 720.0, |ui, height| {
        calls.refusal.iter().for_each(|cause| widgets::error_text(ui, cause));
        let Some(report) = calls.report.as_ref().filter(|_| !is_fresh) else {
            return widgets::muted(ui, t!("room-report-fetching"));
        };
        let top = ui.cursor().top();
        let tabs =
            [t!("room-report-pupils"), t!("room-report-places"), t!("room-report-confusions")];
        widgets::tabs(ui, &mut tab, tabs);
        widgets::scroll(ui, height - (ui.cursor().top() - top) - 50.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            match *tab {
                _ if report.rounds.is_empty() => widgets::empty_list(
                    ui,
                    PAGE.icon,
                    &t!("room-report-empty"),
                    &t!("room-report-empty-help"),
                ),
                0 => pupils(ui, report),
                1 => places(ui, report, map, settings.units()),
                _ => confusions(ui, report, map),
            }
        });
        if widgets::button_row(
            ui,
            40.0,
            [(Button::new(&t!("room-report-save")).icon(icons::DOWNLOAD_SIMPLE), ())],
        )
        .is_some()
        {
            let stem = format!("room-{}-report", room.pass().map_or("", |pass| &pass.number));
            notices.tell_or_post(files.offer(&stem, "csv", report.as_csv()));
        }
    });
    Ok(())
}

fn pupils(ui: &mut Ui, report: &RoomReport) {
    let headings = Row::headings(&t!("scores-name")).figure(t!("room-column-total"), 64.0);
    ui.add(
        (1..=report.rounds.len())
            .fold(headings, |row, round| row.figure(t!("room-report-round", round), 56.0)),
    );
    for (place, pupil) in (1..).zip(&report.pupils) {
        let row = Row::new(place, &pupil.name).figure(number(pupil.total), 64.0);
        ui.add(
            pupil
                .scores
                .iter()
                .fold(row, |row, score| row.figure(score.map_or("–".to_owned(), number), 56.0)),
        );
    }
}

fn places(ui: &mut Ui, report: &RoomReport, map: Option<&str>, units: Units) {
    let has_pins = report.rounds.iter().any(|round| round.median_metres.is_some());
    let last = if has_pins { t!("room-report-miss") } else { t!("room-report-first") };
    ui.add(
        Row::headings(&t!("room-column-round"))
            .figure(t!("room-report-mean"), 64.0)
            .figure(last, 104.0)
            .figure(t!("room-report-played"), 70.0),
    );
    for (place, round) in (1..).zip(&report.rounds) {
        let last = round
            .median_metres
            .map(|metres| units.distance(metres))
            .or(round.right_first_time.map(|count| t!("room-report-right", count)));
        ui.add(
            Row::new(place, place_name(&round.answer, map))
                .figure(number(round.mean_score), 64.0)
                .figure(last.unwrap_or_default(), 104.0)
                .figure(round.played, 70.0),
        );
    }
}

fn confusions(ui: &mut Ui, report: &RoomReport, map: Option<&str>) {
    if report.confusions.is_empty() {
        widgets::muted(ui, t!("room-report-no-confusions"));
    }
    for (place, it) in (1..).zip(&report.confusions) {
        let (answer, guess) = (place_name(&it.answer, map), place_name(&it.taken_for, map));
        ui.add(
            Row::new(place, t!("room-report-confusion", answer, guess))
                .figure(format!("×{}", it.count), 48.0),
        );
    }
}

/// The server names places in English. Peru is also a town, and Georgia a state.
fn place_name(english: &str, map: Option<&str>) -> String {
    let has_countries = map.and_then(listing).is_some_and(|map| map.within.is_empty());
    if has_countries { country(english) } else { translated(english) }
}
