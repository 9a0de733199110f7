//! Logging in and out, and what becomes of the play of an account that has been deleted.

use crate::device::Saves;
use crate::profile::{Identity, OWNER, Owner};
use crate::profile_id::{ProfileId, tidy_name};
use crate::storage::SYNC;

/// An account that a server has let the player into.
pub struct Login {
    /// Where the server's routes begin.
    pub server: String,
    /// As it was registered.
    pub name: String,
    /// The server's own id for the account, if it gives one.
    pub account: Option<String>,
    /// What later requests show.
    pub token: String,
}

impl Saves {
    /// The login of the account that is playing, if it is on this server and has not ended.
    pub fn token_for(&self, server: &str) -> Option<&str> {
        self.device.token.as_deref().filter(|_| self.player().is_account_on(server))
    }

    /// Opens an account's play, and closes whatever was open.
    pub fn log_in(&mut self, Login { server, name, account, token }: Login) {
        let (id, may_be_another) = (ProfileId::of_account(&server, &name), account.is_none());
        self.add_profile(&id, Identity { name, server: Some(server), account, heir: None });
        if may_be_another {
            self.sync_afresh(&id);
        }
        self.check_owner(&id);
        self.hand_over(id, Some(token));
    }

    /// Closes the account's play at once. What it has not synced waits for its next login.
    pub fn log_out(&mut self) {
        let guest = self.guest("");
        self.hand_over(guest, None);
    }

    /// The account that is playing has been deleted, and its play here becomes a guest's.
    pub fn keep_account_as_guest(&mut self) {
        if self.device.player.is_account() {
            self.turn_into_guest(&self.device.player.clone());
        }
    }

    /// The server has ended the login. The account's play stays open, but cannot sync.
    pub(crate) fn drop_token(&mut self) {
        self.set_player(self.device.player.clone(), None);
    }

    /// Goes on with any login or deletion that a kill cut off.
    pub(crate) fn settle_accounts(&mut self) {
        let accounts = self.profiles.keys().filter(|id| id.is_account());
        for id in accounts.cloned().collect::<Vec<_>>() {
            match self.profiles[&id].identity.heir {
                Some(_) => self.turn_into_guest(&id),
                None => self.check_owner(&id),
            }
        }
    }

    fn check_owner(&mut self, id: &ProfileId) {
        let profile = &self.profiles[id];
        let Some(account) = profile.identity.account.clone() else { return };
        match &profile.owner {
            Some(owner) if *owner == account => return,
            // The account that had this name was deleted elsewhere.
            Some(_) if profile.has_play(&self.storage) => {
                let guest = self.guest_after(id);
                self.move_play(id, &guest);
            }
            _ => self.sync_afresh(id),
        }
        self.edit(id, |profile, storage| {
            storage.set_document(&id.key(OWNER), &Owner { account: account.clone() });
            profile.owner = Some(account);
        });
    }

    /// What has been synced may have gone to an earlier account of the same name.
    fn sync_afresh(&mut self, id: &ProfileId) {
        self.edit(id, |profile, storage| {
            storage.remove(&id.key(SYNC));
            profile.history.forget_uploads();
        });
    }

    fn turn_into_guest(&mut self, account: &ProfileId) {
        let identity = self.profiles[account].identity.clone();
        let named =
            identity.heir.clone().filter(|it| !it.is_account() && self.profiles.contains_key(it));
        let guest = named.unwrap_or_else(|| self.guest_after(account));
        self.add_profile(account, Identity { heir: Some(guest.clone()), ..identity });
        self.move_play(account, &guest);
        if self.device.player == *account {
            self.set_player(guest, None);
        }
        self.remove_if_empty(account);
    }

    fn guest_after(&mut self, account: &ProfileId) -> ProfileId {
        self.guest(&self.free_name(&tidy_name(self.profiles[account].shown_name())))
    }
}
