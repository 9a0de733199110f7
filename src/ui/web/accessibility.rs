//! Keeps real elements over the canvas in step with egui's tree. `web/mirror.js` is the other half.

use std::sync::{Arc, Mutex};

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, Action, ActionData, NodeId, TreeId};
use bevy_egui::egui::{self, Event, TouchDeviceId, TouchId, TouchPhase};
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiInputSet, EguiOutput, EguiPostUpdateSet,
    EguiPreUpdateSet,
};
use geo_vermonter_platform::host;
use wasm_bindgen::prelude::Closure;

use super::elements;
use crate::ui::input_backlog::InputBacklog;
use crate::ui::redraw::Waker;
use crate::ui::theme;

pub(crate) fn plugin(app: &mut App) {
    let world = app.world_mut();
    world.resource::<AccessibilityRequested>().set(true);
    // bevy_egui's own hidden field, which the page's fields replace.
    let mut settings = world.resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_text_agent_channel_messages_system = false;
    app.init_resource::<Inbox>().add_systems(Startup, connect).add_systems(First, take_requests);
    let put_in_turn = put_presses_in_turn.after(EguiInputSet::WriteEguiEvents);
    app.init_resource::<Presses>();
    app.add_systems(PreUpdate, put_in_turn.in_set(EguiPreUpdateSet::ProcessInput));
    app.add_systems(PostUpdate, show.in_set(EguiPostUpdateSet::PostProcessOutput));
}

/// What the page has sent since the last frame: each an action, a node's id and a value.
#[derive(Resource, Clone, Default)]
struct Inbox(Arc<Mutex<Vec<[String; 3]>>>);

/// This frame's presses, each with the number of its clicks on the canvas that came first.
#[derive(Resource, Default)]
struct Presses(Vec<(usize, accesskit::ActionRequest)>);

fn connect(inbox: Res<Inbox>, waker: Res<Waker>) {
    let (inbox, waker) = (inbox.clone(), waker.clone());
    let heard = Closure::new(move |action: String, id: String, value: String| {
        if let Ok(mut requests) = inbox.0.lock() {
            requests.push([action, id, value]);
        }
        waker.wake();
    });
    host::connect_mirror(&heard, theme::REGULAR_FACE, theme::BOLD_FACE);
    heard.forget();
}

fn take_requests(
    (inbox, mut presses): (Res<Inbox>, ResMut<Presses>),
    context: Single<Entity, With<EguiContext>>,
    (mut requests, mut events): (MessageWriter<ActionRequest>, MessageWriter<EguiInputEvent>),
) {
    let Ok(mut inbox) = inbox.0.lock() else { return };
    for [action, id, value] in inbox.drain(..) {
        let (action, data) = match &*action {
            "click" => (Action::Click, None),
            "focus" => (Action::Focus, None),
            "blur" => (Action::Blur, None),
            "text" => (Action::SetValue, Some(ActionData::Value(value.as_str().into()))),
            "number" => (Action::SetValue, value.parse().ok().map(ActionData::NumericValue)),
            "touch" => {
                events
                    .write(EguiInputEvent { context: *context, event: touch_that_does_nothing() });
                continue;
            }
            _ => continue,
        };
        let (target_tree, target_node) = (TreeId::ROOT, NodeId(id.parse().unwrap_or_default()));
        let request = accesskit::ActionRequest { action, target_tree, target_node, data };
        if action == Action::Click {
            presses.0.push((value.parse().unwrap_or_default(), request));
        } else {
            requests.write(ActionRequest(request));
        }
    }
}

/// A slow frame can bring a tool's button and the clicks on a map before and after it.
fn put_presses_in_turn(mut presses: ResMut<Presses>, mut input: Single<&mut EguiInput>) {
    for (clicks_before, press) in presses.0.drain(..).rev() {
        let events = input.events.iter().enumerate();
        let releases = events
            .filter(|(_, event)| matches!(event, Event::PointerButton { pressed: false, .. }));
        let place = releases.take(clicks_before).last().map_or(0, |(at, _)| at + 1);
        input.events.insert(place, Event::AccessKitActionRequest(press));
    }
}

/// egui learns that there is a touch screen from its first touch, and a tap on a button is none.
fn touch_that_does_nothing() -> Event {
    let (device_id, id, pos) = (TouchDeviceId(0), TouchId(0), egui::Pos2::ZERO);
    Event::Touch { device_id, id, phase: TouchPhase::Cancel, pos, force: None }
}

fn show(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    backlog: Res<InputBacklog>,
    mut shown: Local<String>,
) -> Result {
    let (mut context, output) = egui.into_inner();
    let Some(tree) = &output.platform_output.accesskit_update else { return Ok(()) };
    let json = serde_json::to_string(&elements::of(tree, context.get_mut()))?;
    host::show_mirror((json != *shown).then_some(json.as_str()), backlog.is_empty());
    *shown = json;
    Ok(())
}
