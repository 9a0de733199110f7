//! Who may make an account.

use std::fs;

use anyhow::{Context, ensure};
use axum::http::StatusCode;
use unicode_normalization::UnicodeNormalization;

use crate::cli::ServeOptions;
use crate::refusal::{Refusal, Result};
use crate::secrets::digest;

pub(crate) enum Registration {
    Open,
    Closed,
    /// A digest, so that the time of a comparison tells nothing of the code.
    Invited {
        digest: String,
    },
}

impl Registration {
    pub(crate) fn new(options: &ServeOptions) -> anyhow::Result<Self> {
        let code = match (&options.invitation_file, &options.invitation) {
            _ if options.close_registration => return Ok(Self::Closed),
            (Some(file), _) => {
                let bytes =
                    fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
                geo_vermonter_text::decode(&bytes).text.into_owned()
            }
            (None, Some(code)) => code.clone(),
            (None, None) => return Ok(Self::Open),
        };
        ensure!(code.trim().lines().count() == 1, "the invitation code must be one line of text");
        Ok(Self::Invited { digest: digest_of(&code) })
    }

    /// The game asks for a code when a refusal has the words "invitation code".
    pub(crate) fn admit(&self, invitation: Option<&str>) -> Result<()> {
        let sentence = match (self, invitation) {
            (Self::Open, _) => return Ok(()),
            (Self::Closed, _) => "This server takes no new accounts.",
            (Self::Invited { digest }, Some(sent)) if digest_of(sent) == *digest => return Ok(()),
            (Self::Invited { .. }, Some(_)) => "That invitation code is wrong.",
            (Self::Invited { .. }, None) => "This server needs an invitation code. Ask its host.",
        };
        Err(Refusal::new(StatusCode::FORBIDDEN, sentence))
    }
}

/// A code is copied from a blackboard, on a phone that adds a capital and a space.
fn digest_of(code: &str) -> String {
    digest(&code.trim().to_lowercase().nfc().collect::<String>())
}
