//! The top of the panel: the score, and the four read-only fields.

use bevy_egui::egui::{self, Align2, Label, RichText, Sense, Ui, UiBuilder, Vec2, vec2};
use geo_vermonter_atlas::{Atlas, TownLines};
use geo_vermonter_rules::vermonter::{Answer, Leg, Spot, Vermonter};

use super::frames::GAP;
use crate::games::vermonter::wording;
use crate::ui::theme::Palette;
use crate::ui::widgets::names;
use crate::ui::{theme, widgets};

pub(super) struct Readout<'a> {
    pub game: Option<&'a Vermonter>,
    /// Whether the player may know the start.
    pub revealed: bool,
    pub lines: Option<&'a TownLines>,
}

impl Readout<'_> {
    pub(super) fn show(&self, ui: &mut Ui, compact: bool) {
        if compact {
            ui.horizontal_top(|ui| {
                self.score(ui, vec2(78.0, 72.0));
                ui.vertical(|ui| self.fields(ui, 34.0));
            });
        } else {
            self.score(ui, vec2(ui.available_width(), 76.0));
            self.fields(ui, 46.0);
            ui.add_space(GAP);
        }
    }

    fn score(&self, ui: &mut Ui, size: Vec2) {
        let palette = Palette::of(ui.ctx());
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let score = self.game.map_or(Leg::FULL_SCORE, |game| game.leg().score());
        let colour = match self.game {
            None => palette.muted,
            Some(_) if score <= Leg::WRONG_GUESS_COST => palette.danger,
            Some(_) => palette.primary,
        };
        let wide = size.x > 200.0;
        let mut caption = ui.new_child(UiBuilder::new().max_rect(rect));
        names::hide(&caption);
        widgets::caption(&mut caption, "Score");
        names::figure(ui, rect, "Score", score);
        let (painter, meter) =
            (ui.painter(), rect.with_min_y(rect.bottom() - 10.0).shrink2(vec2(0.0, 2.0)));
        let font = theme::bold(if wide { 52.0 } else { 40.0 });
        painter.text(rect.left_center() + vec2(0.0, 1.0), Align2::LEFT_CENTER, score, font, colour);
        painter.rect_filled(meter, 3, palette.line);
        painter.rect_filled(
            meter.split_left_right_at_fraction(score as f32 / Leg::FULL_SCORE as f32).0,
            3,
            colour,
        );
        if let Some(game) = self.game.filter(|_| wide) {
            let mut text = wording::tally(std::slice::from_ref(game.leg()), "\n");
            if game.setup().spots.len() > 1 {
                let banked: i64 =
                    game.legs().iter().filter(|leg| leg.is_over()).map(Leg::score).sum();
                text = format!("Tour total {banked}\n{text}");
            }
            let tally = painter.text(
                meter.right_top() - vec2(0.0, 8.0),
                Align2::RIGHT_BOTTOM,
                &text,
                theme::regular(14.0),
                palette.muted,
            );
            names::figure(ui, tally, "So far", text.replace('\n', ", "));
        }
    }

    fn fields(&self, ui: &mut Ui, height: f32) {
        let values = match self.game {
            None => ["–"; 4].map(str::to_owned),
            Some(game) if self.revealed => describe(game.leg().spot(), self.lines),
            Some(_) => ["?"; 4].map(str::to_owned),
        };
        let (whole, roomy) = (ui.available_width() - GAP, height > 40.0);
        for (captions, values) in
            [["Latitude", "Longitude"], ["County", "Town"]].iter().zip(values.chunks(2))
        {
            ui.horizontal(|ui| {
                // A town's name can be twice as long as a county's.
                for ((name, value), share) in captions.iter().zip(values).zip([0.42, 0.58]) {
                    let (rect, _) = ui
                        .allocate_exact_size(vec2((whole * share).floor(), height), Sense::hover());
                    ui.painter().rect_filled(rect, theme::RADIUS, Palette::of(ui.ctx()).card);
                    let inside = rect.shrink2(if roomy { vec2(10.0, 5.0) } else { vec2(6.0, 1.0) });
                    names::figure(ui, rect, name, value);
                    let mut ui = ui.new_child(
                        UiBuilder::new().max_rect(inside).layout(egui::Layout::default()),
                    );
                    ui.spacing_mut().item_spacing.y = if roomy { 0.0 } else { -2.0 };
                    names::hide(&ui);
                    widgets::caption(&mut ui, name);
                    let size = if roomy && value.len() < 19 { 16.0 } else { 13.5 };
                    ui.add(Label::new(RichText::new(value).font(theme::bold(size))).truncate());
                }
            });
        }
    }
}

/// Its latitude, longitude, county and town.
fn describe(spot: &Spot, lines: Option<&TownLines>) -> [String; 4] {
    let town = match spot.answer {
        Answer::Town(_) => Some(spot.answer.name().to_owned()),
        Answer::Neighbourhood(_) => Some("Burlington".to_owned()),
        _ => spot
            .town(Atlas::vermont(), lines)
            .map(|place| format!("{}{}", if place.exact { "" } else { "near " }, place.town)),
    };
    let [lat, lon] =
        [spot.position.lat(), spot.position.lon()].map(|degrees| format!("{degrees:.5}"));
    let county = spot.answer.county().map(|county| county.to_string());
    let [county, town] = [county, town].map(|name| name.unwrap_or("unknown".to_owned()));
    [lat, lon, county, town]
}
