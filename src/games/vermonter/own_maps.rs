//! The player's own maps: kept with their profile, and opened in the library.

use std::collections::BTreeMap;

use bevy::prelude::*;
use geo_vermonter_maps::{Map, listing};
use geo_vermonter_rules::vermonter::StoredMap;
use geo_vermonter_saves::Saves;

use super::options::VermonterOptions;
use super::place_names;
use crate::map::MapLibrary;
use crate::session::{SaveData, SavesWatch};
use crate::ui::Frame;

/// A map's document is named for its id, which begins so.
const KEPT_AS: &str = "map-";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnMaps>().add_systems(Startup, keep_given_map);
    app.add_systems(Update, follow_saves.before(Frame::Input));
}

/// Each one's name, by its id.
#[derive(Resource, Default, Deref)]
pub(super) struct OwnMaps(BTreeMap<String, String>);

impl OwnMaps {
    /// As it is shown, and of a built-in map too. `None` if there is no such map here.
    pub(super) fn name_of(&self, id: &str) -> Option<String> {
        listing(id).map(|it| place_names::map(id, it.name)).or_else(|| self.get(id).cloned())
    }

    pub(super) fn add(
        &mut self,
        id: &str,
        map: StoredMap,
        saves: &mut Saves,
        library: &MapLibrary,
    ) {
        saves.set_document(&format!("{KEPT_AS}{id}"), &map);
        library.add_own(id, map.pack);
        self.0.insert(id.to_owned(), map.name);
    }

    pub(super) fn stored(&self, id: &str, saves: &mut Saves) -> Option<StoredMap> {
        saves.document(&format!("{KEPT_AS}{id}"))
    }

    pub(super) fn delete(&mut self, id: &str, saves: &mut Saves, library: &MapLibrary) {
        saves.remove_document(&format!("{KEPT_AS}{id}"));
        library.forget(id);
        self.0.remove(id);
    }
}

/// So that a round on it can be resumed without the file.
fn keep_given_map(
    (mut own, mut saves): (ResMut<OwnMaps>, ResMut<SaveData>),
    (options, library): (Res<VermonterOptions>, Res<MapLibrary>),
) {
    if let Some(map) = options.own_map.as_deref() {
        own.add(Map::id(map), map.into(), &mut saves, &library);
    }
}

/// Another player has other maps, and an import may bring more.
fn follow_saves(
    (mut own, mut saves): (ResMut<OwnMaps>, ResMut<SaveData>),
    library: Res<MapLibrary>,
    mut watch: Local<SavesWatch>,
) {
    if !watch.has_changed(&saves) {
        return;
    }
    let ids = saves.documents_under(KEPT_AS);
    own.0.extract_if(.., |id, _| !ids.contains(id)).for_each(|(id, _)| library.forget(&id));
    for id in ids {
        if !own.contains_key(&id)
            && let Some(StoredMap { name, pack }) = saves.document(&format!("{KEPT_AS}{id}"))
        {
            library.add_own(&id, pack);
            own.0.insert(id, name);
        }
    }
}
