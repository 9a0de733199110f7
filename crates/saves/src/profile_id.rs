//! What tells one player from another: an id that begins each of their keys, and a name.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The longest name of a guest. An account's may be a little longer.
pub const MAX_NAME_CHARS: usize = 24;
const GUEST: &str = "guest-";
const ACCOUNT: &str = "account-";

/// It says by itself whether it is an account's, so no damage can open an account's play to guests.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ProfileId(String);

impl ProfileId {
    /// It follows from the name, so that an import that was cut off goes on with the same guest.
    pub(crate) fn of_guest(first_name: &str, attempt: u32) -> Self {
        Self(format!("{GUEST}{}", digest(&format!("{attempt} {}", first_name.to_lowercase()))))
    }

    pub(crate) fn of_account(server: &str, name: &str) -> Self {
        Self(format!("{ACCOUNT}{}", digest(&format!("{server} {name}"))))
    }

    /// The profile that a key belongs to.
    pub(crate) fn of_key(key: &str) -> Option<Self> {
        let (id, _) = key.split_once('/')?;
        (id.starts_with(GUEST) || id.starts_with(ACCOUNT)).then(|| Self(id.to_owned()))
    }

    /// Whether it is an account's, and not a guest's.
    pub fn is_account(&self) -> bool {
        self.0.starts_with(ACCOUNT)
    }

    pub(crate) fn key(&self, part: &str) -> String {
        format!("{}/{part}", self.0)
    }
}

fn digest(text: &str) -> String {
    Sha256::digest(text).iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

/// A name as it is kept: one line, with single spaces, and no longer than the limit.
pub fn tidy_name(typed: &str) -> String {
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
    let spaced = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    spaced.chars().take(MAX_NAME_CHARS).collect::<String>().trim_end().to_owned()
}

pub(crate) fn name_key(name: &str) -> String {
    tidy_name(name).to_lowercase()
}
