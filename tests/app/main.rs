//! Whole-app tests. They are one binary, because each would link Bevy again.

#![allow(clippy::unwrap_used, reason = "a test's helpers should fail where the fault is")]

mod accessibility;
mod archive;
mod challenges;
mod city;
mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
mod elements;
mod fixtures;
mod games;
mod gestures;
mod headless;
mod imagery;
mod languages;
mod lessons;
mod maps;
mod maze;
mod online;
mod pins;
mod players;
mod playing;
mod rooms;
mod saves;
#[cfg(target_os = "linux")]
mod screen_reader;
mod server;
mod sharing;
mod slips;
mod town_lines;
#[cfg(target_os = "linux")]
mod window;
mod words;

/// In Montpelier, Washington County, on the tile x 78224, y 95056 at zoom 18.
const MONTPELIER: &str = "44.2601,-72.5754";

/// Killed, with no chance to tidy up, when dropped.
struct Process(std::process::Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
