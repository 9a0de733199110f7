//! The page that joins a room, opens one, or goes back to one.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Margin, Ui};
use geo_vermonter_language::{t, translated};
use geo_vermonter_protocol::NAME_LENGTH;
use geo_vermonter_saves::{BadName, Saves};

use super::host_form::HostForm;
use super::invitation::spaced;
use crate::online::{Room, RoomAsk, RoomCalls};
use crate::session::{ActiveGame, GameRegistry, MapInUse, Request, RoomDealing, SaveData};
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Holds, Look, Row, TextField};
use crate::ui::{Dialogs, Page, theme, widgets};

#[derive(Resource, Default)]
pub(super) struct EntryPage {
    tab: usize,
    number: String,
    name: String,
    hosting: HostForm,
}

/// A player is asked who they are even if this device is in that room, since it may be shared.
pub(super) fn follow_links(
    mut requests: MessageReader<Request>,
    (mut page, mut dialogs, room): (ResMut<EntryPage>, ResMut<Dialogs>, Res<Room>),
    mut asks: MessageWriter<RoomAsk>,
    mut linked: Local<Option<String>>,
) {
    // A frame late, by when the player's passes have been read.
    if let Some(number) = linked.take() {
        if room.pass_of(&number).is_some_and(|pass| pass.is_host()) {
            asks.write(RoomAsk::Return(number));
        } else {
            let is_same = room.pass().map(|pass| pass.number == number);
            asks.write_batch(is_same.map(|it| if it { RoomAsk::StepOut } else { RoomAsk::Leave }));
            (page.tab, page.number) = (0, number);
            dialogs.open(Page::PLAY_TOGETHER);
        }
    }
    for request in requests.read() {
        if let Request::JoinRoom(number) = request {
            *linked = Some(number.clone());
        }
    }
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut page, mut dealing): (ResMut<Dialogs>, ResMut<EntryPage>, ResMut<RoomDealing>),
    (room, mut calls, mut saves): (Res<Room>, ResMut<RoomCalls>, ResMut<SaveData>),
    (registry, active, map): (Res<GameRegistry>, Res<State<ActiveGame>>, Res<MapInUse>),
    mut asks: MessageWriter<RoomAsk>,
) -> Result {
    if dialogs.just_opened() {
        calls.refusal = None;
        page.hosting.lesson = dealing.lesson.take();
        page.tab = usize::from(page.hosting.lesson.is_some());
        saves.player().name().clone_into(&mut page.name);
    } else if room.pass().is_some() {
        page.number.clear();
        dialogs.close_page();
        return Ok(());
    }
    let page = &mut *page;
    dialogs.show_page(contexts.ctx_mut()?, 500.0, |ui, height| {
        let top = ui.cursor().top();
        let tabs = [t!("room-join-tab"), t!("room-host-tab")]
            .into_iter()
            .chain(room.all_passes().next().map(|_| t!("room-own-tab")));
        if widgets::tabs(ui, &mut page.tab, tabs) {
            calls.refusal = None;
        }
        calls.refusal.iter().for_each(|cause| widgets::error_text(ui, cause));
        let height = height - (ui.cursor().top() - top);
        let mut asked = None;
        match (page.tab, registry.game(active.id).filter(|game| !game.room_kinds().is_empty())) {
            (0, _) => widgets::scroll(ui, height, |ui| asked = page.join(ui, &room)),
            (1, Some(game)) => {
                asked = page
                    .hosting
                    .show(ui, height, (game, map.of(game.id)), &mut page.name)
                    .map(RoomAsk::Open)
            }
            (1, None) => widgets::muted(ui, t!("room-played-alone")),
            _ => widgets::scroll(ui, height, |ui| asked = own_rooms(ui, &room)),
        }
        // A second pupil at this device is another player, so that the first keeps their place.
        if let Some(RoomAsk::Join { number, name }) = &asked
            && let Some(pass) = room.pass_of(number).filter(|pass| !pass.is_held_by(name))
            && let Some(first) = pass.guest()
            && let Err(cause) = hand_over(&mut saves, first, name)
        {
            return calls.refusal = Some(cause.to_string());
        }
        asks.write_batch(asked.filter(|_| !calls.is_busy()));
    });
    Ok(())
}

/// The first is named too, so that they can come back by their name.
fn hand_over(saves: &mut Saves, first: &str, second: &str) -> Result<(), BadName> {
    if saves.player().name().is_empty() {
        // If that name is taken, they are still under Who Is Playing?
        _ = saves.rename_guest(first);
    }
    saves.play_as(second)
}

impl EntryPage {
    fn join(&mut self, ui: &mut Ui, room: &Room) -> Option<RoomAsk> {
        let number: String = self.number.chars().filter(char::is_ascii_digit).collect();
        let has_number = number.len() == 6;
        widgets::caption(ui, &t!("room-digits"));
        let label = t!("room-number");
        let field = TextField::new(&mut self.number, &label, 12).hint("").holds(Holds::Digits);
        let field = field.font(theme::bold(26.0), Margin::symmetric(10, 6));
        let first = ui.add(if has_number { field } else { field.takes_focus() });
        let known = room.pass_of(&number).and_then(|pass| pass.guest());
        if let Some(name) = known {
            let label = t!("room-go-on-as", name);
            if widgets::button_row(ui, 44.0, [(Button::new(&label).look(Look::Primary), ())])
                .is_some()
            {
                return Some(RoomAsk::Return(number));
            }
        }
        let caption = if known.is_some() { t!("room-another-name") } else { t!("room-your-name") };
        widgets::caption(ui, &caption);
        let (label, join) = (t!("name-yours"), t!("room-join"));
        let field =
            TextField::new(&mut self.name, &label, *NAME_LENGTH.end()).holds(Holds::Nickname);
        let second = ui.add(if has_number { field.takes_focus() } else { field });
        if widgets::entered(&first) {
            second.request_focus();
        }
        let is_ready = has_number && !self.name.trim().is_empty();
        let join = Button::new(&join)
            .icon(icons::USERS)
            .key("Enter")
            .look(Look::Primary)
            .enabled(is_ready);
        let is_pressed = widgets::button_row(ui, 44.0, [(join, ())]).is_some()
            || (widgets::entered(&second) && !widgets::entered(&first));
        (is_ready && is_pressed)
            .then(|| RoomAsk::Join { number, name: self.name.trim().to_owned() })
    }
}

fn own_rooms(ui: &mut Ui, room: &Room) -> Option<RoomAsk> {
    widgets::muted(ui, t!("room-kept-for"));
    let mut asked = None;
    for (number, pass) in (1..).zip(room.all_passes()) {
        let row = Row::new(number, translated(&pass.title))
            .unnumbered()
            .figure(spaced(&pass.number), 80.0);
        if ui.add(row.figure(widgets::local_date(pass.since), 116.0).clickable()).clicked() {
            asked = Some(RoomAsk::Return(pass.number.clone()));
        }
    }
    asked
}
