//! What anyone may see: leaderboards, statistics and cities.

use std::collections::hash_map::{Entry, HashMap};

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use geo_vermonter_protocol::{Best, Board, GameStatistics, Player};
use geo_vermonter_rules::city::{Action, City, FIRST_NAME};
use geo_vermonter_rules::endless::{Endless, Save};
use geo_vermonter_rules::{Day, Summary};
use serde::Deserialize;

use super::extract::{AppState, Login};
use super::records::would_spoil;
use super::reply::stored_json;
use crate::app::App;
use crate::name::{LoginKey, check_shown};
use crate::refusal::{Refusal, Result};
use crate::store::{Account, BoardEntry};
use crate::{check, clock};

const LONGEST_MODE: usize = 64;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct BoardQuery {
    mode: String,
    period: String,
}

pub(super) async fn board(
    State(app): AppState,
    login: Option<Login>,
    Path(game): Path<String>,
    Query(BoardQuery { mut mode, period }): Query<BoardQuery>,
) -> Result<Json<Board>> {
    let usual = check::usual_mode(&game).ok_or_else(|| Refusal::missing(check::no_such_game()))?;
    let day = match period.as_str() {
        "" | "all" => None,
        "today" => Some(clock::today()),
        _ => return Err(Refusal::malformed("The period is today or all.")),
    };
    if mode.len() > LONGEST_MODE || !mode.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(Refusal::malformed("That is not the name of a mode."));
    }
    let modes = app.store.modes(&game).await?;
    if mode.is_empty() {
        let scored = modes.iter().find(|mode| *mode == usual).or(modes.first());
        mode = scored.map_or(usual, String::as_str).to_owned();
    }
    let mut top = app.store.top(&game, &mode, day).await?;
    // An account may be older than the check of names.
    top.retain(|entry| check_shown(&entry.row.name).is_ok());
    hide_city_names(&mut top);
    hide_answers(&app, login.as_ref(), &mut top).await?;
    let rows = top.into_iter().map(|entry| entry.row).collect();
    Ok(Json(Board { game, mode, day, modes, rows }))
}

pub(super) async fn player(
    State(app): AppState,
    login: Option<Login>,
    Path(name): Path<String>,
) -> Result<Json<Player>> {
    let account = named(&app, &name).await?;
    let (tallies, saved) =
        (app.store.tallies(account.id).await?, app.store.saved_games(account.id).await?);
    let mut bests = app.store.bests_of(&account).await?;
    hide_city_names(&mut bests);
    hide_answers(&app, login.as_ref(), &mut bests).await?;
    let has_save = |game: &str| saved.iter().any(|saved| saved == game);
    let statistics = |&game: &&str| {
        let tally = tallies.iter().find(|tally| tally.0 == game).map(|tally| (tally.1, tally.2));
        let (played, won) = tally.or(has_save(game).then_some((0, 0)))?;
        let bests = bests.extract_if(.., |best| best.game == game);
        let bests = bests.map(|BoardEntry { mode, row, .. }| Best { mode, row }).collect();
        Some(GameStatistics { game: game.to_owned(), played, won, bests })
    };
    let games = Summary::GAMES.iter().filter_map(statistics).collect();
    let (joined, has_city) = (Day::at(account.joined), has_save(City::ID));
    Ok(Json(Player { name: account.name, joined, games, has_city }))
}

pub(super) async fn city(State(app): AppState, Path(name): Path<String>) -> Result<Response> {
    let city = app.store.save(named(&app, &name).await?.id, City::ID).await?;
    let stored = city.ok_or_else(|| Refusal::missing("That player has no city."))?.save;
    Ok(stored_json(app.checkers.run(move || for_visitors(stored)).await??))
}

/// The save itself, or a copy under the name that every city begins with.
fn for_visitors(stored: String) -> Result<String> {
    let mut save = Save::<City>::from_json(&stored).map_err(Refusal::fault)?;
    if check_shown(save.game().name()).is_ok() {
        return Ok(stored);
    }
    save.apply(Action::Rename(FIRST_NAME.to_owned())).map_err(Refusal::fault)?;
    save.restart_chain();
    Ok(save.to_json())
}

/// A city's title is the name that its player gave it.
fn hide_city_names(entries: &mut [BoardEntry]) {
    for BoardEntry { game, row, .. } in entries {
        if game == City::ID && check_shown(&row.title).is_err() {
            FIRST_NAME.clone_into(&mut row.title);
        }
    }
}

async fn named(app: &App, name: &str) -> Result<Account> {
    let nobody = || Refusal::missing("There is no player of that name.");
    app.store.account_named(&LoginKey::new(name).ok_or_else(nobody)?).await?.ok_or_else(nobody)
}

/// A title names the county, or the best word.
async fn hide_answers(app: &App, asker: Option<&Login>, entries: &mut [BoardEntry]) -> Result<()> {
    let mut spoils = HashMap::new();
    for BoardEntry { game, daily, row, .. } in entries.iter_mut().filter(|it| it.daily.is_some()) {
        let round = (game.as_str(), daily.as_ref());
        if let Entry::Vacant(unknown) = spoils.entry(round) {
            unknown.insert(would_spoil(app, asker, round.0, round.1).await?);
        }
        if spoils[&round] {
            row.title.clear();
        }
    }
    Ok(())
}
