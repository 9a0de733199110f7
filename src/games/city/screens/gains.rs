//! What a place is worth: round the ghost, and in the overlay over the whole map.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, Color32, Painter, Pos2, Stroke, StrokeKind, epaint::TextShape,
};
use geo_vermonter_rules::city::{Cell, City, Overlay, Placing, Preview};

use super::kept::Kept;
use super::screen::Screen;
use crate::games::city::camera::CityCamera;
use crate::session::Revision;
use crate::ui::theme::{self, rgb};
use crate::ui::widgets;

/// Smaller tiles go without their figures.
const LEAST_LETTERED: f32 = 34.0;
const POOR: Color32 = rgb(0x2B2250);
const RICH: Color32 = rgb(0xFFE14D);

pub(super) fn show_overlay(
    mut screen: Screen,
    camera: Res<CityCamera>,
    mut kept: Local<Kept<(Placing, Revision), Option<Overlay>>>,
) -> Result {
    if !screen.tools.shows_overlay {
        return Ok(());
    }
    let painter = widgets::ground_painter(screen.contexts.ctx_mut()?, camera.room);
    let city = screen.session.game();
    let Some((placing, kind)) = screen.tools.placing(city) else {
        for building in city.buildings().iter().filter(|it| !it.kind.likings().is_empty()) {
            let rect = camera.area(building.area());
            shade(&painter, rect, building.bonus as f32 / 120.0, &format!("+{}%", building.bonus));
        }
        return Ok(());
    };
    let key = (placing, screen.session.revision());
    let Some(overlay) = kept.get(key, || city.overlay(placing)) else {
        return Ok(());
    };
    // Each site is marked where the pointer would be to choose it.
    let inset = (kind.side - 1) / 2;
    let place = |corner: Cell| camera.footprint(Cell::new(corner.x + inset, corner.y + inset), 1);
    for (corner, site) in overlay.sites().filter(|&(it, _)| place(it).intersects(camera.room)) {
        let points = site.bonus as i32 + site.neighbours;
        shade(&painter, place(corner), f32::from(site.grade) / 100.0, &format!("{points:+}"));
    }
    if let Some(best) = overlay.best() {
        painter.rect_stroke(place(best), 4, Stroke::new(3.0, Color32::WHITE), StrokeKind::Inside);
    }
    Ok(())
}

fn shade(painter: &Painter, rect: egui::Rect, share: f32, figure: &str) {
    let colour = POOR.lerp_to_gamma(RICH, share.min(1.0)).gamma_multiply(0.6);
    painter.rect_filled(rect.shrink(1.0), 0.0, colour);
    if rect.width() >= LEAST_LETTERED {
        let font = theme::bold((rect.width() * 0.28).clamp(12.0, 17.0).round());
        let text = painter.layout_no_wrap(figure.to_owned(), font, theme::CREAM);
        let at = rect.center() - text.size() / 2.0;
        widgets::haloed(painter, TextShape::new(at, text, theme::CREAM), theme::INK);
    }
}

/// The ghost's reach, and on each neighbour what it would gain or lose.
pub(super) fn draw_preview(
    painter: &Painter,
    (reach, preview): (egui::Rect, &Preview),
    (city, camera): (&City, &CityCamera),
) {
    let edge = Stroke::new(2.0, Color32::from_white_alpha(190));
    painter.rect(reach, 10, Color32::from_white_alpha(22), edge, StrokeKind::Inside);
    let tag = |at: Pos2, text: &str, is_gain| {
        let fill = if is_gain { theme::FOREST } else { theme::MAPLE };
        widgets::pill(painter, at, Align2::CENTER_CENTER, text, theme::bold(13.0), fill);
    };
    for change in &preview.neighbours {
        let Some(building) = city.building(change.id) else { continue };
        let at = camera.area(building.area()).center();
        match change.points {
            0 => tag(at, &format!("{:+} by road", change.commuters), change.commuters > 0),
            points => tag(at, &format!("{points:+}%"), points > 0),
        }
    }
}
