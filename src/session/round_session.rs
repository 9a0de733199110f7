//! What is in front of the player in a game of rounds: a round, or a replay laid over it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use geo_vermonter_language::t;
use geo_vermonter_rules::{Code, Millis, Origin, Outcome, Record, RoundId};
use geo_vermonter_saves::Saves;

use super::name_form::shown_name;
use super::replay::Replay;
use super::round::Round;
use super::round_game::{RoundGame, RoundIntent};
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, button_row};

#[derive(Resource)]
pub(crate) struct RoundSession<G: RoundGame> {
    pub round: Option<Round<G>>,
    pub replay: Option<Replay<G>>,
    /// Whether another round waits to be resumed.
    pub another_waits: bool,
}

impl<G: RoundGame> Default for RoundSession<G> {
    fn default() -> Self {
        Self { round: None, replay: None, another_waits: false }
    }
}

/// Whoever shared the round on show, and their play of it.
pub(crate) struct Friend<G> {
    pub name: String,
    pub game: G,
}

impl<G: RoundGame> RoundSession<G> {
    /// The record of what is on show.
    pub(crate) fn record(&self) -> Option<&Record<G>> {
        self.replay.as_ref().map(Replay::record).or(self.round.as_deref())
    }

    /// What is on show: in a replay, an earlier stage of its record.
    pub(crate) fn game(&self) -> Option<&G> {
        self.replay.as_ref().map(Replay::game).or(self.round.as_ref().map(|round| round.game()))
    }

    /// The round, unless it is over or a replay covers it.
    pub(crate) fn under_way(&self) -> Option<&Round<G>> {
        self.round.as_ref().filter(|round| self.replay.is_none() && !round.is_over())
    }

    /// The round that has just ended, unless a replay covers it.
    pub(crate) fn ended(&self) -> Option<&Round<G>> {
        self.round.as_ref().filter(|round| self.replay.is_none() && round.is_over())
    }

    pub(crate) fn shows_an_ending(&self) -> bool {
        self.game().is_some_and(|game| game.standing().outcome != Outcome::UnderWay)
    }

    /// It plays a code through, which is too slow for every frame of some games.
    pub(crate) fn friend(&self) -> Option<Friend<G>> {
        let record = self.record()?;
        let code = record.shared()?;
        let (_, game) = code.open_dealt::<G>(record.setup()).ok()?;
        (game.standing().outcome != Outcome::UnderWay)
            .then(|| Friend { name: shown_name(&code.name), game })
    }

    /// A row of what can be done between rounds, besides starting another.
    pub(crate) fn next_steps(&self, ui: &mut Ui, height: f32) -> Option<RoundIntent> {
        let steps = [
            (self.another_waits, t!("common-resume"), icons::ARROW_U_UP_LEFT, RoundIntent::Resume),
            (true, t!("page-daily"), icons::CALENDAR_DOTS, RoundIntent::OpenDaily),
            (self.ended().is_some(), t!("playback-open"), icons::FILM_STRIP, RoundIntent::Watch),
            (self.ended().is_some(), t!("common-share"), icons::SHARE_NETWORK, RoundIntent::Share),
        ];
        let offered = steps.iter().filter(|(offered, ..)| *offered);
        let buttons =
            offered.map(|(_, label, icon, intent)| (Button::new(label).icon(icon), *intent));
        button_row(ui, height, buttons)
    }

    /// `None` if no round is under way.
    pub(crate) fn act(
        &mut self,
        action: G::Action,
        saves: &mut Saves,
    ) -> Option<Result<G::Effect, G::Refused>> {
        let round =
            self.round.as_mut().filter(|round| self.replay.is_none() && !round.is_over())?;
        Some(round.act(action, saves))
    }

    /// Shows a round that the player has no part in: at its start, or at its end.
    pub(crate) fn look_on(&mut self, code: &Code, is_over: bool) {
        if self.replay.is_some() && self.shows_an_ending() == is_over {
            return;
        }
        let setup = code.open::<G>().ok().map(|(setup, _)| setup);
        let mut record =
            setup.and_then(|setup| Record::new(RoundId(0), Origin::Shared, 0, setup).ok());
        if let Some((record, action)) = record.as_mut().zip(G::CLOSING).filter(|_| is_over) {
            let _ = record.apply(Millis(0), action);
        }
        *self = Self { replay: record.map(|record| Replay::new(record, None)), ..default() };
    }

    /// The latest of the player's unfinished rounds that is not open.
    pub(super) fn waiting(&self, saves: &Saves) -> Option<RoundId> {
        let open = self.round.as_ref().map(|round| round.id());
        let mut rounds = saves.player().unfinished().iter();
        rounds.rfind(|round| round.game == G::ID && Some(round.id) != open).map(|round| round.id)
    }

    /// Whatever was under way is saved, and waits.
    pub(crate) fn resume(&mut self, id: Option<RoundId>, saves: &mut Saves) {
        let round = id.and_then(|id| saves.resume_round(id));
        *self = Self { round: round.map(|round| Round::open(round, saves)), ..default() };
    }
}
