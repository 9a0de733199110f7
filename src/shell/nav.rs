//! The nav bar, which works whatever else is on screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{
    Align, Align2, CursorIcon, Layout, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_language::t;

use crate::online::Account;
use crate::session::{ActiveGame, GameRegistry, Guided, SaveData, player_name};
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Look, names};
use crate::ui::{Dialogs, NAV_HEIGHT, Page, Paint, theme, widgets};

/// What the bar shows before "More". Where it is short of room, they go from the end of this list.
const IN_THE_BAR: [Page; 5] =
    [Page::ROOM, Page::MORE_GAMES, Page::HIGH_SCORES, Page::TODAY, Page::PLAYERS];
const MOST_NAME_CHARS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HiddenLinks>();
    // Last, so that Tab reaches an open dialog first.
    app.add_systems(EguiPrimaryContextPass, nav_bar.after(Paint::Dialogs));
}

/// The pages behind "More".
#[derive(Resource, Default, Deref)]
pub(super) struct HiddenLinks(Vec<Page>);

#[derive(SystemParam)]
struct Links<'w> {
    registry: Res<'w, GameRegistry>,
    account: Option<Res<'w, Account>>,
    active: Res<'w, State<ActiveGame>>,
    guided: Res<'w, Guided>,
}

impl Links<'_> {
    /// A game with no daily has its own first page in Today's place.
    fn in_the_bar(&self) -> [Page; 5] {
        let game = self.registry.game(self.active.id).filter(|game| game.rounds.is_none());
        let own = game.and_then(|game| game.pages.first().copied());
        IN_THE_BAR.map(|page| own.filter(|_| page == Page::TODAY).unwrap_or(page))
    }

    fn all(&self) -> Vec<Page> {
        if self.guided.by_room {
            return vec![Page::ROOM, Page::SETTINGS, Page::ABOUT];
        } else if self.guided.by_lesson {
            return vec![Page::SETTINGS, Page::ABOUT, Page::PLAYERS];
        }
        let game = self.registry.game(self.active.id);
        let own = game.map_or(&[][..], |game| game.pages);
        let past = if game.is_some_and(|game| game.rounds.is_none()) {
            Page::SAVED_GAMES
        } else {
            Page::PREVIOUS
        };
        let mut pages = [&[Page::TODAY, Page::MORE_GAMES, Page::HIGH_SCORES, past], own].concat();
        pages.extend(self.account.is_some().then_some(Page::PLAY_TOGETHER));
        pages.extend([Page::PLAY_A_CODE, Page::SETTINGS, Page::ABOUT]);
        pages.extend(self.account.is_some().then_some(Page::ACCOUNT));
        pages.push(Page::PLAYERS);
        pages.retain(|&page| page != Page::MORE_GAMES || self.registry.len() > 1);
        pages.retain(|&page| {
            page != Page::TODAY || self.registry.iter().any(|game| game.rounds.is_some())
        });
        pages
    }
}

fn nav_bar(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    (links, mut hidden): (Links, ResMut<HiddenLinks>),
    mut next: ResMut<NextState<ActiveGame>>,
    saves: Res<SaveData>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let bar = context.content_rect().with_max_y(NAV_HEIGHT);
    let narrow = bar.width() < widgets::NARROW;
    let mut ui = widgets::region(context, "nav", bar);
    names::group(&ui, Role::Navigation, &t!("nav-region"));
    ui.painter().rect_filled(bar, 0.0, theme::FOREST);
    ui.painter().rect_filled(bar.with_min_y(NAV_HEIGHT - 3.0), 0.0, theme::GOLD);

    let logo = logo(&ui, bar, narrow);
    if let Some(front_door) =
        links.registry.first().filter(|game| game.id != links.active.id && !links.guided.is_on())
    {
        let response = ui.interact(logo, ui.id().with("logo"), Sense::CLICK);
        let name = || t!("nav-home", game = front_door.title);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name()));
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            next.set(ActiveGame { id: front_door.id });
        }
    }

    let player: String = player_name(saves.player()).chars().take(MOST_NAME_CHARS).collect();
    let width_of = |page: &Page| {
        let title = if *page == Page::PLAYERS { player.clone() } else { page.title.to_string() };
        let title = ui.painter().layout_no_wrap(title, theme::bold(15.0), theme::CREAM);
        if narrow { 40.0 } else { title.size().x + 38.0 }
    };
    let room = bar.right() - logo.right() - 8.0;
    let pages = fit(links.all(), links.in_the_bar(), |pages| {
        pages.iter().map(width_of).sum::<f32>() <= room
    });
    hidden.0 = links.all().into_iter().filter(|page| !pages.contains(page)).collect();
    let widths: Vec<_> = pages.iter().map(width_of).collect();
    let left = bar.right() - widths.iter().sum::<f32>() - if narrow { 4.0 } else { 10.0 };
    let row = bar.with_min_x(left).with_max_y(NAV_HEIGHT - 3.0);
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(row).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing.x = 0.0;
    for (page, width) in pages.into_iter().zip(widths) {
        let title = page.title.to_string();
        let link = Button::new(&title).icon(page.icon).icon_only(narrow).width(width);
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

fn fit(mut pages: Vec<Page>, wanted: [Page; 5], fits: impl Fn(&[Page]) -> bool) -> Vec<Page> {
    pages.retain(|page| wanted.contains(page));
    pages.push(Page::MORE);
    for least_needed in wanted.iter().rev() {
        if !fits(&pages) {
            pages.retain(|page| page != least_needed);
        }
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
