//! The Daily's page: the player's streak, and a calendar of past days to practise on.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Label, RichText, Ui};
use geo_vermonter_language::{Message, message, t};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::{Daily, Day, Outcome, Summary};

use crate::session::{GameRegistry, Request, RoundPages, SaveData, player_name};
use crate::shell::daily_tries::DailyTries;
use crate::shell::site_links::SiteLinks;
use crate::ui::theme::{Palette, icons};
use crate::ui::widgets::{Button, Look};
use crate::ui::{Dialogs, Page, theme, widgets};

const WEEKDAYS: [Message; 7] = [
    message!("dailies-sunday"),
    message!("dailies-monday"),
    message!("dailies-tuesday"),
    message!("dailies-wednesday"),
    message!("dailies-thursday"),
    message!("dailies-friday"),
    message!("dailies-saturday"),
];

#[derive(Default)]
pub(super) struct Calendar {
    /// The first day of the month on show.
    month: Option<Day>,
    /// Days that have been played in any way.
    played: HashSet<Day>,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    (saves, pages): (Res<SaveData>, Res<RoundPages>),
    (registry, site): (Res<GameRegistry>, Res<SiteLinks>),
    mut calendar: Local<Calendar>,
    mut requests: MessageWriter<Request>,
) -> Result {
    let on_show =
        pages.daily.as_ref().and_then(|(game, daily)| Some((registry.game(game)?, daily)));
    let Some((game, Daily { day: on_show, series })) = on_show else {
        dialogs.close_page();
        return Ok(());
    };
    let (today, mut chosen) = (clock::today(), None);
    if dialogs.just_opened() {
        let rounds = saves.player().history().newest_first().filter(|round| round.game == game.id);
        let played = rounds.filter_map(Summary::daily).filter(|daily| daily.series == *series);
        *calendar = Calendar { month: None, played: played.map(|daily| daily.day).collect() };
    }
    let mut changes_player = false;
    dialogs.show_page(contexts.ctx_mut()?, 440.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            let tries = DailyTries { player: saves.player(), game, series };
            ui.horizontal_wrapped(|ui| {
                changes_player =
                    ui.add(Button::new(&t!("dailies-change-player")).icon(icons::USERS)).clicked();
                let (name, title) = (player_name(tries.player), tries.title());
                widgets::muted(ui, t!("dailies-one-try", name, title));
            });
            // A round begun before midnight is still yesterday's.
            let day = Some(*on_show).filter(|&day| tries.on(day).is_some()).unwrap_or(today);
            let streak = t!("dailies-streak", count = tries.streak(today));
            ui.label(RichText::new(format!("{} {streak}", icons::TROPHY)).font(theme::bold(20.0)));
            if let Some((round, result)) = tries.on(day).zip(tries.result(day, &site)) {
                ui.horizontal_wrapped(|ui| {
                    widgets::copy_button(ui, &t!("copy-result"), &result);
                    let score = (game.scoring.score)(round.standing.score);
                    widgets::muted(ui, t!("dailies-score", number = day.number(), score));
                });
            }
            if !tries.has_tried(today) {
                let label = t!("dailies-play", number = today.number());
                let play = Button::new(&label).icon(icons::PLAY).look(Look::Primary);
                chosen = widgets::button_row(ui, 40.0, [(play, today)]);
            }
            ui.separator();
            chosen = chosen.or(calendar.calendar(ui, today, &tries));
            widgets::muted(ui, t!("dailies-legend"));
        });
    });
    if changes_player {
        dialogs.open(Page::PLAYERS);
    }
    if let Some(day) = chosen {
        requests.write(Request::Daily { game: game.id, daily: Daily::new(day, series) });
        dialogs.close_page();
    }
    Ok(())
}

fn first_of_month(day: Day) -> Day {
    day.plus(1 - i16::from(day.parts().2))
}

impl Calendar {
    /// Returns the day that was clicked.
    fn calendar(&mut self, ui: &mut Ui, today: Day, tries: &DailyTries) -> Option<Day> {
        let first = *self.month.get_or_insert(first_of_month(today));
        let (before, after) = (first_of_month(first.plus(-1)), first_of_month(first.plus(31)));
        ui.spacing_mut().item_spacing = bevy_egui::egui::Vec2::splat(3.0);
        ui.horizontal(|ui| {
            let (earlier, later) = (t!("dailies-earlier"), t!("dailies-later"));
            let arrow = |label, icon| {
                Button::new(label).icon(icon).icon_only(true).width(44.0).height(34.0)
            };
            let title = RichText::new(widgets::month(first)).font(theme::bold(17.0));
            let back = ui
                .add(arrow(earlier.as_str(), icons::CARET_LEFT).enabled(first > Day::FIRST))
                .clicked();
            ui.add_sized([ui.available_width() - 48.0, 34.0], Label::new(title));
            let on =
                ui.add(arrow(later.as_str(), icons::CARET_RIGHT).enabled(after <= today)).clicked();
            self.month = Some(if back {
                before
            } else if on {
                after
            } else {
                first
            });
        });
        let cell = ((ui.available_width() - 18.0) / 7.0).floor();
        ui.horizontal(|ui| {
            for weekday in WEEKDAYS {
                ui.add_sized(
                    [cell, 18.0],
                    Label::new(
                        RichText::new(weekday.to_string())
                            .size(12.0)
                            .color(Palette::of(ui.ctx()).muted),
                    ),
                );
            }
        });
        let mut clicked = None;
        let sundays = (0..6).map(|week| first.plus(7 * week - i16::from(first.weekday())));
        for sunday in sundays.take_while(|&sunday| sunday < after) {
            ui.horizontal(|ui| {
                for day in (0..7).map(|weekday| sunday.plus(weekday)) {
                    if !(first..after).contains(&day) {
                        ui.allocate_space([cell, 34.0].into());
                    } else if self.day(ui, day, cell, day <= today, tries) {
                        clicked = Some(day);
                    }
                }
            });
        }
        clicked
    }

    fn day(&self, ui: &mut Ui, day: Day, width: f32, has_come: bool, tries: &DailyTries) -> bool {
        let number = day.parts().2.to_string();
        let button = Button::new(&number).enabled(has_come).width(width).height(34.0);
        let (won, lost, played) =
            (t!("dailies-day-won"), t!("dailies-day-lost"), t!("dailies-day-played"));
        let button = match tries.on(day).map(|round| round.standing.outcome) {
            Some(Outcome::Won) => button.icon(icons::CHECK).look(Look::Primary).description(&won),
            Some(_) => button.icon(icons::X).look(Look::Danger).description(&lost),
            None if self.played.contains(&day) => button.icon("•").description(&played),
            None => button,
        };
        ui.add(button).clicked()
    }
}
