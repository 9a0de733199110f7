//! Rounds on imagery from a loopback server, north and east by turns.

use std::time::{Duration, Instant};

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use geo_vermonter_stand_in::{Reply, StandIn, pictures};
use tempfile::tempdir;

use crate::rig::Rig;
use crate::{percentile, report};

const RUNS: u64 = 5;
const MOVES: usize = 10;
/// The map, in the world's coordinates, which have the window's middle as their origin.
const MAP: Rect = Rect { min: Vec2::new(-640.0, -400.0), max: Vec2::new(312.0, 344.0) };

fn serve(latency: Duration) -> StandIn {
    let tile = Reply::ok(pictures::woods()).with("Cache-Control", "max-age=86400").after(latency);
    StandIn::start(move |_| tile.clone())
}

fn step(number: usize) -> Key {
    if number.is_multiple_of(2) { Key::ArrowUp } else { Key::ArrowRight }
}

/// Whether tiles that pass the test cover the whole map.
fn is_covered(rig: &mut Rig, counts: impl Fn(&Sprite) -> bool) -> bool {
    let mut sprites = rig.app.world_mut().query::<(&Sprite, &Transform)>();
    let area = |(sprite, place): (&Sprite, &Transform)| {
        let laid = Rect::from_center_size(place.translation.xy(), sprite.custom_size.unwrap());
        laid.intersect(MAP).size().element_product()
    };
    let covered: f32 =
        sprites.iter(rig.app.world()).filter(|(sprite, _)| counts(sprite)).map(area).sum();
    covered >= MAP.size().element_product() - 0.5
}

/// A stand-in is enlarged at least twice.
fn is_sharp(sprite: &Sprite) -> bool {
    sprite.rect.unwrap().width() > 0.75 * sprite.custom_size.unwrap().x
}

fn for_a_second(rig: &mut Rig, mut each: impl FnMut(&mut Rig, f64)) {
    let began = Instant::now();
    while began.elapsed() < Duration::from_secs(1) {
        let millis = rig.frame();
        each(rig, millis);
    }
}

pub fn frames() {
    let (mut medians, mut slowest) = (Vec::new(), Vec::new());
    let (mut drawn, mut holed, mut blurred) = (0, 0, 0);
    for seed in 1..=RUNS {
        let (folder, server) = (tempdir().unwrap(), serve(Duration::from_millis(150)));
        let arguments = ["--tiles", &server.tile_template(), "--seed", &seed.to_string()];
        let mut rig = Rig::launch(folder.path(), &arguments);
        (0..2).for_each(|_| for_a_second(&mut rig, |_, _| {}));
        let mut times = Vec::new();
        for key in [Key::Enter].into_iter().chain((0..MOVES).map(step)) {
            rig.press(key);
            for_a_second(&mut rig, |rig, millis| {
                times.push(millis);
                holed += u32::from(!is_covered(rig, |_| true));
                blurred += u32::from(!is_covered(rig, is_sharp));
            });
        }
        assert!(rig.says(&format!("Score {}.", 100 - MOVES)));
        drawn += times.len();
        medians.push(percentile(&times, 0.5));
        slowest.push(percentile(&times, 0.99));
    }
    report("Native frame while tiles arrive: median ms", &medians, None, None);
    report("The same: 99th percentile ms", &slowest, None, Some(("under 4", 4.0)));
    report("Native frames watched", &[drawn as f64], None, None);
    report("Of those, with a hole", &[holed.into()], None, Some(("0", 0.0)));
    report("Of those, with an enlarged stand-in", &[blurred.into()], None, None);
}

/// Each round is walked until its points run out.
pub fn memory() {
    if resident_megabytes().is_none() {
        return eprintln!("Skipped: native memory, which is read from /proc.");
    }
    let (folder, server) = (tempdir().unwrap(), serve(Duration::ZERO));
    let mut rig = Rig::launch(folder.path(), &["--tiles", &server.tile_template(), "--seed", "1"]);
    let mut sizes = Vec::new();
    for _round in 0..10 {
        rig.press(Key::Enter);
        for number in 0..100 {
            while !(rig.says(&format!("Score {}.", 100 - number)) && is_covered(&mut rig, is_sharp))
            {
                rig.frame();
            }
            rig.press(step(number));
            rig.frames(2);
        }
        (0..3).for_each(|_| for_a_second(&mut rig, |_, _| {}));
        assert!(rig.says("Round lost."));
        sizes.extend(resident_megabytes());
    }
    let name = "Native memory after 1,000 moves, beside after 100: MB";
    report(name, &sizes[9..], Some(sizes[0]), Some(("within 10%", sizes[0] * 1.1)));
}

fn resident_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 0.001_024)
}
