//! The page that chooses a map: recent ones, the player's own, and all that are built in.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Align2, ScrollArea, Stroke, Ui, vec2};
use geo_vermonter_language::{country, t};
use geo_vermonter_maps::{Listing, Map, THUMBNAILS, Thumbnails, listing};
use geo_vermonter_platform::bundle;

use crate::games::vermonter::chosen_map::{ChosenMap, recent_maps};
use crate::games::vermonter::info::ADD_MAP;
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::own_maps::OwnMaps;
use crate::games::vermonter::{icons, place_names};
use crate::map::MapLibrary;
use crate::session::SaveData;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, TextField};
use crate::ui::{BackgroundTask, Dialogs, Settings, Waker, theme, widgets};

const CARD_HEIGHT: f32 = 62.0;
const LEAST_CARD_WIDTH: f32 = 230.0;
const GAP: f32 = 6.0;

#[derive(Default)]
pub(super) struct Chooser {
    typed: String,
    outlines: Option<Thumbnails>,
    fetching: BackgroundTask<Option<Thumbnails>>,
    /// Whether the player is being asked about deleting the map in use.
    deleting: bool,
}

struct Entry<'a> {
    id: &'a str,
    name: String,
    detail: String,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, settings, waker): (ResMut<Dialogs>, Res<Settings>, Res<Waker>),
    (chosen, mut own, library, mut saves): (
        Res<ChosenMap>,
        ResMut<OwnMaps>,
        Res<MapLibrary>,
        ResMut<SaveData>,
    ),
    mut page: Local<Chooser>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    if dialogs.just_opened() {
        (page.typed, page.deleting) = default();
        if page.outlines.is_none() {
            page.fetching.begin(&waker, async {
                Thumbnails::read(&bundle::map_file(THUMBNAILS).await.ok()?).ok()
            });
        }
    }
    page.outlines = page.fetching.collect().flatten().or(page.outlines.take());
    dialogs.show_page(contexts.ctx_mut()?, 760.0, |ui, height| {
        if page.deleting {
            let name = own.name_of(&chosen).unwrap_or_default();
            let question = t!("map-choice-delete-question", name);
            let answer = widgets::confirm(
                ui,
                &question,
                [&t!("map-choice-keep-it"), &t!("map-choice-delete-for-good")],
            );
            if answer == Some(true) {
                own.delete(&chosen, &mut saves, &library);
            }
            return page.deleting = answer.is_none();
        }
        let (name, hint) = (t!("map-choice-search"), t!("map-choice-search-hint"));
        let field = TextField::new(&mut page.typed, &name, 40).hint(&hint);
        let field = ui.add(field.takes_focus());
        let entries = entries(&page.typed, &recent_maps(&settings), &own);
        let first = entries.first().filter(|_| widgets::entered(&field)).map(|entry| entry.id);
        let picked =
            grid(ui, &entries, (&chosen, page.outlines.as_ref()), height - 100.0).or(first);
        intents.write_batch(picked.map(|id| Intent::ChooseMap(id.to_owned())));
        let add = t!("map-choice-add");
        let add = (Button::new(&add).icon(icons::UPLOAD_SIMPLE), true);
        let delete = t!("map-choice-delete");
        let delete = own
            .contains_key(chosen.as_str())
            .then_some((Button::new(&delete).icon(icons::TRASH), false));
        match widgets::button_row(ui, 38.0, [add].into_iter().chain(delete)) {
            Some(true) => _ = intents.write(Intent::Open(ADD_MAP)),
            pressed => page.deleting = pressed.is_some(),
        }
    });
    Ok(())
}

/// With nothing typed, the recent ones and Vermont come first.
fn entries<'a>(typed: &str, recent: &[String], own: &'a OwnMaps) -> Vec<Entry<'a>> {
    let of_listing = |&Listing { id, name, within, areas }: &Listing| {
        let areas = if areas > 1 {
            t!("map-choice-areas", count = areas)
        } else {
            t!("map-choice-pins-only")
        };
        let detail =
            if within.is_empty() { areas } else { format!("{} · {areas}", country(within)) };
        Entry { id, name: place_names::map(id, name), detail }
    };
    let typed = typed.trim().to_lowercase();
    let mine = own.iter().filter(|(_, name)| name.to_lowercase().contains(&typed));
    let mine =
        mine.map(|(id, name)| Entry { id, name: name.clone(), detail: t!("map-choice-own") });
    let mut entries: Vec<_> =
        mine.chain(place_names::search_maps(&typed).into_iter().map(of_listing)).collect();
    if typed.is_empty() {
        let place = |id: &str| recent.iter().position(|it| it == id);
        entries
            .sort_by_key(|entry| (place(entry.id).unwrap_or(usize::MAX), entry.id != Map::VERMONT));
        for entry in entries.iter_mut().filter(|entry| place(entry.id).is_some()) {
            let areas = entry.detail.rsplit(" · ").next().unwrap_or_default();
            entry.detail = format!("{} · {areas}", t!("map-choice-recent"));
        }
    }
    entries
}

/// Only the rows in sight are drawn.
fn grid<'a>(
    ui: &mut Ui,
    entries: &[Entry<'a>],
    (chosen, outlines): (&str, Option<&Thumbnails>),
    height: f32,
) -> Option<&'a str> {
    let columns = ((ui.available_width() / LEAST_CARD_WIDTH) as usize).max(1);
    let (height, mut picked) = (height.clamp(CARD_HEIGHT, 560.0), None);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        area.animated(false).show_rows(
            ui,
            CARD_HEIGHT,
            entries.len().div_ceil(columns),
            |ui, rows| {
                widgets::scroll_by_keys(ui, height);
                if entries.is_empty() {
                    widgets::muted(ui, t!("map-choice-nothing-found"));
                }
                let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
                for row in entries.chunks(columns).skip(rows.start).take(rows.len()) {
                    ui.horizontal(|ui| {
                        for entry in row {
                            let is_clicked = ui
                                .push_id(entry.id, |ui| {
                                    card(ui, entry, width, entry.id == chosen, outlines)
                                })
                                .inner;
                            picked = picked.or(is_clicked.then_some(entry.id));
                        }
                    });
                }
            },
        );
    });
    picked
}

fn card(
    ui: &mut Ui,
    entry: &Entry,
    width: f32,
    is_chosen: bool,
    outlines: Option<&Thumbnails>,
) -> bool {
    let palette = Palette::of(ui.ctx());
    let blank = Button::new(&entry.name).description(&entry.detail).icon("").icon_only(true);
    let response = ui.add(blank.width(width).height(CARD_HEIGHT));
    let (rect, painter) = (response.rect, ui.painter());
    let badge =
        egui::Rect::from_min_size(rect.min + vec2(5.0, 5.0), egui::Vec2::splat(CARD_HEIGHT - 10.0));
    painter.rect_filled(badge, theme::RADIUS, theme::FOREST);
    if let Some(outlines) = outlines.filter(|_| listing(entry.id).is_some()) {
        let place =
            |&[x, y]: &[u8; 2]| badge.shrink(4.0).lerp_inside(vec2(x.into(), y.into()) / 255.0);
        let ring = |ring: &Vec<[u8; 2]>| {
            widgets::outline(ring.iter().map(place), Stroke::new(1.2, theme::GOLD))
        };
        painter.extend(outlines.of(entry.id).iter().map(ring));
    } else {
        painter.text(
            badge.center(),
            Align2::CENTER_CENTER,
            icons::MAP_TRIFOLD,
            theme::bold(24.0),
            theme::GOLD,
        );
    }
    let name =
        if is_chosen { format!("{} {}", icons::CHECK, entry.name) } else { entry.name.clone() };
    for (text, font, ink, down) in [
        (name, theme::bold(16.0), palette.ink, 6.0),
        (entry.detail.clone(), theme::regular(12.5), palette.muted, 29.0),
    ] {
        let mut line = LayoutJob::simple_singleline(text, font, ink);
        line.wrap = TextWrapping::truncate_at_width(rect.right() - badge.right() - 14.0);
        painter.galley(badge.right_top() + vec2(9.0, down), painter.layout_job(line), ink);
    }
    response.clicked()
}
