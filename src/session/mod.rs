//! What is being played: the active game, its open round or save, and whose they are.

mod active_game;
mod deal_requests;
pub(crate) mod endless_session;
mod guided;
mod loading;
mod map_in_use;
mod name_form;
mod options;
mod registry;
mod replay;
mod requests;
mod room_round;
mod round;
pub(crate) mod round_flow;
mod round_game;
mod round_pages;
mod round_session;
mod save_data;
mod score_name;
mod seeds;
mod stored_settings;
mod welcome_back;

use bevy::prelude::*;

pub(crate) use active_game::{ActiveGame, GameSystems};
pub(crate) use deal_requests::{Deal, DealRequests};
pub(crate) use endless_session::{EndlessControl, EndlessSession, Revision};
pub(crate) use guided::Guided;
pub(crate) use loading::load_on_opening;
pub(crate) use map_in_use::MapInUse;
pub(crate) use name_form::{NameForm, player_name, shown_name};
pub(crate) use options::SessionOptions;
pub(crate) use registry::{GameInfo, GameRegistry, Help, Playable, Rounds, Scoring};
pub(crate) use requests::Request;
pub(crate) use room_round::{DealtRoom, RoomContent, RoomDealing, RoomRound};
pub(crate) use round_game::{Cue, GivingUp, RoundGame, RoundIntent};
pub(crate) use round_pages::RoundPages;
pub(crate) use round_session::{Friend, RoundSession};
pub(crate) use save_data::{SaveData, SavesWatch};
pub(crate) use score_name::ScoreName;
pub(crate) use seeds::random;
pub(crate) use welcome_back::welcome_back;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<RoundPages>()
        .init_resource::<MapInUse>()
        .init_resource::<Guided>()
        .init_resource::<RoomRound>()
        .init_resource::<RoomDealing>()
        .add_message::<RoundIntent>();
    app.add_plugins((
        save_data::plugin,
        stored_settings::plugin,
        requests::plugin,
        active_game::plugin,
    ));
}
