//! The map, and what the pointer does on it.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{InputState, PointerButton, Response, Sense};
use geo_vermonter_rules::city::{Action, BuildingId, Cell, MAX_DRAG};

use super::{Layout, Screen};
use crate::city::camera::Camera;
use crate::city::input::Intent;
use crate::city::scene::Scene;
use crate::city::site::{Site, Tool, cells_toward};
use crate::city::walkers::Crowd;
use crate::shell::clock;
use crate::shell::widgets::names;

/// A pointer that rests on a building collects again after this long.
const HOVER_PACE: Duration = Duration::from_secs(5);

pub(super) fn show(
    mut screen: Screen,
    (mut camera, crowd): (ResMut<Camera>, Res<Crowd>),
    mut hovered: Local<Option<(BuildingId, Duration)>>,
) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let (city, site, now) = (screen.session.game(), &mut *screen.site, clock::since_launch());
    camera.room = Layout::of(context).map;
    let mut ui = screen.dialogs.region_beneath(context, "ground", camera.room);
    ui.set_clip_rect(camera.room);
    let response = ui.allocate_rect(camera.room, Sense::CLICK | Sense::DRAG);
    names::picture(&response, || {
        "City map. The arrow keys choose a place, and Enter uses the tool there.".to_owned()
    });
    let (moved, by_touch) =
        context.input(|input| (input.pointer.delta() != default(), input.has_touch_screen()));
    if context.input(|input| !input.events.is_empty()) {
        site.touched_at = now;
    }

    let drawing = matches!(site.tool, Tool::LayRoad | Tool::RemoveRoad);
    steer(&mut camera, &response, drawing);
    let under_pointer =
        response.hover_pos().or(response.interact_pointer_pos()).map(|at| camera.cell_at(at));
    if response.clicked()
        && let Some(cell) = under_pointer
    {
        // A finger has no hover, so its first tap only shows the ghost.
        let previews =
            by_touch && site.pointed != Some(cell) && site.ghost_at(cell, city).is_some();
        screen.intents.write_batch((!previews).then_some(Intent::Use(cell)));
        site.pointed = Some(cell);
    } else if moved && !by_touch {
        site.pointed = under_pointer;
    }
    screen.intents.write_batch(response.secondary_clicked().then_some(Intent::Take(Tool::Look)));
    screen.intents.write_batch(draw_road(site, &camera, &response, drawing).map(Intent::Act));

    let building =
        site.pointed.filter(|_| site.tool == Tool::Look && site.is_lively() && ui.is_enabled());
    let building = building.and_then(|cell| city.building_at(cell)).map(|building| building.id);
    hovered.take_if(|(id, since)| Some(*id) != building || now > *since + HOVER_PACE);
    if let (Some(id), None) = (building, *hovered) {
        screen.intents.write(Intent::Hover(id));
        *hovered = Some((id, now));
        context.request_repaint();
    }

    Scene { city, site, crowd: &crowd, sheet: &screen.sheet, camera: &camera }.draw(ui.painter());
    Ok(())
}

fn steer(camera: &mut Camera, response: &Response, drawing: bool) {
    let (pinch, zoom, wheel) = response
        .ctx
        .input(|input| (input.multi_touch(), input.zoom_delta(), input.smooth_scroll_delta.y));
    match (
        pinch.filter(|pinch| response.enabled() && camera.room.contains(pinch.start_pos)),
        response.hover_pos(),
    ) {
        (Some(pinch), _) => {
            camera.pan(pinch.translation_delta);
            camera.zoom(pinch.zoom_delta, pinch.center_pos);
        }
        (None, _)
            if response.dragged() && !(drawing && response.dragged_by(PointerButton::Primary)) =>
        {
            camera.pan(response.drag_delta())
        }
        (None, Some(at)) if response.enabled() => camera.zoom(zoom * (wheel / 300.0).exp(), at),
        _ => {}
    }
}

/// Returns the action once the drag ends.
fn draw_road(
    site: &mut Site,
    camera: &Camera,
    response: &Response,
    drawing: bool,
) -> Option<Action> {
    if !drawing || response.ctx.input(InputState::multi_touch).is_some() {
        site.stroke.clear();
        return None;
    }
    let ended = response.drag_stopped_by(PointerButton::Primary);
    if let Some(at) = response
        .interact_pointer_pos()
        .filter(|_| ended || response.dragged_by(PointerButton::Primary))
    {
        let origin = response.ctx.input(|input| input.pointer.press_origin()).unwrap_or(at);
        site.stroke.extend(site.stroke.is_empty().then(|| camera.cell_at(origin)));
        let last: Cell = *site.stroke.last()?;
        site.stroke.extend(cells_toward(last, camera.cell_at(at)));
        site.stroke.truncate(MAX_DRAG);
    }
    let cells = (ended && !site.stroke.is_empty()).then(|| std::mem::take(&mut site.stroke))?;
    Some(if site.tool == Tool::LayRoad {
        Action::LayRoads(cells)
    } else {
        Action::RemoveRoads(cells)
    })
}
