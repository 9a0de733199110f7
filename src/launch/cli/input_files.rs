//! The files that flags name.

use geo_vermonter_atlas::TownLines;
use geo_vermonter_platform::files;
use geo_vermonter_rules::words::{Dictionary, OwnList};
use std::path::Path;

use crate::games::words::dictionaries;

pub(crate) fn read_town_lines(path: &Path) -> Result<TownLines, String> {
    let read = || -> Result<_, Box<dyn std::error::Error>> {
        Ok(TownLines::parse(&files::read_at_most(path, TownLines::MAX_BYTES)?)?)
    };
    read().map_err(|cause| format!("cannot use the town lines in {}: {cause}", path.display()))
}

pub(super) fn read_word_list(path: &Path) -> Result<OwnList, String> {
    let read = || -> Result<_, Box<dyn std::error::Error>> {
        let list = OwnList::read(&files::read_at_most(path, OwnList::MAX_BYTES)?)?;
        let built_in = Dictionary::from_bytes(geo_vermonter_data::WORDS_DICTIONARY.into())?;
        dictionaries::dictionary_of(&list, &built_in)?;
        Ok(list)
    };
    read().map_err(|cause| format!("cannot use the word list in {}: {cause}", path.display()))
}
