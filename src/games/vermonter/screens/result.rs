//! The card at the end of a round: the verdict, what to do next, and what there is to learn.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use geo_vermonter_language::t;
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{Choices, Vermonter};
use geo_vermonter_rules::{Outcome, Record};

use super::facts::Facts;
use super::frames::Card;
use super::outlook::OutlookNote;
use super::{chooser, verdict};
use crate::games::vermonter::dealer::Dealer;
use crate::games::vermonter::icons;
use crate::games::vermonter::info::{FACTS, HAND_IN, LESSONS};
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::round_view::RoundView;
use crate::session::{RoundIntent, SaveData, ScoreName};
use crate::ui::widgets;
use crate::ui::widgets::{Button, Look};

pub(super) fn show(
    mut card: Card,
    (shown, dealer, facts): (RoundView, Res<Dealer>, Facts),
    outlook: OutlookNote,
    mut score_name: Local<ScoreName>,
    mut saves: ResMut<SaveData>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(round) = &shown.round else { return Ok(()) };
    card.show(|ui, brief| {
        ui.spacing_mut().item_spacing.y = 6.0;
        verdict::show(ui, &shown, brief);
        if outlook.upcoming.is_asked {
            intents.write_batch(outlook.show(ui));
            return;
        }
        if round.standing().outcome == Outcome::Won && round.setup().lesson().is_none() {
            score_name.show(ui, round, &mut saves);
        }
        intents.write_batch(next_steps(ui, &shown, round, brief));
        if round.standing().outcome == Outcome::Lost && round.setup().terms.is_none() {
            intents.write_batch(suggest_aids(ui, dealer.choices(), brief));
        }
        if !brief {
            ui.separator();
            facts.show(ui);
        }
        if !brief && round.is_over() && !shown.is_in_lesson() {
            intents.write_batch(outlook.show(ui));
        }
    })
}

fn next_steps(
    ui: &mut Ui,
    shown: &RoundView,
    round: &Record<Vermonter>,
    brief: bool,
) -> Option<Intent> {
    let (between, in_lesson) = (shown.between_tour_rounds(), shown.is_in_lesson());
    let (label, icon, intent) = match between {
        true => (t!("vermonter-next-round"), icons::PLAY, Intent::Round(RoundIntent::Start)),
        false if in_lesson => (t!("lesson-hand-in"), icons::CHECK, Intent::Open(HAND_IN)),
        false => (t!("vermonter-play-again"), icons::PLAY, Intent::Round(RoundIntent::Start)),
    };
    let mut go_on = Button::new(&label).icon(icon).look(Look::Primary);
    if !ui.ctx().text_edit_focused() {
        go_on = go_on.key("Enter");
    }
    let share =
        if round.shared().is_some() { t!("vermonter-result-code") } else { t!("vermonter-share") };
    let (replay, view_replay) = (t!("vermonter-replay"), t!("vermonter-view-replay"));
    let (done, to_first_screen) = (t!("vermonter-done"), t!("vermonter-back-to-first"));
    let (later, facts) = (t!("vermonter-finish-later"), t!("vermonter-facts"));
    let (daily, to_lesson) = (t!("vermonter-daily-result"), t!("lesson-back"));
    let resume = t!("vermonter-resume");
    let is_over = !between && !in_lesson;
    let is_preview = round.setup().lesson().is_some() && round.shared().is_none();
    let of_round = |shown, button, intent| (shown, button, Intent::Round(intent));
    let rows = [
        // The panel's own Start is just below a brief card, and the map needs the room.
        vec![(!brief, go_on, intent)],
        vec![
            of_round(between && !in_lesson, Button::new(&later), RoundIntent::Back),
            of_round(
                is_over,
                Button::new(if brief { &replay } else { &view_replay })
                    .lettered(&replay)
                    .icon(icons::FILM_STRIP),
                RoundIntent::Watch,
            ),
            of_round(is_over, Button::new(&share).icon(icons::SHARE_NETWORK), RoundIntent::Share),
            (brief, Button::new(&facts).icon(icons::LIGHTBULB), Intent::Open(FACTS)),
            of_round(is_over, Button::new(&done).description(&to_first_screen), RoundIntent::Back),
        ],
        vec![of_round(
            !between && round.origin().day().is_some(),
            Button::new(&daily).icon(icons::CALENDAR_DOTS),
            RoundIntent::OpenDaily,
        )],
        vec![(is_preview, Button::new(&to_lesson).icon(icons::STUDENT), Intent::Open(LESSONS))],
        vec![of_round(
            shown.another_waits && !in_lesson,
            Button::new(&resume),
            RoundIntent::Resume,
        )],
    ];
    let mut clicked = None;
    for row in rows {
        let shown: Vec<_> = row
            .into_iter()
            .filter_map(|(shown, button, intent)| shown.then_some((button, intent)))
            .collect();
        if !shown.is_empty() {
            clicked = clicked.or(widgets::button_row(ui, 36.0, shown));
        }
    }
    clicked
}

/// Unbroken forest is no fun, so say what helps. On a phone the switches are just below.
fn suggest_aids(ui: &mut Ui, choices: Choices, brief: bool) -> Option<Intent> {
    choices.challenge.villages().is_none().then_some(())?;
    if !(choices.villages && choices.clues) {
        widgets::muted(ui, t!("vermonter-hard-one"));
    }
    (!brief).then(|| chooser::aids(ui, choices, &Map::vermont(), 34.0))?
}
