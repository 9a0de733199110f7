//! Share links: the one that opened the page, and any that is opened in it later.

use super::{host, tasks};

pub fn on_each(heard: impl Fn(String) + 'static) {
    tasks::spawn(async move {
        while let Some(fragment) = host::next_link().await.as_string() {
            heard(fragment);
        }
    });
}
