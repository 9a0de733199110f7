//! The states that gate the screens. They follow from the round, so they cannot disagree with it.

use bevy::prelude::*;
use bevy::state::state::StateTransition;
use geo_vermonter_rules::Outcome;

use super::info::SYSTEMS;
use super::round_view::RoundView;
use super::wording;
use crate::ui::{Dialogs, Frame, StatusLine};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Phase>();
    app.add_systems(
        Update,
        (follow_round, enter_at_once, tell_status)
            .chain()
            .after(Frame::Room)
            .before(Frame::Aim)
            .in_set(SYSTEMS),
    );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    #[default]
    Menu,
    /// In a round whose answer is a name.
    Playing,
    /// Choosing that name.
    Guessing,
    /// In a round whose answer is a pin.
    Pinning,
    /// At the end of a spot, however it went.
    Result,
    /// Watching a finished round, while any other waits.
    Replay,
}

pub(super) fn follow_round(
    shown: RoundView,
    mut next: ResMut<NextState<Phase>>,
    mut dialogs: ResMut<Dialogs>,
) {
    let phase = match shown.game() {
        _ if shown.replay.is_some() => Phase::Replay,
        None => Phase::Menu,
        Some(game) if game.leg().outcome() != Outcome::UnderWay => Phase::Result,
        Some(game) if game.setup().challenge.is_pinned() => Phase::Pinning,
        Some(_) if shown.overlays.guessing => Phase::Guessing,
        Some(_) => Phase::Playing,
    };
    NextState::set_if_neq(&mut next, phase);
    dialogs.game = phase == Phase::Guessing;
}

/// Left to the next frame, the result's marks would be drawn once over a new round, and give it away.
fn enter_at_once(world: &mut World) {
    world.run_schedule(StateTransition);
}

fn tell_status(shown: RoundView, mut status: ResMut<StatusLine>) {
    // Between its rounds a room tells the news itself.
    if !shown.is_in_room() || shown.playing().is_some() {
        status.set_if_neq(StatusLine(wording::news(&shown)));
    }
}
