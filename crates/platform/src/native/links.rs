//! Links open in a browser, so none comes here; a code is pasted instead.

pub fn on_each(_: impl Fn(String) + 'static) {}
