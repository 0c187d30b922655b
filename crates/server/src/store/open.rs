//! Connects to the database.

use std::{fs, path::Path, time::Duration};

use anyhow::{Context, Result, bail};
use sqlx::{
    ConnectOptions, Connection,
    pool::PoolOptions,
    postgres::PgConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

use super::database::{Pools, QUERY_TIMEOUT};

const SQLITE_READERS: u32 = 2;
const POSTGRES_CONNECTIONS: u32 = 12;

/// No error from here repeats the URL, which may hold a password.
pub async fn pools(url: Option<&str>, folder: &Path) -> Result<Pools> {
    match url {
        None => sqlite(folder).await.with_context(|| format!("cannot open the database in {}", folder.display())),
        Some(url) if url.starts_with("postgres://") || url.starts_with("postgresql://") => {
            postgres(url).await.context("cannot connect to PostgreSQL")
        }
        Some(_) => bail!("--database-url must begin with postgres://; for SQLite, use --data-dir"),
    }
}

/// A connection that was in use a moment ago is not tested again, which saves a round trip for each query.
fn pool<D: sqlx::Database>(connections: u32) -> PoolOptions<D> {
    let options = PoolOptions::<D>::new().max_connections(connections).acquire_timeout(QUERY_TIMEOUT);
    options.test_before_acquire(false).before_acquire(|connection, about| {
        Box::pin(async move { Ok(about.idle_for < Duration::from_millis(500) || connection.ping().await.is_ok()) })
    })
}

async fn sqlite(folder: &Path) -> Result<Pools> {
    let mut builder = fs::DirBuilder::new();
    // The database holds the players' chat, so other users of the machine must not read it.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;

    // With `Full`, a commit returns only once it is on the disk.
    let options = SqliteConnectOptions::new()
        .filename(folder.join("games.sqlite"))
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .disable_statement_logging();
    let write = pool(1).connect_with(options.clone().pragma("cache_size", "-16000")).await?;
    Ok(Pools::Sqlite { read: pool(SQLITE_READERS).connect_with(options).await?, write })
}

async fn postgres(url: &str) -> Result<Pools> {
    let options = url.parse::<PgConnectOptions>()?.disable_statement_logging();
    // A pool would try again until its timeout, and then not say what was wrong.
    tokio::time::timeout(QUERY_TIMEOUT, options.connect()).await??.close().await?;
    Ok(Pools::Postgres(pool(POSTGRES_CONNECTIONS).connect_lazy_with(options)))
}
