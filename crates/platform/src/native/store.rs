//! Saves on disk. All are read at the start, and a thread does the writing, so that no frame waits
//! for the disk.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use geo_vermonter_saves::{Store, StoreState};

pub use super::save_file::OpenError;
use super::save_file::{self, Changes, SaveFile};

/// Whether the system may erase the saves to make room.
#[allow(clippy::unused_async, reason = "a browser has to be asked")]
pub async fn may_be_erased() -> bool {
    false
}

pub struct DiskStore {
    values: BTreeMap<String, String>,
    changes: Changes,
    /// Or why there is none.
    disk: Result<Disk, String>,
}

struct Disk {
    commits: Sender<Changes>,
    progress: Arc<Progress>,
    writer: JoinHandle<()>,
    _lock: File,
}

/// How far the writer has got.
#[derive(Default)]
pub struct Progress {
    state: Mutex<WriterState>,
    changed: Condvar,
}

#[derive(Default)]
struct WriterState {
    commits_waiting: usize,
    failure: Option<String>,
}

impl DiskStore {
    /// Also gives a sentence for the player if the file was damaged.
    pub fn open(folder: &Path) -> Result<(Self, Option<String>), OpenError> {
        let lock = save_file::lock(folder)?;
        let (file, contents) = SaveFile::open(folder)?;
        let (commits, queue) = mpsc::channel();
        let progress = Arc::<Progress>::default();
        let writer =
            Writer { folder: folder.to_owned(), file: Some(file), progress: progress.clone() };
        let writer =
            thread::Builder::new().name("saves".into()).spawn(move || writer.run(&queue))?;
        let disk = Ok(Disk { commits, progress, writer, _lock: lock });
        let damage = contents.set_aside_as.map(|path| {
            format!(
                "The save file was damaged. All that could be read has been kept, and the file \
                 itself is now {}.",
                path.display()
            )
        });
        Ok((Self { values: contents.values, changes: Changes::new(), disk }, damage))
    }

    /// For play that cannot be kept.
    pub fn in_memory(cause: String) -> Self {
        Self { values: BTreeMap::new(), changes: Changes::new(), disk: Err(cause) }
    }

    pub fn progress(&self) -> Arc<Progress> {
        self.disk.as_ref().map(|disk| disk.progress.clone()).unwrap_or_default()
    }
}

impl Store for DiskStore {
    fn keys(&self) -> Vec<String> {
        self.values.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.values.get(key).cloned())
    }

    fn set(&mut self, key: &str, value: Option<String>) {
        self.changes.insert(key.to_owned(), value.clone());
        match value {
            Some(value) => self.values.insert(key.to_owned(), value),
            None => self.values.remove(key),
        };
    }

    fn commit(&mut self) {
        let changes = std::mem::take(&mut self.changes);
        if let (Ok(disk), false) = (&self.disk, changes.is_empty()) {
            disk.progress.state().commits_waiting += 1;
            // The writer outlives its channel.
            let _ = disk.commits.send(changes);
        }
    }

    fn state(&self) -> StoreState {
        let state = match &self.disk {
            Ok(disk) => disk.progress.state(),
            Err(cause) => return StoreState::Unavailable(cause.clone()),
        };
        if state.commits_waiting > 0 || !self.changes.is_empty() {
            return StoreState::Writing;
        }
        state.failure.clone().map_or(StoreState::Written, StoreState::Failing)
    }
}

impl Drop for DiskStore {
    fn drop(&mut self) {
        self.commit();
        if let Ok(Disk { commits, writer, progress, _lock }) =
            std::mem::replace(&mut self.disk, Err(String::new()))
        {
            drop(commits);
            let _ = writer.join();
            if let Some(cause) = &progress.state().failure {
                eprintln!("warning: the latest play could not be saved: {cause}");
            }
        }
    }
}

impl Progress {
    /// Waits until each commit so far has been written or refused.
    pub fn wait(&self) -> Result<(), String> {
        let state = self.changed.wait_while(self.state(), |state| state.commits_waiting > 0);
        state.unwrap_or_else(PoisonError::into_inner).failure.clone().map_or(Ok(()), Err)
    }

    fn state(&self) -> MutexGuard<'_, WriterState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Writer {
    folder: PathBuf,
    /// After a failed write, redb does nothing until it is reopened.
    file: Option<SaveFile>,
    progress: Arc<Progress>,
}

impl Writer {
    /// What a full disk refuses is tried again with each later commit, and on exit.
    fn run(mut self, queue: &Receiver<Changes>) {
        let mut waiting = Changes::new();
        while let Ok(first) = queue.recv() {
            let commits: Vec<_> = [first].into_iter().chain(queue.try_iter()).collect();
            let count = commits.len();
            waiting.extend(commits.into_iter().flatten());
            self.write(&mut waiting, count);
        }
        if !waiting.is_empty() {
            self.write(&mut waiting, 0);
        }
    }

    fn write(&mut self, waiting: &mut Changes, commits: usize) {
        let file = self.file.take().map_or_else(|| SaveFile::reopen(&self.folder), Ok);
        let written = file.and_then(|file| file.write(waiting).map(|()| self.file = Some(file)));
        if written.is_ok() {
            waiting.clear();
        }
        let mut state = self.progress.state();
        state.commits_waiting -= commits;
        state.failure = written.err().map(|cause| cause.to_string());
        self.progress.changed.notify_all();
    }
}
