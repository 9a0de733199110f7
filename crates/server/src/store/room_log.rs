//! A room's log: its lines, and the notice that it has more.

use sqlx::{Any, AnyConnection, Executor, query, query_as};

use super::{Address, Store, postgres};

/// The most lines that are read at once.
pub(crate) const LOG_PAGE: usize = 2_000;
const CHANNEL: &str = "geo_vermonter_rooms";

pub(crate) struct LogLine {
    /// Of whoever this line lets in; otherwise empty.
    pub(crate) token_hash: String,
    pub(crate) body: String,
}

impl Store {
    /// A page of the log, from this line on.
    pub(crate) async fn room_lines(&self, room: i64, from: u64) -> sqlx::Result<Vec<LogLine>> {
        select_lines(&self.readers, room, from, LOG_PAGE as i64).await
    }

    /// Calls `changed` with the id of each room that any instance changes. SQLite has no others.
    pub(crate) async fn hear_of_rooms(
        &self,
        changed: impl Fn(i64) + Send + Sync + 'static,
    ) -> sqlx::Result<()> {
        let Address::Postgres(url) = &self.address else { return Ok(()) };
        let hear = move |room: &str| room.parse().into_iter().for_each(&changed);
        // Rooms read their logs every few seconds anyway, and so find what was missed.
        postgres::relay(url.clone(), CHANNEL, hear, || ()).await
    }

    pub(super) fn announce_room(&self, room: i64) {
        if self.address.is_postgres() {
            let pool = self.writers.clone();
            tokio::spawn(async move { postgres::notify(&pool, CHANNEL, &room.to_string()).await });
        }
    }
}

pub(super) async fn insert_line(
    sql: &mut AnyConnection,
    room: i64,
    number: u64,
    LogLine { token_hash, body }: &LogLine,
) -> sqlx::Result<()> {
    let insert = query("INSERT INTO room_lines VALUES ($1, $2, $3, $4)").bind(room);
    insert.bind(number as i64).bind(token_hash).bind(body).execute(sql).await.map(drop)
}

pub(super) async fn select_lines(
    sql: impl Executor<'_, Database = Any>,
    room: i64,
    from: u64,
    most: i64,
) -> sqlx::Result<Vec<LogLine>> {
    let select = query_as(
        "SELECT token_hash, body FROM room_lines WHERE room = $1 AND line >= $2
         ORDER BY line LIMIT $3",
    );
    let rows = select.bind(room).bind(from as i64).bind(most).fetch_all(sql).await?;
    Ok(rows.into_iter().map(|(token_hash, body)| LogLine { token_hash, body }).collect())
}
