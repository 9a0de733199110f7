//! The top of the panel: the score, and the four read-only fields.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::{self, Align2, Label, RichText, Sense, Ui, UiBuilder, Vec2, vec2};
use geo_vermonter_atlas::Atlas;
use geo_vermonter_language::{decimal, number, t};
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{Answer, Challenge, Leg, RUNG_SCORES, Spot};

use super::frames::GAP;
use crate::games::vermonter::round_view::RoundView;
use crate::games::vermonter::shown_map::Surroundings;
use crate::games::vermonter::{place_names, wording};
use crate::map::KnownTowns;
use crate::ui::theme::Palette;
use crate::ui::widgets::names;
use crate::ui::{theme, widgets};

#[derive(SystemParam)]
pub(super) struct Readout<'w> {
    shown: RoundView<'w>,
    towns: Res<'w, KnownTowns>,
    surroundings: Res<'w, Surroundings>,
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
        let (palette, game) = (Palette::of(ui.ctx()), self.shown.game());
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let is_pinned = game.is_some_and(|game| game.setup().challenge.is_pinned());
        let most = if is_pinned { RUNG_SCORES[0] } else { Leg::FULL_SCORE };
        let score = game.map_or(most, |game| game.leg().score());
        let colour = match game {
            None => palette.muted,
            Some(_) if score <= most / 10 => palette.danger,
            Some(_) => palette.primary,
        };
        let wide = size.x > 200.0;
        let mut caption = ui.new_child(UiBuilder::new().max_rect(rect));
        names::hide(&caption);
        widgets::caption(&mut caption, &t!("vermonter-score"));
        names::figure(ui, rect, &t!("vermonter-score"), score);
        let (painter, meter) =
            (ui.painter(), rect.with_min_y(rect.bottom() - 10.0).shrink2(vec2(0.0, 2.0)));
        let font = theme::bold(match (wide, is_pinned) {
            (true, _) => 52.0,
            (false, false) => 40.0,
            (false, true) => 28.0,
        });
        painter.text(
            rect.left_center() + vec2(0.0, 1.0),
            Align2::LEFT_CENTER,
            number(score),
            font,
            colour,
        );
        painter.rect_filled(meter, 3, palette.line);
        painter.rect_filled(
            meter.split_left_right_at_fraction(score as f32 / most as f32).0,
            3,
            colour,
        );
        if let Some(game) = game.filter(|_| wide) {
            let mut text = wording::tally(game, std::slice::from_ref(game.leg()), "\n");
            if game.setup().spots.len() > 1 && game.setup().challenge != Challenge::Streak {
                text = format!(
                    "{}\n{text}",
                    t!("vermonter-tour-total", total = number(wording::banked(game)))
                );
            }
            let at = meter.right_top() - vec2(0.0, 8.0);
            let tally =
                painter.text(at, Align2::RIGHT_BOTTOM, &text, theme::regular(14.0), palette.muted);
            names::figure(ui, tally, &t!("vermonter-so-far"), text.replace('\n', ", "));
        }
    }

    fn fields(&self, ui: &mut Ui, height: f32) {
        let game = self.shown.game();
        let values = match game {
            None => ["–"; 4].map(str::to_owned),
            Some(game) if self.shown.playing().is_none() => self.describe(game.leg().spot()),
            Some(_) => ["?"; 4].map(str::to_owned),
        };
        let is_vermont =
            game.map_or(self.shown.map.id(), |game| game.setup().map()) == Map::VERMONT;
        let noun = game.map_or(self.shown.map.noun()[0], |game| game.setup().noun());
        let kinds = match is_vermont {
            true => [t!("vermonter-county"), t!("vermonter-town")],
            false => [wording::noun_as_title(noun), t!("vermonter-near")],
        };
        // A town's name can be twice as long as one of Vermont's counties'.
        let shares = if is_vermont { [0.42, 0.58] } else { [0.5, 0.5] };
        let (whole, roomy) = (ui.available_width() - GAP, height > 40.0);
        for (captions, values) in [[t!("vermonter-latitude"), t!("vermonter-longitude")], kinds]
            .iter()
            .zip(values.chunks(2))
        {
            ui.horizontal(|ui| {
                for ((name, value), share) in captions.iter().zip(values).zip(shares) {
                    let (rect, _) = ui
                        .allocate_exact_size(vec2((whole * share).floor(), height), Sense::hover());
                    ui.painter().rect_filled(rect, theme::RADIUS, Palette::of(ui.ctx()).card);
                    let inside = rect.shrink2(if roomy { vec2(10.0, 5.0) } else { vec2(6.0, 1.0) });
                    names::figure(ui, rect, name, value);
                    let mut ui = ui.new_child(
                        UiBuilder::new().max_rect(inside).layout(egui::Layout::default()),
                    );
                    ui.spacing_mut().item_spacing.y = if roomy { 0.0 } else { -2.0 };
                    ui.shrink_clip_rect(rect);
                    names::hide(&ui);
                    widgets::caption(&mut ui, name);
                    let size = if roomy && value.len() < 17 { 16.0 } else { 13.5 };
                    ui.add(Label::new(RichText::new(value).font(theme::bold(size))).truncate());
                }
            });
        }
    }

    /// Its latitude and longitude; and its county and town, or its area and the nearest place.
    fn describe(&self, spot: &Spot) -> [String; 4] {
        let town = match spot.answer {
            Answer::Town(_) => Some(spot.answer.name().to_owned()),
            Answer::Neighbourhood(_) => Some("Burlington".to_owned()),
            Answer::County(_) => {
                spot.town(Atlas::vermont(), self.towns.lines()).map(|place| match place.exact {
                    true => place.town.to_owned(),
                    false => t!("vermonter-near-place", name = place.town),
                })
            }
            _ => self.surroundings.nearby().and_then(|it| Some(it.place.as_ref()?.name.clone())),
        };
        let [lat, lon] =
            [spot.position.lat(), spot.position.lon()].map(|degrees| decimal(degrees, 5));
        let area = spot
            .answer
            .on(&self.shown.map)
            .map_or(spot.answer.name(), |it| self.shown.map.areas()[it].name());
        let area = spot.answer.county().map_or(area, |county| county.name());
        [
            lat,
            lon,
            place_names::area(self.shown.map.id(), area),
            town.unwrap_or(t!("vermonter-unknown")),
        ]
    }
}
