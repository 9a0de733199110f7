//! One board as a round of a room.

use super::verify::check_words;
use super::{Mode, Setup, Words};
use crate::room::{Guess, Marking, Question, RoomGame};

impl RoomGame for Words {
    const COUNTS_UNFINISHED: bool = true;

    fn question(setup: &Setup) -> Result<Question, &'static str> {
        if setup.mode == Mode::OwnList {
            return Err("A room plays with the built-in dictionary, and not with your own list.");
        }
        Ok(Question { answer: setup.board.to_string().to_uppercase(), most: None })
    }

    /// Each player chooses the family setting for themselves.
    fn is_play_of(&self, dealt: &Setup) -> bool {
        let Setup { board, mode, variant, vocabulary, .. } = self.setup();
        (*board, *mode, *variant) == (dealt.board, dealt.mode, dealt.variant)
            && *vocabulary == dealt.vocabulary
    }

    fn mark(&self) -> Result<Marking, &'static str> {
        check_words(self)?;
        let text = match self.found().len() {
            1 => "1 word".to_owned(),
            count => format!("{count} words"),
        };
        let guess = Guess { score: self.score().into(), text, ..Guess::default() };
        Ok(Marking { guess, ..Marking::default() })
    }
}
