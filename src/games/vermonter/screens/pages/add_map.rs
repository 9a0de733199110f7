//! The page that takes a file, shows what is in it, and keeps it as a map or adds it to a lesson.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Margin, Ui, vec2};
use geo_vermonter_language::{t, translated};
use geo_vermonter_maps::{Imported, Map};
use geo_vermonter_rules::vermonter::Lesson;

use crate::games::vermonter::area_map::{AreaMap, Mark};
use crate::games::vermonter::icons;
use crate::games::vermonter::importing::{Importing, Preview};
use crate::games::vermonter::info::LESSONS;
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::lessons::{Lessons, PlaceSource};
use crate::games::vermonter::own_maps::OwnMaps;
use crate::map::MapLibrary;
use crate::session::SaveData;
use crate::ui::widgets::{Button, Holds, Look, TextField};
use crate::ui::{Dialogs, Waker, theme, widgets};

const MAX_PASTED_CHARS: usize = 200_000;
const NAMES_LISTED: usize = 8;
const FIELDS_LISTED: usize = 30;

enum Press {
    Keep,
    Another,
    NameBy(String),
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut importing, waker): (ResMut<Dialogs>, ResMut<Importing>, Res<Waker>),
    (mut own, mut saves, library): (ResMut<OwnMaps>, ResMut<SaveData>, Res<MapLibrary>),
    (mut lessons, mut pasted): (ResMut<Lessons>, Local<String>),
    mut intents: MessageWriter<Intent>,
) -> Result {
    let lesson =
        lessons.edited().filter(|_| lessons.fetching_from == Some(PlaceSource::File)).cloned();
    let mut pressed = None;
    dialogs.show_page(contexts.ctx_mut()?, 620.0, |ui, height| {
        match (importing.progress(), &importing.outcome) {
            (Some(share), _) => {
                ui.label(t!("map-choice-reading"));
                widgets::meter(ui, share);
                widgets::names::figure(
                    ui,
                    ui.min_rect(),
                    &t!("map-choice-read-so-far"),
                    t!("vermonter-percent", percent = format!("{:.0}", share * 100.0)),
                );
                pressed = ui
                    .add(Button::new(&t!("vermonter-cancel")))
                    .clicked()
                    .then_some(Press::Another);
            }
            (_, Some(Ok(read))) => {
                widgets::scroll(ui, height - 50.0, |ui| pressed = preview(ui, read, height));
                let keep = if lesson.is_some() {
                    t!("lesson-add-file")
                } else {
                    t!("map-choice-keep-and-play")
                };
                let another = t!("map-choice-another-file");
                let buttons = [
                    (Button::new(&another), Press::Another),
                    (Button::new(&keep).icon(icons::CHECK).look(Look::Primary), Press::Keep),
                ];
                pressed = pressed.take().or(widgets::button_row(ui, 40.0, buttons));
            }
            _ => widgets::scroll(ui, height, |ui| {
                ask_for_file(ui, &mut importing, &mut pasted, &waker)
            }),
        }
    });
    match (pressed, &importing.outcome) {
        (Some(Press::NameBy(field)), _) => importing.read_again(Some(field), &waker),
        (Some(Press::Keep), Some(Ok(Preview { map, .. }))) => {
            if let Some(mut lesson) = lesson {
                lessons.refusal =
                    library.open(&lesson.map).and_then(|on| add_places(&mut lesson, &on, map));
                lessons.replace(lesson, &mut saves);
                dialogs.open(LESSONS);
            } else {
                own.add(map.id(), map.into(), &mut saves, &library);
                intents.write(Intent::ChooseMap(map.id().to_owned()));
            }
            importing.clear();
            pasted.clear();
        }
        (Some(_), _) => importing.clear(),
        (None, _) if !dialogs.page_open() => {
            importing.clear();
            lessons.fetching_from = None;
        }
        (None, _) => {}
    }
    Ok(())
}

fn ask_for_file(ui: &mut Ui, importing: &mut Importing, pasted: &mut String, waker: &Waker) {
    if let Some(Err(cause)) = &importing.outcome {
        widgets::error_text(ui, t!("map-choice-nothing-added", cause = translated(cause)));
    }
    ui.label(t!("map-choice-drop-file"));
    widgets::muted(ui, t!("map-choice-formats"));
    importing.field.show(ui, &t!("map-choice-choose-file"), Imported::MAX_BYTES, waker);
    ui.add_space(8.0);
    widgets::caption(ui, &t!("map-choice-or-paste"));
    let (name, hint) = (t!("map-choice-paste-field"), t!("map-choice-paste-hint"));
    let field = TextField::new(pasted, &name, MAX_PASTED_CHARS).holds(Holds::Lines);
    let field = field.hint(&hint).font(theme::regular(13.0), Margin::same(8));
    widgets::scroll(ui, 96.0, |ui| _ = ui.add(field));
    if ui
        .add(Button::new(&t!("map-choice-read-these")).enabled(!pasted.trim().is_empty()))
        .clicked()
    {
        importing.read(
            format!("{}.txt", t!("map-choice-pasted")),
            pasted.clone().into_bytes(),
            waker,
        );
    }
}

fn preview(ui: &mut Ui, Preview { map, imported }: &Preview, height: f32) -> Option<Press> {
    let (names, contents): (Vec<_>, _) = match map.areas() {
        [] => (
            map.places().iter().take(NAMES_LISTED).map(|it| it.name()).collect(),
            t!("map-choice-places", count = map.places().len()),
        ),
        areas => (
            areas.iter().take(NAMES_LISTED).map(|it| it.name()).collect(),
            t!("map-choice-areas", count = areas.len()),
        ),
    };
    widgets::heading(ui, t!("map-choice-contents", name = map.name(), contents), 18.0);
    AreaMap::new(map, &|_| Mark::Plain)
        .show(ui, vec2(ui.available_width(), (height * 0.48).clamp(140.0, 340.0)));
    let more = if map.areas().len().max(map.places().len()) > NAMES_LISTED { ", …" } else { "" };
    widgets::muted(ui, format!("{}{more}", names.join(", ")));
    let mut pressed = None;
    if !imported.fields.is_empty() {
        let caption = match imported.name_field {
            Some(_) => t!("map-choice-named-by"),
            None => t!("map-choice-choose-field"),
        };
        widgets::caption(ui, &caption);
        ui.horizontal_wrapped(|ui| {
            for field in imported.fields.iter().take(FIELDS_LISTED) {
                let lettering = format!("{field:.24}");
                let button =
                    Button::new(&lettering).chosen(Some(field) == imported.name_field.as_ref());
                if ui.add(button.height(32.0)).clicked() {
                    pressed = Some(Press::NameBy(field.clone()));
                }
            }
        });
    }
    if !imported.left_out.is_empty() {
        widgets::caption(ui, &t!("map-choice-left-out"));
        imported.left_out.iter().for_each(|why| widgets::muted(ui, translated(why)));
    }
    pressed
}

/// Each with its name as its note. Returns what was left out, if anything was.
fn add_places(lesson: &mut Lesson, on: &Map, file: &Map) -> Option<String> {
    let middles = file.areas().iter().map(|area| (area.name(), area.label_point()));
    let places = file.places().iter().map(|place| (place.name(), place.position())).chain(middles);
    let refused: Vec<_> =
        places.filter_map(|(name, at)| Some((name, lesson.add(on, at, name).err()?))).collect();
    let (name, cause) = refused.first()?;
    Some(t!("lesson-left-out", count = refused.len(), name, cause = translated(cause)))
}
