//! What is worked out once, when an ending comes on show.

use bevy::prelude::*;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::words::{AllWords, Listed, Placed, Review, Variant, Words};
use geo_vermonter_text::count;

use crate::games::words::dictionaries::Dictionaries;
use crate::session::RoundSession;

const BEST_SHOWN: usize = 3;

#[derive(Resource, Default)]
pub(super) struct RoundReview(pub Option<Ending>);

pub(super) struct Ending {
    pub round: RoundId,
    pub variant: Variant,
    pub review: Review,
    pub all: AllWords,
    /// The board's best, found or not.
    pub best: Vec<Listed>,
    /// How whoever shared the round did.
    pub friend: Option<String>,
    /// The word whose path the board shows.
    pub chosen: Option<Placed>,
}

pub(super) fn look_back(
    (session, dictionaries): (Res<RoundSession<Words>>, Res<Dictionaries>),
    mut round_review: ResMut<RoundReview>,
) {
    let ended = session.record().filter(|_| session.shows_an_ending());
    round_review.0.take_if(|ending| Some(ending.round) != ended.map(|record| record.id()));
    let (Some(record), None) = (ended, &round_review.0) else { return };
    let Some(dictionary) = dictionaries.for_round(record) else { return };
    let friend = session.friend().map(|friend| {
        let unknown = match dictionary.unknown_words(&friend.game).len() {
            0 => String::new(),
            unknown => format!(", {unknown} of them not in your dictionary"),
        };
        let words = count(friend.game.found().len(), "word", "words");
        format!("{} scored {} with {words}{unknown}.", friend.name, friend.game.score())
    });
    let review = record.game().review(Some(&dictionaries.definitions));
    let best = dictionary.best_words(record.setup(), BEST_SHOWN);
    round_review.0 = Some(Ending {
        round: record.id(),
        variant: record.setup().variant,
        chosen: review.missed.first().copied().or(best.first().map(|word| word.placed)),
        all: dictionary.all_words(record.game()),
        review,
        best,
        friend,
    });
}
