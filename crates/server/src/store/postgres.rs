//! What lets several instances share one PostgreSQL database.

use std::time::Duration;

use sqlx::postgres::PgListener;
use sqlx::{AnyPool, query};
use tokio::time::{sleep, timeout};

/// A quiet connection is tried this often, since a broken network may never close it.
const QUIET: Duration = Duration::from_secs(30);

/// It reaches this instance as it does the others.
///
/// Never part of a change: transactions that notify commit one at a time, flush and all.
pub(super) async fn notify(pool: &AnyPool, channel: &str, notice: &str) {
    let notify = query("SELECT 1 FROM pg_notify($1, $2)").bind(channel).bind(notice);
    if let Err(cause) = notify.execute(pool).await {
        tracing::warn!(%cause, "a notice was not sent");
    }
}

/// Returns once it is listening, and goes on in the background. It calls `after_gap` when
/// it is back from a time in which notices may have been missed.
pub(super) async fn relay(
    url: String,
    channel: &'static str,
    hear: impl Fn(&str) + Send + Sync + 'static,
    after_gap: impl Fn() + Send + 'static,
) -> sqlx::Result<()> {
    let mut listener = listen(&url, channel).await?;
    tokio::spawn(async move {
        loop {
            relay_until_lost(listener, &hear).await;
            tracing::warn!("lost the database's notices");
            listener = loop {
                match listen(&url, channel).await {
                    Ok(listener) => break listener,
                    Err(_) => sleep(Duration::from_secs(1)).await,
                }
            };
            after_gap();
            tracing::info!("the database's notices are back");
        }
    });
    Ok(())
}

async fn listen(url: &str, channel: &str) -> sqlx::Result<PgListener> {
    let mut listener = PgListener::connect(url).await?;
    listener.eager_reconnect(false);
    listener.listen(channel).await?;
    Ok(listener)
}

async fn relay_until_lost(mut listener: PgListener, hear: &impl Fn(&str)) {
    loop {
        match timeout(QUIET, listener.try_recv()).await {
            Ok(Ok(Some(notice))) => hear(notice.payload()),
            Ok(_) => return,
            Err(_) => {
                let answer = timeout(QUIET, query("SELECT 1").execute(&mut listener)).await;
                if !matches!(answer, Ok(Ok(_))) {
                    return;
                }
            }
        }
    }
}
