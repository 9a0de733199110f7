//! The page that changes the active game.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Ui, pos2, vec2};
use geo_vermonter_language::t;

use crate::session::{ActiveGame, GameInfo, GameRegistry};
use crate::ui::theme::{Palette, icons};
use crate::ui::widgets::Button;
use crate::ui::{Dialogs, theme, widgets};

const ROW_HEIGHT: f32 = 80.0;

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    registry: Res<GameRegistry>,
    (active, mut next): (Res<State<ActiveGame>>, ResMut<NextState<ActiveGame>>),
) -> Result {
    let mut chosen = None;
    dialogs.show_page(contexts.ctx_mut()?, 520.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            for game in registry.iter() {
                chosen = chosen.or(row(ui, game, game.id == active.id).then_some(game.id));
            }
            widgets::muted(ui, t!("more-games-help"));
        });
    });
    if let Some(id) = chosen {
        NextState::set_if_neq(&mut next, ActiveGame { id });
        dialogs.close_page();
    }
    Ok(())
}

fn row(ui: &mut Ui, game: &GameInfo, current: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    let (title, blurb) = (game.title.to_string(), game.blurb.to_string());
    let blank = Button::new(&title).description(&blurb).icon("").icon_only(true);
    let response = ui.add(blank.width(ui.available_width()).height(ROW_HEIGHT));
    let (rect, painter) = (response.rect, ui.painter());
    let badge =
        egui::Rect::from_center_size(rect.left_center() + vec2(38.0, 0.0), egui::Vec2::splat(52.0));
    painter.rect_filled(badge, 12, theme::FOREST);
    painter.text(badge.center(), Align2::CENTER_CENTER, game.icon, theme::bold(30.0), theme::GOLD);
    let left = badge.right() + 12.0;
    let blurb =
        painter.layout(blurb, theme::regular(14.0), palette.muted, rect.right() - left - 8.0);
    let top = rect.center().y - (blurb.size().y + 24.0) / 2.0;
    let title = if current { format!("{title} {}", icons::CHECK) } else { title };
    painter.text(pos2(left, top), Align2::LEFT_TOP, title, theme::bold(18.0), palette.ink);
    painter.galley(pos2(left, top + 24.0), blurb, palette.muted);
    response.clicked()
}
