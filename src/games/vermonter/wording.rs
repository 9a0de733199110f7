//! The sentences that more than one screen says.

use geo_vermonter_rules::vermonter::{Challenge, Leg, Vermonter};
use geo_vermonter_rules::{Game, Outcome};
use geo_vermonter_text::count;

use super::round_view::RoundView;

pub(super) fn question(challenge: Challenge) -> &'static str {
    match challenge {
        Challenge::Town => "What town are we in?",
        Challenge::Burlington => "What neighbourhood are we in?",
        _ => "What county are we in?",
    }
}

/// As "3 steps" and "1 wrong guess", with `between` between them.
pub(super) fn tally(legs: &[Leg], between: &str) -> String {
    let steps = legs.iter().map(|leg| leg.steps().len()).sum();
    let wrong = legs.iter().map(|leg| leg.wrong_guesses().len()).sum();
    [count(steps, "step", "steps"), count(wrong, "wrong guess", "wrong guesses")].join(between)
}

pub(super) fn points(score: i64) -> String {
    count(score as usize, "point", "points")
}

/// As "Round 2 of 5", in a tour.
pub(super) fn stage(game: &Vermonter) -> Option<String> {
    let spots = game.setup().spots.len();
    (spots > 1).then(|| format!("Round {} of {spots}", game.legs().len()))
}

/// What the clues have told so far, oldest first.
pub(super) fn hints(game: &Vermonter) -> Vec<String> {
    let third = game
        .leg()
        .known_third()
        .map(|third| format!("The start is in the {third} third of Vermont"));
    let misses = game
        .leg()
        .misses()
        .filter(|_| game.setup().clues)
        .map(|miss| format!("The start is {miss}"));
    misses.chain(third).collect()
}

/// For the window's title, or a screen reader. It tells no more than the screen does.
pub(super) fn news(shown: &RoundView) -> String {
    let Some(game) = shown.game() else { return "Ready to start.".to_owned() };
    let (score, answer) = (game.leg().score(), game.leg().spot().answer);
    let stage = stage(game).map(|stage| format!("{stage}. ")).unwrap_or_default();
    let total =
        if stage.is_empty() { String::new() } else { format!(" Total {}.", game.standing().score) };
    if let Some(replay) = &shown.replay {
        return format!("Replay. {}. {stage}Score {score}.", replay.progress());
    }
    match game.leg().outcome() {
        Outcome::Won => format!("{stage}Correct! You win! It was {answer}. Score {score}.{total}"),
        Outcome::Lost => format!("{stage}Round lost. It was {answer}.{total}"),
        Outcome::UnderWay if shown.overlays.guessing => {
            format!("{} Score {score}.", question(game.setup().challenge))
        }
        Outcome::UnderWay => {
            let flash = shown.overlays.flash().map(|flash| format!("{flash} ")).unwrap_or_default();
            format!("{stage}{flash}Score {score}.")
        }
    }
}
