//! Copying one database into another, of either kind.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use sqlx::{AnyPool, AssertSqlSafe, Row, query, query_scalar, raw_sql};

use super::schema::MIGRATIONS;
use super::{Address, Store};

/// The tables that each migration adds, each before those that refer to it.
const TABLES: [&[&str]; MIGRATIONS.len()] = [
    &["accounts", "logins", "records", "claims", "saves", "kept_saves", "snapshots", "bests"],
    &[],
    &["rooms", "room_lines", "room_maps"],
];

impl Store {
    /// Only for reading, so that neither a backup nor a file mistaken for one is ever changed.
    pub(crate) async fn open_backup(file: &Path) -> Result<Self> {
        ensure!(file.is_file(), "there is no backup at {}", file.display());
        let address = Address::File(file.to_owned());
        let readers = AnyPool::connect_lazy(&format!("{}?mode=ro", address.prepare()?))?;
        let version = query_scalar::<_, i64>("SELECT COUNT(*) FROM migrations").fetch_one(&readers);
        let version = version.await.with_context(|| format!("{} is no backup", file.display()))?;
        ensure!(
            version as usize <= MIGRATIONS.len(),
            "a newer version of the server made {}; restore it with that one",
            file.display()
        );
        Ok(Self { address, writers: readers.clone(), readers, live: None })
    }

    /// Copies every row as it was at one moment, or none, and returns how many.
    pub(crate) async fn copy_into(&self, empty: &Self) -> Result<u64> {
        let frozen = "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY";
        let begin = if self.address.is_postgres() { frozen } else { "BEGIN" };
        let (mut from, mut to) = (self.readers.begin_with(begin).await?, empty.begin().await?);
        let accounts: i64 =
            query_scalar("SELECT COUNT(*) FROM accounts").fetch_one(to.sql()).await?;
        ensure!(accounts == 0, "{} has accounts already; restore into a new one", empty.address);
        let mut copied = 0;
        let version: i64 =
            query_scalar("SELECT COUNT(*) FROM migrations").fetch_one(&mut *from).await?;
        for table in TABLES.into_iter().take(version as usize).flatten() {
            let mut rows = query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *from);
            while let Some(row) = rows.try_next().await? {
                let blanks: Vec<_> = (1..=row.len()).map(|column| format!("${column}")).collect();
                let sql = format!("INSERT INTO {table} VALUES ({})", blanks.join(", "));
                let mut insert = query(AssertSqlSafe(sql));
                for column in 0..row.len() {
                    insert = match row.try_get::<i64, _>(column) {
                        Ok(number) => insert.bind(number),
                        Err(_) => insert.bind(row.try_get::<String, _>(column)?),
                    };
                }
                copied += insert.execute(to.sql()).await?.rows_affected();
            }
        }
        empty.commit(to).await?;
        empty.fill_in_looks().await?;
        Ok(copied)
    }

    /// Moves SQLite's log into its main file, so that the one file is the whole database.
    pub(crate) async fn fold_into_one_file(&self) -> sqlx::Result<()> {
        raw_sql("PRAGMA journal_mode = DELETE").execute(&self.writers).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_leaves_no_table_out() {
        let lines = MIGRATIONS.iter().flat_map(|migration| migration.lines());
        let made = lines.filter_map(|line| {
            let rest = line.strip_prefix("CREATE TABLE ")?.trim_start_matches("IF NOT EXISTS ");
            rest.split(' ').next().filter(|&table| !["migrations", "name_looks"].contains(&table))
        });
        assert_eq!(made.collect::<Vec<_>>(), TABLES.concat());
    }
}
