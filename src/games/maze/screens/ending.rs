//! Caught, or escaped: the picture, the result, and the winning route on the lit maze.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Color32, RichText, Sense, Ui, vec2};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::maze::{Ending, Maze};
use geo_vermonter_rules::{Game, Outcome, RoundId};

use super::screen::{Screen, area_and_card, card, is_short};
use crate::games::maze::choices::Choices;
use crate::games::maze::feedback::Feedback;
use crate::games::maze::input::Intent;
use crate::games::maze::overview::Showing;
use crate::games::maze::phase::{descent_result, verdict};
use crate::games::maze::{icons, overview};
use crate::session::{RoundIntent, SaveData, ScoreName};
use crate::ui::widgets::{Button, Look};
use crate::ui::{Settings, theme, widgets};

/// The picture comes out of the dark, and never as a flash.
const FADE: Duration = Duration::from_millis(500);

pub(super) struct EndingShown {
    round: RoundId,
    began: Duration,
    /// How whoever shared the round did.
    friend: Option<String>,
}

pub(super) fn show(
    mut screen: Screen,
    (mut saves, settings): (ResMut<SaveData>, Res<Settings>),
    (mut ending_shown, mut score_name): (Local<Option<EndingShown>>, Local<ScoreName>),
    (feedback, mut redraw): (Res<Feedback>, MessageWriter<RequestRedraw>),
) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let Some((round, ending)) =
        screen.session.ended().and_then(|round| Some((round, round.game().ending()?)))
    else {
        return Ok(());
    };
    ending_shown.take_if(|ending_shown| ending_shown.round != round.id());
    let ending_shown = ending_shown.get_or_insert_with(|| EndingShown {
        round: round.id(),
        began: clock::since_launch(),
        friend: screen.session.friend().map(|friend| {
            if friend.game.floor().is_some() {
                return format!("{}: {}", friend.name, descent_result(&friend.game));
            }
            let how = if friend.game.ending() == Some(Ending::Escaped) {
                "escaped in"
            } else {
                "was lost after"
            };
            format!("{} {how} {} turns.", friend.name, friend.game.turns())
        }),
    });

    let (maze, art, (bounds, beside)) = (round.game(), &*screen.art, area_and_card(context));
    let (painter, free) =
        (widgets::ground_painter(context, bounds), bounds.with_min_x(beside.right()).shrink(16.0));
    let enlarged = feedback.route_switched != is_short(context) && free.width() > 300.0;
    let shown = if settings.motion {
        (clock::since_launch() - ending_shown.began).div_duration_f32(FADE).min(1.0)
    } else {
        1.0
    };
    redraw.write_batch((shown < 1.0).then_some(RequestRedraw));
    let picture = match ending {
        Ending::Escaped => &art.escaped,
        Ending::Caught if settings.family => &art.caught_gently,
        Ending::Caught => &art.caught,
        _ => &art.splash,
    };
    picture.cover(
        &painter,
        bounds,
        0.7,
        Color32::from_gray((shown * if enlarged { 60.0 } else { 255.0 }) as u8),
    );
    if enlarged {
        overview::draw(&painter, free, maze, art, Showing::Routes);
    }

    card(context, &screen.dialogs, |ui| {
        result(ui, maze, ending);
        ending_shown.friend.iter().for_each(|friend| widgets::heading(ui, friend, 15.0));
        if maze.standing().outcome == Outcome::Won {
            score_name.show(ui, round, &mut saves);
        }
        let new = if Choices::of(&settings).descent { "New Descent" } else { "New Maze" };
        let same = if maze.floor().is_some() { "Same Floors" } else { "Same Maze" };
        let again = Button::new(new).icon(icons::PLAY).look(Look::Primary);
        let buttons = [
            (again, RoundIntent::Start),
            (Button::new(same), RoundIntent::Repeat),
            (Button::new("Options"), RoundIntent::Back),
        ];
        screen.rounds.write_batch(widgets::button_row(ui, 40.0, buttons));
        screen.rounds.write_batch(screen.session.next_steps(ui, 36.0));
        ui.horizontal(|ui| {
            ui.label(
                RichText::new("Thick: the winning route.")
                    .font(theme::bold(14.0))
                    .color(overview::ROUTE),
            );
            ui.label(RichText::new("Thin: yours.").font(theme::bold(14.0)).color(overview::TRAIL));
        });
        if !enlarged {
            let side = (beside.bottom() - ui.cursor().top() - 68.0)
                .clamp(200.0, ui.available_width().max(200.0));
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
            overview::draw(ui.painter(), rect, maze, art, Showing::Routes);
        }
        if free.width() > 300.0 {
            let switch =
                Button::new(if enlarged { "Shrink the Route" } else { "Enlarge the Route" })
                    .key("R");
            screen.intents.write_batch(widgets::button_row(
                ui,
                36.0,
                [(switch, Intent::SwitchRoute)],
            ));
        }
    });
    Ok(())
}

fn result(ui: &mut Ui, maze: &Maze, ending: Ending) {
    widgets::heading(ui, verdict(ending), 34.0);
    let turns = widgets::count(maze.turns() as usize, "turn", "turns");
    ui.label(match ending {
        Ending::Escaped if maze.floor().is_some() => descent_result(maze),
        _ if let Some(floor) = maze.floor() => {
            format!("On floor {}, {}. {}", maze.depth(), floor.name, descent_result(maze))
        }
        Ending::Escaped => format!(
            "{turns}, against the winning route's {}. Score {}.",
            maze.route_turns(),
            maze.standing().score
        ),
        _ => format!("You lasted {turns}. There was a way out in {}.", maze.route_turns()),
    });
}
