//! The Progress page: what the player knows of the map in use, and how near their pins land.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Sense, Ui, pos2, vec2};
use geo_vermonter_atlas::TownId;
use geo_vermonter_language::{decimal, t, translated};
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{Answer, Progress};

use super::towns;
use crate::games::vermonter::area_map::{AreaMap, Mark};
use crate::games::vermonter::chosen_map::ChosenMap;
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::shown_map::TownMap;
use crate::games::vermonter::{dealer, icons, place_names, wording};
use crate::map::{KnownTowns, MapLibrary};
use crate::session::SaveData;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look, Plot, Row};
use crate::ui::{Dialogs, Settings, Units, theme, widgets};

const CONFUSIONS_LISTED: usize = 5;
/// More points than this would not show on the plot.
const MOST_PLOTTED: usize = 300;

#[derive(Default)]
pub(super) struct ProgressPage {
    tab: usize,
    progress: Progress,
    mean_misses: Vec<u32>,
    towns: BTreeMap<TownId, bool>,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, saves, settings): (ResMut<Dialogs>, Res<SaveData>, Res<Settings>),
    (chosen, library, town_map, lines): (
        Res<ChosenMap>,
        Res<MapLibrary>,
        Res<TownMap>,
        Res<KnownTowns>,
    ),
    mut page: Local<ProgressPage>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    if dialogs.just_opened() {
        let progress = dealer::progress(&saves, &chosen);
        let (mean_misses, towns) = (progress.mean_misses(), progress.towns(lines.lines()));
        let has_named = progress.histogram().iter().any(|&count| count > 0);
        *page = ProgressPage {
            tab: usize::from(!has_named && !mean_misses.is_empty()),
            progress,
            mean_misses,
            towns,
        };
    }
    dialogs.show_page(contexts.ctx_mut()?, 660.0, |ui, height| {
        let Some(map) = library.open(&chosen) else {
            return widgets::muted(ui, t!("vermonter-map-not-open"));
        };
        let nouns = wording::noun_as_title(map.noun()[1]);
        let titles = [nouns.clone(), t!("vermonter-pins"), t!("learn-towns")];
        let tabs =
            titles.iter().take(if map.id() == Map::VERMONT { 3 } else { 2 }).map(String::as_str);
        widgets::tabs(ui, &mut page.tab, tabs);
        let has_practice = page.tab == 0 && map.has_divisions();
        widgets::scroll(ui, height - if has_practice { 96.0 } else { 46.0 }, |ui| match page.tab {
            0 => names(ui, &page.progress, &map),
            1 => misses(ui, &page.mean_misses, settings.units()),
            _ => towns::show(ui, &page.towns, &town_map),
        });
        if has_practice {
            let label = t!("progress-practise", nouns);
            let practise = Button::new(&label).icon(icons::PLAY).look(Look::Primary);
            intents.write_batch(widgets::button_row(ui, 40.0, [(practise, Intent::Practise)]));
        }
    });
    Ok(())
}

fn names(ui: &mut Ui, progress: &Progress, map: &Map) {
    let ([min, max], nouns) = (map.frame(), translated(map.noun()[1]));
    let shape = ((max.y - min.y) / (max.x - min.x)) as f32;
    let knowledge = |ui: &mut Ui| {
        widgets::caption(ui, &t!("progress-first-guess"));
        let marks =
            |area| progress.of(&Answer::of(map, area)).percent().map_or(Mark::Unseen, Mark::Known);
        let size = vec2(ui.available_width(), (ui.available_width() * shape).clamp(200.0, 420.0));
        AreaMap::new(map, &marks).show(ui, size);
        widgets::muted(ui, t!("progress-key", nouns));
    };
    if progress.histogram().iter().all(|&count| count == 0) {
        let advice = t!("progress-empty-advice", nouns);
        widgets::empty_list(ui, icons::CHART_BAR, &t!("progress-empty"), &advice);
    } else if ui.available_width() > 560.0 && shape > 0.9 {
        ui.columns_const(|[left, right]| {
            knowledge(left);
            figures(right, progress, map);
        });
    } else {
        knowledge(ui);
        figures(ui, progress, map);
    }
}

fn misses(ui: &mut Ui, means: &[u32], units: Units) {
    let Some(&latest) = means.last() else {
        return widgets::empty_list(
            ui,
            icons::MAP_PIN,
            &t!("progress-no-pins"),
            &t!("progress-no-pins-advice"),
        );
    };
    let pins = means.len().min(Progress::PINS_IN_MEAN);
    widgets::heading(ui, t!("progress-mean-miss", distance = units.distance(latest)), 20.0);
    widgets::muted(ui, t!("progress-mean-of", count = pins, all = means.len()));
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 260.0), Sense::hover());
    widgets::names::picture(&response, || {
        t!("progress-plot", first = units.distance(means[0]), latest = units.distance(latest))
    });
    let ((length, symbol), palette) = (units.unit(), Palette::of(ui.ctx()));
    let points = (1..).zip(means).step_by(means.len().div_ceil(MOST_PLOTTED));
    let points: Vec<_> =
        points.map(|(pin, &metres): (u32, _)| [pin.into(), f64::from(metres) / length]).collect();
    let labels: [&dyn Fn(f64) -> String; 2] =
        [&|pins| format!("{pins:.0}"), &|distance| format!("{} {symbol}", shortest(distance))];
    let title = t!("progress-plot-title");
    let plot = Plot {
        title: &title,
        points: &points,
        at_least: [5.0, 1.0],
        labels,
        ink: palette.ink,
        line: palette.primary,
    };
    let place = plot.draw(ui.painter(), rect);
    ui.painter().circle_filled(
        place([means.len() as f64, f64::from(latest) / length]),
        4.0,
        palette.primary,
    );
}

/// With only the decimal places that it needs.
fn shortest(figure: f64) -> String {
    let text = (figure as f32).to_string();
    decimal(figure, text.split_once('.').map_or(0, |(_, fraction)| fraction.len()))
}

fn figures(ui: &mut Ui, progress: &Progress, map: &Map) {
    widgets::caption(ui, &t!("progress-scores"));
    histogram(ui, progress.histogram());
    ui.add_space(6.0);
    widgets::caption(ui, &t!("progress-confusions", nouns = wording::noun_as_title(map.noun()[1])));
    let confusions = progress.confusions();
    if confusions.is_empty() {
        widgets::muted(ui, t!("progress-no-confusions"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for (place, (answer, guess, count)) in (1..=CONFUSIONS_LISTED).zip(confusions) {
        let [answer, guess] =
            [answer.name(), guess.name()].map(|it| place_names::area(map.id(), it));
        let text = t!("progress-taken-for", answer, guess);
        ui.add(Row::new(place, text).small().figure(format!("×{count}"), 40.0));
    }
}

/// Each bar is named for the lowest score in it.
fn histogram(ui: &mut Ui, counts: [u32; 11]) {
    let palette = Palette::of(ui.ctx());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 160.0), Sense::hover());
    widgets::names::picture(&response, || {
        let bars = (0..).step_by(10).zip(counts).filter(|&(_, count)| count > 0);
        let bars: Vec<_> = bars.map(|(score, rounds)| t!("progress-bar", rounds, score)).collect();
        t!("progress-histogram", bars = bars.join(", "))
    });
    let (painter, floor, pitch) = (ui.painter(), rect.bottom() - 18.0, rect.width() / 11.0);
    let most = counts.into_iter().max().unwrap_or(0).max(1) as f32;
    for (bar, count) in (0..11_u8).zip(counts) {
        let middle = rect.left() + pitch * (f32::from(bar) + 0.5);
        let top = floor - (rect.height() - 36.0) * count as f32 / most;
        let shape = egui::Rect::from_x_y_ranges(
            middle - pitch / 2.0 + 2.0..=middle + pitch / 2.0 - 2.0,
            top..=floor,
        );
        painter.rect_filled(shape, 2, if bar == 0 { palette.danger } else { palette.primary });
        painter.text(
            pos2(middle, floor + 3.0),
            Align2::CENTER_TOP,
            bar * 10,
            theme::regular(11.0),
            palette.muted,
        );
        if count > 0 {
            painter.text(
                pos2(middle, top - 1.0),
                Align2::CENTER_BOTTOM,
                count,
                theme::bold(11.0),
                palette.ink,
            );
        }
    }
    painter.hline(rect.x_range(), floor, (1.0, palette.muted));
}
