//! The tiles face down, under a card: before a round, and in a pause.

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use geo_vermonter_rules::words::Variant;

use super::grid::Grid;
use super::tiles::draw_face;
use crate::games::words::icons;
use crate::ui::theme::{Palette, rgb};
use crate::ui::widgets::{self, Button, Look};

#[derive(Clone, Copy)]
pub(super) enum Cover<'a> {
    Welcome {
        variant: Variant,
        has_vocabulary: bool,
    },
    /// A round that somebody else chose.
    Ready {
        variant: Variant,
        has_vocabulary: bool,
    },
    Paused,
    Fetching,
    Unfetched(&'a str),
}

/// Returns whether its button was pressed.
pub(super) fn show(ui: &mut Ui, grid: Grid, cover: Cover) -> bool {
    grid.cells().for_each(|cell| _ = draw_face(ui.painter(), grid, cell, rgb(0xD9B27C)));
    let rules = |variant: Variant, has_vocabulary| {
        let planted = if has_vocabulary { ", with a vocabulary" } else { "" };
        format!("{}{planted}.", variant.description())
    };
    let (title, text, label) = match cover {
        Cover::Welcome { variant, has_vocabulary } => {
            let how = "Drag, tap or type words of three letters or more through tiles that touch.";
            let terms = match variant.is_default() && !has_vocabulary {
                true => "You have sixty seconds.".to_owned(),
                false => rules(variant, has_vocabulary),
            };
            ("Words with Myself", format!("{how} {terms}"), Some("Start a Round"))
        }
        Cover::Ready { variant, has_vocabulary } => {
            let terms = rules(variant, has_vocabulary);
            ("Ready?", format!("{terms} The round starts when you do."), Some("Go On"))
        }
        Cover::Paused => {
            ("Paused", "The clock is stopped, and the board is covered.".to_owned(), Some("Go On"))
        }
        Cover::Fetching => ("One moment", "The dictionary is on its way.".to_owned(), None),
        Cover::Unfetched(cause) => ("No dictionary", widgets::sentence(cause), Some("Try Again")),
    };
    let roomy = grid.rect.width() > 320.0;
    let size = vec2((grid.rect.width() - 24.0).min(380.0), if roomy { 220.0 } else { 124.0 });
    let card: Rect = Align2::CENTER_CENTER.align_size_within_rect(size, grid.rect);
    let contents = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        widgets::heading(ui, title, if roomy { 28.0 } else { 20.0 });
        if roomy {
            ui.label(text);
        }
        let button = Button::new(label?).icon(icons::PLAY).key("Enter").look(Look::Primary);
        widgets::button_row(ui, 44.0, [(button, ())])
    };
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(card));
    widgets::card_frame(Palette::of(ui.ctx())).show(&mut ui, contents).inner.is_some()
}
