//! Finds a game's check in the rules' list of games.

use geo_vermonter_rules::endless::{self, Endless};
use geo_vermonter_rules::{FromGame, Summary, Verify, each_game};
use serde::Deserialize;

use super::{CheckedRound, CheckedSave};
use crate::refusal::{Refusal, Result};

/// Takes what was uploaded, and the time.
type Checker<T> = fn(&str, i64) -> Result<T>;

enum HostedGame {
    Rounds { usual_mode: &'static str, check: Checker<CheckedRound> },
    Endless { check: Checker<CheckedSave> },
}

impl FromGame for HostedGame {
    fn rounds<G: Verify>() -> Self {
        Self::Rounds { usual_mode: G::USUAL_MODE, check: CheckedRound::of::<G> }
    }

    fn endless<G: Endless>() -> Self {
        Self::Endless { check: CheckedSave::of::<G> }
    }
}

pub(crate) fn check_round(json: &str, now: i64) -> Result<CheckedRound> {
    #[derive(Deserialize)]
    struct Named {
        game: String,
    }
    let named: Named = serde_json::from_str(json)
        .map_err(|_| Refusal::malformed("The request must be the record of a round."))?;
    let Some(HostedGame::Rounds { check, .. }) = find(&named.game) else {
        let games = list(|id| !Summary::ENDLESS.contains(id));
        return Err(Refusal::untrue(format!("This server takes rounds of {games}.")));
    };
    check(json, now)
}

pub(crate) fn save_checker(game: &str) -> Result<Checker<CheckedSave>> {
    let Some(HostedGame::Endless { check }) = find(game) else {
        let games = list(|id| Summary::ENDLESS.contains(id));
        return Err(Refusal::missing(format!("The games with saves are {games}.")));
    };
    Ok(check)
}

/// The mode that a game's board opens on.
pub(crate) fn usual_mode(game: &str) -> Option<&'static str> {
    find(game).map(|game| match game {
        HostedGame::Rounds { usual_mode, .. } => usual_mode,
        HostedGame::Endless { .. } => endless::MODE,
    })
}

pub(crate) fn no_such_game() -> String {
    format!("The games are {}.", list(|_| true))
}

fn find(id: &str) -> Option<HostedGame> {
    each_game().find(|&(found, _)| found == id).map(|(_, game)| game)
}

/// Some games' ids, as in "a, b and c".
fn list(is_wanted: fn(&&str) -> bool) -> String {
    let ids: Vec<_> = Summary::GAMES.iter().copied().filter(is_wanted).collect();
    match &ids[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => ids.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_are_listed_as_in_a_sentence() {
        assert_eq!(list(|id| *id == "maze"), "maze");
        assert_eq!(list(|id| ["words", "maze", "city"].contains(id)), "words, maze and city");
    }
}
