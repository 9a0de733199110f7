//! The screens of a replay: its panel, and the card at the end of each spot.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_language::t;

use super::facts::Facts;
use super::frames::{Card, panel_ui};
use super::readout::Readout;
use super::verdict;
use crate::games::vermonter::icons;
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::layout::Layout;
use crate::games::vermonter::round_view::RoundView;
use crate::session::RoundIntent;
use crate::ui::widgets::Button;
use crate::ui::{Dialogs, widgets};

pub(super) fn show_card(mut card: Card, shown: RoundView, facts: Facts) -> Result {
    card.show(|ui, brief| {
        verdict::show(ui, &shown, brief);
        if !brief {
            ui.separator();
            facts.show(ui);
        }
    })
}

pub(super) fn show_panel(
    mut contexts: EguiContexts,
    (shown, readout): (RoundView, Readout),
    (layout, dialogs): (Res<Layout>, Res<Dialogs>),
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(replay) = &shown.replay else { return Ok(()) };
    let mut ui = panel_ui(contexts.ctx_mut()?, &layout, &dialogs, None);

    if !layout.compact {
        readout.show(&mut ui, false);
    }
    widgets::caption(&mut ui, &format!("{} · {}", t!("vermonter-replay"), replay.progress()));
    intents.write_batch(ui.scope(|ui| replay.controls(ui)).inner.map(Intent::cue));
    intents.write_batch(commands(&mut ui, layout.compact));
    if layout.compact {
        let height = ui.available_height();
        widgets::scroll(&mut ui, height, |ui| {
            ui.allocate_ui([ui.available_width(), 78.0].into(), |ui| {
                intents.write_batch(replay.log(ui).map(Intent::cue))
            });
            readout.show(ui, true);
        });
    } else {
        intents.write_batch(replay.log(&mut ui).map(Intent::cue));
    }
    Ok(())
}

fn commands(ui: &mut Ui, one_row: bool) -> Option<Intent> {
    let (share, again, close) =
        (t!("vermonter-share"), t!("vermonter-play-it-again"), t!("vermonter-close-replay"));
    let [a, b, c, d] = [
        (share.as_str(), icons::SHARE_NETWORK, Intent::Round(RoundIntent::Share)),
        (again.as_str(), icons::MAP_PIN, Intent::Round(RoundIntent::Repeat)),
        ("GeoJSON", icons::DOWNLOAD_SIMPLE, Intent::ExportTrail),
        (close.as_str(), icons::X, Intent::Round(RoundIntent::Back)),
    ]
    .map(|(label, icon, intent)| {
        (if one_row { Button::new(label) } else { Button::new(label).icon(icon) }, intent)
    });
    if one_row {
        return widgets::button_row(ui, 36.0, [a, b, c, d]);
    }
    widgets::button_row(ui, 36.0, [a, b]).or(widgets::button_row(ui, 36.0, [c, d]))
}
