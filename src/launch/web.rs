//! From the page to a running app.

use std::process::ExitCode;

use bevy::prelude::*;
use geo_vermonter_platform::download_cache::DownloadCache;
use geo_vermonter_platform::files::Files;
use geo_vermonter_platform::host;
use geo_vermonter_platform::store::BrowserStore;

use super::core_plugins::CorePlugins;
use super::{config, parts};
use crate::session::SaveData;
use crate::ui::{Downloads, PlayerFiles};

/// Starts the game in the page's canvas, and returns while it runs on.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| host::fail("crash", &panic.to_string())));
    _ = console_log::init();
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
        // The default could pass a phone's texture limit in the first frame.
        resolution: (host::page_width(), host::page_height()).into(),
        ..default()
    };
    let mut app = App::new();
    options.hand_out(&mut app);
    app.insert_resource(SaveData::open(BrowserStore::open(), None))
        .insert_resource(Downloads(DownloadCache))
        .insert_resource(PlayerFiles(Files))
        .add_plugins(CorePlugins(window))
        .add_plugins(parts::plugin)
        .run();
    ExitCode::SUCCESS
}
