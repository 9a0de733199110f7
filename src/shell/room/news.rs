//! How a room stands, in words.

use geo_vermonter_language::{decimal, number, t, translated};
use geo_vermonter_protocol::{RoomFormat, RoomPhase, RoomPlayer};

use super::standings;
use crate::online::Room;

/// A heading and a line, for the screen and for a screen reader.
pub(super) fn news(room: &Room) -> (String, String) {
    let Some(view) = room.view() else {
        return (t!("room-joining"), t!("room-one-moment"));
    };
    let round = view.round + 1;
    let round = if view.format == RoomFormat::Duel {
        let places = usize::from(!view.multiplier.is_multiple_of(10));
        t!("room-duel-round", round, damage = decimal(f64::from(view.multiplier) / 10.0, places))
    } else {
        t!("room-round", round, all = view.rounds)
    };
    let (count, you) = (view.player_count, room.you.as_ref());
    let played = t!("room-answered", count = view.played_count, all = count);
    let standing = you.map(|you| standing_of(you, view.hides_standings));
    match view.phase {
        RoomPhase::Lobby if view.is_host => (translated(&view.title), t!("room-so-far", count)),
        RoomPhase::Lobby => {
            let line = match you.and_then(|you| you.team) {
                Some(team) => t!("room-waiting-in-team", team = standings::team_name(team)),
                None => t!("room-waiting"),
            };
            let name = you.map_or("", |you| &you.name);
            (t!("room-welcome", name), line)
        }
        RoomPhase::Countdown { .. } => (round, t!("room-get-ready")),
        RoomPhase::Open { .. } if view.code.is_none() => {
            (translated(&view.title), t!("room-open-own-pace", count))
        }
        RoomPhase::Open { .. }
            if room.is_playing()
                && room.trouble.is_some()
                && you.is_some_and(|you| !you.has_played) =>
        {
            (t!("room-answer-saved"), t!("room-answer-waits"))
        }
        RoomPhase::Open { .. } if room.is_playing() => (t!("room-answer-in"), played),
        RoomPhase::Open { .. } => (round, played),
        RoomPhase::Reveal { .. } => (t!("room-the-answer", round), standing.unwrap_or_default()),
        RoomPhase::Finished => {
            let winners = view
                .players
                .iter()
                .filter(|it| it.place == 1 && !view.hides_standings && view.teams.is_empty());
            let winner = <[_; 1]>::try_from(winners.collect::<Vec<_>>())
                .map(|[winner]| t!("room-winner", name = winner.name));
            let heading = match you.filter(|_| matches!(view.format, RoomFormat::OwnPace { .. })) {
                Some(you) if you.rounds_done == view.rounds => t!("room-handed-in"),
                Some(you) => t!("room-closed", done = you.rounds_done, all = view.rounds),
                None => winner.unwrap_or_else(|_| t!("room-over")),
            };
            (heading, standing.unwrap_or_default())
        }
    }
}

fn standing_of(you: &RoomPlayer, hides_place: bool) -> String {
    let place = Some(you.place).filter(|&place| place > 0 && !hides_place);
    match (you.health, place) {
        (Some(health), Some(place)) => t!("room-health-place", health = number(health), place),
        (Some(health), None) => t!("room-health", health = number(health)),
        (None, Some(place)) => t!("room-points-place", points = number(you.score), place),
        (None, None) => t!("room-points", points = number(you.score)),
    }
}
