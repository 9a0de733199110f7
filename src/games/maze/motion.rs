//! Figures glide from tile to tile, and the lantern flickers until the player has long been still.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Pos2, pos2};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::maze::{Cell, Direction, FLARE_REACH, Maze, SIGHT};

use super::info::SYSTEMS;
use crate::session::RoundSession;
use crate::ui::{Frame, FramePace, Settings, Waker};

const GLIDE: Duration = Duration::from_millis(130);
const FLICKER_FRAME: Duration = Duration::from_millis(50);
const LIVELY_FOR: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Motion>();
    app.add_systems(Update, follow_figures.in_set(Frame::Aim).in_set(SYSTEMS));
}

#[derive(Resource, Default)]
pub(super) struct Motion {
    /// The round and its floor, and the turn, that `figures` lead to.
    stage: Option<((RoundId, u32), u32)>,
    /// From where and to where, in tiles: the player, and then each monster.
    figures: Vec<[Pos2; 2]>,
    flare: Option<Pos2>,
    began: Duration,
    /// How far through the glide they are.
    part: f32,
    /// The lantern's strength, about 1.
    pub flame: f32,
}

impl Motion {
    pub(super) fn player(&self) -> Pos2 {
        self.places().next().unwrap_or_default()
    }

    pub(super) fn monsters(&self) -> impl Iterator<Item = Pos2> {
        self.places().skip(1)
    }

    /// How much of the lantern's light, or a flare's, reaches a place that is in sight.
    pub(super) fn brightness(&self, at: Pos2) -> f32 {
        let light = |source: Pos2, reach: i32| {
            let share = at.distance(source) / ((reach as f32 + 1.3) * self.flame);
            (1.0 - share.powi(2)).max(0.0) * self.flame
        };
        light(self.player(), SIGHT).max(self.flare.map_or(0.0, |flare| light(flare, FLARE_REACH)))
    }

    pub(super) fn since_last_turn(&self) -> Duration {
        clock::since_launch() - self.began
    }

    pub(super) fn is_lively(&self) -> bool {
        self.since_last_turn() < LIVELY_FOR
    }

    fn places(&self) -> impl Iterator<Item = Pos2> {
        self.figures.iter().map(|&[from, to]| from.lerp(to, self.part))
    }
}

/// The middle of a cell, in tiles.
pub(super) fn middle(cell: Cell) -> Pos2 {
    pos2(cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

pub(super) fn facing(maze: &Maze) -> Direction {
    let way = |&[from, to]: &[Cell; 2]| from.direction_to(to);
    maze.path().array_windows().rev().find_map(way).unwrap_or(Direction::South)
}

fn follow_figures(
    (session, settings, waker): (Res<RoundSession<Maze>>, Res<Settings>, Res<Waker>),
    pace: Res<FramePace>,
    mut motion: ResMut<Motion>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some((record, maze)) = session.record().zip(session.game()) else { return };
    let (now, stage) = (clock::since_launch(), ((record.id(), maze.depth()), maze.turns()));
    if motion.stage != Some(stage) {
        let goes_on =
            motion.stage.is_some_and(|(id, turns)| id == stage.0 && turns.abs_diff(stage.1) <= 2);
        let mut shown = motion.places().filter(|_| goes_on).collect::<Vec<_>>().into_iter();
        let cells = [maze.player()].into_iter().chain(maze.monsters().map(|monster| monster.cell));
        motion.figures =
            cells.map(|cell| [shown.next().unwrap_or(middle(cell)), middle(cell)]).collect();
        motion.flare = maze.flare().map(|flare| middle(flare.cell));
        (motion.stage, motion.began) = (Some(stage), now);
    }
    let moves = settings.motion && !pace.is_slow();
    motion.part =
        if moves { motion.since_last_turn().div_duration_f32(GLIDE).min(1.0) } else { 1.0 };
    motion.flame = 1.0;
    if motion.part < 1.0 {
        redraw.write(RequestRedraw);
    }
    if moves && motion.is_lively() && maze.ending().is_none() {
        // Slow and shallow: nothing here may strobe.
        let wave = |hertz: f64| (now.as_secs_f64() * hertz * std::f64::consts::TAU).sin() as f32;
        motion.flame += 0.035 * wave(0.7) + 0.025 * wave(1.9) + 0.015 * wave(2.7);
        waker.wake_within(FLICKER_FRAME);
    }
}
