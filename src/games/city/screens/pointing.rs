//! What the pointer does on the map.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{InputState, PointerButton, Response, Sense};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::city::{Action, BuildingId, Cell, MAX_DRAG};

use super::layout::Layout;
use super::screen::Screen;
use crate::games::city::camera::CityCamera;
use crate::games::city::input::Intent;
use crate::games::city::tool_state::{Tool, ToolState, cells_toward};
use crate::ui::widgets::{Gesture, names};

/// A pointer that rests on a building collects again after this long.
const HOVER_PACE: Duration = Duration::from_secs(5);

pub(super) fn show(
    mut screen: Screen,
    mut camera: ResMut<CityCamera>,
    mut hovered: Local<Option<(BuildingId, Duration)>>,
) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let (city, tools, now) = (screen.session.game(), &mut *screen.tools, clock::since_launch());
    let before = *camera;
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
        tools.touched_at = now;
    }

    let drawing = matches!(tools.tool, Tool::LayRoad | Tool::RemoveRoad);
    steer(&mut camera, &response, drawing);
    let under_pointer =
        response.hover_pos().or(response.interact_pointer_pos()).map(|at| camera.cell_at(at));
    if response.clicked()
        && let Some(cell) = under_pointer
    {
        // A finger has no hover, so its first tap only shows the ghost.
        let previews =
            by_touch && tools.pointed != Some(cell) && tools.ghost_at(cell, city).is_some();
        screen.intents.write_batch((!previews).then_some(Intent::Use(cell)));
        tools.pointed = Some(cell);
    } else if moved && !by_touch {
        tools.pointed = under_pointer;
    }
    screen.intents.write_batch(response.secondary_clicked().then_some(Intent::Take(Tool::Look)));
    screen.intents.write_batch(draw_road(tools, &camera, &response, drawing).map(Intent::Act));

    let building =
        tools.pointed.filter(|_| tools.tool == Tool::Look && tools.is_lively() && ui.is_enabled());
    let building = building.and_then(|cell| city.building_at(cell)).map(|building| building.id);
    hovered.take_if(|(id, since)| Some(*id) != building || now > *since + HOVER_PACE);
    if let (Some(id), None) = (building, *hovered) {
        screen.intents.write(Intent::Hover(id));
        *hovered = Some((id, now));
        context.request_repaint();
    }

    // The ground that has come into sight is spawned in the next frame.
    if *camera != before {
        context.request_repaint();
    }
    Ok(())
}

fn steer(camera: &mut CityCamera, response: &Response, drawing: bool) {
    let drag_pans = !(drawing && response.dragged_by(PointerButton::Primary));
    if let Some(gesture) = Gesture::on(response, drag_pans) {
        camera.pan(gesture.pan);
        camera.zoom(gesture.zoom, gesture.anchor);
    }
}

/// Returns the action once the drag ends.
fn draw_road(
    tools: &mut ToolState,
    camera: &CityCamera,
    response: &Response,
    drawing: bool,
) -> Option<Action> {
    if !drawing || response.ctx.input(InputState::multi_touch).is_some() {
        tools.stroke.clear();
        return None;
    }
    let ended = response.drag_stopped_by(PointerButton::Primary);
    if let Some(at) = response
        .interact_pointer_pos()
        .filter(|_| ended || response.dragged_by(PointerButton::Primary))
    {
        let origin = response.ctx.input(|input| input.pointer.press_origin()).unwrap_or(at);
        tools.stroke.extend(tools.stroke.is_empty().then(|| camera.cell_at(origin)));
        let last: Cell = *tools.stroke.last()?;
        tools.stroke.extend(cells_toward(last, camera.cell_at(at)));
        tools.stroke.truncate(MAX_DRAG);
    }
    let cells = (ended && !tools.stroke.is_empty()).then(|| std::mem::take(&mut tools.stroke))?;
    Some(if tools.tool == Tool::LayRoad {
        Action::LayRoads(cells)
    } else {
        Action::RemoveRoads(cells)
    })
}
