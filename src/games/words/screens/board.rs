//! The board and the line above it, or the cover over them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Sense, Ui, vec2};
use geo_vermonter_rules::Millis;
use geo_vermonter_rules::words::Words;

use super::cover::{self, Cover};
use super::grid::{BoardTurn, Grid, gestures_of};
use super::layout::Layout;
use super::review::RoundReview;
use super::tiles::{Marking, TRAY, draw_tiles, name_tiles};
use crate::games::words::dictionaries::Dictionaries;
use crate::games::words::icons;
use crate::games::words::next_round::NextRound;
use crate::games::words::play::{EndPause, Intent};
use crate::games::words::verdict::{LastVerdict, Verdict};
use crate::games::words::word_entry::{Gesture, WordEntry};
use crate::session::{DealRequests, RoundIntent, RoundSession};
use crate::ui::theme::{Palette, rgb};
use crate::ui::widgets::{Button, Look, names};
use crate::ui::{Dialogs, theme, widgets};

const GREEN: Color32 = rgb(0x8FDB8A);

#[derive(SystemParam)]
pub(super) struct OnShow<'w> {
    session: Res<'w, RoundSession<Words>>,
    requests: Res<'w, DealRequests<Words>>,
    next: Res<'w, NextRound>,
    turn: Res<'w, BoardTurn>,
    dialogs: Res<'w, Dialogs>,
}

impl OnShow<'_> {
    fn grid(&self, board: Rect) -> Grid {
        let variant = self.session.record().map_or(self.next.variant, |it| it.setup().variant);
        Grid { rect: board.shrink(board.width() * 0.025), size: variant.size, turn: **self.turn }
    }

    fn cover<'a>(&self, dictionaries: &'a Dictionaries) -> Option<Cover<'a>> {
        let Some(round) = self.session.under_way() else {
            let (variant, has_vocabulary) = (self.next.variant, !self.next.vocabulary.is_empty());
            let welcome =
                self.session.game().is_none().then_some(Cover::Welcome { variant, has_vocabulary });
            return self.requests.next().map(|_| Cover::Fetching).or(welcome);
        };
        let (variant, has_vocabulary) =
            (round.setup().variant, !round.setup().vocabulary.is_empty());
        if dictionaries.for_round(round).is_none() {
            Some(
                dictionaries
                    .built_in
                    .fault(variant.language)
                    .map_or(Cover::Fetching, Cover::Unfetched),
            )
        } else if !round.is_paused() && !self.dialogs.page_open() {
            None
        } else if round.now() == Millis(0) {
            Some(Cover::Ready { variant, has_vocabulary })
        } else {
            Some(Cover::Paused)
        }
    }
}

pub(super) fn show_cover(
    mut contexts: EguiContexts,
    (on_show, dictionaries): (OnShow, Res<Dictionaries>),
    (mut intents, mut rounds): (MessageWriter<Intent>, MessageWriter<RoundIntent>),
) -> Result {
    let context = contexts.ctx_mut()?;
    let board = Layout::of(context, &on_show.session).board;
    let ui = &mut on_show.dialogs.region_beneath(context, "cover", board);
    ui.painter().rect_filled(board, board.width() * 0.043, TRAY);
    match on_show.cover(&dictionaries).filter(|&it| cover::show(ui, on_show.grid(board), it)) {
        Some(Cover::Welcome { .. }) => _ = rounds.write(RoundIntent::Start),
        Some(_) => _ = intents.write(Intent::Unpause),
        None => {}
    }
    Ok(())
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (on_show, dictionaries): (OnShow, Res<Dictionaries>),
    (entry, latest): (Res<WordEntry>, Res<LastVerdict>),
    (round_review, end_pause): (Res<RoundReview>, Res<EndPause>),
    (mut gestures, mut held_at): (MessageWriter<Gesture>, Local<Option<Pos2>>),
) -> Result {
    let (context, OnShow { session, dialogs, .. }) = (contexts.ctx_mut()?, &on_show);
    let Some(game) = session.game().filter(|_| on_show.cover(&dictionaries).is_none()) else {
        return Ok(());
    };
    let layout = Layout::of(context, session);
    let ui = &mut dialogs.region_beneath(context, "board", layout.board);
    let grid = on_show.grid(layout.board);
    let spell = |word| dictionaries.capitals(session, word);

    if end_pause.is_on() && session.ended().is_some() {
        let banner = widgets::ground_painter(context, layout.board);
        draw_tiles(&banner, grid, game, None);
        widgets::pill(
            &banner,
            layout.board.center(),
            Align2::CENTER_CENTER,
            if game.time_left(Millis(0)) == Some(Millis(0)) { "Time!" } else { "Done!" },
            theme::bold(grid.rect.width() * 0.15),
            theme::FOREST,
        );
        return Ok(());
    }

    let line = &mut dialogs.region_beneath(context, "line", layout.line);
    let recalled = session
        .replay
        .as_ref()
        .and_then(|replay| replay.latest())
        .map(|(_, action)| Verdict::recalled(action, game, &spell));
    let verdict = if session.replay.is_some() { recalled.as_ref() } else { latest.0.as_ref() };
    let marking = if let Some(placed) = round_review.0.as_ref().and_then(|it| it.chosen) {
        announce(line, &spell(placed.word), theme::GOLD);
        Some(Marking {
            path: placed.path,
            letters: placed.word.to_string(),
            colour: theme::GOLD,
            icon: "",
        })
    } else if session.under_way().is_some() && !entry.is_empty() {
        gestures.write_batch(spelling(line, &entry, game));
        let letters = entry.letters(game.board());
        entry.path(game).map(|path| Marking { path, letters, colour: GREEN, icon: "" })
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

fn spelling(ui: &mut Ui, entry: &WordEntry, game: &Words) -> Option<Gesture> {
    let letters = entry.letters(game.board()).to_uppercase();
    match entry.path(game) {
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
