//! What every request passes through: limits on its body, one form of refusal, and the log.

use std::time::{Duration, Instant};

use axum::body::{Body, BodyDataStream, HttpBody};
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use geo_vermonter_protocol::{MAX_BODY_BYTES, MAX_ROOM_BYTES};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::extract::AppState;
use crate::app::App;
use crate::net::{Caller, READ_TIMEOUT};
use crate::refusal::{Refusal, Result};

/// A body may always take [`READ_TIMEOUT`], and longer for as long as it keeps up this rate.
const SLOWEST_BYTES_A_SECOND: u64 = 2_000;
const MAX_DEPTH: usize = 32;

pub(super) async fn limit_and_log(
    State(app): AppState,
    mut request: Request,
    next: Next,
) -> Response {
    let (began, caller) = (Instant::now(), Caller::of(&request, &app.proxies));
    let (method, route) = (request.method().clone(), request.extensions().get().cloned());
    request.extensions_mut().insert(caller);
    let answer = async {
        let (head, body) = request.into_parts();
        let most = if head.uri.path() == "/api/rooms" { MAX_ROOM_BYTES } else { MAX_BODY_BYTES };
        let (body, room) = read(body, most, &app).await?;
        // In a task of its own it finishes even if the player leaves, and a panic ends only it.
        let handled = tokio::spawn(async move {
            let _room = room;
            next.run(Request::from_parts(head, body.into())).await
        });
        handled.await.map_err(Refusal::fault)
    };
    let mut response = in_one_form(answer.await.into_response());
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));

    // The route's pattern, and never the path or the query, which hold what a stranger typed.
    let route = route.as_ref().map_or("other", MatchedPath::as_str);
    let (status, ms) = (response.status().as_u16(), began.elapsed().as_millis() as u64);
    if status < 400 {
        tracing::debug!(%method, route, status, ms, address = %caller.0, "answered");
    } else {
        tracing::info!(%method, route, status, ms, address = %caller.0, "refused");
    }
    response
}

/// Returns the body, and its share of the room that there is for all bodies.
async fn read(body: Body, most: usize, app: &App) -> Result<(Vec<u8>, OwnedSemaphorePermit)> {
    let (began, declared) = (Instant::now(), body.size_hint().lower());
    let room_for = |bytes: usize| {
        app.body_bytes.clone().try_acquire_many_owned(bytes as u32).map_err(|_| Refusal::busy())
    };
    let (mut chunks, mut bytes, mut room) = (body.into_data_stream(), Vec::new(), room_for(0)?);
    if declared > most as u64 {
        return Err(too_large(chunks, most));
    }
    loop {
        let earned =
            READ_TIMEOUT + Duration::from_secs(bytes.len() as u64 / SLOWEST_BYTES_A_SECOND);
        let wait = earned.saturating_sub(began.elapsed()).min(READ_TIMEOUT);
        let too_slow =
            |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "The request came too slowly.");
        let Some(chunk) = timeout(wait, chunks.next()).await.map_err(too_slow)? else { break };
        let chunk = chunk.map_err(|_| Refusal::malformed("The request was cut short."))?;
        if bytes.len() + chunk.len() > most {
            return Err(too_large(chunks, most));
        }
        room.merge(room_for(chunk.len())?);
        bytes.extend_from_slice(&chunk);
    }
    if depth(&bytes) > MAX_DEPTH {
        return Err(Refusal::malformed("The request is nested more than 32 deep."));
    }
    Ok((bytes, room))
}

/// Goes on reading for a while: closing on a client that is still sending would lose the answer.
fn too_large(mut rest: BodyDataStream, most: usize) -> Refusal {
    tokio::spawn(timeout(
        READ_TIMEOUT,
        async move { while let Some(Ok(_)) = rest.next().await {} },
    ));
    let sentence = format!("The server takes at most {} MB at a time.", most / 1_000_000);
    Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, sentence)
}

/// How deeply JSON's arrays and objects are nested.
fn depth(json: &[u8]) -> usize {
    let (mut depth, mut deepest, mut in_string) = (0_usize, 0, false);
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    deepest
}

/// Gives the framework's own refusals the form of ours.
fn in_one_form(response: Response) -> Response {
    let kind = response.headers().get(header::CONTENT_TYPE);
    let status = response.status();
    if status.as_u16() < 400 || kind.is_some_and(|kind| kind == "application/json") {
        return response;
    }
    let sentence = match status {
        StatusCode::NOT_FOUND => "This server has nothing at that address.",
        StatusCode::METHOD_NOT_ALLOWED => "That address does not take this kind of request.",
        _ if status.is_server_error() => "The server had a fault. Please try again.",
        _ => "The server does not understand the request's address or headers.",
    };
    let mut refusal = Refusal::new(status, sentence).into_response();
    let allowed = response.headers().get(header::ALLOW);
    refusal.headers_mut().extend(allowed.map(|methods| (header::ALLOW, methods.clone())));
    refusal
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};
    use serde_json::json;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), ..Config::default() })]

        #[test]
        fn brackets_in_strings_do_not_count(text in r#"[\[\]{}"\\a]{0,12}"#, levels in 0..40_usize) {
            let nested = (0..levels).fold(json!(text), |inner, level| match level % 2 {
                0 => json!([text, inner]),
                _ => json!({ &text: inner }),
            });
            prop_assert_eq!(super::depth(nested.to_string().as_bytes()), levels);
        }
    }
}
