//! The page for words of the player's own: a vocabulary to teach, or a whole list.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_rules::Code;
use geo_vermonter_rules::words::{Language, OwnList, Setup, Vocabulary, Words};

use crate::games::words::dictionaries::Dictionaries;
use crate::games::words::next_round::{Choices, NextRound};
use crate::session::{SaveData, random};
use crate::shell::SiteLinks;
use crate::ui::widgets::{Button, Look, TextField, grouped};
use crate::ui::{Dialogs, FileField, Waker, widgets};

const LONGEST_VOCABULARY: usize = 400;

#[derive(Default)]
pub(super) struct VocabularyForm {
    typed: String,
    fault: Option<String>,
    /// The choices that a code was made for, and the code.
    code: Option<(Choices, String)>,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut dictionaries): (ResMut<Dialogs>, ResMut<Dictionaries>),
    (mut saves, mut next): (ResMut<SaveData>, ResMut<NextRound>),
    (waker, site): (Res<Waker>, Res<SiteLinks>),
    (mut file, mut form): (Local<FileField>, Local<VocabularyForm>),
    mut drops: MessageReader<FileDragAndDrop>,
) -> Result {
    if dialogs.just_opened() {
        dictionaries.fault = None;
        *form = VocabularyForm { typed: next.vocabulary.spellings().join(", "), ..default() };
    }
    drops.read().for_each(|drop| _ = file.take_drop(drop));
    let language = next.variant.language;
    match file.collect() {
        Some(Ok((_, bytes))) => dictionaries.read_list(bytes, language, &waker),
        Some(Err(cause)) => dictionaries.fault = Some(cause),
        None => {}
    }
    dialogs.show_page(contexts.ctx_mut()?, 480.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            describe_list(ui, &dictionaries, language);
            file.show(ui, "Load a List", OwnList::MAX_BYTES, &waker);
            dictionaries.fault.iter().for_each(|fault| widgets::error_text(ui, fault));
            let built_in = Button::new("Use the Built-in Dictionary");
            if dictionaries.own.is_some() && ui.add(built_in).clicked() {
                dictionaries.drop_list(&mut saves);
            }
            ui.separator();
            if let Some(vocabulary) = form.edit(ui, &next) {
                next.set_vocabulary(vocabulary, &mut saves);
            }
            form.offer_link(ui, &next, &dictionaries, &site);
        });
    });
    Ok(())
}

fn describe_list(ui: &mut Ui, dictionaries: &Dictionaries, language: Language) {
    let count = |count: usize| grouped(count as i64);
    let in_use = match (&dictionaries.own, dictionaries.built_in.get(language)) {
        _ if dictionaries.is_reading() => "Reading the list…".to_owned(),
        (Some((list, _)), _) => format!(
            "Your own list: {} words, with {} entries skipped",
            count(list.word_count()),
            count(list.skipped)
        ),
        (None, Some(it)) => format!("The built-in dictionary: {} words", count(it.word_count())),
        (None, None) => "The built-in dictionary".to_owned(),
    };
    widgets::heading(ui, in_use, 17.0);
    let Some((list, dictionary)) = &dictionaries.own else {
        let invitation = "You can play with a list of your own, of any length: a text file with a word on each line. Definitions after the words do no harm.";
        return widgets::muted(ui, invitation);
    };
    dictionary.grading().into_iter().for_each(|grading| _ = ui.label(grading));
    list.warning().into_iter().for_each(|warning| widgets::error_text(ui, warning));
    if list.looks_spanish() && language != Language::Spanish {
        ui.label("It looks Spanish. For a tile with Ñ, choose Spanish in Options.");
    }
    let terms = "It counts from the next round. Such rounds are ranked apart, and the daily always uses the built-in dictionary.";
    widgets::muted(ui, terms);
}

impl VocabularyForm {
    /// Returns the vocabulary to use from now on, if the player has changed it.
    fn edit(&mut self, ui: &mut Ui, next: &NextRound) -> Option<Vocabulary> {
        widgets::heading(ui, "Vocabulary", 17.0);
        let bonus = Vocabulary::BONUS;
        let about = format!(
            "Up to twelve words to learn. They are planted in the boards, and each is worth {bonus} more points."
        );
        widgets::muted(ui, about);
        let field = TextField::new(&mut self.typed, "Vocabulary", LONGEST_VOCABULARY);
        let is_entered = widgets::entered(&ui.add(field.hint("glacier, delta, plateau")));
        let plant = Button::new("Plant These Words").look(Look::Primary);
        let stop = Button::new("Stop Planting").enabled(!next.vocabulary.is_empty());
        let pressed = widgets::button_row(ui, 40.0, [(plant, true), (stop, false)]);
        self.fault.iter().for_each(|fault| widgets::error_text(ui, fault));
        if !pressed.or(is_entered.then_some(true))? {
            self.typed.clear();
        }
        let read = Vocabulary::read(&self.typed, next.variant.language);
        self.fault = read.as_ref().err().map(ToString::to_string);
        read.ok()
    }

    fn offer_link(
        &mut self,
        ui: &mut Ui,
        next: &NextRound,
        dictionaries: &Dictionaries,
        site: &SiteLinks,
    ) {
        let dictionary = dictionaries.built_in.get(next.variant.language);
        let Some(dictionary) = dictionary.filter(|_| !next.vocabulary.is_empty()) else { return };
        if self.code.as_ref().is_none_or(|(made_for, _)| *made_for != **next) {
            match Setup::deal(dictionary, random(), next.options(true)) {
                Ok(it) => {
                    self.code = Some(((**next).clone(), Code::to_play::<Words>(&it).to_string()))
                }
                Err(cause) => return widgets::error_text(ui, cause),
            }
        }
        widgets::report(ui, "Your next rounds have these words. This gives a class the same:");
        self.code.iter().for_each(|(_, code)| widgets::share_box(ui, code, site.site_url.as_ref()));
    }
}
