//! The packs that are compiled in. A browser fetches them instead, and must not call this.

use std::sync::{Arc, LazyLock, OnceLock};

use geo_vermonter_data as data;

use crate::catalogue::{catalogue, pack_path};
use crate::map::Map;

/// A map of the catalogue, opened on first use.
pub fn built_in(id: &str) -> Option<Arc<Map>> {
    static OPENED: LazyLock<Vec<OnceLock<Option<Arc<Map>>>>> =
        LazyLock::new(|| vec![OnceLock::new(); catalogue().len()]);
    if id == Map::VERMONT {
        return Some(Map::vermont());
    }
    let index = catalogue().iter().position(|listing| listing.id == id)?;
    let open = || Map::read(data::map_file(&pack_path(id))?).ok().map(Arc::new);
    OPENED[index].get_or_init(open).clone()
}
