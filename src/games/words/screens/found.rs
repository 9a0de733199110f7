//! This round's words and, once it is over, the best that were missed.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Ui, vec2};
use geo_vermonter_rules::words::{Clock, Definitions, Placed, Review, Turn, Words, WordsLeft};

use super::grid::BoardTurn;
use super::layout::Layout;
use super::review::{Ending, RoundReview};
use super::word_row::WordRow;
use crate::games::words::dictionaries::Dictionaries;
use crate::games::words::icons;
use crate::games::words::info::ALL_WORDS;
use crate::session::{Guided, RoundIntent, RoundSession, SaveData, ScoreName};
use crate::ui::widgets::{Button, Row};
use crate::ui::{Dialogs, widgets};

const MISSED_SHOWN: usize = 6;

pub(super) fn show(
    mut contexts: EguiContexts,
    (session, dictionaries): (Res<RoundSession<Words>>, Res<Dictionaries>),
    (mut dialogs, turn, guided): (ResMut<Dialogs>, Res<BoardTurn>, Res<Guided>),
    (mut round_review, mut saves): (ResMut<RoundReview>, ResMut<SaveData>),
    (mut score_name, mut rounds): (Local<ScoreName>, MessageWriter<RoundIntent>),
) -> Result {
    // The room's standings take its place.
    if guided.by_room && session.under_way().is_none() {
        return Ok(());
    }
    let context = contexts.ctx_mut()?;
    let layout = Layout::of(context, &session);
    // A replay takes the place of the scores, or else shares this panel.
    let replay = session.replay.as_ref().filter(|_| layout.scores.is_none());
    let spell = |placed: Placed| dictionaries.capitals(&session, placed.word);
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
        session.game().into_iter().for_each(|game| goals(ui, game));
        if let Some((ending, game)) = round_review.0.as_mut().zip(session.game()) {
            summary(ui, ending);
            let all = Button::new("All Words").icon(icons::LIST);
            if widgets::button_row(ui, 40.0, [(all, ())]).is_some() {
                dialogs.open(ALL_WORDS);
            }
            missed(ui, ending, (game, **turn), &dictionaries.definitions, &spell);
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
            let row = Row::new(index + 1, spell(scored.placed)).figure(points, 60.0).small();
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

/// What there is still to find: the teacher's words, and with no clock those of each length.
fn goals(ui: &mut Ui, game: &Words) {
    let planted = game.setup().planted();
    if !planted.is_empty() {
        let found = planted.iter().filter(|(word, _)| game.has_found(*word)).count();
        widgets::caption(ui, &format!("Vocabulary: {found} of {} on this board", planted.len()));
        let listed = planted.iter().map(|&(word, spelling)| match game.has_found(word) {
            true => format!("{}\u{a0}{spelling}", icons::CHECK),
            false => spelling.to_owned(),
        });
        ui.label(Vec::from_iter(listed).join(", "));
    }
    if game.setup().variant.clock != Clock::Off || game.is_over() {
        return;
    }
    if game.is_cleared() {
        return widgets::report(ui, "You have found every common word.");
    }
    widgets::caption(ui, "Common words left");
    let left = |WordsLeft { length, left, .. }| format!("{length}\u{a0}letters:\u{a0}{left}");
    let lengths = game.words_left().into_iter().filter(|words| words.left > 0).map(left);
    ui.label(Vec::from_iter(lengths).join(",  "));
}

fn summary(ui: &mut Ui, ending: &Ending) {
    let Review { found, total, .. } = ending.review;
    widgets::heading(ui, format!("{}% of the common words", ending.review.percent()), 19.0);
    widgets::meter(ui, found as f32 / total.max(1) as f32);
    widgets::muted(ui, format!("You found {found} of the {total} that need no blank."));
    ending.friend.iter().for_each(|friend| widgets::heading(ui, friend, 15.0));
}

fn missed(
    ui: &mut Ui,
    ending: &mut Ending,
    (game, turn): (&Words, Turn),
    definitions: &Definitions,
    spell: &dyn Fn(Placed) -> String,
) {
    if !ending.review.missed.is_empty() {
        widgets::caption(ui, "The best that you missed");
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for &placed in ending.review.missed.iter().take(MISSED_SHOWN) {
            let meaning = definitions.in_language(placed.word, ending.variant.language);
            let row = WordRow {
                word: &spell(placed),
                meaning: &meaning.unwrap_or_default(),
                points: game.setup().points(placed),
                path: placed.path,
                board: (ending.variant.size, turn),
                is_chosen: ending.chosen == Some(placed),
            };
            let response = row.show(ui);
            if response.clicked() || response.gained_focus() {
                ending.chosen = Some(placed);
            }
        }
    });
}
