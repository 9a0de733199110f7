//! The panel beside the map, and the card that lies on it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContexts, egui};

use crate::games::vermonter::layout::{CardHeight, Layout};
use crate::ui::theme::Palette;
use crate::ui::{Dialogs, widgets};

/// Between the panel's controls.
pub(super) const GAP: f32 = 6.0;

/// The paper beside or below the map. The guessing map shows through `hole`.
pub(super) fn panel_ui(
    context: &egui::Context,
    layout: &Layout,
    dialogs: &Dialogs,
    hole: Option<egui::Rect>,
) -> egui::Ui {
    let (painter, paper) =
        (widgets::ground_painter(context, layout.panel), Palette::of(context).paper);
    let all = layout.panel;
    let round = |hole: egui::Rect| {
        vec![
            all.with_max_y(hole.top()),
            all.with_min_y(hole.bottom()),
            all.with_max_x(hole.left()),
            all.with_min_x(hole.right()),
        ]
    };
    hole.map_or(vec![all], round)
        .into_iter()
        .for_each(|part| _ = painter.rect_filled(part, 0.0, paper));
    let margin = match hole {
        Some(hole) => egui::vec2(hole.left() - all.left(), 10.0),
        None if layout.compact => egui::vec2(10.0, 8.0),
        None => egui::vec2(20.0, 14.0),
    };
    let mut ui = dialogs.region_beneath(context, "panel", layout.panel.shrink2(margin));
    ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
    ui
}

/// The card that lies on the state map.
#[derive(SystemParam)]
pub(super) struct Card<'w, 's> {
    pub(super) contexts: EguiContexts<'w, 's>,
    pub(super) layout: Res<'w, Layout>,
    pub(super) dialogs: Res<'w, Dialogs>,
    pub(super) height: ResMut<'w, CardHeight>,
    pub(super) redraw: MessageWriter<'w, RequestRedraw>,
}

impl Card<'_, '_> {
    /// `contents` is told whether to be brief.
    pub(super) fn show(&mut self, contents: impl FnOnce(&mut egui::Ui, bool)) -> Result {
        let context = self.contexts.ctx_mut()?;
        let (room, brief) = (self.layout.card(), self.layout.card_is_brief());
        let margin = if brief { 12.0 } else { 22.0 };
        let mut ui = self.dialogs.region_beneath(context, "card", room);
        let frame = widgets::card_frame(Palette::of(context)).inner_margin(margin);
        let shown = frame.show(&mut ui, |ui| {
            let area = egui::ScrollArea::vertical().max_height(room.height() - 2.0 * margin);
            area.auto_shrink([false, true]).show(ui, |ui| contents(ui, brief));
        });
        if self.height.set_if_neq(CardHeight(shown.response.rect.height())) {
            self.redraw.write(RequestRedraw);
        }
        Ok(())
    }
}
