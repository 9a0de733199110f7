//! A player's finished rounds, added up over time.

use super::{Facts, Word, Words};
use crate::{Day, Outcome, Summary};

/// The most rounds on each side of a trend.
const TREND_ROUNDS: usize = 10;
const FEWEST_TREND_ROUNDS: usize = 3;

/// Some rounds, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// How many there are.
    pub rounds: u32,
    /// How many words scored in them.
    pub words: u64,
    /// The highest score.
    pub best_score: i64,
    /// The highest-scoring word, and its points.
    pub best_word: Option<(Word, u32)>,
    /// The longest word.
    pub longest_word: Option<Word>,
    points: i64,
    common_found: u64,
    common: u64,
}

impl Totals {
    /// Rounded down.
    pub fn average_score(&self) -> i64 {
        self.points.checked_div(self.rounds.into()).unwrap_or(0)
    }

    /// The share of their boards' common words that was found, rounded down.
    pub fn percent_found(&self) -> u32 {
        (self.common_found * 100).checked_div(self.common).unwrap_or(0) as u32
    }

    fn of(rounds: &[Round]) -> Self {
        let mut totals = Self::default();
        for Round { score, facts, .. } in rounds {
            totals.rounds += 1;
            totals.words += u64::from(facts.words);
            totals.best_score = totals.best_score.max(*score);
            totals.points = totals.points.saturating_add(*score);
            totals.common_found += u64::from(facts.common_found);
            totals.common += u64::from(facts.common);
            if facts.best.map(|it| it.1) > totals.best_word.map(|it| it.1) {
                totals.best_word = facts.best;
            }
            let longest = facts.longest.or(facts.best.map(|it| it.0));
            if longest.map(Word::length) > totals.longest_word.map(Word::length) {
                totals.longest_word = longest;
            }
        }
        totals
    }
}

struct Round {
    day: Day,
    score: i64,
    facts: Facts,
}

/// What the Statistics page shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Every round.
    pub all: Totals,
    /// Each day that has a round, oldest first.
    pub days: Vec<(Day, Totals)>,
    /// The latest rounds, and as many before them; nothing with fewer than six in all.
    pub trend: Option<(Totals, Totals)>,
}

impl Statistics {
    /// Of one [mode](crate::Game::mode), or of all. Rounds that were given up are left out.
    pub fn of(summaries: &[&Summary], mode: Option<&str>) -> Self {
        let mut order: Vec<_> = (0..).zip(summaries).map(|(at, it)| (it.began, at)).collect();
        order.sort_unstable();
        let round = |(began, at): (i64, usize)| {
            let summary = summaries[at];
            let facts =
                counted(summary).filter(|_| mode.is_none_or(|mode| mode == summary.mode))?;
            Some(Round { day: Day::at(began), score: summary.standing.score, facts })
        };
        let rounds: Vec<_> = order.into_iter().filter_map(round).collect();
        let days = rounds.chunk_by(|one, next| one.day == next.day);
        let count = TREND_ROUNDS.min(rounds.len() / 2);
        let (before, latest) = rounds[rounds.len() - 2 * count..].split_at(count);
        Self {
            all: Totals::of(&rounds),
            days: days.map(|rounds| (rounds[0].day, Totals::of(rounds))).collect(),
            trend: (count >= FEWEST_TREND_ROUNDS).then(|| (Totals::of(latest), Totals::of(before))),
        }
    }

    /// The modes that have a round to count, in the order given.
    pub fn modes<'a>(summaries: &[&'a Summary]) -> Vec<&'a str> {
        let mut modes = Vec::new();
        for summary in summaries {
            if !modes.contains(&summary.mode.as_str()) && counted(summary).is_some() {
                modes.push(summary.mode.as_str());
            }
        }
        modes
    }

    /// The trend as a sentence.
    pub fn trend_sentence(&self) -> Option<String> {
        let (latest, before) = self.trend?;
        let (count, now, then) = (latest.rounds, latest.average_score(), before.average_score());
        let change = match now.cmp(&then) {
            std::cmp::Ordering::Greater => format!("up from {then}"),
            std::cmp::Ordering::Less => format!("down from {then}"),
            std::cmp::Ordering::Equal => "the same as".to_owned(),
        };
        Some(format!("Your last {count} rounds average {now}, {change} in the {count} before."))
    }
}

fn counted(summary: &Summary) -> Option<Facts> {
    (summary.standing.outcome == Outcome::Won).then(|| summary.facts::<Words>())?
}
