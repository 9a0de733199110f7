//! The chart's frame, scale bar and north arrow.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};
use geo_vermonter_language::decimal;

use super::camera::MapCamera;
use super::chart_labels::paper;
use crate::ui::{Units, theme};

pub(super) const FRAME: f32 = 5.0;
/// On a narrower sheet the plate would hide names, so a bare bar must do.
const ROOM_FOR_PLATE: f32 = 500.0;
const MARGIN: f32 = 14.0;

pub(super) fn draw_frame(painter: &Painter) {
    let sheet = painter.clip_rect();
    painter.rect_stroke(sheet, 0.0, Stroke::new(FRAME, paper()), StrokeKind::Inside);
    painter.rect_stroke(sheet.shrink(FRAME), 0.0, Stroke::new(1.0, theme::INK), StrokeKind::Inside);
}

/// `floor` is the lowest that the scale bar may sit.
pub(super) fn draw_scale(painter: &Painter, camera: &MapCamera, floor: f32, units: Units) {
    let sheet = painter.clip_rect();
    let longest = (sheet.width() / 4.0).min(190.0);
    let [km, miles] = [Units::Kilometres, Units::Miles]
        .map(|units| bar(units.unit().0 / camera.metres_per_pixel(), longest));
    if sheet.width() < ROOM_FOR_PLATE {
        let own = if units == Units::Miles { miles } else { km };
        return draw_bar(painter, pos2(sheet.left() + MARGIN, floor - 10.0), own, units.unit().1);
    }
    let size = vec2(km.1.max(miles.1) + 106.0, 46.0);
    let plate = Align2::LEFT_BOTTOM.anchor_size(pos2(sheet.left() + MARGIN, floor - 4.0), size);
    painter.rect(plate, 4.0, paper(), Stroke::new(1.0, theme::INK), StrokeKind::Inside);
    draw_north_arrow(painter, plate.left_center() + vec2(20.0, 0.0));
    draw_bar(painter, plate.left_center() + vec2(42.0, -9.0), miles, "mi");
    draw_bar(painter, plate.left_center() + vec2(42.0, 9.0), km, "km");
}

/// The roundest count of units that fits in `longest` pixels, and its length.
fn bar(pixels_per_unit: f64, longest: f32) -> (f64, f32) {
    let most = f64::from(longest) / pixels_per_unit;
    let power = 10_f64.powf(most.log10().floor());
    let count = [5.0, 2.0].map(|step| step * power).into_iter().find(|&count| count <= most);
    let count = count.unwrap_or(power);
    (count, (count * pixels_per_unit) as f32)
}

fn draw_bar(painter: &Painter, left: Pos2, (count, length): (f64, f32), unit: &str) {
    let whole = Rect::from_min_size(left - vec2(0.0, 2.5), vec2(length, 5.0));
    let parts = if (count / 10_f64.powf(count.log10().floor())).round() == 2.0 { 4 } else { 5 };
    let width = length / parts as f32;
    for part in (0..parts).step_by(2) {
        let corner = whole.min + vec2(width * part as f32, 0.0);
        painter.rect_filled(Rect::from_min_size(corner, vec2(width, 5.0)), 0.0, theme::INK);
    }
    painter.rect_stroke(whole, 0.0, Stroke::new(1.0, theme::INK), StrokeKind::Middle);
    let places = (count as f32).to_string().split_once('.').map_or(0, |(_, places)| places.len());
    let text = format!("{} {unit}", decimal(count, places));
    let at = whole.right_center() + vec2(7.0, 0.0);
    painter.text(at, Align2::LEFT_CENTER, text, theme::regular(12.0), theme::INK);
}

fn draw_north_arrow(painter: &Painter, at: Pos2) {
    painter.text(at - vec2(0.0, 12.0), Align2::CENTER_CENTER, "N", theme::bold(12.0), theme::INK);
    for (side, fill) in [(-6.0, theme::INK), (6.0, theme::MAPLE)] {
        let half = [vec2(0.0, -5.0), vec2(side, 17.0), vec2(0.0, 12.0)].map(|corner| at + corner);
        painter.add(Shape::convex_polygon(half.into(), fill, Stroke::NONE));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_is_a_round_distance_drawn_to_scale() {
        assert_eq!(bar(36.0, 190.0), (5.0, 180.0));
        assert_eq!(bar(60.0, 190.0), (2.0, 120.0));
        assert_eq!(bar(1.5, 190.0), (100.0, 150.0));
    }
}
