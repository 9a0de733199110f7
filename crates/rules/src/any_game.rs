//! What can be asked of a game that is known only by its id.

use serde::Deserialize;

use crate::endless::{Endless, Save};
use crate::{Daily, FromGame, Record, Summary, Unreadable, Verify, each_game, split_mode};

struct AnyGame {
    is_endless: bool,
    summarise: fn(&str) -> Result<Summary, Unreadable>,
    unranked_modes: &'static [(&'static str, &'static str)],
    daily_series: fn(&str) -> &str,
    files: &'static [&'static str],
}

impl FromGame for AnyGame {
    fn rounds<G: Verify>() -> Self {
        let summarise = |json: &str| Ok(Record::<G>::from_json(json)?.summary());
        Self {
            is_endless: false,
            summarise,
            unranked_modes: G::UNRANKED_MODES,
            daily_series: G::daily_series,
            files: G::FILES,
        }
    }

    fn endless<G: Endless>() -> Self {
        let summarise = |json: &str| Ok(Save::<G>::from_json(json)?.summary());
        Self {
            is_endless: true,
            summarise,
            unranked_modes: &[],
            daily_series: |_| "",
            files: G::FILES,
        }
    }
}

/// Every game's large files, by their paths in the project.
pub fn bundled_files() -> Vec<&'static str> {
    each_game::<AnyGame>().flat_map(|(_, game)| game.files).copied().collect()
}

impl Summary {
    /// Checks the stored record of any game, and sums it up.
    pub fn of_json(json: &str) -> Result<Self, Unreadable> {
        let game = find(&game_of(json)?).filter(|game| !game.is_endless);
        (game.ok_or(Unreadable::Newer)?.summarise)(json)
    }

    /// Opens the stored save of any endless game, and sums it up.
    pub fn of_save(json: &str) -> Result<Self, Unreadable> {
        let game = find(&game_of(json)?).filter(|game| game.is_endless);
        (game.ok_or(Unreadable::Newer)?.summarise)(json)
    }

    /// Whether the player had neither seen the round before, nor had it shown to them.
    pub fn is_ranked(&self) -> bool {
        self.origin.is_ranked() && self.why_mode_is_unranked().is_none()
    }

    /// The daily that it is a round of, ranked or not.
    pub fn daily(&self) -> Option<Daily> {
        let day = self.origin.day()?;
        Some(Daily::new(day, find(&self.game).map_or("", |game| (game.daily_series)(&self.mode))))
    }

    /// A sentence for the player, if the mode is one of its game's unranked ones.
    pub fn why_mode_is_unranked(&self) -> Option<&'static str> {
        let modes = find(&self.game)?.unranked_modes;
        modes.iter().find(|(mode, _)| *mode == split_mode(&self.mode).1).map(|&(_, why)| why)
    }
}

fn find(id: &str) -> Option<AnyGame> {
    each_game().find(|&(found, _)| found == id).map(|(_, game)| game)
}

/// A later format may not name its game as this one does.
fn game_of(json: &str) -> Result<String, Unreadable> {
    #[derive(Deserialize)]
    struct Heading {
        format: u32,
        game: Option<String>,
    }
    match serde_json::from_str(json)? {
        Heading { game: Some(game), .. } => Ok(game),
        Heading { format: 2.., .. } => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged("it names no game".to_owned())),
    }
}
