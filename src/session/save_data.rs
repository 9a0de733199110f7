//! The saves as a resource: committed in each frame, with their troubles told to the player.

use bevy::prelude::*;
use geo_vermonter_language::{t, translated};
use geo_vermonter_platform::store;
use geo_vermonter_saves::{Profile, Saves, Store, StoreState};

use crate::ui::{BackgroundTask, Frame, Notices, Topic, Waker};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (post_warnings, ask_for_lasting_storage).after(Frame::Play));
    app.add_systems(Last, |mut saves: ResMut<SaveData>| saves.commit());
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct SaveData {
    #[deref]
    saves: Saves,
    /// A sentence about damage to the store itself, until it has been posted.
    damage: Option<String>,
}

impl SaveData {
    pub(crate) fn open(store: impl Store + 'static, damage: Option<String>) -> Self {
        Self { saves: Saves::open(store), damage }
    }
}

/// Tells a system that something other than the open game has changed the saves.
#[derive(Default)]
pub(crate) struct SavesWatch(Option<u64>);

impl SavesWatch {
    /// True the first time, too.
    pub(crate) fn has_changed(&mut self, saves: &Saves) -> bool {
        self.0.replace(saves.generation()) != Some(saves.generation())
    }
}

/// Each is worded in every frame, since the player's language may come after it.
fn post_warnings(
    mut saves: ResMut<SaveData>,
    notices: Res<Notices>,
    mut latest: Local<Vec<String>>,
) {
    let warnings: Vec<_> = saves.damage.take().into_iter().chain(saves.take_warnings()).collect();
    if !warnings.is_empty() {
        *latest = warnings;
    }
    if !latest.is_empty() {
        let worded: Vec<_> = latest.iter().map(translated).collect();
        notices.set(Topic::Damage, Some(worded.join(" ")));
    }
    let trouble = match saves.store_state() {
        StoreState::Writing => return,
        StoreState::Written => None,
        StoreState::Failing(cause) => Some(t!("notice-saving-failed", cause = translated(cause))),
        StoreState::Unavailable(cause) => {
            Some(t!("notice-nothing-kept", cause = translated(cause)))
        }
    };
    notices.set(Topic::Saving, trouble);
}

/// Only once there is something to lose, since a browser may put the question to the player.
fn ask_for_lasting_storage(
    mut saves: ResMut<SaveData>,
    (notices, waker): (Res<Notices>, Res<Waker>),
    (mut has_asked, mut answer): (Local<bool>, Local<BackgroundTask<bool>>),
    mut is_at_risk: Local<bool>,
) {
    if !*has_asked && saves.players().any(Profile::has_results) {
        *has_asked = true;
        answer.begin(&waker, store::may_be_erased());
    }
    *is_at_risk |= answer.collect() == Some(true) && saves.take_first_warning();
    if *is_at_risk {
        notices.set(Topic::Erasure, Some(t!("notice-may-be-erased")));
    }
}
