//! This round's words and, once it is over, the best that were missed.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{
    self, Align2, Color32, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::words::{Placed, Review, Words};
use geo_vermonter_text::count;

use super::grid::Grid;
use super::layout::Layout;
use crate::games::words::dictionaries::Dictionaries;
use crate::games::words::verdict::capitals;
use crate::session::{RoundIntent, RoundSession, SaveData, ScoreName};
use crate::ui::theme::Palette;
use crate::ui::widgets::Row;
use crate::ui::{Dialogs, theme, widgets};

const MISSED_SHOWN: usize = 6;

/// What is worked out once, when an ending comes on show.
#[derive(Resource, Default)]
pub(super) struct RoundReview(Option<Ending>);

struct Ending {
    round: RoundId,
    review: Review,
    /// Each with its points and its definition.
    missed: Vec<(Placed, u32, String)>,
    /// How whoever shared the round did.
    friend: Option<String>,
    chosen: Option<Placed>,
}

impl RoundReview {
    /// The word whose path the board shows.
    pub(super) fn chosen(&self) -> Option<Placed> {
        self.0.as_ref()?.chosen
    }
}

pub(super) fn look_back(
    session: Res<RoundSession<Words>>,
    dictionaries: Res<Dictionaries>,
    mut round_review: ResMut<RoundReview>,
) {
    let ended = session.record().filter(|_| session.shows_an_ending());
    round_review.0.take_if(|ending| Some(ending.round) != ended.map(|record| record.id()));
    let (Some(record), None) = (ended, &round_review.0) else { return };
    let review = record.game().review(Some(&dictionaries.definitions));
    let define = |placed: &Placed| {
        (
            *placed,
            record.game().board().points(placed.path),
            dictionaries.definitions.of(placed.word).unwrap_or_default(),
        )
    };
    let friend = session.friend().map(|friend| {
        let unknown = match dictionaries.for_round(record).unknown_words(&friend.game).len() {
            0 => String::new(),
            unknown => format!(", {unknown} of them not in your dictionary"),
        };
        format!(
            "{} scored {} with {}{unknown}.",
            friend.name,
            friend.game.score(),
            count(friend.game.found().len(), "word", "words")
        )
    });
    let missed = review.missed.iter().take(MISSED_SHOWN).map(define).collect();
    round_review.0 = Some(Ending {
        round: record.id(),
        chosen: review.missed.first().copied(),
        review,
        missed,
        friend,
    });
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (session, dialogs): (Res<RoundSession<Words>>, Res<Dialogs>),
    (mut round_review, mut saves): (ResMut<RoundReview>, ResMut<SaveData>),
    mut score_name: Local<ScoreName>,
    mut rounds: MessageWriter<RoundIntent>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let layout = Layout::of(context, &session);
    // A replay takes the place of the scores, or else shares this panel.
    let replay = session.replay.as_ref().filter(|_| layout.scores.is_none());
    let ui = &mut widgets::panel(dialogs.region_beneath(context, "found", layout.found));
    widgets::scroll(ui, ui.available_height(), |ui| {
        if let Some(replay) = replay {
            ui.allocate_ui(vec2(ui.available_width(), 150.0), |ui| {
                rounds.write_batch(replay.panel(ui))
            });
        }
        if let Some(round) = session.ended().filter(|round| round.game().score() > 0) {
            score_name.show(ui, round, &mut saves);
        }
        if let Some(ending) = &mut round_review.0 {
            ending.show(ui);
        }
        let found = session.game().map_or(&[][..], Words::found);
        widgets::caption(ui, &format!("Words found: {}", found.len()));
        if found.is_empty() && round_review.0.is_none() {
            widgets::muted(ui, "Each word that you find is listed here.");
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, scored) in found.iter().enumerate().rev() {
            let points =
                format!("{}{}", if scored.doubled { "doubled: " } else { "" }, scored.points);
            let row = Row::new(index + 1, capitals(scored.placed)).figure(points, 60.0).small();
            let Some(ending) = &mut round_review.0 else {
                ui.add(row);
                continue;
            };
            if ui.add(row.stands_out(ending.chosen == Some(scored.placed)).clickable()).clicked() {
                ending.chosen = Some(scored.placed);
            }
        }
    });
    Ok(())
}

impl Ending {
    fn show(&mut self, ui: &mut Ui) {
        let Review { found, total, .. } = self.review;
        widgets::heading(ui, format!("{}% of the common words", self.review.percent()), 19.0);
        widgets::meter(ui, found as f32 / total.max(1) as f32);
        widgets::muted(ui, format!("You found {found} of the {total} that need no blank."));
        if let Some(friend) = &self.friend {
            widgets::heading(ui, friend, 15.0);
        }
        if !self.missed.is_empty() {
            widgets::caption(ui, "The best that you missed");
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (placed, points, meaning) in &self.missed {
                if missed_word(ui, (*placed, *points), meaning, self.chosen == Some(*placed)) {
                    self.chosen = Some(*placed);
                }
            }
        });
    }
}

/// With its path on a small board. Returns whether to show it on the large one.
fn missed_word(ui: &mut Ui, (placed, worth): (Placed, u32), meaning: &str, chosen: bool) -> bool {
    let (palette, word) = (Palette::of(ui.ctx()), capitals(placed));
    let description = format!("{worth} points. {meaning}");
    let meaning = ui.painter().layout(
        meaning.to_owned(),
        theme::regular(13.0),
        palette.muted,
        ui.available_width() - 64.0,
    );
    let size = vec2(ui.available_width(), (meaning.size().y + 32.0).max(56.0));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &word));
    widgets::names::edit_node(&response, |node| node.set_description(description));
    let painter = ui.painter();
    painter.rect_filled(
        rect,
        6,
        if chosen || response.hovered() { palette.meadow } else { Color32::TRANSPARENT },
    );
    let grid = Grid(Rect::from_min_size(rect.min + vec2(5.0, 6.0), egui::Vec2::splat(44.0)));
    (0..16).for_each(|cell| _ = painter.circle_filled(grid.middle(cell), 1.6, palette.muted));
    let points: Vec<_> = placed.path.cells().map(|cell| grid.middle(cell)).collect();
    for &segment in points.array_windows() {
        painter.line_segment(segment, Stroke::new(2.0, palette.danger));
    }
    points.first().inspect(|&&start| _ = painter.circle_filled(start, 3.6, palette.danger));
    painter.text(
        rect.min + vec2(58.0, 5.0),
        Align2::LEFT_TOP,
        &word,
        theme::bold(15.0),
        palette.ink,
    );
    painter.text(
        rect.right_top() + vec2(-8.0, 5.0),
        Align2::RIGHT_TOP,
        worth,
        theme::bold(15.0),
        palette.muted,
    );
    painter.galley(rect.min + vec2(58.0, 25.0), meaning, palette.muted);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.clicked() || response.gained_focus()
}
