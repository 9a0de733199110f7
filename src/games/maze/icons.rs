//! The shared icons, and those that only this game needs.

egui_phosphor::subset! {
    mod phosphor {
        use bold::{
            DOOR_OPEN, GHOST, HEARTBEAT,
        };
    }
}
pub(super) use phosphor::bold::{DOOR_OPEN, FONT, GHOST, HEARTBEAT};

pub(super) use crate::ui::theme::icons::*;
