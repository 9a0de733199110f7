//! One spot as a round of a room.

use geo_vermonter_maps::{Map, built_in};

use super::answer::Answer;
use super::leg::{Ending, Leg};
use super::pin::RUNG_SCORES;
use super::round::Vermonter;
use super::setup::Setup;
use crate::has_offensive_word;
use crate::room::{Guess, Marking, Question, RoomGame};

impl RoomGame for Vermonter {
    fn question(setup: &Setup) -> Result<Question, &'static str> {
        let [spot] = &setup.spots[..] else { return Err("Each round of a room has one spot.") };
        if setup.terms.as_ref().is_some_and(|terms| terms.seconds.is_some()) {
            return Err("A room's round has no time limit of its own: the room has the clock.");
        }
        let most = if setup.challenge.is_pinned() { RUNG_SCORES[0] } else { Leg::FULL_SCORE };
        Ok(Question { answer: spot.answer.to_string(), most: Some(most) })
    }

    fn is_play_of(&self, dealt: &Setup) -> bool {
        without_notes(self.setup()) == without_notes(dealt)
    }

    fn mark(&self) -> Result<Marking, &'static str> {
        let (leg, map) = (self.leg(), built_in(self.setup().map()));
        let (answer, score) = (&leg.spot().answer, leg.score());
        if self.setup().challenge.is_pinned() {
            let (pin, metres) = leg.pin().unzip();
            let area = map.zip(pin).and_then(|(map, pin)| {
                let area = map.area_at(pin)?;
                let is_right =
                    map.area_at(leg.spot().position) == Some(area) || answer.on(&map) == Some(area);
                (!is_right).then(|| map.areas()[area].title().to_owned())
            });
            let guess = Guess { score, pin: pin.map(Into::into), metres, text: String::new() };
            return Ok(Marking { guess, right_first_time: None, taken_for: area });
        }
        let wrong = leg.wrong_guesses().first().map(|guess| fit_to_show(guess, map.as_deref()));
        let right = (leg.ending() == Some(Ending::Named)).then(|| answer.to_string());
        Ok(Marking {
            right_first_time: Some(wrong.is_none() && right.is_some()),
            guess: Guess {
                score,
                text: wrong.clone().or(right).unwrap_or_default(),
                ..Guess::default()
            },
            taken_for: wrong,
        })
    }
}

/// A play's code leaves them out.
fn without_notes(setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    if let Some(lesson) = setup.terms.as_mut().and_then(|terms| terms.lesson.as_mut()) {
        lesson.notes.clear();
    }
    setup
}

/// An area is guessed by its name, so a forged play could put any words on the host's screen.
fn fit_to_show(guess: &Answer, map: Option<&Map>) -> String {
    let is_fit = match (guess, map) {
        (Answer::Area(_), Some(map)) => guess.on(map).is_some(),
        (Answer::Area(name), None) => !has_offensive_word(name) && !name.contains(char::is_control),
        _ => true,
    };
    if is_fit { guess.to_string() } else { "Another place".to_owned() }
}
