//! The Lessons page: a teacher's list, and the tabs of the lesson that is open.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_language::{t, translated};
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{Lesson, LessonFile, LessonText, Surface, Vermonter};
use geo_vermonter_rules::{Code, Origin};
use geo_vermonter_saves::Saves;

use super::lesson_editor;
use super::lesson_results::ResultsTab;
use crate::games::vermonter::chosen_map::ChosenMap;
use crate::games::vermonter::info::ADD_MAP;
use crate::games::vermonter::lessons::{Lessons, PlaceSource};
use crate::games::vermonter::own_maps::OwnMaps;
use crate::games::vermonter::{icons, place_names};
use crate::map::{MapLibrary, MapState, Tiles};
use crate::online::OnlineOptions;
use crate::session::{Deal, DealRequests, RoomDealing, RoundSession, SaveData, random};
use crate::shell::SiteLinks;
use crate::ui::widgets::{Button, Look, Row};
use crate::ui::{Dialogs, Notices, Page, PlayerFiles, widgets};

#[derive(Default)]
pub(super) struct LessonsPage {
    tab: usize,
    /// The key of the lesson that the teacher is being asked about deleting.
    deleting: Option<String>,
    results: ResultsTab,
}

/// What leads away from the page, or makes a file.
enum Press {
    Fetch(PlaceSource),
    OpenFile,
    Preview,
    Room,
    /// With its extension.
    Save(&'static str, &'static str, String),
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut lessons, mut saves): (ResMut<Dialogs>, ResMut<Lessons>, ResMut<SaveData>),
    (chosen, own, library, tiles): (Res<ChosenMap>, Res<OwnMaps>, Res<MapLibrary>, Res<Tiles>),
    (site, files, notices): (Res<SiteLinks>, Res<PlayerFiles>, Res<Notices>),
    (online, mut rooms): (Option<Res<OnlineOptions>>, ResMut<RoomDealing>),
    (mut session, mut requests): (ResMut<RoundSession<Vermonter>>, ResMut<DealRequests<Vermonter>>),
    mut page: Local<LessonsPage>,
) -> Result {
    if dialogs.just_opened() {
        (page.deleting, lessons.fetching_from) = (None, None);
    }
    let mut pressed = None;
    dialogs.show_page(contexts.ctx_mut()?, 680.0, |ui, height| {
        let Some(mut lesson) = lessons.edited().cloned() else {
            page.tab = 0;
            let map = library.open(&chosen);
            // On imagery, it would never start in a classroom that has none.
            let surface = if tiles.has_sources() { Surface::Imagery } else { Surface::Chart };
            return pressed =
                page.list(ui, height, (&mut lessons, &mut saves), (map.as_deref(), &own), surface);
        };
        let top = ui.cursor().top();
        let mut is_left = false;
        ui.horizontal_wrapped(|ui| {
            is_left = ui
                .add(
                    Button::new(&t!("lesson-all"))
                        .icon(icons::CARET_LEFT)
                        .icon_only(true)
                        .width(36.0)
                        .height(36.0),
                )
                .clicked();
            let titles = [
                t!("vermonter-places"),
                t!("lesson-tab-setup"),
                t!("lesson-tab-hand-out"),
                t!("lesson-tab-results"),
            ];
            for (tab, title) in titles.iter().enumerate() {
                let width = ((ui.max_rect().width() - 76.0) / 4.0).floor();
                if ui
                    .add(Button::new(title).pressed(page.tab == tab).width(width).height(36.0))
                    .clicked()
                {
                    (page.tab, lessons.refusal) = (tab, None);
                }
            }
        });
        widgets::scroll(ui, height - (ui.cursor().top() - top), |ui| {
            pressed = match (page.tab, library.get(&lesson.map)) {
                (3, state) => {
                    let setup = if let MapState::Open(map) = state {
                        lesson.setup(&map).ok()
                    } else {
                        None
                    };
                    page.results
                        .show(ui, &mut lesson.tables, setup.as_ref())
                        .map(|csv| Press::Save("results", "csv", csv))
                }
                (_, MapState::Opening) => return widgets::muted(ui, t!("vermonter-opening-map")),
                (_, MapState::Failed(cause)) => {
                    return widgets::error_text(
                        ui,
                        t!("vermonter-its-map-failed", cause = translated(cause)),
                    );
                }
                (0, MapState::Open(map)) => {
                    lesson_editor::places(ui, &mut lesson, &map, &mut lessons.refusal)
                        .map(Press::Fetch)
                }
                (1, MapState::Open(map)) => return lesson_editor::setup(ui, &mut lesson, &map),
                (_, MapState::Open(map)) => hand_out(ui, &lesson, &map, &site, online.is_some()),
            };
        });
        lessons.replace(lesson, &mut saves);
        lessons.open.take_if(|_| is_left);
    });
    let lesson = lessons.edited();
    match pressed {
        Some(Press::Fetch(PlaceSource::Map)) => {
            (lessons.fetching_from, lessons.refusal, *session) =
                (Some(PlaceSource::Map), None, default());
            dialogs.close_page();
        }
        Some(press @ (Press::Fetch(PlaceSource::File) | Press::OpenFile)) => {
            lessons.fetching_from = matches!(press, Press::Fetch(_)).then_some(PlaceSource::File);
            dialogs.open(ADD_MAP);
        }
        Some(Press::Room) => {
            rooms.lesson = lessons.open.clone().zip(lesson.map(|lesson| lesson.title.clone()));
            dialogs.open(Page::PLAY_TOGETHER);
        }
        Some(Press::Preview) => {
            let setup = lesson.and_then(|lesson| lesson.setup(&*library.open(&lesson.map)?).ok());
            setup.into_iter().for_each(|setup| requests.place(Deal::Given(Origin::Custom, setup)));
            dialogs.close_page();
        }
        Some(Press::Save(kind, extension, text)) => {
            let words = lesson
                .iter()
                .flat_map(|lesson| lesson.title.split(|letter: char| !letter.is_alphanumeric()));
            let stem: Vec<_> = words.filter(|word| !word.is_empty()).chain([kind]).collect();
            notices.tell_or_post(files.offer(&stem.join("-").to_lowercase(), extension, &text));
        }
        None => {}
    }
    Ok(())
}

impl LessonsPage {
    fn list(
        &mut self,
        ui: &mut Ui,
        height: f32,
        (lessons, saves): (&mut Lessons, &mut Saves),
        (map, own): (Option<&Map>, &OwnMaps),
        surface: Surface,
    ) -> Option<Press> {
        let mut all: Vec<_> =
            lessons.all().map(|(key, lesson)| (key.clone(), lesson.clone())).collect();
        all.sort_by_cached_key(|(_, lesson)| lesson.title.to_lowercase());
        if let Some((key, lesson)) = all.iter().find(|(key, _)| Some(key) == self.deleting.as_ref())
        {
            let question = t!("lesson-delete-question", title = lesson.title);
            let answer = widgets::confirm(
                ui,
                &question,
                [&t!("map-choice-keep-it"), &t!("map-choice-delete-for-good")],
            );
            if answer == Some(true) {
                lessons.delete(key, saves);
            }
            self.deleting.take_if(|_| answer.is_some());
            return None;
        }
        widgets::scroll(ui, height - 50.0, |ui| {
            if all.is_empty() {
                let advice = t!("lesson-empty-advice");
                widgets::empty_list(ui, icons::STUDENT, &t!("lesson-empty"), &advice);
            }
            let (copy, delete) = (t!("lesson-copy"), t!("lesson-delete"));
            for (number, (key, mut lesson)) in (1..).zip(all) {
                let row = Row::new(number, &lesson.title)
                    .unnumbered()
                    .words(own.name_of(&lesson.map).unwrap_or_default(), 130.0);
                let button = |label, icon| {
                    (Button::new(label).description(&lesson.title).icon(icon).icon_only(true), 38.0)
                };
                match widgets::row_with_buttons(
                    ui,
                    row,
                    [button(&copy, icons::COPY), button(&delete, icons::TRASH)],
                ) {
                    Some(0) => (lessons.open, lessons.refusal) = (Some(key), None),
                    Some(1) => {
                        let room = LessonText::MAX_TITLE_CHARS
                            - t!("lesson-copy-title", title = "").chars().count();
                        let title = format!("{:.room$}", lesson.title);
                        (lesson.title, lesson.tables) =
                            (t!("lesson-copy-title", title), Vec::new());
                        lessons.add(lesson, saves);
                    }
                    Some(_) => self.deleting = Some(key),
                    None => {}
                }
            }
        });
        let name = map.map(|map| place_names::map(map.id(), map.name())).unwrap_or_default();
        let lettering = t!("lesson-new-on-map", map = format!("{name:.20}"));
        let new = t!("lesson-new");
        let new = Button::new(&new)
            .lettered(&lettering)
            .icon(icons::PLUS)
            .look(Look::Primary)
            .enabled(map.is_some());
        match (
            widgets::button_row(
                ui,
                40.0,
                [
                    (Button::new(&t!("lesson-open-file")).icon(icons::UPLOAD_SIMPLE), false),
                    (new, true),
                ],
            )?,
            map,
        ) {
            (true, Some(map)) => {
                let mut lesson = Lesson::new(map, random());
                let map = place_names::map_in_sentence(map.id(), &map.name_in_sentence());
                let title = t!("lesson-first-title", map);
                lesson.title = title.chars().take(LessonText::MAX_TITLE_CHARS).collect();
                lesson.surface = surface;
                lessons.add(lesson, saves);
            }
            _ => return Some(Press::OpenFile),
        }
        None
    }
}

fn hand_out(
    ui: &mut Ui,
    lesson: &Lesson,
    map: &Map,
    site: &SiteLinks,
    has_server: bool,
) -> Option<Press> {
    let code = match lesson.setup(map) {
        Ok(setup) => Code::to_play::<Vermonter>(&setup),
        Err(cause) => {
            widgets::error_text(ui, cause);
            return None;
        }
    };
    let file = t!("lesson-save-file");
    let file = Button::new(&file).icon(icons::DOWNLOAD_SIMPLE).look(if map.is_own() {
        Look::Primary
    } else {
        Look::Plain
    });
    let (preview, key) = (t!("lesson-preview"), t!("lesson-answer-key"));
    let buttons = [
        (Button::new(&preview).icon(icons::PLAY), 0),
        (Button::new(&key).icon(icons::PRINTER), 1),
        (file, 2),
    ];
    let pressed = widgets::button_row(ui, 40.0, buttons).map(|button| match button {
        0 => Press::Preview,
        1 => Press::Save("key", "html", lesson.answer_key(map)),
        _ => Press::Save(
            "lesson",
            "json",
            LessonFile { code: code.clone(), map: map.is_own().then(|| map.into()) }.write(),
        ),
    });
    let live = t!("lesson-play-live");
    let live = Button::new(&live).icon(icons::USERS).look(Look::Primary);
    let pressed = pressed
        .or(has_server.then(|| widgets::button_row(ui, 40.0, [(live, Press::Room)])).flatten());
    let way_in = match site.site_url {
        _ if map.is_own() => t!("lesson-by-file"),
        Some(_) => t!("lesson-by-link"),
        None => t!("lesson-by-code"),
    };
    widgets::muted(ui, way_in);
    if !map.is_own() {
        widgets::share_box(ui, &code, site.site_url.as_ref());
    }
    pressed
}
