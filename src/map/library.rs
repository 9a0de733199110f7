//! The maps that are at hand. A built-in one is opened, or in a browser fetched, when it is first
//! asked for.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use geo_vermonter_chart::Chart;
use geo_vermonter_maps::{Map, listing, pack_path};
use geo_vermonter_platform::{bundle, tasks};

use crate::ui::Waker;

const WORLD: &str = "world";

/// A map, with its chart.
#[derive(Clone)]
pub(crate) struct OpenMap {
    map: Arc<Map>,
    pub chart: Arc<Chart>,
    /// The map whose places the chart shows: itself or, under a player's own map, the world.
    pub base: Arc<Map>,
}

impl OpenMap {
    fn new(map: Arc<Map>, world: Option<Arc<Map>>) -> Self {
        let base = world.clone().unwrap_or(map.clone());
        // A chart of a list of places would have its answers on it.
        let chart = match map.areas().is_empty() {
            true => Chart::of(world.unwrap_or_else(Map::vermont), None),
            false => Chart::of(map.clone(), world),
        };
        Self { map, chart: Arc::new(chart), base }
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.chart, &other.chart)
    }
}

impl Deref for OpenMap {
    type Target = Map;

    fn deref(&self) -> &Map {
        &self.map
    }
}

#[derive(Clone)]
pub(crate) enum MapState {
    Opening,
    Open(OpenMap),
    /// With the cause.
    Failed(String),
}

#[derive(Resource, Clone)]
pub(crate) struct MapLibrary {
    maps: Arc<Mutex<HashMap<String, MapState>>>,
    own_packs: Arc<Mutex<HashMap<String, Vec<u8>>>>,
    pub vermont: OpenMap,
    pub burlington: OpenMap,
    waker: Waker,
}

impl FromWorld for MapLibrary {
    fn from_world(world: &mut World) -> Self {
        let [vermont, burlington] =
            [Map::vermont(), Map::burlington()].map(|map| OpenMap::new(map, None));
        let maps = HashMap::from([(Map::VERMONT.to_owned(), MapState::Open(vermont.clone()))]);
        Self {
            maps: Arc::new(maps.into()),
            own_packs: Arc::default(),
            vermont,
            burlington,
            waker: world.resource::<Waker>().clone(),
        }
    }
}

impl MapLibrary {
    pub(crate) fn get(&self, id: &str) -> MapState {
        if let Some(state) = self.maps().get(id) {
            return state.clone();
        }
        if let Some(pack) = self.take_own_pack(id) {
            self.begin(id, async move {
                Ok(OpenMap::new(read(pack.into()).await?, read_built_in(WORLD).await.ok()))
            });
            return MapState::Opening;
        }
        if listing(id).is_none() {
            return MapState::Failed(
                "it is not on this device; add it under Choose a Map".to_owned(),
            );
        }
        let pack_id = id.to_owned();
        self.begin(id, async move { Ok(OpenMap::new(read_built_in(&pack_id).await?, None)) });
        MapState::Opening
    }

    pub(crate) fn open(&self, id: &str) -> Option<OpenMap> {
        if let MapState::Open(map) = self.get(id) { Some(map) } else { None }
    }

    /// What to show for a map: the world in place of one that is missing, and while there is
    /// nothing else, Vermont, whose chart is bare paper elsewhere.
    pub(crate) fn or_stand_in(&self, id: &str) -> OpenMap {
        match self.get(id) {
            MapState::Open(map) => Some(map),
            MapState::Failed(_) if listing(id).is_none() => self.open(WORLD),
            _ => None,
        }
        .unwrap_or_else(|| self.vermont.clone())
    }

    /// A player's own map, which is opened when it is first asked for.
    pub(crate) fn add_own(&self, id: &str, pack: Vec<u8>) {
        self.maps().retain(|other, state| other != id || !matches!(state, MapState::Failed(_)));
        self.own_packs.lock().unwrap_or_else(PoisonError::into_inner).insert(id.to_owned(), pack);
    }

    pub(crate) fn forget(&self, id: &str) {
        self.maps().remove(id);
        self.take_own_pack(id);
    }

    /// So that the next to ask for a map that failed tries again.
    pub(crate) fn forget_failures(&self) {
        self.maps().retain(|_, state| !matches!(state, MapState::Failed(_)));
    }

    fn begin(&self, id: &str, work: impl tasks::Task<Result<OpenMap, String>>) {
        self.maps().insert(id.to_owned(), MapState::Opening);
        let (library, id) = (self.clone(), id.to_owned());
        tasks::spawn(async move {
            let state = work.await.map_or_else(MapState::Failed, MapState::Open);
            // Unless it has been forgotten meanwhile.
            library.maps().entry(id).and_modify(|opening| *opening = state);
            library.waker.wake();
        });
    }

    fn take_own_pack(&self, id: &str) -> Option<Vec<u8>> {
        self.own_packs.lock().unwrap_or_else(PoisonError::into_inner).remove(id)
    }

    fn maps(&self) -> MutexGuard<'_, HashMap<String, MapState>> {
        self.maps.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn read_built_in(id: &str) -> Result<Arc<Map>, String> {
    read(bundle::map_file(&pack_path(id)).await?).await
}

async fn read(pack: Cow<'static, [u8]>) -> Result<Arc<Map>, String> {
    tasks::aside(move || Map::read(&pack).map(Arc::new).map_err(|cause| cause.to_string())).await
}
