//! The nav bar, which works whatever else is on screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{
    Align, Align2, CursorIcon, Layout, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::online::Account;
use crate::session::{ActiveGame, GameRegistry, SaveData};
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Look, names};
use crate::ui::{Dialogs, NAV_HEIGHT, Page, Paint, theme, widgets};

/// Where the bar is short of room, the links go behind "More" from the end of this list. A game's
/// own pages go before any of these.
const KEPT_LONGEST: [Page; 7] = [
    Page::MORE_GAMES,
    Page::HIGH_SCORES,
    Page::PLAYERS,
    Page::ABOUT,
    Page::PREVIOUS,
    Page::SAVED_GAMES,
    Page::ACCOUNT,
];
const MOST_ICONS: usize = 4;
const MOST_NAME_CHARS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    // Last, so that Tab reaches an open dialog first.
    app.add_systems(EguiPrimaryContextPass, nav_bar.after(Paint::Dialogs));
}

#[derive(SystemParam)]
pub(super) struct Links<'w> {
    registry: Res<'w, GameRegistry>,
    account: Option<Res<'w, Account>>,
    active: Res<'w, State<ActiveGame>>,
}

impl Links<'_> {
    pub(super) fn all(&self) -> Vec<Page> {
        let game = self.registry.game(self.active.id);
        let own = game.map_or(&[][..], |game| game.pages);
        let past = if game.is_some_and(|game| game.rounds.is_none()) {
            Page::SAVED_GAMES
        } else {
            Page::PREVIOUS
        };
        let mut pages = [&[Page::MORE_GAMES, Page::HIGH_SCORES, past], own].concat();
        pages.extend([Page::PLAY_A_CODE, Page::SETTINGS, Page::ABOUT]);
        pages.extend(self.account.is_some().then_some(Page::ACCOUNT));
        pages.push(Page::PLAYERS);
        pages.retain(|&page| page != Page::MORE_GAMES || self.registry.len() > 1);
        pages
    }
}

fn nav_bar(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    links: Links,
    mut next: ResMut<NextState<ActiveGame>>,
    saves: Res<SaveData>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let bar = context.content_rect().with_max_y(NAV_HEIGHT);
    let narrow = bar.width() < widgets::NARROW;
    let mut ui = widgets::region(context, "nav", bar);
    names::group(&ui, Role::Navigation, "Pages");
    ui.painter().rect_filled(bar, 0.0, theme::FOREST);
    ui.painter().rect_filled(bar.with_min_y(NAV_HEIGHT - 3.0), 0.0, theme::GOLD);

    let logo = logo(&ui, bar, narrow);
    if let Some(front_door) = links.registry.first().filter(|game| game.id != links.active.id) {
        let response = ui.interact(logo, ui.id().with("logo"), Sense::CLICK);
        let name = || format!("Back to {}", front_door.title);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name()));
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            next.set(ActiveGame { id: front_door.id });
        }
    }

    let player: String = saves.player().shown_name().chars().take(MOST_NAME_CHARS).collect();
    let width_of = |page: &Page| {
        let title = if *page == Page::PLAYERS { &player } else { page.title };
        let title = ui.painter().layout_no_wrap(title.to_owned(), theme::bold(15.0), theme::CREAM);
        if narrow { 40.0 } else { title.size().x + 38.0 }
    };
    let room = bar.right() - logo.right() - 8.0;
    let pages = fit(links.all(), |pages| {
        pages.iter().map(width_of).sum::<f32>() <= room
            && (!narrow || pages.len() <= MOST_ICONS + 1)
    });
    let widths: Vec<_> = pages.iter().map(width_of).collect();
    let left = bar.right() - widths.iter().sum::<f32>() - if narrow { 4.0 } else { 10.0 };
    let row = bar.with_min_x(left).with_max_y(NAV_HEIGHT - 3.0);
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(row).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing.x = 0.0;
    for (page, width) in pages.into_iter().zip(widths) {
        let link = Button::new(page.title).icon(page.icon).icon_only(narrow).width(width);
        let link =
            if page == Page::PLAYERS { link.lettered(&player).description(&player) } else { link };
        // Its own id, so that a press by name is not taken for the link that has its place next.
        let own_id = UiBuilder::new().id(egui::Id::new(("nav", page.title)));
        let link = ui.scope_builder(own_id, |ui| ui.add(link.look(Look::Nav))).inner;
        if link.clicked() {
            link.surrender_focus();
            if dialogs.page == Some(page) { dialogs.close_page() } else { dialogs.open(page) }
        }
    }
    Ok(())
}

fn fit(mut pages: Vec<Page>, fits: impl Fn(&[Page]) -> bool) -> Vec<Page> {
    if !fits(&pages) {
        pages.push(Page::MORE);
    }
    while !fits(&pages) && pages.len() > 1 {
        let rank = |place: &usize| {
            KEPT_LONGEST.iter().position(|kept| *kept == pages[*place]).unwrap_or(usize::MAX)
        };
        pages.remove((0..pages.len() - 1).max_by_key(rank).unwrap_or(0));
    }
    pages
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
