//! The card at the end of a round: the verdict, what to do next, and what there is to learn.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use geo_vermonter_rules::vermonter::{Choices, Vermonter};
use geo_vermonter_rules::{Game, Outcome, Record};

use super::frames::Card;
use super::{chooser, lesson, outlook};
use crate::games::vermonter::dealer::{Dealer, ImageryOutlook};
use crate::games::vermonter::info::LESSON;
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::round_view::RoundView;
use crate::games::vermonter::{icons, wording};
use crate::session::{Friend, RoundIntent, SaveData, ScoreName};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look, Row};
use crate::ui::{theme, widgets};

pub(super) fn show(
    mut card: Card,
    (shown, dealer): (RoundView, Res<Dealer>),
    imagery: ImageryOutlook,
    mut score_name: Local<ScoreName>,
    mut saves: ResMut<SaveData>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(round) = &shown.round else { return Ok(()) };
    card.show(|ui, brief| {
        ui.spacing_mut().item_spacing.y = 6.0;
        verdict(ui, round.game(), shown.friend(), brief);
        if dealer.is_asked() {
            intents.write_batch(outlook::show(ui, &imagery, &dealer));
            return;
        }
        if round.standing().outcome == Outcome::Won {
            score_name.show(ui, round, &mut saves);
        }
        intents.write_batch(next_steps(ui, &shown, round, brief));
        if round.standing().outcome == Outcome::Lost {
            intents.write_batch(suggest_aids(ui, dealer.choices(), brief));
        }
        if !brief {
            ui.separator();
            lesson::show(ui, round.game().leg());
        }
        if !brief && round.is_over() {
            intents.write_batch(outlook::show(ui, &imagery, &dealer));
        }
    })
}

pub(super) fn verdict(
    ui: &mut Ui,
    game: &Vermonter,
    friend: Option<Friend<Vermonter>>,
    brief: bool,
) {
    let (palette, leg, standing) = (Palette::of(ui.ctx()), game.leg(), game.standing());
    let (icon, heading, colour) = match leg.outcome() {
        Outcome::Won => (icons::CHECK_CIRCLE, "Correct!", palette.primary),
        _ => (
            icons::FLAG,
            if leg.gave_up() { "You gave up" } else { "Out of points" },
            palette.danger,
        ),
    };
    let mut line = format!("It was {}.", leg.spot().answer);
    if leg.outcome() == Outcome::Won {
        line = format!(
            "You win! {}.{}{line}",
            wording::points(leg.score()),
            if brief { " " } else { "\n" }
        );
    }
    let closing = game.legs().len() > 1 && standing.outcome != Outcome::UnderWay;
    let (icon, heading, colour) = if closing {
        line = format!(
            "Last round: {}. It was {}.",
            heading.trim_end_matches('!').to_lowercase(),
            leg.spot().answer
        );
        (icons::TROPHY, "Tour complete", palette.primary)
    } else {
        (icon, heading, colour)
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = if brief { 1.0 } else { 4.0 };
        let [large, medium] = if brief { [22.0, 14.0] } else { [32.0, 18.0] }.map(theme::bold);
        let title = ui.label(RichText::new(format!("{icon} {heading}")).font(large).color(colour));
        widgets::names::mark_as_heading(&title, heading);
        ui.label(RichText::new(line).font(if closing {
            theme::regular(14.0)
        } else {
            medium.clone()
        }));
        if let Some(stage) = wording::stage(game) {
            let total = wording::points(standing.score);
            let text = if closing {
                format!("{total} in all")
            } else {
                format!("{stage}: {total} so far")
            };
            ui.label(RichText::new(text).font(medium).color(palette.primary));
            if !brief {
                tour_table(ui, game, friend.as_ref());
            }
        }
        widgets::muted(
            ui,
            format!(
                "{} · {}",
                wording::tally(game.legs(), " · "),
                widgets::clock_time(standing.time)
            ),
        );
        if let Some(Friend { name, game: theirs }) = &friend {
            let score = wording::points(
                theirs.legs().iter().take(game.legs().len()).map(|leg| leg.score()).sum(),
            );
            ui.label(
                RichText::new(format!("{} {name} had {score}", icons::SHARE_NETWORK))
                    .font(theme::bold(15.0)),
            );
        }
    });
}

fn tour_table(ui: &mut Ui, game: &Vermonter, friend: Option<&Friend<Vermonter>>) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, leg) in game.legs().iter().enumerate() {
            let mut row =
                Row::new(index + 1, leg.spot().answer.name()).small().figure(leg.score(), 44.0);
            if let Some(theirs) = friend.and_then(|friend| friend.game.legs().get(index)) {
                row = row.figure(format!("vs {}", theirs.score()), 56.0);
            }
            ui.add(row);
        }
    });
}

fn next_steps(
    ui: &mut Ui,
    shown: &RoundView,
    round: &Record<Vermonter>,
    brief: bool,
) -> Option<Intent> {
    let between = shown.between_tour_rounds();
    let mut go_on =
        Button::new(if between { "Next Round" } else { "Play Again" }).icon(icons::PLAY);
    if !ui.ctx().text_edit_focused() {
        go_on = go_on.key("Enter");
    }
    let share = if round.shared().is_some() { "Result Code" } else { "Share" };
    let daily = Button::new("Daily Result and Streak").icon(icons::CALENDAR_DOTS);
    let mut rows = vec![
        vec![(true, go_on.look(Look::Primary), Intent::Round(RoundIntent::Start))],
        vec![
            (between, Button::new("Finish Later"), Intent::Round(RoundIntent::Back)),
            (
                !between,
                Button::new(if brief { "Replay" } else { "View Replay" }).icon(icons::FILM_STRIP),
                Intent::Round(RoundIntent::Watch),
            ),
            (
                !between,
                Button::new(share).icon(icons::SHARE_NETWORK),
                Intent::Round(RoundIntent::Share),
            ),
            (brief, Button::new("Learn").icon(icons::LIGHTBULB), Intent::Open(LESSON)),
        ],
        vec![(round.origin().day().is_some(), daily, Intent::Round(RoundIntent::OpenDaily))],
        vec![(
            shown.another_waits,
            Button::new("Resume Your Earlier Round"),
            Intent::Round(RoundIntent::Resume),
        )],
    ];
    // The panel's own Start is just below, and the map needs the room.
    if brief {
        rows.remove(0);
    }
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
        widgets::muted(ui, "A hard one? Try village starts, or clues.");
    }
    (!brief).then(|| chooser::aids(ui, choices, 34.0))?
}
