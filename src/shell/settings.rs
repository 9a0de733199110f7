//! The player's choices, saved as they change.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};
use geo_vermonter_saves::{ProfileId, Saves};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Catalogue, OnStage, SaveData, SavesWatch};
use crate::Frame;

pub(super) fn plugin(app: &mut App) {
    let mut saves = app.world_mut().resource_mut::<SaveData>();
    let settings: Settings = saves.document(Saves::SETTINGS).unwrap_or_default();
    app.insert_resource(settings);
    app.add_systems(Update, (follow_saves, choose_theme).chain().after(Frame::Play));
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub dark: bool,
    pub motion: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    /// Keeps offensive words out of every game.
    pub family: bool,
    /// An id from `Catalogue::imagery`. Any other means the first of them.
    pub imagery: String,
    /// Each game's own choices, by its id.
    pub games: BTreeMap<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: false,
            motion: true,
            volume: 80,
            muted: false,
            family: true,
            imagery: String::new(),
            games: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// A game's own choices. Any that this version cannot read count as never made.
    pub(crate) fn of_game<T: DeserializeOwned + Default>(&self, game: &str) -> T {
        self.games.get(game).and_then(|saved| T::deserialize(saved).ok()).unwrap_or_default()
    }

    pub(crate) fn set_for_game(&mut self, game: &str, choices: impl Serialize) {
        self.games.insert(game.to_owned(), serde_json::json!(choices));
    }
}

fn choose_theme(
    (settings, catalogue, on_stage): (Res<Settings>, Res<Catalogue>, Res<OnStage>),
    mut context: Single<&mut EguiContext>,
) {
    let dark = settings.dark || catalogue.game(on_stage.0).is_some_and(|game| game.always_dark);
    context.get_mut().set_theme(egui::Theme::from_dark_mode(dark));
}

/// Each player has their own, and an import may bring others.
fn follow_saves(
    (mut settings, mut saves): (ResMut<Settings>, ResMut<SaveData>),
    (mut watch, mut stored): (Local<SavesWatch>, Local<Option<(ProfileId, Settings)>>),
) {
    if let Some((player, stored)) = &mut *stored
        && player == saves.player().id()
        && *stored != *settings
    {
        saves.set_document(Saves::SETTINGS, &*settings);
        stored.clone_from(&settings);
    }
    if watch.has_changed(&saves) {
        settings.set_if_neq(saves.document(Saves::SETTINGS).unwrap_or_default());
        *stored = Some((saves.player().id().clone(), settings.clone()));
    }
}
