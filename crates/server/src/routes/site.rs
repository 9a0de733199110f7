//! The browser build, told that it has a server.

use std::path::Path;

use anyhow::{Context, Result};
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Map, Value};
use tower_http::services::ServeDir;

use super::embedded::EmbeddedSite;
use crate::refusal::Refusal;

/// Keys of `config.json`, and whether a flag turns each on.
type Switches = [(&'static str, bool); 2];

/// The site in `folder`, or else the one inside the program, if there is one.
pub(crate) async fn site(folder: Option<&Path>, switches: Switches) -> Result<Option<Router>> {
    let router = match (folder, EmbeddedSite::of_this_program()) {
        (Some(folder), _) => from_folder(folder, switches).await?,
        (None, Some(site)) => from_program(site, switches)?,
        (None, None) => {
            anyhow::ensure!(
                switches.iter().all(|&(_, on)| !on),
                "--require-login and --offline need --web, since this program has no site inside"
            );
            return Ok(None);
        }
    };
    Ok(Some(router.layer(middleware::from_fn(say_how_to_cache))))
}

async fn from_folder(folder: &Path, switches: Switches) -> Result<Router> {
    anyhow::ensure!(
        folder.join("index.html").is_file(),
        "{} has no index.html; --web needs the folder that `cargo xtask web` builds",
        folder.display()
    );
    let file = folder.join("config.json");
    read_config(&file, switches).await?;
    // Read each time, so that its owner's changes need no restart.
    let config = async move || read_config(&file, switches).await.map(Json).map_err(Refusal::fault);
    let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
    Ok(Router::new().route("/config.json", get(config)).fallback_service(files))
}

fn from_program(site: EmbeddedSite, switches: Switches) -> Result<Router> {
    let config = config_from(site.file("config.json").unwrap_or(b"{}"), switches)
        .context("the config.json in this program must hold one JSON object")?;
    let config = move || std::future::ready(Json(config.clone()));
    let files = async move |uri: Uri, headers: HeaderMap| site.answer(uri.path(), &headers);
    Ok(Router::new().route("/config.json", get(config)).fallback_service(get(files)))
}

async fn read_config(file: &Path, switches: Switches) -> Result<Map<String, Value>> {
    let bytes = match tokio::fs::read(file).await {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => b"{}".to_vec(),
        read => read.with_context(|| format!("cannot read {}", file.display()))?,
    };
    config_from(&bytes, switches)
        .with_context(|| format!("{} must hold one JSON object", file.display()))
}

fn config_from(bytes: &[u8], switches: Switches) -> Result<Map<String, Value>> {
    let mut config: Map<_, _> = serde_json::from_str(&geo_vermonter_text::decode(bytes).text)?;
    config.insert("server".to_owned(), ".".into());
    for (key, _) in switches.into_iter().filter(|&(_, on)| on) {
        config.insert(key.to_owned(), true.into());
    }
    Ok(config)
}

async fn say_how_to_cache(request: Request, next: Next) -> Response {
    let never_changes = has_fingerprint(request.uri().path());
    let mut response = next.run(request).await;
    let for_good = never_changes && response.status().as_u16() < 400;
    let rule = if for_good { "public, max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(rule));
    response.headers_mut().insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    response
}

/// As in `game-0123456789ab.wasm`.
fn has_fingerprint(path: &str) -> bool {
    let last_word = path.rsplit_once('-').and_then(|(_, rest)| rest.split_once('.'));
    last_word
        .is_some_and(|(word, _)| word.len() == 12 && word.chars().all(|c| c.is_ascii_hexdigit()))
}
