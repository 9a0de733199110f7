//! Accounts and their logins.

use geo_vermonter_protocol::Notice;
use sqlx::{query, query_as, query_scalar};

use super::Store;
use super::database::Transaction;
use crate::name::{LoginKey, Name};
use crate::refusal::{Refusal, Result};
use crate::{clock, secrets};

const LOGIN_LASTS: i64 = 30 * clock::DAY;
/// Past this many, an account's oldest login ends.
const MAX_LOGINS: i64 = 100;

#[derive(Clone)]
pub(crate) struct Account {
    pub(crate) id: i64,
    pub(crate) name: String,
    pub(crate) name_key: String,
    pub(crate) password_hash: String,
    pub(crate) joined: i64,
    pub(crate) last_game: Option<String>,
}

type Columns = (i64, String, String, String, i64, String);

impl From<Columns> for Account {
    fn from((id, name, name_key, password_hash, joined, last_game): Columns) -> Self {
        let last_game = Some(last_game).filter(|game| !game.is_empty());
        Self { id, name, name_key, password_hash, joined, last_game }
    }
}

impl Store {
    /// Also locks the account, so that its uploads take turns, and returns this one's number.
    pub(super) async fn begin_upload(&self, account: &Account) -> Result<(Transaction, i64)> {
        let mut change = self.begin().await?;
        let count = "UPDATE accounts SET changes = changes + 1 WHERE id = $1 RETURNING changes";
        let number = query_scalar(count).bind(account.id).fetch_optional(change.sql()).await?;
        Ok((change, number.ok_or_else(Refusal::logged_out)?))
    }

    /// `None` if the name is taken, or looks like one that is.
    pub(crate) async fn add_account(
        &self,
        name: &Name,
        hash: &str,
    ) -> sqlx::Result<Option<Account>> {
        let insert = query_as::<_, Columns>(
            "INSERT INTO accounts (id, name, name_key, password_hash, joined)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (name_key) DO NOTHING
             RETURNING id, name, name_key, password_hash, joined, last_game",
        );
        let insert =
            insert.bind(secrets::new_id()).bind(&name.shown).bind(name.login_key().0).bind(hash);
        let mut change = self.begin().await?;
        let added = insert.bind(clock::now()).fetch_optional(change.sql()).await?;
        let Some(account) = added.map(Account::from) else { return Ok(None) };
        if !change.claim_look(account.id, name).await? {
            return Ok(None);
        }
        self.commit(change).await?;
        Ok(Some(account))
    }

    pub(crate) async fn account_named(&self, key: &LoginKey) -> sqlx::Result<Option<Account>> {
        let select = query_as::<_, Columns>(
            "SELECT id, name, name_key, password_hash, joined, last_game
             FROM accounts WHERE name_key = $1",
        );
        Ok(select.bind(&key.0).fetch_optional(&self.readers).await?.map(Account::from))
    }

    pub(crate) async fn account_of(&self, token_hash: &str) -> sqlx::Result<Option<Account>> {
        let select = query_as::<_, Columns>(
            "SELECT id, name, name_key, password_hash, joined, last_game
             FROM logins JOIN accounts ON id = account WHERE token_hash = $1 AND expires > $2",
        );
        let found =
            select.bind(token_hash).bind(clock::now()).fetch_optional(&self.readers).await?;
        Ok(found.map(Account::from))
    }

    /// Returns a new token, unless the password has changed since `account` was read.
    pub(crate) async fn log_in(&self, account: &Account) -> sqlx::Result<Option<String>> {
        let (token, now, mut change) = (secrets::new_token(), clock::now(), self.begin().await?);
        // An update, so that it waits for a change of password that is under way.
        let unchanged =
            query("UPDATE accounts SET changes = changes WHERE id = $1 AND password_hash = $2");
        let unchanged = unchanged.bind(account.id).bind(&account.password_hash);
        if unchanged.execute(change.sql()).await?.rows_affected() == 0 {
            return Ok(None);
        }
        let sweep = query(
            "DELETE FROM logins WHERE account = $1 AND token_hash NOT IN (
                 SELECT token_hash FROM logins WHERE account = $1 AND expires > $2
                 ORDER BY expires DESC LIMIT $3)",
        );
        sweep.bind(account.id).bind(now).bind(MAX_LOGINS - 1).execute(change.sql()).await?;
        let insert = query("INSERT INTO logins VALUES ($1, $2, $3)").bind(secrets::digest(&token));
        insert.bind(account.id).bind(now + LOGIN_LASTS).execute(change.sql()).await?;
        self.commit(change).await?;
        Ok(Some(token))
    }

    pub(crate) async fn log_out(&self, token_hash: &str) -> sqlx::Result<()> {
        let mut change = self.begin().await?;
        let delete = query("DELETE FROM logins WHERE token_hash = $1");
        delete.bind(token_hash).execute(change.sql()).await?;
        self.commit(change).await
    }

    /// Ends every login but the one whose token has the hash `spared`.
    pub(crate) async fn set_password(
        &self,
        account: i64,
        hash: &str,
        spared: Option<&str>,
    ) -> sqlx::Result<()> {
        let mut change = self.begin().await?;
        let update = query("UPDATE accounts SET password_hash = $1 WHERE id = $2");
        update.bind(hash).bind(account).execute(change.sql()).await?;
        let delete = query("DELETE FROM logins WHERE account = $1 AND token_hash <> $2");
        delete.bind(account).bind(spared.unwrap_or_default()).execute(change.sql()).await?;
        self.commit(change).await
    }

    pub(crate) async fn set_last_game(&self, account: i64, game: &str) -> sqlx::Result<()> {
        let mut change = self.begin().await?;
        let update = query("UPDATE accounts SET last_game = $1 WHERE id = $2");
        update.bind(game).bind(account).execute(change.sql()).await?;
        self.commit(change).await
    }

    /// Everything else of theirs goes with it.
    pub(crate) async fn delete_account(&self, account: i64) -> sqlx::Result<()> {
        let mut change = self.begin().await?;
        let boards = query_as("SELECT game, mode FROM bests WHERE account = $1 AND all_time = 1");
        let boards: Vec<(String, String)> = boards.bind(account).fetch_all(change.sql()).await?;
        let removed =
            |(game, mode)| Notice { game, mode, name: String::new(), score: 0, news: None };
        change.notices.extend(boards.into_iter().map(removed));
        query("DELETE FROM accounts WHERE id = $1").bind(account).execute(change.sql()).await?;
        self.commit(change).await
    }
}
