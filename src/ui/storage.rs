//! The platform's files and downloads, as resources.

use bevy::prelude::*;
use geo_vermonter_platform::download_cache::DownloadCache;
use geo_vermonter_platform::files::Files;

#[derive(Resource, Deref)]
pub(crate) struct PlayerFiles(pub Files);

#[derive(Resource, Deref, Clone)]
pub(crate) struct Downloads(pub DownloadCache);
