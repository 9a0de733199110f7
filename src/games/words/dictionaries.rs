//! The dictionary, the definitions, and any list of the player's own.

use bevy::prelude::*;
use geo_vermonter_platform::{bundled, tasks};
use geo_vermonter_rules::words::{
    Definitions, Dictionary, Language, Mode, Options, OwnList, Setup, Variant, Word, Words,
};
use geo_vermonter_rules::{Game, Record, RoundId};
use geo_vermonter_saves::Saves;

use super::built_in::BuiltIn;
use super::info::SYSTEMS;
use super::next_round::NextRound;
use super::options::WordsOptions;
use crate::session::{RoundSession, SaveData, SavesWatch, load_on_opening};
use crate::ui::{BackgroundTask, Downloads, Frame, Waker};

/// The player's document that holds their list, or none.
const KEPT_AS: &str = "word-list";
/// Where the first release kept one list for the whole device.
const FIRST_RELEASE_FILE: &str = "word-list.txt";

pub(super) fn plugin(app: &mut App) {
    load_on_opening(app, Words::ID, |_| Dictionaries::load());
    let systems = (fetch_needed, follow_saves, take_own_list).chain();
    app.add_systems(Update, systems.in_set(Frame::Input).in_set(SYSTEMS));
    app.add_systems(Update, adopt_device_list.before(Frame::Input));
}

#[derive(Resource)]
pub(super) struct Dictionaries {
    pub built_in: BuiltIn,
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
            BuiltIn::with_english(),
            bundled!("data/words/definitions.bin", geo_vermonter_data::WORDS_DEFINITIONS),
        )
        .await;
        let unusable = |cause| format!("its dictionary cannot be used: {cause}");
        Ok(Self {
            built_in: words?,
            definitions: Definitions::from_bytes(meanings?).map_err(unusable)?,
            own: None,
            fault: None,
            is_from_flag: false,
            reading: default(),
            of_round: None,
        })
    }

    /// Asks for the dictionary of a round that is to be dealt. `None` until it has come, or failed to.
    pub(super) fn ready(
        &mut self,
        mode: Mode,
        language: Language,
        waker: &Waker,
    ) -> Option<Result<&Dictionary, String>> {
        self.built_in.fetch(language, waker);
        if let Some(cause) = self.built_in.fault(language) {
            return Some(Err(cause.to_owned()));
        }
        let built_in = self.built_in.get(language)?;
        Some(Ok(match &mut self.own {
            Some((list, own)) if mode == Mode::OwnList => {
                if own.language() != language {
                    *own = built_in.with_own_list(list);
                }
                own
            }
            _ => built_in,
        }))
    }

    /// `None` until it has come.
    pub(super) fn for_round(&self, round: &Record<Words>) -> Option<&Dictionary> {
        let Setup { mode, variant, .. } = round.setup();
        match (&self.of_round, &self.own) {
            (Some((id, dictionary)), _) if *id == round.id() => Some(dictionary),
            (_, Some((_, own))) if *mode == Mode::OwnList && own.language() == variant.language => {
                Some(own)
            }
            _ => self.built_in.get(variant.language),
        }
    }

    /// A word of the round on show, with its accents.
    pub(super) fn capitals(&self, session: &RoundSession<Words>, word: Word) -> String {
        let spelling =
            |round: &Record<Words>| Some(round.setup().spelling(word, self.for_round(round)?));
        session.record().and_then(spelling).map_or_else(|| word.capitals(), |it| it.to_uppercase())
    }

    /// English stands in until the language has come.
    fn base(&self, language: Language) -> Option<&Dictionary> {
        self.built_in.get(language).or(self.built_in.get(Language::English))
    }

    fn use_list(&mut self, list: Option<OwnList>, language: Language) {
        let own =
            list.zip(self.base(language)).map(|(list, base)| (base.with_own_list(&list), list));
        self.own = own.map(|(dictionary, list)| (list, dictionary));
    }

    pub(super) fn is_reading(&self) -> bool {
        self.reading.is_under_way()
    }

    /// A list that can be used is kept for later visits. One that cannot changes nothing.
    pub(super) fn read_list(&mut self, bytes: Vec<u8>, language: Language, waker: &Waker) {
        let Some(built_in) = self.base(language).cloned() else { return };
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
    let variant = Variant { language: own.language(), ..default() };
    Setup::deal(&own, 0, Options { variant, ..default() }).map_err(|cause| cause.to_string())?;
    Ok(own)
}

fn fetch_needed(
    mut dictionaries: ResMut<Dictionaries>,
    (session, next, waker): (Res<RoundSession<Words>>, Res<NextRound>, Res<Waker>),
) {
    let on_show = session.record().map(|round| round.setup().variant);
    for variant in on_show.into_iter().chain([next.variant]) {
        dictionaries.built_in.fetch(variant.language, &waker);
    }
}

fn follow_saves(
    (mut dictionaries, next): (ResMut<Dictionaries>, Res<NextRound>),
    (mut saves, mut options): (ResMut<SaveData>, ResMut<WordsOptions>),
    mut watch: Local<SavesWatch>,
) {
    if !watch.has_changed(&saves) || dictionaries.is_from_flag {
        return;
    }
    dictionaries.is_from_flag = options.word_list.is_some();
    let list = options.word_list.take().or_else(|| saves.document(KEPT_AS).flatten());
    if list.as_ref() != dictionaries.own.as_ref().map(|(list, _)| list) {
        dictionaries.use_list(list, next.variant.language);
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
        let built_in = dictionaries.built_in.get(round.setup().variant.language);
        let Some((built_in, in_use)) = built_in.zip(dictionaries.for_round(round)) else { return };
        let list = saves.note(&round.saved).unwrap_or_else(|| {
            let list = in_use.list_on(round.game().board());
            saves.keep_note(&round.saved, &list);
            list
        });
        dictionaries.of_round = Some((round.id(), built_in.with_own_list(&list)));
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
        dictionaries.use_list(Some(list), Language::English);
    }
}
