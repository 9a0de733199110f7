//! A result that is too slow to work out in every frame.

/// The last result, and what it was worked out from.
pub(super) struct Kept<K, T>(Option<(K, T)>);

impl<K, T> Default for Kept<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, T> Kept<K, T> {
    pub(super) fn get(&mut self, key: K, work_out: impl FnOnce() -> T) -> &T {
        self.0.take_if(|(kept_for, _)| *kept_for != key);
        &self.0.get_or_insert_with(|| (key, work_out())).1
    }
}
