//! The one place where intents change a round.

use bevy::prelude::*;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::vermonter::{Action, Clue, Effect, Leg, Surface, Vermonter};

use super::dealer::Dealer;
use super::dealer::take_intents;
use super::info::SYSTEMS;
use super::input::Intent;
use super::layout::Layout;
use super::round_view::Overlays;
use super::views::view_from;
use super::{input, phase};
use crate::map::{MapCamera, Tiles};
use crate::session::{DealRequests, RoundIntent, RoundSession, SaveData, round_flow};
use crate::ui::{Frame, Notices, PlayerFiles, Waker, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(round_flow::plugin::<Vermonter>).init_resource::<Overlays>();
    app.add_systems(
        Update,
        pass_on.in_set(Frame::Input).after(input::read_shortcuts).in_set(SYSTEMS),
    );
    app.add_systems(
        Update,
        (act.before(take_intents), export_trail).in_set(Frame::Play).in_set(SYSTEMS),
    );
    app.add_systems(
        Update,
        clear_overlays.after(Frame::Play).before(phase::follow_round).in_set(SYSTEMS),
    );
}

/// Gives the shared path what is not particular to a tour or to the daily.
fn pass_on(
    mut intents: MessageReader<Intent>,
    (session, dealer): (Res<RoundSession<Vermonter>>, Res<Dealer>),
    mut requests: ResMut<DealRequests<Vermonter>>,
    mut shared: MessageWriter<RoundIntent>,
) {
    for &intent in intents.read() {
        let idle = session.under_way().is_none() && requests.next().is_none();
        match intent {
            Intent::Round(RoundIntent::Start) if idle => {
                let deal = dealer.chosen_deal(&requests);
                requests.place(deal);
            }
            Intent::Round(intent) => _ = shared.write(intent),
            _ => {}
        }
    }
}

fn act(
    (mut intents, mut shared): (MessageReader<Intent>, MessageReader<RoundIntent>),
    (mut session, mut overlays): (ResMut<RoundSession<Vermonter>>, ResMut<Overlays>),
    (camera, tiles, layout): (Res<MapCamera>, Res<Tiles>, Res<Layout>),
    (mut saves, waker): (ResMut<SaveData>, Res<Waker>),
) {
    let nothing_above = |game: &Vermonter| {
        let view =
            view_from(game.setup().look_zoom(), game.leg().position(), game.setup(), &layout);
        tiles.why_no_imagery(&view).is_some()
    };
    let own = intents.read().copied().filter(|intent| !matches!(intent, Intent::Round(_)));
    for intent in own.chain(shared.read().map(|&intent| Intent::Round(intent))) {
        let surface = session.playing().map(|game| game.setup().surface);
        let action = match (intent, surface) {
            (Intent::Round(RoundIntent::Start), _) if session.between_tour_rounds() => Action::Next,
            (Intent::Round(RoundIntent::GiveUp), Some(_)) => Action::GiveUp,
            // Nobody should pay for what they cannot see.
            (Intent::Act(Action::Step(_)), Some(Surface::Imagery))
                if tiles.why_no_imagery(camera.goal()).is_some() =>
            {
                continue;
            }
            (Intent::Act(Action::Buy(Clue::Look)), Some(Surface::Imagery))
                if session.playing().is_some_and(nothing_above) =>
            {
                let text = "There is no imagery from higher up just now. That cost nothing.";
                overlays.begin_flash(text.to_owned(), &waker);
                continue;
            }
            (Intent::Act(action), Some(_)) => action,
            (Intent::OpenGuess | Intent::CancelGuess, Some(_)) => {
                overlays.guessing = intent == Intent::OpenGuess;
                continue;
            }
            // The tour is saved, and waits.
            (Intent::Round(RoundIntent::Back), _) if session.between_tour_rounds() => {
                session.round = None;
                continue;
            }
            _ => continue,
        };
        // The screen already shows why anything is refused.
        let Some(Ok(effect)) = session.act(action, &mut saves) else { continue };
        *overlays = default();
        match effect {
            Effect::Wrong(guess) => {
                let text = format!("Wrong! It is not {guess}. Minus {}.", Leg::WRONG_GUESS_COST);
                overlays.begin_flash(text, &waker);
            }
            Effect::Bought(Clue::Look) => overlays.begin_look(&waker),
            _ => {}
        }
    }
}

/// They do not outlast their round, or lie over a replay.
fn clear_overlays(
    session: Res<RoundSession<Vermonter>>,
    mut overlays: ResMut<Overlays>,
    mut last: Local<Option<RoundId>>,
) {
    let round = session.under_way().map(|round| round.id());
    if std::mem::replace(&mut *last, round) != round {
        *overlays = default();
    }
}

fn export_trail(
    mut intents: MessageReader<Intent>,
    session: Res<RoundSession<Vermonter>>,
    (files, notices): (Res<PlayerFiles>, Res<Notices>),
) {
    let asked = intents.read().filter(|&&intent| intent == Intent::ExportTrail);
    for record in asked.filter_map(|_| session.record()) {
        let stem = format!("geo-vermonter-trail-{}", record.id());
        match files.offer(&stem, "geojson", &record.game().trail_as_geojson()) {
            Ok(place) => notices.tell(place),
            Err(cause) => notices.post(widgets::sentence(cause)),
        }
    }
}
