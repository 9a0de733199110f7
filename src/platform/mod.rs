//! All that differs between native and browser builds: two bodies with the same modules.
//!
//! | Module | Job |
//! |---|---|
//! | `launch` | reads the options and opens the window |
//! | `tasks` | runs futures, timers and slow work |
//! | `http` | makes the client |
//! | `socket` | listens on a WebSocket |
//! | `picture` | decodes a JPEG or PNG off the main thread |
//! | `store` | keeps saves |
//! | `shelf` | keeps downloads |
//! | `files` | gives the player a file, and takes one |
//! | `bundle` | reads a game's large files |
//! | `audio` | plays sounds |
//! | `tab` | remembers the game over a reload, and knows whether there is a keyboard |
//! | `links` | hears of share links that are opened |
//! | `calendar` | gives dates in the player's time zone |
//! | `clipboard` | finds out whether a copy worked |
//! | `accessibility` | shows the controls to a screen reader, and takes its requests |
//! | `announce` | tells the world outside the window how the game stands |

cfg_select! {
    target_arch = "wasm32" => {
        mod web;
        pub(crate) use web::*;
    }
    _ => {
        mod native;
        pub(crate) use native::*;
    }
}
