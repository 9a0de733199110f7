//! Files for the player: written to a folder, and read from one that is picked, typed or dropped.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::tasks;

#[derive(Clone)]
pub struct Files {
    folder: PathBuf,
}

impl Files {
    /// Whether a path may be typed. Some Linux desktops have no picker.
    pub const TAKES_PATH: bool = true;

    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Never replaces a file. Returns a sentence that says where this one is.
    pub fn offer(
        &self,
        stem: &str,
        extension: &str,
        contents: impl AsRef<[u8]>,
    ) -> Result<String, String> {
        let name = |count| {
            if count == 1 {
                format!("{stem}.{extension}")
            } else {
                format!("{stem}-{count}.{extension}")
            }
        };
        let path = (1..)
            .map(|count| self.folder.join(name(count)))
            .find(|path| !path.exists())
            .unwrap_or_default();
        let written =
            fs::create_dir_all(&self.folder).and_then(|()| write_whole(&path, contents.as_ref()));
        written.map_err(|error| format!("{} could not be written: {error}", path.display()))?;
        Ok(format!("Saved as {}", path.display()))
    }

    /// Gives the file's name, and at most one byte more than `max_bytes`. With nothing typed it
    /// opens the picker, and gives `None` if the player cancels.
    pub async fn pick(
        typed: String,
        max_bytes: usize,
    ) -> Result<Option<(String, Vec<u8>)>, String> {
        // File managers put quotes round a copied path.
        let path = PathBuf::from(typed.trim().trim_matches(['"', '\'']));
        let path = match (path.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => path,
        };
        let path = if typed.trim().is_empty() {
            let Some(file) = rfd::AsyncFileDialog::new().pick_file().await else { return Ok(None) };
            file.path().to_owned()
        } else {
            path
        };
        tasks::aside(move || {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            read_at_most(&path, max_bytes)
                .map(|bytes| Some((name, bytes)))
                .map_err(|error| format!("{} could not be read: {error}", path.display()))
        })
        .await
    }
}

/// Does nothing, since Bevy reports the files that are dropped on a window.
pub fn on_each_drop(_heard: impl Fn(String, Vec<u8>) + 'static) {}

/// One byte past the limit is enough for a parser to refuse the file.
pub fn read_at_most(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes under another name first, so that a crash or a full disk leaves no half of a file.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let part = path.with_added_extension("part");
    fs::write(&part, bytes).and_then(|()| fs::rename(&part, path)).inspect_err(|_| {
        let _ = fs::remove_file(&part);
    })
}
