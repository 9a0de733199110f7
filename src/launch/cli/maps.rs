//! `geo-vermonter maps`, and the flags that name a map.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;
use geo_vermonter_maps::{Imported, Map, built_in, catalogue, listing};
use geo_vermonter_platform::files::read_at_most;

use crate::launch::options::{MapChoice, parse_map_id};

#[derive(Args)]
pub(crate) struct MapFlags {
    /// A built-in map, as in world, fr or us-oh; or a file of areas or places
    #[arg(long, value_name = "ID_OR_FILE")]
    pub map: Option<String>,
    /// The field of that file that names its areas [default: the obvious one]
    #[arg(long, value_name = "FIELD", requires = "map")]
    name_field: Option<String>,
}

impl MapFlags {
    pub(super) fn choice(&self) -> Result<Option<MapChoice>, String> {
        let Some(given) = &self.map else { return Ok(None) };
        let path = Path::new(given);
        let is_path =
            listing(given).is_none() && (path.is_file() || given.contains(['.', '/', '\\']));
        if is_path {
            let map = read_file(path, self.name_field.as_deref());
            return map
                .map(|map| Some(MapChoice::Own(map.into())))
                .map_err(|cause| format!("{given}: {cause}"));
        }
        if self.name_field.is_some() {
            return Err("--name-field is for a map that is read from a file".to_owned());
        }
        Ok(Some(MapChoice::BuiltIn(parse_map_id(given)?)))
    }

    pub(super) fn open(&self) -> Result<Option<Arc<Map>>, String> {
        Ok(self.choice()?.and_then(|choice| match choice {
            MapChoice::BuiltIn(id) => built_in(&id),
            MapChoice::Own(map) => Some(map),
        }))
    }
}

fn read_file(path: &Path, name_field: Option<&str>) -> Result<Map, String> {
    let bytes = read_at_most(path, Imported::MAX_BYTES)
        .map_err(|error| format!("it could not be read: {error}"))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let imported = geo_vermonter_import::read(&name, &bytes, name_field, &mut |_| {})
        .map_err(|cause| cause.to_string())?;
    let map = Map::read(&imported.pack).map_err(|cause| cause.to_string())?;
    if imported.name_field.is_none() && !imported.fields.is_empty() && !map.areas().is_empty() {
        let fields = imported.fields.join(", ");
        return Err(format!("say with --name-field which field names the areas: {fields}"));
    }
    imported.left_out.iter().for_each(|why| eprintln!("warning: {}: {why}", path.display()));
    Ok(map)
}

pub(super) fn list(json: bool) -> Result<ExitCode, String> {
    let mut out = io::stdout().lock();
    let printed = catalogue().iter().try_for_each(|map| match json {
        true => writeln!(
            out,
            r#"{{"id":"{}","name":{},"areas":{}}}"#,
            map.id,
            serde_json::json!(map.name),
            map.areas
        ),
        false => writeln!(out, "{:<14} {:<44} {:>4}", map.id, map.name, map.areas),
    });
    match printed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(ExitCode::SUCCESS),
    }
}
