//! The options and the vocabulary of the coming round.

use bevy::prelude::*;
use geo_vermonter_rules::words::{Mode, Options, Setup, Variant, Vocabulary};
use geo_vermonter_saves::{ProfileId, Saves};
use serde::{Deserialize, Serialize};

use super::info::SYSTEMS;
use crate::session::{SaveData, SavesWatch};
use crate::ui::Frame;

/// The player's document that holds their choices.
const KEPT_AS: &str = "word-options";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextRound>();
    app.add_systems(Update, follow_saves.in_set(Frame::Input).in_set(SYSTEMS));
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Choices {
    pub variant: Variant,
    pub vocabulary: Vocabulary,
}

#[derive(Resource, Default, Deref)]
pub(super) struct NextRound {
    /// The player's own, unless a teacher's link has brought others for this visit.
    #[deref]
    in_use: Choices,
    kept: Choices,
    is_borrowed: bool,
}

impl NextRound {
    pub(super) fn set_variant(&mut self, variant: Variant, saves: &mut Saves) {
        self.in_use.variant = variant;
        if !self.is_borrowed {
            self.kept.variant = variant;
            saves.set_document(KEPT_AS, &self.kept);
        }
    }

    /// Doing without a teacher's vocabulary gives the player's own choices back.
    pub(super) fn set_vocabulary(&mut self, vocabulary: Vocabulary, saves: &mut Saves) {
        if !(self.is_borrowed && vocabulary.is_empty()) {
            self.kept = Choices { vocabulary, ..self.in_use };
            saves.set_document(KEPT_AS, &self.kept);
        }
        (self.in_use, self.is_borrowed) = (self.kept.clone(), false);
    }

    /// A vocabulary goes on from one round to the next, so that a pupil meets every word of it.
    pub(super) fn follow(&mut self, begun: &Setup) {
        if begun.mode == Mode::Vocabulary {
            let (own, words) = (self.kept.vocabulary.spellings(), begun.vocabulary.spellings());
            self.is_borrowed =
                own.len() != words.len() || !words.iter().all(|word| own.contains(word));
            self.in_use = Choices { variant: begun.variant, vocabulary: begun.next_vocabulary() };
        }
    }

    pub(super) fn options(&self, family: bool) -> Options {
        Options { family, variant: self.variant, vocabulary: self.vocabulary.clone() }
    }

    pub(super) fn mode(&self, has_own_list: bool) -> Mode {
        match (self.vocabulary.is_empty(), has_own_list) {
            (false, _) => Mode::Vocabulary,
            (true, true) => Mode::OwnList,
            (true, false) => Mode::Standard,
        }
    }
}

fn follow_saves(
    (mut next, mut saves): (ResMut<NextRound>, ResMut<SaveData>),
    (mut watch, mut player): (Local<SavesWatch>, Local<Option<ProfileId>>),
) {
    if watch.has_changed(&saves) {
        let kept: Choices = saves.document(KEPT_AS).unwrap_or_default();
        let last_player = player.replace(saves.player().id().clone());
        if kept != next.kept || last_player != *player {
            *next = NextRound { in_use: kept.clone(), kept, is_borrowed: false };
        }
    }
}
