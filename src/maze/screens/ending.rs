//! Caught, or escaped: the picture, the result, and the winning route on the lit maze.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Color32, RichText, Sense, Ui, vec2};
use geo_vermonter_rules::maze::{Ending, Maze};
use geo_vermonter_rules::{Game, RoundId};

use super::{Screen, card, is_short, stage_and_card};
use crate::maze::input::Intent;
use crate::maze::phase::verdict;
use crate::maze::plan::{self, Showing};
use crate::maze::play::Mood;
use crate::shell::theme::{self, icons};
use crate::shell::widgets::{self, Button, Look};
use crate::shell::{RoundIntent, SaveData, ScoreName, Settings, clock};

/// The picture comes out of the dark, and never as a flash.
const FADE: Duration = Duration::from_millis(500);

pub(super) struct Aftermath {
    round: RoundId,
    began: Duration,
    /// How whoever shared the round did.
    friend: Option<String>,
}

pub(super) fn show(
    mut screen: Screen,
    (mut saves, settings): (ResMut<SaveData>, Res<Settings>),
    (mut aftermath, mut score_name): (Local<Option<Aftermath>>, Local<ScoreName>),
    (mood, mut redraw): (Res<Mood>, MessageWriter<RequestRedraw>),
) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let Some((round, ending)) =
        screen.session.ended().and_then(|round| Some((round, round.game().ending()?)))
    else {
        return Ok(());
    };
    aftermath.take_if(|aftermath| aftermath.round != round.id());
    let aftermath = aftermath.get_or_insert_with(|| Aftermath {
        round: round.id(),
        began: clock::since_launch(),
        friend: screen.session.friend().map(|friend| {
            let how = if friend.game.ending() == Some(Ending::Escaped) {
                "escaped in"
            } else {
                "was lost after"
            };
            format!("{} {how} {} turns.", friend.name, friend.game.turns())
        }),
    });

    let (maze, gallery, (stage, beside)) =
        (round.game(), &*screen.gallery, stage_and_card(context));
    let (painter, free) =
        (widgets::ground_painter(context, stage), stage.with_min_x(beside.right()).shrink(16.0));
    let enlarged = mood.route_switched != is_short(context) && free.width() > 300.0;
    let shown = if settings.motion {
        (clock::since_launch() - aftermath.began).div_duration_f32(FADE).min(1.0)
    } else {
        1.0
    };
    redraw.write_batch((shown < 1.0).then_some(RequestRedraw));
    let picture = match ending {
        Ending::Escaped => &gallery.escaped,
        Ending::Caught => &gallery.caught,
        _ => &gallery.splash,
    };
    picture.cover(
        &painter,
        stage,
        0.7,
        Color32::from_gray((shown * if enlarged { 60.0 } else { 255.0 }) as u8),
    );
    if enlarged {
        plan::draw(&painter, free, maze, gallery, Showing::Routes);
    }

    card(context, &screen.dialogs, |ui| {
        result(ui, maze, ending);
        aftermath.friend.iter().for_each(|friend| widgets::heading(ui, friend, 15.0));
        if ending == Ending::Escaped {
            score_name.show(ui, round, &mut saves);
        }
        let again = Button::new("New Maze").icon(icons::PLAY).look(Look::Primary);
        let buttons = [
            (again, RoundIntent::Start),
            (Button::new("Same Maze"), RoundIntent::Repeat),
            (Button::new("Options"), RoundIntent::Back),
        ];
        screen.rounds.write_batch(widgets::button_row(ui, 40.0, buttons));
        screen.rounds.write_batch(screen.session.next_steps(ui, 36.0));
        ui.horizontal(|ui| {
            ui.label(
                RichText::new("Thick: the winning route.")
                    .font(theme::bold(14.0))
                    .color(plan::ROUTE),
            );
            ui.label(RichText::new("Thin: yours.").font(theme::bold(14.0)).color(plan::TRAIL));
        });
        if !enlarged {
            let side = (beside.bottom() - ui.cursor().top() - 68.0)
                .clamp(200.0, ui.available_width().max(200.0));
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
            plan::draw(ui.painter(), rect, maze, gallery, Showing::Routes);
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
        Ending::Escaped => format!(
            "{turns}, against the winning route's {}. Score {}.",
            maze.route_turns(),
            maze.standing().score
        ),
        _ => format!("You lasted {turns}. There was a way out in {}.", maze.route_turns()),
    });
}
