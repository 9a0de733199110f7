//! The command line. Its names are a promise.

mod archive;
pub(crate) mod input_files;
mod maps;
mod text_lines;
mod where_is;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use directories::{ProjectDirs, UserDirs};
use geo_vermonter_atlas::Position;
use geo_vermonter_platform::parse_web_address;
use geo_vermonter_rules::vermonter::Challenge;
use geo_vermonter_rules::words::Words;
use geo_vermonter_rules::{Game, Summary};
use reqwest::Url;

use super::options::{Options, parse_game, parse_spot};
use crate::map::Template;
use input_files::read_word_list;
use maps::MapFlags;

const ENVIRONMENT: &str = "\
Environment:
  GEO_VERMONTER_ESRI_KEY    An ArcGIS key for Esri's imagery
  GEO_VERMONTER_SITE_URL    Where the browser build is, for share links
  GEO_VERMONTER_SOURCE_URL  About's link to the source code
  GEO_VERMONTER_AUTHOR_URL  About's link to the author";

#[derive(Parser)]
#[command(name = "geo-vermonter", version, about, after_help = ENVIRONMENT)]
pub(super) struct Cli {
    #[command(flatten)]
    pub play: Play,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Name the county and town of a position, or its area on another map, with no window and no network
    Where(where_is::Question),
    /// List the built-in maps: id, name and the count of areas
    Maps {
        /// Print one object a line: id, name and areas
        #[arg(long)]
        json: bool,
    },
    /// Write all saved data to one JSON file
    Export {
        /// A new file, or an earlier export to replace
        file: PathBuf,
    },
    /// Add an exported file's rounds and saved games to the saved data
    Import {
        /// A file written by export
        file: PathBuf,
    },
}

#[derive(Args)]
pub(super) struct Play {
    /// Where saves and downloads are kept [default: the system's folder for app data]
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
    #[arg(long, value_parser = parse_game, help = format!("The game to open: {}", Summary::GAMES.join(", ")))]
    game: Option<String>,
    /// Play the word game with this list of words (ranked apart)
    #[arg(long, value_name = "FILE")]
    word_list: Option<PathBuf>,
    /// Use this server for an account, cloud saves and shared scores
    #[arg(long, value_name = "URL", value_parser = parse_web_address)]
    server: Option<Url>,
    /// Take all imagery from here, as in https://example.org/{z}/{x}/{y}.jpg
    #[arg(long, value_name = "URL_TEMPLATE")]
    tiles: Option<Template>,
    /// Take the guessing map of the United States from here, in place of USGS's
    #[arg(long, value_name = "URL_TEMPLATE")]
    topo_tiles: Option<Template>,
    /// Take Vermont's town lines, as GeoJSON, from here
    #[arg(long, value_name = "FILE_OR_URL", value_parser = parse_file_or_url)]
    town_lines: Option<FileOrUrl>,
    /// Take Elementary's quotations, as JSON, from here
    #[arg(long, value_name = "URL", value_parser = parse_web_address)]
    quotations: Option<Url>,
    /// Contact no built-in service; sources given by flag are still used
    #[arg(long, global = true)]
    offline: bool,
    /// Fetch less imagery ahead, for a metered connection
    #[arg(long)]
    save_data: bool,
    #[command(flatten)]
    map: MapFlags,
    /// What Start begins: county (or area), town, burlington, daily, tour, streak or pin-daily; pin begins at once
    #[arg(long)]
    mode: Option<Challenge>,
    /// Play the same series of rounds every time (unranked)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Go straight into a round at this spot (unranked)
    #[arg(long, value_name = "LAT,LON", value_parser = parse_spot)]
    spot: Option<Position>,
}

#[derive(Clone)]
enum FileOrUrl {
    File(PathBuf),
    Url(Url),
}

impl Command {
    pub(super) fn run(self, play: &Play) -> Result<ExitCode, String> {
        let Play {
            quotations: None,
            server: None,
            game: None,
            word_list: None,
            tiles: None,
            topo_tiles: None,
            map: MapFlags { map: None, .. },
            town_lines: None,
            save_data: false,
            mode: None,
            seed: None,
            spot: None,
            ..
        } = play
        else {
            return Err("only --data-dir and --offline may come before a command".to_owned());
        };
        match self {
            Self::Where(question) => question.answer(),
            Self::Maps { json } => maps::list(json),
            Self::Export { file } => archive::export(&play.data_folder()?, &file),
            Self::Import { file } => archive::import(&play.data_folder()?, &file),
        }
    }
}

impl Play {
    /// A player who names a folder wants everything in it.
    pub(super) fn export_folder(&self) -> Result<PathBuf, String> {
        let downloads = UserDirs::new().and_then(|user| Some(user.download_dir()?.to_owned()));
        match downloads.filter(|folder| folder.is_dir() && self.data_dir.is_none()) {
            Some(folder) => Ok(folder),
            None => Ok(self.data_folder()?.join("exports")),
        }
    }

    pub(super) fn data_folder(&self) -> Result<PathBuf, String> {
        let usual = || Some(ProjectDirs::from("", "", "geo-vermonter")?.data_local_dir().into());
        let folder = self.data_dir.clone().or_else(usual);
        folder.ok_or("there is no home folder to save in; name a folder with --data-dir".into())
    }

    pub(super) fn town_lines_file(&self) -> Option<&Path> {
        match &self.town_lines {
            Some(FileOrUrl::File(path)) => Some(path),
            _ => None,
        }
    }

    pub(super) fn into_options(self) -> Result<Options, String> {
        let link = |name| {
            let parsed = variable(name).map(|text| parse_web_address(&text));
            parsed.transpose().map_err(|cause| format!("{name}: {cause}"))
        };
        let options = Options {
            game: self.game.or(self.word_list.as_ref().map(|_| Words::ID.to_owned())),
            games: None,
            word_list: self.word_list.as_deref().map(read_word_list).transpose()?,
            server: self.server,
            require_login: false,
            tiles: self.tiles,
            topo_tiles: self.topo_tiles,
            map: self.map.choice()?,
            town_lines: match self.town_lines {
                Some(FileOrUrl::Url(url)) => Some(url),
                _ => None,
            },
            quotations: self.quotations,
            offline: self.offline,
            save_data: self.save_data,
            mode: self.mode,
            seed: self.seed,
            spot: self.spot,
            esri_key: variable("GEO_VERMONTER_ESRI_KEY"),
            site_url: link("GEO_VERMONTER_SITE_URL")?,
            source_url: link("GEO_VERMONTER_SOURCE_URL")?,
            author_url: link("GEO_VERMONTER_AUTHOR_URL")?,
        };
        options.checked()
    }
}

/// clap would take `-33.87,151.21` for a flag. After a space it is a value, and reads the same.
pub(super) fn shield_position(word: OsString) -> OsString {
    match word.to_str() {
        Some(text) if matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..]) => {
            format!(" {text}").into()
        }
        _ => word,
    }
}

fn parse_file_or_url(text: &str) -> Result<FileOrUrl, String> {
    if text.contains("://") {
        parse_web_address(text).map(FileOrUrl::Url)
    } else {
        Ok(FileOrUrl::File(text.into()))
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
}
