//! The maze itself, and the panel beside it: in play, or in a replay.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, RichText, Sense, Ui, vec2};
use geo_vermonter_rules::maze::{Action, Direction, HEARING, Maze, Tile};

use super::screen::{NIGHT, Screen};
use super::{edges, menu};
use crate::games::maze::choices::Choices;
use crate::games::maze::close_up::{is_close_up, room_and_panel};
use crate::games::maze::input::{Intent, key_labels};
use crate::games::maze::motion::Motion;
use crate::games::maze::overview::Showing;
use crate::games::maze::play::Feedback;
use crate::games::maze::{danger, icons, overview, phase};
use crate::session::RoundIntent;
use crate::ui::theme::{Palette, rgb};
use crate::ui::widgets::{Button, Look, names};
use crate::ui::{Settings, theme, widgets};

const OVERVIEW_HEIGHT: f32 = 268.0;

pub(super) fn show(
    mut screen: Screen,
    (motion, feedback, settings): (Res<Motion>, Res<Feedback>, Res<Settings>),
) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let Some(maze) = screen.session.game() else { return Ok(()) };
    let (room, panel) = room_and_panel(context);
    let (painter, art) = (widgets::ground_painter(context, room), &*screen.art);
    let remembers = !Choices::of(&settings).forgetful;
    let reviewed = screen.session.replay.is_some() && maze.ending().is_some();
    if !is_close_up(&screen.session) {
        overview::draw(
            &painter,
            room.shrink(12.0),
            maze,
            art,
            if reviewed { Showing::Routes } else { Showing::Everything },
        );
    } else {
        edges::redden_edges(&painter, room, maze);
        edges::point_to_exit(&painter, room, maze, motion.player());
    }
    if let Some(remark) = feedback.remark.as_ref().filter(|_| screen.session.replay.is_none()) {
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
            ui.allocate_exact_size(vec2(ui.available_width(), OVERVIEW_HEIGHT), Sense::hover());
        overview::draw(ui.painter(), rect, maze, art, showing);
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
        menu::warn_of_no_keyboard(ui);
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
    let (palette, danger) = (Palette::of(ui.ctx()), danger::level(maze));
    widgets::heading(ui, format!("Turn {}", maze.turns()), 30.0);
    let ink = if danger > 0.0 { palette.danger } else { palette.muted };
    ui.label(
        RichText::new(format!("{} {}", icons::HEARTBEAT, danger::in_words(maze)))
            .font(theme::bold(17.0))
            .color(ink),
    );
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
    let width = rect.width() / HEARING as f32;
    for pip in 0..HEARING {
        let fill = if (pip as f32 + 0.5) < danger * HEARING as f32 {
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
    let [steps, wait] = key_labels(ui.ctx());
    widgets::muted(
        ui,
        format!("{steps} or the arrow keys move. On a ward, {wait} waits until all is still."),
    );
    let buttons = [
        (Button::new("Wait a Turn").key("Space"), Intent::Act(Action::Wait)),
        (
            Button::new("Wait Them Out").key(&wait).enabled(maze.should_keep_waiting()),
            Intent::WaitOut,
        ),
        (Button::new(lights).key("L"), Intent::SwitchLights),
        (Button::new(if settings.muted { "Unmute" } else { "Mute" }).key("M"), Intent::SwitchSound),
    ];
    buttons.into_iter().filter_map(|button| widgets::button_row(ui, 36.0, [button])).last()
}
