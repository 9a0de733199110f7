//! A teacher's lessons: kept with their profile, and the one that is being edited.

use std::collections::BTreeMap;

use bevy::prelude::*;
use geo_vermonter_atlas::Atlas;
use geo_vermonter_rules::vermonter::{Choices, Lesson, ResultTable, Setup, Surface};
use geo_vermonter_saves::{LESSON, ProfileId, Saves};
use serde::Deserialize;

use super::info::SYSTEMS;
use crate::session::{SaveData, SavesWatch, random};
use crate::ui::Frame;

/// A lesson's document is named for its key, which begins so.
/// The document of the one class tour that earlier releases kept.
const CLASS_TOUR: &str = "class";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lessons>()
        .add_systems(Update, follow_saves.in_set(Frame::Input).in_set(SYSTEMS));
}

#[derive(Resource, Default)]
pub(super) struct Lessons {
    all: BTreeMap<String, Lesson>,
    /// The key of the one that is being edited.
    pub open: Option<String>,
    /// Where a place for it is coming from, if the teacher has left its page to fetch one.
    pub fetching_from: Option<PlaceSource>,
    /// Why the last change could not be made.
    pub refusal: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PlaceSource {
    Map,
    File,
}

impl Lessons {
    pub(super) fn all(&self) -> impl Iterator<Item = (&String, &Lesson)> {
        self.all.iter()
    }

    pub(super) fn edited(&self) -> Option<&Lesson> {
        self.all.get(self.open.as_ref()?)
    }

    /// The lesson that places are being picked for on the map, if there is one.
    pub(super) fn picking(&self) -> Option<&Lesson> {
        self.edited().filter(|_| self.fetching_from == Some(PlaceSource::Map))
    }

    /// Keeps a new one, and opens it.
    pub(super) fn add(&mut self, lesson: Lesson, saves: &mut Saves) {
        self.open = Some(format!("{:08x}", random() as u32));
        self.replace(lesson, saves);
    }

    /// Keeps a changed copy of the one that is open.
    pub(super) fn replace(&mut self, lesson: Lesson, saves: &mut Saves) {
        if let Some(key) = self.open.clone().filter(|_| self.edited() != Some(&lesson)) {
            saves.set_document(&format!("{LESSON}{key}"), &lesson);
            self.all.insert(key, lesson);
        }
    }

    pub(super) fn delete(&mut self, key: &str, saves: &mut Saves) {
        saves.remove_document(&format!("{LESSON}{key}"));
        self.all.remove(key);
    }
}

fn follow_saves(
    (mut lessons, mut saves): (ResMut<Lessons>, ResMut<SaveData>),
    (mut watch, mut player): (Local<SavesWatch>, Local<Option<ProfileId>>),
) {
    if !watch.has_changed(&saves) {
        return;
    }
    if player.replace(saves.player().id().clone()) != *player {
        *lessons = default();
    }
    adopt_class_tour(&mut saves);
    let keys = saves.documents_under(LESSON);
    let read = |key: String| Some((key.clone(), saves.document(&format!("{LESSON}{key}"))?));
    lessons.all = keys.into_iter().filter_map(read).collect();
}

/// It becomes a lesson with the same spots, so that the results that were pasted still count.
fn adopt_class_tour(saves: &mut Saves) {
    #[derive(Deserialize)]
    struct ClassTour {
        choices: Choices,
        on_chart: bool,
        seed: u32,
        pasted: String,
    }
    let Some(ClassTour { choices, on_chart, seed, pasted }) = saves.document(CLASS_TOUR) else {
        return;
    };
    let (key, surface) =
        (format!("{LESSON}{seed:08x}"), if on_chart { Surface::Chart } else { Surface::Imagery });
    let tour = || {
        Lesson::of_tour("Class tour", &Setup::deal(Atlas::vermont(), choices, surface, seed.into()))
    };
    // An older export may bring it again, after the lesson has been edited.
    let mut lesson: Lesson = saves.document(&key).unwrap_or_else(tour);
    if !pasted.is_empty() && !lesson.tables.iter().any(|table| table.pasted.contains(&pasted)) {
        lesson.tables.push(ResultTable { name: "Results".to_owned(), pasted });
    }
    saves.set_document(&key, &lesson);
    saves.remove_document(CLASS_TOUR);
}
