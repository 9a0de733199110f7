//! Gives egui one press or release a frame. It would count two clicks as one, and its slider misses
//! a click that is over within a frame.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Event, accesskit::Action};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use super::input_backlog::InputBacklog;
use super::slip_guard::SlipGuard;
use crate::third_party::{drop_unchanged_modifiers, pass_requests_on};

pub(super) fn plugin(app: &mut App) {
    let pace = pace_clicks
        .after(drop_unchanged_modifiers)
        .after(pass_requests_on)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, pace);
}

pub(super) fn pace_clicks(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    mut guard: ResMut<SlipGuard>,
    (mut waiting, mut just_released): (Local<Vec<Event>>, Local<bool>),
    (mut backlog, mut redraw): (ResMut<InputBacklog>, MessageWriter<RequestRedraw>),
) {
    let (mut input, mut context) = egui.into_inner();
    if *just_released {
        guard.note_click(context.get_mut());
    }
    waiting.append(&mut input.events);
    // Their order is lost on the way here. Typing goes first, or half a password could be sent.
    waiting.sort_by_key(|event| {
        !matches!(
            event,
            Event::Text(_)
                | Event::Key { .. }
                | Event::Ime(_)
                | Event::Paste(_)
                | Event::ModifiersChanged(_)
        )
    });
    let is_button =
        |event: &Event| is_release(event) || matches!(event, Event::PointerButton { .. });
    // A key or a click may change the screen, and egui tests the next against what it last drew.
    let allowed = usize::from(!*just_released && !backlog.keys);
    let due = waiting.iter().position(is_button).map_or(waiting.len(), |at| at + allowed);
    *just_released = waiting[..due].iter().any(is_release);
    // Without its press, a release clicks nothing.
    input.events.extend(waiting.drain(..due).filter(|event| match *event {
        Event::PointerButton { pos, pressed: true, .. } => !guard.is_slip(pos, context.get_mut()),
        _ => true,
    }));
    backlog.clicks = *just_released || !waiting.is_empty();
    if backlog.clicks {
        redraw.write(RequestRedraw);
    }
}

/// A press by name is a whole click.
fn is_release(event: &Event) -> bool {
    match event {
        Event::PointerButton { pressed, .. } => !pressed,
        Event::AccessKitActionRequest(request) => request.action == Action::Click,
        _ => false,
    }
}
