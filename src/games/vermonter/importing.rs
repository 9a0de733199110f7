//! Reading a file that the player has picked or dropped: a map, a list of places, or a lesson.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, mpsc};

use bevy::prelude::*;
use geo_vermonter_maps::{Imported, Map};
use geo_vermonter_platform::{files, import, tasks};
use geo_vermonter_rules::vermonter::{LessonFile, StoredMap};
use geo_vermonter_saves::Archive;

use super::info::{ADD_MAP, LESSONS, MAPS, SYSTEMS};
use super::own_maps::OwnMaps;
use crate::map::MapLibrary;
use crate::session::{Guided, Request, SaveData};
use crate::ui::{BackgroundTask, Dialogs, FileField, Frame, Notices, Page, Waker};

pub(super) fn plugin(app: &mut App) {
    let (heard, dropped) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    files::on_each_drop(move |name, bytes| {
        let _ = heard.send((name, bytes));
        waker.wake();
    });
    app.init_resource::<Importing>().insert_resource(DroppedOnPage(Mutex::new(dropped)));
    app.add_systems(
        Update,
        (take_drops, take_file, collect).chain().in_set(Frame::Play).in_set(SYSTEMS),
    );
}

#[derive(Resource)]
struct DroppedOnPage(Mutex<mpsc::Receiver<(String, Vec<u8>)>>);

/// A map that has been read, and is yet to be kept.
pub(super) struct Preview {
    pub map: Map,
    pub imported: Imported,
}

#[derive(Resource, Default)]
pub(super) struct Importing {
    pub field: FileField,
    /// The last file's name and bytes, to read again by another field.
    source: Option<(String, Arc<[u8]>)>,
    /// Natively, so that an export can be passed on to its own page.
    last_drop: Option<FileDragAndDrop>,
    reading: BackgroundTask<Result<Preview, String>>,
    /// In thousandths.
    progress: Arc<AtomicU32>,
    pub outcome: Option<Result<Preview, String>>,
}

impl Importing {
    /// From 0 to 1, while a file is being read.
    pub(super) fn progress(&self) -> Option<f32> {
        self.reading.is_under_way().then(|| self.progress.load(Ordering::Relaxed) as f32 / 1000.0)
    }

    pub(super) fn read(&mut self, name: String, bytes: Vec<u8>, waker: &Waker) {
        self.source = Some((name, bytes.into()));
        self.read_again(None, waker);
    }

    pub(super) fn read_again(&mut self, name_field: Option<String>, waker: &Waker) {
        let Some((name, bytes)) = self.source.clone() else { return };
        (self.outcome, self.progress) = (None, Arc::default());
        let (progress, to_wake) = (self.progress.clone(), waker.clone());
        let report = move |share: f32| {
            progress.store((share * 1000.0) as u32, Ordering::Relaxed);
            to_wake.wake();
        };
        self.reading.begin(waker, async move {
            let imported = import::read(name, bytes, name_field, report).await?;
            tasks::aside(move || {
                let map = Map::read(&imported.pack).map_err(|cause| cause.to_string())?;
                Ok(Preview { map, imported })
            })
            .await
        });
    }

    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }
}

/// Any other page may want the file for itself.
fn is_wanted(dialogs: &Dialogs) -> bool {
    dialogs.page.is_none_or(|page| [ADD_MAP, MAPS, LESSONS, Page::PLAY_A_CODE].contains(&page))
}

fn take_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    mut importing: ResMut<Importing>,
    (dialogs, waker): (Res<Dialogs>, Res<Waker>),
) {
    for drop in drops.read().filter(|_| is_wanted(&dialogs)) {
        if importing.field.take_drop(drop) {
            importing.field.read(Imported::MAX_BYTES, &waker);
            importing.last_drop = Some(drop.clone());
        }
    }
}

fn take_file(
    (mut importing, on_page): (ResMut<Importing>, Res<DroppedOnPage>),
    (mut dialogs, waker, notices): (ResMut<Dialogs>, Res<Waker>, Res<Notices>),
    (mut own, mut saves, library): (ResMut<OwnMaps>, ResMut<SaveData>, Res<MapLibrary>),
    (mut requests, mut drops): (MessageWriter<Request>, MessageWriter<FileDragAndDrop>),
    guided: Res<Guided>,
) {
    let dropped =
        on_page.0.lock().ok().and_then(|it| it.try_recv().ok()).filter(|_| is_wanted(&dialogs));
    let (name, bytes) = match importing.field.collect().or(dropped.map(Ok)) {
        Some(Ok(file)) => file,
        Some(Err(cause)) => {
            importing.outcome = Some(Err(cause));
            return dialogs.open(ADD_MAP);
        }
        None => return,
    };
    let last_drop = importing.last_drop.take();
    match LessonFile::read(&bytes) {
        Some(Ok(LessonFile { code, map })) => {
            match map.as_ref().map(|map| Map::read(&map.pack)).transpose() {
                Ok(map) => {
                    map.iter().filter(|map| map.is_own()).for_each(|map| {
                        own.add(map.id(), StoredMap::from(map), &mut saves, &library)
                    });
                    requests.write(Request::Play(code));
                }
                Err(cause) => notices.unplayable(cause),
            }
            dialogs.close_page();
            waker.wake();
        }
        Some(Err(cause)) => notices.unplayable(cause),
        None if guided.is_on() => {}
        None if Archive::seems_to_begin(&bytes) => {
            drops.write_batch(last_drop);
            dialogs.open(Page::SAVED_DATA);
        }
        None => {
            importing.read(name, bytes, &waker);
            if dialogs.page != Some(ADD_MAP) {
                dialogs.open(ADD_MAP);
            }
        }
    }
}

fn collect(mut importing: ResMut<Importing>) {
    if let Some(outcome) = importing.reading.collect() {
        importing.outcome = Some(outcome);
    }
}
