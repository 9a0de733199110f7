//! How code names a message.

use std::fmt;

use crate::current::format;

/// A message in the language in use: `t!("steps-left", count = steps)`, or `t!("greeting", name)`.
///
/// A value is anything that displays. One whose name ends in `count` also chooses a plural.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::format($id, &[$((stringify!($name), &$crate::t!(@ $name $($value)?))),*])
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// A [`Message`], for a constant or a table.
#[macro_export]
macro_rules! message {
    ($id:literal) => {
        $crate::Message($id)
    };
}

/// A message with no variables, which displays in whichever language is then in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message(#[doc(hidden)] pub &'static str);

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format(self.0, &[]))
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        format(message.0, &[])
    }
}
