//! The names on a plain map of areas.

use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Align2, Rect};
use geo_vermonter_language::t;
use geo_vermonter_maps::Map;

use super::area_map::{AreaMap, FEW, Mark, fill_of};
use super::area_sheet::Sheet;
use super::{icons, place_names};
use crate::ui::theme::Palette;
use crate::ui::{theme, widgets};

impl AreaMap<'_> {
    pub(super) fn letter(&self, sheet: &Sheet, hovered: Option<usize>) {
        let (painter, palette) = (&sheet.painter, Palette::of(sheet.painter.ctx()));
        let (mut taken, mut chosen) = (Vec::<Rect>::new(), None);
        for (index, area) in self.map.areas().iter().enumerate() {
            let (mark, room) =
                ((self.marks)(index), sheet.view.place_of(area.bounds(), sheet.rect));
            chosen = chosen.or((mark == Mark::Chosen).then_some(index));
            let has_room = self.named
                && room.size().min_elem() > 22.0
                && sheet.rect.intersects(room)
                && sheet.rect.height() > 300.0;
            let name = || place_names::area_name(self.map, index).replace(' ', "\n");
            let (text, size, ink) = match mark {
                Mark::RuledOut => (icons::X.to_owned(), 14.0, palette.danger),
                Mark::Known(percent)
                    if has_room && self.shows_percent && self.map.areas().len() <= FEW =>
                {
                    (format!("{}\n{}", name(), t!("vermonter-percent", percent)), 11.0, palette.ink)
                }
                Mark::Chosen if has_room => (name(), 11.0, theme::INK),
                _ if has_room => (name(), 11.0, palette.ink),
                _ => continue,
            };
            let mut lines = LayoutJob::simple(text, theme::bold(size), ink, f32::INFINITY);
            lines.halign = Align::Center;
            let (text, at) = (painter.layout_job(lines), sheet.middle_of(area));
            let place = Rect::from_center_size(at, text.size());
            let fits = text.size().x < room.width() * 1.25
                && !taken.iter().any(|other| other.intersects(place));
            if fits
                || mark == Mark::RuledOut
                || self.map.areas().len() <= FEW && self.is_in_vermont()
            {
                taken.push(place);
                widgets::haloed(
                    painter,
                    TextShape::new(at - text.rect.center().to_vec2(), text, ink),
                    fill_of(mark, false, palette),
                );
            }
        }
        let is_unofficial = self.map.id() == Map::burlington().id();
        if is_unofficial {
            painter.text(
                sheet.rect.left_bottom(),
                Align2::LEFT_BOTTOM,
                t!("vermonter-unofficial"),
                theme::italic(12.0),
                palette.muted,
            );
        }
        if let Some(area) = hovered.or(chosen).filter(|_| self.named) {
            let anchor = if is_unofficial { Align2::RIGHT_TOP } else { Align2::RIGHT_BOTTOM };
            let text = painter.layout_no_wrap(
                place_names::area_name(self.map, area),
                theme::bold(13.0),
                palette.ink,
            );
            let corner = anchor.align_size_within_rect(text.size(), sheet.rect.shrink(4.0)).min;
            widgets::haloed(painter, TextShape::new(corner, text, palette.ink), palette.card);
        }
    }
}
