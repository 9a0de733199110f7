//! A line on axes that begin at zero.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, pos2, vec2};

use crate::ui::theme;

pub(crate) struct Plot<'a> {
    pub title: &'a str,
    pub points: &'a [[f64; 2]],
    /// How far each axis reaches, however small the points are.
    pub at_least: [f64; 2],
    pub labels: [&'a dyn Fn(f64) -> String; 2],
    pub ink: Color32,
    pub line: Color32,
}

impl Plot<'_> {
    /// Returns where any point lies, for marks on top.
    pub(crate) fn draw(&self, painter: &Painter, rect: Rect) -> impl Fn([f64; 2]) -> Pos2 + use<> {
        let [across, up] = [0, 1].map(|axis| {
            ticks(self.points.iter().map(|point| point[axis]).fold(self.at_least[axis], f64::max))
        });
        let font = theme::regular(11.5);
        let label = |axis: usize, value| {
            painter.layout_no_wrap(self.labels[axis](value), font.clone(), self.ink)
        };
        let margin = up.iter().map(|&y| label(1, y).size().x).fold(0.0, f32::max) + 8.0;
        let field = Rect { min: rect.min + vec2(margin, 26.0), max: rect.max - vec2(18.0, 18.0) };
        let ends = [&across, &up].map(|ticks| ticks.last().copied().unwrap_or(1.0));
        let place = move |[x, y]: [f64; 2]| {
            field.lerp_inside(vec2((x / ends[0]) as f32, 1.0 - (y / ends[1]) as f32))
        };

        painter.text(
            rect.min + vec2(4.0, 2.0),
            Align2::LEFT_TOP,
            self.title,
            theme::bold(13.0),
            self.ink,
        );
        for &y in &up {
            let height = place([0.0, y]).y;
            painter.hline(field.x_range(), height, Stroke::new(1.0, self.ink.gamma_multiply(0.22)));
            painter.text(
                pos2(field.left() - 5.0, height),
                Align2::RIGHT_CENTER,
                self.labels[1](y),
                font.clone(),
                self.ink,
            );
        }
        for &x in &across {
            painter.text(
                place([x, 0.0]) + vec2(0.0, 3.0),
                Align2::CENTER_TOP,
                self.labels[0](x),
                font.clone(),
                self.ink,
            );
        }
        for &[from, to] in self.points.array_windows() {
            painter.line_segment([place(from), place(to)], Stroke::new(2.0, self.line));
        }
        place
    }
}

/// At most six round values, from zero to the first that reaches `most`.
fn ticks(most: f64) -> Vec<f64> {
    let power = 10_f64.powf((most / 5.0).log10().floor());
    let step = [1.0, 2.0, 5.0, 10.0]
        .map(|round| round * power)
        .into_iter()
        .find(|step| step * 5.0 >= most)
        .unwrap_or(most);
    (0..=(most / step).ceil() as u8).map(|count| f64::from(count) * step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_has_round_steps_and_reaches_its_largest_value() {
        assert_eq!(ticks(9.0), [0.0, 2.0, 4.0, 6.0, 8.0, 10.0]);
        assert_eq!(ticks(294.0), [0.0, 100.0, 200.0, 300.0]);
    }
}
