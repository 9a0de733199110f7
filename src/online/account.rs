//! The server, and the login of whoever is playing.

use bevy::prelude::*;
use geo_vermonter_language::t;
use geo_vermonter_platform::tasks;
use geo_vermonter_saves::Saves;
use reqwest::Method;

use super::api::Api;
use super::options::OnlineOptions;
use crate::session::SaveData;
use crate::ui::{Frame, Notices, Topic};

pub(super) fn plugin(app: &mut App) {
    let server = app.world().resource::<OnlineOptions>().server.clone();
    let api = Api { server, token: None };
    let mut account = Account { server: api.url(&[]).into(), api, name: None };
    account.follow(app.world().resource::<SaveData>());
    app.insert_resource(account).add_systems(Update, follow_saves.before(Frame::Input));
}

#[derive(Resource)]
pub(crate) struct Account {
    pub(crate) api: Api,
    /// What the saves call this server.
    pub(crate) server: String,
    /// Of the account that is logged in.
    pub(crate) name: Option<String>,
}

impl Account {
    /// A login that this device has dropped is ended on the server too, if that can be reached.
    pub(crate) fn follow(&mut self, saves: &Saves) {
        let token = saves.token_for(&self.server);
        if token == self.api.token.as_deref() {
            return;
        }
        if self.api.token.is_some() {
            let call = self.api.call(Method::POST, &["logout"]);
            tasks::spawn(async { _ = call.text().await });
        }
        self.name = token.map(|_| saves.player().name().to_owned());
        self.api.token = token.map(str::to_owned);
    }

    /// Whether an account's games are open, though its login has ended.
    pub(crate) fn has_lapsed(&self, saves: &Saves) -> bool {
        self.name.is_none() && saves.player().is_account_on(&self.server)
    }
}

fn follow_saves(mut account: ResMut<Account>, saves: Res<SaveData>, notices: Res<Notices>) {
    account.follow(&saves);
    notices.set(Topic::Login, account.has_lapsed(&saves).then(|| t!("notice-login-ended")));
}
