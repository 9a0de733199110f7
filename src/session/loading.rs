//! A game's large data, loaded when that game is first opened.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_language::{t, translated};
use geo_vermonter_platform::tasks::Task;

use super::active_game::{ActiveGame, GameSystems};
use crate::ui::widgets::{Button, Look};
use crate::ui::{ArtLoader, BackgroundTask, Dialogs, Paint, StatusLine, Waker, theme, widgets};

/// Until `load` has given the resource, the game's area says that it is loading, or why it failed.
pub(crate) fn load_on_opening<T: Resource, Work: Task<Result<T, String>>>(
    app: &mut App,
    game: &'static str,
    load: fn(ArtLoader) -> Work,
) {
    let systems = || GameSystems(game).run_if(resource_exists::<T>);
    app.configure_sets(Update, systems()).configure_sets(EguiPrimaryContextPass, systems());
    let (mut task, mut fault) = (BackgroundTask::default(), None::<String>);
    let wait = move |mut commands: Commands,
                     mut contexts: EguiContexts,
                     (waker, dialogs, assets): (Res<Waker>, Res<Dialogs>, Res<AssetServer>),
                     mut status: ResMut<StatusLine>|
          -> Result {
        let context = contexts.ctx_mut()?;
        match task.collect() {
            Some(Ok(content)) => {
                commands.insert_resource(content);
                waker.wake();
            }
            Some(Err(cause)) => fault = Some(cause),
            None if fault.is_none() && !task.is_under_way() => task.begin(
                &waker,
                load(ArtLoader { context: context.clone(), assets: assets.clone() }),
            ),
            None => {}
        }
        let failure = fault.as_deref().map(|cause| t!("loading-failed", cause = translated(cause)));
        status.set_if_neq(StatusLine(failure.clone().unwrap_or_else(|| t!("loading-status"))));
        if show_waiting(context, &dialogs, failure.as_deref()) {
            fault = None;
            waker.wake();
        }
        Ok(())
    };
    let wait = wait.run_if(in_state(ActiveGame { id: game })).run_if(not(resource_exists::<T>));
    app.add_systems(EguiPrimaryContextPass, wait.in_set(Paint::Map));
}

/// Returns whether to try again.
fn show_waiting(context: &egui::Context, dialogs: &Dialogs, fault: Option<&str>) -> bool {
    let bounds = widgets::paper_background(context);
    let middle = egui::Rect::from_center_size(bounds.center(), egui::vec2(300.0, 120.0));
    let shown =
        dialogs.region_beneath(context, "loading", middle).vertical_centered(|ui| match fault {
            Some(fault) => {
                widgets::error_text(ui, fault);
                ui.add(Button::new(&t!("loading-retry")).look(Look::Primary)).clicked()
            }
            None => {
                ui.label(RichText::new(t!("loading-heading")).font(theme::bold(22.0)));
                false
            }
        });
    shown.inner
}
