//! Words in a room: one board, and the server's clock.

use bevy::prelude::*;
use geo_vermonter_rules::words::{Options, Setup, Words};
use geo_vermonter_rules::{Code, Game, Millis};

use super::dictionaries::Dictionaries;
use super::info::SYSTEMS;
use crate::online::room_flow;
use crate::session::{DealtRoom, RoomDealing, RoomRound, RoundSession, random};
use crate::ui::Frame;

const SECONDS: u16 = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(room_flow::plugin::<Words>);
    app.add_systems(
        Update,
        (follow_clock.in_set(Frame::Input), deal.in_set(Frame::Play)).in_set(SYSTEMS),
    );
}

/// The family setting is on, since the board is for everyone.
fn deal(mut dealing: ResMut<RoomDealing>, dictionaries: Res<Dictionaries>) {
    let Some(content) = dealing.asked.take_if(|content| content.game == Words::ID) else { return };
    let board = |_| {
        Setup::deal(&dictionaries.built_in, random(), Options::family(true))
            .map(|it| Code::to_play::<Words>(&it))
    };
    let rounds: Result<_, _> = (0..content.rounds).map(board).collect();
    let room =
        |rounds| DealtRoom { title: "Words".to_owned(), rounds, seconds: Some(SECONDS), map: None };
    dealing.dealt = Some(rounds.map(room).map_err(|cause| cause.to_string()));
}

/// Time that the host adds holds the round's own clock where it is.
fn follow_clock(mut session: ResMut<RoundSession<Words>>, room: Res<RoomRound>) {
    if let Some((round, left)) =
        session.round.as_mut().filter(|round| !round.is_over()).zip(room.time_left)
    {
        round.pause_at(Millis(round.game().time_left(Millis(0)).0.saturating_sub(left.0)));
        if !room.is_paused {
            round.run_on();
        }
    }
}
