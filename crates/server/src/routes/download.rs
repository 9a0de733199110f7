//! All of an account's data as one JSON file, sent a page at a time.

use std::io;

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde_json::json;
use tokio::sync::mpsc;

use super::extract::{AppState, Login};
use super::reply::stored_json;
use crate::refusal::Result;
use crate::store::{Account, Store};

type ChunkSender = mpsc::Sender<io::Result<String>>;

pub(super) async fn my_data(
    State(app): AppState,
    Login { account, .. }: Login,
) -> Result<Response> {
    app.limits.downloads.take(account.id)?;
    let (chunks, mut written) = mpsc::channel(1);
    tokio::spawn(async move {
        if write(&app.store, &account, &chunks).await.is_none() {
            // Breaks the connection, so that half a file is never taken for a whole one.
            let _ = chunks.send(Err(io::ErrorKind::Interrupted.into())).await;
        }
    });
    let body = Body::from_stream(stream::poll_fn(move |context| written.poll_recv(context)));
    let name = "attachment; filename=\"geo-vermonter-account.json\"";
    Ok(([(header::CONTENT_DISPOSITION, name)], stored_json(body)).into_response())
}

async fn write(store: &Store, account: &Account, chunks: &ChunkSender) -> Option<()> {
    let send = async |chunk: String| chunks.send(Ok(chunk)).await.ok();
    let Account { id, name, joined, last_game, .. } = account;
    let about = json!({ "name": name, "joined": joined, "last_game": last_game });
    send(format!(r#"{{"format":1,"account":{about}"#)).await?;
    for (key, diverged) in [("records", false), ("kept_records", true)] {
        send(format!(r#","{key}":["#)).await?;
        let (mut cursor, mut more, mut comma) = (0, true, "");
        while more {
            let page = store.page(*id, cursor, diverged).await.ok()?;
            if !page.records.is_empty() {
                send(format!("{comma}{}", page.records.join(","))).await?;
                comma = ",";
            }
            (cursor, more) = (page.cursor, page.more);
        }
        send("]".to_owned()).await?;
    }
    let mut saves = Vec::new();
    for game in store.saved_games(*id).await.ok()? {
        saves.extend(store.save(*id, &game).await.ok()?.map(|stored| stored.save));
    }
    let (saves, kept) = (saves.join(","), store.kept_saves(*id).await.ok()?.join(","));
    send(format!(r#","saves":[{saves}],"kept_saves":[{kept}]}}"#)).await
}
