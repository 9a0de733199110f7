//! A round and its written account, kept in step.

use serde::{Deserialize, Serialize};

use crate::code::Play;
use crate::{BadSetup, Code, Game, Millis, Origin, RoundId, Standing, Summary, Unreadable};

/// The longest tour of Geo Vermonter takes under 300 kB.
const MAX_BYTES: usize = 1_000_000;

/// The part of a record that every format keeps, and that says how to read the rest.
#[derive(Deserialize)]
struct Versions {
    format: u32,
    #[serde(default)]
    rules: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct StoredRecord<G: Game> {
    format: u32,
    rules: u32,
    id: RoundId,
    game: String,
    mode: String,
    origin: Origin,
    began: i64,
    /// The code that a shared round came from, which may hold a friend's play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shared: Option<String>,
    setup: G::Setup,
    actions: Vec<(Millis, G::Action)>,
    standing: Standing,
}

/// A round of `G`, with its setup and every action taken so far.
pub struct Record<G: Game> {
    stored: StoredRecord<G>,
    game: G,
}

impl<G: Game> Record<G> {
    /// Begins a round, `began` milliseconds after the Unix epoch.
    pub fn new(id: RoundId, origin: Origin, began: i64, setup: G::Setup) -> Result<Self, BadSetup> {
        let game = G::start(&setup)?;
        let stored = StoredRecord {
            format: G::format(&setup),
            rules: G::RULES,
            id,
            game: G::ID.to_owned(),
            mode: game.mode(),
            origin,
            began,
            shared: None,
            setup,
            actions: Vec::new(),
            standing: game.standing(),
        };
        Ok(Self { stored, game })
    }

    /// Notes the code that the round came from.
    pub fn set_shared(&mut self, code: &Code) {
        self.stored.shared = Some(code.to_string());
    }

    /// The code that the round came from, if it was shared.
    pub fn shared(&self) -> Option<Code> {
        self.stored.shared.as_ref()?.parse().ok()
    }

    /// The round as it was after its first `count` actions.
    pub fn game_after(&self, count: usize) -> G {
        let mut game = G::start(&self.stored.setup).expect("it has started once");
        for (at, action) in self.stored.actions.iter().take(count) {
            // Each was allowed when it was written down.
            let _ = game.apply(*at, action);
        }
        game
    }

    /// Its line in a list of rounds.
    pub fn summary(&self) -> Summary {
        Summary {
            id: self.id(),
            game: G::ID.to_owned(),
            mode: self.stored.mode.clone(),
            origin: self.origin(),
            puzzle: G::puzzle(self.setup()),
            began: self.began(),
            standing: self.standing(),
            title: self.game.title(),
            facts: serde_json::to_value(self.game.facts()).expect("facts are plain data"),
        }
    }

    /// All that the round needs.
    pub fn setup(&self) -> &G::Setup {
        &self.stored.setup
    }

    /// Every action so far, with its time.
    pub fn actions(&self) -> &[(Millis, G::Action)] {
        &self.stored.actions
    }

    /// Takes an action and writes it down. A time before the last action's counts as that time.
    pub fn apply(&mut self, at: Millis, action: G::Action) -> Result<G::Effect, G::Refused> {
        let at = at.max(self.stored.standing.time);
        let effect = self.game.apply(at, &action)?;
        self.stored.actions.push((at, action));
        self.stored.mode = self.game.mode();
        self.stored.standing = self.game.standing();
        Ok(effect)
    }

    /// The record as it is stored.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.stored).expect("setups and actions are plain data")
    }

    /// Opens a stored record by playing it through, which also checks it. One of older rules cannot
    /// be checked, and keeps the standing that it was stored with.
    pub fn from_json(json: &str) -> Result<Self, Unreadable> {
        let damaged = |cause: &str| Err(Unreadable::Damaged(cause.to_owned()));
        if json.len() > MAX_BYTES {
            return damaged("a round takes at most 1 MB");
        }
        let versions: Versions = serde_json::from_str(json)?;
        if versions.format > G::NEWEST_FORMAT || versions.rules > G::RULES {
            return Err(Unreadable::Newer);
        }
        let stored: StoredRecord<G> = serde_json::from_str(json)?;
        if stored.game != G::ID {
            return damaged("it belongs to another game");
        }
        let mut record = Self::new(stored.id, stored.origin, stored.began, stored.setup.clone())
            .map_err(|cause| Unreadable::Damaged(cause.to_string()))?;
        if stored.rules < G::RULES {
            record.stored = stored;
            record.game = record.game_after(usize::MAX);
            return Ok(record);
        }
        record.stored.shared = stored.shared;
        for (at, action) in stored.actions {
            if record.apply(at, action).is_err() {
                return damaged("it holds an action that the rules refuse");
            }
        }
        if record.standing() != stored.standing {
            return damaged("its score does not follow from its actions");
        }
        Ok(record)
    }

    /// Whether it was begun under today's rules, so that its standing has been checked.
    pub fn has_current_rules(&self) -> bool {
        self.stored.rules == G::RULES
    }

    /// The round as it is now.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What tells this round from every other.
    pub fn id(&self) -> RoundId {
        self.stored.id
    }

    /// Where its setup came from.
    pub fn origin(&self) -> Origin {
        self.stored.origin
    }

    /// When it began, in milliseconds after the Unix epoch.
    pub fn began(&self) -> i64 {
        self.stored.began
    }

    /// Whether it is over, and how it ranks.
    pub fn standing(&self) -> Standing {
        self.stored.standing
    }
}

impl Code {
    /// A round with its actions.
    pub fn of<G: Game>(record: &Record<G>) -> Self {
        let again = record.origin() == Origin::Repeat;
        let play = Some(Play { id: record.id().0 as u32, again });
        let play = play.filter(|_| again || record.origin() == Origin::Shared);
        let mut code = Self::new::<G>(record.setup(), record.actions());
        code.play = play;
        code
    }
}
