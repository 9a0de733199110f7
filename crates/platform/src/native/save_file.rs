//! The save file: a redb table of MessagePack strings, as bevy_pkv writes one. bevy_pkv itself
//! can neither list its keys nor write several at once.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use geo_vermonter_saves::is_derived;
use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition, TableError};

use super::panics;

const NAME: &str = "saves.redb";
const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("redb");

/// `None` removes a key.
pub(super) type Changes = BTreeMap<String, Option<String>>;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another copy of the game is using it")]
    InUse,
    #[error("its saves were written by a newer version of the game, and are left as they are")]
    Newer,
    #[error("the save file is damaged")]
    Damaged,
    #[error(transparent)]
    Disk(#[from] io::Error),
}

impl From<redb::Error> for OpenError {
    fn from(error: redb::Error) -> Self {
        match error {
            redb::Error::DatabaseAlreadyOpen => Self::InUse,
            redb::Error::Io(error)
                if !matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::UnexpectedEof) =>
            {
                Self::Disk(error)
            }
            redb::Error::PreviousIo => Self::Disk(io::Error::other("the disk refused a write")),
            // redb has no error of its own for a later file format.
            error if error.to_string().contains("file format version <=") => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

/// Claims the folder for as long as the returned file is open.
pub(super) fn lock(folder: &Path) -> Result<File, OpenError> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join("lock"))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        // Some network drives cannot lock, which is no reason not to save on them.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

pub(super) struct SaveFile(Database);

#[derive(Default)]
pub(super) struct Contents {
    pub values: BTreeMap<String, String>,
    /// Where the file has gone, if it was damaged.
    pub set_aside_as: Option<PathBuf>,
}

impl SaveFile {
    /// A damaged file is set aside, and a new one is given all that can be read from it.
    pub(super) fn open(folder: &Path) -> Result<(Self, Contents), OpenError> {
        let mut contents = Contents::default();
        let checked = Self::create(&folder.join(NAME)).and_then(|mut file| {
            // Reading checks no checksums, so it reaches what the check would refuse.
            let read = file.read_into(&mut contents.values);
            let checked = read.and_then(|()| guarded(|| Ok(file.0.check_integrity()?)));
            match checked {
                Ok(_) => Ok(file),
                Err(error) => {
                    panics::catch(|| drop(file)).map_or(Err(OpenError::Damaged), |()| Err(error))
                }
            }
        });
        if !matches!(checked, Err(OpenError::Damaged)) {
            return Ok((checked?, contents));
        }
        contents.values.retain(|key, _| !is_derived(key));
        contents.set_aside_as = Some(replace(folder, &contents.values)?);
        Ok((Self::reopen(folder)?, contents))
    }

    pub(super) fn reopen(folder: &Path) -> Result<Self, OpenError> {
        Self::create(&folder.join(NAME))
    }

    /// Writes all of the changes, or none.
    pub(super) fn write(&self, changes: &Changes) -> Result<(), OpenError> {
        guarded(|| {
            let mut transaction = self.0.begin_write()?;
            // Otherwise damage to the last commit would pass for a crash, and undo it unseen.
            transaction.set_two_phase_commit(true);
            let mut table = transaction.open_table(TABLE)?;
            for (key, value) in changes {
                let packed =
                    value.as_ref().map(|text| rmp_serde::to_vec(text).expect("it is text"));
                match packed {
                    Some(bytes) => table.insert(key.as_str(), bytes.as_slice())?,
                    None => table.remove(key.as_str())?,
                };
            }
            drop(table);
            Ok(transaction.commit()?)
        })
    }

    fn create(path: &Path) -> Result<Self, OpenError> {
        let is_new = !path.exists();
        guarded(|| Ok(Self(Database::create(path)?))).inspect_err(|_| {
            // A full disk leaves half a new file, which would later pass for a damaged save.
            if is_new {
                let _ = fs::remove_file(path);
            }
        })
    }

    /// After damage, what lies beyond it is read from the other end.
    fn read_into(&self, values: &mut BTreeMap<String, String>) -> Result<(), OpenError> {
        let mut read = |backwards: bool| {
            guarded(|| {
                let table = match self.0.begin_read()?.open_table(TABLE) {
                    Err(TableError::TableDoesNotExist(_)) => return Ok(()),
                    table => table?,
                };
                let mut entries = table.iter()?;
                while let Some(entry) = if backwards { entries.next_back() } else { entries.next() }
                {
                    let (key, value) = entry?;
                    let text = rmp_serde::from_slice(value.value())
                        .unwrap_or_else(|_| String::from_utf8_lossy(value.value()).into_owned());
                    values.insert(key.value().to_owned(), text);
                }
                Ok(())
            })
        };
        read(false).inspect_err(|_| _ = read(true))
    }
}

/// redb panics on some kinds of damage.
fn guarded<T>(work: impl FnOnce() -> Result<T, redb::Error>) -> Result<T, OpenError> {
    Ok(panics::catch(work).map_err(|_| OpenError::Damaged)??)
}

/// The new file is whole before the old one moves. Returns where that went.
fn replace(folder: &Path, values: &BTreeMap<String, String>) -> Result<PathBuf, OpenError> {
    let new = folder.join("saves.rescued.redb");
    let _ = fs::remove_file(&new);
    let changes = values.iter().map(|(key, value)| (key.clone(), Some(value.clone()))).collect();
    SaveFile::create(&new)?.write(&changes)?;
    let mut names = (1..).map(|count| folder.join(format!("saves.damaged-{count}.redb")));
    let aside = names.find(|name| !name.exists()).expect("they never run out");
    fs::copy(folder.join(NAME), &aside)?;
    fs::rename(new, folder.join(NAME))?;
    Ok(aside)
}
