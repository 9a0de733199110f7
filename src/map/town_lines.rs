//! The State's town lines: downloaded once in the background, checked, and kept.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::prelude::*;
use geo_vermonter_atlas::{AfterPage, TownLinePages, TownLines};
use geo_vermonter_language::{t, translated};
use geo_vermonter_platform::download::Fault;
use geo_vermonter_platform::download_cache::DownloadCache;
use geo_vermonter_platform::{download, tasks};
use reqwest::Url;

use super::options::MapOptions;
use crate::ui::{Downloads, Notices, Waker};

const SERVICE: &str = "https://services1.arcgis.com/BkFxaEFNwHqX3tAw/arcgis/rest/services/FS_VCGI_OPENDATA_Boundary_BNDHASH_poly_towns_SP_v1/FeatureServer/0/query?where=1%3D1&outFields=*&outSR=4326&geometryPrecision=7&f=geojson";
const FILE: &str = "town-lines.geojson";
const ORIGIN_FILE: &str = "town-lines.url";
const TIMEOUT: Duration = Duration::from_secs(120);
const FIRST_RETRY: Duration = Duration::from_secs(5);
const LONGEST_RETRY: Duration = Duration::from_secs(900);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KnownTowns>().add_systems(Startup, begin_loading);
}

/// The town lines, once there are any.
#[derive(Resource, Clone, Default)]
pub(crate) struct KnownTowns(Arc<OnceLock<TownLines>>);

impl KnownTowns {
    pub(crate) fn lines(&self) -> Option<&TownLines> {
        self.0.get()
    }
}

impl From<TownLines> for KnownTowns {
    fn from(lines: TownLines) -> Self {
        Self(Arc::new(lines.into()))
    }
}

fn begin_loading(
    known: Res<KnownTowns>,
    options: Res<MapOptions>,
    cache: Res<Downloads>,
    notices: Res<Notices>,
    waker: Res<Waker>,
) {
    if known.lines().is_some() {
        return;
    }
    let built_in = || SERVICE.parse().ok().filter(|_| !options.offline);
    let address = options.town_lines.clone().or_else(built_in);
    // Whoever named a source wants to hear that it failed; other players have "near Stowe".
    let notices = options.town_lines.is_some().then(|| notices.clone());
    let (known, cache, waker) = (known.clone(), cache.clone(), waker.clone());
    tasks::spawn(async move {
        if let Some(lines) = obtain(address, &cache, notices).await {
            known.0.get_or_init(|| lines);
            waker.wake();
        }
    });
}

/// Kept lines serve unless they came from another address, and even then if this one fails.
async fn obtain(
    address: Option<Url>,
    cache: &DownloadCache,
    notices: Option<Notices>,
) -> Option<TownLines> {
    let kept = kept(cache).await;
    let Some(address) = address else { return kept };
    if kept.is_some()
        && cache.file(ORIGIN_FILE).await.is_some_and(|from| from == address.as_str().as_bytes())
    {
        return kept;
    }
    let mut wait = FIRST_RETRY;
    loop {
        match fetch(&address, cache).await {
            Ok(lines) => return Some(lines),
            Err(cause) if wait == FIRST_RETRY => report(cause, notices.as_ref()),
            Err(_) => {}
        }
        if kept.is_some() {
            return kept;
        }
        tasks::sleep(wait).await;
        wait = (wait * 3).min(LONGEST_RETRY);
    }
}

async fn kept(cache: &DownloadCache) -> Option<TownLines> {
    let bytes = cache.file(FILE).await?;
    tasks::aside(move || TownLines::parse(&bytes).ok()).await
}

async fn fetch(address: &Url, cache: &DownloadCache) -> Result<TownLines, String> {
    let bytes = Arc::<[u8]>::from(download_pages(address).await?);
    let to_parse = bytes.clone();
    let lines = tasks::aside(move || TownLines::parse(&to_parse)).await;
    let lines = lines.map_err(|error| error.to_string())?;
    cache.keep_file(FILE, bytes).await;
    cache.keep_file(ORIGIN_FILE, address.as_str().as_bytes().into()).await;
    Ok(lines)
}

/// One file, however many answers the service needs for it.
async fn download_pages(address: &Url) -> Result<Vec<u8>, String> {
    let (mut pages, mut next) = (TownLinePages::default(), address.clone());
    loop {
        let download = download::get(next, TownLines::MAX_BYTES, TIMEOUT).await;
        let answer = download.map_err(describe)?.bytes;
        let joined = tasks::aside(move || pages.join(&answer)).await;
        pages = match joined.map_err(|error| error.to_string())? {
            AfterPage::More(so_far) => so_far,
            AfterPage::Whole(file) => return Ok(file),
        };
        next = at_offset(address, pages.offset());
    }
}

fn at_offset(address: &Url, offset: usize) -> Url {
    let others = address.query_pairs().filter(|(name, _)| name != "resultOffset");
    let mut page = address.clone();
    page.set_query(None);
    page.query_pairs_mut().extend_pairs(others).append_pair("resultOffset", &offset.to_string());
    page
}

fn describe(fault: Fault) -> String {
    match fault {
        Fault::NotFound => "the server has nothing at that address".to_owned(),
        fault => fault.to_string(),
    }
}

fn report(cause: String, notices: Option<&Notices>) {
    match notices {
        Some(notices) => {
            notices.post_with(move || t!("imagery-no-town-lines", cause = translated(&cause)))
        }
        None => warn!("The town lines could not be downloaded: {cause}."),
    }
}
