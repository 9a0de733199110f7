//! The saves of the endless games: one that is current, and the copies that lost to it.

use axum::http::StatusCode;
use geo_vermonter_protocol::{SaveReceipt, StoredSave};
use sqlx::{query, query_as, query_scalar};

use super::database::Transaction;
use super::{Account, Store};
use crate::check::{CheckedSave, SnapshotDigests};
use crate::clock;
use crate::refusal::{Refusal, Result};

/// For each game, of those that were refused and again of those that were replaced.
const KEPT_COPIES: i64 = 5;
const KEPT_SNAPSHOTS: i64 = 500;
/// Only its own device vouches for when a game began, and idle time is worth points.
const LONGEST_UNSEEN: i64 = 30 * clock::DAY;

/// What an upload goes on from.
#[derive(Clone, Copy)]
pub(crate) enum BaseRevision {
    Revision(i64),
    /// Whatever is there: the player has chosen.
    Any,
}

impl Store {
    pub(crate) async fn save(&self, account: i64, game: &str) -> sqlx::Result<Option<StoredSave>> {
        let select = query_as(
            "SELECT revision, saved, why_not, body FROM saves WHERE account = $1 AND game = $2",
        );
        let found: Option<(i64, i64, String, String)> =
            select.bind(account).bind(game).fetch_optional(&self.readers).await?;
        Ok(found.map(|(revision, saved, why_not, save)| StoredSave {
            revision,
            saved,
            ranked: why_not.is_empty(),
            save,
        }))
    }

    pub(crate) async fn saved_games(&self, account: i64) -> sqlx::Result<Vec<String>> {
        let select = query_scalar("SELECT game FROM saves WHERE account = $1 ORDER BY game");
        select.bind(account).fetch_all(&self.readers).await
    }

    /// Oldest first.
    pub(crate) async fn kept_saves(&self, account: i64) -> sqlx::Result<Vec<String>> {
        let select =
            query_scalar("SELECT body FROM kept_saves WHERE account = $1 ORDER BY changed");
        select.bind(account).fetch_all(&self.readers).await
    }

    pub(crate) async fn put_save(
        &self,
        account: &Account,
        sent: &CheckedSave,
        base: BaseRevision,
    ) -> Result<SaveReceipt> {
        let (mut change, number) = self.begin_upload(account).await?;
        let (game, round) = (&sent.summary.game, sent.summary.id.to_string());
        let select = query_as(
            "SELECT revision, round, digest, why_not FROM saves WHERE account = $1 AND game = $2",
        );
        let current: Option<(i64, String, String, String)> =
            select.bind(account.id).bind(game).fetch_optional(change.sql()).await?;
        let revision = current.as_ref().map_or(1, |(revision, ..)| revision + 1);
        match (current, base) {
            (None, _) => {}
            (Some((revision, _, digest, why_not)), _) if digest == sent.digest => {
                return Ok(receipt(revision, &why_not));
            }
            (Some((revision, ..)), BaseRevision::Revision(base)) if base != revision => {
                change.keep_refused(account, sent, number).await?;
                self.commit(change).await?;
                let sentence = "Another device has saved this game since this one last did.";
                return Err(Refusal::new(StatusCode::CONFLICT, sentence));
            }
            (Some((_, same, ..)), BaseRevision::Revision(_)) if same == round => {}
            (Some(_), _) => change.keep_current(account, sent, number).await?,
        }

        let why_not = change.vouch_for(account, sent, number).await?.err().unwrap_or_default();
        let upsert = query(
            "INSERT INTO saves VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (account, game) DO UPDATE
             SET revision = $3, saved = $4, round = $5, why_not = $6, digest = $7, body = $8",
        );
        let upsert =
            upsert.bind(account.id).bind(game).bind(revision).bind(clock::now()).bind(round);
        upsert.bind(why_not).bind(&sent.digest).bind(&sent.json).execute(change.sql()).await?;
        if why_not.is_empty() {
            let news = sent.news(&account.name, change.best_score(&sent.summary).await?);
            change.place(account, &sent.summary, None, clock::today(), news).await?;
        }
        self.commit(change).await?;
        Ok(receipt(revision, why_not))
    }
}

fn receipt(revision: i64, why_not: &str) -> SaveReceipt {
    let ranked = why_not.is_empty();
    SaveReceipt { revision, ranked, why_not: (!ranked).then(|| why_not.to_owned()) }
}

impl Transaction {
    async fn keep_refused(
        &mut self,
        account: &Account,
        sent: &CheckedSave,
        number: i64,
    ) -> Result<()> {
        let insert =
            query("INSERT INTO kept_saves VALUES ($1, $2, $3, $4, 1, $5) ON CONFLICT DO NOTHING");
        let insert = insert.bind(account.id).bind(&sent.summary.game).bind(&sent.digest);
        insert.bind(number).bind(&sent.json).execute(self.sql()).await?;
        self.forget_old_copies(account, sent, true).await
    }

    /// Keeps the save that `sent` replaces. A kept copy of `sent` itself is needed no more.
    async fn keep_current(
        &mut self,
        account: &Account,
        sent: &CheckedSave,
        number: i64,
    ) -> Result<()> {
        let game = &sent.summary.game;
        let delete =
            query("DELETE FROM kept_saves WHERE account = $1 AND game = $2 AND digest = $3");
        delete.bind(account.id).bind(game).bind(&sent.digest).execute(self.sql()).await?;
        let insert = query(
            "INSERT INTO kept_saves SELECT account, game, digest, $3, 0, body FROM saves
             WHERE account = $1 AND game = $2
             ON CONFLICT (account, game, digest) DO UPDATE SET changed = $3, refused = 0",
        );
        insert.bind(account.id).bind(game).bind(number).execute(self.sql()).await?;
        self.forget_old_copies(account, sent, false).await
    }

    /// By kind, so that a device that keeps being refused cannot push out a replaced save.
    async fn forget_old_copies(
        &mut self,
        account: &Account,
        sent: &CheckedSave,
        refused: bool,
    ) -> Result<()> {
        let delete = query(
            "DELETE FROM kept_saves WHERE account = $1 AND game = $2 AND refused = $3 AND changed <= (
                 SELECT changed FROM kept_saves WHERE account = $1 AND game = $2 AND refused = $3
                 ORDER BY changed DESC LIMIT 1 OFFSET $4)",
        );
        let delete = delete.bind(account.id).bind(&sent.summary.game).bind(i64::from(refused));
        delete.bind(KEPT_COPIES).execute(self.sql()).await?;
        Ok(())
    }

    /// Ties a save to what the server has seen before, or says why it cannot be ranked.
    async fn vouch_for(
        &mut self,
        account: &Account,
        sent: &CheckedSave,
        number: i64,
    ) -> Result<Result<(), &'static str>> {
        let summary = &sent.summary;
        let snapshots = match &sent.snapshots {
            Ok(snapshots) => snapshots,
            Err(why_not) => return Ok(Err(why_not)),
        };
        if let Some(start) = &snapshots.start {
            let known = query(
                "SELECT changed FROM snapshots WHERE account = $1 AND game = $2 AND digest = $3",
            );
            let known = known.bind(account.id).bind(&summary.game).bind(start);
            if known.fetch_optional(self.sql()).await?.is_none() {
                return Ok(Err("The server has not seen how this game got so far."));
            }
        }
        let setup = format!("{} {}", summary.game, summary.id);
        if summary.began < clock::now() - LONGEST_UNSEEN {
            if !self.has_claim(&setup, account, summary).await? {
                return Ok(Err("This game began over 30 days before the server first saw it."));
            }
        } else if !self.claim(&setup, account, summary).await? {
            return Ok(Err(
                "The server knows this game as another player's, or from another time.",
            ));
        }
        self.remember(account, &summary.game, snapshots, number).await?;
        Ok(Ok(()))
    }

    async fn remember(
        &mut self,
        account: &Account,
        game: &str,
        snapshots: &SnapshotDigests,
        number: i64,
    ) -> Result<()> {
        let delete = query(
            "DELETE FROM snapshots WHERE account = $1 AND game = $2 AND (is_end = 1 OR changed < (
                 SELECT changed FROM snapshots WHERE account = $1 AND game = $2
                 ORDER BY changed DESC LIMIT 1 OFFSET $3))",
        );
        delete.bind(account.id).bind(game).bind(KEPT_SNAPSHOTS).execute(self.sql()).await?;
        let lasting = snapshots.start.iter().chain(&snapshots.passed).map(|digest| (digest, 0_i64));
        for (digest, is_end) in lasting.chain([(&snapshots.end, 1)]) {
            let upsert = query(
                "INSERT INTO snapshots VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (account, game, digest) DO UPDATE SET changed = $4",
            );
            let upsert = upsert.bind(account.id).bind(game).bind(digest).bind(number);
            upsert.bind(is_end).execute(self.sql()).await?;
        }
        Ok(())
    }
}
