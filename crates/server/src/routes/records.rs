//! Uploading rounds, pulling them to another device, and watching them.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use geo_vermonter_protocol::{MAX_RECORD_BYTES, Receipt, RecordPage};
use geo_vermonter_rules::Daily;
use serde::Deserialize;

use super::extract::{AppState, Login, text};
use super::reply::stored_json;
use crate::app::App;
use crate::refusal::{Refusal, Result};
use crate::{check, clock};

#[derive(Deserialize)]
pub(super) struct PageQuery {
    #[serde(default)]
    after: i64,
}

pub(super) async fn add(
    State(app): AppState,
    Login { account, .. }: Login,
    body: Bytes,
) -> Result<Json<Receipt>> {
    app.limits.records.take(account.id)?;
    if body.len() > MAX_RECORD_BYTES {
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "A round takes at most 480 kB."));
    }
    let round = app
        .checkers
        .run_for(account.id, move || check::check_round(&text(&body)?, clock::now()))
        .await??;
    Ok(Json(app.store.add_round(&account, &round).await?))
}

pub(super) async fn page(
    State(app): AppState,
    login: Login,
    Query(PageQuery { after }): Query<PageQuery>,
) -> Result<Json<RecordPage>> {
    Ok(Json(app.store.page(login.account.id, after, false).await?))
}

pub(super) async fn replay(
    State(app): AppState,
    login: Option<Login>,
    Path(id): Path<i64>,
) -> Result<Response> {
    let is_own = |owner| login.as_ref().is_some_and(|login| login.account.id == owner);
    let record = app.store.record(id).await?.filter(|it| it.ranked || is_own(it.account));
    let record = record.ok_or_else(|| Refusal::missing("There is no such round."))?;
    if !is_own(record.account)
        && would_spoil(&app, login.as_ref(), &record.game, record.daily.as_ref()).await?
    {
        return Err(Refusal::new(StatusCode::FORBIDDEN, "Play today's daily first."));
    }
    Ok(stored_json(record.body))
}

/// Whether a round of this daily would give away an answer that the asker has yet to find.
pub(super) async fn would_spoil(
    app: &App,
    asker: Option<&Login>,
    game: &str,
    daily: Option<&Daily>,
) -> Result<bool> {
    Ok(match (daily.filter(|daily| daily.day >= clock::today()), asker) {
        (None, _) => false,
        (Some(_), None) => true,
        (Some(daily), Some(asker)) => {
            !app.store.has_finished(asker.account.id, game, daily).await?
        }
    })
}
