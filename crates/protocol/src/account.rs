//! Accounts. What holds a secret has no `Debug`, so that it cannot end up in a log.

use serde::{Deserialize, Serialize};

/// For `POST /api/register` and `POST /api/login`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Credentials {
    /// In any case or Unicode form.
    pub name: String,
    /// As it was typed.
    pub password: String,
    /// For registering on a server that asks for an invitation code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invitation: Option<String>,
}

/// A login, which lasts 30 days.
#[derive(Clone, Serialize, Deserialize)]
pub struct Token {
    /// Sent as `Authorization: Bearer <token>`.
    pub token: String,
}

/// For `POST /api/me/password`.
#[derive(Clone, Serialize, Deserialize)]
pub struct NewPassword {
    /// The present one.
    pub password: String,
    /// The one to replace it.
    pub new_password: String,
}

/// For `POST /api/me/delete`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Confirmation {
    /// The account's password.
    pub password: String,
}

/// From `GET /api/me` and `PUT /api/me`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Me {
    /// Tells the account from an earlier one of its name. An older server gives none.
    #[serde(default)]
    pub id: Option<String>,
    /// The name as it was registered, and as boards show it.
    pub name: String,
    /// The game to return to.
    pub last_game: Option<String>,
}

/// For `PUT /api/me`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// The game to return to.
    pub last_game: String,
}
