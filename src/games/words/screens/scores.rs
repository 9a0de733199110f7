//! The panel on the left: the best scores of the mode on show, or a replay's controls.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use geo_vermonter_rules::Game;
use geo_vermonter_rules::words::{Mode, Words, mode_name};
use geo_vermonter_saves::Score;

use super::layout::Layout;
use crate::games::words::dictionaries::Dictionaries;
use crate::games::words::icons;
use crate::games::words::next_round::NextRound;
use crate::session::{Guided, Request, RoundIntent, RoundSession, SaveData};
use crate::ui::widgets::Row;
use crate::ui::{Dialogs, widgets};

const LISTED: usize = 10;

pub(super) fn show(
    mut contexts: EguiContexts,
    (session, dictionaries): (Res<RoundSession<Words>>, Res<Dictionaries>),
    (next, guided): (Res<NextRound>, Res<Guided>),
    (saves, dialogs): (Res<SaveData>, Res<Dialogs>),
    (mut requests, mut rounds): (MessageWriter<Request>, MessageWriter<RoundIntent>),
) -> Result {
    let context = contexts.ctx_mut()?;
    let Some(rect) = Layout::of(context, &session).scores.filter(|_| !guided.by_room) else {
        return Ok(());
    };
    let ui = &mut widgets::panel(dialogs.region_beneath(context, "scores", rect));
    if let Some(replay) = &session.replay {
        rounds.write_batch(replay.panel(ui));
        return Ok(());
    }
    let coming = (next.mode(dictionaries.own.is_some()), next.variant);
    let (mode, variant) =
        session.record().map_or(coming, |it| (it.setup().mode, it.setup().variant));
    let list = mode.id_with(variant);
    widgets::caption(ui, &format!("High scores: {}", mode_name(&list)));
    let scores = saves.high_scores(Words::ID, &list, LISTED);
    if mode == Mode::Vocabulary {
        widgets::empty_list(
            ui,
            icons::BOOK_OPEN,
            "For practice",
            "Rounds with a vocabulary are not ranked.",
        );
    } else if scores.is_empty() {
        widgets::empty_list(ui, icons::TROPHY, "No scores yet", "Play a round to set the first.");
    }
    widgets::scroll(ui, ui.available_height(), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, Score { player, round }) in (1..).zip(scores) {
            let row = Row::new(place, player.shown_name()).figure(round.standing.score, 50.0);
            let row =
                row.stands_out(session.record().is_some_and(|record| record.id() == round.id));
            if ui.add(if session.under_way().is_some() { row } else { row.clickable() }).clicked() {
                requests.write(Request::Review {
                    game: round.game.clone(),
                    player: player.id().clone(),
                    id: round.id,
                    playing: false,
                });
            }
        }
    });
    Ok(())
}
