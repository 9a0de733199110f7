//! A line for each of a profile's finished rounds. It is an index: the records can rebuild it.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::OnceLock;

use geo_vermonter_rules::{Daily, Origin, Outcome, RoundId, Summary};
use serde::{Deserialize, Serialize};

use crate::profile_id::ProfileId;
use crate::storage::{SYNC, Storage};

pub(crate) const INDEX: &str = "index/";

/// Whether the account's server has a round.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Upload {
    Due,
    Done,
    Refused,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Line {
    pub summary: Summary,
    pub upload: Upload,
}

#[derive(Default, Serialize, Deserialize)]
struct Page {
    rounds: Vec<Line>,
}

/// A page, and a line on it.
type LinePosition = (u8, usize);

/// The orders that screens need, worked out once after each change.
#[derive(Default)]
struct SortedIndex {
    oldest_first: Vec<LinePosition>,
    /// The ranked wins, by game and mode.
    best_first: HashMap<(String, String), Vec<LinePosition>>,
    /// The first try at each daily, by game.
    dailies: HashMap<(String, Daily), LinePosition>,
}

/// A profile's finished rounds.
#[derive(Default)]
pub struct History {
    /// By the last byte of their ids, so that a change writes only a small part.
    pages: BTreeMap<u8, Page>,
    unwritten: BTreeSet<u8>,
    orders: OnceLock<SortedIndex>,
}

impl History {
    /// Every round.
    pub fn newest_first(&self) -> impl ExactSizeIterator<Item = &Summary> + Clone {
        self.orders().oldest_first.iter().rev().map(|&place| self.at(place))
    }

    /// The rounds whose answer the player had not seen before, oldest first.
    pub fn first_plays(&self) -> impl Iterator<Item = &Summary> {
        let mut seen = HashSet::new();
        let rounds = self.orders().oldest_first.iter().map(|&place| self.at(place));
        rounds.filter(move |round| {
            let is_new = seen.insert((&round.game, round.puzzle));
            match round.origin {
                // Two starts that are drawn from one village may be the same by chance.
                Origin::Random { .. } | Origin::Practice => true,
                Origin::Daily { .. } => {
                    round.daily().and_then(|it| self.daily(&round.game, it)) == Some(round)
                }
                Origin::Repeat => false,
                _ => is_new,
            }
        })
    }

    /// The one try at a daily that counts.
    pub fn daily(&self, game: &str, daily: impl Into<Daily>) -> Option<&Summary> {
        self.orders().dailies.get(&(game.to_owned(), daily.into())).map(|&place| self.at(place))
    }

    /// The ranked wins of one mode, best first.
    pub(crate) fn best(&self, game: &str, mode: &str) -> impl Iterator<Item = &Summary> + use<'_> {
        let places = self.orders().best_first.get(&(game.to_owned(), mode.to_owned()));
        places.into_iter().flatten().map(|&place| self.at(place))
    }

    pub(crate) fn modes<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a str> {
        self.orders().best_first.keys().filter(move |(of, _)| of == game).map(|(_, mode)| &**mode)
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = &Line> {
        self.pages.values().flat_map(|page| &page.rounds)
    }

    pub(crate) fn line(&self, id: RoundId) -> Option<&Line> {
        self.pages.get(&page_of(id))?.rounds.iter().find(|line| line.summary.id == id)
    }

    pub(crate) fn add(&mut self, summary: Summary) {
        self.remove(summary.id);
        self.page_mut(summary.id).push(Line { summary, upload: Upload::Due });
        self.orders.take();
    }

    pub(crate) fn remove(&mut self, id: RoundId) {
        if self.line(id).is_some() {
            self.page_mut(id).retain(|line| line.summary.id != id);
            self.orders.take();
        }
    }

    pub(crate) fn set_upload(&mut self, id: RoundId, upload: Upload) {
        if self.line(id).is_some_and(|line| line.upload != upload) {
            let lines = self.page_mut(id).iter_mut().filter(|line| line.summary.id == id);
            lines.for_each(|line| line.upload = upload);
        }
    }

    pub(crate) fn forget_uploads(&mut self) {
        let ids: Vec<_> = self.lines().map(|line| line.summary.id).collect();
        ids.into_iter().for_each(|id| self.set_upload(id, Upload::Due));
    }

    /// The lines that are stored for these records.
    pub(crate) fn read(storage: &mut Storage, of: &ProfileId, records: &HashSet<RoundId>) -> Self {
        let mut history = Self::default();
        for name in storage.under(&of.key(INDEX)) {
            let Ok(number) = u8::from_str_radix(&name, 16) else { continue };
            let mut page: Page = storage.derived(&key(of, number)).unwrap_or_default();
            let (length, mut seen) = (page.rounds.len(), HashSet::new());
            page.rounds.retain(|Line { summary: Summary { id, .. }, .. }| {
                page_of(*id) == number && records.contains(id) && seen.insert(*id)
            });
            if page.rounds.len() < length {
                // A record has gone, which a server may still have.
                storage.remove(&of.key(SYNC));
                history.unwritten.insert(number);
            }
            history.pages.insert(number, page);
        }
        history
    }

    pub(crate) fn write(&mut self, storage: &mut Storage, of: &ProfileId) {
        for number in std::mem::take(&mut self.unwritten) {
            storage.set_document(&key(of, number), &self.pages[&number]);
        }
    }

    fn page_mut(&mut self, id: RoundId) -> &mut Vec<Line> {
        self.unwritten.insert(page_of(id));
        &mut self.pages.entry(page_of(id)).or_default().rounds
    }

    fn at(&self, (page, line): LinePosition) -> &Summary {
        &self.pages[&page].rounds[line].summary
    }

    fn orders(&self) -> &SortedIndex {
        self.orders.get_or_init(|| {
            let places = self
                .pages
                .iter()
                .flat_map(|(&number, page)| (0..page.rounds.len()).map(move |line| (number, line)));
            let mut orders =
                SortedIndex { oldest_first: places.collect(), ..SortedIndex::default() };
            orders.oldest_first.sort_by_cached_key(|&place| self.at(place).began);
            for &place in &orders.oldest_first {
                let round = self.at(place);
                // Two devices, or two guests who have become one, may each have had a try.
                let is_first_try = match (round.origin, round.daily()) {
                    (Origin::Daily { .. }, Some(daily)) => {
                        *orders.dailies.entry((round.game.clone(), daily)).or_insert(place) == place
                    }
                    _ => true,
                };
                if is_first_try && round.is_ranked() && round.standing.outcome == Outcome::Won {
                    let list = (round.game.clone(), round.mode.clone());
                    orders.best_first.entry(list).or_default().push(place);
                }
            }
            for list in orders.best_first.values_mut() {
                list.sort_by_cached_key(|&place| self.at(place).standing.rank());
            }
            orders
        })
    }
}

fn page_of(id: RoundId) -> u8 {
    id.0 as u8
}

fn key(of: &ProfileId, page: u8) -> String {
    of.key(&format!("{INDEX}{page:02x}"))
}
