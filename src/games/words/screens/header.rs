//! Above the board: the timer, the score, and two buttons. Below it: what can be done just now.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Color32, Id, RichText, Ui, UiBuilder};
use geo_vermonter_rules::Millis;
use geo_vermonter_rules::words::Words;

use super::grid::BoardTurn;
use super::layout::Layout;
use super::review::RoundReview;
use crate::games::words::icons;
use crate::games::words::info::OPTIONS;
use crate::games::words::next_round::NextRound;
use crate::games::words::play::{EndPause, Intent};
use crate::session::{Guided, RoomRound, RoundIntent, RoundSession};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look};
use crate::ui::{Dialogs, theme, widgets};

const HURRY: Millis = Millis(10_000);

pub(super) fn show(
    mut contexts: EguiContexts,
    (session, next): (Res<RoundSession<Words>>, Res<NextRound>),
    (end_pause, guided): (Res<EndPause>, Res<Guided>),
    (mut dialogs, mut turn, mut room): (ResMut<Dialogs>, ResMut<BoardTurn>, ResMut<RoomRound>),
    mut rounds: MessageWriter<RoundIntent>,
) -> Result {
    let context = contexts.ctx_mut()?;
    widgets::paper_background(context);
    let (layout, palette) = (Layout::of(context, &session), Palette::of(context));
    room.dock = session.game().map(|_| layout.dock());
    let left = match (&session.replay, &session.round) {
        _ if guided.by_room && session.under_way().is_none() => {
            Some(room.time_left.unwrap_or(Millis(0)))
        }
        (Some(replay), _) => {
            replay.game().time_left(replay.latest().map_or(Millis(0), |(at, _)| *at))
        }
        (_, Some(round)) => round.game().time_left(round.now()).or(room.time_left),
        _ => next.variant.clock.length(),
    };
    let (playing, roomy) = (session.under_way().is_some(), layout.header.width() > 520.0);
    dialogs.region_beneath(context, "header", layout.header).horizontal(|ui| {
        if let Some(left) = left {
            let ink = if playing && left <= HURRY { palette.danger } else { palette.ink };
            figure(
                ui,
                "Time",
                widgets::clock_time(Millis(left.0.next_multiple_of(1000))),
                ink,
                roomy,
            );
        } else {
            let found = session.game().map_or(0, |game| game.found().len());
            figure(ui, "Words", found.to_string(), palette.ink, roomy);
        }
        let score = session.game().map_or(0, Words::score);
        figure(ui, "Score", score.to_string(), palette.primary, roomy);
        if guided.by_room && !playing {
            return;
        }
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            let [side, main] = match (playing, session.record()) {
                (true, _) => {
                    [Button::new("Turn").icon(icons::ARROW_CLOCKWISE), Button::new("End Round")]
                }
                (false, played) => [
                    Button::new("Options").icon(icons::SLIDERS_HORIZONTAL),
                    Button::new(if played.is_some() { "Play Again" } else { "Start" })
                        .icon(icons::PLAY)
                        .look(Look::Primary),
                ],
            };
            // Other controls in play, so that neither the focus nor a press by name passes from one to the other.
            let ui = &mut ui.new_child(UiBuilder::new().id(Id::new(("start or end", playing))));
            match ui.add(side.icon_only(!roomy).height(44.0)).clicked() {
                true if playing => **turn = turn.next(),
                true => dialogs.open(OPTIONS),
                false => {}
            }
            let is_pressed =
                ui.add(main.width(ui.available_width().min(140.0)).height(44.0)).clicked();
            let intent = if playing { RoundIntent::AskToGiveUp } else { RoundIntent::Start };
            rounds.write_batch((is_pressed && (playing || !end_pause.is_on())).then_some(intent));
        });
    });
    Ok(())
}

fn figure(ui: &mut Ui, caption: &str, figure: String, ink: Color32, roomy: bool) {
    widgets::names::figure_of_labels(ui, caption, &figure, |ui| {
        ui.set_width(if roomy { 108.0 } else { 78.0 });
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::caption(ui, caption);
        ui.label(
            RichText::new(&figure).font(theme::bold(if roomy { 40.0 } else { 32.0 })).color(ink),
        );
    });
}

pub(super) fn show_tools(
    mut contexts: EguiContexts,
    (session, dialogs, room): (Res<RoundSession<Words>>, Res<Dialogs>, Res<RoomRound>),
    (guided, mut review): (Res<Guided>, ResMut<RoundReview>),
    (mut intents, mut rounds): (MessageWriter<Intent>, MessageWriter<RoundIntent>),
) -> Result {
    let context = contexts.ctx_mut()?;
    let rect = Layout::of(context, &session).tools;
    let ui = &mut dialogs.region_beneath(context, "tools", rect);
    match session.under_way() {
        Some(round) => _ = intents.write_batch(bonuses(ui, round.game(), &room, rect.height())),
        None if let Some(ending) = review.0.as_mut().filter(|_| guided.by_room) => {
            let labels = Vec::from_iter(
                ending
                    .best
                    .iter()
                    .map(|it| format!("{} {}", it.spelling.to_uppercase(), it.points)),
            );
            let best = ending.best.iter().zip(&labels).map(|(word, label)| {
                (Button::new(label).pressed(ending.chosen == Some(word.placed)), word.placed)
            });
            ending.chosen = widgets::button_row(ui, rect.height(), best).or(ending.chosen);
        }
        None if session.replay.is_some() || guided.by_room => {}
        None => _ = rounds.write_batch(session.next_steps(ui, rect.height())),
    }
    Ok(())
}

fn bonuses(ui: &mut Ui, game: &Words, room: &RoomRound, height: f32) -> Option<Intent> {
    let (any, roomy) = (game.bonuses() > 0, ui.available_width() > 480.0);
    let label = match Words::POINTS_PER_BONUS - game.score() % Words::POINTS_PER_BONUS {
        _ if any => format!("{} {} to spend", icons::STAR, game.bonuses()),
        to_go => format!("Bonus in {to_go}"),
    };
    let buttons = [
        (
            "+10 s",
            icons::TIMER,
            "1",
            any && room.time_left.is_none() && game.time_left(Millis(0)).is_some(),
            Intent::MoreTime,
        ),
        ("Hint", icons::LIGHTBULB, "2", any, Intent::Hint),
        ("Double", icons::LIGHTNING, "3", any && !game.is_doubling(), Intent::Double),
    ];
    let buttons = buttons.map(|(label, icon, key, enabled, intent)| {
        let button = Button::new(label).look(Look::Primary).enabled(enabled);
        (if roomy { button.icon(icon).key(key) } else { button }, intent)
    });
    let row = ui.horizontal_top(|ui| {
        ui.add_sized(
            [104.0, height],
            egui::Label::new(RichText::new(label).font(theme::bold(15.0))),
        );
        widgets::button_row(ui, height, buttons)
    });
    row.inner
}
