//! The routes. `docs/developers/routes.md` describes them.

mod accounts;
mod boards;
mod download;
mod embedded;
mod extract;
mod layer;
mod records;
mod reply;
mod rooms;
mod saves;
mod site;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{Method, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Json, Router, middleware};
use serde_json::{Value, json};
use tower_http::cors::{Any, CorsLayer};

pub(crate) use site::site;

use self::extract::AppState;
use crate::app::App;
use crate::refusal::{Refusal, Result};

pub(crate) fn router(app: &Arc<App>, site: Option<Router>) -> Router {
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .max_age(Duration::from_secs(24 * 3600));
    let nothing = async || Refusal::missing("This server has nothing at that address.");
    Router::new()
        .route("/healthz", get(health))
        .route("/api/register", post(accounts::register))
        .route("/api/login", post(accounts::log_in))
        .route("/api/logout", post(accounts::log_out))
        .route("/api/me", get(accounts::me).put(accounts::set_preferences))
        .route("/api/me/password", post(accounts::change_password))
        .route("/api/me/data", get(download::my_data))
        .route("/api/me/delete", post(accounts::delete))
        .route("/api/records", get(records::page).post(records::add))
        .route("/api/records/{record}", get(records::replay))
        .route("/api/saves/{game}", get(saves::get).put(saves::put))
        .route("/api/leaderboards/{game}", get(boards::board))
        .route("/api/players/{name}", get(boards::player))
        .route("/api/players/{name}/city", get(boards::city))
        .route("/api/live", get(live))
        .merge(rooms::routes())
        .route("/api/{*unknown}", any(nothing))
        .with_state(app.clone())
        .merge(site.unwrap_or_else(|| Router::new().fallback(nothing)))
        .layer(middleware::from_fn_with_state(app.clone(), layer::limit_and_log))
        .layer(cors)
}

async fn health(State(app): AppState) -> Result<Json<Value>> {
    let answer = tokio::time::timeout(Duration::from_secs(2), app.store.ping()).await;
    let is_well = matches!(answer, Ok(Ok(())));
    is_well.then(|| Json(json!({ "status": "ok" }))).ok_or_else(Refusal::busy)
}

async fn live(State(app): AppState, upgrade: WebSocketUpgrade) -> Response {
    // Before the answer, so that nothing falls between it and the client's fetch of its board.
    let listener = app.live.listen();
    let serve = async move |socket| drop(listener.serve(socket).await);
    reply::listening(upgrade).on_upgrade(serve).into_response()
}
