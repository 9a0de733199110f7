//! Words in a room: the host's options, and the server's clock.

use bevy::prelude::*;
use geo_vermonter_rules::words::{Mode, Setup, Words};
use geo_vermonter_rules::{Code, Game, Millis};

use super::dictionaries::Dictionaries;
use super::info::SYSTEMS;
use super::next_round::NextRound;
use crate::online::room_flow;
use crate::session::{DealtRoom, RoomDealing, RoomRound, RoundSession, random};
use crate::ui::{Frame, Waker};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(room_flow::plugin::<Words>);
    app.add_systems(
        Update,
        (follow_clock.in_set(Frame::Input), deal.in_set(Frame::Play)).in_set(SYSTEMS),
    );
}

/// The family setting is on, and no own list is used, since the board is for everyone.
fn deal(
    (mut dealing, mut dictionaries): (ResMut<RoomDealing>, ResMut<Dictionaries>),
    (next, waker): (Res<NextRound>, Res<Waker>),
) {
    let asked = dealing.asked.as_ref().filter(|content| content.game == Words::ID);
    let Some(count) = asked.map(|content| content.rounds) else { return };
    let (mut options, variant) = (next.options(true), next.variant);
    let Some(dictionary) = dictionaries.ready(Mode::Standard, variant.language, &waker) else {
        return;
    };
    let rounds = dictionary.and_then(|dictionary| {
        let board = |_| {
            let setup = Setup::deal(dictionary, random(), options.clone());
            let setup = setup.map_err(|cause| cause.to_string())?;
            options.vocabulary = setup.next_vocabulary();
            Ok(Code::to_play::<Words>(&setup))
        };
        (0..count).map(board).collect()
    });
    let seconds = Some(variant.clock.room_seconds());
    let room = |rounds| DealtRoom { title: "Words".to_owned(), rounds, seconds, map: None };
    (dealing.asked, dealing.dealt) = (None, Some(rounds.map(room)));
    dictionaries.built_in.forget_faults();
}

/// Time that the host adds holds the round's own clock where it is.
fn follow_clock(mut session: ResMut<RoundSession<Words>>, room: Res<RoomRound>) {
    if let Some((round, left)) =
        session.round.as_mut().filter(|round| !round.is_over()).zip(room.time_left)
    {
        let length = round.game().time_left(Millis(0));
        round.pause_at(length.map_or(round.now(), |it| Millis(it.0.saturating_sub(left.0))));
        if !room.is_paused {
            round.run_on();
        }
    }
}
