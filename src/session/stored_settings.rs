//! Keeps each player's settings in their saves, and applies the theme.

use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};
use geo_vermonter_saves::{ProfileId, Saves};

use super::active_game::ActiveGame;
use super::registry::GameRegistry;
use super::save_data::{SaveData, SavesWatch};
use crate::ui::{Frame, Settings};

pub(super) fn plugin(app: &mut App) {
    let mut saves = app.world_mut().resource_mut::<SaveData>();
    let settings: Settings = saves.document(Saves::SETTINGS).unwrap_or_default();
    app.insert_resource(settings);
    app.add_systems(Update, (follow_saves, choose_theme).chain().after(Frame::Play));
}

fn choose_theme(
    (settings, registry, active): (Res<Settings>, Res<GameRegistry>, Res<State<ActiveGame>>),
    mut context: Single<&mut EguiContext>,
) {
    let dark = settings.dark || registry.game(active.id).is_some_and(|game| game.always_dark);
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
