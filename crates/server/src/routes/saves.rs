//! The saves of the endless games.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use geo_vermonter_protocol::{SaveReceipt, StoredSave};
use serde::Deserialize;

use super::extract::{AppState, Login, text};
use crate::refusal::{Refusal, Result};
use crate::store::BaseRevision;
use crate::{check, clock};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct SaveQuery {
    base: i64,
    force: bool,
}

pub(super) async fn get(
    State(app): AppState,
    login: Login,
    Path(game): Path<String>,
) -> Result<Json<StoredSave>> {
    check::save_checker(&game)?;
    let save = app.store.save(login.account.id, &game).await?;
    save.map(Json).ok_or_else(|| Refusal::missing("This account has no save of that game."))
}

pub(super) async fn put(
    State(app): AppState,
    Login { account, .. }: Login,
    Path(game): Path<String>,
    Query(query): Query<SaveQuery>,
    body: Bytes,
) -> Result<Json<SaveReceipt>> {
    let check = check::save_checker(&game)?;
    app.limits.saves.take(account.id)?;
    let progress =
        app.checkers.run_for(account.id, move || check(&text(&body)?, clock::now())).await??;
    let base = if query.force { BaseRevision::Any } else { BaseRevision::Revision(query.base) };
    Ok(Json(app.store.put_save(&account, &progress, base).await?))
}
