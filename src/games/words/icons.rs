//! The shared icons, and those that only this game needs.

egui_phosphor::subset! {
    mod phosphor {
        use bold::{
            BOOK_OPEN, LIGHTBULB, LIGHTNING, REPEAT, STAR, TEXT_AA, TIMER,
        };
    }
}
pub(super) use phosphor::bold::{
    BOOK_OPEN, FONT, LIGHTBULB, LIGHTNING, REPEAT, STAR, TEXT_AA, TIMER,
};

pub(super) use crate::ui::theme::icons::*;
