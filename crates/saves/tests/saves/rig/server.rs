//! A server in memory, with the real one's rules for versions of a round and revisions of a save.

use std::collections::BTreeMap;

use geo_vermonter_protocol::{Receipt, RecordPage, SaveReceipt, StoredSave};
use geo_vermonter_saves::{Login, Request, Trouble};
use serde::Serialize;
use serde_json::Value;

pub const ADDRESS: &str = "https://server.test/api";
/// Few, so that a download takes several pages.
const PAGE_RECORDS: usize = 3;

#[derive(Default)]
pub struct Server {
    accounts: BTreeMap<String, Account>,
    /// The name that each is a login of.
    tokens: BTreeMap<String, String>,
    /// For ids and tokens.
    issued: usize,
}

#[derive(Default)]
pub struct Account {
    id: usize,
    /// The first version of each round. A cursor is a place in it.
    pub rounds: Vec<String>,
    /// Versions that diverged from the first, which no device is sent.
    pub kept_rounds: Vec<String>,
    /// Every revision of each game's save. Only the last can be fetched.
    pub saves: BTreeMap<&'static str, Vec<String>>,
}

pub fn refusal(status: u16) -> Trouble {
    Trouble { status: Some(status), text: format!("It said {status}.") }
}

impl Server {
    /// A name that is not known is registered.
    pub fn account(&mut self, name: &str) -> &mut Account {
        self.issued += 1;
        let id = self.issued;
        self.accounts.entry(name.to_owned()).or_insert_with(|| Account { id, ..Account::default() })
    }

    pub fn log_in(&mut self, name: &str) -> Login {
        let account = Some(self.account(name).id.to_string());
        let token = format!("token-{}", self.issued);
        self.tokens.insert(token.clone(), name.to_owned());
        Login { server: ADDRESS.to_owned(), name: name.to_owned(), account, token }
    }

    pub fn knows(&self, token: &str) -> bool {
        self.tokens.contains_key(token)
    }

    pub fn end_logins(&mut self, name: &str) {
        self.tokens.retain(|_, of| of != name);
    }

    pub fn delete(&mut self, name: &str) {
        self.end_logins(name);
        self.accounts.remove(name);
    }

    pub fn answer(&mut self, token: &str, request: &Request) -> Result<String, Trouble> {
        let name = self.tokens.get(token).ok_or(refusal(401))?;
        let account = self.accounts.get_mut(name).unwrap();
        match request {
            Request::FetchRounds { after } => body(account.page(*after as usize)),
            Request::SendRound { json } => body(account.add_round(json)?),
            Request::FetchSave { game } => body(account.save(game).ok_or(refusal(404))?),
            Request::SendSave { game, base, json } => body(account.put_save(game, *base, json)?),
        }
    }
}

impl Account {
    pub fn save(&self, game: &str) -> Option<StoredSave> {
        let revisions = self.saves.get(game)?;
        let (revision, save) = (revisions.len() as i64, revisions.last()?.clone());
        Some(StoredSave { revision, saved: 0, ranked: true, save })
    }

    fn page(&self, after: usize) -> RecordPage {
        let records: Vec<_> = self.rounds.iter().skip(after).take(PAGE_RECORDS).cloned().collect();
        let cursor = after + records.len();
        RecordPage { records, cursor: cursor as i64, more: cursor < self.rounds.len() }
    }

    /// Only finished rounds are sent, so none goes on from another.
    fn add_round(&mut self, json: &str) -> Result<Receipt, Trouble> {
        let sent: Value = json.parse().unwrap();
        let stored = self.rounds.iter().chain(&self.kept_rounds);
        let versions = stored.filter(|it| it.contains(sent["id"].as_str().unwrap()));
        let versions: Vec<Value> = versions.flat_map(|it| it.parse()).collect();
        if versions.iter().any(|version| version["actions"] == sent["actions"]) {
            return Err(refusal(409));
        }
        let list = if versions.is_empty() { &mut self.rounds } else { &mut self.kept_rounds };
        list.push(json.to_owned());
        Ok(Receipt { record: 1, ranked: true, why_not: None })
    }

    fn put_save(
        &mut self,
        game: &'static str,
        base: i64,
        json: &str,
    ) -> Result<SaveReceipt, Trouble> {
        let revisions = self.saves.entry(game).or_default();
        match revisions.last() {
            Some(current) if current == json => {}
            Some(_) if base != revisions.len() as i64 => return Err(refusal(409)),
            _ => revisions.push(json.to_owned()),
        }
        Ok(SaveReceipt { revision: revisions.len() as i64, ranked: true, why_not: None })
    }
}

fn body(answer: impl Serialize) -> Result<String, Trouble> {
    Ok(serde_json::to_string(&answer).unwrap())
}
