//! Each player's best, for each game, mode and period.

use geo_vermonter_protocol::{Notice, Row};
use geo_vermonter_rules::{Daily, Day, Millis, Outcome, Standing, Summary};
use sqlx::any::AnyRow;
use sqlx::{Row as _, query, query_as, query_scalar};

use super::database::Transaction;
use super::{Account, Store};
use crate::clock;
use crate::name::check_shown;

const ROWS: i64 = 100;

/// A row, before it is known whether the asker may see its title.
pub(crate) struct BoardEntry {
    pub(crate) game: String,
    pub(crate) mode: String,
    pub(crate) daily: Option<Daily>,
    pub(crate) row: Row,
}

impl BoardEntry {
    fn read(columns: &AnyRow) -> sqlx::Result<Self> {
        let number = |column| columns.try_get::<i64, _>(column);
        let text = |column| columns.try_get::<String, _>(column);
        let record = Some(number("record")?).filter(|&record| record != 0);
        let outcome = if record.is_some() { Outcome::Won } else { Outcome::UnderWay };
        let time = Millis(number("millis")? as u64);
        let standing = Standing::new(outcome, number("score")?, number("moves")? as u32, time);
        let row = Row { name: text("name")?, standing, title: text("title")?, record };
        let daily = Daily::try_from(text("daily")?).ok();
        Ok(Self { game: text("game")?, mode: text("mode")?, daily, row })
    }
}

impl Store {
    /// The top of one day's board, or of the all-time one. It reads only the rows that it returns.
    pub(crate) async fn top(
        &self,
        game: &str,
        mode: &str,
        day: Option<Day>,
    ) -> sqlx::Result<Vec<BoardEntry>> {
        let select = query(
            "SELECT bests.*, (SELECT name FROM accounts WHERE id = account) AS name
             FROM bests WHERE game = $1 AND mode = $2 AND day = $3
             ORDER BY score DESC, moves, millis, reached LIMIT $4",
        );
        let select = select.bind(game).bind(mode).bind(day_column(day)).bind(ROWS);
        select.fetch_all(&self.readers).await?.iter().map(BoardEntry::read).collect()
    }

    /// Leaps through the index from one mode to the next, where DISTINCT would read every score.
    pub(crate) async fn modes(&self, game: &str) -> sqlx::Result<Vec<String>> {
        let select = query_scalar(
            "WITH RECURSIVE found (mode) AS (
                 SELECT MIN(mode) FROM bests WHERE game = $1
                 UNION ALL
                 SELECT (SELECT MIN(mode) FROM bests WHERE game = $1 AND mode > found.mode)
                 FROM found WHERE mode IS NOT NULL)
             SELECT mode FROM found WHERE mode IS NOT NULL",
        );
        select.bind(game).fetch_all(&self.readers).await
    }

    pub(crate) async fn bests_of(&self, account: &Account) -> sqlx::Result<Vec<BoardEntry>> {
        let select = query(
            "SELECT bests.*, name FROM bests JOIN accounts ON id = account
             WHERE account = $1 AND all_time = 1 ORDER BY game, mode",
        );
        select
            .bind(account.id)
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(BoardEntry::read)
            .collect()
    }
}

impl Transaction {
    /// The best score that anyone has in this game's mode.
    pub(super) async fn best_score(&mut self, game: &Summary) -> sqlx::Result<Option<i64>> {
        let select = query_as(
            "SELECT score FROM bests WHERE game = $1 AND mode = $2 AND day = ''
             ORDER BY score DESC LIMIT 1",
        );
        let best = select.bind(&game.game).bind(&game.mode).fetch_optional(self.sql()).await?;
        Ok(best.map(|(score,)| score))
    }

    /// Puts a checked result on the boards where it is the player's best.
    ///
    /// An endless game, which has no `record`, also replaces its own earlier rows.
    pub(super) async fn place(
        &mut self,
        account: &Account,
        game: &Summary,
        record: Option<i64>,
        day: Day,
        news: Option<String>,
    ) -> sqlx::Result<()> {
        let Standing { score, moves, time, .. } = game.standing;
        let mut is_seen = false;
        for period in [None, Some(day)] {
            let upsert = query(
                "INSERT INTO bests VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
                 ON CONFLICT (account, game, mode, all_time) DO UPDATE
                 SET day = $5, score = $6, moves = $7, millis = $8, reached = $9, title = $10,
                     round = $11, record = $12, daily = $13
                 WHERE $5 > bests.day OR ($5 = bests.day AND (
                     (-$6, $7, $8) < (-bests.score, bests.moves, bests.millis)
                     OR ($11 = bests.round AND ($6 <> bests.score OR $10 <> bests.title))))",
            );
            let upsert = upsert.bind(account.id).bind(&game.game).bind(&game.mode);
            let upsert = upsert.bind(i64::from(period.is_none())).bind(day_column(period));
            let upsert = upsert.bind(score).bind(i64::from(moves)).bind(time.0 as i64);
            let upsert = upsert.bind(clock::now()).bind(&game.title).bind(game.id.to_string());
            let upsert = upsert.bind(record.unwrap_or(0)).bind(day_column(game.daily()));
            let changed = upsert.execute(self.sql()).await?.rows_affected() == 1;
            is_seen |= changed && period.is_none_or(|day| day == clock::today());
        }
        if is_seen && check_shown(&account.name).is_ok() {
            let (mode, name) = (game.mode.clone(), account.name.clone());
            self.notices.push(Notice { game: game.game.clone(), mode, name, score, news });
        }
        Ok(())
    }
}

pub(super) fn day_column(day: Option<impl Into<String>>) -> String {
    day.map(Into::into).unwrap_or_default()
}
