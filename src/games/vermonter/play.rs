//! The one place where intents change a round.

use bevy::prelude::*;
use geo_vermonter_language::{t, translated};
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::vermonter::{Action, Clue, Effect, Leg, Refused, Surface, Vermonter};

use super::dealer::Dealing;
use super::info::SYSTEMS;
use super::input::Intent;
use super::layout::Layout;
use super::round_view::Overlays;
use super::views::view_from;
use super::{input, phase, place_names};
use crate::map::{MapCamera, Tiles};
use crate::session::{Guided, RoundIntent, RoundSession, SaveData, round_flow};
use crate::ui::{Frame, Notices, PlayerFiles, Waker};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(round_flow::plugin::<Vermonter>).init_resource::<Overlays>();
    app.add_systems(
        Update,
        pass_on.in_set(Frame::Input).after(input::read_shortcuts).in_set(SYSTEMS),
    );
    // After dealing, so that the Enter that ends a round does not also begin the next.
    app.add_systems(Update, (act.after(Dealing), export_trail).in_set(Frame::Play).in_set(SYSTEMS));
    app.add_systems(
        Update,
        clear_overlays.after(Frame::Room).before(phase::follow_round).in_set(SYSTEMS),
    );
}

/// Start is the dealer's. The rest is the same in every game.
fn pass_on(mut intents: MessageReader<Intent>, mut shared: MessageWriter<RoundIntent>) {
    shared.write_batch(intents.read().filter_map(|intent| match *intent {
        Intent::Round(intent) if intent != RoundIntent::Start => Some(intent),
        _ => None,
    }));
}

fn act(
    (mut intents, mut shared): (MessageReader<Intent>, MessageReader<RoundIntent>),
    (mut session, mut overlays): (ResMut<RoundSession<Vermonter>>, ResMut<Overlays>),
    (camera, tiles, layout): (Res<MapCamera>, Res<Tiles>, Res<Layout>),
    (mut saves, waker, guided): (ResMut<SaveData>, Res<Waker>, Res<Guided>),
) {
    let is_own =
        |intent: &&Intent| !matches!(intent, Intent::Round(it) if *it != RoundIntent::Start);
    let own: Vec<_> = intents.read().filter(is_own).cloned().collect();
    for intent in own.into_iter().chain(shared.read().map(|&intent| Intent::Round(intent))) {
        let action = match (intent, session.playing()) {
            (Intent::Round(RoundIntent::Start), _) if session.between_tour_rounds() => Action::Next,
            // The tour is saved, and waits.
            (Intent::Round(RoundIntent::Back), _)
                if session.between_tour_rounds() && !guided.is_on() =>
            {
                session.round = None;
                continue;
            }
            (intent, Some(game)) => match action_for(intent, game, &mut overlays) {
                Some(action) => action,
                None => continue,
            },
            _ => continue,
        };
        // Nobody should pay for what they cannot see.
        if let Some(game) =
            session.playing().filter(|game| game.setup().surface == Surface::Imagery)
        {
            let is_blank = |rung| {
                tiles
                    .why_no_imagery(&view_from(rung, game.leg().position(), game.setup(), &layout))
                    .is_some()
            };
            let is_wasted = match action {
                Action::Step(_) if tiles.why_no_imagery(camera.goal()).is_some() => continue,
                Action::Buy(Clue::Look) => is_blank(1),
                Action::Zoom(rung) => rung > game.leg().bought() && is_blank(rung),
                _ => false,
            };
            if is_wasted {
                overlays.begin_flash(t!("vermonter-nothing-higher"), &waker);
                continue;
            }
        }
        match session.act(action, &mut saves) {
            Some(Ok(effect)) => {
                let map = session.game().map_or("", |game| game.setup().map());
                show_effect(effect, map, &mut overlays, &waker);
            }
            Some(Err(cause @ (Refused::TooFar | Refused::NoMoving | Refused::Enough))) => {
                overlays.begin_flash(translated(cause), &waker);
            }
            // The screen already shows why anything else is refused.
            _ => {}
        }
    }
}

/// `None` for an intent that changes only what lies over the round.
fn action_for(intent: Intent, game: &Vermonter, overlays: &mut Overlays) -> Option<Action> {
    match intent {
        Intent::Act(action) => return Some(action),
        Intent::Arrow(way) if !overlays.arrows_move_pin => return Some(Action::Step(way)),
        Intent::Climb(by) => return Some(Action::Zoom(game.leg().rung().checked_add_signed(by)?)),
        Intent::Round(RoundIntent::Start) => return overlays.pin.map(Action::Pin),
        Intent::Round(RoundIntent::GiveUp) => return Some(Action::GiveUp),
        Intent::OpenGuess => overlays.guessing = true,
        Intent::CancelGuess | Intent::Round(RoundIntent::Back) => {
            (overlays.guessing, overlays.arrows_move_pin) = (false, false);
        }
        _ => {}
    }
    None
}

fn show_effect(effect: Effect, map: &str, overlays: &mut Overlays, waker: &Waker) {
    overlays.end_passing();
    match effect {
        Effect::Wrong(guess) => {
            overlays.guessing = false;
            let (guess, cost) = (place_names::answer(map, &guess), Leg::WRONG_GUESS_COST);
            overlays.begin_flash(t!("vermonter-wrong-guess", guess, cost), waker);
        }
        Effect::Bought(Clue::Look) => overlays.begin_look(waker),
        _ => {}
    }
}

/// They do not outlast their spot, or lie over a replay.
fn clear_overlays(
    session: Res<RoundSession<Vermonter>>,
    mut overlays: ResMut<Overlays>,
    mut last: Local<Option<(RoundId, usize)>>,
) {
    let spot = session
        .record()
        .zip(session.playing())
        .map(|(round, game)| (round.id(), game.legs().len()));
    if std::mem::replace(&mut *last, spot) != spot {
        *overlays = default();
    }
}

fn export_trail(
    mut intents: MessageReader<Intent>,
    session: Res<RoundSession<Vermonter>>,
    (files, notices): (Res<PlayerFiles>, Res<Notices>),
) {
    let asked = intents.read().filter(|&intent| *intent == Intent::ExportTrail);
    for record in asked.filter_map(|_| session.record()) {
        let stem = format!("geo-vermonter-trail-{}", record.id());
        notices.tell_or_post(files.offer(&stem, "geojson", record.game().trail_as_geojson()));
    }
}
