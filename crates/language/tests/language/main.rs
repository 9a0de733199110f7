//! The messages of every language, against each other and against the code.

#![allow(clippy::unwrap_used, reason = "a test's helpers should fail where the fault is")]

mod complete;
mod from_english;
mod speaking;
