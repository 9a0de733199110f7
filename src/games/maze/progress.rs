//! Follows the round: which screen it calls for, and what to say of it.

use super::danger;
use super::feedback::Feedback;
use super::info::{SYSTEMS, TITLE};
use super::input::Intent;
use super::motion::Motion;
use super::phase::{Phase, descent_result, stage, verdict};
use crate::session::RoundSession;
use crate::ui::{Frame, StatusLine, Waker};
use bevy::prelude::*;
use bevy::state::state::StateTransition;
use geo_vermonter_rules::maze::{Maze, Tile};
use std::time::Duration;

/// The last turn stays on screen this long.
const LAST_LOOK: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Phase>();
    let enter_at_once = |world: &mut World| world.run_schedule(StateTransition);
    app.add_systems(
        Update,
        (follow_round, enter_at_once, tell_status).chain().in_set(Frame::Map).in_set(SYSTEMS),
    );
}

fn follow_round(
    mut intents: MessageReader<Intent>,
    (session, motion, waker): (Res<RoundSession<Maze>>, Res<Motion>, Res<Waker>),
    (phase, mut next): (Res<State<Phase>>, ResMut<NextState<Phase>>),
) {
    let asked = intents
        .read()
        .filter(|intent| matches!(intent, Intent::ShowHome | Intent::ShowOptions))
        .last();
    let left = LAST_LOOK.saturating_sub(motion.since_last_turn());
    let wanted = match (&session.round, **phase, asked) {
        _ if session.replay.is_some() => Phase::Replay,
        (Some(round), ..) if !round.is_over() => Phase::Playing,
        (Some(_), Phase::Playing | Phase::Ending, _) if !left.is_zero() => Phase::Ending,
        (Some(_), ..) => Phase::Ended,
        (None, Phase::Home | Phase::Replay, None) | (None, _, Some(Intent::ShowHome)) => {
            Phase::Home
        }
        (None, ..) => Phase::Options,
    };
    if wanted == Phase::Ending {
        waker.wake_within(left);
    }
    NextState::set_if_neq(&mut next, wanted);
}

fn tell_status(
    session: Res<RoundSession<Maze>>,
    (phase, feedback): (Res<State<Phase>>, Res<Feedback>),
    mut status: ResMut<StatusLine>,
) {
    let text = match (**phase, session.game(), &session.replay) {
        (.., Some(replay)) => format!("Replay. {}.", replay.progress()),
        (Phase::Home, ..) => format!("{TITLE}. Press Enter."),
        (_, None, _) => format!("{TITLE}. Ready to start."),
        (_, Some(maze), _) => match maze.ending().filter(|_| **phase == Phase::Ended) {
            Some(ending) if maze.floor().is_some() => {
                format!("{} {}", verdict(ending), descent_result(maze))
            }
            Some(ending) => format!(
                "{} {} turns; the winning route takes {}.",
                verdict(ending),
                maze.turns(),
                maze.route_turns()
            ),
            None => {
                let safe =
                    if maze.tile(maze.player()) == Tile::Safe { " You are on a ward." } else { "" };
                let asked = feedback.question.map(|(_, question)| format!(" {question}"));
                format!(
                    "{}. {}.{safe}{}",
                    stage(maze),
                    danger::in_words(maze),
                    asked.unwrap_or_default()
                )
            }
        },
    };
    status.set_if_neq(StatusLine(text));
}
