//! From flags or `config.json` to a running app.

mod engine;
mod options;
mod parts;

cfg_select! {
    target_arch = "wasm32" => {
        mod config;
        mod web;
        pub use web::run;
    }
    _ => {
        mod cli;
        mod native;
        pub use native::{add_game, run};
    }
}

pub use engine::Engine;
