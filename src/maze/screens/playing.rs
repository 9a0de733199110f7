//! The maze itself, and the panel beside it: in play, or in a replay.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, RichText, Sense, Ui, vec2};
use geo_vermonter_rules::maze::{Action, Direction, HEARING, Maze, Tile};

use super::{NIGHT, Screen, front, stage_and_card};
use crate::maze::choices::Choices;
use crate::maze::input::Intent;
use crate::maze::lantern::CloseUp;
use crate::maze::motion::Motion;
use crate::maze::plan::{self, Showing};
use crate::maze::play::Mood;
use crate::maze::{dread, phase};
use crate::shell::RoundIntent;
use crate::shell::Settings;
use crate::shell::theme::{self, Palette, icons, rgb};
use crate::shell::widgets::{self, Button, Look, names};

const PANEL: f32 = 300.0;

pub(super) fn show(
    mut screen: Screen,
    (motion, mood, settings): (Res<Motion>, Res<Mood>, Res<Settings>),
) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let Some(maze) = screen.session.game() else { return Ok(()) };
    let (stage, _) = stage_and_card(context);
    let (room, panel) = if stage.aspect_ratio() > 1.0 {
        stage.split_left_right_at_x(stage.right() - PANEL)
    } else {
        stage.split_top_bottom_at_y(stage.bottom() - PANEL)
    };
    let (painter, gallery) = (widgets::ground_painter(context, room), &*screen.gallery);
    let remembers = !Choices::of(&settings).forgetful;
    let reviewed = screen.session.replay.is_some() && maze.ending().is_some();
    if maze.lights_on() || reviewed {
        painter.rect_filled(room, 0.0, Color32::BLACK);
        plan::draw(
            &painter,
            room.shrink(12.0),
            maze,
            gallery,
            if reviewed { Showing::Routes } else { Showing::Everything },
        );
    } else {
        CloseUp { maze, motion: &motion, gallery, remembers, room }.draw(&painter);
    }
    if let Some(remark) = mood.remark.as_ref().filter(|_| screen.session.replay.is_none()) {
        widgets::pill(
            &painter,
            room.center_top() + vec2(0.0, 16.0),
            Align2::CENTER_TOP,
            remark,
            theme::bold(16.0),
            NIGHT,
        );
    }

    let view = screen.dialogs.region_beneath(context, "view", room);
    names::figure(&view, room, "Ways to go", ways_to_go(maze));

    widgets::ground_painter(context, panel).rect_filled(panel, 0.0, rgb(0x101014));
    let ui = &mut screen.dialogs.region_beneath(context, "panel", panel.shrink(16.0));
    let chart = |ui: &mut Ui, showing| {
        let (rect, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), PANEL - 32.0), Sense::hover());
        plan::draw(ui.painter(), rect, maze, gallery, showing);
    };
    if let Some(replay) = &screen.session.replay {
        widgets::heading(
            ui,
            maze.ending().map_or(format!("Turn {}", maze.turns()), |ending| {
                phase::verdict(ending).to_owned()
            }),
            24.0,
        );
        if panel.height() > 560.0 && !reviewed {
            chart(ui, Showing::Everything);
        }
        screen.rounds.write_batch(replay.panel(ui));
        return Ok(());
    }
    widgets::scroll(ui, panel.height() - 32.0, |ui| {
        front::warn_of_no_keyboard(ui);
        vitals(ui, maze);
        if !maze.lights_on() {
            chart(ui, if remembers { Showing::Remembered } else { Showing::InSight });
        }
        screen.intents.write_batch(commands(ui, maze, &settings));
        let give_up = Button::new("Give Up").icon(icons::FLAG).look(Look::Danger);
        screen.rounds.write_batch(widgets::button_row(
            ui,
            36.0,
            [(give_up, RoundIntent::AskToGiveUp)],
        ));
    });
    Ok(())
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

fn vitals(ui: &mut Ui, maze: &Maze) {
    let (palette, dread) = (Palette::of(ui.ctx()), dread::level(maze));
    widgets::heading(ui, format!("Turn {}", maze.turns()), 30.0);
    let ink = if dread > 0.0 { palette.danger } else { palette.muted };
    ui.label(
        RichText::new(format!("{} {}", icons::HEARTBEAT, dread::in_words(maze)))
            .font(theme::bold(17.0))
            .color(ink),
    );
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
    let width = rect.width() / HEARING as f32;
    for pip in 0..HEARING {
        let fill = if (pip as f32 + 0.5) < dread * HEARING as f32 {
            rgb(0xE5392B)
        } else {
            Color32::from_gray(48)
        };
        let corner = rect.min + vec2(pip as f32 * width, 0.0);
        ui.painter().rect_filled(
            egui::Rect::from_min_size(corner, vec2(width - 3.0, 10.0)),
            2,
            fill,
        );
    }
    let footing = if maze.tile(maze.player()) == Tile::Safe {
        "On a ward: they are going home."
    } else if maze.options().easy() {
        "In the open: any that are near are coming."
    } else {
        "In the open: they are coming."
    };
    widgets::muted(
        ui,
        if maze.was_lit() { format!("{footing} Unranked.") } else { footing.to_owned() },
    );
}

fn commands(ui: &mut Ui, maze: &Maze, settings: &Settings) -> Option<Intent> {
    let lights = match (maze.lights_on(), maze.was_lit()) {
        (true, _) => "Lights Off",
        (false, true) => "Lights On",
        (false, false) => "Lights On (unranked)",
    };
    widgets::muted(ui, "WASD or the arrow keys move. On a ward, E waits until all is still.");
    let buttons = [
        (Button::new("Wait a Turn").key("Space"), Intent::Act(Action::Wait)),
        (
            Button::new("Wait Them Out").key("E").enabled(maze.should_keep_waiting()),
            Intent::WaitOut,
        ),
        (Button::new(lights).key("L"), Intent::SwitchLights),
        (Button::new(if settings.muted { "Unmute" } else { "Mute" }).key("M"), Intent::SwitchSound),
    ];
    buttons.into_iter().filter_map(|button| widgets::button_row(ui, 36.0, [button])).last()
}
