//! Messages over the map during a round.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, vec2};
use geo_vermonter_language::{t, translated};
use geo_vermonter_rules::Millis;
use geo_vermonter_rules::vermonter::Surface;

use crate::games::vermonter::layout::Layout;
use crate::games::vermonter::round_view::RoundView;
use crate::games::vermonter::{icons, wording};
use crate::map::{Coverage, MapCamera, Tiles};
use crate::ui::{theme, widgets};

const HURRY_SECONDS: u64 = 10;

pub(super) fn show(
    mut contexts: EguiContexts,
    (shown, layout): (RoundView, Res<Layout>),
    (tiles, camera): (Res<Tiles>, Res<MapCamera>),
) -> Result {
    let Some(game) = shown.game() else { return Ok(()) };
    let painter = widgets::ground_painter(contexts.ctx_mut()?, layout.map);
    let mut at =
        layout.map.center_top() + vec2(0.0, if layout.card_is_brief() { 7.0 } else { 14.0 });
    let mut say = |icon: &str, text: &str, size, fill| {
        let text = format!("{icon} {text}");
        at.y = widgets::pill(&painter, at, Align2::CENTER_TOP, &text, theme::bold(size), fill)
            .bottom()
            + 5.0;
    };
    let day = shown.record().and_then(|record| record.origin().day());
    let heading: Vec<_> = day
        .map(|day| t!("vermonter-daily-number", number = day.number(), day))
        .into_iter()
        .chain(wording::stage(game))
        .collect();
    if !heading.is_empty() {
        say(icons::FLAG, &heading.join(" · "), 15.0, theme::FOREST);
    }
    if let Some(left) = shown.time_left(&shown.room) {
        let fill = if left <= HURRY_SECONDS { theme::MAPLE } else { theme::FOREST };
        let time = widgets::clock_time(Millis(left * 1000));
        let text = if shown.room.is_paused { t!("vermonter-time-paused", time) } else { time };
        say(icons::TIMER, &text, 18.0, fill);
    }
    if game.setup().surface == Surface::Chart {
        let size = if layout.card_is_brief() { 10.5 } else { 13.0 };
        if !(layout.is_guessing && layout.compact) {
            say(icons::MAP_TRIFOLD, &t!("vermonter-chart-round"), size, theme::FOREST);
        }
    } else if let Some(fault) = tiles.why_no_imagery(camera.goal()) {
        let text = t!("vermonter-imagery-failed", cause = translated(fault));
        say(icons::CLOUD_SLASH, &text, 15.0, theme::MAPLE);
    } else if let Some(remark) = tiles.remark() {
        say(icons::WARNING, &remark, 13.0, theme::SHADE);
    } else if !camera.is_gliding() && tiles.cover(camera.shown()) == Coverage::Partial {
        say(icons::MAGNIFYING_GLASS, &t!("vermonter-loading-imagery"), 13.0, theme::SHADE);
    }
    let hints = wording::hints(&shown, game);
    let in_sight = if layout.compact { 2 } else { 5 };
    for hint in &hints[hints.len().saturating_sub(in_sight)..] {
        say(icons::LIGHTBULB, hint, 13.0, theme::SHADE);
    }
    if shown.overlays.is_looking() {
        say(icons::BINOCULARS, &t!("vermonter-looking"), 13.0, theme::SHADE);
    }
    if let Some(flash) = shown.overlays.flash() {
        say(icons::X_CIRCLE, flash, if layout.compact { 15.0 } else { 20.0 }, theme::MAPLE);
    }
    Ok(())
}
