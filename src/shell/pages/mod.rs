//! The pages: dialogs that the nav bar, or a button, opens over any game.

mod about;
mod daily;
mod give_up;
mod high_scores;
mod more_games;
mod play_a_code;
pub(super) mod players;
mod previous;
mod saved_data;
mod saved_games;
pub(super) mod score_table;
mod settings;
mod share;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use geo_vermonter_rules::{Code, Day};

use super::GivingUp;
use super::nav::Links;
use super::theme::icons;
use super::widgets::{self, Button, Dialog};
use crate::Paint;
pub(crate) use about::links as about_links;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>().add_plugins(saved_data::plugin);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            high_scores::show.run_if(Page::HIGH_SCORES.is_open()),
            more_games::show.run_if(Page::MORE_GAMES.is_open()),
            daily::show.run_if(Page::DAILY.is_open()),
            saved_games::show.run_if(Page::SAVED_GAMES.is_open()),
            players::show.run_if(Page::PLAYERS.is_open()),
            give_up::show,
            previous::show.run_if(Page::PREVIOUS.is_open()),
            play_a_code::show.run_if(Page::PLAY_A_CODE.is_open()),
            share::show.run_if(Page::SHARE.is_open()),
            saved_data::show.run_if(Page::SAVED_DATA.is_open()),
            settings::show.run_if(Page::SETTINGS.is_open()),
            about::show.run_if(Page::ABOUT.is_open()),
            show_more.run_if(Page::MORE.is_open()),
        )
            .chain()
            .in_set(Paint::Dialogs),
    );
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Page {
    pub title: &'static str,
    pub icon: &'static str,
}

impl Page {
    pub(crate) const HIGH_SCORES: Self = Self { title: "High Scores", icon: icons::TROPHY };
    pub(super) const PREVIOUS: Self =
        Self { title: "Previous Games", icon: icons::CLOCK_COUNTER_CLOCKWISE };
    pub(super) const SAVED_GAMES: Self =
        Self { title: "Saved Games", icon: icons::CLOCK_COUNTER_CLOCKWISE };
    pub(super) const PLAY_A_CODE: Self = Self { title: "Play a Code", icon: icons::TICKET };
    pub(super) const SAVED_DATA: Self = Self { title: "Saved Data", icon: icons::DOWNLOAD_SIMPLE };
    pub(super) const SETTINGS: Self = Self { title: "Settings", icon: icons::GEAR };
    pub(crate) const ABOUT: Self = Self { title: "About", icon: icons::INFO };
    pub(super) const MORE: Self = Self { title: "More", icon: icons::LIST };
    pub(super) const MORE_GAMES: Self = Self { title: "More Games", icon: icons::SQUARES_FOUR };
    pub(super) const ACCOUNT: Self = Self { title: "Account", icon: icons::USER_CIRCLE };
    pub(super) const PLAYERS: Self = Self { title: "Who Is Playing?", icon: icons::USERS };
    const DAILY: Self = Self { title: "The Daily", icon: icons::CALENDAR_DOTS };
    const SHARE: Self = Self { title: "Share", icon: icons::SHARE_NETWORK };

    /// A run condition.
    pub(crate) fn is_open(self) -> impl Fn(Res<Dialogs>) -> bool + Clone {
        move |dialogs| dialogs.page == Some(self)
    }
}

/// Which dialogs are open. A page takes the place of the game's own dialog until it closes.
#[derive(Resource, Default)]
pub(crate) struct Dialogs {
    pub(super) page: Option<Page>,
    /// Whether the page is yet to be drawn for the first time.
    fresh: bool,
    /// What the Share page shares, and whose it is unless it is the player's.
    shared: Option<(Code, Option<String>)>,
    question: Option<GivingUp>,
    /// The day of the daily that is on show, if one is.
    daily: Option<Day>,
    pub game: bool,
}

impl Dialogs {
    pub(crate) fn open(&mut self, page: Page) {
        (self.page, self.fresh) = (Some(page), true);
    }

    /// Opens a page again as it was, for one that may not be closed.
    pub(super) fn insist_on(&mut self, page: Page) {
        (self.page, self.fresh) = (Some(page), false);
    }

    pub(super) fn ask_about(&mut self, question: GivingUp) {
        self.question = Some(question);
        self.open(Page { title: question.title, icon: icons::FLAG });
    }

    /// The question that is open, if one is.
    fn giving_up(&self) -> Option<GivingUp> {
        self.question.filter(|question| self.page.is_some_and(|page| page.title == question.title))
    }

    pub(super) fn share(&mut self, code: Code, owner: Option<String>) {
        self.shared = Some((code, owner));
        self.open(Page::SHARE);
    }

    pub(crate) fn open_daily(&mut self, on_show: Option<Day>) {
        self.daily = on_show;
        self.open(Page::DAILY);
    }

    pub(crate) fn close_page(&mut self) {
        self.page = None;
    }

    pub(crate) fn just_opened(&self) -> bool {
        self.fresh
    }

    pub(crate) fn page_open(&self) -> bool {
        self.page.is_some()
    }

    pub(crate) fn any_open(&self) -> bool {
        self.page_open() || self.game
    }

    /// A part of the window whose controls are out of reach under a dialog.
    pub(crate) fn region_beneath(
        &self,
        context: &egui::Context,
        id: &str,
        rect: egui::Rect,
    ) -> egui::Ui {
        let mut ui = widgets::region(context, id, rect);
        self.disable_beneath(&mut ui);
        ui
    }

    pub(crate) fn disable_beneath(&self, ui: &mut egui::Ui) {
        if self.any_open() {
            ui.disable();
            widgets::names::hide(ui);
            // The backdrop dims it already.
            ui.set_opacity(1.0);
        }
    }

    /// Draws the open page. `contents` is told how tall it may be.
    pub(crate) fn show_page(
        &mut self,
        context: &egui::Context,
        width: f32,
        contents: impl FnOnce(&mut egui::Ui, f32),
    ) {
        self.fresh = false;
        self.page.take_if(|page| Dialog { title: page.title, width }.show(context, contents));
    }
}

/// The nav bar's links, for a window too narrow for them.
fn show_more(mut contexts: EguiContexts, mut dialogs: ResMut<Dialogs>, links: Links) -> Result {
    let mut chosen = None;
    dialogs.show_page(contexts.ctx_mut()?, 280.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            for page in links.all() {
                chosen = chosen.or(widgets::button_row(
                    ui,
                    44.0,
                    [(Button::new(page.title).icon(page.icon), page)],
                ));
            }
        });
    });
    chosen.into_iter().for_each(|page| dialogs.open(page));
    Ok(())
}
