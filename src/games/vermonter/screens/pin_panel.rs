//! The controls of a pin round: its ladder of zooms, walking, and the guess.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Rect, Sense, Ui, UiBuilder, vec2};
use geo_vermonter_language::{number, t};
use geo_vermonter_rules::vermonter::{RUNG_SCORES, Vermonter};

use super::frames::{GAP, panel_ui};
use super::walking;
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::layout::Layout;
use crate::games::vermonter::round_view::RoundView;
use crate::games::vermonter::{icons, wording};
use crate::session::RoundIntent;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look, names};
use crate::ui::{Dialogs, theme, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    (shown, layout, dialogs): (RoundView, Res<Layout>, Res<Dialogs>),
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(game) = shown.pinning() else { return Ok(()) };
    let hole = layout.is_guessing.then(|| layout.guess_map());
    let mut ui = panel_ui(contexts.ctx_mut()?, &layout, &dialogs, hole);
    let has_all = layout.has_room_for_all();
    if has_all || hole.is_none() {
        let height = if has_all { 36.0 } else { 44.0 };
        stake(&mut ui, game);
        intents.write_batch(ladder(&mut ui, game, height));
        intents.write_batch(walking::row(&mut ui, height, game.setup().allows_moving()));
    }
    let give_up = t!("vermonter-give-up");
    let give_up = Button::new(&give_up).icon(icons::FLAG).look(Look::Danger);
    let give_up = (give_up, Intent::Round(RoundIntent::AskToGiveUp));
    let Some(map) = hole else {
        let open = t!("vermonter-open-the-map");
        let open = Button::new(&open).icon(icons::MAP_PIN).look(Look::Primary);
        intents.write_batch(widgets::button_row(
            &mut ui,
            44.0,
            [give_up, (open, Intent::OpenGuess)],
        ));
        return Ok(());
    };
    let foot = Rect::from_min_size(map.left_bottom() + vec2(0.0, 8.0), vec2(map.width(), 42.0));
    let is_placed = shown.overlays.pin.is_some();
    let (guess, place) = (t!("vermonter-guess"), t!("vermonter-place-your-pin"));
    let guess = Button::new(&guess).lettered(if is_placed { &guess } else { &place });
    let guess = guess.icon(icons::MAP_PIN).key("Enter").look(Look::Primary).enabled(is_placed);
    let back = t!("vermonter-look-around");
    let back = (Button::new(&back).icon(icons::COMPASS), Intent::CancelGuess);
    let buttons =
        [if has_all { give_up } else { back }, (guess, Intent::Round(RoundIntent::Start))];
    intents.write_batch(widgets::button_row(
        &mut ui.new_child(UiBuilder::new().max_rect(foot)),
        42.0,
        buttons,
    ));
    Ok(())
}

/// The most that the round can earn, over a bar of the rungs that are still unbought.
fn stake(ui: &mut Ui, game: &Vermonter) {
    let (palette, leg) = (Palette::of(ui.ctx()), game.leg());
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 48.0), Sense::hover());
    let (painter, bar) = (ui.painter(), rect.with_min_y(rect.bottom() - 6.0));
    let baseline = bar.left_top() - vec2(0.0, 2.0);
    let words = painter.text(
        baseline - vec2(0.0, 6.0),
        Align2::LEFT_BOTTOM,
        t!("vermonter-up-to"),
        theme::bold(14.0),
        palette.muted,
    );
    let at = baseline + vec2(words.width() + GAP, 0.0);
    let figure = painter.text(
        at,
        Align2::LEFT_BOTTOM,
        number(leg.score()),
        theme::bold(36.0),
        palette.primary,
    );
    names::figure(ui, figure, &t!("vermonter-most-to-earn"), leg.score());
    let mut text = t!("vermonter-view-of", view = leg.rung() + 1, views = RUNG_SCORES.len());
    if game.setup().spots.len() > 1 {
        text = format!("{}\n{text}", t!("vermonter-total", total = number(wording::banked(game))));
    }
    let tally = painter.text(
        bar.right_top() - vec2(0.0, 5.0),
        Align2::RIGHT_BOTTOM,
        &text,
        theme::regular(14.0),
        palette.muted,
    );
    names::figure(ui, tally, &t!("vermonter-so-far"), text.replace('\n', ", "));
    let part =
        |score: i64| bar.split_left_right_at_fraction(score as f32 / RUNG_SCORES[0] as f32).0;
    painter.rect_filled(bar, 3, palette.line);
    painter.rect_filled(part(leg.score()), 3, palette.primary);
    for &score in &RUNG_SCORES[1..] {
        painter.vline(part(score).right(), bar.y_range(), (2.0, palette.paper));
    }
}

/// The price comes before the press.
fn ladder(ui: &mut Ui, game: &Vermonter, height: f32) -> Option<Intent> {
    let leg = game.leg();
    let price = leg.price_of_next_rung().filter(|_| leg.rung() == leg.bought());
    let label = price.map_or(t!("vermonter-zoom-out"), |price| {
        format!("{} –{}", t!("vermonter-zoom-out"), number(price))
    });
    let closer = t!("vermonter-zoom-in");
    let closer =
        Button::new(&closer).icon(icons::MAGNIFYING_GLASS_PLUS).key("I").enabled(leg.rung() > 0);
    let wider = Button::new(&label).icon(icons::MAGNIFYING_GLASS_MINUS).key("O");
    let wider = wider.enabled(price.is_some() || leg.rung() < leg.bought());
    widgets::button_row(ui, height, [(closer, Intent::Climb(-1)), (wider, Intent::Climb(1))])
}
