//! A round as it goes into a share code. The first byte tells the two layouts apart.

use super::action::Action;
use super::choices::{Challenge, Surface};
use super::setup::{Setup, Spot};
use super::terms::Terms;
use crate::Millis;

/// A classic round begins with its challenge, from 0 to 4.
const SECOND_LAYOUT: u8 = 0x42;

type Head = (Challenge, Surface, bool, Vec<Spot>);
type Timed = Vec<(Millis, Action)>;

pub(super) fn pack(setup: &Setup, actions: &[(Millis, Action)]) -> Vec<u8> {
    let head = (setup.challenge, setup.surface, setup.clues, &setup.spots);
    let seconds = actions.last().map_or(0, |(at, _)| at.0 / 1000);
    let kept = actions.iter().filter(|(_, action)| !is_left_out(setup.challenge, action));
    let list: Vec<_> = kept.clone().map(|(_, action)| action).collect();
    let packed = match setup.terms.clone() {
        None => postcard::to_allocvec(&(head, list, seconds)),
        Some(mut terms) => {
            // A pupil's result has no need to carry the notes back.
            if let Some(lesson) = terms.lesson.as_mut().filter(|_| !actions.is_empty()) {
                lesson.notes.clear();
            }
            // Against a clock, the rules need the time of each action.
            let times: Vec<_> =
                kept.filter(|_| terms.seconds.is_some()).map(|(at, _)| at).collect();
            postcard::to_allocvec(&(SECOND_LAYOUT, head, terms, list, seconds, times))
        }
    };
    packed.expect("it is plain data")
}

pub(super) fn unpack(bytes: &[u8]) -> Option<(Setup, Timed)> {
    let (head, terms, actions, seconds, times): (Head, _, Vec<Action>, u64, Vec<Millis>) =
        match bytes {
            [SECOND_LAYOUT, rest @ ..] => {
                let (head, terms, actions, seconds, times): (_, Terms, _, _, _) =
                    postcard::from_bytes(rest).ok()?;
                (head, Some(terms), actions, seconds, times)
            }
            _ => {
                let (head, actions, seconds) = postcard::from_bytes(bytes).ok()?;
                (head, None, actions, seconds, Vec::new())
            }
        };
    let (challenge, surface, clues, spots) = head;
    let times = times.into_iter().chain(std::iter::repeat(Millis(seconds.saturating_mul(1000))));
    Some((Setup { challenge, surface, clues, spots, terms }, times.zip(actions).collect()))
}

/// Where walking is free and has no end, a code would not hold it all.
fn is_left_out(challenge: Challenge, action: &Action) -> bool {
    challenge.is_pinned() && matches!(action, Action::Step(_) | Action::Return)
}
