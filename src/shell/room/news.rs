//! How a room stands, in words.

use geo_vermonter_protocol::{RoomFormat, RoomPhase};

use super::standings;
use crate::online::Room;
use crate::ui::widgets;

/// A heading and a line, for the screen and for a screen reader.
pub(super) fn news(room: &Room) -> (String, String) {
    let Some(view) = room.view() else {
        return ("Joining the room".to_owned(), "One moment.".to_owned());
    };
    let is_duel = view.format == RoomFormat::Duel;
    let round = match is_duel {
        true => format!("Round {}, damage ×{}", view.round + 1, view.multiplier as f32 / 10.0),
        false => format!("Round {} of {}", view.round + 1, view.rounds),
    };
    let (players, you) =
        (widgets::count(view.player_count as usize, "player", "players"), room.you.as_ref());
    let played = format!("{} of {} have answered.", view.played_count, view.player_count);
    let standing = you.map(|you| {
        let place = if you.place > 0 && !view.hides_standings {
            format!(", in place {}", you.place)
        } else {
            String::new()
        };
        let (figure, unit) = you.health.map_or((you.score, "points"), |health| (health, "health"));
        format!("You have {} {unit}{place}.", widgets::grouped(figure))
    });
    match view.phase {
        RoomPhase::Lobby if view.is_host => (view.title.clone(), format!("{players} so far.")),
        RoomPhase::Lobby => {
            let team = you
                .and_then(|you| you.team)
                .map(|team| format!(" You are in {}.", standings::team_name(team)));
            (
                format!("You are in, {}", you.map_or("", |you| &you.name)),
                format!("Waiting for the host to start.{}", team.unwrap_or_default()),
            )
        }
        RoomPhase::Countdown { .. } => (round, "Get ready.".to_owned()),
        RoomPhase::Open { .. } if view.code.is_none() => {
            (view.title.clone(), format!("Open, at each player's own pace. {players} so far."))
        }
        RoomPhase::Open { .. }
            if room.is_playing()
                && room.trouble.is_some()
                && you.is_some_and(|you| !you.has_played) =>
        {
            (
                "Your answer is saved".to_owned(),
                "It will be sent when the server is back.".to_owned(),
            )
        }
        RoomPhase::Open { .. } if room.is_playing() => ("Your answer is in".to_owned(), played),
        RoomPhase::Open { .. } => (round, played),
        RoomPhase::Reveal { .. } => (format!("{round}: the answer"), standing.unwrap_or_default()),
        RoomPhase::Finished => {
            let winners = view
                .players
                .iter()
                .filter(|it| it.place == 1 && !view.hides_standings && view.teams.is_empty());
            let winner = <[_; 1]>::try_from(winners.collect::<Vec<_>>())
                .map(|[winner]| format!("{} wins", winner.name));
            let heading = match you.filter(|_| matches!(view.format, RoomFormat::OwnPace { .. })) {
                Some(you) if you.rounds_done == view.rounds => "All done, and handed in".to_owned(),
                Some(you) => format!("Closed: you did {} of {}", you.rounds_done, view.rounds),
                None => winner.unwrap_or("Game over".to_owned()),
            };
            (heading, standing.unwrap_or_default())
        }
    }
}
