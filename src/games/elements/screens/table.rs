//! The periodic table: what is found, the stock of each, and what can be made next.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, Painter, Rect, RichText, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
use geo_vermonter_rules::elements::{Cell, Element, Status};

use super::colours::{SPACE, STARLIGHT, colour_of};
use super::screen::{Layout, Screen};
use super::{curve, star_picture};
use crate::games::elements::icons;
use crate::games::elements::info::CURVE;
use crate::games::elements::play::{Intent, every_cell, position};
use crate::games::elements::quotation::ShownQuotation;
use crate::games::elements::selection::View;
use crate::ui::theme::rgb;
use crate::ui::widgets::{Button, Look, names};
use crate::ui::{Settings, theme, widgets};

/// A finger needs this much, so a small screen scrolls.
const LEAST_PITCH: f32 = 40.0;
/// But a table that fits whole at this much is better whole.
const LEAST_WHOLE_PITCH: f32 = 30.0;
/// The two rows at the foot stand a little apart.
const ROWS: f32 = 9.3;
const RIPPLE_SECONDS: f32 = 1.2;

pub(super) fn show(
    mut screen: Screen,
    (quoted, settings): (Res<ShownQuotation>, Res<Settings>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut last_selected: Local<Option<Element>>,
) -> Result {
    let context = screen.contexts.ctx_mut()?;
    if screen.selection.view != View::Table {
        return Ok(());
    }
    let (game, room) = (screen.session.game(), Layout::of(context).table);
    widgets::ground_painter(context, room).rect_filled(room, 0.0, SPACE);
    let inside = room.shrink(if room.width() > 700.0 { 16.0 } else { 6.0 });
    let across = (inside.width() - 12.0) / 18.0;
    let least = if across < LEAST_WHOLE_PITCH { LEAST_PITCH } else { across.min(LEAST_PITCH) };
    let width = across.min((inside.height() - 110.0) / ROWS).max(least).floor();
    let pitch =
        vec2(width, ((inside.height() - 110.0) / ROWS).clamp(width * 1.1, width * 1.25).floor());
    let ui = &mut screen.dialogs.region_beneath(context, "table", inside);
    names::group(ui, Role::Group, "Periodic table");
    let mut open_curve = false;
    ScrollArea::both().auto_shrink(false).animated(false).show(ui, |ui| {
        // Room for the ring round a cell of the first row.
        ui.add_space(3.0);
        let size = pitch * vec2(18.0, ROWS);
        let (all, _) =
            ui.allocate_exact_size(size.max(vec2(inside.width() - 12.0, 0.0)), Sense::hover());
        let all = Rect::from_center_size(all.center(), size);
        let place = |element| {
            let (row, column) = position(element);
            let corner =
                vec2(f32::from(column - 1), f32::from(row - 1) + if row > 7 { 0.3 } else { 0.0 });
            Rect::from_min_size(all.min + corner * pitch, pitch).shrink(1.5)
        };
        for element in every_cell() {
            let (rect, selected) = (place(element), element == screen.selection.selected);
            let response = ui
                .interact(rect, ui.id().with(element.number()), Sense::CLICK)
                .on_hover_cursor(CursorIcon::PointingHand);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, element.name()));
            names::edit_node(&response, |node| {
                node.set_description(describe(element, game.cell(element)));
                node.set_toggled(selected.into());
            });
            screen.intents.write_batch(response.clicked().then_some(Intent::Select(element)));
            if ui.is_rect_visible(rect) {
                draw_cell(
                    ui.painter(),
                    rect,
                    element,
                    game.cell(element),
                    colour_of(element, &screen.guide),
                );
            }
            if selected || response.hovered() {
                let stroke = Stroke::new(if selected { 3.0 } else { 1.0 }, Color32::WHITE);
                ui.painter().rect_stroke(rect, 5, stroke, StrokeKind::Outside);
            }
            if selected
                && (last_selected.replace(element) != Some(element) || screen.selection.seeking)
            {
                ui.scroll_to_rect(rect.expand(width), None);
            }
        }
        let gap = Rect::from_min_size(all.min + pitch * vec2(2.4, 0.0), pitch * vec2(9.2, 2.85));
        let corner = Rect::from_min_size(all.min + pitch * vec2(0.0, 7.1), pitch * vec2(2.0, 2.2));
        star_picture::draw(ui.painter(), corner, &game.star());
        let star = ui.interact(corner, ui.id().with("star"), Sense::CLICK);
        screen.intents.write_batch(star.clicked().then_some(Intent::Show(View::Star)));
        open_curve = curve::show_small(ui, gap, game);
        if let Some((element, age)) = screen
            .selection
            .discovery()
            .filter(|(_, age)| settings.motion && age.as_secs_f32() < RIPPLE_SECONDS)
        {
            let part = age.as_secs_f32() / RIPPLE_SECONDS;
            let stroke =
                Stroke::new(5.0, colour_of(element, &screen.guide).gamma_multiply(1.0 - part));
            ui.painter().circle_stroke(
                place(element).center(),
                width * (0.6 + 3.0 * part.sqrt()),
                stroke,
            );
            redraw.write(RequestRedraw);
        }
        ui.set_max_width(inside.width() - 12.0);
        screen.intents.write_batch(foot(ui, &quoted));
    });
    if open_curve {
        screen.dialogs.open(CURVE);
    }
    Ok(())
}

fn describe(element: Element, cell: Cell) -> String {
    let status = match cell.status {
        Status::Found => format!("{} in stock", cell.stock),
        Status::Ready => "ready to make".to_owned(),
        Status::Next => "next to find".to_owned(),
        _ => "not found yet".to_owned(),
    };
    format!("Element {}, {status}", element.number())
}

fn draw_cell(painter: &Painter, rect: Rect, element: Element, cell: Cell, colour: Color32) {
    let (fill, edge, ink, foot) = match cell.status {
        Status::Found => (colour, Stroke::NONE, theme::INK, cell.stock.to_string()),
        Status::Ready => {
            (rgb(0x4A3B08), Stroke::new(2.5, theme::GOLD), theme::GOLD, "Make!".to_owned())
        }
        Status::Next => (rgb(0x1B2544), Stroke::new(1.5, colour), colour, "Next".to_owned()),
        _ => (rgb(0x18203A), Stroke::NONE, rgb(0x8590B3), String::new()),
    };
    painter.rect(rect, 5, fill, edge, StrokeKind::Inside);
    let size = |share: f32| (rect.width() * share).round();
    painter.text(
        rect.min + vec2(4.0, 2.0),
        Align2::LEFT_TOP,
        element.number(),
        theme::regular(size(0.21).max(9.0)),
        ink,
    );
    painter.text(
        rect.center() - vec2(0.0, 1.0),
        Align2::CENTER_CENTER,
        element.symbol(),
        theme::bold(size(0.4)),
        ink,
    );
    painter.text(
        rect.center_bottom() - vec2(0.0, 2.0),
        Align2::CENTER_BOTTOM,
        foot,
        theme::bold(size(0.24).max(10.0)),
        ink,
    );
}

fn foot(ui: &mut Ui, quoted: &ShownQuotation) -> Option<Intent> {
    let quotation = quoted.shown.as_ref()?;
    ui.add_space(8.0);
    let row = ui.horizontal_top(|ui| {
        let another = ui.add(
            Button::new("Another Quotation")
                .icon(icons::QUOTES)
                .icon_only(true)
                .look(Look::Nav)
                .width(40.0),
        );
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(
                egui::Label::new(
                    RichText::new(&quotation.text).font(theme::italic(15.0)).color(STARLIGHT),
                )
                .wrap(),
            );
            ui.label(RichText::new(&quotation.author).font(theme::bold(13.0)).color(STARLIGHT));
        });
        another.clicked()
    });
    row.inner.then_some(Intent::NextQuotation)
}
