//! Registering, logging in, and looking after an account.

use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use geo_vermonter_protocol::{Confirmation, Credentials, Me, NewPassword, Preferences, Token};

use super::extract::{AppState, Login, json};
use crate::app::App;
use crate::check;
use crate::name::{LoginKey, Name};
use crate::net::Caller;
use crate::refusal::{Refusal, Result};
use crate::secrets::Password;
use crate::store::Account;

pub(super) async fn register(
    State(app): AppState,
    Extension(caller): Extension<Caller>,
    body: Bytes,
) -> Result<Json<Token>> {
    let sent: Credentials = json(&body, "name and password")?;
    if sent.invitation.is_some() {
        // A guess at the code counts like a guess at a password.
        app.limits.hashes_by_address.take(caller.0)?;
    }
    app.registration.admit(sent.invitation.as_deref())?;
    let name = Name::new(&sent.name).map_err(Refusal::malformed)?;
    let taken = || Refusal::new(StatusCode::CONFLICT, "That name is taken.");
    if app.store.account_named(&name.login_key()).await?.is_some() {
        return Err(taken());
    }
    if app.store.has_look_alike(&name).await? {
        let sentence = "That name and another player's are too alike. Please choose another.";
        return Err(Refusal::new(StatusCode::CONFLICT, sentence));
    }
    let hash = hash(&app, caller, &sent.password).await?;
    let account = app.store.add_account(&name, &hash).await?.ok_or_else(taken)?;
    tracing::info!(account = account.id, "registered");
    token_for(&app, &account).await
}

pub(super) async fn log_in(
    State(app): AppState,
    Extension(caller): Extension<Caller>,
    body: Bytes,
) -> Result<Json<Token>> {
    let sent: Credentials = json(&body, "name and password")?;
    let key = LoginKey::new(&sent.name).ok_or_else(wrong_login)?;
    let account = app.store.account_named(&key).await?;
    let hash = account.as_ref().map(|account| account.password_hash.clone());
    let is_right = is_right(&app, caller, &key.0, &sent.password, hash).await?;
    token_for(&app, &account.filter(|_| is_right).ok_or_else(wrong_login)?).await
}

pub(super) async fn log_out(State(app): AppState, login: Login) -> Result<StatusCode> {
    app.store.log_out(&login.token_hash).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn me(Login { account, .. }: Login) -> Json<Me> {
    Json(Me { id: Some(account.id.to_string()), name: account.name, last_game: account.last_game })
}

pub(super) async fn set_preferences(
    State(app): AppState,
    Login { account, .. }: Login,
    body: Bytes,
) -> Result<Json<Me>> {
    let Preferences { last_game } = json(&body, "last_game")?;
    check::usual_mode(&last_game).ok_or_else(|| Refusal::malformed(check::no_such_game()))?;
    if account.last_game.as_ref() != Some(&last_game) {
        app.limits.saves.take(account.id)?;
        app.store.set_last_game(account.id, &last_game).await?;
    }
    Ok(Json(Me {
        id: Some(account.id.to_string()),
        name: account.name,
        last_game: Some(last_game),
    }))
}

pub(super) async fn change_password(
    State(app): AppState,
    Extension(caller): Extension<Caller>,
    login: Login,
    body: Bytes,
) -> Result<StatusCode> {
    let sent: NewPassword = json(&body, "password and new_password")?;
    confirm(&app, caller, &login.account, &sent.password).await?;
    let hash = hash(&app, caller, &sent.new_password).await?;
    app.store.set_password(login.account.id, &hash, Some(&login.token_hash)).await?;
    tracing::info!(account = login.account.id, "changed its password");
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn delete(
    State(app): AppState,
    Extension(caller): Extension<Caller>,
    Login { account, .. }: Login,
    body: Bytes,
) -> Result<StatusCode> {
    let Confirmation { password } = json(&body, "password")?;
    confirm(&app, caller, &account, &password).await?;
    app.store.delete_account(account.id).await?;
    tracing::info!(account = account.id, "deleted");
    Ok(StatusCode::NO_CONTENT)
}

fn wrong_login() -> Refusal {
    Refusal::new(StatusCode::UNAUTHORIZED, "That name and password do not match.")
}

async fn token_for(app: &App, account: &Account) -> Result<Json<Token>> {
    Ok(Json(Token { token: app.store.log_in(account).await?.ok_or_else(wrong_login)? }))
}

async fn hash(app: &App, caller: Caller, typed: &str) -> Result<String> {
    let password = Password::new(typed).map_err(Refusal::malformed)?;
    app.limits.hashes_by_address.take(caller.0)?;
    app.hashers.run(move || password.hash()).await
}

/// 403 and not 401, which would tell the client that its login has ended.
async fn confirm(app: &App, caller: Caller, account: &Account, typed: &str) -> Result<()> {
    let hash = Some(account.password_hash.clone());
    let is_right = is_right(app, caller, &account.name_key, typed, hash).await?;
    is_right.then_some(()).ok_or(Refusal::new(StatusCode::FORBIDDEN, "That password is wrong."))
}

/// A guess is counted before it is tried, so that many at once gain nothing. The narrowest limit
/// comes first, so that one guesser uses up little of what a whole class shares.
async fn is_right(
    app: &App,
    caller: Caller,
    name_key: &str,
    typed: &str,
    hash: Option<String>,
) -> Result<bool> {
    let (limits, guesser) = (&app.limits, (name_key.to_owned(), caller.0));
    limits.guesses_by_name_and_address.take(guesser.clone())?;
    limits.hashes_by_address.take(caller.0)?;
    limits.guesses_by_name.take(guesser.0.clone())?;
    let Ok(password) = Password::new(typed) else { return Ok(false) };
    let is_right = app.hashers.run(move || password.matches(hash.as_deref())).await?;
    if is_right {
        limits.guesses_by_name_and_address.forgive(&guesser);
        limits.guesses_by_name.forgive(&guesser.0);
    }
    Ok(is_right)
}
