//! The binding-energy curve, with a point for each nuclide that the player has made.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, CursorIcon, Painter, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use geo_vermonter_rules::elements::{Element, Elementary, Nuclide};

use super::colours::{SPACE, STARLIGHT};
use super::screen::Screen;
use crate::ui::widgets::Plot;
use crate::ui::{theme, widgets};

const TITLE: &str = "Binding energy: MeV a nucleon, by mass number";
const EXPLANATION: &str = "Each point is a nucleus that you have made: how many protons and neutrons it has, and how tightly each is bound, from measured masses. A reaction that climbs the curve gives off the difference as energy. The top is at iron and nickel, so fusion pays until there, and no further.";

/// Returns whether it was clicked.
pub(super) fn show_small(ui: &Ui, rect: Rect, game: &Elementary) -> bool {
    let response = ui
        .interact(rect, ui.id().with("curve"), Sense::click())
        .on_hover_cursor(CursorIcon::ZoomIn);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, "Binding Energy"));
    if response.has_focus() || response.hovered() {
        ui.painter().rect_filled(rect, 6, STARLIGHT.gamma_multiply(0.12));
    }
    draw(ui.painter(), rect, game, 2.2);
    response.clicked()
}

pub(super) fn show_page(mut screen: Screen) -> Result {
    screen.dialogs.show_page(screen.contexts.ctx_mut()?, 760.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            let (rect, response) = ui.allocate_exact_size(
                vec2(ui.available_width(), (height - 110.0).clamp(180.0, 400.0)),
                Sense::hover(),
            );
            widgets::names::picture(&response, || TITLE.to_owned());
            ui.painter().rect_filled(rect, theme::RADIUS, SPACE);
            draw(ui.painter(), rect.shrink(14.0), screen.session.game(), 3.5);
            ui.label(EXPLANATION);
        });
    });
    Ok(())
}

fn draw(painter: &Painter, rect: Rect, game: &Elementary, dot: f32) {
    let mut nuclides: Vec<_> =
        game.nuclides_found().filter(|nuclide| nuclide.element() != Element::NEUTRON).collect();
    nuclides.sort_by_key(|nuclide| nuclide.nucleons());
    let point = |nuclide: &Nuclide| [f64::from(nuclide.nucleons()), nuclide.binding_mev()];
    let points: Vec<_> = nuclides.iter().map(point).collect();
    let plot = Plot {
        title: TITLE,
        points: &points,
        at_least: [20.0, 9.0],
        labels: [&|x| format!("{x}"), &|y| format!("{y}")],
        ink: STARLIGHT,
        line: theme::GOLD,
    };
    let place = plot.draw(painter, rect);
    points.iter().for_each(|&point| _ = painter.circle_filled(place(point), dot, theme::GOLD));
    let tightest = nuclides.iter().max_by(|a, b| a.binding_mev().total_cmp(&b.binding_mev()));
    for nuclide in tightest.into_iter().chain(nuclides.last().filter(|last| last.nucleons() > 100))
    {
        painter.text(
            place(point(nuclide)) + vec2(4.0, 5.0),
            Align2::CENTER_TOP,
            nuclide.symbol(),
            theme::bold(12.0),
            STARLIGHT,
        );
    }
}
