//! The page that loads a list of the player's own.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use geo_vermonter_rules::words::OwnList;

use crate::games::words::dictionaries::Dictionaries;
use crate::session::SaveData;
use crate::ui::widgets::{Button, grouped};
use crate::ui::{Dialogs, FileField, Waker, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut dictionaries): (ResMut<Dialogs>, ResMut<Dictionaries>),
    (mut saves, waker): (ResMut<SaveData>, Res<Waker>),
    mut file: Local<FileField>,
    mut drops: MessageReader<FileDragAndDrop>,
) -> Result {
    dictionaries.fault.take_if(|_| dialogs.just_opened());
    drops.read().for_each(|drop| _ = file.take_drop(drop));
    match file.collect() {
        Some(Ok((_, bytes))) => dictionaries.read_list(bytes, &waker),
        Some(Err(cause)) => dictionaries.fault = Some(cause),
        None => {}
    }
    dialogs.show_page(contexts.ctx_mut()?, 480.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            let in_use = match &dictionaries.own {
                _ if dictionaries.is_reading() => "Reading the list…".to_owned(),
                Some((list, _)) => format!("Your own list: {} words, with {} entries skipped", grouped(list.word_count() as i64), grouped(list.skipped as i64)),
                None => format!("The built-in dictionary: {} words", grouped(dictionaries.built_in.word_count() as i64)),
            };
            widgets::heading(ui, in_use, 17.0);
            widgets::muted(ui, "You can play with a list of your own, such as a tournament's: a text file with a word on each line. Definitions after the words do no harm. It counts from the next round. Such rounds are ranked apart, and the daily always uses the built-in dictionary.");
            file.show(ui, "Load a List", OwnList::MAX_BYTES, &waker);
            dictionaries.fault.iter().for_each(|fault| widgets::error_text(ui, fault));
            if dictionaries.own.is_some() && ui.add(Button::new("Use the Built-in Dictionary")).clicked() {
                dictionaries.drop_list(&mut saves);
            }
        });
    });
    Ok(())
}
