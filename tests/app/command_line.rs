//! The installed command, with no window.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::MONTPELIER;

pub struct Ran {
    pub ok: bool,
    pub out: String,
    pub err: String,
}

pub fn run(arguments: &[&str], input: &[u8]) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_geo-vermonter"));
    command.args(arguments).env_remove("DISPLAY").current_dir(std::env::temp_dir());
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panicked"), "{err}");
    Ran { ok: output.status.success(), out, err }
}

fn objects(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn help_names_every_promised_flag() {
    let help = run(&["--help"], b"").out;
    for name in [
        "--data-dir",
        "--tiles",
        "--town-lines",
        "--offline",
        "--seed",
        "--spot",
        "--mode",
        "where",
        "export",
        "import",
    ] {
        assert!(help.contains(name), "{name}");
    }
    assert_eq!(
        run(&["--version"], b"").out.trim(),
        concat!("geo-vermonter ", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn where_says_near_without_town_lines_and_is_exact_with_them() {
    let near = run(&["where", "44.2601,", "-72.5754"], b"");
    assert_eq!(near.out, "44.2601,-72.5754: near Montpelier, Washington County\n");

    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(crate::town_lines::squares().as_bytes()).unwrap();
    let exact =
        run(&["where", "--town-lines", file.path().to_str().unwrap(), MONTPELIER, "--json"], b"");
    let town = json!({"lat": 44.2601, "lon": -72.5754, "county": "Washington", "town": "Montpelier", "exact": true});
    assert_eq!(objects(&exact), [town]);
}

#[test]
fn where_answers_null_outside_vermont_even_south_of_the_equator() {
    let sydney =
        json!({"lat": -33.87, "lon": 151.21, "county": null, "town": null, "exact": false});
    assert_eq!(objects(&run(&["where", "--json", "-33.87,151.21"], b"")), [sydney]);
}

#[test]
fn where_reads_a_list_as_a_spreadsheet_saves_it_and_names_a_bad_line() {
    let list = "\u{feff}Places\r\n\r\nLongitude;Latitude\r\n-72.5754;44.2601\r\n44.26\r\n73°17'W;44°43'N\r\n";
    let ran = run(&["where", "--json", "-"], list.as_bytes());
    let counties: Vec<_> = objects(&ran).iter().map(|answer| answer["county"].clone()).collect();
    assert_eq!(counties, ["Washington", "Grand Isle"]);
    assert!(!ran.ok && ran.err.starts_with("error: line 5:"), "{}", ran.err);
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    let folder = tempfile::tempdir().unwrap();
    let huge = folder.path().join("huge.geojson");
    std::fs::File::create(&huge).unwrap().set_len(50_000_001).unwrap();
    for (arguments, cause) in [
        (["--spot", "42.65,-73.75"], "outside Vermont"),
        (["--spot", "44.26"], "one number"),
        (["--tiles", "http://127.0.0.1/{z}/{y}"], "no {x}"),
        (["--mode", "city"], "the modes are"),
        (["--seed", "many"], "invalid digit"),
        (["--town-lines", "absent.geojson"], "absent.geojson"),
        (["--town-lines", huge.to_str().unwrap()], "50 MB"),
    ] {
        let fixed = ["--offline", "--data-dir", folder.path().to_str().unwrap()];
        let ran = run(&[&fixed[..], &arguments].concat(), b"");
        assert!(!ran.ok && ran.err.contains(cause), "{}", ran.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run(&["--offline", "--data-dir", folder.path().to_str().unwrap()], b"");
    assert!(!ran.ok && ran.err.starts_with("error: no display"), "{}", ran.err);
}

#[test]
fn maps_lists_each_with_its_id_name_and_count_of_areas() {
    let maps = objects(&run(&["maps", "--json"], b""));
    assert!(maps.contains(&json!({"id": "us-oh", "name": "Ohio", "areas": 88})));
    assert_eq!(run(&["maps"], b"").out.lines().count(), maps.len());
}

#[test]
fn where_names_the_area_of_a_built_in_map_or_of_a_file() {
    let areas = |flags: &[&str]| {
        let ran = run(&[&["where", "--json", "-"], flags].concat(), b"40.05,-82.95\n0,-30\n");
        objects(&ran).iter().map(|answer| answer["area"].clone()).collect::<Value>()
    };
    assert_eq!(areas(&["--map", "us"]), json!(["Ohio", null]));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("wards.geojson");
    std::fs::write(&file, crate::maps::WARDS).unwrap();
    let file = file.to_str().unwrap();
    assert_eq!(areas(&["--map", file]), json!(["Westside", null]));
    assert_eq!(areas(&["--map", file, "--name-field", "code"]), json!(["W2", null]));
    assert!(
        run(&["where", "--map", file, "--name-field", "ward", "0,0"], b"").err.contains("code")
    );
}
