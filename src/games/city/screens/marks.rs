//! What is drawn over the town: the ghost and why it does not fit, savings, and sums collected.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{self, Align2, Color32, Painter, Stroke, StrokeKind, vec2};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::city::{Building, Cell, City, MAP_SIDE, Placing, Plot, Preview};

use super::gains::draw_preview;
use super::kept::Kept;
use super::screen::Screen;
use crate::games::city::camera::CityCamera;
use crate::games::city::icons;
use crate::games::city::sheet::Sheet;
use crate::games::city::tool_state::{Card, FLOATING, Ghost, Tool};
use crate::session::Revision;
use crate::ui::{Settings, theme, widgets};

pub(super) fn show(
    mut screen: Screen,
    (camera, settings): (Res<CityCamera>, Res<Settings>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut kept: Local<Kept<(Placing, Cell, Revision), Option<Preview>>>,
) -> Result {
    let painter = widgets::ground_painter(screen.contexts.ctx_mut()?, camera.room);
    let (city, tools) = (screen.session.game(), &*screen.tools);
    let outline = |rect, colour| {
        _ = painter.rect_stroke(rect, 6, Stroke::new(2.5, colour), StrokeKind::Inside)
    };
    if tools.tool != Tool::Look {
        draw_grid(&painter, &camera);
    }
    if let Some(building) = tools.selected().and_then(|id| city.building(id)) {
        outline(camera.footprint(building.cell, building.kind.side), theme::GOLD);
    }
    if let Some(Card::Plot(plot)) = tools.card {
        outline(camera.area(plot.area()), theme::GOLD);
    }
    tools.shown_place.into_iter().for_each(|place| outline(camera.area(place), theme::SKY));
    let is_for_sale = |&plot: &Plot| {
        screen.session.visiting.is_none()
            && tools.tool == Tool::Look
            && city.plots_for_sale().any(|it| it == plot)
    };
    if let Some(ghost) = tools.ghost(city) {
        let key = (ghost.placing, ghost.corner, screen.session.revision());
        let preview = kept.get(key, || city.preview(ghost.placing, ghost.corner).ok());
        if let Some(preview) = preview {
            draw_preview(
                &painter,
                (camera.area(ghost.kind.reach(ghost.corner)), preview),
                (city, &camera),
            );
        }
        draw_ghost(&painter, (&ghost, preview.as_ref()), city, (&camera, &screen.sheet));
    } else if let Some(plot) = tools.pointed.and_then(Plot::at).filter(is_for_sale) {
        let rect = camera.area(plot.area());
        outline(rect, Color32::from_white_alpha(170));
        label(&painter, rect, &format!("For sale: {}", city.land_price().short()), theme::FOREST);
    } else if let Some(cell) = tools.pointed.filter(|&cell| city.tile(cell).is_some()) {
        let building = city.building_at(cell);
        let rect = building.map_or(camera.footprint(cell, 1), |building| {
            camera.footprint(building.cell, building.kind.side)
        });
        outline(
            rect,
            if tools.tool == Tool::Demolish {
                theme::MAPLE
            } else {
                Color32::from_white_alpha(170)
            },
        );
        building.inspect(|building| {
            label(&painter, rect, &describe(building, city, tools.tool), theme::FOREST)
        });
    }
    for (from, text, began) in &tools.floaters {
        let part = if settings.motion {
            (clock::since_launch() - *began).div_duration_f32(FLOATING)
        } else {
            0.5
        };
        let text = painter.layout_no_wrap(text.clone(), theme::bold(20.0), theme::GOLD);
        let at = camera.on_screen(*from) - text.size() / 2.0 - vec2(0.0, 50.0 * part);
        widgets::haloed(&painter, TextShape::new(at, text, theme::GOLD), theme::INK);
        redraw.write(RequestRedraw);
    }
    Ok(())
}

fn draw_grid(painter: &Painter, camera: &CityCamera) {
    let (map, stroke) = (
        camera.footprint((0, 0).into(), MAP_SIDE),
        Stroke::new(1.0, Color32::from_black_alpha(26)),
    );
    for offset in (0..=MAP_SIDE).map(|line| line as f32 * camera.tile) {
        painter.vline(map.left() + offset, map.y_range(), stroke);
        painter.hline(map.x_range(), map.top() + offset, stroke);
    }
}

fn draw_ghost(
    painter: &Painter,
    (ghost, preview): (&Ghost, Option<&Preview>),
    city: &City,
    (camera, sheet): (&CityCamera, &Sheet),
) {
    let rect = camera.footprint(ghost.corner, ghost.kind.side);
    let (colour, text) = match (&ghost.fits, ghost.placing) {
        (Err(why), _) => (theme::MAPLE, format!("{} {why}", icons::X_CIRCLE)),
        (Ok(()), Placing::New(kind)) => {
            (theme::FOREST, format!("{} Build for {}", icons::CHECK_CIRCLE, city.price(kind)))
        }
        (Ok(()), _) => (theme::FOREST, format!("{} Move it here", icons::CHECK_CIRCLE)),
    };
    painter.rect(rect, 6, colour.gamma_multiply(0.4), Stroke::new(2.5, colour), StrokeKind::Inside);
    let mut mesh = sheet.mesh(camera.tile * painter.pixels_per_point());
    sheet.building(ghost.kind).stand(
        &mut mesh,
        rect.center_bottom(),
        egui::Vec2::splat(camera.tile),
        Color32::WHITE.gamma_multiply(0.7),
    );
    painter.add(mesh);
    // Clear of the neighbours, whose own figures it would hide.
    let below = preview.map_or(rect, |_| camera.area(ghost.kind.reach(ghost.corner)));
    let summary = preview.map(|preview| format!("\n{}", preview.summary())).unwrap_or_default();
    label(painter, below, &(text + &summary), colour);
}

/// Under the footprint, and kept on screen.
fn label(painter: &Painter, footprint: egui::Rect, text: &str, fill: Color32) {
    let room = painter.clip_rect();
    let size = painter
        .layout(text.to_owned(), theme::bold(14.0), fill, (room.width() - 60.0).min(560.0))
        .size()
        + vec2(26.0, 14.0);
    let at = room
        .shrink2((size / 2.0).min(room.size() / 2.0))
        .clamp(footprint.center_bottom() + vec2(0.0, size.y / 2.0 + 2.0));
    widgets::pill(painter, at, Align2::CENTER_CENTER, text, theme::bold(14.0), fill);
}

fn describe(building: &Building, city: &City, tool: Tool) -> String {
    let name = building.kind.name;
    match (tool, city.check_demolish(building.id)) {
        (Tool::Demolish, Ok(())) => format!("Demolish the {name} for {}", building.refund()),
        (Tool::Demolish, Err(why)) => why.to_string(),
        (Tool::Move(_), _) => format!("Pick up the {name}"),
        _ if !building.kind.earns() => {
            format!("{name}: satisfaction {:+}", building.kind.satisfaction)
        }
        _ => format!("{name}: {}", savings(building)),
    }
}

pub(super) fn savings(building: &Building) -> String {
    match building.kind.cap {
        Some(cap) => format!("{} of {cap} saved", building.savings),
        None => format!("{} saved", building.savings),
    }
}
