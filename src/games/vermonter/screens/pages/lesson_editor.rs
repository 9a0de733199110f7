//! Editing a lesson: its places, and how they are asked about.

use bevy_egui::egui::{Align, Layout, Margin, Ui};
use geo_vermonter_language::{t, translated};
use geo_vermonter_maps::{Map, Place};
use geo_vermonter_rules::vermonter::{Lesson, LessonText, Stop, Surface};

use super::pin_options::time_limits;
use crate::games::vermonter::lessons::PlaceSource;
use crate::games::vermonter::{icons, place_names};
use crate::session::random;
use crate::ui::widgets::{Button, TextField};
use crate::ui::{theme, widgets};

#[derive(Clone, Copy)]
enum Change {
    Earlier,
    Later,
    Swap,
    Remove,
}

/// Returns where the teacher wants to fetch more from.
pub(super) fn places(
    ui: &mut Ui,
    lesson: &mut Lesson,
    map: &Map,
    refusal: &mut Option<String>,
) -> Option<PlaceSource> {
    let has_room = lesson.stops.len() < Lesson::MAX_STOPS;
    let labels = [t!("lesson-random"), t!("lesson-pick-on-map"), t!("lesson-import")];
    let add = |label, icon, source| (Button::new(label).icon(icon).enabled(has_room), source);
    let buttons = [
        add(&labels[0], icons::PLUS, None),
        add(&labels[1], icons::MAP_PIN, Some(PlaceSource::Map)),
        add(&labels[2], icons::UPLOAD_SIMPLE, Some(PlaceSource::File)),
    ];
    let pressed = widgets::button_row(ui, 38.0, buttons);
    if pressed == Some(None) {
        *refusal = lesson.add_random(map, random()).err().map(|cause| cause.to_string());
    }
    refusal.iter().for_each(|cause| widgets::error_text(ui, cause));
    let (count, mut change) = (lesson.stops.len(), None);
    for (index, stop) in lesson.stops.iter_mut().enumerate() {
        ui.push_id(index, |ui| {
            widgets::tile(ui, false, |ui| {
                change = change.or(edit_stop(ui, stop, (index, count), map).zip(Some(index)))
            });
        });
    }
    match change {
        Some((Change::Earlier, index)) => lesson.stops.swap(index - 1, index),
        Some((Change::Later, index)) => lesson.stops.swap(index, index + 1),
        Some((Change::Swap, index)) => lesson.swap(index, map, random()),
        Some((Change::Remove, index)) => _ = lesson.stops.remove(index),
        None => {}
    }
    pressed.flatten()
}

fn edit_stop(
    ui: &mut Ui,
    stop: &mut Stop,
    (index, count): (usize, usize),
    map: &Map,
) -> Option<Change> {
    let at = stop.spot.position;
    let apart = |place: &&Place| {
        let (north, east) = (place.position().lat() - at.lat(), place.position().lon() - at.lon());
        north.hypot(east * at.lat().to_radians().cos()).to_bits()
    };
    let near = map.places().iter().min_by_key(apart).filter(|_| !map.areas().is_empty());
    let near = near.map(|place| format!(", {}", t!("vermonter-near-place", name = place.name())));
    let answer = place_names::answer(map.id(), &stop.spot.answer);
    let (title, mut change) =
        (format!("{}. {answer}{}", index + 1, near.unwrap_or_default()), None);
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (label, icon, it, enabled) in [
                (t!("lesson-remove"), icons::X, Change::Remove, true),
                (t!("lesson-swap"), icons::ARROWS_CLOCKWISE, Change::Swap, true),
                (t!("lesson-later"), icons::ARROW_DOWN, Change::Later, index + 1 < count),
                (t!("lesson-earlier"), icons::ARROW_UP, Change::Earlier, index > 0),
            ] {
                let button = Button::new(&label)
                    .description(&title)
                    .icon(icon)
                    .icon_only(true)
                    .enabled(enabled);
                change = change.or(ui.add(button.width(32.0).height(32.0)).clicked().then_some(it));
            }
            ui.with_layout(Layout::left_to_right(Align::Center).with_main_wrap(true), |ui| {
                widgets::heading(ui, &title, 14.0)
            });
        });
    });
    let (name, hint) = (t!("lesson-note", number = index + 1), t!("lesson-note-hint"));
    let note = TextField::new(&mut stop.note, &name, LessonText::MAX_NOTE_CHARS).hint(&hint);
    ui.add(note.font(theme::regular(14.0), Margin::symmetric(8, 6)));
    change
}

pub(super) fn setup(ui: &mut Ui, lesson: &mut Lesson, map: &Map) {
    widgets::caption(ui, &t!("lesson-title"));
    ui.add(TextField::new(&mut lesson.title, &t!("lesson-title"), LessonText::MAX_TITLE_CHARS));
    if map.has_divisions() {
        let name_it = t!("lesson-name-the", noun = translated(map.noun()[0]));
        let questions = [(false, name_it), (true, t!("vermonter-room-pins"))];
        lesson.is_pinned =
            widgets::choice(ui, &t!("lesson-question"), &questions, lesson.is_pinned)
                .unwrap_or(lesson.is_pinned);
    }
    let surfaces =
        [(Surface::Imagery, t!("vermonter-imagery")), (Surface::Chart, t!("lesson-chart"))];
    lesson.surface = widgets::choice(ui, &t!("lesson-surface"), &surfaces, lesson.surface)
        .unwrap_or(lesson.surface);
    if !lesson.is_pinned {
        let switch = [(false, t!("lesson-off")), (true, t!("lesson-on"))];
        lesson.clues = widgets::choice(ui, &t!("vermonter-clues"), &switch, lesson.clues)
            .unwrap_or(lesson.clues);
    }
    lesson.seconds = widgets::choice(ui, &t!("lesson-time"), &time_limits(), lesson.seconds)
        .unwrap_or(lesson.seconds);
}
