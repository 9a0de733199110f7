//! The egui screens, each gated by a state. They read the round and send intents.

mod banner;
mod chooser;
mod guess;
mod lesson;
mod outlook;
pub(super) mod pages;
mod panel;
mod picker;
mod readout;
mod replay;
mod result;
mod welcome;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::layout::{CardHeight, Layout};
use super::phase::{Phase, after_round};
use super::round_view::on_the_ground;
use crate::Paint;
use crate::shell::theme::Palette;
use crate::shell::{Dialogs, widgets};
use crate::vermonter::OwnSystems;

/// Between the panel's controls.
const GAP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(pages::plugin).add_systems(OnEnter(Phase::Guessing), guess::reset);
    let no_page_open = |dialogs: Res<Dialogs>| !dialogs.page_open();
    let panels = (
        welcome::show.run_if(in_state(Phase::Menu)),
        banner::show.run_if(on_the_ground),
        result::show.run_if(after_round),
        replay::show_card.run_if(in_state(Phase::Replay)).run_if(not(on_the_ground)),
        replay::show_panel.run_if(in_state(Phase::Replay)),
        panel::show.run_if(not(in_state(Phase::Replay))),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        panels.chain().in_set(Paint::Panels).in_set(OwnSystems),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        guess::show
            .in_set(Paint::Dialogs)
            .in_set(OwnSystems)
            .run_if(in_state(Phase::Guessing))
            .run_if(no_page_open),
    );
}

/// The paper beside or below the map.
fn panel_ui(context: &egui::Context, layout: &Layout, dialogs: &Dialogs) -> egui::Ui {
    widgets::ground_painter(context, layout.panel).rect_filled(
        layout.panel,
        0.0,
        Palette::of(context).paper,
    );
    let margin = if layout.compact { egui::vec2(10.0, 8.0) } else { egui::vec2(20.0, 14.0) };
    let mut ui = dialogs.region_beneath(context, "panel", layout.panel.shrink2(margin));
    ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
    ui
}

/// The card that lies on the state map.
#[derive(SystemParam)]
struct Card<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    layout: Res<'w, Layout>,
    dialogs: Res<'w, Dialogs>,
    height: ResMut<'w, CardHeight>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl Card<'_, '_> {
    /// `contents` is told whether to be brief.
    fn show(&mut self, contents: impl FnOnce(&mut egui::Ui, bool)) -> Result {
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
