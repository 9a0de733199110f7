//! A teacher's table, from the result codes that a class hands in.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use geo_vermonter_text::{as_cell, to_csv};

use super::{Answer, Leg, RUNG_SCORES, Setup, Spot, Surface, Vermonter};
use crate::{Code, Game, Outcome};

/// One result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// As they typed it; may be empty.
    pub name: String,
    /// Their finished round or tour.
    pub game: Vermonter,
    /// Whether they had played it before.
    pub again: bool,
}

impl Pupil {
    /// What follows their name in any table, where they played an easier game.
    pub fn mark(&self) -> &'static str {
        match (self.game.setup().surface, self.again) {
            (Surface::Imagery, false) => "",
            (Surface::Imagery, true) => " (second try)",
            (Surface::Chart, false) => " (chart)",
            (Surface::Chart, true) => " (chart, second try)",
        }
    }

    /// The answers that they did not give at the first guess, or pinned for under a third of the points.
    pub fn missed(&self) -> impl Iterator<Item = Answer> {
        let is_missed = |leg: &&Leg| match leg.pin() {
            Some(_) => 3 * leg.score() < RUNG_SCORES[usize::from(leg.bought())],
            None => leg.outcome() != Outcome::Won || !leg.wrong_guesses().is_empty(),
        };
        self.game.legs().iter().filter(is_missed).map(|leg| leg.spot().answer.clone())
    }
}

/// The results of one tour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassResults {
    /// Best first. A play that was sent twice counts once, under the last name given.
    pub pupils: Vec<Pupil>,
    /// What was left out and why, each naming its line.
    pub problems: Vec<String>,
}

impl ClassResults {
    /// The most text that is read: some 2,000 codes.
    pub const MAX_BYTES: usize = 500_000;

    /// Reads codes pasted together in any way. The tour is the one that most of them are of.
    ///
    /// Those of the `lesson` count, or if there are none, those of the commonest spots.
    pub fn read(pasted: &str, lesson: Option<&Setup>) -> Self {
        if pasted.len() > Self::MAX_BYTES {
            return Self {
                problems: vec!["This is over the limit of 500 kB.".to_owned()],
                ..Self::default()
            };
        }
        let (mut found, mut problems, mut seen) = (Vec::new(), Vec::new(), HashMap::new());
        for (line, code) in Code::all_in(pasted) {
            match code.and_then(|code| Ok((code.open::<Vermonter>()?.1, code))) {
                Err(cause) => problems.push((line, cause.to_string())),
                Ok((game, _)) if game.standing().outcome == Outcome::UnderWay => {
                    problems.push((
                        line,
                        "this code is a tour to play, and holds no result".to_owned(),
                    ));
                }
                Ok((game, code)) => {
                    let place = *seen.entry(play_of(&code)).or_insert(found.len());
                    let again = code.play.is_some_and(|play| play.again);
                    let pupil = Pupil { name: code.name, game, again };
                    match found.get_mut(place) {
                        None => found.push((line, pupil)),
                        Some(earlier) if !pupil.name.is_empty() => earlier.1 = pupil,
                        Some(_) => {}
                    }
                }
            }
        }
        let pupils = found.iter().map(|(_, pupil)| pupil);
        let tour =
            lesson.map(positions).filter(|tour| pupils.clone().any(|it| tour_of(it) == *tour));
        let tour = tour.unwrap_or_else(|| commonest_tour(pupils));
        let (ours, others): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|(_, pupil)| tour_of(pupil) == tour);
        problems.extend(
            others
                .iter()
                .map(|&(line, _)| (line, "this result is of other spots than the rest".to_owned())),
        );
        problems.sort();

        let mut pupils: Vec<_> = ours.into_iter().map(|(_, pupil)| pupil).collect();
        pupils.sort_by(|a, b| a.game.standing().best_first(&b.game.standing()));
        Self {
            pupils,
            problems: problems
                .iter()
                .map(|(line, cause)| format!("Line {line}: {cause}."))
                .collect(),
        }
    }

    /// Each answer that anyone missed, and how many did; the most missed first.
    pub fn missed(&self) -> Vec<(Answer, usize)> {
        let mut counts = BTreeMap::new();
        for pupil in &self.pupils {
            // A tour can visit a county twice.
            for answer in pupil.missed().collect::<std::collections::BTreeSet<_>>() {
                *counts.entry(answer).or_default() += 1;
            }
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }

    /// Tab-separated, to paste into a spreadsheet.
    pub fn as_table(&self) -> String {
        self.rows().map(|row| row.join("\t") + "\n").collect()
    }

    /// The same as a CSV file.
    pub fn as_csv(&self) -> String {
        to_csv(self.rows())
    }

    /// Whether these are results of a setup's spots.
    pub fn are_of(&self, setup: &Setup) -> bool {
        self.pupils
            .iter()
            .all(|pupil| Vermonter::puzzle(pupil.game.setup()) == Vermonter::puzzle(setup))
    }

    fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        let rounds = self.pupils.first().map_or(0, |pupil| pupil.game.legs().len());
        let headings = (1..=rounds).map(|round| format!("Round {round}"));
        let headings = ["Name", "Total"]
            .map(String::from)
            .into_iter()
            .chain(headings)
            .chain(["Missed", "Seconds"].map(String::from));
        let row = |pupil: &Pupil| {
            let standing = pupil.game.standing();
            let missed: Vec<_> = pupil.missed().map(|answer| answer.name().to_owned()).collect();
            let mut row =
                vec![as_cell(&(pupil.name.clone() + pupil.mark())), standing.score.to_string()];
            row.extend(pupil.game.legs().iter().map(|leg| leg.score().to_string()));
            row.extend([as_cell(&missed.join(", ")), (standing.time.0 / 1000).to_string()]);
            row
        };
        [headings.collect()].into_iter().chain(self.pupils.iter().map(row))
    }
}

/// Where a code does not say which play it holds, two pupils who played alike differ only by name.
fn play_of(code: &Code) -> String {
    let mut play = code.clone();
    play.name = if code.play.is_some() { String::new() } else { code.name.to_lowercase() };
    play.to_string()
}

fn tour_of(pupil: &Pupil) -> Vec<[i32; 2]> {
    positions(pupil.game.setup())
}

fn positions(setup: &Setup) -> Vec<[i32; 2]> {
    setup.spots.iter().map(|&Spot { position, .. }| position.into()).collect()
}

/// Of two that are as common, the one that came first.
fn commonest_tour<'a>(pupils: impl Iterator<Item = &'a Pupil>) -> Vec<[i32; 2]> {
    let mut counts = BTreeMap::new();
    for (order, pupil) in pupils.enumerate() {
        counts.entry(tour_of(pupil)).or_insert((0, Reverse(order))).0 += 1;
    }
    counts.into_iter().max_by_key(|&(_, rank)| rank).map(|(tour, _)| tour).unwrap_or_default()
}
