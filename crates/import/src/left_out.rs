//! What a file holds that its map does not, in sentences for the player.

const MAX_SENTENCES: usize = 50;

#[derive(Default)]
pub(crate) struct LeftOut {
    sentences: Vec<String>,
    more: usize,
}

impl LeftOut {
    pub(crate) fn add(&mut self, sentence: String) {
        if self.sentences.len() < MAX_SENTENCES {
            self.sentences.push(sentence);
        } else {
            self.more += 1;
        }
    }

    pub(crate) fn into_sentences(mut self) -> Vec<String> {
        self.sentences.extend((self.more > 0).then(|| format!("and {} more", self.more)));
        self.sentences
    }
}
