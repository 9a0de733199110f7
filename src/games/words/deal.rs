//! Begins the round that is asked for, once its dictionary is here.

use bevy::prelude::*;
use geo_vermonter_rules::Millis;
use geo_vermonter_rules::words::{GENERATOR, Language, Mode, Setup, Words};

use super::dictionaries::Dictionaries;
use super::next_round::NextRound;
use super::verdict::LastVerdict;
use super::word_entry::WordEntry;
use crate::session::{Deal, DealRequests, Guided, RoundSession, SaveData};
use crate::ui::{Notices, Settings, Waker};

pub(super) fn deal(
    (mut requests, mut session): (ResMut<DealRequests<Words>>, ResMut<RoundSession<Words>>),
    (mut dictionaries, mut next): (ResMut<Dictionaries>, ResMut<NextRound>),
    (mut entry, mut latest, mut saves): (ResMut<WordEntry>, ResMut<LastVerdict>, ResMut<SaveData>),
    (settings, guided): (Res<Settings>, Res<Guided>),
    (notices, waker): (Res<Notices>, Res<Waker>),
) {
    let Some(order) = requests.next().filter(|_| !dictionaries.is_reading()) else { return };
    let options = next.options(settings.family);
    let given = match order {
        Deal::Given(_, given) => Some(Ok(given.clone())),
        Deal::Shared(code) => Some(code.open::<Words>().map(|(given, _)| given)),
        _ => None,
    };
    let (mode, language) = match (order, &given) {
        (_, Some(Ok(given))) => (given.mode, given.variant.language),
        (Deal::Seed(_) | Deal::Practice(_), _) => {
            (next.mode(dictionaries.own.is_some()), options.variant.language)
        }
        _ => (Mode::Daily, Language::English),
    };
    // A link opens at a moment that the player did not choose.
    let waits = given.is_some();
    let setup = match (dictionaries.ready(mode, language, &waker), order, given) {
        (None, ..) => return,
        (Some(Err(cause)), ..) => Err(cause),
        (.., Some(Err(cause))) => Err(cause.to_string()),
        (Some(Ok(dictionary)), _, Some(Ok(given))) => {
            let mut setup = given.with_common_words(dictionary);
            setup.family |= settings.family;
            Ok(setup)
        }
        (Some(Ok(dictionary)), Deal::Daily(daily), _) => {
            Setup::daily(dictionary, daily.day, options).map_err(|cause| cause.to_string())
        }
        (Some(Ok(dictionary)), Deal::Seed(seed) | Deal::Practice(seed), _) => {
            Setup::deal(dictionary, *seed, options).map_err(|cause| cause.to_string())
        }
        (_, Deal::Given(..) | Deal::Shared(_), None) => return,
    };
    if !requests.fill((setup, GENERATOR), &mut session, &mut saves, &notices) {
        return dictionaries.built_in.forget_faults();
    }
    if let Some(round) = session.round.as_mut().filter(|round| !round.is_paused()) {
        if waits {
            round.pause_at(Millis(0));
        }
        round.keep_clock(&mut saves);
        if !guided.by_room {
            next.follow(round.setup());
        }
    }
    (*entry, latest.0) = (default(), None);
}
