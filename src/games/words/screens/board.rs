//! The board and the line above it, or the cover over them.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, RichText, Sense, Ui, vec2};
use geo_vermonter_rules::Millis;
use geo_vermonter_rules::words::{Board, Words};

use super::found::RoundReview;
use super::grid::{Grid, gestures_of};
use super::layout::Layout;
use super::tiles::{Marking, TRAY, draw_face, draw_tiles, name_tiles};
use crate::games::words::icons;
use crate::games::words::play::{EndPause, Intent};
use crate::games::words::verdict::{LastVerdict, Verdict, capitals};
use crate::games::words::word_entry::{Gesture, WordEntry};
use crate::session::{RoundIntent, RoundSession};
use crate::ui::theme::{Palette, rgb};
use crate::ui::widgets::{Button, Look, names};
use crate::ui::{Dialogs, theme, widgets};

const GREEN: Color32 = rgb(0x8FDB8A);

pub(super) fn show(
    mut contexts: EguiContexts,
    (session, entry, latest): (Res<RoundSession<Words>>, Res<WordEntry>, Res<LastVerdict>),
    (round_review, dialogs, end_pause): (Res<RoundReview>, Res<Dialogs>, Res<EndPause>),
    (mut gestures, mut intents): (MessageWriter<Gesture>, MessageWriter<Intent>),
    mut rounds: MessageWriter<RoundIntent>,
    mut held_at: Local<Option<Pos2>>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let layout = Layout::of(context, &session);
    let ui = &mut dialogs.region_beneath(context, "board", layout.board);
    let grid = Grid(layout.board.shrink(layout.board.width() * 0.025));
    ui.painter().rect_filled(layout.board, grid.pitch() * 0.18, TRAY);
    let paused = session.under_way().is_some_and(|round| round.is_paused() || dialogs.page_open());
    let Some(game) = session.game().filter(|_| !paused) else {
        let unplayed = session.round.as_ref().is_some_and(|round| round.now() == Millis(0));
        if cover(ui, grid, paused, unplayed) {
            intents.write_batch(paused.then_some(Intent::Unpause));
            rounds.write_batch((!paused).then_some(RoundIntent::Start));
        }
        return Ok(());
    };

    if end_pause.is_on() && session.ended().is_some() {
        let banner = widgets::ground_painter(context, layout.board);
        draw_tiles(&banner, grid, game, None);
        widgets::pill(
            &banner,
            layout.board.center(),
            Align2::CENTER_CENTER,
            if game.time_left(Millis(0)) == Millis(0) { "Time!" } else { "Done!" },
            theme::bold(grid.pitch() * 0.6),
            theme::FOREST,
        );
        return Ok(());
    }

    let line = &mut dialogs.region_beneath(context, "line", layout.line);
    let recalled = session
        .replay
        .as_ref()
        .and_then(|replay| replay.latest())
        .map(|(_, action)| Verdict::recalled(action, game));
    let verdict = if session.replay.is_some() { recalled.as_ref() } else { latest.0.as_ref() };
    let marking = if let Some(placed) = round_review.chosen() {
        announce(line, &capitals(placed), theme::GOLD);
        Some(Marking {
            path: placed.path,
            letters: placed.word.to_string(),
            colour: theme::GOLD,
            icon: "",
        })
    } else if session.under_way().is_some() && !entry.is_empty() {
        gestures.write_batch(spelling(line, &entry, game.board()));
        let letters = entry.letters(game.board());
        entry.path(game.board()).map(|path| Marking { path, letters, colour: GREEN, icon: "" })
    } else {
        verdict.inspect(|verdict| {
            announce(line, &format!("{} {}", verdict.icon, verdict.text), verdict.colour)
        });
        verdict.filter(|verdict| verdict.is_flashing()).map(
            |&Verdict { path, word, colour, icon, .. }| Marking {
                path,
                letters: word.map(|word| word.to_string()).unwrap_or_default(),
                colour,
                icon,
            },
        )
    };
    draw_tiles(ui.painter(), grid, game, marking.as_ref());

    let playing = session.under_way().is_some();
    let pressed = name_tiles(ui, grid, game, marking.as_ref(), playing);
    gestures
        .write_batch(pressed.into_iter().flat_map(|cell| [Gesture::Press(cell), Gesture::Release]));

    if playing && ui.is_enabled() {
        ui.allocate_rect(layout.board, Sense::CLICK | Sense::DRAG);
        let made = ui.input(|input| {
            input
                .events
                .iter()
                .flat_map(|event| gestures_of(event, grid, &mut held_at))
                .collect::<Vec<_>>()
        });
        gestures.write_batch(made);
    }
    Ok(())
}

/// The text shrinks to keep clear of the buttons that may be at either end.
fn announce(ui: &Ui, text: &str, fill: Color32) {
    names::figure(ui, ui.max_rect(), "Word", text);
    let lay_out =
        |size| ui.painter().layout_no_wrap(text.to_owned(), theme::bold(size), theme::INK);
    let share = (ui.max_rect().width() - 2.0 * 58.0) / lay_out(18.0).size().x;
    let text = lay_out((18.0 * share.min(1.0)).floor());
    let plate = Rect::from_center_size(
        ui.max_rect().center() - vec2(0.0, 2.0),
        text.size() + vec2(28.0, 10.0),
    );
    ui.painter().rect_filled(plate, 18, fill);
    ui.painter().galley(plate.min + vec2(14.0, 5.0), text, theme::INK);
}

fn spelling(ui: &mut Ui, entry: &WordEntry, board: &Board) -> Option<Gesture> {
    let letters = entry.letters(board).to_uppercase();
    match entry.path(board) {
        Some(_) => announce(ui, &letters, GREEN),
        None => announce(
            ui,
            &format!("{letters}: not on the board"),
            Palette::of(ui.ctx()).line.lerp_to_gamma(Color32::WHITE, 0.5),
        ),
    }
    let row = ui.horizontal(|ui| {
        let button =
            |label, icon| Button::new(label).icon(icon).icon_only(true).width(44.0).height(38.0);
        let clear = ui.add(button("Clear", icons::X)).clicked();
        ui.add_space(ui.available_width() - 44.0);
        let submit = ui.add(button("Play the Word", icons::CHECK).look(Look::Primary)).clicked();
        clear.then_some(Gesture::Clear).or(submit.then_some(Gesture::Submit))
    });
    row.inner
}

/// The tiles face down, under a card. Returns whether its button was pressed.
fn cover(ui: &mut Ui, grid: Grid, paused: bool, unplayed: bool) -> bool {
    (0..16).for_each(|cell| _ = draw_face(ui.painter(), grid, cell, rgb(0xD9B27C)));
    let (title, text, label) = if paused && unplayed {
        (
            "Ready?",
            "This is a board that has been played before. The clock starts when you do.",
            "Go On",
        )
    } else if paused {
        ("Paused", "The clock is stopped, and the board is covered.", "Go On")
    } else {
        (
            "Words with Myself",
            "Drag, tap or type words of three letters or more through tiles that touch. You have sixty seconds.",
            "Start a Round",
        )
    };
    let roomy = grid.0.width() > 320.0;
    let size = vec2((grid.0.width() - 24.0).min(380.0), if roomy { 200.0 } else { 124.0 });
    let card = Rect::from_center_size(grid.0.center(), size);
    let shown = ui.scope_builder(egui::UiBuilder::new().max_rect(card), |ui| {
        let shown = widgets::card_frame(Palette::of(ui.ctx())).show(ui, |ui| {
            widgets::heading(ui, title, if roomy { 28.0 } else { 20.0 });
            if roomy {
                ui.label(RichText::new(text));
            }
            let button = Button::new(label).icon(icons::PLAY).key("Enter").look(Look::Primary);
            widgets::button_row(ui, 44.0, [(button, ())]).is_some()
        });
        shown.inner
    });
    shown.inner
}
