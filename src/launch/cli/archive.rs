//! `geo-vermonter export` and `geo-vermonter import`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use geo_vermonter_platform::files::{read_at_most, write_whole};
use geo_vermonter_platform::store::{DiskStore, Progress};
use geo_vermonter_saves::{Archive, Reach, Saves};
use geo_vermonter_text::count;

/// An earlier export is replaced only by one that has all of its play.
pub(super) fn export(folder: &Path, file: &Path) -> Result<ExitCode, String> {
    let name = file.display();
    let earlier = read_at_most(file, Archive::MAX_BYTES).unwrap_or_default();
    if !earlier.is_empty() && !Archive::is_begun_by(&earlier) {
        return Err(format!("{name} exists and is no earlier export; choose another name"));
    }
    let mut opened = OpenSaves::in_folder(folder)?;
    let export = opened.saves.export(Reach::Everyone);
    let met_damage = opened.file_was_damaged || export.met_damage;

    let lacks = match Archive::read(&earlier) {
        Ok(archive) => match opened.saves.count_missing(&archive) {
            0 => None,
            missing => {
                Some(format!("has {} that the saved data lacks", count(missing, "item", "items")))
            }
        },
        Err(_) if earlier.is_empty() => None,
        Err(cause) => Some(format!("cannot be compared with the saved data ({cause})")),
    };
    let keeps_earlier = lacks.is_some() && (met_damage || opened.saves.holds_damage());
    let target = if keeps_earlier { beside(file, "new") } else { file.to_owned() };
    match lacks {
        Some(lacks) if keeps_earlier => eprintln!(
            "warning: {name} {lacks}, so it is left as it is. Import it to get them back."
        ),
        Some(lacks) => {
            let kept = beside(file, "earlier");
            fs::copy(file, &kept).map_err(|error| format!("cannot keep {name}: {error}"))?;
            eprintln!("warning: the earlier {name} {lacks}, so it is kept as {}", kept.display());
        }
        None => {}
    }
    write_whole(&target, export.json.as_bytes())
        .map_err(|error| format!("cannot write {}: {error}", target.display()))?;
    // An export is most needed when the disk takes nothing more, so that is no failure here.
    let _ = opened.finish();
    println!("{export} Saved as {}", target.display());
    Ok(status(met_damage || keeps_earlier))
}

pub(super) fn import(folder: &Path, file: &Path) -> Result<ExitCode, String> {
    let refusal = |cause: String| format!("nothing was imported from {}: {cause}", file.display());
    let bytes =
        read_at_most(file, Archive::MAX_BYTES).map_err(|error| refusal(error.to_string()))?;
    let archive = Archive::read(&bytes).map_err(|cause| refusal(cause.to_string()))?;
    let mut opened = OpenSaves::in_folder(folder)?;
    let imported = opened.saves.import(archive);
    if let Err(cause) = opened.finish() {
        opened.saves.undo_import(imported);
        return Err(refusal(cause));
    }
    println!("{imported}");
    Ok(status(imported.met_damage()))
}

/// Unlike a game, a command has no use for saves that are not really on the disk.
struct OpenSaves {
    saves: Saves,
    progress: Arc<Progress>,
    file_was_damaged: bool,
}

impl OpenSaves {
    fn in_folder(folder: &Path) -> Result<Self, String> {
        let (store, damage) = DiskStore::open(folder)
            .map_err(|cause| format!("cannot use {}: {cause}", folder.display()))?;
        damage.iter().for_each(|damage| eprintln!("warning: {damage}"));
        let progress = store.progress();
        Ok(Self { saves: Saves::open(store), progress, file_was_damaged: damage.is_some() })
    }

    fn finish(&mut self) -> Result<(), String> {
        self.saves.take_warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        self.saves.commit();
        self.progress.wait()
    }
}

/// A free name such as `backup.earlier-1.json`.
fn beside(file: &Path, word: &str) -> PathBuf {
    let mut names = (1..).map(|count| file.with_extension(format!("{word}-{count}.json")));
    names.find(|name| !name.exists()).expect("they never run out")
}

fn status(met_damage: bool) -> ExitCode {
    if met_damage { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
