//! The account remembers which game was open, and another device goes back to it.

use bevy::prelude::*;
use geo_vermonter_platform::tab;
use geo_vermonter_protocol::{Me, Preferences};
use geo_vermonter_saves::Trouble;
use reqwest::Method;

use super::account::Account;
use super::options::OnlineOptions;
use crate::session::{ActiveGame, GameRegistry, Request};
use crate::ui::{BackgroundTask, Frame, Waker};

pub(super) fn plugin(app: &mut App) {
    let is_directed =
        app.world().resource::<OnlineOptions>().has_first_game || tab::recall_game().is_some();
    app.insert_resource(LastGame { may_return: !is_directed, ..default() });
    app.add_systems(Update, exchange.before(Frame::Input));
}

#[derive(Resource, Default)]
struct LastGame {
    /// The login that the rest is about.
    token: Option<String>,
    answer: BackgroundTask<Result<Me, Trouble>>,
    /// What the server has, or has last been offered.
    told: Option<String>,
    /// Until the player has chosen a game for themselves.
    may_return: bool,
}

/// A failure is not tried again, since by then the player has chosen a game.
fn exchange(
    mut last: ResMut<LastGame>,
    (account, registry, waker): (Res<Account>, Res<GameRegistry>, Res<Waker>),
    (active, mut next): (Res<State<ActiveGame>>, ResMut<NextState<ActiveGame>>),
    mut requests: MessageReader<Request>,
) {
    let has_chosen = requests.read().count() > 0 || (active.is_changed() && !last.is_added());
    last.may_return &= !has_chosen;
    if last.token != account.api.token {
        let may_return = last.may_return || !last.is_added();
        *last = LastGame { token: account.api.token.clone(), may_return, ..default() };
        if last.token.is_some() {
            last.answer.begin(&waker, account.api.get(&["me"]).json());
        }
    }
    if let Some(answer) = last.answer.collect() {
        let may_return = std::mem::take(&mut last.may_return);
        if let Ok(Me { last_game, .. }) = answer {
            let game = last_game.as_deref().and_then(|id| registry.game(id));
            if let Some(game) = game.filter(|_| may_return) {
                // The server is told nothing until that game is the active one.
                NextState::set_if_neq(&mut next, ActiveGame { id: game.id });
                last.told = last_game;
                return waker.wake();
            }
            last.told = last_game;
        }
    }
    if last.token.is_some()
        && !last.answer.is_under_way()
        && last.told.as_deref() != Some(active.id)
    {
        let preferences = Preferences { last_game: active.id.to_owned() };
        let call = account.api.call(Method::PUT, &["me"]).with_json(&preferences);
        last.told = Some(preferences.last_game);
        last.answer.begin(&waker, call.json());
    }
}
