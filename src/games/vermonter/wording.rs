//! The sentences that more than one screen says.

use geo_vermonter_language::{number, t, translated};
use geo_vermonter_rules::vermonter::{Challenge, Ending, Leg, Miss, Setup, Vermonter};
use geo_vermonter_rules::{Game, Outcome};

use super::place_names;
use super::round_view::RoundView;

pub(super) fn question(setup: &Setup) -> String {
    t!("vermonter-question", noun = translated(setup.noun()))
}

/// As "3 steps" and "1 wrong guess", or "2 zooms out", with `between` between them.
pub(super) fn tally(game: &Vermonter, legs: &[Leg], between: &str) -> String {
    let sum = |of: fn(&Leg) -> usize| legs.iter().map(of).sum::<usize>();
    let second = match game.setup().challenge.is_pinned() {
        true => t!("vermonter-zooms-out", count = sum(|leg| leg.bought().into())),
        false => t!("vermonter-wrong-guesses", count = sum(|leg| leg.wrong_guesses().len())),
    };
    [t!("vermonter-steps", count = sum(|leg| leg.steps().len())), second].join(between)
}

pub(super) fn points(score: i64) -> String {
    t!("vermonter-points", count = score, figure = number(score))
}

/// A map's word for its areas, to stand alone: in the player's language, with a capital.
pub(super) fn noun_as_title(english: &str) -> String {
    capitalised(&translated(english))
}

/// With a capital.
pub(super) fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// What the spots that are over have earned.
pub(super) fn banked(game: &Vermonter) -> i64 {
    game.legs().iter().filter(|leg| leg.is_over()).map(Leg::score).sum()
}

/// As "Round 2 of 5" in a tour, or "Streak: 3".
pub(super) fn stage(game: &Vermonter) -> Option<String> {
    match (game.setup().challenge, game.setup().spots.len()) {
        (Challenge::Streak, _) => {
            Some(t!("vermonter-streak-so-far", length = game.standing().score))
        }
        (_, 1) => None,
        (_, rounds) => Some(t!("vermonter-round-of", round = game.legs().len(), rounds)),
    }
}

/// Of the spot on show, in full.
pub(super) fn answer(game: &Vermonter) -> String {
    place_names::answer(game.setup().map(), &game.leg().spot().answer)
}

/// The map's name, as a sentence has it.
pub(super) fn map_name(setup: &Setup) -> String {
    place_names::map_in_sentence(setup.map(), setup.map_name())
}

/// What was guessed, and which way the spot is from it.
pub(super) fn guess_and_direction(map: &str, miss: &Miss) -> (String, String) {
    (place_names::answer(map, &miss.guess), t!("vermonter-direction", way = miss.direction))
}

/// What the clues have told so far, oldest first.
pub(super) fn hints(shown: &RoundView, game: &Vermonter) -> Vec<String> {
    let (leg, setup) = (game.leg(), game.setup());
    let third =
        leg.known_third().map(|third| t!("vermonter-hint-third", third, map = map_name(setup)));
    let misses = if setup.clues { leg.misses(&shown.map) } else { Vec::new() };
    let rough = |miss: &Miss| {
        let (guess, direction) = guess_and_direction(setup.map(), miss);
        t!("vermonter-hint-miss", distance = shown.units().band(miss.band()), direction, guess)
    };
    misses.iter().map(rough).chain(third).collect()
}

/// For the window's title, or a screen reader. It tells no more than the screen does.
pub(super) fn news(shown: &RoundView) -> String {
    let Some(game) = shown.game() else { return t!("vermonter-news-ready") };
    let (leg, setup, answer) = (game.leg(), game.setup(), answer(game));
    let stage = stage(game).map(|stage| format!("{stage}."));
    let has_total = stage.is_some() && setup.challenge != Challenge::Streak;
    let total = has_total.then(|| t!("vermonter-news-total", total = game.standing().score));
    let score = Some(t!("vermonter-news-score", score = leg.score()));
    let flash = shown.overlays.flash().map(str::to_owned);
    let sentences = match (&shown.replay, leg.pin(), leg.outcome()) {
        (Some(replay), ..) => {
            vec![Some(t!("vermonter-news-replay", progress = replay.progress())), stage, score]
        }
        (_, Some((_, metres)), _) => {
            let distance = shown.units().distance(metres);
            vec![stage, Some(t!("vermonter-news-pin", distance, answer)), score, total]
        }
        (.., Outcome::Won) => vec![stage, Some(t!("vermonter-news-won", answer)), score, total],
        (.., Outcome::Lost) if leg.ending() == Some(Ending::OutOfTime) => {
            vec![stage, Some(t!("vermonter-news-out-of-time", answer)), total]
        }
        (.., Outcome::Lost) => vec![stage, Some(t!("vermonter-news-lost", answer)), total],
        _ if setup.challenge.is_pinned() => {
            let pin = shown.overlays.pin.map(|_| t!("vermonter-news-pin-placed"));
            vec![stage, flash, Some(t!("vermonter-news-stake", points = points(leg.score()))), pin]
        }
        _ if shown.overlays.guessing => {
            vec![Some(t!("vermonter-news-question", noun = translated(setup.noun()))), score]
        }
        _ => vec![stage, flash, score],
    };
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}
