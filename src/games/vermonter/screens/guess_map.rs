//! The guessing map's surface, its pin and its search.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{
    Align2, CursorIcon, Key, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};
use geo_vermonter_atlas::Position;
use geo_vermonter_language::t;

use crate::games::vermonter::aim::GuessMap;
use crate::games::vermonter::marks::pin_shapes;
use crate::games::vermonter::place_names;
use crate::games::vermonter::round_view::Overlays;
use crate::map::{Home, Inset, OpenMap, ShownMap};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, TextField, names};
use crate::ui::{Dialogs, Keyboard, theme, widgets};

const MAX_SEARCH_CHARS: usize = 40;
const MOST_FOUND: usize = 5;
/// How many zooms in from the whole map a place is shown, and an area.
const ZOOMS_TO_PLACE: f64 = 3.5;
const ZOOMS_TO_AREA: f64 = 1.5;

/// A name that the search has found.
struct Found {
    label: String,
    position: Position,
    zooms_in: f64,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (map, inset, dialogs): (Res<ShownMap>, Res<Inset>, Res<Dialogs>),
    (mut guess, mut overlays): (ResMut<GuessMap>, ResMut<Overlays>),
    mut highlighted: Local<usize>,
) -> Result {
    let Some((home, pane)) = guess.home.zip(inset.0.as_ref()) else { return Ok(()) };
    let (context, room) = (contexts.ctx_mut()?, home.room);
    let mut ui = dialogs.region_beneath(context, "guessing map", room);
    let surface =
        ui.allocate_rect(room, Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::Crosshair);
    names::picture(&surface, || t!("vermonter-guessing-map"));
    guess.steering.follow(&surface, &home);
    if let Some(at) = surface.interact_pointer_pos().filter(|_| surface.clicked()) {
        (overlays.pin, overlays.arrows_move_pin) = (Some(pane.view.position_at(at, room)), false);
        guess.search.clear();
        context.request_repaint();
    }

    let painter = ui.painter_at(room);
    painter.extend(
        overlays
            .pin
            .into_iter()
            .flat_map(|pin| pin_shapes(pane.view.on_screen(pin, room), 10.0, true)),
    );
    let edge = if overlays.arrows_move_pin {
        Stroke::new(4.0, theme::GOLD)
    } else {
        Stroke::new(1.0, Palette::of(context).muted)
    };
    painter.rect_stroke(room, 0, edge, StrokeKind::Inside);
    if overlays.arrows_move_pin && !Keyboard::is_absent(context) {
        widgets::pill(
            &painter,
            room.left_top() + vec2(10.0, 10.0),
            Align2::LEFT_TOP,
            &t!("vermonter-arrows-move-pin"),
            theme::bold(12.0),
            theme::SHADE,
        );
    }
    if let Some(found) = search(&mut ui, &mut guess, &home, (&map, &mut highlighted)) {
        guess.steering.look_at(found.position, home.view.zoom() + found.zooms_in, &home);
        (overlays.pin, overlays.arrows_move_pin) = (Some(found.position), true);
        guess.search.clear();
        context.request_repaint();
    }
    if guess.search.is_empty() {
        guess.steering.buttons(&mut ui, (room, room.center()), &home);
    }
    Ok(())
}

/// The field above the map, with what it finds laid over the map's top.
fn search(
    ui: &mut Ui,
    guess: &mut GuessMap,
    home: &Home,
    (map, highlighted): (&OpenMap, &mut usize),
) -> Option<Found> {
    let above =
        Rect::from_min_size(home.room.left_top() - vec2(0.0, 44.0), vec2(home.room.width(), 38.0));
    let (name, hint) = (t!("vermonter-search-the-map"), t!("vermonter-search-for-place"));
    let field = TextField::new(&mut guess.search, &name, MAX_SEARCH_CHARS).hint(&hint);
    let field = ui.new_child(UiBuilder::new().max_rect(above)).add(field);
    // On a touch screen that would raise a keyboard over the map.
    if std::mem::take(&mut guess.wants_focus) && !Keyboard::is_absent(ui.ctx()) {
        field.request_focus();
    }
    let pressed = |key| field.has_focus() && ui.input(|input| input.key_pressed(key));
    let mut found = find(map, &guess.search);
    *highlighted = match (field.changed(), pressed(Key::ArrowUp), pressed(Key::ArrowDown)) {
        (true, ..) => 0,
        (_, up, down) => (*highlighted + usize::from(down))
            .saturating_sub(up.into())
            .min(found.len().saturating_sub(1)),
    };
    let mut chosen = (pressed(Key::Enter) && !found.is_empty()).then_some(*highlighted);
    let is_done = pressed(Key::Enter) && guess.search.trim().is_empty();

    let mut list = ui.new_child(UiBuilder::new().max_rect(home.room.shrink(6.0)));
    list.spacing_mut().item_spacing.y = 2.0;
    for (index, it) in found.iter().enumerate() {
        let button = Button::new(&it.label).pressed(index == *highlighted);
        chosen = chosen.or(widgets::button_row(&mut list, 36.0, [(button, index)]));
    }
    if found.is_empty() && !guess.search.trim().is_empty() {
        let at = home.room.center_top() + vec2(0.0, 8.0);
        widgets::pill(
            &list.painter_at(home.room),
            at,
            Align2::CENTER_TOP,
            &t!("vermonter-nothing-found"),
            theme::bold(13.0),
            theme::SHADE,
        );
    }
    if chosen.is_some() || is_done {
        field.surrender_focus();
    }
    chosen.map(|index| found.swap_remove(index))
}

/// An area that has that very name comes first; then places, and then other areas.
fn find(map: &OpenMap, typed: &str) -> Vec<Found> {
    if typed.trim().is_empty() {
        return Vec::new();
    }
    let places = map.base.search_places(typed, MOST_FOUND).into_iter().map(|place| {
        let place = &map.base.places()[place];
        let area =
            place.area().map(|area| format!(", {}", place_names::area_title(&map.base, area)));
        Found {
            label: format!("{}{}", place.name(), area.unwrap_or_default()),
            position: place.position(),
            zooms_in: ZOOMS_TO_PLACE,
        }
    });
    let areas = place_names::search_areas(map, typed).into_iter().take(MOST_FOUND);
    let is_named = |&area: &usize| {
        let titles = [map.areas()[area].title(), &place_names::area_title(map, area)]
            .map(place_names::plain);
        titles.contains(&place_names::plain(typed))
    };
    let found = |area: usize| Found {
        label: place_names::area_title(map, area),
        position: map.areas()[area].label_point(),
        zooms_in: ZOOMS_TO_AREA,
    };
    let (named, others): (Vec<_>, Vec<_>) = areas.partition(is_named);
    let (named, others) = (named.into_iter().map(found), others.into_iter().map(found));
    named.chain(places).chain(others).take(MOST_FOUND).collect()
}
