//! From the page to a running app.

use std::process::ExitCode;

use bevy::app::PanicHandlerPlugin;
use bevy::prelude::*;

use super::shelf::Shelf;
use super::store::BrowserStore;
use super::{config, host};
use crate::shell::SaveData;
use crate::shell;

/// Starts the game in the page's canvas, and returns while it runs on.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| host::fail("crash", &panic.to_string())));
    let options = match config::read() {
        Ok(options) => options,
        Err(cause) => {
            host::fail("config", &cause);
            return ExitCode::FAILURE;
        }
    };
    let window = Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // It holds for the first frame only, but the default could pass a phone's texture limit.
        resolution: (340, 340).into(),
        ..default()
    };
    App::new()
        .insert_resource(options)
        .insert_resource(SaveData::open(BrowserStore::open(), None))
        .insert_resource(Shelf)
        .insert_resource(super::files::Files)
        // It would replace the hook that tells the player.
        .add_plugins(shell::engine(window).disable::<PanicHandlerPlugin>())
        .add_plugins(crate::plugin)
        .run();
    ExitCode::SUCCESS
}
