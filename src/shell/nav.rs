//! The nav bar, which works whatever else is on screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{
    self, Align, Align2, CursorIcon, Layout, Pos2, Sense, Ui, UiBuilder, WidgetInfo, WidgetType,
    vec2,
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::pages::{Dialogs, Page};
use super::theme::{self, icons};
use super::widgets::{self, Button, Look, names};
use super::{Catalogue, OnStage};
use crate::Paint;
use crate::options::Options;

pub(super) const HEIGHT: f32 = 56.0;
/// These stay in the bar when the others go behind "More".
const ALWAYS_SHOWN: [Page; 3] = [Page::MORE_GAMES, Page::HIGH_SCORES, Page::ABOUT];

pub(super) fn plugin(app: &mut App) {
    // Last, so that Tab reaches an open dialog first.
    app.add_systems(EguiPrimaryContextPass, nav_bar.after(Paint::Dialogs));
}

/// The part of a window of this size that is the game's.
pub(crate) fn stage(window: egui::Vec2) -> egui::Rect {
    egui::Rect::from_min_size(Pos2::ZERO, window.max(egui::Vec2::splat(300.0))).with_min_y(HEIGHT)
}

#[derive(SystemParam)]
pub(super) struct Links<'w> {
    catalogue: Res<'w, Catalogue>,
    options: Res<'w, Options>,
    on_stage: ResMut<'w, OnStage>,
}

impl Links<'_> {
    pub(super) fn all(&self) -> Vec<Page> {
        let game = self.catalogue.game(self.on_stage.0);
        let own = game.map_or(&[][..], |game| game.pages);
        let past = if game.is_some_and(|game| game.rounds.is_none()) {
            Page::SAVED_GAMES
        } else {
            Page::PREVIOUS
        };
        let mut pages = [&[Page::MORE_GAMES, Page::HIGH_SCORES, past], own].concat();
        pages.extend([Page::PLAY_A_CODE, Page::SETTINGS, Page::ABOUT]);
        pages.extend(self.options.server.is_some().then_some(Page::ACCOUNT));
        pages.retain(|&page| page != Page::MORE_GAMES || self.catalogue.games.len() > 1);
        pages
    }
}

fn nav_bar(mut contexts: EguiContexts, mut dialogs: ResMut<Dialogs>, mut links: Links) -> Result {
    let context = contexts.ctx_mut()?;
    let bar = context.content_rect().with_max_y(HEIGHT);
    let narrow = bar.width() < widgets::NARROW;
    let mut ui = widgets::region(context, "nav", bar);
    names::group(&ui, Role::Navigation, "Pages");
    ui.painter().rect_filled(bar, 0.0, theme::FOREST);
    ui.painter().rect_filled(bar.with_min_y(HEIGHT - 3.0), 0.0, theme::GOLD);

    let logo = logo(&ui, bar, narrow);
    if let Some(front_door) =
        links.catalogue.games.first().filter(|game| game.id != links.on_stage.0)
    {
        let response = ui.interact(logo, ui.id().with("logo"), Sense::CLICK);
        let name = || format!("Back to {}", front_door.title);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name()));
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            links.on_stage.0 = front_door.id;
        }
    }

    let width_of = |page: &Page| {
        let title =
            ui.painter().layout_no_wrap(page.title.to_owned(), theme::bold(15.0), theme::CREAM);
        if narrow { 40.0 } else { title.size().x + 42.0 }
    };
    let mut pages = links.all();
    if narrow || pages.iter().map(width_of).sum::<f32>() > bar.right() - logo.right() - 20.0 {
        pages.retain(|page| ALWAYS_SHOWN.contains(page));
        pages.push(Page::MORE);
    }
    let widths: Vec<_> = pages.iter().map(width_of).collect();
    let left = bar.right() - widths.iter().sum::<f32>() - if narrow { 4.0 } else { 10.0 };
    let row = bar.with_min_x(left).with_max_y(HEIGHT - 3.0);
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(row).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing.x = 0.0;
    for (page, width) in pages.into_iter().zip(widths) {
        let link = Button::new(page.title).icon(page.icon).icon_only(narrow).width(width);
        let link = ui.add(link.look(Look::Nav));
        if link.clicked() {
            link.surrender_focus();
            if dialogs.page == Some(page) { dialogs.close_page() } else { dialogs.open(page) }
        }
    }
    Ok(())
}

fn logo(ui: &Ui, bar: egui::Rect, narrow: bool) -> egui::Rect {
    let start = bar.left_center() + vec2(if narrow { 12.0 } else { 20.0 }, -1.0);
    let icon = ui.painter().text(
        start,
        Align2::LEFT_CENTER,
        icons::MOUNTAINS,
        theme::bold(26.0),
        theme::GOLD,
    );
    let (at, font) =
        (icon.right_center() + vec2(9.0, 0.0), theme::bold(if narrow { 18.0 } else { 23.0 }));
    icon.union(ui.painter().text(at, Align2::LEFT_CENTER, "Geo Vermonter", font, theme::CREAM))
}
