//! The same setup never ranks twice: the first game that is seen on it has it for good.

use geo_vermonter_rules::Summary;
use sqlx::{query, query_scalar};

use super::Account;
use super::database::Transaction;

impl Transaction {
    /// Whether the setup is this game's, as it is if no other has it.
    pub(super) async fn claim(
        &mut self,
        setup: &str,
        account: &Account,
        game: &Summary,
    ) -> sqlx::Result<bool> {
        let insert = query("INSERT INTO claims VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
        let insert = insert.bind(setup).bind(account.id).bind(game.id.to_string()).bind(game.began);
        let is_new = insert.execute(self.sql()).await?.rows_affected() == 1;
        Ok(is_new || self.has_claim(setup, account, game).await?)
    }

    pub(super) async fn has_claim(
        &mut self,
        setup: &str,
        account: &Account,
        game: &Summary,
    ) -> sqlx::Result<bool> {
        let select = query_scalar::<_, i64>(
            "SELECT began FROM claims WHERE setup = $1 AND account = $2 AND round = $3",
        );
        let select = select.bind(setup).bind(account.id).bind(game.id.to_string());
        Ok(select.fetch_optional(self.sql()).await? == Some(game.began))
    }
}
