//! Fetches the player's language, and puts it in use.

use std::borrow::Cow;
use std::sync::Arc;

use bevy::prelude::*;
use geo_vermonter_language::{Language, Translation, speak, t, translated};
use geo_vermonter_platform::{announce, bundle, locale};

use super::background_task::BackgroundTask;
use super::dialogs::{Dialogs, Page};
use super::notices::Notices;
use super::redraw::Waker;
use super::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemLocale>().init_resource::<LanguageInUse>();
    app.add_systems(First, (fetch_language, speak_language).chain());
}

/// The system's language and country, as "en-US".
#[derive(Resource)]
pub struct SystemLocale(pub String);

impl Default for SystemLocale {
    fn default() -> Self {
        Self(locale::tag())
    }
}

/// It is marked as changed when the words on screen change, for whatever keeps any.
#[derive(Resource, Default)]
pub(crate) struct LanguageInUse(Option<Arc<Translation>>);

#[derive(Default)]
struct Fetch {
    wanted: Option<Language>,
    /// It is tried again whenever Settings is opened.
    has_failed: bool,
    is_in_settings: bool,
    task: BackgroundTask<Result<Cow<'static, [u8]>, String>>,
}

fn fetch_language(
    (settings, system, waker): (Res<Settings>, Res<SystemLocale>, Res<Waker>),
    mut in_use: ResMut<LanguageInUse>,
    (notices, dialogs): (Res<Notices>, Res<Dialogs>),
    mut fetch: Local<Fetch>,
) {
    let wanted = settings.language(&system.0);
    let is_in_settings = dialogs.page == Some(Page::SETTINGS);
    let was_in_settings = std::mem::replace(&mut fetch.is_in_settings, is_in_settings);
    let tries_again = fetch.has_failed && is_in_settings && !was_in_settings;
    if fetch.wanted.replace(wanted) != Some(wanted) || tries_again {
        (fetch.task, fetch.has_failed) = default();
        if wanted == Language::ENGLISH {
            in_use.0 = None;
            announce::set_language(wanted.tag);
        } else {
            fetch.task.begin(&waker, bundle::language_file(wanted.path()));
        }
    }
    match fetch.task.collect() {
        Some(Ok(file)) => {
            in_use.0 = Some(Arc::new(Translation::new(wanted, &String::from_utf8_lossy(&file))));
            announce::set_language(wanted.tag);
        }
        Some(Err(cause)) => {
            fetch.has_failed = true;
            notices.post(t!("notice-no-language", name = wanted.name, cause = translated(cause)))
        }
        None => {}
    }
}

fn speak_language(in_use: Res<LanguageInUse>) {
    speak(in_use.0.clone());
}
