//! Until the game has come, the page shows the welcome card itself, in `web/early-card.js`. This
//! takes a press on that card, and tells the page whether the next visit opens on it too.

use bevy::prelude::*;
use geo_vermonter_maps::Map;
use geo_vermonter_platform::tab;
use geo_vermonter_rules::Game;
use geo_vermonter_rules::vermonter::{Choices, Vermonter};

use super::chosen_map::ChosenMap;
use super::dealer::{Dealer, Dealing};
use super::info::SYSTEMS;
use super::input::Intent;
use crate::session::{Guided, Request, RoundIntent, RoundSession, SaveData};
use crate::ui::{Frame, Page, Settings, Waker};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_press.after(Dealing).in_set(Frame::Play).in_set(SYSTEMS));
    // In every game, since a new tab opens on this one.
    app.add_systems(Update, foretell.in_set(Frame::Draw));
}

/// It is for the menu alone: in a round that has been resumed, Start could confirm a pin.
fn take_press(
    (session, waker): (Res<RoundSession<Vermonter>>, Res<Waker>),
    (mut intents, mut requests): (MessageWriter<Intent>, MessageWriter<Request>),
) {
    let intent = match tab::take_early_press().as_deref() {
        _ if session.round.is_some() => return,
        Some("start") => Intent::Round(RoundIntent::Start),
        Some("pins") => Intent::DropPins,
        Some("today") => Intent::Open(Page::TODAY),
        _ => return,
    };
    intents.write(intent);
    // Or an account would go back to the game that it last had open.
    requests.write(Request::OpenGame(Vermonter::ID));
    waker.wake();
}

fn foretell(
    (dealer, map, guided): (Res<Dealer>, Res<ChosenMap>, Res<Guided>),
    (settings, saves): (Res<Settings>, Res<SaveData>),
    mut told: Local<Option<[bool; 3]>>,
) {
    let (choices, usual) = (dealer.choices(), Choices::default());
    let is_due = !saves.player().unfinished().iter().any(|round| round.game == Vermonter::ID)
        && !guided.is_on()
        && (choices.challenge, choices.pins) == (usual.challenge, usual.pins)
        && map.as_str() == Map::VERMONT
        && settings.language.is_none();
    let now @ [_, is_dark, has_played] = [is_due, settings.dark, saves.player().has_results()];
    if told.replace(now) != Some(now) {
        tab::foretell_card(is_due, is_dark, has_played);
    }
}
