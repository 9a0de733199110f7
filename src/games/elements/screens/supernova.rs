//! The Supernova page: choosing the next star, and seeing what would be kept, lost and gained.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use geo_vermonter_rules::elements::{Action, Challenge, Preview, StarKind};

use super::element::needs;
use super::screen::Screen;
use crate::games::elements::play::Intent;
use crate::ui::widgets::{self, Button, Look};

#[derive(Default)]
pub(super) struct NextStar {
    kind: usize,
    /// 0 for none.
    challenge: usize,
}

pub(super) fn show(mut screen: Screen, mut next: Local<NextStar>) -> Result {
    if screen.dialogs.just_opened() {
        next.challenge = 0;
    }
    let (game, mut answer) = (screen.session.game(), None);
    screen.dialogs.show_page(screen.contexts.ctx_mut()?, 600.0, |ui, height| {
        let kind = StarKind::ALL[next.kind];
        let challenge = next.challenge.checked_sub(1).map(|place| Challenge::ALL[place]);
        let preview = game.preview(kind, challenge);
        widgets::scroll(ui, height - 56.0, |ui| {
            widgets::caption(ui, "The next star");
            widgets::tabs(ui, &mut next.kind, StarKind::ALL.map(StarKind::name));
            kind.strengths().iter().for_each(|strength| line(ui, strength));
            widgets::muted(ui, kind.fact());
            widgets::tile(ui, true, |ui| outlook(ui, &preview));
            widgets::caption(ui, "Challenge");
            let names = ["None"].into_iter().chain(Challenge::ALL.map(Challenge::name));
            widgets::tabs(ui, &mut next.challenge, names);
            if let Some(challenge) = challenge {
                let reward = match game.has_beaten(challenge) {
                    true => "You have had its reward.".to_owned(),
                    false => format!("Reward: {}.", challenge.reward().label(Challenge::PERCENT)),
                };
                line(ui, &format!("{} {reward}", challenge.task()));
            }
            let lists = [
                ("You gain", &preview.gained),
                ("You keep", &preview.kept),
                ("You lose", &preview.lost),
            ];
            for (title, entries) in lists {
                widgets::caption(ui, title);
                entries.iter().for_each(|entry| line(ui, entry));
            }
            needs(ui, preview.missing.as_slice());
        });
        let blow_up =
            Button::new("Blow It Up").look(Look::Danger).enabled(preview.missing.is_none());
        let buttons =
            [(Button::new("Not Yet"), None), (blow_up, Some(Action::Supernova(kind, challenge)))];
        answer = widgets::button_row(ui, 44.0, buttons);
    });
    if let Some(action) = answer {
        screen.intents.write_batch(action.map(Intent::Act));
        screen.dialogs.close_page();
    }
    Ok(())
}

fn line(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).size(15.0));
}

fn outlook(ui: &mut Ui, preview: &Preview) {
    let percent = |share: u64| format!("{}% of now", widgets::grouped(share as i64));
    widgets::line(ui, "Speed, once regrown", percent(preview.speed), true);
    widgets::line(ui, "Next 20 elements' cost", percent(preview.cost), true);
    if !preview.favoured.is_empty() {
        let symbols = Vec::from_iter(preview.favoured.iter().map(|element| element.symbol()));
        widgets::muted(ui, format!("Cheaper: {}.", symbols.join(", ")));
    }
}
