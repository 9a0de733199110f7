//! A room's own screen. It covers the game between rounds, and stands beside it in a reveal.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, RichText, Ui, UiBuilder, vec2};
use geo_vermonter_language::{t, translated};
use geo_vermonter_protocol::{RoomPhase, RoomView};
use geo_vermonter_rules::Millis;

use super::buttons::{Press, buttons};
use super::invitation::{Invitation, spaced};
use super::news::news;
use super::standings;
use crate::online::{Room, RoomAsk, RoomCalls};
use crate::session::RoomRound;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look, names};
use crate::ui::{Dialogs, Settings, Shortcut, StatusLine, game_area, theme, widgets};

const BUTTONS: f32 = 44.0;
const WIDEST: f32 = 640.0;

/// How much of the window the room has.
#[derive(Clone, Copy, PartialEq)]
enum Share {
    None,
    Dock(egui::Rect),
    All,
}

#[derive(SystemParam)]
pub(super) struct RoomScreen<'w> {
    room: Res<'w, Room>,
    round: Res<'w, RoomRound>,
    calls: Res<'w, RoomCalls>,
    settings: Res<'w, Settings>,
    invitation: Invitation<'w>,
}

pub(super) fn cover_game(
    screen: RoomScreen,
    mut dialogs: ResMut<Dialogs>,
    mut status: ResMut<StatusLine>,
) {
    dialogs.is_covered = screen.share() == Share::All;
    if screen.share() != Share::None {
        let (heading, line) = news(&screen.room);
        status.set_if_neq(StatusLine(format!("{heading}. {line}")));
    }
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (screen, mut dialogs): (RoomScreen, ResMut<Dialogs>),
    mut shortcuts: MessageReader<Shortcut>,
    mut asks: MessageWriter<RoomAsk>,
) -> Result {
    let context = contexts.ctx_mut()?;
    // Enter comes as the game's key while the room is only beside it.
    let is_entered = shortcuts.read().filter(|it| it.key == Key::Enter).count() > 0
        || (context.memory(|it| it.focused().is_none())
            && context.input(|it| it.key_pressed(egui::Key::Enter)));
    let rect = match screen.share() {
        Share::None => return Ok(()),
        Share::Dock(rect) => rect,
        Share::All => game_area(context),
    };
    widgets::ground_painter(context, rect).rect_filled(rect, 0.0, Palette::of(context).paper);
    let is_lobby =
        screen.room.view().is_some_and(|view| view.phase == RoomPhase::Lobby && view.is_host);
    let width = if is_lobby { rect.width() - 32.0 } else { WIDEST.min(rect.width() - 24.0) };
    let inside = egui::Rect::from_center_size(rect.center(), vec2(width, rect.height() - 20.0));
    let mut ui = widgets::region(context, "room", inside);
    if dialogs.page_open() {
        dialogs.disable_beneath(&mut ui);
    }
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    let buttons = buttons(&screen.room);
    let foot = if buttons.is_empty() { 0.0 } else { BUTTONS };
    let (body, foot) = inside.split_top_bottom_at_y(inside.bottom() - foot);
    screen.body(&mut ui.new_child(UiBuilder::new().max_rect(body)), body.height() - 6.0, is_lobby);

    let entered = buttons
        .first()
        .filter(|(.., takes_enter)| *takes_enter && is_entered && !dialogs.page_open());
    let entered = entered.map(|(_, press, _)| press.clone());
    let mut foot =
        ui.new_child(UiBuilder::new().max_rect(egui::Rect::from_center_size(
            foot.center(),
            vec2(width.min(WIDEST), BUTTONS),
        )));
    let row = buttons.iter().map(|(label, press, takes_enter)| {
        let button = Button::new(label);
        (if *takes_enter { button.key("Enter").look(Look::Primary) } else { button }, press.clone())
    });
    match widgets::button_row(&mut foot, BUTTONS, row).or(entered) {
        Some(Press::Ask(ask)) => _ = asks.write(ask),
        Some(Press::Open(page)) => dialogs.open(page),
        None => {}
    }
    Ok(())
}

impl RoomScreen<'_> {
    fn share(&self) -> Share {
        let docked = self.round.dock.map_or(Share::All, Share::Dock);
        match self.room.view() {
            _ if self.room.pass().is_none() => Share::None,
            Some(RoomView { phase: RoomPhase::Open { .. }, code: Some(_), .. })
                if !self.room.is_playing() =>
            {
                docked
            }
            Some(RoomView { phase: RoomPhase::Open { .. }, code: Some(_), .. })
                if !self.room.is_waiting() =>
            {
                Share::None
            }
            Some(RoomView { phase: RoomPhase::Reveal { .. }, .. }) => docked,
            _ => Share::All,
        }
    }

    fn body(&self, ui: &mut Ui, height: f32, is_lobby: bool) {
        let Some(view) = self.room.view().filter(|_| is_lobby) else {
            return widgets::scroll(ui, height, |ui| self.state(ui, height));
        };
        if ui.available_width() > 700.0 && height > 330.0 {
            let size = (height / 5.0).min(ui.available_width() / 9.5);
            return ui.columns_const(|[left, right]| {
                self.invitation.show(left, &view.number, size, height - 1.7 * size - 70.0);
                widgets::scroll(right, height, |ui| self.state(ui, height));
            });
        }
        widgets::scroll(ui, height, |ui| {
            self.invitation.show(ui, &view.number, 52.0, 200.0);
            self.state(ui, height);
        });
    }

    fn state(&self, ui: &mut Ui, height: f32) {
        let ((heading, line), is_large) = (news(&self.room), self.share() == Share::All);
        let phase = self.room.view().map(|view| view.phase);
        let is_brief = matches!(phase, None | Some(RoomPhase::Countdown { .. }));
        ui.vertical_centered(|ui| {
            ui.add_space(if is_brief {
                height * 0.2
            } else if is_large {
                16.0
            } else {
                0.0
            });
            widgets::heading(ui, heading, if is_large { 28.0 } else { 20.0 });
            if !line.is_empty() {
                ui.label(line);
            }
            self.clock(ui, is_large);
            ui.add_space(if is_large { 10.0 } else { 0.0 });
        });
        let troubles =
            self.room.trouble.iter().map(|it| t!("room-retrying", cause = translated(&it.text)));
        troubles.chain(self.calls.refusal.clone()).for_each(|cause| widgets::error_text(ui, cause));
        let Some(view) = self.room.view() else { return };
        match view.phase {
            RoomPhase::Countdown { .. } => {}
            RoomPhase::Open { .. } if view.code.is_none() => {
                self.invitation.show(ui, &view.number, 52.0, 200.0);
                standings::table(ui, view, None, self.settings.units());
            }
            RoomPhase::Lobby | RoomPhase::Open { .. } => {
                standings::names(ui, view, if is_large { 19.0 } else { 14.0 })
            }
            RoomPhase::Reveal { .. } | RoomPhase::Finished => {
                standings::table(ui, view, self.room.you.as_ref(), self.settings.units())
            }
        }
        if view.is_host && !view.locked && !is_large {
            widgets::muted(ui, t!("room-latecomers", number = spaced(&view.number)));
        }
    }

    fn clock(&self, ui: &mut Ui, is_large: bool) {
        let Some((view, left)) = self.room.view().zip(self.room.time_left()) else { return };
        let seconds = left.0.div_ceil(1000);
        let (text, size) = match view.phase {
            _ if view.paused => (t!("room-paused"), 18.0),
            RoomPhase::Countdown { .. } => (seconds.max(1).to_string(), 110.0),
            RoomPhase::Reveal { .. } => (t!("room-going-on", seconds), 14.0),
            _ => (widgets::clock_time(Millis(seconds * 1000)), if is_large { 64.0 } else { 44.0 }),
        };
        names::figure_of_labels(ui, &t!("room-time-left"), &text, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(
                    RichText::new(&text)
                        .font(theme::bold(size))
                        .color(Palette::of(ui.ctx()).primary),
                )
            });
        });
    }
}
