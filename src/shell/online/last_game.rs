//! The account remembers which game was open, and another device goes back to it.

use bevy::prelude::*;
use geo_vermonter_protocol::{Me, Preferences};
use geo_vermonter_saves::Trouble;
use reqwest::Method;

use super::Account;
use crate::Frame;
use crate::options::Options;
use crate::platform::tab;
use crate::shell::{Catalogue, Errand, OnStage, Request, Waker};

pub(super) fn plugin(app: &mut App) {
    let options = app.world().resource::<Options>();
    let is_directed = options.game.is_some()
        || options.spot.is_some()
        || options.mode.is_some()
        || tab::recall_game().is_some();
    app.insert_resource(LastGame { may_return: !is_directed, ..default() });
    app.add_systems(Update, exchange.before(Frame::Input));
}

#[derive(Resource, Default)]
struct LastGame {
    /// The login that the rest is about.
    token: Option<String>,
    answer: Errand<Result<Me, Trouble>>,
    /// What the server has, or has last been offered.
    told: Option<String>,
    /// Until the player has chosen a game for themselves.
    may_return: bool,
}

/// A failure is not tried again, since by then the player has chosen a game.
fn exchange(
    mut last: ResMut<LastGame>,
    (account, catalogue, waker): (Res<Account>, Res<Catalogue>, Res<Waker>),
    mut on_stage: ResMut<OnStage>,
    mut requests: MessageReader<Request>,
) {
    let has_chosen = requests.read().count() > 0 || (on_stage.is_changed() && !last.is_added());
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
            let game = last_game.as_deref().and_then(|id| catalogue.game(id));
            if let Some(game) = game.filter(|_| may_return) {
                on_stage.set_if_neq(OnStage(game.id));
            }
            last.told = last_game;
        }
    }
    if last.token.is_some()
        && !last.answer.is_under_way()
        && last.told.as_deref() != Some(on_stage.0)
    {
        let preferences = Preferences { last_game: on_stage.0.to_owned() };
        let call = account.api.call(Method::PUT, &["me"]).with_json(&preferences);
        last.told = Some(preferences.last_game);
        last.answer.begin(&waker, call.json());
    }
}
