//! The connections to the database, and its transactions.

use std::time::Duration;

use anyhow::{Context, Result};
use geo_vermonter_protocol::Notice;
use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, Connection, query, raw_sql};

use super::{Address, postgres, schema};
use crate::live::NoticeHub;

/// With FULL, a commit survives a power cut.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
const BOARDS_CHANNEL: &str = "geo_vermonter_boards";
const LONGEST_WAIT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(crate) struct Store {
    pub(super) address: Address,
    pub(super) readers: AnyPool,
    /// For SQLite a single connection, so that writers queue here and never poll for its lock.
    pub(super) writers: AnyPool,
    /// For SQLite alone.
    pub(super) live: Option<NoticeHub>,
}

/// A transaction, and the notices that go out if it commits.
pub(super) struct Transaction {
    inner: sqlx::Transaction<'static, Any>,
    pub(super) notices: Vec<Notice>,
}

impl Store {
    /// Connects, and brings the schema up to date.
    pub(crate) async fn open(address: &Address) -> Result<Self> {
        let opened = async {
            let store = Self::connect(address).await?;
            schema::migrate(&store.writers).await?;
            store.fill_in_looks().await?;
            anyhow::Ok(store)
        };
        opened.await.with_context(|| format!("cannot open {address}"))
    }

    async fn connect(address: &Address) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let url = address.prepare()?;
        let settings = if address.is_postgres() { "SELECT 1" } else { SQLITE_SETTINGS };
        // A pool would retry, and then say only that it timed out.
        let greeting = async {
            let mut first = AnyConnection::connect(&url).await?;
            raw_sql(settings).execute(&mut first).await?;
            first.close().await
        };
        tokio::time::timeout(LONGEST_WAIT, greeting).await.context("it does not answer")??;
        let pool = |size| AnyPoolOptions::new().max_connections(size).acquire_timeout(LONGEST_WAIT);
        let (writers, readers) = if address.is_postgres() {
            let shared = pool(10).connect_lazy(&url)?;
            (shared.clone(), shared)
        } else {
            let pool = |size| pool(size).test_before_acquire(false);
            let writer = pool(1).after_connect(|connection, _| {
                Box::pin(async { raw_sql(SQLITE_SETTINGS).execute(connection).await.map(drop) })
            });
            (writer.connect(&url).await?, pool(4).connect_lazy(&url)?)
        };
        Ok(Self { address: address.clone(), readers, writers, live: None })
    }

    /// Has `live` hear of every change to a board, whichever instance makes it.
    pub(crate) async fn announcing_to(mut self, live: NoticeHub) -> Result<Self> {
        match &self.address {
            Address::Postgres(url) => {
                let hub = live.clone();
                let hear = move |notice: &str| hub.publish(notice.to_owned());
                // Players fetch their boards when they reconnect, and so see what was missed.
                postgres::relay(url.clone(), BOARDS_CHANNEL, hear, move || live.hang_up()).await?;
            }
            Address::File(_) => self.live = Some(live),
        }
        Ok(self)
    }

    pub(crate) async fn ping(&self) -> sqlx::Result<()> {
        query("SELECT 1 FROM migrations").execute(&self.readers).await.map(drop)
    }

    pub(crate) async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    pub(super) async fn begin(&self) -> sqlx::Result<Transaction> {
        let begin = if self.address.is_postgres() { "BEGIN" } else { "BEGIN IMMEDIATE" };
        Ok(Transaction { inner: self.writers.begin_with(begin).await?, notices: Vec::new() })
    }

    /// Returns once the change is on the disk.
    pub(super) async fn commit(
        &self,
        Transaction { inner, notices }: Transaction,
    ) -> sqlx::Result<()> {
        inner.commit().await?;
        for notice in notices {
            let notice = serde_json::to_string(&notice).expect("a notice is plain data");
            if let Some(live) = &self.live {
                live.publish(notice);
            } else if self.address.is_postgres() {
                postgres::notify(&self.writers, BOARDS_CHANNEL, &notice).await;
            }
        }
        Ok(())
    }
}

impl Transaction {
    pub(super) fn sql(&mut self) -> &mut AnyConnection {
        &mut self.inner
    }
}
