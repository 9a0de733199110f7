//! A quotation from the service, or one of our own in its place.

use std::time::Duration;

use bevy::prelude::*;
use geo_vermonter_rules::elements::quotations::Quotation;
use geo_vermonter_rules::has_offensive_word;

use super::OwnSystems;
use super::play::Intent;
use crate::Frame;
use crate::options::Options;
use crate::shell::{Errand, Settings, Waker, download, random};

const SERVICE: &str = "https://dummyjson.com/quotes/random";
const TIMEOUT: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quoted>();
    app.add_systems(Update, fetch.in_set(Frame::Play).in_set(OwnSystems));
}

#[derive(Resource, Default)]
pub(super) struct Quoted {
    pub shown: Option<Quotation>,
    coming: Errand<Option<Quotation>>,
}

fn fetch(
    mut quoted: ResMut<Quoted>,
    mut intents: MessageReader<Intent>,
    (options, settings, waker): (Res<Options>, Res<Settings>, Res<Waker>),
) {
    let asked = intents.read().filter(|&&intent| intent == Intent::NextQuotation).count() > 0;
    if (asked || quoted.shown.is_none()) && !quoted.coming.is_under_way() {
        let service =
            options.quotations.clone().or(SERVICE.parse().ok().filter(|_| !options.offline));
        quoted.coming.begin(&waker, async move {
            let answer = download::get(service?, Quotation::MAX_BODY_BYTES, TIMEOUT).await.ok()?;
            Quotation::from_service(&answer.bytes).ok()
        });
    }
    let arrived = quoted.coming.collect();
    // The setting may have been turned on since it came.
    let is_fit = |quotation: &Quotation| {
        !(settings.family
            && [&quotation.text, &quotation.author].iter().any(|text| has_offensive_word(text)))
    };
    if arrived.is_some() || (settings.is_changed() && quoted.shown.is_some()) {
        let candidate = arrived.unwrap_or(quoted.shown.take());
        quoted.shown =
            Some(candidate.filter(is_fit).unwrap_or_else(|| Quotation::built_in(random())));
    }
}
