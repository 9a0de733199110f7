//! What can be asked of the server about an account.

use geo_vermonter_protocol::{Confirmation, Credentials, Me, NewPassword, Token};
use geo_vermonter_saves::{Login, Trouble};

use super::api::Api;

pub(crate) enum Ask {
    LogIn(Credentials),
    Register(Credentials),
    ChangePassword(NewPassword),
    Download,
    Delete(Confirmation),
}

pub(crate) enum Done {
    LoggedIn(Login),
    PasswordChanged,
    Downloaded(String),
    Deleted,
}

pub(crate) async fn carry_out(ask: Ask, api: Api) -> Result<Done, Trouble> {
    match ask {
        Ask::LogIn(credentials) => log_in("login", credentials, api).await,
        Ask::Register(credentials) => log_in("register", credentials, api).await,
        Ask::ChangePassword(passwords) => {
            api.post(&["me", "password"], &passwords).text().await.map(|_| Done::PasswordChanged)
        }
        Ask::Download => api.get(&["me", "data"]).of_any_size().text().await.map(Done::Downloaded),
        Ask::Delete(password) => {
            api.post(&["me", "delete"], &password).text().await.map(|_| Done::Deleted)
        }
    }
}

async fn log_in(route: &str, credentials: Credentials, api: Api) -> Result<Done, Trouble> {
    let Token { token } = api.post(&[route], &credentials).json().await?;
    let api = Api { token: Some(token.clone()), ..api };
    let Me { id, name, .. } = api.get(&["me"]).json().await?;
    Ok(Done::LoggedIn(Login { server: api.url(&[]).into(), name, account: id, token }))
}
