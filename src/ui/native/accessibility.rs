//! The system's screen reader. bevy_egui hands it the tree; this adds what a resting game needs.

use std::sync::{Arc, Weak};
use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::accessibility::{WinitActionRequestHandler, WinitActionRequestHandlers};
use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::egui::{self, Id};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_platform::tasks;

use crate::ui::redraw::Waker;
use crate::ui::schedule::Paint;
use crate::ui::status_line::StatusLine;

/// How often to look for a screen reader, and for its requests once there is one.
const LOOK_FOR_READER: Duration = Duration::from_millis(500);
const LOOK_FOR_REQUESTS: Duration = Duration::from_millis(30);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, watch.run_if(resource_exists::<WinitActionRequestHandlers>));
    app.add_systems(EguiPrimaryContextPass, read_out_news.before(Paint::Map));
    app.add_systems(Last, draw_for_requests);
}

/// Bevy notes a screen reader's arrival and its requests on another thread, and wakes nothing.
fn watch(
    handlers: Res<WinitActionRequestHandlers>,
    (asked, waker): (Res<AccessibilityRequested>, Res<Waker>),
    mut watching: Local<bool>,
) {
    if let Some(queue) = handlers.values().next().filter(|_| !*watching) {
        *watching = true;
        tasks::spawn(wake_for_reader(Arc::downgrade(queue), asked.clone(), waker.clone()));
    }
}

async fn wake_for_reader(
    queue: Weak<std::sync::Mutex<WinitActionRequestHandler>>,
    asked: AccessibilityRequested,
    waker: Waker,
) {
    while !asked.get() {
        tasks::sleep(LOOK_FOR_READER).await;
    }
    waker.wake();
    while let Some(queue) = queue.upgrade() {
        if queue.lock().is_ok_and(|requests| !requests.is_empty()) {
            waker.wake();
        }
        tasks::sleep(LOOK_FOR_REQUESTS).await;
    }
}

/// Bevy collects them late in a frame, so they take effect in the next.
fn draw_for_requests(
    mut requests: MessageReader<ActionRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write_batch(requests.read().last().map(|_| RequestRedraw));
}

fn read_out_news(mut contexts: EguiContexts, status: Res<StatusLine>) -> Result {
    let context = contexts.ctx_mut()?;
    context.accesskit_node_builder(egui::accesskit_root_id(), |window| {
        window.set_label("Geo Vermonter")
    });
    context.accesskit_node_builder(Id::new("news"), |node| {
        node.set_role(Role::Label);
        node.set_live(Live::Polite);
        node.set_value(status.0.as_str());
    });
    Ok(())
}
