//! Which page or dialog is open.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::ui::theme::icons;
use crate::ui::widgets;
use crate::ui::widgets::Dialog;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Page {
    pub title: &'static str,
    pub icon: &'static str,
}

impl Page {
    pub(crate) const HIGH_SCORES: Self = Self { title: "High Scores", icon: icons::TROPHY };
    pub(crate) const PREVIOUS: Self =
        Self { title: "Previous Games", icon: icons::CLOCK_COUNTER_CLOCKWISE };
    pub(crate) const SAVED_GAMES: Self =
        Self { title: "Saved Games", icon: icons::CLOCK_COUNTER_CLOCKWISE };
    pub(crate) const PLAY_A_CODE: Self = Self { title: "Play a Code", icon: icons::TICKET };
    pub(crate) const SAVED_DATA: Self = Self { title: "Saved Data", icon: icons::DOWNLOAD_SIMPLE };
    pub(crate) const SETTINGS: Self = Self { title: "Settings", icon: icons::GEAR };
    pub(crate) const ABOUT: Self = Self { title: "About", icon: icons::INFO };
    pub(crate) const MORE: Self = Self { title: "More", icon: icons::LIST };
    pub(crate) const MORE_GAMES: Self = Self { title: "More Games", icon: icons::SQUARES_FOUR };
    pub(crate) const ACCOUNT: Self = Self { title: "Account", icon: icons::USER_CIRCLE };
    pub(crate) const PLAYERS: Self = Self { title: "Who Is Playing?", icon: icons::USERS };
    pub(crate) const TODAY: Self = Self { title: "Today", icon: icons::SUN };
    pub(crate) const PLAY_TOGETHER: Self = Self { title: "Play Together", icon: icons::USERS };
    pub(crate) const ROOM: Self = Self { title: "Room", icon: icons::USERS };
    pub(crate) const DAILY: Self = Self { title: "The Daily", icon: icons::CALENDAR_DOTS };
    pub(crate) const SHARE: Self = Self { title: "Share", icon: icons::SHARE_NETWORK };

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
        self.page.take_if(|page| Dialog { title: page.title, width }.show(context, contents));
    }
}
