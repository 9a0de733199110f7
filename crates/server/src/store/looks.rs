//! How the accounts' names look, so that no new one can pass for another.

use sqlx::{query, query_as};

use super::Store;
use super::database::Transaction;
use crate::name::{Name, look_key};

impl Store {
    /// For accounts from an older server or a backup, which keep their names however alike.
    pub(super) async fn fill_in_looks(&self) -> sqlx::Result<()> {
        let mut change = self.begin().await?;
        let lacking = query_as::<_, (i64, String)>(
            "SELECT id, name FROM accounts
             WHERE NOT EXISTS (SELECT 1 FROM name_looks WHERE account = id)",
        );
        for (id, name) in lacking.fetch_all(change.sql()).await? {
            let insert = query("INSERT INTO name_looks VALUES ($1, $2, $1) ON CONFLICT DO NOTHING");
            insert.bind(id).bind(look_key(&name)).execute(change.sql()).await?;
        }
        self.commit(change).await
    }

    pub(crate) async fn has_look_alike(&self, name: &Name) -> sqlx::Result<bool> {
        let select = query("SELECT account FROM name_looks WHERE look_key = $1 LIMIT 1");
        Ok(select.bind(&name.key).fetch_optional(&self.readers).await?.is_some())
    }
}

impl Transaction {
    /// False if another account's name looks the same.
    pub(super) async fn claim_look(&mut self, account: i64, name: &Name) -> sqlx::Result<bool> {
        let insert = query(
            "INSERT INTO name_looks SELECT $1, $2, 0
             WHERE NOT EXISTS (SELECT 1 FROM name_looks WHERE look_key = $2)
             ON CONFLICT DO NOTHING",
        );
        Ok(insert.bind(account).bind(&name.key).execute(self.sql()).await?.rows_affected() == 1)
    }
}
