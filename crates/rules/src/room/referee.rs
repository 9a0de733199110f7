//! Opens the codes that a room is sent, through the rules of whichever game they are of.

use super::log::{Play, Round};
use super::refused::Refused;
use super::room_game::{Marking, Question, RoomGame};
use crate::endless::Endless;
use crate::{Code, FromGame, Outcome, Verify, each_game};

const MAX_ROUNDS: usize = 30;
const BAD_CODE: Refused =
    Refused::Unsound("A code is damaged, or is from a newer version of the game.");
const OTHER_ROUND: Refused = Refused::Unsound("That is not a play of this round.");

/// A play that the rules have scored, for [`Room::take`](super::Room::take).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub(super) play: Play,
    /// What its checksum was before each of its actions.
    pub(super) earlier: Vec<u32>,
}

/// The id of the game that the host's codes are of, and the rounds that they hold.
pub fn deal(codes: &[String]) -> Result<(&'static str, Vec<Round>), Refused> {
    if !(1..=MAX_ROUNDS).contains(&codes.len()) {
        return Err(Refused::Unsound("A room has 1 to 30 rounds."));
    }
    let codes = codes.iter().map(|code| parse(code)).collect::<Result<Vec<_>, _>>()?;
    let (game, referee) = referee_of(&codes[0])?;
    if !codes.iter().all(referee.is_of) {
        return Err(Refused::Unsound("A room's rounds must all be of one game."));
    }
    Ok((game, codes.iter().map(referee.round).collect::<Result<_, _>>()?))
}

/// Checks that `code` holds a play of the round, and scores it.
pub fn judge(round: &Round, code: &str) -> Result<Attempt, Refused> {
    let dealt = parse(&round.code)?;
    (referee_of(&dealt)?.1.attempt)(&dealt, &parse(code)?)
}

struct Referee {
    is_of: fn(&Code) -> bool,
    round: fn(&Code) -> Result<Round, Refused>,
    attempt: fn(&Code, &Code) -> Result<Attempt, Refused>,
}

impl FromGame for Option<Referee> {
    fn rounds<G: Verify>() -> Self {
        Some(Referee { is_of: Code::is_of::<G>, round: round::<G>, attempt: attempt::<G> })
    }

    fn endless<G: Endless>() -> Self {
        None
    }
}

fn referee_of(code: &Code) -> Result<(&'static str, Referee), Refused> {
    let mut all = each_game::<Option<Referee>>().filter_map(|(id, game)| Some((id, game?)));
    all.find(|(_, referee)| (referee.is_of)(code)).ok_or(BAD_CODE)
}

/// A program sends a code whole. Piecing together one that was typed would take far longer.
fn parse(code: &str) -> Result<Code, Refused> {
    let is_whole = code.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_whole.then(|| code.parse().ok()).flatten().ok_or(BAD_CODE)
}

fn round<G: RoomGame>(code: &Code) -> Result<Round, Refused> {
    let (setup, _) = code.open::<G>().map_err(|_| BAD_CODE)?;
    let Question { answer, most } = G::question(&setup).map_err(Refused::Unsound)?;
    // Written afresh, so that it carries nobody's name or play.
    Ok(Round { code: Code::to_play::<G>(&setup).to_string(), answer, most })
}

fn attempt<G: RoomGame>(dealt: &Code, played: &Code) -> Result<Attempt, Refused> {
    let (dealt, _) = dealt.open::<G>().map_err(|_| BAD_CODE)?;
    let (_, game) = played.open::<G>().map_err(|_| OTHER_ROUND)?;
    if !game.is_play_of(&dealt) {
        return Err(OTHER_ROUND);
    }
    let is_finished = game.standing().outcome != Outcome::UnderWay;
    if !is_finished && !G::COUNTS_UNFINISHED {
        return Err(Refused::Unsound("That play is not finished."));
    }
    let Marking { guess, right_first_time, taken_for } = game.mark().map_err(Refused::Unsound)?;

    let (_, actions) = played.round_of::<G>().ok().and_then(G::unpack).ok_or(OTHER_ROUND)?;
    let (mut hasher, mut earlier) = (crc32fast::Hasher::new(), Vec::new());
    for (_, action) in &actions {
        earlier.push(hasher.clone().finalize());
        hasher.update(&postcard::to_allocvec(action).expect("it is plain data"));
    }
    let (actions, checksum) = (actions.len() as u32, hasher.finalize());
    let play = Play { guess, right_first_time, taken_for, is_finished, actions, checksum };
    Ok(Attempt { play, earlier })
}
