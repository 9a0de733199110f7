//! What a setup says of its map, so that it plays and replays with no map at hand.

use serde::{Deserialize, Serialize};

use super::pin::RUNG_SCORES;

/// For the name of a map, an area or a lesson.
pub(super) const MAX_NAME_CHARS: usize = 100;

/// The terms of any round but a classic one, whose terms are fixed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terms {
    /// The map's id.
    pub map: String,
    /// Its name, as a sentence has it: "Ohio", "the world".
    pub map_name: String,
    /// What one of its areas is called: "county".
    pub noun: String,
    /// In metres. A pin's score falls by a factor of e for each tenth of it.
    pub diagonal: u32,
    /// Closest first: the ladder of a pin round, or else the round's zoom and that of its look.
    pub zooms: Vec<u8>,
    /// A step's length, in pixels at the zoom in use.
    pub step: u16,
    /// The time limit of each spot.
    pub seconds: Option<u16>,
    /// Whether the player may walk.
    pub moving: bool,
    /// Whether the spots were drawn away from settlements.
    pub wild: bool,
    /// What a teacher has written, if it is a lesson.
    pub lesson: Option<LessonText>,
}

/// A lesson's words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonText {
    /// What it is called.
    pub title: String,
    /// To show after each spot. An empty or missing one shows nothing.
    pub notes: Vec<String>,
}

impl LessonText {
    /// The longest title.
    pub const MAX_TITLE_CHARS: usize = 60;
    /// The longest note.
    pub const MAX_NOTE_CHARS: usize = 200;
}

impl Terms {
    pub(super) fn is_sound(&self, is_pinned: bool, spots: usize) -> bool {
        let fits = |text: &String, most| text.chars().count() <= most;
        let is_id = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
        let lesson_fits = |LessonText { title, notes }: &LessonText| {
            fits(title, LessonText::MAX_TITLE_CHARS)
                && notes.len() <= spots
                && notes.iter().all(|note| fits(note, LessonText::MAX_NOTE_CHARS))
        };
        (1..=32).contains(&self.map.len())
            && self.map.bytes().all(is_id)
            && fits(&self.map_name, MAX_NAME_CHARS + "the ".len())
            && fits(&self.noun, MAX_NAME_CHARS)
            && self.diagonal > 0
            && self.zooms.len() == if is_pinned { RUNG_SCORES.len() } else { 2 }
            && self.zooms.is_sorted_by(|closer, wider| closer > wider)
            && self.zooms.iter().all(|zoom| (2..=18).contains(zoom))
            && (1..=512).contains(&self.step)
            && self.seconds != Some(0)
            && self.lesson.as_ref().is_none_or(lesson_fits)
    }
}
