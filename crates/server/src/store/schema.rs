//! The schema's versions.

use anyhow::{Result, bail};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, SqlSafeStr};

/// Each takes the schema one version further. A released one never changes: sqlx keeps its digest.
pub(super) const MIGRATIONS: [&str; 3] = [
    include_str!("../../migrations/1_schema.sql"),
    include_str!("../../migrations/2_name_looks.sql"),
    include_str!("../../migrations/3_rooms.sql"),
];

pub(super) async fn migrate(pool: &AnyPool) -> Result<()> {
    // `sqlx::migrate!` would make this list, but compiles sqlx, SQLite and rustls a second time.
    let migrations = (1..).zip(MIGRATIONS).map(|(version, sql)| {
        Migration::new(version, "schema".into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    match Migrator::with_migrations(migrations.collect()).run(pool).await {
        Err(MigrateError::VersionMissing(_)) => bail!("a newer version of the server has used it"),
        outcome => Ok(outcome?),
    }
}
