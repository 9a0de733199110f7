//! From the command line to a running app.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use clap::Parser;
use geo_vermonter_platform::download_cache::DownloadCache;
use geo_vermonter_platform::files::Files;
use geo_vermonter_platform::panics;
use geo_vermonter_platform::store::{DiskStore, OpenError};

use super::cli::input_files::read_town_lines;
use super::cli::{Cli, Play, shield_position};
use super::engine::Engine;
use super::parts;
use crate::map::KnownTowns;
use crate::session::SaveData;
use crate::ui::{Downloads, PlayerFiles};

/// Runs the `geo-vermonter` command with this process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse_from(std::env::args_os().map(shield_position));
    let result = match cli.command {
        Some(command) => command.run(&cli.play),
        None => play(cli.play),
    };
    result.unwrap_or_else(|cause| {
        eprintln!("error: {cause}");
        ExitCode::FAILURE
    })
}

/// Adds the game, as these arguments would start it, to an app that has Bevy's plugins.
/// It is here for the project's own headless tests, and is no part of its stable interface.
#[doc(hidden)]
pub fn add_game(app: &mut App, arguments: &[OsString]) -> Result<(), String> {
    let cli = Cli::try_parse_from(arguments).map_err(|error| error.to_string())?;
    prepare(app, cli.play)?;
    app.add_plugins(parts::plugin);
    Ok(())
}

fn play(arguments: Play) -> Result<ExitCode, String> {
    let mut app = App::new();
    prepare(&mut app, arguments)?;
    panics::catch(|| {
        app.add_plugins(native_engine());
    })
    .map_err(|panic| explain_no_window(&panic))?;
    let exit = app.add_plugins(parts::plugin).run();
    Ok(if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Everything that can refuse to start, before a window opens.
fn prepare(app: &mut App, arguments: Play) -> Result<(), String> {
    let folder = arguments.data_folder()?;
    if let Some(path) = arguments.town_lines_file() {
        app.insert_resource(KnownTowns::from(read_town_lines(path)?));
    }
    app.insert_resource(PlayerFiles(Files::new(arguments.export_folder()?)));
    arguments.into_options()?.hand_out(app);
    app.insert_resource(open_saves(&folder)?);
    app.insert_resource(Downloads(DownloadCache::new(&folder)));
    Ok(())
}

/// Fails only if another copy of the game has the folder. After any other fault, play goes on.
fn open_saves(folder: &Path) -> Result<SaveData, String> {
    let place = folder.display();
    match DiskStore::open(folder) {
        Ok((store, damage)) => Ok(SaveData::open(store, damage)),
        Err(OpenError::InUse) => Err(format!(
            "another copy of the game is using {place}; \
             close it, or give this one its own folder with --data-dir"
        )),
        Err(cause) => {
            let store = DiskStore::in_memory(format!("{place} cannot be used: {cause}"));
            Ok(SaveData::open(store, None))
        }
    }
}

fn native_engine() -> impl PluginGroup {
    let window = Window {
        name: Some("geo-vermonter".to_owned()),
        resolution: (1280, 800).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 340.0,
            min_height: 340.0,
            ..default()
        },
        ..default()
    };
    Engine(window).build().add(TerminalCtrlCHandlerPlugin)
}

fn explain_no_window(panic: &str) -> String {
    if panic.contains("event loop") {
        "no display could be opened. The game needs a desktop (on Linux: X11 or XWayland, with \
         DISPLAY set, and libXcursor and libXi); `geo-vermonter where` works without one"
            .to_owned()
    } else if panic.contains("GPU") || panic.contains("surface") {
        "no graphics driver was found. The game needs Vulkan, Metal or DirectX 12; on Debian, \
         install mesa-vulkan-drivers and libvulkan1"
            .to_owned()
    } else {
        format!("the window could not be opened: {panic}")
    }
}
