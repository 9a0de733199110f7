//! Finished rounds: each goes up once, and those of other devices come down.

use geo_vermonter_protocol::RecordPage;
use geo_vermonter_rules::{RoundId, Summary};

use super::synced::Synced;
use crate::device::Saves;
use crate::history::Upload;
use crate::merge::{ProfileContents, RoundEntry, Source};
use crate::profile::Profile;

/// Those that the server does not have.
pub(super) fn unsent(profile: &Profile) -> impl Iterator<Item = &Summary> {
    profile.history.lines().filter(|line| line.upload != Upload::Done).map(|line| &line.summary)
}

/// The oldest that can be read, so that the first try at a daily gets there first.
pub(super) fn next_to_send(
    saves: &mut Saves,
    is_refused: impl Fn(RoundId) -> bool,
) -> Option<(RoundId, String)> {
    loop {
        let due = unsent(saves.player()).filter(|round| !is_refused(round.id));
        let id = due.min_by_key(|round| round.began)?.id;
        let checked = |json: &str| Summary::of_json(json).map(|_| json.to_owned());
        let json = saves.edit_player(|profile, storage| profile.read_round(storage, id, checked));
        if let Some(json) = json {
            return Some((id, json));
        }
    }
}

/// A round that cannot be read is kept and stepped over. Returns whether to fetch another page.
pub(super) fn take_page(saves: &mut Saves, after: i64, page: RecordPage) -> bool {
    let rounds = page.records.into_iter().map(|json| RoundEntry { json, ..RoundEntry::default() });
    let play = ProfileContents { rounds: rounds.collect(), ..ProfileContents::default() };
    let merged = saves.edit_player(|profile, storage| profile.merge(storage, play, Source::Server));
    saves.generation += u64::from(merged.rounds > 0);
    // Damage that was found meanwhile has set the cursor back, to fetch the lost round again.
    let was_set_back = Synced::read(&mut saves.storage, &saves.device.player).cursor != after;
    if !was_set_back {
        Synced::edit(&mut saves.storage, &saves.device.player, |synced| {
            synced.cursor = page.cursor
        });
    }
    was_set_back || (page.more && page.cursor > after)
}
