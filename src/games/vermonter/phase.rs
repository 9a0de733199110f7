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
            .after(Frame::Play)
            .before(Frame::Aim)
            .in_set(SYSTEMS),
    );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    #[default]
    Menu,
    Playing,
    Guessing,
    Won,
    /// Given up, or out of points.
    Lost,
    /// Watching a finished round, while any other waits.
    Replay,
}

pub(super) fn after_round(phase: Res<State<Phase>>) -> bool {
    matches!(**phase, Phase::Won | Phase::Lost)
}

pub(super) fn follow_round(
    shown: RoundView,
    mut next: ResMut<NextState<Phase>>,
    mut dialogs: ResMut<Dialogs>,
) {
    let phase = match shown.game().map(|game| game.leg().outcome()) {
        _ if shown.replay.is_some() => Phase::Replay,
        None => Phase::Menu,
        Some(Outcome::UnderWay) if shown.overlays.guessing => Phase::Guessing,
        Some(Outcome::UnderWay) => Phase::Playing,
        Some(Outcome::Won) => Phase::Won,
        Some(Outcome::Lost) => Phase::Lost,
    };
    NextState::set_if_neq(&mut next, phase);
    dialogs.game = phase == Phase::Guessing;
}

/// Left to the next frame, the result's marks would be drawn once over a new round, and give it away.
fn enter_at_once(world: &mut World) {
    world.run_schedule(StateTransition);
}

fn tell_status(shown: RoundView, mut status: ResMut<StatusLine>) {
    status.set_if_neq(StatusLine(wording::news(&shown)));
}
