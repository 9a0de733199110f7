//! How a spot ended, and how the tour stands.

use bevy_egui::egui::{RichText, Ui};
use geo_vermonter_rules::vermonter::{Challenge, Ending, Leg, Vermonter};
use geo_vermonter_rules::{Game, Outcome};

use crate::games::vermonter::round_view::{RoundView, legs_revealed};
use crate::games::vermonter::{icons, wording};
use crate::session::Friend;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Row, grouped};
use crate::ui::{Units, theme, widgets};

pub(super) fn show(ui: &mut Ui, shown: &RoundView, brief: bool) {
    let Some(game) = shown.game() else { return };
    let (palette, standing, friend) = (Palette::of(ui.ctx()), game.standing(), shown.friend());
    let closing = legs_revealed(game).len() > 1;
    let (mut icon, mut heading, mut line) = of_leg(game.leg(), shown.units(), brief);
    let is_streak = game.setup().challenge == Challenge::Streak;
    if closing {
        let how = heading.trim_end_matches('!').to_lowercase();
        line = format!("Last round: {how}. It was {}.", game.leg().spot().answer);
        let what = if game.setup().lesson().is_some() { "Lesson" } else { "Tour" };
        (icon, heading) = (icons::TROPHY, format!("{what} complete"));
    } else if is_streak {
        line = format!("It was {}.", game.leg().spot().answer);
    }
    let colour = if icon == icons::FLAG { palette.danger } else { palette.primary };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = if brief { 1.0 } else { 4.0 };
        let [large, medium] = if brief { [22.0, 14.0] } else { [30.0, 18.0] }.map(theme::bold);
        let title = ui.label(RichText::new(format!("{icon} {heading}")).font(large).color(colour));
        widgets::names::mark_as_heading(&title, &heading);
        ui.label(RichText::new(line).font(if closing {
            theme::regular(14.0)
        } else {
            medium.clone()
        }));
        if let Some(stage) = wording::stage(game) {
            let total = wording::points(standing.score);
            let text = match standing.outcome {
                Outcome::UnderWay if is_streak => stage,
                _ if is_streak => format!("Your streak ends at {}", standing.score),
                Outcome::UnderWay => format!("{stage}: {total} so far"),
                _ => format!("{total} in all"),
            };
            ui.label(RichText::new(text).font(medium).color(palette.primary));
        }
        let note = game.setup().lesson().and_then(|lesson| lesson.notes.get(game.legs().len() - 1));
        if let Some(note) = note.filter(|note| !note.is_empty()) {
            widgets::tile(ui, true, |ui| _ = ui.label(RichText::new(note).size(15.0)));
        }
        if !brief
            && (closing
                || (game.setup().challenge == Challenge::Tour && game.setup().lesson().is_none()))
        {
            tour_table(ui, game, friend.as_ref(), shown.units());
        }
        let tally = wording::tally(game, game.legs(), " · ");
        widgets::muted(ui, format!("{tally} · {}", widgets::clock_time(standing.time)));
        if let Some(Friend { name, game: theirs }) = &friend {
            let score = match is_streak {
                true => format!("a streak of {}", theirs.standing().score),
                false => wording::points(
                    theirs.legs().iter().take(game.legs().len()).map(Leg::score).sum(),
                ),
            };
            ui.label(
                RichText::new(format!("{} {name} had {score}", icons::SHARE_NETWORK))
                    .font(theme::bold(15.0)),
            );
        }
    });
}

/// An icon, a heading and a line.
fn of_leg(leg: &Leg, units: Units, brief: bool) -> (&'static str, String, String) {
    let (answer, points) = (format!("It was {}.", leg.spot().answer), wording::points(leg.score()));
    let between = if brief { " " } else { "\n" };
    let loss = match (leg.pin(), leg.ending()) {
        (Some((_, metres)), _) => {
            return (
                icons::MAP_PIN,
                format!("{} away", units.distance(metres)),
                format!("{points}.{between}{answer}"),
            );
        }
        (_, Some(Ending::Named)) => {
            return (
                icons::CHECK_CIRCLE,
                "Correct!".to_owned(),
                format!("You win! {points}.{between}{answer}"),
            );
        }
        (_, Some(Ending::GaveUp)) => "You gave up",
        (_, Some(Ending::OutOfTime)) => "Out of time",
        (_, Some(Ending::Missed)) => "Wrong!",
        _ => "Out of points",
    };
    (icons::FLAG, loss.to_owned(), answer)
}

fn tour_table(ui: &mut Ui, game: &Vermonter, friend: Option<&Friend<Vermonter>>, units: Units) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, leg) in game.legs().iter().enumerate() {
            let mut row = Row::new(index + 1, leg.spot().answer.name())
                .small()
                .figure(grouped(leg.score()), 48.0);
            if let Some(theirs) = friend.and_then(|friend| friend.game.legs().get(index)) {
                row = row.figure(format!("vs {}", grouped(theirs.score())), 66.0);
            } else if game.setup().challenge.is_pinned() {
                row = row.figure(
                    leg.pin().map_or("no pin".to_owned(), |(_, metres)| units.distance(metres)),
                    72.0,
                );
            }
            ui.add(row);
        }
    });
}
