//! The list of games.

use std::collections::BTreeSet;
use std::path::Path;

use geo_vermonter_rules::endless::Endless;
use geo_vermonter_rules::{FromGame, Summary, Verify, bundled_files, each_game};

struct ShareTag(Option<u8>);

impl FromGame for ShareTag {
    fn rounds<G: Verify>() -> Self {
        Self(Some(G::TAG))
    }

    fn endless<G: Endless>() -> Self {
        Self(None)
    }
}

#[test]
fn no_two_games_have_the_same_id_or_the_same_number_in_share_codes() {
    assert_eq!(BTreeSet::from_iter(Summary::GAMES).len(), Summary::GAMES.len());
    let tags: BTreeSet<_> = each_game().filter_map(|(_, ShareTag(tag))| tag).collect();
    assert_eq!(tags.len(), Summary::GAMES.len() - Summary::ENDLESS.len());
}

#[test]
fn every_bundled_file_is_in_the_project() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    assert!(bundled_files().contains(&"data/words/dictionary.bin"));
    for file in bundled_files() {
        assert!(project.join(file).is_file(), "{file}");
    }
}
