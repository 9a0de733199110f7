//! How a spot ended, and how the tour stands.

use bevy_egui::egui::{RichText, Ui};
use geo_vermonter_language::{number, t};
use geo_vermonter_rules::vermonter::{Challenge, Ending, Leg, Vermonter};
use geo_vermonter_rules::{Game, Outcome};

use crate::games::vermonter::round_view::{RoundView, legs_revealed};
use crate::games::vermonter::{icons, place_names, wording};
use crate::session::Friend;
use crate::ui::theme::Palette;
use crate::ui::widgets::Row;
use crate::ui::{Units, theme, widgets};

pub(super) fn show(ui: &mut Ui, shown: &RoundView, brief: bool) {
    let Some(game) = shown.game() else { return };
    let (palette, standing, friend) = (Palette::of(ui.ctx()), game.standing(), shown.friend());
    let closing = legs_revealed(game).len() > 1;
    let (mut icon, mut heading, mut line) = of_leg(game, shown.units(), brief);
    let is_streak = game.setup().challenge == Challenge::Streak;
    if closing {
        let how = heading.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase();
        line = t!("vermonter-last-round", how, answer = wording::answer(game));
        icon = icons::TROPHY;
        heading = match game.setup().lesson() {
            Some(_) => t!("vermonter-lesson-complete"),
            None => t!("vermonter-tour-complete"),
        };
    } else if is_streak {
        line = t!("vermonter-answer", answer = wording::answer(game));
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
            let points = wording::points(standing.score);
            let text = match standing.outcome {
                Outcome::UnderWay if is_streak => stage,
                _ if is_streak => t!("vermonter-streak-ends", length = standing.score),
                Outcome::UnderWay => t!("vermonter-total-so-far", stage, points),
                _ => t!("vermonter-total-in-all", points),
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
            let score = theirs.legs().iter().take(game.legs().len()).map(Leg::score).sum();
            let text = match is_streak {
                true => t!("vermonter-friend-had-streak", name, length = theirs.standing().score),
                false => t!("vermonter-friend-had", name, points = wording::points(score)),
            };
            ui.label(
                RichText::new(format!("{} {text}", icons::SHARE_NETWORK)).font(theme::bold(15.0)),
            );
        }
    });
}

/// An icon, a heading and a line.
fn of_leg(game: &Vermonter, units: Units, brief: bool) -> (&'static str, String, String) {
    let (leg, answer) = (game.leg(), t!("vermonter-answer", answer = wording::answer(game)));
    let points = wording::points(leg.score());
    let between = if brief { " " } else { "\n" };
    let loss = match (leg.pin(), leg.ending()) {
        (Some((_, metres)), _) => {
            return (
                icons::MAP_PIN,
                t!("vermonter-away", distance = units.distance(metres)),
                format!("{points}.{between}{answer}"),
            );
        }
        (_, Some(Ending::Named)) => {
            return (
                icons::CHECK_CIRCLE,
                t!("vermonter-correct"),
                format!("{}{between}{answer}", t!("vermonter-you-win", points)),
            );
        }
        (_, Some(Ending::GaveUp)) => t!("vermonter-gave-up"),
        (_, Some(Ending::OutOfTime)) => t!("vermonter-out-of-time"),
        (_, Some(Ending::Missed)) => t!("vermonter-wrong"),
        _ => t!("vermonter-out-of-points"),
    };
    (icons::FLAG, loss, answer)
}

fn tour_table(ui: &mut Ui, game: &Vermonter, friend: Option<&Friend<Vermonter>>, units: Units) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, leg) in game.legs().iter().enumerate() {
            let name = place_names::area(game.setup().map(), leg.spot().answer.name());
            let mut row = Row::new(index + 1, name).small().figure(number(leg.score()), 48.0);
            if let Some(theirs) = friend.and_then(|friend| friend.game.legs().get(index)) {
                row = row.figure(t!("vermonter-versus", score = number(theirs.score())), 66.0);
            } else if game.setup().challenge.is_pinned() {
                row = row.figure(
                    leg.pin().map_or(t!("vermonter-no-pin"), |(_, metres)| units.distance(metres)),
                    72.0,
                );
            }
            ui.add(row);
        }
    });
}
