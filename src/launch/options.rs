//! What this run was started with: the command line natively, `config.json` in a browser.

use std::sync::Arc;

use bevy::prelude::*;
use geo_vermonter_atlas::{Atlas, Position};
use geo_vermonter_maps::{Map, listing, search_catalogue};
use geo_vermonter_rules::vermonter::{Challenge, Setup, Surface, Vermonter};
use geo_vermonter_rules::{Game, Summary};
use reqwest::Url;

use crate::games::elements::ElementsOptions;
use crate::games::vermonter::VermonterOptions;
use crate::games::words::WordsOptions;
use crate::map::{MapOptions, Template};
use crate::online::OnlineOptions;
use crate::session::SessionOptions;
use crate::shell::SiteLinks;

pub(crate) struct Options {
    pub game: Option<String>,
    pub games: Option<Vec<String>>,
    pub word_list: Option<geo_vermonter_rules::words::OwnList>,
    pub server: Option<Url>,
    pub require_login: bool,
    pub tiles: Option<Template>,
    pub topo_tiles: Option<Template>,
    pub town_lines: Option<Url>,
    pub quotations: Option<Url>,
    pub offline: bool,
    pub save_data: bool,
    pub mode: Option<Challenge>,
    pub map: Option<MapChoice>,
    pub seed: Option<u64>,
    pub spot: Option<Position>,
    pub esri_key: Option<String>,
    pub site_url: Option<Url>,
    pub source_url: Option<Url>,
    pub author_url: Option<Url>,
}

pub(crate) enum MapChoice {
    /// By its id.
    BuiltIn(String),
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only a flag can name a file"))]
    Own(Arc<Map>),
}

impl Options {
    /// Gives each part its own share.
    pub(super) fn hand_out(self, app: &mut App) {
        let Self { game, games, seed, mode, spot, word_list, quotations, offline, .. } = self;
        let Self {
            tiles, town_lines, esri_key, save_data, site_url, source_url, author_url, ..
        } = self;
        let has_map = self.map.is_some();
        let (map, own_map) = match self.map {
            Some(MapChoice::BuiltIn(id)) => (Some(id), None),
            Some(MapChoice::Own(map)) => (Some(map.id().to_owned()), Some(map)),
            // A seed names the same rounds for everyone, whatever map they last played.
            None => (
                (is_for_vermont(mode, spot) || seed.is_some()).then(|| Map::VERMONT.to_owned()),
                None,
            ),
        };
        if let Some(server) = self.server {
            let has_first_game = game.is_some() || mode.is_some() || spot.is_some() || has_map;
            app.insert_resource(OnlineOptions {
                server,
                require_login: self.require_login,
                has_first_game,
            });
        }
        app.insert_resource(SessionOptions { game, games, seed })
            .insert_resource(MapOptions {
                tiles,
                topo_tiles: self.topo_tiles,
                town_lines,
                esri_key,
                offline,
                save_data,
            })
            .insert_resource(SiteLinks { site_url, source_url, author_url })
            .insert_resource(VermonterOptions { mode, spot, map, own_map })
            .insert_resource(WordsOptions { word_list })
            .insert_resource(ElementsOptions { quotations, offline });
    }

    pub(crate) fn checked(self) -> Result<Self, String> {
        if self.spot.is_some() && self.mode.is_some_and(|mode| mode != Challenge::County) {
            return Err(
                "a chosen spot is always a county round; leave out the spot or the mode".to_owned()
            );
        }
        let is_vermont =
            |map: &MapChoice| matches!(map, MapChoice::BuiltIn(id) if id == Map::VERMONT);
        if is_for_vermont(self.mode, self.spot) && !self.map.as_ref().is_none_or(is_vermont) {
            return Err(
                "a spot, and the modes town and burlington, are for Vermont's map".to_owned()
            );
        }
        let front_door = self.games.iter().flatten().next();
        let opened = self.game.as_ref().or(front_door).map_or(Vermonter::ID, String::as_str);
        if opened != Vermonter::ID && (self.spot.is_some() || self.mode.is_some()) {
            return Err(format!(
                "a spot and a mode are for the game \"vermonter\", not {opened:?}"
            ));
        }
        if opened != Vermonter::ID && self.map.is_some() && self.games.is_none() {
            return Err(format!("a map is for the game \"vermonter\", not {opened:?}"));
        }
        if self.require_login && self.server.is_none() {
            return Err("require_login needs a server".to_owned());
        }
        match &self.games {
            Some(games) if games.is_empty() => Err("games: the list is empty".to_owned()),
            Some(games) if self.game.as_ref().is_some_and(|game| !games.contains(game)) => {
                Err(format!("game: {opened:?} is not among the games on offer"))
            }
            _ => Ok(self),
        }
    }
}

fn is_for_vermont(mode: Option<Challenge>, spot: Option<Position>) -> bool {
    spot.is_some() || matches!(mode, Some(Challenge::Town | Challenge::Burlington))
}

/// Reads the id of a built-in map.
pub(crate) fn parse_map_id(text: &str) -> Result<String, String> {
    let id = text.trim().to_lowercase();
    if listing(&id).is_some() {
        return Ok(id);
    }
    let like = search_catalogue(&id)
        .first()
        .filter(|_| !id.is_empty())
        .map(|it| format!(" ({} is {})", it.name, it.id));
    Err(format!(
        "there is no map {text:.40?}{}; `geo-vermonter maps` lists their ids",
        like.unwrap_or_default()
    ))
}

pub(crate) fn parse_game(text: &str) -> Result<String, String> {
    let id = text.trim().to_lowercase();
    let known = Summary::GAMES.contains(&&*id);
    known.then_some(id).ok_or_else(|| format!("the games are {}", Summary::GAMES.join(", ")))
}

/// Reads a position that a round can start on.
pub(crate) fn parse_spot(text: &str) -> Result<Position, String> {
    let spot = text.parse::<Position>().map_err(|error| error.to_string())?;
    Setup::at(Atlas::vermont(), Surface::Imagery, spot).map_err(|error| error.to_string())?;
    Ok(spot)
}
