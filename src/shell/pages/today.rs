//! The Today page: every game's daily, and how long is left to play them.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_language::t;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::Daily;

use crate::session::{GameRegistry, MapInUse, Request, RoundPages, SaveData};
use crate::shell::daily_tries::DailyTries;
use crate::shell::site_links::SiteLinks;
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Look};
use crate::ui::{Dialogs, Page, Waker, widgets};

#[derive(Clone, Copy)]
enum Press {
    Play,
    Calendar,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut pages): (ResMut<Dialogs>, ResMut<RoundPages>),
    (saves, registry, map): (Res<SaveData>, Res<GameRegistry>, Res<MapInUse>),
    (site, waker): (Res<SiteLinks>, Res<Waker>),
    mut requests: MessageWriter<Request>,
) -> Result {
    let (today, mut pressed) = (clock::today(), None);
    let left = (today.plus(1).begins() - clock::unix_millis()).max(0).unsigned_abs();
    waker.wake_within(Duration::from_millis(left % 60_000 + 50));
    dialogs.show_page(contexts.ctx_mut()?, 520.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            let minutes = left.div_ceil(60_000);
            let (number, hours, minutes) = (today.number(), minutes / 60, minutes % 60);
            let minutes = format!("{minutes:02}");
            widgets::muted(ui, t!("dailies-today", number, hours, minutes));
            for game in registry.iter() {
                for series in game.rounds.iter().flat_map(|rounds| (rounds.dailies)(&map)) {
                    let tries = DailyTries { player: saves.player(), game, series: &series };
                    if let Some(press) = entry(ui, &tries, &site) {
                        pressed = Some((press, game.id, Daily::new(today, &series)));
                    }
                }
            }
        });
    });
    match pressed {
        Some((Press::Play, game, daily)) => {
            requests.write(Request::Daily { game, daily });
            dialogs.close_page();
        }
        Some((Press::Calendar, game, daily)) => {
            pages.daily = Some((game, daily));
            dialogs.open(Page::DAILY);
        }
        None => {}
    }
    Ok(())
}

fn entry(ui: &mut Ui, tries: &DailyTries, site: &SiteLinks) -> Option<Press> {
    let (today, title, mut pressed) = (clock::today(), tries.title(), None);
    widgets::tile(ui, false, |ui| {
        widgets::heading(ui, format!("{} {title}", tries.game.icon), 17.0);
        let score = |score| (tries.game.scoring.score)(score);
        let state = match tries.on(today) {
            Some(round) => {
                let done = t!("dailies-done", score = score(round.standing.score));
                format!("{} {done}", icons::CHECK)
            }
            None if tries.has_tried(today) => t!("dailies-played"),
            None => t!("dailies-not-played"),
        };
        let streak = t!("dailies-streak", count = tries.streak(today));
        widgets::muted(ui, format!("{state} {streak}."));
        ui.horizontal_wrapped(|ui| {
            if let Some(result) = tries.result(today, site) {
                widgets::copy_button(ui, &t!("copy-result"), &result);
            } else if !tries.has_tried(today) {
                let (label, short) = (t!("dailies-play-title", title), t!("common-play"));
                let play =
                    Button::new(&label).lettered(&short).icon(icons::PLAY).look(Look::Primary);
                pressed = ui.add(play.width(130.0)).clicked().then_some(Press::Play);
            }
            let (label, short) = (t!("dailies-calendar-title", title), t!("dailies-calendar"));
            let calendar = Button::new(&label).lettered(&short).icon(icons::CALENDAR_DOTS);
            pressed = pressed.or(ui.add(calendar).clicked().then_some(Press::Calendar));
        });
    });
    pressed
}
