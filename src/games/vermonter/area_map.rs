//! A plain map of areas, drawn from the same outlines that decide the answer.

use bevy_egui::egui::accesskit::Node;
use bevy_egui::egui::{Color32, CursorIcon, Id, Pos2, Rect, Sense, Stroke, Ui, Vec2};
use geo_vermonter_language::t;
use geo_vermonter_maps::Map;

use super::area_sheet::{DOT, Sheet};
use super::place_names;
use super::views::{grown, union, whole_map};
use crate::map::{Home, Steering, View};
use crate::ui::theme;
use crate::ui::theme::Palette;
use crate::ui::widgets::names;

/// A map with more areas than this can be panned and zoomed.
pub(super) const FEW: usize = 16;
/// Any more would slow a page, and a list has them all.
const MOST_NAMED_PARTS: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Plain,
    /// The answer, or the choice.
    Chosen,
    RuledOut,
    /// Has not come up yet.
    Unseen,
    /// By how well, from 0 to 100.
    Known(u32),
}

pub(super) struct AreaMap<'a> {
    pub map: &'a Map,
    pub marks: &'a dyn Fn(usize) -> Mark,
    /// Without this it tells nobody any area's name, a screen reader included.
    pub named: bool,
    pub shows_percent: bool,
    pub clickable: bool,
    pub steerable: bool,
    /// An area that must be in sight, and whether to close in on it.
    pub keeps_in_sight: Option<(usize, bool)>,
}

impl<'a> AreaMap<'a> {
    /// To be looked at.
    pub(super) fn new(map: &'a Map, marks: &'a dyn Fn(usize) -> Mark) -> Self {
        Self {
            map,
            marks,
            named: true,
            shows_percent: true,
            clickable: false,
            steerable: false,
            keeps_in_sight: None,
        }
    }

    /// Returns the area that was clicked, unless it is ruled out.
    pub(super) fn show(&self, ui: &mut Ui, size: Vec2) -> Option<usize> {
        let steerable = self.steerable && (self.map.areas().len() > FEW || !self.is_in_vermont());
        let (rect, response) = ui.allocate_exact_size(
            size,
            if steerable { Sense::CLICK | Sense::DRAG } else { Sense::CLICK },
        );
        let (home, id) = (
            self.home(rect),
            Id::new(("area map", self.map.id(), self.clickable, self.keeps_in_sight)),
        );
        let mut steering: Steering =
            ui.data(|data| data.get_temp(id)).filter(|_| steerable).unwrap_or_default();
        if steerable {
            steering.follow(&response, &home);
        }
        let sheet = Sheet { painter: ui.painter_at(rect), view: steering.view(&home), rect };
        let hovered = response.hover_pos().and_then(|at| self.area_under(at, &sheet));
        let is_open = |&area: &usize| self.clickable && (self.marks)(area) != Mark::RuledOut;
        if steerable {
            sheet.painter.rect_filled(rect, theme::RADIUS, Palette::of(ui.ctx()).paper);
        }
        self.draw(&sheet, hovered.filter(is_open));
        self.letter(&sheet, hovered);
        if hovered.as_ref().is_some_and(is_open) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
        let mut picked = clicked.and_then(|at| self.area_under(at, &sheet));
        if self.clickable {
            picked = self.offer_by_name(ui, &sheet).or(picked);
        } else {
            names::picture(&response, || self.description());
        }
        if steerable {
            steering.buttons(ui, (rect, rect.center()), &home);
            ui.data_mut(|data| data.insert_temp(id, steering));
        }
        picked.filter(is_open)
    }

    pub(super) fn is_in_vermont(&self) -> bool {
        self.map.id().starts_with(Map::VERMONT) || self.map.id() == Map::burlington().id()
    }

    fn home(&self, rect: Rect) -> Home {
        let mut home = whole_map(self.map, rect.shrink(4.0), rect, 0.0);
        home.closest = home.view.zoom() + 7.0;
        if let Some((area, closes_in)) = self.keeps_in_sight {
            let bounds = self.map.areas()[area].bounds();
            let place = home.view.place_of(bounds, rect);
            let [min, max] = self.map.frame();
            if closes_in
                && (!rect.intersects(place)
                    || (place.size().max_elem() < 14.0 && !self.is_in_vermont()))
            {
                home.view = View::framing(grown(bounds, 5.0, (max.x - min.x) / 6.0), rect, rect);
            } else if !rect.contains(place.center()) {
                home.view = View::framing(union(bounds, [min, max]), rect.shrink(16.0), rect);
            }
        }
        home
    }

    fn area_under(&self, pointer: Pos2, sheet: &Sheet) -> Option<usize> {
        let distance = |area: usize| sheet.middle_of(&self.map.areas()[area]).distance(pointer);
        let near = (0..self.map.areas().len()).filter(|&area| distance(area) < DOT);
        let dot = near
            .filter(|&area| sheet.is_dot(&self.map.areas()[area]))
            .min_by_key(|&area| distance(area).to_bits());
        dot.or_else(|| self.map.area_at(sheet.view.position_at(pointer, sheet.rect)))
    }

    fn draw(&self, sheet: &Sheet, hovered: Option<usize>) {
        let (palette, areas) = (Palette::of(sheet.painter.ctx()), self.map.areas());
        let thin = Stroke::new(if areas.len() > 60 { 0.6 } else { 1.0 }, palette.muted);
        let mut lines = Vec::new();
        if areas.first().is_some_and(|area| area.outline(0).is_empty()) {
            Map::vermont()
                .areas()
                .iter()
                .for_each(|county| lines.extend(sheet.fill(county, palette.paper, thin)));
        }
        for (index, area) in areas.iter().enumerate() {
            let (mark, is_hovered) = ((self.marks)(index), hovered == Some(index));
            let colour = fill_of(mark, is_hovered, palette);
            let stroke = if mark == Mark::Chosen { Stroke::new(2.0, palette.ink) } else { thin };
            lines.extend(sheet.fill(area, colour, stroke));
            if sheet.is_dot(area) {
                let radius = if mark == Mark::Chosen || is_hovered { 6.0 } else { 3.4 };
                lines.push(
                    bevy_egui::egui::epaint::CircleShape {
                        center: sheet.middle_of(area),
                        radius,
                        fill: colour,
                        stroke,
                    }
                    .into(),
                );
            }
        }
        sheet.painter.extend(lines);
        for place in self.map.places().iter().filter(|_| areas.is_empty()) {
            sheet.painter.circle(
                sheet.view.on_screen(place.position(), sheet.rect),
                4.0,
                theme::GOLD,
                thin,
            );
        }
    }

    /// Each area that a click could pick: by its title, or where that is the question, by a number.
    fn offer_by_name(&self, ui: &mut Ui, sheet: &Sheet) -> Option<usize> {
        let surface = names::Surface::new(ui, sheet.rect, &self.title());
        let mut areas: Vec<_> =
            self.map.areas().iter().enumerate().take(MOST_NAMED_PARTS).collect();
        if !self.named {
            areas.sort_by_key(|(_, area)| -area.label_point().lat_micro());
        }
        let mut pressed = None;
        for (number, (index, area)) in (1..).zip(areas) {
            let describe = |node: &mut Node| {
                node.set_label(if self.named {
                    place_names::area_title(self.map, index)
                } else {
                    t!("vermonter-from-the-north", number)
                });
                node.set_toggled(((self.marks)(index) == Mark::Chosen).into());
                if (self.marks)(index) == Mark::RuledOut {
                    node.set_disabled();
                    node.set_description(t!("vermonter-ruled-out"));
                }
            };
            let side = Vec2::splat(if self.map.areas().len() > FEW { 8.0 } else { 24.0 });
            let middle = sheet.middle_of(area);
            if sheet.rect.contains(middle)
                && surface.part(number, Rect::from_center_size(middle, side), describe)
            {
                pressed = Some(index);
            }
        }
        pressed
    }

    fn title(&self) -> String {
        match self.map.id() {
            id if id == Map::burlington().id() => t!("vermonter-map-of-burlington"),
            _ if self.is_in_vermont() => t!("vermonter-map-of", map = "Vermont"),
            id => t!(
                "vermonter-map-of",
                map = place_names::map_in_sentence(id, &self.map.name_in_sentence())
            ),
        }
    }

    /// What it marks, in words.
    fn description(&self) -> String {
        let marked = (0..self.map.areas().len()).filter(|_| self.named).filter_map(|area| {
            let title = || place_names::area_title(self.map, area);
            Some(match (self.marks)(area) {
                Mark::Known(percent) => t!(
                    "vermonter-area-known",
                    name = place_names::area_name(self.map, area),
                    percent
                ),
                Mark::RuledOut => t!("vermonter-area-is-not", name = title()),
                Mark::Chosen => t!("vermonter-it-was", answer = title()),
                Mark::Plain | Mark::Unseen => return None,
            })
        });
        [self.title()].into_iter().chain(marked).collect::<Vec<_>>().join(". ")
    }
}

pub(super) fn fill_of(mark: Mark, is_hovered: bool, palette: &Palette) -> Color32 {
    match mark {
        Mark::Known(percent) => palette.card.lerp_to_gamma(
            theme::GOLD.lerp_to_gamma(palette.primary, percent as f32 / 100.0),
            0.62,
        ),
        Mark::Unseen => palette.card,
        Mark::Chosen => theme::GOLD,
        Mark::RuledOut => palette.card.lerp_to_gamma(theme::MAPLE, 0.2),
        Mark::Plain if is_hovered => palette.meadow.lerp_to_gamma(palette.primary, 0.18),
        Mark::Plain => palette.meadow,
    }
}
