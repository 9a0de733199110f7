//! The records of rounds.

use axum::http::StatusCode;
use geo_vermonter_protocol::{MAX_BODY_BYTES, Receipt, RecordPage};
use geo_vermonter_rules::{Daily, Origin, Outcome};
use sqlx::{query, query_as, query_scalar};

use super::boards::day_column;
use super::database::Transaction;
use super::{Account, Store};
use crate::check::{CheckedRound, PlayedRound};
use crate::refusal::{Refusal, Result};
use crate::secrets;

/// Some 100,000 rounds of Geo Vermonter, or 5,000 mazes.
const ACCOUNT_BYTES: i64 = 100_000_000;
const MAX_BRANCHES: usize = 8;
const PAGE_RECORDS: usize = 500;
/// Less than a body, for the page's own punctuation.
const PAGE_BYTES: i64 = MAX_BODY_BYTES as i64 - 1_000;

pub(crate) struct StoredRecord {
    pub(crate) account: i64,
    pub(crate) game: String,
    pub(crate) daily: Option<Daily>,
    pub(crate) ranked: bool,
    pub(crate) body: String,
}

/// The row that an upload goes into.
struct TargetRow {
    id: i64,
    branch: i64,
    bytes: i64,
}

impl Store {
    pub(crate) async fn add_round(
        &self,
        account: &Account,
        round: &CheckedRound,
    ) -> Result<Receipt> {
        let (mut change, number) = self.begin_upload(account).await?;
        let target = change.slot_for(account, round).await?;
        change.charge(account, round.quoted_bytes - target.bytes).await?;
        let why_not = match target.branch {
            0 => change.why_unranked(account, round).await?,
            _ => Some("Another version of this round reached the server first."),
        };
        let (summary, outcome) = (&round.summary, round.summary.standing.outcome);
        let daily = summary.daily().filter(|_| summary.origin.is_ranked());
        let upsert = query(
            "INSERT INTO records VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
             ON CONFLICT (account, round, branch) DO UPDATE
             SET changed = $5, finished = $8, won = $9, ranked = $10, bytes = $11, body = $12",
        );
        let upsert = upsert.bind(target.id).bind(account.id).bind(summary.id.to_string());
        let upsert =
            upsert.bind(target.branch).bind(number).bind(&summary.game).bind(day_column(daily));
        let flags = [outcome != Outcome::UnderWay, outcome == Outcome::Won, why_not.is_none()];
        let upsert = flags.into_iter().fold(upsert, |upsert, flag| upsert.bind(i64::from(flag)));
        upsert.bind(round.quoted_bytes).bind(&round.json).execute(change.sql()).await?;
        if why_not.is_none() {
            change.place(account, summary, Some(target.id), round.day, None).await?;
        }
        self.commit(change).await?;
        Ok(Receipt {
            record: target.id,
            ranked: why_not.is_none(),
            why_not: why_not.map(Into::into),
        })
    }

    /// The account's rounds that changed after a cursor, or else its diverged copies.
    pub(crate) async fn page(
        &self,
        account: i64,
        after: i64,
        diverged: bool,
    ) -> Result<RecordPage> {
        let branches = if diverged { (1, i64::MAX) } else { (0, 0) };
        let sizes = query_as(
            "SELECT changed, bytes FROM records
             WHERE account = $1 AND changed > $2 AND branch BETWEEN $3 AND $4
             ORDER BY changed LIMIT $5",
        );
        let sizes = sizes.bind(account).bind(after).bind(branches.0).bind(branches.1);
        let sizes: Vec<(i64, i64)> =
            sizes.bind(PAGE_RECORDS as i64 + 1).fetch_all(&self.readers).await?;
        let mut total = 0;
        let fitting = sizes.iter().take(PAGE_RECORDS).take_while(|(_, bytes)| {
            total += bytes + 1;
            total <= PAGE_BYTES
        });
        let cursor = fitting.last().map_or(after, |&(changed, _)| changed);
        let bodies = query_scalar(
            "SELECT body FROM records
             WHERE account = $1 AND changed > $2 AND branch BETWEEN $3 AND $4 AND changed <= $5
             ORDER BY changed",
        );
        let bodies = bodies.bind(account).bind(after).bind(branches.0).bind(branches.1);
        let records = bodies.bind(cursor).fetch_all(&self.readers).await?;
        Ok(RecordPage { records, cursor, more: sizes.last().is_some_and(|last| last.0 > cursor) })
    }

    pub(crate) async fn record(&self, id: i64) -> sqlx::Result<Option<StoredRecord>> {
        let select =
            query_as("SELECT account, game, daily, ranked, body FROM records WHERE id = $1");
        let found: Option<(i64, String, String, i64, String)> =
            select.bind(id).fetch_optional(&self.readers).await?;
        Ok(found.map(|(account, game, daily, ranked, body)| {
            let daily = Daily::try_from(daily).ok();
            StoredRecord { account, game, daily, ranked: ranked == 1, body }
        }))
    }

    pub(crate) async fn has_finished(
        &self,
        account: i64,
        game: &str,
        daily: &Daily,
    ) -> sqlx::Result<bool> {
        let select = query(
            "SELECT finished FROM records
             WHERE account = $1 AND game = $2 AND daily = $3 AND finished = 1 LIMIT 1",
        );
        let select = select.bind(account).bind(game).bind(daily.to_string());
        Ok(select.fetch_optional(&self.readers).await?.is_some())
    }

    /// For each game, how many rounds the account has finished, and how many it won.
    pub(crate) async fn tallies(&self, account: i64) -> sqlx::Result<Vec<(String, i64, i64)>> {
        let select = query_as(
            "SELECT game, COUNT(*), CAST(SUM(won) AS BIGINT) FROM records
             WHERE account = $1 AND branch = 0 AND finished = 1 GROUP BY game",
        );
        select.bind(account).fetch_all(&self.readers).await
    }
}

impl Transaction {
    /// The row of the version that `round` goes on from, or else a new one.
    async fn slot_for(&mut self, account: &Account, round: &CheckedRound) -> Result<TargetRow> {
        let select = query_as(
            "SELECT id, branch, bytes, body FROM records
             WHERE account = $1 AND round = $2 ORDER BY branch",
        );
        let select = select.bind(account.id).bind(round.summary.id.to_string());
        let versions: Vec<(i64, i64, i64, String)> = select.fetch_all(self.sql()).await?;
        let played = |json| PlayedRound::of(json).map_err(Refusal::fault);
        for &(id, branch, bytes, ref body) in &versions {
            let (stored, sent) = (played(body)?, played(&round.json)?);
            if sent.leads_to(&stored) {
                return Err(Refusal::new(
                    StatusCode::CONFLICT,
                    "The server has this round already.",
                ));
            } else if stored.leads_to(&sent) {
                return Ok(TargetRow { id, branch, bytes });
            }
        }
        if versions.len() >= MAX_BRANCHES {
            return Err(Refusal::untrue(
                "The server has 8 versions of this round, and keeps no more.",
            ));
        }
        Ok(TargetRow { id: secrets::new_id(), branch: versions.len() as i64, bytes: 0 })
    }

    async fn charge(&mut self, account: &Account, bytes: i64) -> Result<()> {
        let update = query(
            "UPDATE accounts SET record_bytes = record_bytes + $1
             WHERE id = $2 AND record_bytes + $1 <= $3",
        );
        let update = update.bind(bytes).bind(account.id).bind(ACCOUNT_BYTES);
        if update.execute(self.sql()).await?.rows_affected() == 0 {
            let sentence = "This account has 100 MB of rounds, and the server keeps no more.";
            return Err(Refusal::new(StatusCode::INSUFFICIENT_STORAGE, sentence));
        }
        Ok(())
    }

    /// Even a round that is unfinished or lost uses its setup up.
    async fn why_unranked(
        &mut self,
        account: &Account,
        round: &CheckedRound,
    ) -> Result<Option<&'static str>> {
        let game = &round.summary.game;
        let (setup, taken) = match (round.summary.origin, round.summary.daily()) {
            (Origin::Daily { .. }, Some(daily)) if round.is_rebuilt => (
                format!("{game} {daily} {}", account.id),
                "Only your first try at a daily is ranked.",
            ),
            (Origin::Random { seed, .. }, _) if round.is_rebuilt => {
                (format!("{game} {seed}"), "This setup has been played on the server before.")
            }
            _ => return Ok(round.why_not),
        };
        let is_first = self.claim(&setup, account, &round.summary).await?;
        Ok(if is_first { round.why_not } else { Some(taken) })
    }
}
