//! From flags or `config.json` to a running app.

mod core_plugins;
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
        mod engine;
        mod native;
        pub use engine::Engine;
        pub use native::{add_game, run};
    }
}
