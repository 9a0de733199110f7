//! The games on offer, and what each says about itself.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_vermonter_language::{Message, t, translated};
use geo_vermonter_platform::tab;
use geo_vermonter_rules::{Code, Game, Standing, Summary};

use super::active_game::{ActiveGame, GameSystems};
use super::map_in_use::MapInUse;
use super::options::SessionOptions;
use crate::ui::Page;
use crate::ui::theme::IconFonts;

/// The first is the front door.
#[derive(Resource, Deref)]
pub(crate) struct GameRegistry(Vec<GameInfo>);

impl GameRegistry {
    pub(crate) fn game(&self, id: &str) -> Option<&GameInfo> {
        self.iter().find(|game| game.id == id)
    }

    /// Adds the games that this run offers. A reloaded page goes back to the one that it had.
    pub(crate) fn install(mut games: Vec<GameInfo>, app: &mut App) {
        let options = app.world().resource::<SessionOptions>().clone();
        if let Some(offered) = &options.games {
            let place = |id: &str| offered.iter().position(|game| game == id);
            games.retain(|game| place(game.id).is_some());
            games.sort_by_key(|game| place(game.id));
        }
        let registry = Self(games);
        let wanted = [tab::recall_game(), options.game];
        let first = wanted.iter().flatten().find_map(|id| registry.game(id));
        app.insert_state(ActiveGame { id: first.unwrap_or(&registry[0]).id });
        for &GameInfo { id, plugin, icon_font, .. } in registry.iter() {
            let systems = || GameSystems(id).run_if(in_state(ActiveGame { id }));
            app.configure_sets(Update, systems()).configure_sets(EguiPrimaryContextPass, systems());
            app.world_mut().get_resource_or_init::<IconFonts>().push(icon_font);
            plugin(app);
        }
        app.insert_resource(registry);
    }
}

/// How a game of the rules crate is played. Each one must have this, or the app does not compile.
pub(crate) trait Playable {
    fn info() -> GameInfo;
}

pub(crate) struct GameInfo {
    /// Its `Game::ID`.
    pub id: &'static str,
    pub title: Message,
    pub icon: &'static str,
    /// The font of the icons that it alone uses.
    pub icon_font: &'static [u8],
    pub plugin: fn(&mut App),
    /// One line, for More Games.
    pub blurb: Message,
    /// Whether its mood overrides the light theme.
    pub always_dark: bool,
    /// Whether it is played on maps, so that Settings offers imagery and units.
    pub has_maps: bool,
    pub help: fn() -> Help,
    pub scoring: Scoring,
    /// Its own pages for the nav bar, which it draws itself.
    pub pages: &'static [Page],
    /// `None` for a game that never ends.
    pub rounds: Option<Rounds>,
    /// The label of the button that opens another player's save, if a server shows that to others.
    pub visit: Option<&'static str>,
}

impl GameInfo {
    pub(crate) fn room_kinds(&self) -> Vec<String> {
        self.rounds.as_ref().map_or_else(Vec::new, |rounds| (rounds.room_kinds)())
    }
}

/// What About says of a game.
pub(crate) struct Help {
    pub rules: Vec<String>,
    /// Each key, and what it does.
    pub controls: Vec<(String, String)>,
    /// Each of its own sources, and whose it is.
    pub credits: Vec<(String, String)>,
}

impl Help {
    /// For a game that is not translated.
    pub(crate) fn in_english(
        rules: Vec<String>,
        controls: &[(&str, &str)],
        credits: &[(&str, &str)],
    ) -> Self {
        let [controls, credits] = [controls, credits].map(|terms| {
            terms.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect::<Vec<_>>()
        });
        Self { rules, controls, credits }
    }
}

/// How a game's standings are listed.
pub(crate) struct Scoring {
    /// The tabs of High Scores.
    pub boards: fn() -> Vec<String>,
    /// The tab on which a mode is ranked, and the name of its list there.
    pub list_of: fn(&str) -> (usize, String),
    /// The headings of the score and of the moves.
    pub headings: fn() -> [String; 2],
    pub score: fn(i64) -> String,
}

/// What a game of rounds adds.
pub(crate) struct Rounds {
    pub plays: fn(&Code) -> bool,
    /// A daily's result, for friends who have not played it yet.
    pub share_text: fn(&Summary) -> String,
    /// The series of its dailies that Today lists.
    pub dailies: fn(&MapInUse) -> Vec<String>,
    /// What a series is called, unless that is the game's own title.
    pub daily_title: fn(&str) -> Option<String>,
    /// The questions that a room's host chooses among. With none it has no rooms.
    pub room_kinds: fn() -> Vec<String>,
}

impl Rounds {
    /// For a game with one daily.
    pub(crate) fn of<G: Game>(share_text: fn(&Summary) -> String) -> Self {
        Self {
            plays: Code::is_of::<G>,
            share_text,
            dailies: |_| vec![String::new()],
            daily_title: |_| None,
            room_kinds: Vec::new,
        }
    }
}

impl Scoring {
    pub(crate) fn board_name(&self, board: usize) -> String {
        (self.boards)().into_iter().nth(board).unwrap_or_default()
    }

    /// A title, unless it only repeats the score.
    pub(crate) fn own_title<'a>(&self, title: &'a str, standing: Standing) -> Option<&'a str> {
        Some(title).filter(|title| *title != (self.score)(standing.score))
    }

    pub(crate) fn sum_up(&self, save: &Summary) -> String {
        let score = (self.score)(save.standing.score);
        match self.own_title(&save.title, save.standing) {
            Some(title) => t!("scores-titled", title = translated(title), score),
            None => score,
        }
    }
}
