//! The sentences that more than one screen says.

use geo_vermonter_rules::vermonter::{Challenge, Ending, Leg, Miss, Setup, Vermonter};
use geo_vermonter_rules::{Game, Outcome};
use geo_vermonter_text::{count, grouped};

use super::round_view::RoundView;

pub(super) fn question(setup: &Setup) -> String {
    format!("What {} are we in?", setup.noun())
}

/// As "3 steps" and "1 wrong guess", or "2 zooms out", with `between` between them.
pub(super) fn tally(game: &Vermonter, legs: &[Leg], between: &str) -> String {
    let sum = |of: fn(&Leg) -> usize| legs.iter().map(of).sum();
    let second = match game.setup().challenge.is_pinned() {
        true => count(sum(|leg| leg.bought().into()), "zoom out", "zooms out"),
        false => count(sum(|leg| leg.wrong_guesses().len()), "wrong guess", "wrong guesses"),
    };
    [count(sum(|leg| leg.steps().len()), "step", "steps"), second].join(between)
}

pub(super) fn points(score: i64) -> String {
    format!("{} {}", grouped(score), if score == 1 { "point" } else { "points" })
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
        (Challenge::Streak, _) => Some(format!("Streak: {}", game.standing().score)),
        (_, 1) => None,
        (_, spots) => Some(format!("Round {} of {spots}", game.legs().len())),
    }
}

/// As "16 to 40 km north of Stowe".
pub(super) fn miss(distance: String, Miss { guess, direction, .. }: &Miss) -> String {
    format!("{distance} {direction} of {guess}")
}

/// What the clues have told so far, oldest first.
pub(super) fn hints(shown: &RoundView, game: &Vermonter) -> Vec<String> {
    let (leg, map) = (game.leg(), game.setup().map_name());
    let third =
        leg.known_third().map(|third| format!("The start is in the {third} third of {map}"));
    let misses = if game.setup().clues { leg.misses(&shown.map) } else { Vec::new() };
    let rough = |it: &Miss| format!("The start is {}", miss(shown.units().band(it.band()), it));
    misses.iter().map(rough).chain(third).collect()
}

/// For the window's title, or a screen reader. It tells no more than the screen does.
pub(super) fn news(shown: &RoundView) -> String {
    let Some(game) = shown.game() else { return "Ready to start.".to_owned() };
    let (leg, score, answer) = (game.leg(), game.leg().score(), &game.leg().spot().answer);
    let stage = stage(game).map(|stage| format!("{stage}. ")).unwrap_or_default();
    let has_total = !stage.is_empty() && game.setup().challenge != Challenge::Streak;
    let total =
        if has_total { format!(" Total {}.", game.standing().score) } else { String::new() };
    if let Some(replay) = &shown.replay {
        return format!("Replay. {}. {stage}Score {score}.", replay.progress());
    }
    let flash = shown.overlays.flash().map(|flash| format!("{flash} ")).unwrap_or_default();
    match (leg.pin(), leg.outcome()) {
        (Some((_, metres)), _) => {
            let distance = shown.units().distance(metres);
            format!("{stage}Your pin was {distance} away. It was {answer}. Score {score}.{total}")
        }
        (_, Outcome::Won) => {
            format!("{stage}Correct! You win! It was {answer}. Score {score}.{total}")
        }
        (_, Outcome::Lost) if leg.ending() == Some(Ending::OutOfTime) => {
            format!("{stage}Out of time. It was {answer}.{total}")
        }
        (_, Outcome::Lost) => format!("{stage}Round lost. It was {answer}.{total}"),
        _ if game.setup().challenge.is_pinned() => {
            let pin = if shown.overlays.pin.is_some() { " Your pin is placed." } else { "" };
            format!("{stage}{flash}Up to {}.{pin}", points(score))
        }
        _ if shown.overlays.guessing => format!("{} Score {score}.", question(game.setup())),
        _ => format!("{stage}{flash}Score {score}."),
    }
}
