//! What the shared path needs of a game of rounds, and what a player can want of one.

use bevy::prelude::*;
use geo_vermonter_language::{self as language, message};
use geo_vermonter_rules::Game;

use crate::ui::Settings;

/// A game that Bevy can hold.
pub(crate) trait RoundGame:
    Game<Setup: Send + Sync, Action: Send + Sync> + Send + Sync + 'static
{
    /// How many actions a second its replays show at ordinary speed.
    const REPLAY_PACE: f32 = 1.0;
    /// Ends a round that a room has finished with.
    const CLOSING: Option<Self::Action> = None;
    /// Put to a player who asks to end a round early.
    const GIVING_UP: GivingUp = GivingUp {
        title: message!("giving-up-title"),
        outcome: message!("giving-up-outcome"),
        button: message!("giving-up-yes"),
    };

    /// The series of dailies that goes with what the player has chosen to play.
    fn chosen_daily(_settings: &Settings) -> &'static str {
        ""
    }

    /// Whether a round of several parts has come to the result of one.
    fn has_ended_a_part(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub(crate) struct GivingUp {
    pub title: language::Message,
    pub outcome: language::Message,
    pub button: language::Message,
}

#[derive(Message, Clone, Copy, PartialEq)]
pub(crate) enum RoundIntent {
    Start,
    /// Start on the setup of the round on show.
    Repeat,
    /// Take up the round that was left for another.
    Resume,
    OpenDaily,
    /// Replay the round that has just ended.
    Watch,
    Cue(Cue),
    Share,
    /// Leave a replay, or a finished round.
    Back,
    AskToGiveUp,
    /// The player has been asked, and is sure. The game takes its own action for it.
    GiveUp,
}

/// What the player asks of a replay.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cue {
    PlayOrPause,
    Step(isize),
    Seek(usize),
    NextSpeed,
}
