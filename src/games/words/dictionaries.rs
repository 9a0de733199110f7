//! The dictionary, the definitions, and any list of the player's own.

use bevy::prelude::*;
use geo_vermonter_platform::{bundled, tasks};
use geo_vermonter_rules::words::{Definitions, Dictionary, Mode, OwnList, Setup, Words};
use geo_vermonter_rules::{Game, Record, RoundId};
use geo_vermonter_saves::Saves;

use super::info::SYSTEMS;
use super::options::WordsOptions;
use crate::session::{RoundSession, SaveData, SavesWatch, load_on_opening};
use crate::ui::{BackgroundTask, Downloads, Frame, Waker};

/// The player's document that holds their list, or none.
const KEPT_AS: &str = "word-list";
/// Where the first release kept one list for the whole device.
const FIRST_RELEASE_FILE: &str = "word-list.txt";

pub(super) fn plugin(app: &mut App) {
    load_on_opening(app, Words::ID, |_| Dictionaries::load());
    let systems = (follow_saves, take_own_list).chain();
    app.add_systems(Update, systems.in_set(Frame::Input).in_set(SYSTEMS));
    app.add_systems(Update, adopt_device_list.before(Frame::Input));
}

#[derive(Resource)]
pub(super) struct Dictionaries {
    pub built_in: Dictionary,
    pub definitions: Definitions,
    pub own: Option<(OwnList, Dictionary)>,
    /// Why the last list could not be used.
    pub fault: Option<String>,
    /// A list given by flag is for this run alone.
    is_from_flag: bool,
    reading: BackgroundTask<Result<(OwnList, Dictionary), String>>,
    /// What counts in the open round, whatever list has been loaded since it began.
    of_round: Option<(RoundId, Dictionary)>,
}

impl Dictionaries {
    async fn load() -> Result<Self, String> {
        let (words, meanings) = futures_util::future::join(
            bundled!("data/words/dictionary.bin", geo_vermonter_data::WORDS_DICTIONARY),
            bundled!("data/words/definitions.bin", geo_vermonter_data::WORDS_DEFINITIONS),
        )
        .await;
        let unusable = |cause| format!("its dictionary cannot be used: {cause}");
        Ok(Self {
            built_in: Dictionary::from_bytes(words?).map_err(unusable)?,
            definitions: Definitions::from_bytes(meanings?).map_err(unusable)?,
            own: None,
            fault: None,
            is_from_flag: false,
            reading: default(),
            of_round: None,
        })
    }

    pub(super) fn for_mode(&self, mode: Mode) -> &Dictionary {
        match &self.own {
            Some((_, own)) if mode == Mode::OwnList => own,
            _ => &self.built_in,
        }
    }

    pub(super) fn for_round(&self, round: &Record<Words>) -> &Dictionary {
        match &self.of_round {
            Some((id, dictionary)) if *id == round.id() => dictionary,
            _ => self.for_mode(round.setup().mode),
        }
    }

    /// The mode of the next round that is not a daily.
    pub(super) fn mode(&self) -> Mode {
        if self.own.is_some() { Mode::OwnList } else { Mode::Standard }
    }

    pub(super) fn is_reading(&self) -> bool {
        self.reading.is_under_way()
    }

    /// A list that can be used is kept for later visits. One that cannot changes nothing.
    pub(super) fn read_list(&mut self, bytes: Vec<u8>, waker: &Waker) {
        let built_in = self.built_in.clone();
        let read = move || {
            let list = OwnList::read(&bytes).map_err(|cause| cause.to_string())?;
            dictionary_of(&list, &built_in).map(|dictionary| (list, dictionary))
        };
        self.reading.begin(waker, tasks::aside(read));
    }

    pub(super) fn drop_list(&mut self, saves: &mut Saves) {
        if !self.is_from_flag {
            saves.set_document(KEPT_AS, &None::<OwnList>);
        }
        (self.own, self.fault) = (None, None);
    }
}

/// Refuses at once a list from which no board could be dealt.
pub(crate) fn dictionary_of(list: &OwnList, built_in: &Dictionary) -> Result<Dictionary, String> {
    let own = built_in.with_own_list(list);
    Setup::deal(&own, 0, default()).map_err(|cause| cause.to_string())?;
    Ok(own)
}

fn follow_saves(
    mut dictionaries: ResMut<Dictionaries>,
    (mut saves, mut options): (ResMut<SaveData>, ResMut<WordsOptions>),
    mut watch: Local<SavesWatch>,
) {
    if !watch.has_changed(&saves) || dictionaries.is_from_flag {
        return;
    }
    dictionaries.is_from_flag = options.word_list.is_some();
    let list = options.word_list.take().or_else(|| saves.document(KEPT_AS).flatten());
    if list.as_ref() != dictionaries.own.as_ref().map(|(list, _)| list) {
        dictionaries.own = list.map(|list| {
            let dictionary = dictionaries.built_in.with_own_list(&list);
            (list, dictionary)
        });
    }
}

fn take_own_list(mut dictionaries: ResMut<Dictionaries>, mut saves: ResMut<SaveData>) {
    match dictionaries.reading.collect() {
        Some(Ok(own)) => {
            saves.set_document(KEPT_AS, &own.0);
            (dictionaries.own, dictionaries.fault, dictionaries.is_from_flag) =
                (Some(own), None, false);
        }
        Some(Err(cause)) => dictionaries.fault = Some(format!("That list cannot be used: {cause}")),
        None => {}
    }
}

/// A round on an own list keeps its board's words beside it.
pub(super) fn fix_words_of_round(
    mut dictionaries: ResMut<Dictionaries>,
    (session, mut saves): (Res<RoundSession<Words>>, ResMut<SaveData>),
) {
    let Some(round) = session.under_way().filter(|it| it.setup().mode == Mode::OwnList) else {
        return;
    };
    if dictionaries.of_round.as_ref().is_none_or(|(id, _)| *id != round.id()) {
        let list = saves.note(&round.saved).unwrap_or_else(|| {
            let list = dictionaries.for_mode(Mode::OwnList).list_on(round.game().board());
            saves.keep_note(&round.saved, &list);
            list
        });
        dictionaries.of_round = Some((round.id(), dictionaries.built_in.with_own_list(&list)));
    }
}

/// The first release's list becomes that of whoever is playing.
fn adopt_device_list(
    (mut saves, dictionaries): (ResMut<SaveData>, Option<ResMut<Dictionaries>>),
    (cache, waker): (Res<Downloads>, Res<Waker>),
    (mut has_looked, mut reading): (Local<bool>, Local<BackgroundTask<Option<OwnList>>>),
) {
    if !std::mem::replace(&mut *has_looked, true) && !saves.anyone_has_document(KEPT_AS) {
        let cache = cache.clone();
        reading.begin(&waker, async move {
            let bytes = cache.file(FIRST_RELEASE_FILE).await?;
            tasks::aside(move || OwnList::read(&bytes).ok()).await
        });
    }
    let Some(list) = reading.collect().flatten() else { return };
    saves.set_document(KEPT_AS, &list);
    if let Some(mut dictionaries) = dictionaries.filter(|dictionaries| dictionaries.own.is_none()) {
        let dictionary = dictionaries.built_in.with_own_list(&list);
        dictionaries.own = Some((list, dictionary));
    }
}
