//! Prints the map that a file makes: `describe FILE [NAME_FIELD]`.

use std::process::ExitCode;

use geo_vermonter_maps::Map;

fn describe(path: &str, name_field: Option<&str>) -> Result<(), Box<dyn std::error::Error>> {
    let imported = geo_vermonter_import::read("", &std::fs::read(path)?, name_field, &mut |_| ())?;
    let map = Map::read(&imported.pack)?;
    println!("Named by {:?}, of {:?}", imported.name_field, imported.fields);
    let areas = map.areas().iter().map(|area| (area.name(), area.label_point()));
    for (name, at) in areas.chain(map.places().iter().map(|place| (place.name(), place.position())))
    {
        println!("{name}: {},{}", at.lat(), at.lon());
    }
    imported.left_out.iter().for_each(|sentence| println!("Left out: {sentence}"));
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let Some(path) = arguments.first() else {
        eprintln!("usage: describe FILE [NAME_FIELD]");
        return ExitCode::FAILURE;
    };
    let described = describe(path, arguments.get(1).map(String::as_str));
    described
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
