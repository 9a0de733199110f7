//! The maze itself, and the panel beside it: in play, or in a replay.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Sense, Ui, vec2};
use geo_vermonter_rules::maze::{Cell, Direction, Maze, Tile};

use super::marks::Marks;
use super::screen::Screen;
use super::{banner, edges, panel};
use crate::games::maze::choices::Choices;
use crate::games::maze::close_up::{is_close_up, room_and_panel};
use crate::games::maze::feedback::Feedback;
use crate::games::maze::input::Intent;
use crate::games::maze::motion::Motion;
use crate::games::maze::overview::Showing;
use crate::games::maze::{overview, phase};
use crate::session::RoundIntent;
use crate::ui::theme::rgb;
use crate::ui::widgets::names;
use crate::ui::{Settings, widgets};

const OVERVIEW_SIDE: f32 = 268.0;
const SMALL_OVERVIEW_SIDE: f32 = 116.0;

pub(super) fn show_view(
    mut screen: Screen,
    (motion, feedback, settings): (Res<Motion>, Res<Feedback>, Res<Settings>),
) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let Some(maze) = screen.session.game() else { return Ok(()) };
    let (room, _) = room_and_panel(context);
    let (painter, art) = (widgets::ground_painter(context, room), &*screen.art);
    let is_played = screen.session.under_way().is_some();
    let view = &mut screen.dialogs.region_beneath(context, "view", room);
    names::figure(view, room, "Ways to go", ways_to_go(maze));
    let clicked = if is_close_up(&screen.session) {
        edges::redden_edges(&painter, room, maze);
        edges::point_to_exit(&painter, room, maze, motion.player());
        let marks = Marks { painter: &painter, room, player: motion.player() };
        marks.intentions(maze);
        if feedback.is_aiming {
            marks.landings(maze);
        }
        let surface = view.interact(room, view.id().with("ground"), Sense::CLICK);
        marks.pointer(
            maze,
            &surface,
            [is_played && !feedback.is_aiming, Choices::forgets(&settings, maze)],
        )
    } else {
        let showing = if maze.ending().is_some() { Showing::Routes } else { Showing::Everything };
        overview::draw(&painter, room.shrink(12.0), maze, art, showing);
        clicked_on_plan(view, room.shrink(12.0), maze)
    };
    if is_played {
        screen
            .intents
            .write_batch(banner::show(view, maze, &feedback).or(clicked.map(Intent::GoTo)));
    }
    Ok(())
}

pub(super) fn show_panel(
    mut screen: Screen,
    (feedback, settings): (Res<Feedback>, Res<Settings>),
) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let Some(maze) = screen.session.game() else { return Ok(()) };
    let (art, (_, panel)) = (&*screen.art, room_and_panel(context));
    let is_compact = panel.height() < 560.0;
    widgets::ground_painter(context, panel).rect_filled(panel, 0.0, rgb(0x101014));
    let inside = panel.shrink(if is_compact { 10.0 } else { 16.0 });
    let ui = &mut screen.dialogs.region_beneath(context, "panel", inside);
    let plan = |ui: &mut Ui, side, showing| {
        let (rect, _) = ui.allocate_exact_size(vec2(side, side), Sense::hover());
        overview::draw(ui.painter(), rect, maze, art, showing);
        clicked_on_plan(ui, rect, maze).filter(|_| showing != Showing::InSight).map(Intent::GoTo)
    };
    if let Some(replay) = &screen.session.replay {
        let verdict = maze.ending().map(|ending| phase::verdict(ending).to_owned());
        widgets::heading(ui, verdict.unwrap_or_else(|| phase::stage(maze)), 24.0);
        if !is_compact && maze.ending().is_none() {
            plan(ui, OVERVIEW_SIDE, Showing::Everything);
        }
        screen.rounds.write_batch(replay.panel(ui));
        return Ok(());
    }
    let known =
        if Choices::forgets(&settings, maze) { Showing::InSight } else { Showing::Remembered };
    widgets::scroll(ui, inside.height(), |ui| {
        if is_compact {
            ui.spacing_mut().item_spacing.y = 5.0;
            ui.horizontal_top(|ui| {
                screen.intents.write_batch(plan(ui, SMALL_OVERVIEW_SIDE, known));
                ui.vertical(|ui| panel::vitals(ui, maze, true));
            });
        } else {
            panel::vitals(ui, maze, false);
            if !maze.lights_on() {
                screen.intents.write_batch(plan(ui, OVERVIEW_SIDE, known));
            }
        }
        if maze.floor().is_some() {
            screen.intents.write_batch(panel::pack(ui, maze, art, feedback.is_aiming));
        }
        match panel::commands(ui, maze, &settings) {
            Some(Some(intent)) => _ = screen.intents.write(intent),
            Some(None) => _ = screen.rounds.write(RoundIntent::AskToGiveUp),
            None => {}
        }
        if maze.floor().is_some() {
            panel::legend(ui, maze, art);
        }
        panel::how_to_move(ui);
    });
    Ok(())
}

fn clicked_on_plan(ui: &Ui, room: Rect, maze: &Maze) -> Option<Cell> {
    let plan = ui.interact(room, ui.id().with("plan"), Sense::CLICK);
    let at = plan.interact_pointer_pos().filter(|_| plan.clicked())?;
    Some(overview::cell_at(at, room, maze))
}

/// The tiles next to the player, which are always in sight.
fn ways_to_go(maze: &Maze) -> String {
    let ways = Direction::ALL.into_iter().zip(["north", "east", "south", "west"]);
    let ways =
        ways.filter_map(|(direction, name)| match maze.tile(maze.player().step(direction)) {
            Tile::Wall => None,
            Tile::Open => Some(name.to_owned()),
            Tile::Safe => Some(format!("{name} to a ward")),
            Tile::Exit => Some(format!("{name} to the exit")),
        });
    ways.collect::<Vec<_>>().join(", ")
}
