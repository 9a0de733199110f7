//! Carries the requests of [`Sync`] to the server, one at a time, and paces them.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use geo_vermonter_language::translated;
use geo_vermonter_platform::clock;
use geo_vermonter_saves::{Request, Sync, Trouble};
use reqwest::Method;

use super::account::Account;
use super::api::{Api, Call};
use super::live::Change;
use crate::session::{ActiveGame, SaveData};
use crate::ui::{BackgroundTask, Frame, Notices, Waker};

/// Play makes a save to send with every action, so the next waits this long.
const PACE: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    let syncing = Syncing::new(Sync::new(app.world().resource::<SaveData>()), None);
    app.insert_resource(syncing);
    app.add_systems(Update, (follow_login, look_for_changes, exchange).chain().after(Frame::Play));
}

#[derive(Resource)]
pub(crate) struct Syncing {
    pub decisions: Sync,
    /// The login that it was begun for.
    token: Option<String>,
    answer: BackgroundTask<Result<String, Trouble>>,
    next_request: Duration,
    failures: u32,
}

impl Syncing {
    fn new(decisions: Sync, token: Option<String>) -> Self {
        let now = clock::since_launch();
        Self { decisions, token, answer: default(), next_request: now, failures: 0 }
    }
}

fn follow_login(mut syncing: ResMut<Syncing>, account: Res<Account>, saves: Res<SaveData>) {
    if syncing.token != account.api.token {
        *syncing = Syncing::new(Sync::new(&saves), account.api.token.clone());
    }
}

/// Whenever the player may have come from another device.
fn look_for_changes(
    mut syncing: ResMut<Syncing>,
    (mut changes, mut focus): (MessageReader<Change>, MessageReader<WindowFocused>),
    (account, active): (Res<Account>, Res<State<ActiveGame>>),
) {
    let is_ours = |change: &&Change| {
        change.0.as_ref().is_none_or(|notice| Some(&notice.name) == account.name.as_ref())
    };
    let reasons = changes.read().filter(is_ours).count()
        + focus.read().filter(|event| event.focused).count()
        + usize::from(active.is_changed());
    if reasons > 0 {
        syncing.decisions.look_for_changes();
        syncing.next_request = syncing.next_request.min(clock::since_launch() + PACE);
    }
}

fn exchange(
    syncing: ResMut<Syncing>,
    (account, mut saves): (Res<Account>, ResMut<SaveData>),
    (notices, waker): (Res<Notices>, Res<Waker>),
) {
    let (syncing, now) = (syncing.into_inner(), clock::since_launch());
    if let Some(answer) = syncing.answer.collect() {
        let has_failed = syncing.decisions.take_answer(&mut saves, answer);
        syncing.failures = if has_failed { syncing.failures + 1 } else { 0 };
        if has_failed {
            let wait = PACE * 2_u32.pow(syncing.failures.min(6) - 1);
            syncing.next_request = now + wait.min(LONGEST_RETRY);
        }
        syncing
            .decisions
            .take_warnings()
            .into_iter()
            .for_each(|warning| notices.post(translated(warning)));
        waker.wake();
    }
    if account.name.is_none() || syncing.answer.is_under_way() {
        return;
    }
    if now < syncing.next_request {
        // A resting game must still come back for what it has just saved.
        return waker.wake_within(syncing.next_request - now);
    }
    if let Some(request) = syncing.decisions.next_request(&mut saves) {
        if matches!(request, Request::SendSave { .. }) {
            syncing.next_request = now + PACE;
        }
        syncing.answer.begin(&waker, call_for(request, &account.api).text());
    }
}

fn call_for(request: Request, api: &Api) -> Call {
    match request {
        Request::FetchRounds { after } => api.get(&["records"]).query("after", after),
        Request::SendRound { json } => api.call(Method::POST, &["records"]).with_body(json),
        Request::FetchSave { game } => api.get(&["saves", game]),
        Request::SendSave { game, base, json } => {
            api.call(Method::PUT, &["saves", game]).query("base", base).with_body(json)
        }
    }
}
