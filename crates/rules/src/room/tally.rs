//! Works out the host's report.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::log::Play;
use super::report::{Confusion, PupilReport, RoomReport, RoundReport};
use super::standings::mean;
use super::state::{Player, Presence, Room};

impl Room {
    /// Of the latest game that has a revealed round. Those who were removed are left out.
    pub fn report(&self) -> RoomReport {
        let earlier = self.earlier_sheet.as_ref().filter(|_| self.sheet.revealed_rounds() == 0);
        let sheet = earlier.unwrap_or(&self.sheet);
        let count = sheet.revealed_rounds();
        let blank = |player: &Player| PupilReport {
            name: player.name.clone(),
            team: player.team,
            total: 0,
            scores: vec![None; count],
        };
        let mut pupils: BTreeMap<_, _> = self.present().map(|(id, it)| (id, blank(it))).collect();
        let (mut rounds, mut confused) = (Vec::new(), BTreeMap::new());
        for (index, round) in sheet.rounds[..count].iter().enumerate() {
            let mut plays = Vec::new();
            for (id, play) in sheet.revealed_in(index) {
                let player = &self.players[id as usize];
                let Some(play) = play.filter(|_| player.presence != Presence::Removed) else {
                    continue;
                };
                let pupil = pupils.entry(id).or_insert_with(|| blank(player));
                pupil.scores[index] = Some(play.guess.score);
                pupil.total += play.guess.score;
                if let Some(taken_for) = &play.taken_for {
                    *confused.entry((&round.answer, taken_for)).or_insert(0) += 1;
                }
                plays.push(play);
            }
            rounds.push(sum_up(&round.answer, &plays));
        }

        let mut pupils: Vec<_> = pupils.into_values().collect();
        pupils.sort_by_key(|pupil| Reverse(pupil.total));
        let confusion = |((answer, taken_for), count): ((&String, &String), u32)| Confusion {
            answer: answer.clone(),
            taken_for: taken_for.clone(),
            count,
        };
        let mut confusions: Vec<_> = confused.into_iter().map(confusion).collect();
        confusions.sort_by_key(|confusion| Reverse(confusion.count));
        RoomReport { title: self.settings.title.clone(), rounds, pupils, confusions }
    }
}

fn sum_up(answer: &str, plays: &[&Play]) -> RoundReport {
    let mut metres: Vec<_> = plays.iter().filter_map(|play| play.guess.metres).collect();
    metres.sort_unstable();
    let middle = metres.len() / 2;
    let named = plays.iter().filter_map(|play| play.right_first_time);
    RoundReport {
        answer: answer.to_owned(),
        played: plays.len() as u32,
        mean_score: mean(plays.iter().map(|play| play.guess.score).sum(), plays.len()),
        median_metres: metres.get(middle).map(|it| it.midpoint(metres[metres.len() - 1 - middle])),
        right_first_time: named.map(u32::from).reduce(|sum, right| sum + right),
    }
}
