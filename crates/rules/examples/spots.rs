//! Prints starting spots, one JSON object a line: `spots MODE SEED COUNT`.
//!
//! They are the rounds that `geo-vermonter --mode MODE --seed SEED` plays on imagery, in the same
//! order. MODE may also be the id of a map, as `--map` takes it.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::sync::Arc;

use geo_vermonter_maps::{Map, built_in};
use geo_vermonter_rules::Origin;
use geo_vermonter_rules::vermonter::{Challenge, Setup, Surface};

type Mode = (Arc<Map>, Challenge);

const MAX_COUNT: u64 = 10_000_000;

fn main() -> ExitCode {
    let arguments: Vec<_> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let printed =
        parse(&arguments).and_then(|(mode, seed, count)| match print_spots(mode, seed, count) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
            _ => Ok(()),
        });
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::from(2)
        }
    }
}

fn parse(arguments: &[String]) -> Result<(Mode, u64, u64), String> {
    let [mode, seed, count] = arguments else {
        return Err("expected MODE SEED COUNT, as in: county 1 10".to_owned());
    };
    let mode = match (mode.parse(), built_in(&mode.trim().to_lowercase())) {
        (Ok(classic @ (Challenge::County | Challenge::Town | Challenge::Burlington)), _) => {
            (Map::vermont(), classic)
        }
        (_, Some(map)) => (map, Challenge::County),
        _ => {
            return Err(format!(
                "{mode:?} is not a mode; the modes are county, town and burlington, or the id of a map, as in us-oh"
            ));
        }
    };
    let number = |name: &str, text: &str, most: u64| {
        let value = text.parse().ok().filter(|value| *value <= most);
        value.ok_or(format!("{name} must be a whole number from 0 to {most}, not {text:?}"))
    };
    Ok((mode, number("SEED", seed, u64::MAX)?, number("COUNT", count, MAX_COUNT)?))
}

fn print_spots((map, challenge): Mode, first_seed: u64, count: u64) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for index in 0..count {
        let seed = Origin::seed_in_series(first_seed, index);
        let setup = Setup::on_map(&map, challenge.into(), Surface::Imagery, seed);
        let spot = &setup.spots[0];
        let name = spot.answer.on(&map).map_or(spot.answer.name(), |area| map.areas()[area].name());
        let (lat, lon, answer) =
            (spot.position.lat(), spot.position.lon(), serde_json::json!(name));
        writeln!(out, r#"{{"lat":{lat},"lon":{lon},"answer":{answer}}}"#)?;
    }
    out.flush()
}
