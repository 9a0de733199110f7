//! `geo-vermonter where`: the county and town, or the area, of a position or of a list of them.

use std::io::{self, BufRead, BufWriter, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use geo_vermonter_atlas::{Atlas, Position, PositionList, TownLines};
use geo_vermonter_maps::Map;
use serde::Serialize;

use super::input_files::read_town_lines;
use super::maps::MapFlags;
use super::text_lines::TextLines;

#[derive(Args)]
pub(crate) struct Question {
    /// Vermont's town lines, as GeoJSON; without them the town is only the nearest one
    #[arg(long, value_name = "FILE", conflicts_with = "map")]
    town_lines: Option<PathBuf>,
    #[command(flatten)]
    map: MapFlags,
    /// Print one object a line: lat, lon, county, town, exact, and border where it is true; with
    /// --map, lat, lon and area
    #[arg(long)]
    json: bool,
    /// As in 44.26,-72.58, or a map link; or - to read a list, a table or JSON from standard input
    #[arg(value_name = "POSITION", required = true)]
    position: Vec<String>,
}

#[derive(Serialize)]
struct Answer<'a> {
    lat: f64,
    lon: f64,
    county: Option<&'a str>,
    town: Option<&'a str>,
    exact: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    border: bool,
}

#[derive(Serialize)]
struct AreaAnswer<'a> {
    lat: f64,
    lon: f64,
    area: Option<&'a str>,
}

impl Question {
    pub(super) fn answer(self) -> Result<ExitCode, String> {
        let lines = self.town_lines.as_deref().map(read_town_lines).transpose()?;
        let map = self.map.open()?;
        if map.as_ref().is_some_and(|map| map.areas().is_empty()) {
            return Err("that file has places and no areas, so no position is in any".to_owned());
        }
        let print = |out: &mut dyn Write, at| match &map {
            Some(map) => self.print_area(out, at, map),
            None => self.print_town(out, at, lines.as_ref()),
        };
        let mut out = BufWriter::new(io::stdout().lock());
        // A shell splits `44.26, -72.58` into two words.
        let printed = match self.position.join(" ").as_str() {
            "-" => Self::print_list(&mut out, print),
            text => {
                let position = text.parse::<Position>().map_err(|error| error.to_string())?;
                print(&mut out, position).map(|()| ExitCode::SUCCESS)
            }
        };
        match printed.and_then(|code| out.flush().map(|()| code)) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(ExitCode::SUCCESS),
            printed => printed.map_err(|error| error.to_string()),
        }
    }

    /// A bad line is reported and fails the run, but the lines after it are still answered.
    fn print_list(
        out: &mut dyn Write,
        print: impl Fn(&mut dyn Write, Position) -> io::Result<()>,
    ) -> io::Result<ExitCode> {
        let mut code = ExitCode::SUCCESS;
        let mut report = |error| {
            eprintln!("error: {error}");
            code = ExitCode::FAILURE;
        };
        let mut list = PositionList::default();
        let mut stdin = io::stdin().lock();
        let line_limit = PositionList::line_limit(stdin.fill_buf()?);
        let mut input = TextLines::new(stdin, line_limit);
        while let Some(line) = input.next_line()? {
            for entry in list.read_line(&line) {
                match entry {
                    Ok(entry) => print(out, entry.position)?,
                    Err(error) => report(error),
                }
            }
            // Whoever sends a line at a time is waiting for its answer.
            if input.must_wait() {
                out.flush()?;
            }
        }
        list.finish().unwrap_or_else(report);
        Ok(code)
    }

    fn print_area(&self, out: &mut dyn Write, at: Position, map: &Map) -> io::Result<()> {
        let (lat, lon, area) = (at.lat(), at.lon(), map.area_at(at).map(|area| &map.areas()[area]));
        match area {
            _ if self.json => {
                serde_json::to_writer(
                    &mut *out,
                    &AreaAnswer { lat, lon, area: area.map(|it| it.name()) },
                )?;
                writeln!(out)
            }
            Some(area) => writeln!(out, "{lat},{lon}: {}", area.title()),
            None => writeln!(out, "{lat},{lon}: in no area of {}", map.name_in_sentence()),
        }
    }

    fn print_town(
        &self,
        out: &mut dyn Write,
        at: Position,
        lines: Option<&TownLines>,
    ) -> io::Result<()> {
        let location = Atlas::vermont().locate(at, lines);
        let (lat, lon) = (at.lat(), at.lon());
        if self.json {
            let answer = Answer {
                lat,
                lon,
                county: location.as_ref().map(|location| location.county.name()),
                town: location.as_ref().map(|location| location.town),
                exact: lines.is_some() && location.is_none_or(|location| location.exact),
                border: location.is_some_and(|location| location.on_border),
            };
            serde_json::to_writer(&mut *out, &answer)?;
            return writeln!(out);
        }
        match location {
            Some(location) => {
                let near = if location.exact { "" } else { "near " };
                let border = if location.on_border { ", on the border of Vermont" } else { "" };
                let (town, county) = (location.town, location.county);
                writeln!(out, "{lat},{lon}: {near}{town}, {county} County{border}")
            }
            None => writeln!(out, "{lat},{lon}: outside Vermont"),
        }
    }
}
