//! All that differs between native and browser builds: two bodies with the same modules.
//!
//! | Module | Job |
//! |---|---|
//! | `tasks` | runs futures, timers and slow work |
//! | `http`, `socket` | make the client; listen on a WebSocket |
//! | `picture` | decodes a JPEG or PNG off the main thread |
//! | `store`, `download_cache` | keep saves; keep downloads |
//! | `files` | gives the player a file, and takes one |
//! | `import` | makes a map of a player's file, off the main thread |
//! | `bundle` | reads a game's large files |
//! | `audio` | plays sounds |
//! | `tab` | remembers the game over a reload, hears of a press on the loading page, and knows whether there is a keyboard |
//! | `links` | hears of share links that are opened |
//! | `calendar` | gives dates in the player's time zone |
//! | `locale` | knows the player's language and country |
//! | `announce` | tells the world outside the window how the game stands |

#![allow(missing_docs, reason = "each item is written twice, and the table above says what for")]

mod address;
pub mod clock;
pub mod download;
mod fault;
mod pixels;
pub mod png;

pub use address::{is_loopback, parse_web_address};
pub use pixels::Pixels;

cfg_select! {
    target_arch = "wasm32" => {
        mod web;
        pub use web::*;
    }
    _ => {
        mod native;
        pub use native::*;
    }
}
