//! The Daily's page: the player's streak, and a calendar of past days to practise on.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Label, RichText, Ui};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::{Day, Outcome, Standing};
use geo_vermonter_saves::Profile;
use reqwest::Url;

use crate::session::{ActiveGame, GameRegistry, Request, RoundPages, SaveData};
use crate::shell::site_links::SiteLinks;
use crate::ui::theme::{Palette, icons};
use crate::ui::widgets::{Button, Look};
use crate::ui::{Dialogs, Page, theme, widgets};

#[derive(Default)]
pub(super) struct Calendar {
    /// The first day of the month on show.
    month: Option<Day>,
    /// Days that have been played in any way.
    played: HashSet<Day>,
}

/// A player's ranked tries.
struct Tries<'a> {
    player: &'a Profile,
    game: &'a str,
}

impl Tries<'_> {
    fn on(&self, day: Day) -> Option<Standing> {
        let round = self.player.history().daily(self.game, day);
        round.filter(|round| round.is_ranked()).map(|round| round.standing)
    }

    fn streak(&self, day: Day) -> usize {
        match self.on(day) {
            Some(standing) if standing.outcome == Outcome::Lost => 0,
            _ => day.streak(|day| {
                self.on(day).is_some_and(|standing| standing.outcome == Outcome::Won)
            }),
        }
    }
}

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    (saves, pages): (Res<SaveData>, Res<RoundPages>),
    (registry, active, site): (Res<GameRegistry>, Res<State<ActiveGame>>, Res<SiteLinks>),
    mut calendar: Local<Calendar>,
    mut requests: MessageWriter<Request>,
) -> Result {
    let Some((game, rounds)) =
        registry.game(active.id).and_then(|game| Some((game, game.rounds.as_ref()?)))
    else {
        dialogs.close_page();
        return Ok(());
    };
    let (today, on_show, mut chosen) = (clock::today(), pages.daily, None);
    if dialogs.just_opened() {
        *calendar = Calendar {
            month: None,
            played: saves
                .player()
                .history()
                .newest_first()
                .filter(|round| round.game == game.id)
                .filter_map(|round| round.origin.day())
                .collect(),
        };
    }
    let mut changes_player = false;
    dialogs.show_page(contexts.ctx_mut()?, 440.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            let tries = Tries { player: saves.player(), game: game.id };
            ui.horizontal_wrapped(|ui| {
                changes_player = ui.add(Button::new("Change Player").icon(icons::USERS)).clicked();
                widgets::muted(ui, format!("{} has one ranked try a day.", tries.player.shown_name()));
            });
            // A round begun before midnight is still yesterday's.
            let day = on_show.filter(|&day| tries.on(day).is_some()).unwrap_or(today);
            let streak = widgets::count(tries.streak(today), "day", "days");
            ui.label(RichText::new(format!("{} Streak: {streak}", icons::TROPHY)).font(theme::bold(20.0)));
            if let Some(standing) = tries.on(day) {
                ui.horizontal_wrapped(|ui| {
                    let heading = format!("{} daily #{} ({day})", game.title, day.number());
                    let result = result([heading, (rounds.share_line)(standing)], tries.streak(day), site.site_url.as_ref());
                    widgets::copy_button(ui, "Copy Result", &result);
                    widgets::muted(ui, format!("Daily #{}: score {}", day.number(), (game.scoring.score)(standing.score)));
                });
            }
            if !tries.player.has_tried_daily(game.id, today) {
                let label = format!("Play Daily #{}", today.number());
                let play = Button::new(&label).icon(icons::PLAY).look(Look::Primary);
                chosen = widgets::button_row(ui, 40.0, [(play, today)]);
            }
            ui.separator();
            chosen = chosen.or(calendar.calendar(ui, today, &tries));
            widgets::muted(ui, "A tick is a ranked win, a cross a ranked loss, and a dot any other play. Choose a past day to practise on it.");
        });
    });
    if changes_player {
        dialogs.open(Page::PLAYERS);
    }
    if let Some(day) = chosen {
        requests.write(Request::Daily { game: game.id, day });
        dialogs.close_page();
    }
    Ok(())
}

fn result(opening: [String; 2], streak: usize, site: Option<&Url>) -> String {
    let mut lines = Vec::from(opening);
    lines.extend((streak > 1).then(|| format!("{streak} days in a row")));
    lines.extend(site.map(|site| site.as_str().trim_end_matches('?').to_owned()));
    lines.join("\n")
}

fn first_of_month(day: Day) -> Day {
    day.plus(1 - i16::from(day.parts().2))
}

impl Calendar {
    /// Returns the day that was clicked.
    fn calendar(&mut self, ui: &mut Ui, today: Day, tries: &Tries) -> Option<Day> {
        let first = *self.month.get_or_insert(first_of_month(today));
        let (before, after) = (first_of_month(first.plus(-1)), first_of_month(first.plus(31)));
        ui.spacing_mut().item_spacing = bevy_egui::egui::Vec2::splat(3.0);
        ui.horizontal(|ui| {
            let arrow = |label, icon| {
                Button::new(label).icon(icon).icon_only(true).width(44.0).height(34.0)
            };
            let title = RichText::new(widgets::month(first)).font(theme::bold(17.0));
            let back = ui
                .add(arrow("Earlier month", icons::CARET_LEFT).enabled(first > Day::FIRST))
                .clicked();
            ui.add_sized([ui.available_width() - 48.0, 34.0], Label::new(title));
            let on =
                ui.add(arrow("Later month", icons::CARET_RIGHT).enabled(after <= today)).clicked();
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
            for weekday in ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"] {
                ui.add_sized(
                    [cell, 18.0],
                    Label::new(
                        RichText::new(weekday).size(12.0).color(Palette::of(ui.ctx()).muted),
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

    fn day(&self, ui: &mut Ui, day: Day, width: f32, has_come: bool, tries: &Tries) -> bool {
        let number = day.parts().2.to_string();
        let button = Button::new(&number).enabled(has_come).width(width).height(34.0);
        let button = match tries.on(day).map(|standing| standing.outcome) {
            Some(Outcome::Won) => {
                button.icon(icons::CHECK).look(Look::Primary).description("A ranked win")
            }
            Some(_) => button.icon(icons::X).look(Look::Danger).description("A ranked loss"),
            None if self.played.contains(&day) => button.icon("•").description("Played"),
            None => button,
        };
        ui.add(button).clicked()
    }
}
