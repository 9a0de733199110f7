//! What widgets are laid on: regions, panels and cards.

use bevy_egui::egui;
use bevy_egui::egui::{
    Color32, Context, Frame, Id, LayerId, Painter, Rect, Shadow, Ui, UiBuilder, Vec2,
};

use crate::ui::layout::game_area;
use crate::ui::theme::Palette;

/// Windows narrower than this are laid out as for a phone.
pub(crate) const NARROW: f32 = 760.0;

/// A `Ui` in a fixed part of the window, under any dialog.
pub(crate) fn region(context: &Context, id: &str, rect: Rect) -> Ui {
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect);
    let mut ui = Ui::new(context.clone(), Id::new(id), builder);
    ui.set_clip_rect(context.content_rect());
    ui
}

/// Paints over the sprites and under the panels.
pub(crate) fn ground_painter(context: &Context, clip: Rect) -> Painter {
    Painter::new(context.clone(), LayerId::background(), clip)
}

/// Covers the game's part of the window with paper, and returns it.
pub(crate) fn paper_background(context: &Context) -> Rect {
    let bounds = game_area(context);
    ground_painter(context, bounds).rect_filled(bounds, 0.0, Palette::of(context).paper);
    bounds
}

/// Fills a region with a flat card, and returns the room inside it.
pub(crate) fn panel(mut region: Ui) -> Ui {
    let (rect, palette) = (region.max_rect(), Palette::of(region.ctx()));
    region.painter().rect(rect, 12, palette.card, (1.0, palette.line), egui::StrokeKind::Inside);
    let margin = if rect.height() < 300.0 { 10.0 } else { 14.0 };
    let mut inside = region.new_child(UiBuilder::new().max_rect(rect.shrink(margin)));
    inside.shrink_clip_rect(rect.shrink(2.0));
    inside
}

/// A flat card as wide as there is room, for one entry of a list.
pub(crate) fn tile(
    ui: &mut Ui,
    stands_out: bool,
    contents: impl FnOnce(&mut Ui),
) -> egui::Response {
    let palette = Palette::of(ui.ctx());
    let frame = Frame::new()
        .fill(palette.card)
        .stroke((2.0, if stands_out { palette.primary } else { palette.line.gamma_multiply(0.6) }));
    let shown = frame.corner_radius(10).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = Vec2::splat(5.0);
        contents(ui);
    });
    shown.response
}

pub(crate) fn card_frame(palette: &Palette) -> Frame {
    let shadow =
        Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(70) };
    let frame = Frame::new().fill(palette.card).stroke((1.0, palette.line)).shadow(shadow);
    frame.corner_radius(14).inner_margin(18)
}
