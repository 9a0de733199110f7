//! Each language's dictionary. All but English are fetched when they are first needed.

use bevy::prelude::*;
use geo_vermonter_platform::{bundled, tasks};
use geo_vermonter_rules::words::{Dictionary, Language};

use crate::ui::{BackgroundTask, Waker};

pub(super) struct BuiltIn([Stage; Language::ALL.len()]);

#[derive(Default)]
enum Stage {
    #[default]
    Unasked,
    Coming(BackgroundTask<Result<Dictionary, String>>),
    Open(Dictionary),
    Failed(String),
}

impl BuiltIn {
    pub(super) async fn with_english() -> Result<Self, String> {
        let mut all = Self(default());
        all.0[Language::English as usize] = Stage::Open(open(Language::English).await?);
        Ok(all)
    }

    pub(super) fn get(&self, language: Language) -> Option<&Dictionary> {
        match &self.0[language as usize] {
            Stage::Open(dictionary) => Some(dictionary),
            _ => None,
        }
    }

    /// Why it is not here, once that is known.
    pub(super) fn fault(&self, language: Language) -> Option<&str> {
        match &self.0[language as usize] {
            Stage::Failed(cause) => Some(cause),
            _ => None,
        }
    }

    /// To be called in every frame in which it is needed.
    pub(super) fn fetch(&mut self, language: Language, waker: &Waker) {
        let state = &mut self.0[language as usize];
        match state {
            Stage::Unasked => {
                let mut task = BackgroundTask::default();
                task.begin(waker, open(language));
                *state = Stage::Coming(task);
            }
            Stage::Coming(task) => match task.collect() {
                Some(Ok(dictionary)) => *state = Stage::Open(dictionary),
                Some(Err(cause)) => *state = Stage::Failed(cause),
                None => {}
            },
            Stage::Open(_) | Stage::Failed(_) => {}
        }
    }

    /// So that any that failed are fetched again.
    pub(super) fn forget_faults(&mut self) {
        let failed = self.0.iter_mut().filter(|state| matches!(state, Stage::Failed(_)));
        failed.for_each(|state| *state = Stage::Unasked);
    }
}

async fn open(language: Language) -> Result<Dictionary, String> {
    let bytes = match language {
        Language::English => {
            bundled!("data/words/dictionary.bin", geo_vermonter_data::WORDS_DICTIONARY).await
        }
        Language::French => {
            bundled!("data/words/french.bin", geo_vermonter_data::WORDS_FRENCH).await
        }
        Language::Spanish => {
            bundled!("data/words/spanish.bin", geo_vermonter_data::WORDS_SPANISH).await
        }
    }?;
    let opened = tasks::aside(move || Dictionary::from_bytes(bytes)).await;
    opened.map_err(|cause| format!("its dictionary cannot be used: {cause}"))
}
