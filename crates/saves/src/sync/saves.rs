//! The open save of each endless game. A slot is written over only by a later stage of itself.

use geo_vermonter_protocol::StoredSave;
use geo_vermonter_rules::endless::Stage;
use geo_vermonter_rules::{RoundId, Summary, Unreadable};

use super::synced::{ServerSave, Synced};
use crate::device::Saves;
use crate::profile::Slot;

/// The server's save, where both it and the open one have play that the other lacks.
pub struct Conflict {
    /// How it stands.
    pub theirs: Summary,
    /// When the server took it, in milliseconds after the Unix epoch.
    pub saved: i64,
    json: String,
    seen: ServerSave,
}

pub(super) fn known(saves: &mut Saves, game: &str) -> Option<ServerSave> {
    Synced::read(&mut saves.storage, &saves.device.player).saves.get(game).copied()
}

pub(super) fn set_known(saves: &mut Saves, game: &str, known: Option<ServerSave>) {
    Synced::edit(&mut saves.storage, &saves.device.player, |synced| {
        match known {
            Some(known) => synced.saves.insert(game.to_owned(), known),
            None => synced.saves.remove(game),
        };
    });
}

/// The open save, unless the server has the same.
pub(super) fn unsent<'a>(
    saves: &'a Saves,
    game: &str,
    known: Option<ServerSave>,
) -> Option<&'a Slot> {
    let open = saves.player().open_slot(game)?;
    known.is_none_or(|known| known.fingerprint != open.fingerprint()).then_some(open)
}

/// `in_doubt` says that what was last sent may have replaced the save that is known.
pub(super) fn take_fetched(
    saves: &mut Saves,
    game: &str,
    in_doubt: bool,
    StoredSave { revision, saved, save: json, .. }: StoredSave,
) -> Result<Option<Conflict>, Unreadable> {
    let (theirs, stage) = (Summary::of_save(&json)?, Stage::of(&json)?);
    if theirs.game != game {
        return Err(Unreadable::Damaged("it belongs to another game".to_owned()));
    }
    let seen =
        ServerSave { revision, id: theirs.id, fingerprint: stage.fingerprint(), deleted: false };
    let (known, player) = (known(saves, game), saves.player());
    let is_here = player.slots(game).any(|slot| slot.summary.id == theirs.id);
    if known
        .is_some_and(|it| ServerSave { deleted: false, ..it } == seen && (is_here || it.deleted))
    {
        return Ok(None);
    }
    let leads_to_theirs = |slot: &Slot| slot.stage().is_some_and(|ours| stage.includes(&ours));
    let unsent = unsent(saves, game, known.filter(|_| !in_doubt));
    let has_own_play = unsent.is_some_and(|open| !leads_to_theirs(open));
    let holder = player.slot_with(game, &stage).map(|slot| slot.key);
    let prequel = player.slots(game).find(|slot| leads_to_theirs(slot)).map(|slot| slot.key);
    let fetched = Conflict { theirs, saved, json, seen };
    let key = match holder {
        Some(key) => key,
        None if has_own_play => return Ok(Some(fetched)),
        None => fetched.write(saves, prequel),
    };
    fetched.settle(saves, (!has_own_play).then_some(key));
    Ok(None)
}

impl Conflict {
    /// Either way the device then holds both, and the open one goes up as the next revision.
    pub(super) fn resolve(self, saves: &mut Saves, take_theirs: bool) {
        let key = self.write(saves, None);
        self.settle(saves, take_theirs.then_some(key));
    }

    /// Over this slot, or else into a new one. Returns its key.
    fn write(&self, saves: &mut Saves, over: Option<RoundId>) -> RoundId {
        saves.edit_player(|profile, storage| {
            let key = over.unwrap_or_else(|| profile.free_slot_key(storage, self.theirs.id));
            profile.put_slot(storage, key, self.json.clone(), self.theirs.clone());
            key
        })
    }

    /// The revision is noted last: until then, a kill only makes the device fetch it again.
    fn settle(self, saves: &mut Saves, open: Option<RoundId>) {
        let game = &self.theirs.game;
        if open.is_some() {
            saves.edit_player(|profile, storage| profile.set_open(storage, game, open));
        }
        set_known(saves, game, Some(self.seen));
        saves.generation += 1;
    }
}
