//! The check that every game with rounds shares.

use geo_vermonter_protocol::MAX_RECORD_BYTES;
use geo_vermonter_rules::{Day, DealtFrom, Origin, Outcome, Record, Summary, Verify};

use crate::clock::CLOCK_TOLERANCE;
use crate::refusal::{Refusal, Result};

/// A record that is true as far as can be told from it alone.
pub(crate) struct CheckedRound {
    pub(crate) summary: Summary,
    /// As the rules write it, with nothing else that was sent.
    pub(crate) json: String,
    /// Its length as a JSON string.
    pub(crate) quoted_bytes: i64,
    /// Whether the server dealt the same setup from its seed or date.
    pub(crate) is_rebuilt: bool,
    /// The day on whose board it belongs.
    pub(crate) day: Day,
    pub(crate) why_not: Option<&'static str>,
}

impl CheckedRound {
    pub(super) fn of<G: Verify>(json: &str, now: i64) -> Result<Self> {
        let record =
            Record::<G>::from_json(json).map_err(|cause| Refusal::unreadable("round", &cause))?;
        let (summary, json) = (record.summary(), record.to_json());
        if json.len() > MAX_RECORD_BYTES {
            return Err(Refusal::untrue("A round takes at most 480 kB."));
        }
        let ended = ended(&summary, now)?;
        let source = match summary.origin {
            _ if !record.has_current_rules() => Err("This round was played under older rules."),
            Origin::Random { seed, generator } => Ok(DealtFrom::Seed { seed, generator }),
            Origin::Daily { day } => Ok(DealtFrom::Day(day)),
            _ => Err("Only a round that was dealt at random, or a daily, is ranked."),
        };
        let source = source.and_then(|source| G::can_deal(record.setup()).map(|()| source));
        if let Ok(source) = source {
            record.game().verify(record.setup(), source).map_err(Refusal::untrue)?;
        }
        let too_quick = (summary.standing.time < record.game().least_time())
            .then_some("This round was won more quickly than a person can play.");
        let why_not = source.err().or(summary.why_mode_is_unranked());
        let why_not = why_not.or(why_unranked(&summary, now)).or(too_quick);
        let quoted_bytes = serde_json::to_string(&json).map_err(Refusal::fault)?.len() as i64;
        let day = summary.origin.day().unwrap_or(Day::at(ended));
        Ok(Self { summary, json, quoted_bytes, is_rebuilt: source.is_ok(), day, why_not })
    }
}

/// When its last action was taken, unless that is still to come.
fn ended(round: &Summary, now: i64) -> Result<i64> {
    let latest = now + CLOCK_TOLERANCE;
    let ended = round.began.saturating_add_unsigned(round.standing.time.0);
    if round.began < 0 {
        Err(Refusal::untrue("This round is dated before 1970."))
    } else if ended > latest || round.origin.day().is_some_and(|day| day > Day::at(latest)) {
        Err(Refusal::untrue("This round is dated in the future. Is this device's clock right?"))
    } else {
        Ok(ended.min(now))
    }
}

fn why_unranked(round: &Summary, now: i64) -> Option<&'static str> {
    let began_on = |day| {
        (Day::at(round.began - CLOCK_TOLERANCE)..=Day::at(round.began + CLOCK_TOLERANCE))
            .contains(&day)
    };
    match (round.standing.outcome, round.origin.day()) {
        (Outcome::UnderWay, _) => Some("The round is not finished."),
        (Outcome::Lost, _) => Some("Only a round that was won is ranked."),
        (_, Some(day)) if !began_on(day) => Some("This daily was not begun on its day."),
        // Its answer has been public since its day ended.
        (_, Some(day)) if day.plus(1) < Day::at(now) => {
            Some("A daily is ranked only if it arrives by the end of the next day.")
        }
        _ => None,
    }
}
