//! Rooms: making, finding and deleting them.

use axum::http::StatusCode;
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use super::Store;
use super::room_log::{LogLine, insert_line};
use crate::refusal::{Refusal, Result};
use crate::{clock, secrets};

/// Few beside the 900,000 numbers, so that a free one is soon found and a used one seldom guessed.
const MAX_ROOMS: i64 = 50_000;
const MAX_MAP_BYTES: i64 = 2_000_000_000;

impl Store {
    /// Stores a room under a free number. Returns its id and that number.
    pub(crate) async fn add_room(
        &self,
        settings: &LogLine,
        expires: i64,
        map: Option<&str>,
    ) -> Result<(i64, String)> {
        let (id, map_bytes) = (secrets::new_id(), map.map_or(0, str::len) as i64);
        let totals = "SELECT COUNT(*), CAST(COALESCE(SUM(map_bytes), 0) AS BIGINT) FROM rooms";
        let (rooms, all_maps): (i64, i64) = query_as(totals).fetch_one(&self.readers).await?;
        let full = |sentence| Err(Refusal::new(StatusCode::INSUFFICIENT_STORAGE, sentence));
        if rooms >= MAX_ROOMS {
            return full("This server has as many rooms as it can hold. Please try another day.");
        } else if map.is_some() && all_maps + map_bytes > MAX_MAP_BYTES {
            return full("This server has no space for another map. Please use a built-in one.");
        }
        let mut change = self.begin().await?;
        let number = loop {
            let number = (100_000 + secrets::new_id() % 900_000).to_string();
            let insert = query(
                "INSERT INTO rooms VALUES ($1, $2, $3, 0, $4) ON CONFLICT (number) DO NOTHING",
            );
            let insert = insert.bind(id).bind(&number).bind(expires).bind(map_bytes);
            if insert.execute(change.sql()).await?.rows_affected() == 1 {
                break number;
            }
        };
        insert_line(change.sql(), id, 0, settings).await?;
        if let Some(map) = map {
            let insert = query("INSERT INTO room_maps VALUES ($1, $2)").bind(id).bind(map);
            insert.execute(change.sql()).await?;
        }
        self.commit(change).await?;
        Ok((id, number))
    }

    pub(crate) async fn room_numbered(&self, number: &str) -> sqlx::Result<Option<i64>> {
        let select = query_scalar("SELECT id FROM rooms WHERE number = $1 AND expires > $2");
        select.bind(number).bind(clock::now()).fetch_optional(&self.readers).await
    }

    /// The room with this number, if it gave out the token.
    pub(crate) async fn room_of_token(
        &self,
        number: &str,
        token_hash: &str,
    ) -> sqlx::Result<Option<i64>> {
        let select = query_scalar(
            "SELECT id FROM rooms WHERE number = $1 AND expires > $2 AND id IN
             (SELECT room FROM room_lines WHERE token_hash = $3 AND token_hash <> '')",
        );
        select.bind(number).bind(clock::now()).bind(token_hash).fetch_optional(&self.readers).await
    }

    pub(crate) async fn room_map(&self, room: i64) -> sqlx::Result<Option<String>> {
        let select = query_scalar("SELECT body FROM room_maps WHERE room = $1");
        select.bind(room).fetch_optional(&self.readers).await
    }

    /// Notes that a server is running these rooms' clocks.
    pub(crate) async fn mark_rooms_watched(&self, rooms: &[i64]) -> sqlx::Result<()> {
        let ids = rooms.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        // Two instances would lock the rows in different orders. A locked room is being run.
        let free = if self.address.is_postgres() { "FOR NO KEY UPDATE SKIP LOCKED" } else { "" };
        let update = format!(
            "UPDATE rooms SET watched = $1
             WHERE id IN (SELECT id FROM rooms WHERE id IN ({ids}) {free})"
        );
        let update = query(AssertSqlSafe(update)).persistent(false).bind(clock::now());
        update.execute(&self.writers).await.map(drop)
    }

    pub(crate) async fn delete_room(&self, room: i64) -> sqlx::Result<()> {
        query("DELETE FROM rooms WHERE id = $1").bind(room).execute(&self.writers).await?;
        self.announce_room(room);
        Ok(())
    }

    /// One at a time, so that play elsewhere does not wait for them all.
    pub(crate) async fn delete_expired_rooms(&self) -> sqlx::Result<()> {
        let select = query_scalar("SELECT id FROM rooms WHERE expires <= $1").bind(clock::now());
        for room in select.fetch_all(&self.readers).await? {
            self.delete_room(room).await?;
        }
        Ok(())
    }
}
