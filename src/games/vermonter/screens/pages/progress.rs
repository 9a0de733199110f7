//! The Progress page: which counties the player knows, which they confuse, and how they score.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Sense, Ui, pos2, vec2};
use geo_vermonter_rules::vermonter::Progress;

use crate::games::vermonter::area_map::AreaMap;
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::{dealer, icons};
use crate::session::SaveData;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look, Row};
use crate::ui::{Dialogs, theme, widgets};

const CONFUSIONS_LISTED: usize = 5;

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    saves: Res<SaveData>,
    mut progress: Local<Progress>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    if dialogs.just_opened() {
        *progress = dealer::progress(&saves);
    }
    dialogs.show_page(contexts.ctx_mut()?, 660.0, |ui, height| {
        widgets::scroll(ui, height - 52.0, |ui| {
            if progress.histogram().iter().all(|&count| count == 0) {
                widgets::empty_list(
                    ui,
                    icons::CHART_BAR,
                    "Nothing to show yet",
                    "Play a few rounds, and see which counties you know.",
                );
            } else if ui.available_width() > 560.0 {
                ui.columns_const(|[left, right]| {
                    knowledge(left, &progress);
                    figures(right, &progress);
                });
            } else {
                knowledge(ui, &progress);
                figures(ui, &progress);
            }
        });
        let practise =
            Button::new("Practice: My Weak Counties").icon(icons::PLAY).look(Look::Primary);
        intents.write_batch(widgets::button_row(ui, 40.0, [(practise, Intent::Practise)]));
    });
    Ok(())
}

fn knowledge(ui: &mut Ui, progress: &Progress) {
    widgets::caption(ui, "Named at the first guess");
    AreaMap { progress: Some(progress), ..default() }.show(ui, vec2(ui.available_width(), 440.0));
    widgets::muted(ui, "Blank counties have not come up yet.");
}

fn figures(ui: &mut Ui, progress: &Progress) {
    widgets::caption(ui, "Your scores, in tens");
    histogram(ui, progress.histogram());
    ui.add_space(6.0);
    widgets::caption(ui, "Counties that you confuse");
    let confusions = progress.confusions();
    if confusions.is_empty() {
        widgets::muted(ui, "None so far.");
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for (place, (answer, guess, count)) in (1..=CONFUSIONS_LISTED).zip(confusions) {
        ui.add(
            Row::new(place, format!("{answer} taken for {guess}"))
                .small()
                .figure(format!("×{count}"), 40.0),
        );
    }
}

/// Each bar is named for the lowest score in it.
fn histogram(ui: &mut Ui, counts: [u32; 11]) {
    let palette = Palette::of(ui.ctx());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 160.0), Sense::hover());
    widgets::names::picture(&response, || {
        let bars = (0..).step_by(10).zip(counts).filter(|&(_, count)| count > 0);
        let bars: Vec<_> = bars.map(|(score, count)| format!("{count} from {score}")).collect();
        format!("Rounds by score: {}", bars.join(", "))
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
