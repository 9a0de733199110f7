//! Beginning, playing, resuming and deleting a round of any game.

use std::ops::Deref;

use geo_vermonter_rules::{BadSetup, Code, Daily, Game, Millis, Origin, Record, RoundId, Summary};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::device::Saves;
use crate::documents::Document;
use crate::profile::{CLOCK, DELETED, Deleted, NOTE, Profile, ROUND};
use crate::profile_id::ProfileId;

/// A round that is being played. It knows whose it is, and is saved for nobody else.
pub struct OpenRound<G: Game> {
    owner: ProfileId,
    record: Record<G>,
    /// The [`Saves::generation`] at which it was last compared with what is stored.
    compared: u64,
    /// Whether an import or a sync has stored play that it lacks, which it must not replace.
    is_overtaken: bool,
}

impl<G: Game> Deref for OpenRound<G> {
    type Target = Record<G>;

    fn deref(&self) -> &Record<G> {
        &self.record
    }
}

/// How long a timed round has run, which its record tells only up to the last action.
#[derive(Serialize, Deserialize)]
pub(crate) struct Clock {
    pub time: Millis,
}

impl Saves {
    /// Begins a round, or goes on with the same one if it was left half done. `shared` is the code
    /// that the setup came from. A round whose answer the player has seen gets an unranked origin.
    pub fn begin_round<G: Game>(
        &mut self,
        (id, began): (RoundId, i64),
        origin: Origin,
        setup: G::Setup,
        shared: Option<&Code>,
    ) -> Result<OpenRound<G>, BadSetup> {
        let (mode, puzzle) = (G::start(&setup)?.mode(), G::puzzle(&setup));
        let daily = origin.day().map(|day| Daily::new(day, G::daily_series(&mode)));
        let is_this = |round: &&Summary| match origin {
            _ if round.game != G::ID => false,
            Origin::Random { .. } | Origin::Practice => false,
            _ if daily.is_some() => round.daily() == daily,
            _ => round.puzzle == puzzle && round.mode == mode,
        };
        let left = self.player().unfinished.iter().rfind(is_this).map(|round| round.id);
        if let Some(round) = left.and_then(|id| self.resume_round(id)) {
            return Ok(round);
        }
        let origin = self.player().fair_origin(G::ID, origin, G::daily_series(&mode), puzzle);
        let mut record = Record::new(id, origin, began, setup)?;
        shared.inspect(|code| record.set_shared(code));
        let round = self.open_round(record);
        self.keep_round(&round);
        Ok(round)
    }

    /// One of the player's rounds, as it is stored.
    pub fn resume_round<G: Game>(&mut self, id: RoundId) -> Option<OpenRound<G>> {
        let record = self.record(&self.device.player.clone(), id)?;
        Some(self.open_round(record))
    }

    /// A round of anyone among [`Self::players`], to watch.
    pub fn record<G: Game>(&mut self, of: &ProfileId, id: RoundId) -> Option<Record<G>> {
        let profile = self.players().find(|profile| profile.id == *of)?;
        profile.summary_of(id).filter(|round| round.game == G::ID)?;
        self.edit(of, |profile, storage| profile.read_round(storage, id, Record::from_json))
    }

    /// Takes an action, and saves the round, unless another stage of it has taken its place.
    pub fn act<G: Game>(
        &mut self,
        round: &mut OpenRound<G>,
        at: Millis,
        action: G::Action,
    ) -> Result<G::Effect, G::Refused> {
        if std::mem::replace(&mut round.compared, self.generation) != self.generation {
            let stored = self.stored_actions(round);
            round.is_overtaken |= stored.is_some_and(|it| !actions_of(round).starts_with(&it));
        }
        let effect = round.record.apply(at, action)?;
        self.keep_round(round);
        Ok(effect)
    }

    /// Whether the round is the player's, and is stored as it stands.
    pub fn is_round_current<G: Game>(&self, round: &OpenRound<G>) -> bool {
        round.owner == self.device.player
            && !round.is_overtaken
            && self.stored_actions(round) == Some(actions_of(round))
    }

    /// How long an unfinished round had run when [`Self::keep_clock`] was last called.
    pub fn clock<G: Game>(&mut self, round: &OpenRound<G>) -> Option<Millis> {
        let part = format!("{CLOCK}{}", round.id());
        self.storage.document(&round.owner, &part).map(|clock: Clock| clock.time)
    }

    /// So that leaving a timed round wins no time back.
    pub fn keep_clock<G: Game>(&mut self, round: &OpenRound<G>, time: Millis) {
        self.keep_beside(round, CLOCK, &Clock { time });
    }

    /// What [`Self::keep_note`] was given for this round.
    pub fn note<G: Game, T: DeserializeOwned>(&mut self, round: &OpenRound<G>) -> Option<T> {
        let part = format!("{NOTE}{}", round.id());
        self.storage.document(&round.owner, &part).map(|note: Document<T>| note.value)
    }

    /// Keeps what a game needs to go on with a round, until it is over.
    pub fn keep_note<G: Game>(&mut self, round: &OpenRound<G>, value: &impl Serialize) {
        self.keep_beside(round, NOTE, &Document { value });
    }

    /// Deletes one of the player's rounds from this device.
    pub fn delete_round(&mut self, id: RoundId) {
        self.edit_player(|profile, storage| {
            let Some(round) = profile.summary_of(id) else { return };
            let (game, daily) = (round.game.clone(), round.daily());
            let deleted = Deleted { game, puzzle: round.puzzle, daily };
            storage.set_document(&profile.key(DELETED, id), &deleted);
            profile.deleted.insert(id, deleted);
            profile.drop_clock_and_note(storage, id);
            storage.remove(&profile.key(ROUND, id));
            profile.unlist(id);
        });
        self.generation += 1;
    }

    fn open_round<G: Game>(&self, record: Record<G>) -> OpenRound<G> {
        let owner = self.device.player.clone();
        OpenRound { owner, record, compared: self.generation, is_overtaken: false }
    }

    fn stored_actions<G: Game>(&self, round: &OpenRound<G>) -> Option<Vec<Value>> {
        let json = self.storage.text(&round.owner.key(&format!("{ROUND}{}", round.id())))?;
        Some(actions_of(&Record::<G>::from_json(&json).ok()?))
    }

    fn keep_beside<G: Game>(&mut self, round: &OpenRound<G>, part: &str, body: &impl Serialize) {
        let is_unfinished = self.player().unfinished.iter().any(|it| it.id == round.id());
        if round.owner == self.device.player && is_unfinished {
            self.storage.set_document(&self.player().key(part, round.id()), body);
        }
    }

    fn keep_round<G: Game>(&mut self, round: &OpenRound<G>) {
        let OpenRound { owner, record, .. } = round;
        if *owner == self.device.player && !round.is_overtaken {
            self.edit(owner, |profile, storage| {
                profile.put_round(storage, record.to_json(), record.summary())
            });
        }
    }
}

fn actions_of<G: Game>(record: &Record<G>) -> Vec<Value> {
    record.actions().iter().map(|action| json!(action)).collect()
}

impl Profile {
    fn summary_of(&self, id: RoundId) -> Option<&Summary> {
        let finished = self.history.line(id).map(|line| &line.summary);
        finished.or_else(|| self.unfinished.iter().find(|round| round.id == id))
    }

    fn fair_origin(&self, game: &str, origin: Origin, series: &str, puzzle: u32) -> Origin {
        let rounds = self.history.lines().map(|line| &line.summary).chain(&self.unfinished);
        let mut same = rounds.filter(|round| round.game == game && round.puzzle == puzzle);
        let was_deleted = self.deleted.values().any(|it| it.game == game && it.puzzle == puzzle);
        match origin {
            // A random start may fall on the day's village, which tells nothing of the daily.
            Origin::Daily { day }
                if self.has_tried_daily(game, Daily::new(day, series))
                    || same.any(|it| !it.origin.is_ranked()) =>
            {
                Origin::DailyPractice { day }
            }
            Origin::Shared if was_deleted || same.next().is_some() => Origin::Repeat,
            _ => origin,
        }
    }
}
