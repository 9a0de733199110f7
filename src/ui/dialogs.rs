//! Which page or dialog is open.

use bevy::prelude::*;
use bevy_egui::egui;
use geo_vermonter_language::{Message, message};

use crate::ui::theme::icons;
use crate::ui::widgets;
use crate::ui::widgets::Dialog;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Page {
    pub title: Message,
    pub icon: &'static str,
}

impl Page {
    pub(crate) const HIGH_SCORES: Self =
        Self { title: message!("page-high-scores"), icon: icons::TROPHY };
    pub(crate) const PREVIOUS: Self =
        Self { title: message!("page-previous"), icon: icons::CLOCK_COUNTER_CLOCKWISE };
    pub(crate) const SAVED_GAMES: Self =
        Self { title: message!("page-saved-games"), icon: icons::CLOCK_COUNTER_CLOCKWISE };
    pub(crate) const PLAY_A_CODE: Self =
        Self { title: message!("page-play-a-code"), icon: icons::TICKET };
    pub(crate) const SAVED_DATA: Self =
        Self { title: message!("page-saved-data"), icon: icons::DOWNLOAD_SIMPLE };
    pub(crate) const SETTINGS: Self = Self { title: message!("page-settings"), icon: icons::GEAR };
    pub(crate) const ABOUT: Self = Self { title: message!("page-about"), icon: icons::INFO };
    pub(crate) const MORE: Self = Self { title: message!("page-more"), icon: icons::LIST };
    pub(crate) const MORE_GAMES: Self =
        Self { title: message!("page-more-games"), icon: icons::SQUARES_FOUR };
    pub(crate) const ACCOUNT: Self =
        Self { title: message!("page-account"), icon: icons::USER_CIRCLE };
    pub(crate) const PLAYERS: Self = Self { title: message!("page-players"), icon: icons::USERS };
    pub(crate) const TODAY: Self = Self { title: message!("page-today"), icon: icons::SUN };
    pub(crate) const PLAY_TOGETHER: Self =
        Self { title: message!("page-play-together"), icon: icons::USERS };
    pub(crate) const ROOM: Self = Self { title: message!("page-room"), icon: icons::USERS };
    pub(crate) const DAILY: Self =
        Self { title: message!("page-daily"), icon: icons::CALENDAR_DOTS };
    pub(crate) const SHARE: Self =
        Self { title: message!("page-share"), icon: icons::SHARE_NETWORK };

    /// A run condition.
    pub(crate) fn is_open(self) -> impl Fn(Res<Dialogs>) -> bool + Clone {
        move |dialogs| dialogs.page == Some(self)
    }
}

/// Which dialogs are open. A page takes the place of the game's own dialog until it closes.
#[derive(Resource, Default)]
pub(crate) struct Dialogs {
    pub(crate) page: Option<Page>,
    /// Whether the page is yet to be drawn for the first time.
    fresh: bool,

    pub game: bool,
    /// Whether a room's own screen lies over the whole game.
    pub is_covered: bool,
}

impl Dialogs {
    pub(crate) fn open(&mut self, page: Page) {
        (self.page, self.fresh) = (Some(page), true);
    }

    /// Opens a page again as it was, for one that may not be closed.
    pub(crate) fn insist_on(&mut self, page: Page) {
        (self.page, self.fresh) = (Some(page), false);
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
        self.page_open() || self.game || self.is_covered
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
        self.page.take_if(|page| {
            let dialog = Dialog { title: &page.title.to_string(), width };
            dialog.show_as(egui::Id::new(page.title), context, contents)
        });
    }
}
