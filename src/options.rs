//! What this run was started with: the command line natively, `config.json` in a browser.

use bevy::prelude::*;
use geo_vermonter_atlas::{Atlas, Position};
use geo_vermonter_rules::vermonter::{Challenge, Setup, Surface, Vermonter};
use geo_vermonter_rules::{Game, Summary};
use reqwest::Url;

use crate::map::Template;

#[derive(Resource, Default)]
pub(crate) struct Options {
    /// The game to open with.
    pub game: Option<String>,
    /// Those on offer, if not all.
    pub games: Option<Vec<String>>,
    /// The player's own list, until the word game takes it.
    pub word_list: Option<geo_vermonter_rules::words::OwnList>,
    pub server: Option<Url>,
    /// Ask for an account on it before any play.
    pub require_login: bool,
    /// Replaces all the built-in imagery sources.
    pub tiles: Option<Template>,
    /// Replaces the State's service.
    pub town_lines: Option<Url>,
    /// Replaces the quotation service.
    pub quotations: Option<Url>,
    /// Contact no built-in service.
    pub offline: bool,
    /// Fetch less ahead.
    pub save_data: bool,
    pub mode: Option<Challenge>,
    pub seed: Option<u64>,
    /// Known to be in Vermont.
    pub spot: Option<Position>,
    pub esri_key: Option<String>,
    /// Where the browser build is, for share links.
    pub site_url: Option<Url>,
    pub source_url: Option<Url>,
    pub author_url: Option<Url>,
}

impl Options {
    pub(crate) fn checked(self) -> Result<Self, String> {
        if self.spot.is_some() && self.mode.is_some_and(|mode| mode != Challenge::County) {
            return Err(
                "a chosen spot is always a county round; leave out the spot or the mode".to_owned()
            );
        }
        let front_door = self.games.iter().flatten().next();
        let opened = self.game.as_ref().or(front_door).map_or(Vermonter::ID, String::as_str);
        if opened != Vermonter::ID && (self.spot.is_some() || self.mode.is_some()) {
            return Err(format!(
                "a spot and a mode are for the game \"vermonter\", not {opened:?}"
            ));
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

/// Reads an address that is safe to fetch or to open: `http` or `https`, and nothing else.
pub(crate) fn parse_web_address(text: &str) -> Result<Url, String> {
    match Url::parse(text.trim()) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(url),
        Ok(_) => Err("the address must begin with http:// or https://".to_owned()),
        Err(error) => Err(format!("it is not an http:// or https:// address ({error})")),
    }
}

pub(crate) fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
}
