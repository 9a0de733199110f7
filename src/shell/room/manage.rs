//! The Room page: the host's controls, and for a player the way out.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_language::{t, translated};
use geo_vermonter_protocol::{HostOrder, NAME_LENGTH, RoomFormat, RoomPhase, RoomView};

use super::invitation::{Invitation, spaced};
use super::report;
use crate::online::{Room, RoomAsk, RoomCalls};
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Look, Row, TextField};
use crate::ui::{Dialogs, widgets};

/// What the host is being asked about.
#[derive(Default)]
pub(super) enum Question {
    #[default]
    None,
    /// A player's id, and the name that is being typed for them.
    Player(u32, String),
    Closing,
    Deleting,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, room, calls): (ResMut<Dialogs>, Res<Room>, Res<RoomCalls>),
    (invitation, mut question): (Invitation, Local<Question>),
    mut asks: MessageWriter<RoomAsk>,
) -> Result {
    let Some(pass) = room.pass() else {
        dialogs.close_page();
        return Ok(());
    };
    if dialogs.just_opened() {
        *question = default();
    }
    let mut asked = None;
    dialogs.show_page(contexts.ctx_mut()?, 480.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            calls.refusal.iter().for_each(|cause| widgets::error_text(ui, cause));
            asked = match room.view().filter(|view| view.is_host) {
                Some(view) if matches!(*question, Question::None) => {
                    controls(ui, view, &mut question, &invitation)
                }
                Some(_) => ask(ui, &mut question),
                None => {
                    let (number, title) = (spaced(&pass.number), translated(&pass.title));
                    ui.label(t!("room-you-are-in", number, title));
                    let leave = t!("room-leave");
                    widgets::button_row(ui, 40.0, [(Button::new(&leave), RoomAsk::Leave)])
                }
            };
        });
    });
    match asked {
        Some(RoomAsk::Report) => dialogs.open(report::PAGE),
        asked => _ = asks.write_batch(asked),
    }
    Ok(())
}

fn controls(
    ui: &mut Ui,
    view: &RoomView,
    question: &mut Question,
    invitation: &Invitation,
) -> Option<RoomAsk> {
    let (is_open, is_homework) = (
        matches!(view.phase, RoomPhase::Open { .. }),
        matches!(view.format, RoomFormat::OwnPace { .. }),
    );
    let has_clock = is_open && !is_homework;
    let pause = if view.paused {
        (t!("common-resume"), HostOrder::Resume)
    } else {
        (t!("common-pause"), HostOrder::Pause)
    };
    let next = if is_homework { t!("room-close-now") } else { t!("room-reveal") };
    let clock = [
        (Button::new(&pause.0).enabled(has_clock || view.paused), pause.1),
        (Button::new("+30 s").enabled(has_clock), HostOrder::AddTime { seconds: 30 }),
        (Button::new(&next).enabled(is_open), HostOrder::Next),
    ];
    let (locked, hides) = (t!("room-locked"), t!("room-hide-standings"));
    let switches = [
        (Button::new(&locked).ticked(view.locked), HostOrder::Lock { locked: !view.locked }),
        (
            Button::new(&hides).ticked(view.hides_standings),
            HostOrder::HideStandings { hidden: !view.hides_standings },
        ),
    ];
    let order = widgets::button_row(ui, 38.0, clock).or(widgets::button_row(ui, 38.0, switches));
    let (report, leave, delete) = (t!("page-report"), t!("room-leave-short"), t!("room-delete"));
    let delete = Button::new(&delete).look(Look::Danger);
    let others = [
        (Button::new(&report), RoomAsk::Report),
        (Button::new(&leave), RoomAsk::Leave),
        (delete, RoomAsk::Delete),
    ];
    let other = widgets::button_row(ui, 38.0, others);
    widgets::caption(ui, &t!("room-players", count = view.player_count));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut players: Vec<_> = view.players.iter().collect();
        players.sort_by_cached_key(|player| player.name.to_lowercase());
        for (number, player) in (1..).zip(players) {
            let edit = t!("common-edit");
            let edit =
                Button::new(&edit).description(&player.name).icon(icons::GEAR).icon_only(true);
            let row = Row::new(number, &player.name)
                .unnumbered()
                .figure(t!("room-rounds-done", done = player.rounds_done, all = view.rounds), 80.0);
            if widgets::row_with_buttons(ui, row, [(edit, 40.0)]).is_some() {
                *question = Question::Player(player.id, player.name.clone());
            }
        }
    });
    ui.separator();
    invitation.show(ui, &view.number, 44.0, 220.0);
    if matches!(other, Some(RoomAsk::Delete)) {
        *question = Question::Deleting;
        return None;
    }
    if is_homework && order == Some(HostOrder::Next) {
        *question = Question::Closing;
        return None;
    }
    order.map(RoomAsk::Order).or(other)
}

fn ask(ui: &mut Ui, question: &mut Question) -> Option<RoomAsk> {
    let answer = match question {
        Question::Player(player, name) => {
            let label = t!("room-their-name");
            let field = ui.add(TextField::new(name, &label, *NAME_LENGTH.end()).takes_focus());
            let rename = HostOrder::Rename { player: *player, name: name.trim().to_owned() };
            let labels = [t!("common-back"), t!("room-remove"), t!("room-rename")];
            let [back, remove, keep] = labels.each_ref().map(|label| Button::new(label));
            let buttons = [
                (back, None),
                (remove.look(Look::Danger), Some(HostOrder::Remove { player: *player })),
                (keep.look(Look::Primary), Some(rename.clone())),
            ];
            widgets::button_row(ui, 40.0, buttons)
                .or(widgets::entered(&field).then_some(Some(rename)))?
                .map(RoomAsk::Order)
        }
        Question::Closing => {
            let text = t!("room-close-question");
            widgets::confirm(ui, &text, [&t!("room-close-no"), &t!("room-close-yes")])?
                .then_some(RoomAsk::Order(HostOrder::Next))
        }
        _ => {
            let text = t!("room-delete-question");
            widgets::confirm(ui, &text, [&t!("common-keep-it"), &t!("common-delete-for-good")])?
                .then_some(RoomAsk::Delete)
        }
    };
    *question = Question::None;
    answer
}
