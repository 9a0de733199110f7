//! `geo-vermonter where`: the county and town of a position, or of a list of them.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use geo_vermonter_atlas::{Atlas, Position, PositionList, TownLines};
use serde::Serialize;

use super::input_files::read_town_lines;
use super::text_lines::TextLines;

#[derive(Args)]
pub(crate) struct Question {
    /// Vermont's town lines, as GeoJSON; without them the town is only the nearest one
    #[arg(long, value_name = "FILE")]
    town_lines: Option<PathBuf>,
    /// Print one object a line: lat, lon, county, town and exact
    #[arg(long)]
    json: bool,
    /// As in 44.26,-72.58; or - to read one position a line from standard input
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
}

impl Question {
    pub(super) fn answer(self) -> Result<ExitCode, String> {
        let lines = self.town_lines.as_deref().map(read_town_lines).transpose()?;
        let mut out = BufWriter::new(io::stdout().lock());
        // A shell splits `44.26, -72.58` into two words.
        let printed = match self.position.join(" ").as_str() {
            "-" => self.print_list(&mut out, lines.as_ref()),
            text => {
                let position = text.parse::<Position>().map_err(|error| error.to_string())?;
                self.print(&mut out, position, lines.as_ref()).map(|()| ExitCode::SUCCESS)
            }
        };
        match printed.and_then(|code| out.flush().map(|()| code)) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(ExitCode::SUCCESS),
            printed => printed.map_err(|error| error.to_string()),
        }
    }

    /// A bad line is reported and fails the run, but the lines after it are still answered.
    fn print_list(&self, out: &mut impl Write, lines: Option<&TownLines>) -> io::Result<ExitCode> {
        let mut code = ExitCode::SUCCESS;
        let mut report = |error| {
            eprintln!("error: {error}");
            code = ExitCode::FAILURE;
        };
        let mut list = PositionList::default();
        let mut input = TextLines::new(io::stdin().lock(), PositionList::MAX_LINE_BYTES);
        while let Some(line) = input.next_line()? {
            match list.read_line(&line) {
                Ok(Some(position)) => self.print(out, position, lines)?,
                Ok(None) => {}
                Err(error) => report(error),
            }
            // Whoever sends a line at a time is waiting for its answer.
            if input.must_wait() {
                out.flush()?;
            }
        }
        list.finish().unwrap_or_else(report);
        Ok(code)
    }

    fn print(
        &self,
        out: &mut impl Write,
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
            };
            serde_json::to_writer(&mut *out, &answer)?;
            return writeln!(out);
        }
        match location {
            Some(location) => {
                let near = if location.exact { "" } else { "near " };
                writeln!(out, "{lat},{lon}: {near}{}, {} County", location.town, location.county)
            }
            None => writeln!(out, "{lat},{lon}: outside Vermont"),
        }
    }
}
