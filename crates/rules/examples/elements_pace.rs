//! Prints when a reference player of Elementary finds each element: the one that follows hints, or
//! with `--planner` the one that plans. Given a number of elements, it stops there and prints its
//! save instead. `--compare` prints the seconds that each takes to find all 118.

#[path = "../tests/elements/player.rs"]
mod player;

use std::process::ExitCode;

use geo_vermonter_rules::elements::Action;
use player::Player;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let rest = arguments.strip_prefix(&["--planner"]);
    let player = Player::new(rest.is_some());
    match rest.unwrap_or(&arguments) {
        [] => print_pace(&player.find(118)),
        ["--compare"] if rest.is_none() => return compare(),
        [count] => match count.parse() {
            Ok(count @ 1..=118) => println!("{}", player.find(count).save.to_json()),
            _ => return refuse(),
        },
        _ => return refuse(),
    }
    ExitCode::SUCCESS
}

fn refuse() -> ExitCode {
    eprintln!("error: give --compare, or [--planner] [a number of elements from 1 to 118]");
    ExitCode::FAILURE
}

fn compare() -> ExitCode {
    let players = [true, false].map(|plans| Player::new(plans).find(118));
    if players.iter().any(|player| player.save.game().found() < 118) {
        eprintln!("error: a player did not find all 118");
        return ExitCode::FAILURE;
    }
    let [planner, hints] = players.map(|player| player.now / 1000);
    println!(r#"{{"planner":{planner},"hints":{hints}}}"#);
    ExitCode::SUCCESS
}

fn print_pace(player: &Player) {
    let time = |at: i64| format!("{:2}:{:02}:{:02}", at / 3600, at / 60 % 60, at % 60);
    let mut last = 0;
    for (found, &(element, at)) in (2..).zip(&player.discoveries) {
        println!("{found:3}  {}  +{:4} s  {element}", time(at), at - last);
        last = at;
    }
    for &(action, at) in &player.decisions {
        if let Action::Supernova(kind, _) = action {
            println!("A supernova at {}, and then: {}", time(at).trim(), kind.name());
        }
    }
    let bytes = player.save.to_json().len();
    println!("{} actions besides gathering; a save of {bytes} bytes", player.decisions.len());
}
