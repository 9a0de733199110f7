//! The operator's commands.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use crate::cli::Command;
use crate::name::LoginKey;
use crate::secrets::{self, Password};
use crate::store::{Account, Address, Store};

pub(crate) async fn run(command: Command, address: &Address) -> Result<()> {
    let store = match command {
        Command::Restore { .. } => Store::open(address).await?,
        _ => open_existing(address).await?,
    };
    let outcome = carry_out(command, &store).await;
    store.close().await;
    outcome
}

async fn carry_out(command: Command, store: &Store) -> Result<()> {
    match command {
        Command::Backup { file } => back_up(store, &file).await?,
        Command::Restore { file } => {
            let backup = Store::open_backup(&file).await?;
            let copied = backup.copy_into(store).await;
            backup.close().await;
            println!("Restored {} rows.", copied?);
        }
        Command::ResetPassword { name } => {
            let (account, password) = (find(store, &name).await?, secrets::new_password());
            let hash = Password::new(&password).map_err(anyhow::Error::msg)?.hash();
            store.set_password(account.id, &hash, None).await?;
            println!("{password}");
        }
        Command::RemoveUser { name } => {
            let account = find(store, &name).await?;
            store.delete_account(account.id).await?;
            println!("Removed {}.", account.name);
        }
    }
    Ok(())
}

/// A mistyped path must not make an empty database, and then back that up.
async fn open_existing(address: &Address) -> Result<Store> {
    if let Address::File(path) = address {
        ensure!(path.is_file(), "there is no database at {}", path.display());
    }
    Store::open(address).await
}

/// The file gets its name only when it is whole.
async fn back_up(store: &Store, file: &Path) -> Result<()> {
    ensure!(!file.exists(), "{} exists already; choose a new name", file.display());
    let partial = file.with_added_extension(format!("{}.partial", secrets::new_id()));
    let backup = Store::open(&Address::File(partial.clone())).await?;
    let copied = async {
        let rows = store.copy_into(&backup).await?;
        backup.fold_into_one_file().await?;
        anyhow::Ok(rows)
    };
    let copied = copied.await;
    backup.close().await;
    let rows = copied.inspect_err(|_| drop(fs::remove_file(&partial)))?;
    fs::rename(&partial, file).with_context(|| format!("cannot write {}", file.display()))?;
    println!("Copied {rows} rows to {}.", file.display());
    Ok(())
}

async fn find(store: &Store, name: &str) -> Result<Account> {
    let missing = || anyhow!("there is no account named {name:?}");
    store.account_named(&LoginKey::new(name).ok_or_else(missing)?).await?.ok_or_else(missing)
}
