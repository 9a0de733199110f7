//! `config.json`: a site's settings. Nothing is ever taken from the page's address.

use geo_vermonter_platform::{host, parse_web_address};
use serde::Deserialize;

use super::options::{MapChoice, Options, parse_game, parse_map_id, parse_spot};

/// A misspelt key is refused: ignoring "ofline" would send players to services the owner shut off.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Config {
    tiles: Option<String>,
    topo_tiles: Option<String>,
    map: Option<String>,
    town_lines: Option<String>,
    quotations: Option<String>,
    esri_key: Option<String>,
    offline: bool,
    site_url: Option<String>,
    source_url: Option<String>,
    author_url: Option<String>,
    server: Option<String>,
    require_login: bool,
    game: Option<String>,
    games: Option<Vec<String>>,
    mode: Option<String>,
    seed: Option<u64>,
    spot: Option<String>,
}

pub(super) fn read() -> Result<Options, String> {
    let config: Config =
        serde_json::from_str(&host::config()).map_err(|error| error.to_string())?;
    let address = |text: &str| parse_web_address(&host::resolve(text));
    // A link to the page round a frame, as on itch.io, passes no fragment into it.
    let own_address = address("?").ok().filter(|_| !host::is_framed());
    let games = config.games.map(|games| games.iter().map(|game| parse_game(game)).collect());
    let options = Options {
        game: field("game", config.game, parse_game)?,
        games: Option::<Result<_, String>>::transpose(games)
            .map_err(|cause| format!("games: {cause}"))?,
        word_list: None,
        server: field("server", config.server, address)?,
        require_login: config.require_login,
        tiles: field("tiles", config.tiles, |text| host::resolve(text).parse())?,
        topo_tiles: field("topo_tiles", config.topo_tiles, |text| host::resolve(text).parse())?,
        map: field("map", config.map, parse_map_id)?.map(MapChoice::BuiltIn),
        town_lines: field("town_lines", config.town_lines, address)?,
        quotations: field("quotations", config.quotations, address)?,
        offline: config.offline,
        save_data: host::saves_data(),
        mode: field("mode", config.mode, str::parse)?,
        seed: config.seed,
        spot: field("spot", config.spot, parse_spot)?,
        esri_key: field("esri_key", config.esri_key, |key| Ok(key.to_owned()))?,
        site_url: field("site_url", config.site_url, parse_web_address)?.or(own_address),
        source_url: field("source_url", config.source_url, address)?,
        author_url: field("author_url", config.author_url, address)?,
    };
    options.checked()
}

/// An empty string counts as not set.
fn field<T>(
    name: &str,
    text: Option<String>,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<T>, String> {
    let text = text.as_deref().map(str::trim).filter(|text| !text.is_empty());
    text.map(parse).transpose().map_err(|cause| format!("{name}: {cause}"))
}
