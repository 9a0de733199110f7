//! Words with Myself: find words in a grid of tiles. The rules are in
//! `geo_vermonter_rules::words`.

mod built_in;
mod deal;
pub(crate) mod dictionaries;
mod icons;
mod info;
mod next_round;
mod options;
mod play;
mod room;
mod screens;
mod timer;
mod verdict;
mod word_entry;

use bevy::prelude::*;
use geo_vermonter_language::message;
use geo_vermonter_rules::words::{Action, Words};

use crate::session::{GameInfo, GivingUp, Playable, RoundGame, round_flow};

pub(crate) use options::WordsOptions;

impl RoundGame for Words {
    const CLOSING: Option<Action> = Some(Action::Finish);

    const GIVING_UP: GivingUp = GivingUp {
        title: message!("words-end-title"),
        outcome: message!("words-end-outcome"),
        button: message!("words-end-yes"),
    };
}

impl Playable for Words {
    fn info() -> GameInfo {
        info::info(plugin)
    }
}

fn plugin(app: &mut App) {
    app.add_plugins((
        round_flow::plugin::<Words>,
        next_round::plugin,
        dictionaries::plugin,
        timer::plugin,
        play::plugin,
        room::plugin,
        screens::plugin,
    ));
}
