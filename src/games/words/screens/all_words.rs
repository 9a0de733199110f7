//! The All Words page: every word on the board that has just been played.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_rules::words::{Filter, Listed, Order, Show, Word};
use geo_vermonter_text::count;

use super::grid::BoardTurn;
use super::options::choose;
use super::review::RoundReview;
use super::word_row::WordRow;
use crate::games::words::dictionaries::Dictionaries;
use crate::ui::widgets::{Button, Look, TextField};
use crate::ui::{Dialogs, widgets};

/// A large board has thousands, which are too many to lay out in every frame.
const AT_A_TIME: usize = 60;

#[derive(Default)]
pub(super) struct Listing {
    filter: Filter,
    more_shown: usize,
    shows_filters: bool,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut review): (ResMut<Dialogs>, ResMut<RoundReview>),
    (dictionaries, turn): (Res<Dictionaries>, Res<BoardTurn>),
    mut listing: Local<Listing>,
) -> Result {
    let Some(ending) = &mut review.0 else {
        dialogs.close_page();
        return Ok(());
    };
    if dialogs.just_opened() {
        (listing.more_shown, listing.filter.length) = (0, None);
        listing.filter.search.clear();
    }
    let mut chosen = None;
    dialogs.show_page(contexts.ctx_mut()?, 520.0, |ui, height| {
        // So that the controls stay where they are as the list shrinks.
        ui.set_min_height(height.min(620.0));
        widgets::scroll(ui, height, |ui| {
            listing.controls(ui, &ending.all.lengths());
            let words = ending.all.shown(&listing.filter);
            widgets::caption(ui, &count(words.len(), "word", "words"));
            let most = AT_A_TIME * (1 + listing.more_shown);
            ui.spacing_mut().item_spacing.y = 2.0;
            for word in words.iter().take(most) {
                let language = ending.variant.language;
                let meaning = dictionaries.definitions.in_language(word.placed.word, language);
                let row = WordRow {
                    word: &word.spelling,
                    meaning: &(remarks(word) + &meaning.unwrap_or_default()),
                    points: word.points,
                    path: word.placed.path,
                    board: (ending.variant.size, **turn),
                    is_chosen: false,
                };
                chosen = chosen.or(row.show(ui).clicked().then_some(word.placed));
            }
            if words.len() > most && ui.add(Button::new("Show More")).clicked() {
                listing.more_shown += 1;
            }
        });
    });
    if chosen.is_some() {
        ending.chosen = chosen;
        dialogs.close_page();
    }
    Ok(())
}

impl Listing {
    fn controls(&mut self, ui: &mut Ui, lengths: &[usize]) {
        let filter = &mut self.filter;
        choose(ui, "Order", &mut filter.order, &Order::ALL, Order::name);
        let fold = Button::new("Filter").unfolded(self.shows_filters).look(Look::Heading);
        self.shows_filters ^= widgets::button_row(ui, 36.0, [(fold, ())]).is_some();
        if !self.shows_filters {
            return;
        }
        choose(ui, "Show", &mut filter.show, &Show::ALL, Show::name);
        widgets::caption(ui, "Letters");
        let place = lengths.iter().position(|&length| Some(length) == filter.length);
        let mut tab = place.map_or(0, |place| place + 1);
        let titles = ["Any".to_owned()].into_iter().chain(lengths.iter().map(usize::to_string));
        widgets::tabs(ui, &mut tab, titles);
        filter.length = tab.checked_sub(1).map(|place| lengths[place]);
        ui.add(TextField::new(&mut filter.search, "With these letters", Word::LONGEST));
        let rare = Button::new("Rare words too").ticked(filter.rare).look(Look::Heading);
        filter.rare ^= widgets::button_row(ui, 36.0, [(rare, ())]).is_some();
    }
}

fn remarks(word: &Listed) -> String {
    let remarks = [
        (word.found, "Found. "),
        (word.vocabulary, "Vocabulary. "),
        (word.needs_blank, "With a blank. "),
        (!word.common && !word.needs_blank, "Rare. "),
    ];
    remarks.into_iter().filter_map(|(holds, remark)| holds.then_some(remark)).collect()
}
