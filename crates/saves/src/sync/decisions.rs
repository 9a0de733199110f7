//! What to ask the server next, what to do with its answer, and how things stand.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use geo_vermonter_protocol::{Receipt, SaveReceipt, StoredSave};
use geo_vermonter_rules::{Outcome, RoundId, Summary};

use super::messages::{Request, Trouble, parse};
use super::rounds;
use super::saves::{self, Conflict};
use super::synced::{ServerSave, Synced};
use crate::device::Saves;
use crate::history::Upload;
use crate::profile::Slot;
use crate::profile_id::ProfileId;

/// How an account's play on this device stands with its server.
#[derive(Debug, PartialEq, Eq)]
pub enum Status {
    /// There is something to send or to fetch.
    Working,
    /// The last request failed, and will be made again.
    Failing(String),
    /// A game has two saves, and the player must choose.
    InConflict,
    /// Something cannot be synced, for this reason. It is kept here.
    Refused(String),
    /// The server has every finished round, and each game's open save.
    Synced {
        /// How many unfinished rounds and other saved games are on this device alone.
        only_here: usize,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Job {
    FetchRounds,
    FetchSave(&'static str),
    SendRound(RoundId),
    SendSave(&'static str, ServerSave),
}

/// The sync of one account, for as long as it is the one playing.
pub struct Sync {
    account: ProfileId,
    under_way: Option<Job>,
    /// The cursor of the last request for rounds.
    asked_after: i64,
    /// What the server may have that this device has not.
    to_fetch: VecDeque<Job>,
    /// The games whose last upload may or may not have arrived.
    in_doubt: HashSet<&'static str>,
    failure: Option<String>,
    /// Why each was refused. They are offered again in the next run, when a clock may be right.
    refused_rounds: HashMap<RoundId, String>,
    refused_saves: HashMap<&'static str, (u64, String)>,
    /// Why the server's save of a game cannot be opened. Nothing is sent over it.
    unreadable_saves: HashMap<&'static str, String>,
    conflicts: HashMap<&'static str, Conflict>,
    unranked: BTreeMap<String, String>,
    warnings: Vec<String>,
}

impl Sync {
    /// For the account that is playing.
    pub fn new(saves: &Saves) -> Self {
        let mut sync = Self {
            account: saves.device.player.clone(),
            under_way: None,
            asked_after: 0,
            to_fetch: VecDeque::new(),
            in_doubt: HashSet::new(),
            failure: None,
            refused_rounds: HashMap::new(),
            refused_saves: HashMap::new(),
            unreadable_saves: HashMap::new(),
            conflicts: HashMap::new(),
            unranked: BTreeMap::new(),
            warnings: Vec::new(),
        };
        sync.look_for_changes();
        sync
    }

    /// For whenever the player may have come from another device.
    pub fn look_for_changes(&mut self) {
        self.fetch(Job::FetchRounds);
        Summary::ENDLESS.iter().for_each(|game| self.fetch(Job::FetchSave(game)));
    }

    /// `None` if there is nothing to do, or the last request has yet to be answered.
    pub fn next_request(&mut self, saves: &mut Saves) -> Option<Request> {
        if self.under_way.is_some() || !self.is_logged_in(saves) {
            return None;
        }
        // Fetching first spares sending what the server has already.
        let (job, request) = match self.to_fetch.pop_front() {
            Some(job @ Job::FetchSave(game)) => (job, Request::FetchSave { game }),
            Some(job) => {
                self.asked_after = Synced::read(&mut saves.storage, &self.account).cursor;
                (job, Request::FetchRounds { after: self.asked_after })
            }
            None => self.round_to_send(saves).or_else(|| self.save_to_send(saves))?,
        };
        self.under_way = Some(job);
        Some(request)
    }

    /// Takes the body of the answer to the last request. Returns whether to wait before the next.
    pub fn take_answer(&mut self, saves: &mut Saves, answer: Result<String, Trouble>) -> bool {
        let Some(job) = self.under_way.take().filter(|_| self.is_logged_in(saves)) else {
            return false;
        };
        let failure = self.settle(saves, job, answer).err();
        if failure.as_ref().is_some_and(|trouble| trouble.status == Some(401)) {
            saves.drop_token();
        }
        if failure.is_some() && matches!(job, Job::FetchRounds | Job::FetchSave(_)) {
            self.fetch(job);
        }
        self.failure = failure.map(|trouble| trouble.text);
        self.failure.is_some()
    }

    /// How things stand.
    pub fn status(&self, saves: &mut Saves) -> Status {
        let known = Synced::read(&mut saves.storage, &self.account).saves;
        let player = saves.player();
        let rounds = rounds::unsent(player).map(|round| self.refused_rounds.get(&round.id));
        let games = Summary::ENDLESS.iter().filter_map(|game| {
            let unsent = self.unsent(saves, game, known.get(*game).copied());
            let hindrance = unsent.map(|open| self.hindrance(game, open.fingerprint()));
            self.unreadable_saves.get(game).map(Some).or(hindrance)
        });
        // The reason for each thing that the server lacks, or `None` where it is yet to be sent.
        let lacking: Vec<_> = rounds.chain(games).collect();
        let is_busy = self.under_way.is_some() || !self.to_fetch.is_empty();
        match (&self.failure, lacking.iter().flatten().next()) {
            _ if !self.is_logged_in(saves) => Status::Failing("Your login has ended.".to_owned()),
            (Some(failure), _) if is_busy || lacking.contains(&None) => {
                Status::Failing(failure.clone())
            }
            _ if !self.conflicts.is_empty() => Status::InConflict,
            _ if is_busy || lacking.contains(&None) => Status::Working,
            (_, Some(reason)) => Status::Refused((*reason).clone()),
            (_, None) => {
                let is_elsewhere = |slot: &&Slot| {
                    known
                        .get(&slot.summary.game)
                        .is_some_and(|it| it.fingerprint == slot.fingerprint())
                };
                let saves = player.slots.len() - player.slots.iter().filter(is_elsewhere).count();
                Status::Synced { only_here: player.unfinished.len() + saves }
            }
        }
    }

    /// Until it is resolved, that game does not sync.
    pub fn conflict(&self, game: &str) -> Option<&Conflict> {
        self.conflicts.get(game)
    }

    /// The save that is not chosen is kept as another saved game.
    pub fn resolve(&mut self, saves: &mut Saves, game: &str, take_theirs: bool) {
        if let Some(conflict) = self.conflicts.remove(game).filter(|_| self.is_logged_in(saves)) {
            conflict.resolve(saves, take_theirs);
        }
    }

    /// Why the server does not rank what it was last sent of a game.
    pub fn why_unranked(&self, game: &str) -> Option<&str> {
        self.unranked.get(game).map(String::as_str)
    }

    /// Sentences about what the server has refused since this was last asked.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn is_logged_in(&self, saves: &Saves) -> bool {
        saves.device.player == self.account && saves.device.token.is_some()
    }

    fn fetch(&mut self, job: Job) {
        if !self.to_fetch.contains(&job) {
            self.to_fetch.push_back(job);
        }
    }

    fn unsent<'a>(
        &self,
        saves: &'a Saves,
        game: &str,
        known: Option<ServerSave>,
    ) -> Option<&'a Slot> {
        saves::unsent(saves, game, known.filter(|_| !self.in_doubt.contains(game)))
    }

    fn hindrance(&self, game: &str, fingerprint: u64) -> Option<&String> {
        let refusal = self.refused_saves.get(game).filter(|(refused, _)| *refused == fingerprint);
        self.unreadable_saves.get(game).or(refusal.map(|(_, reason)| reason))
    }

    fn round_to_send(&self, saves: &mut Saves) -> Option<(Job, Request)> {
        let (id, json) = rounds::next_to_send(saves, |id| self.refused_rounds.contains_key(&id))?;
        Some((Job::SendRound(id), Request::SendRound { json }))
    }

    fn save_to_send(&self, saves: &mut Saves) -> Option<(Job, Request)> {
        let mut games = Summary::ENDLESS.iter().filter(|game| !self.conflicts.contains_key(*game));
        games.find_map(|&game| {
            let known = saves::known(saves, game);
            let open = self.unsent(saves, game, known)?;
            let (id, fingerprint) = (open.summary.id, open.fingerprint());
            let sent = ServerSave { revision: 0, id, fingerprint, deleted: false };
            let base = known.map_or(0, |known| known.revision);
            let request = || Request::SendSave { game, base, json: open.json.clone() };
            self.hindrance(game, fingerprint)
                .is_none()
                .then(|| (Job::SendSave(game, sent), request()))
        })
    }

    fn settle(
        &mut self,
        saves: &mut Saves,
        job: Job,
        answer: Result<String, Trouble>,
    ) -> Result<(), Trouble> {
        match (job, answer) {
            (Job::FetchRounds, answer) => {
                if rounds::take_page(saves, self.asked_after, parse(&answer?)?) {
                    self.to_fetch.push_front(job);
                }
            }
            (Job::SendRound(id), answer) => self.settle_round(saves, id, answer)?,
            (Job::FetchSave(game), Err(Trouble { status: Some(404), .. })) => {
                self.forget_about(game);
                saves::set_known(saves, game, None);
            }
            (Job::FetchSave(game), answer) => self.take_save(saves, game, parse(&answer?)?),
            (Job::SendSave(game, _), Err(Trouble { status: Some(409), .. })) => {
                self.fetch(Job::FetchSave(game))
            }
            (Job::SendSave(game, sent), Err(trouble)) if trouble.is_final() => {
                let reason = format!("The server did not take your saved game. {trouble}");
                if self.refused_saves.insert(game, (sent.fingerprint, reason.clone())).is_none() {
                    self.warnings.push(format!("{reason} It is kept on this device."));
                }
            }
            (Job::SendSave(game, sent), answer) => {
                self.in_doubt.insert(game);
                let SaveReceipt { revision, why_not, .. } = parse(&answer?)?;
                self.in_doubt.remove(game);
                self.note_rank(game, why_not);
                saves::set_known(saves, game, Some(ServerSave { revision, ..sent }));
            }
        }
        Ok(())
    }

    /// A round that the server will not take stays here, and holds up no other.
    fn settle_round(
        &mut self,
        saves: &mut Saves,
        id: RoundId,
        answer: Result<String, Trouble>,
    ) -> Result<(), Trouble> {
        let Some(line) = saves.player().history.line(id) else { return Ok(()) };
        let upload = match answer {
            Ok(receipt) => {
                let Receipt { why_not, .. } = parse(&receipt)?;
                // Of a loss or of practice, the player needs no telling.
                if line.summary.is_ranked() && line.summary.standing.outcome == Outcome::Won {
                    self.note_rank(&line.summary.game, why_not);
                }
                Upload::Done
            }
            Err(Trouble { status: Some(409), .. }) => Upload::Done,
            Err(trouble) if trouble.is_final() => {
                let reason = format!("The server did not take one of your rounds. {trouble}");
                self.warnings.extend((line.upload == Upload::Due).then(|| reason.clone()));
                self.refused_rounds.insert(id, reason);
                Upload::Refused
            }
            Err(trouble) => return Err(trouble),
        };
        saves.edit_player(|profile, _| profile.history.set_upload(id, upload));
        Ok(())
    }

    fn take_save(&mut self, saves: &mut Saves, game: &'static str, stored: StoredSave) {
        if !stored.ranked && !self.unranked.contains_key(game) {
            self.note_rank(game, Some("The server could not check it.".to_owned()));
        }
        let in_doubt = self.in_doubt.contains(game);
        self.forget_about(game);
        match saves::take_fetched(saves, game, in_doubt, stored) {
            Ok(conflict) => self.conflicts.extend(conflict.map(|conflict| (game, conflict))),
            Err(cause) => {
                let reason = format!("A saved game on the server cannot be opened: {cause}.");
                self.unreadable_saves.insert(game, reason);
            }
        }
    }

    /// The server has just said what it has of this game.
    fn forget_about(&mut self, game: &str) {
        self.conflicts.remove(game);
        self.unreadable_saves.remove(game);
        self.in_doubt.remove(game);
    }

    fn note_rank(&mut self, game: &str, why_not: Option<String>) {
        match why_not {
            Some(why) => self.unranked.insert(game.to_owned(), why),
            None => self.unranked.remove(game),
        };
    }
}
