//! Passwords, tokens and digests.

use std::sync::{Mutex, PoisonError};

use argon2::password_hash::phc::{Output, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use data_encoding::{BASE32_NOPAD, HEXLOWER};
use geo_vermonter_protocol::PASSWORD_LENGTH;
use ring::rand::{SecureRandom, SystemRandom};
use unicode_normalization::UnicodeNormalization;

/// Argon2's memory, used again and again: glibc would keep each freed 19 MiB for the thread that
/// freed it. There are only as many as there have been workers hashing at once.
static SPARE_MEMORY: Mutex<Vec<Vec<Block>>> = Mutex::new(Vec::new());

/// A password in composed form, since keyboards differ in how they send an accent.
pub(crate) struct Password(String);

impl Password {
    pub(crate) fn new(typed: &str) -> Result<Self, &'static str> {
        let longest = *PASSWORD_LENGTH.end();
        let composed: String = typed.chars().take(4 * longest + 1).nfc().collect();
        let fits = PASSWORD_LENGTH.contains(&composed.chars().count());
        fits.then_some(Self(composed)).ok_or("A password has 8 to 256 characters.")
    }

    /// Argon2id with 19 MiB, two passes and a new salt. It blocks.
    pub(crate) fn hash(&self) -> String {
        let (params, salt) = (Params::default(), random::<16>());
        let hash = PasswordHash {
            algorithm: Algorithm::Argon2id.ident(),
            version: Some(Version::V0x13.into()),
            params: (&params).try_into().expect("they are the library's own"),
            salt: Some(Salt::new(&salt).expect("16 bytes make a salt")),
            hash: Some(self.derive(params, &salt).expect("a password is within Argon2's limits")),
        };
        hash.to_string()
    }

    /// It blocks for as long with no hash as with one.
    pub(crate) fn matches(&self, hash: Option<&str>) -> bool {
        let Some(hash) = hash.and_then(|hash| PasswordHash::new(hash).ok()) else {
            std::hint::black_box(self.hash());
            return false;
        };
        let (Ok(params), Some(salt)) = (Params::try_from(&hash), hash.salt) else { return false };
        // Outputs are compared in constant time.
        self.derive(params, &salt).is_some_and(|output| Some(output) == hash.hash)
    }

    fn derive(&self, params: Params, salt: &[u8]) -> Option<Output> {
        let spare = || SPARE_MEMORY.lock().unwrap_or_else(PoisonError::into_inner);
        let mut memory = spare().pop().unwrap_or_default();
        memory.resize(params.block_count(), Block::default());
        let (argon2, mut output) = (Argon2::from(params), [0; Params::DEFAULT_OUTPUT_LEN]);
        let derived = argon2.hash_password_into_with_memory(
            self.0.as_bytes(),
            salt,
            &mut output,
            &mut memory,
        );
        // What is left in it would make the password cheaper to guess.
        memory.fill(Block::default());
        spare().push(memory);
        derived.ok().and_then(|()| Output::new(&output).ok())
    }
}

pub(crate) fn new_token() -> String {
    HEXLOWER.encode(&random::<32>())
}

/// Sixteen letters and digits, for a player to type once.
pub(crate) fn new_password() -> String {
    BASE32_NOPAD.encode(&random::<10>()).to_lowercase()
}

/// Never 0, and small enough for JavaScript to hold.
pub(crate) fn new_id() -> i64 {
    (u64::from_le_bytes(random()) >> 11).max(1) as i64
}

/// SHA-256.
pub(crate) fn digest(text: &str) -> String {
    HEXLOWER.encode(ring::digest::digest(&ring::digest::SHA256, text.as_bytes()).as_ref())
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    SystemRandom::new().fill(&mut bytes).expect("the system has random numbers");
    bytes
}

#[cfg(test)]
mod tests {
    use argon2::{PasswordHasher, PasswordVerifier};

    use super::*;

    /// Released servers stored the library's own hashes.
    #[test]
    fn our_hashes_and_the_librarys_check_each_other_and_all_use_one_buffer() {
        let [right, wrong] = ["maple-syrup", "apple-cider"].map(|it| Password::new(it).unwrap());
        let theirs = Argon2::default().hash_password(b"maple-syrup").unwrap().to_string();
        assert!(right.matches(Some(&theirs)) && !wrong.matches(Some(&theirs)));

        let ours = right.hash();
        assert!(ours.starts_with("$argon2id$v=19$m=19456,t=2,p=1$") && ours != right.hash());
        assert!(Argon2::default().verify_password(b"maple-syrup", ours.as_str()).is_ok());

        std::thread::spawn(move || wrong.hash()).join().unwrap();
        assert_eq!(SPARE_MEMORY.lock().unwrap().len(), 1);
    }
}
