//! The host's report, and its form as a spreadsheet.

use geo_vermonter_text::{as_cell, to_csv};
use serde::{Deserialize, Serialize};

/// From `GET /api/rooms/{number}/report`: the revealed rounds of the latest game that has any.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomReport {
    /// The room's.
    pub title: String,
    /// In the order of play.
    pub rounds: Vec<RoundReport>,
    /// Best first.
    pub pupils: Vec<PupilReport>,
    /// Commonest first.
    pub confusions: Vec<Confusion>,
}

/// How everyone did in one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundReport {
    /// The place, or the board.
    pub answer: String,
    /// How many played it.
    pub played: u32,
    /// Of those who did.
    pub mean_score: i64,
    /// Where there are pins.
    pub median_metres: Option<u32>,
    /// Where the answer is a name: how many gave no wrong one before it.
    pub right_first_time: Option<u32>,
}

/// How one player did in every round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilReport {
    /// As plain text.
    pub name: String,
    /// From 0.
    pub team: Option<u8>,
    /// The sum of their scores.
    pub total: i64,
    /// One for each round; `None` where they did not play.
    pub scores: Vec<Option<i64>>,
}

/// One place that was taken for another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confusion {
    /// The right place.
    pub answer: String,
    /// The first wrong name, or the area that the pin fell in.
    pub taken_for: String,
    /// In how many plays.
    pub count: u32,
}

impl RoomReport {
    /// Its three tables, one below another. Names stay text.
    pub fn as_csv(&self) -> String {
        let row = |cells: &[&str]| cells.iter().map(|&cell| cell.to_owned()).collect::<Vec<_>>();
        let has_teams = self.pupils.iter().any(|pupil| pupil.team.is_some());

        let mut heading =
            row(if has_teams { &["Name", "Team", "Total"] } else { &["Name", "Total"] });
        heading.extend((1..=self.rounds.len()).map(|round| format!("Round {round}")));
        let mut rows = vec![heading];
        for pupil in &self.pupils {
            let mut cells = vec![as_cell(&pupil.name)];
            cells.extend(has_teams.then(|| or_blank(pupil.team.map(|team| u32::from(team) + 1))));
            cells.push(pupil.total.to_string());
            cells.extend(pupil.scores.iter().map(|&score| or_blank(score)));
            rows.push(cells);
        }

        rows.push(row(&["", ""]));
        rows.push(row(&[
            "Round",
            "Answer",
            "Played",
            "Mean score",
            "Median metres",
            "Right first time",
        ]));
        rows.extend((1_u32..).zip(&self.rounds).map(|(number, round)| {
            vec![
                number.to_string(),
                as_cell(&round.answer),
                round.played.to_string(),
                round.mean_score.to_string(),
                or_blank(round.median_metres),
                or_blank(round.right_first_time),
            ]
        }));

        rows.push(row(&["", ""]));
        rows.push(row(&["Answer", "Taken for", "Times"]));
        rows.extend(self.confusions.iter().map(|Confusion { answer, taken_for, count }| {
            vec![as_cell(answer), as_cell(taken_for), count.to_string()]
        }));
        to_csv(rows)
    }
}

fn or_blank(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}
