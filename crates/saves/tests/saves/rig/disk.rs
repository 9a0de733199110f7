//! A store that can fill up, be damaged, and be cut off between any two writes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard};

use geo_vermonter_saves::{Store, StoreState, is_small};

pub type Values = BTreeMap<String, String>;

/// Its clones are the same disk.
#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<State>>);

#[derive(Default)]
pub struct State {
    /// What outlasts the program.
    pub lasting: Values,
    /// The most bytes that it takes.
    pub room: Option<usize>,
    /// The keys whose values cannot be fetched.
    pub out_of_reach: BTreeSet<String>,
    pub bytes_read: usize,
    pub bytes_written: usize,
    /// What the program reads back.
    current: Values,
    waiting: Vec<(String, Option<String>)>,
}

impl Disk {
    pub fn holding(values: Values) -> Self {
        let state = State { current: values.clone(), lasting: values, ..State::default() };
        Self(Arc::new(Mutex::new(state)))
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// With the changes that are not lasting yet.
    pub fn values(&self) -> Values {
        self.lock().current.clone()
    }

    pub fn keys_with(&self, part: &str) -> Vec<String> {
        self.keys().into_iter().filter(|key| key.contains(part)).collect()
    }

    pub fn waiting(&self) -> usize {
        self.lock().waiting.len()
    }

    /// Leaves no room for more than it holds.
    pub fn fill(&self) {
        let state = &mut *self.lock();
        state.room = Some(size(&state.lasting));
    }

    /// What a kill would leave after the first `written` of the waiting changes. As in a browser,
    /// the small values among the first `reached` get there too.
    pub fn cut_off(&self, written: usize, reached: usize) -> Self {
        let state = self.lock();
        let mut values = state.lasting.clone();
        for (place, (key, value)) in state.waiting.iter().enumerate() {
            if place < written || (place < reached && value.is_some() && is_small(key)) {
                change(&mut values, key, value.clone());
            }
        }
        let disk = Self::holding(values);
        disk.lock().room = state.room;
        disk
    }

    /// Everything that a kill could leave now.
    pub fn every_cut(&self) -> impl Iterator<Item = Self> {
        let all = self.waiting();
        (0..=all).flat_map(move |written| [written, all].map(|it| self.cut_off(written, it)))
    }

    /// Changes a value behind the program's back.
    pub fn spoil(&self, key: &str, spoil: impl FnOnce(&str) -> Option<String>) {
        let state = &mut *self.lock();
        let value = spoil(&state.current[key]);
        change(&mut state.lasting, key, value.clone());
        change(&mut state.current, key, value);
    }
}

impl Store for Disk {
    fn keys(&self) -> Vec<String> {
        self.lock().current.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Result<Option<String>, String> {
        let mut state = self.lock();
        let value = state.current.get(key).cloned();
        state.bytes_read += value.as_ref().map_or(0, String::len);
        if state.out_of_reach.contains(key) { Err("a bad sector".to_owned()) } else { Ok(value) }
    }

    fn set(&mut self, key: &str, value: Option<String>) {
        let mut state = self.lock();
        state.bytes_written += value.as_ref().map_or(0, String::len);
        change(&mut state.current, key, value.clone());
        state.waiting.push((key.to_owned(), value));
    }

    fn commit(&mut self) {
        let state = &mut *self.lock();
        if state.room.is_none_or(|room| size(&state.current) <= room) {
            state.waiting.drain(..).for_each(|(key, it)| change(&mut state.lasting, &key, it));
        }
    }

    fn state(&self) -> StoreState {
        let state = self.lock();
        match state.room {
            _ if state.waiting.is_empty() => StoreState::Written,
            Some(room) if size(&state.current) > room => StoreState::Failing("full".to_owned()),
            _ => StoreState::Writing,
        }
    }
}

pub fn cut_short(text: &str) -> Option<String> {
    Some(text[..text.floor_char_boundary(text.len() / 2)].to_owned())
}

pub fn from_a_later_release(text: &str) -> Option<String> {
    Some(text.replacen("\"format\":1", "\"format\":99", 1))
}

fn change(values: &mut Values, key: &str, value: Option<String>) {
    match value {
        Some(value) => values.insert(key.to_owned(), value),
        None => values.remove(key),
    };
}

fn size(values: &Values) -> usize {
    values.values().map(String::len).sum()
}
