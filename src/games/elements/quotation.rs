//! A quotation from the service, or one of our own in its place.

use std::time::Duration;

use bevy::prelude::*;
use geo_vermonter_platform::download;
use geo_vermonter_rules::elements::quotations::Quotation;
use geo_vermonter_rules::has_offensive_word;

use super::info::SYSTEMS;
use super::options::ElementsOptions;
use super::play::Intent;
use crate::session::random;
use crate::ui::{BackgroundTask, Frame, Settings, Waker};

const SERVICE: &str = "https://dummyjson.com/quotes/random";
const TIMEOUT: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownQuotation>();
    app.add_systems(Update, fetch.in_set(Frame::Play).in_set(SYSTEMS));
}

#[derive(Resource, Default)]
pub(super) struct ShownQuotation {
    pub shown: Option<Quotation>,
    coming: BackgroundTask<Option<Quotation>>,
}

fn fetch(
    mut quoted: ResMut<ShownQuotation>,
    mut intents: MessageReader<Intent>,
    (options, settings, waker): (Res<ElementsOptions>, Res<Settings>, Res<Waker>),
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
