//! The panel's parts: how things stand, what is carried, and what can be done.

use bevy_egui::egui::{self, Align2, Color32, RichText, Sense, Ui, Vec2, vec2};
use geo_vermonter_rules::maze::{Action, FLOORS, HEARING, Item, Kind, Maze, Options, Tile};

use crate::games::maze::art::{MazeArt, Part};
use crate::games::maze::input::{Intent, key_labels};
use crate::games::maze::{danger, icons};
use crate::ui::theme::{Palette, rgb};
use crate::ui::widgets::{Button, Look};
use crate::ui::{Keyboard, Settings, theme, widgets};

pub(super) fn vitals(ui: &mut Ui, maze: &Maze, is_compact: bool) {
    let (palette, danger) = (Palette::of(ui.ctx()), danger::level(maze));
    let size = if is_compact { 20.0 } else { 30.0 };
    match maze.floor() {
        Some(floor) => {
            widgets::heading(ui, format!("Floor {} of {}", maze.depth(), FLOORS.len()), size);
            widgets::muted(ui, format!("{}. Turn {}.", floor.name, maze.turns()));
        }
        None => widgets::heading(ui, format!("Turn {}", maze.turns()), size),
    }
    let ink = if danger > 0.0 { palette.danger } else { palette.muted };
    let warning = RichText::new(format!("{} {}", icons::HEARTBEAT, danger::in_words(maze)));
    ui.label(warning.font(theme::bold(if is_compact { 14.0 } else { 17.0 })).color(ink));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
    let width = rect.width() / HEARING as f32;
    for pip in 0..HEARING {
        let is_lit = (pip as f32 + 0.5) < danger * HEARING as f32;
        let fill = if is_lit { rgb(0xE5392B) } else { Color32::from_gray(48) };
        let corner = rect.min + vec2(pip as f32 * width, 0.0);
        let pip = egui::Rect::from_min_size(corner, vec2(width - 3.0, 10.0));
        ui.painter().rect_filled(pip, 2, fill);
    }
    if maze.floor().is_none() {
        widgets::muted(ui, footing(maze));
    }
}

fn footing(maze: &Maze) -> String {
    let footing = match maze.tile(maze.player()) {
        Tile::Safe => "On a ward: they are going home.",
        _ if maze.options().is_some_and(Options::easy) => {
            "In the open: any that are near are coming."
        }
        _ => "In the open: they are coming.",
    };
    format!("{footing}{}", if maze.was_lit() { " Unranked." } else { "" })
}

/// The habits of the monsters that are in sight.
pub(super) fn legend(ui: &mut Ui, maze: &Maze, art: &MazeArt) {
    let is_in_sight =
        |&kind: &Kind| maze.monsters().any(|it| it.kind == kind && maze.sees(it.cell));
    for kind in Kind::ALL.into_iter().filter(is_in_sight) {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(40.0), Sense::hover());
            art.paint(ui.painter(), Part::monster(kind, false), rect, Color32::WHITE);
            let habit = format!("{} {}", widgets::sentence(kind.name()), kind.habit());
            ui.vertical(|ui| widgets::muted(ui, habit));
        });
    }
}

pub(super) fn pack(ui: &mut Ui, maze: &Maze, art: &MazeArt, is_aiming: bool) -> Option<Intent> {
    let width = (ui.available_width() - 3.0 * ui.spacing().item_spacing.x) / 4.0;
    let slot = |ui: &mut Ui, (key, item): (u8, Item)| {
        let count = maze.carried(item);
        let name = format!("Use a {}, {count} carried", item.name());
        let button = Button::new(&name).lettered("").description(item.purpose());
        let button = button.pressed(is_aiming && item == Item::Stone).enabled(count > 0);
        let response = ui.add(button.width(width.floor()).height(48.0));
        let (rect, ink) = (response.rect, Palette::of(ui.ctx()));
        let tint = if count > 0 { Color32::WHITE } else { Color32::from_gray(60) };
        let picture = egui::Rect::from_center_size(rect.center(), Vec2::splat(38.0));
        art.paint(ui.painter(), Part::item(item), picture, tint);
        let inside = rect.shrink2(vec2(5.0, 2.0));
        if count > 0 {
            let (at, count) = (inside.right_bottom(), format!("×{count}"));
            ui.painter().text(
                at,
                Align2::RIGHT_BOTTOM,
                count,
                theme::bold(14.0),
                if is_aiming && item == Item::Stone { ink.on_primary } else { ink.ink },
            );
        }
        if !Keyboard::is_absent(ui.ctx()) {
            ui.painter().text(inside.min, Align2::LEFT_TOP, key, theme::regular(12.0), ink.muted);
        }
        response.on_hover_text(item.purpose()).clicked().then_some(Intent::Spend(item))
    };
    ui.horizontal(|ui| (1..).zip(Item::ALL).filter_map(|it| slot(ui, it)).last()).inner
}

/// The button with no intent gives up.
pub(super) fn commands(ui: &mut Ui, maze: &Maze, settings: &Settings) -> Option<Option<Intent>> {
    let [_, wait] = key_labels(ui.ctx());
    let wait_out = Button::new("Wait Them Out").key(&wait).enabled(maze.should_keep_waiting());
    let waits = [
        (Button::new("Wait a Turn").key("Space"), Some(Intent::Act(Action::Wait))),
        (wait_out, Some(Intent::WaitOut)),
    ];
    let mute = Button::new(if settings.muted { "Unmute" } else { "Mute" }).key("M");
    let give_up = Button::new("Give Up").icon(icons::FLAG).look(Look::Danger);
    let lights = match (maze.lights_on(), maze.was_lit()) {
        (true, _) => "Lights Off",
        (false, true) => "Lights On",
        (false, false) => "Lights On (unranked)",
    };
    let mut pressed = widgets::button_row(ui, 40.0, waits);
    if maze.floor().is_none() {
        let lights = [(Button::new(lights).key("L"), Some(Intent::SwitchLights))];
        pressed = widgets::button_row(ui, 36.0, lights).or(pressed);
    }
    widgets::button_row(ui, 36.0, [(mute, Some(Intent::SwitchSound)), (give_up, None)]).or(pressed)
}

pub(super) fn how_to_move(ui: &mut Ui) {
    let [steps, wait] = key_labels(ui.ctx());
    let text = match Keyboard::is_absent(ui.ctx()) {
        true => "Tap a tile to walk there, or yourself to wait.".to_owned(),
        false => {
            format!(
                "{steps} or the arrow keys move; hold one to run. Click a tile to walk there. Space waits, and on a ward {wait} waits them out."
            )
        }
    };
    widgets::muted(ui, text);
}
