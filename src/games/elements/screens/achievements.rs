//! The achievements: first those to claim, then those under way, then what has been learnt.

use bevy_egui::egui::{RichText, Ui};
use geo_vermonter_rules::elements::{Achievement, Action, Challenge, Elementary, Progress, Reward};

use crate::games::elements::icons;
use crate::ui::widgets::{self, Button, Look};

pub(super) fn show(ui: &mut Ui, game: &Elementary, actions: &mut Vec<Action>) {
    let totals = Reward::ALL.map(|reward| reward.label(game.bonus(reward)));
    widgets::muted(ui, format!("So far: {}.", totals.join("; ")));
    let all = || Achievement::all().map(|achievement| (achievement, game.progress(achievement)));
    for achievement in game.unclaimed() {
        widgets::tile(ui, true, |ui| {
            widgets::heading(ui, format!("{} {}", icons::TROPHY, achievement.name()), 17.0);
            ui.label(RichText::new(achievement.fact()).size(15.0));
            widgets::caption(ui, "Claim one");
            actions.extend(claim(ui, achievement));
        });
    }
    widgets::caption(ui, "To do");
    for (achievement, progress) in all() {
        let Progress::UnderWay(done, of) = progress else { continue };
        widgets::tile(ui, false, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            widgets::heading(ui, achievement.name(), 16.0);
            widgets::muted(ui, achievement.task());
            if of > 1 {
                widgets::meter(ui, done as f32 / of as f32);
            }
        });
    }
    for challenge in Challenge::ALL {
        widgets::tile(ui, false, |ui| {
            let (is_beaten, name) = (game.has_beaten(challenge), challenge.name());
            let sign = if is_beaten { icons::CHECK_CIRCLE } else { icons::SUN };
            widgets::heading(ui, format!("{sign} Challenge star: {name}"), 16.0);
            let offer = format!("{} Choose it at a supernova.", challenge.task());
            widgets::muted(ui, if is_beaten { challenge.fact() } else { &offer });
        });
    }
    let claimed = Vec::from_iter(all().filter(|(_, progress)| *progress == Progress::Claimed));
    widgets::caption(ui, &format!("Claimed: {} of {}", claimed.len(), all().count()));
    for (achievement, _) in claimed {
        widgets::tile(ui, false, |ui| {
            widgets::heading(ui, format!("{} {}", icons::CHECK_CIRCLE, achievement.name()), 16.0);
            ui.label(RichText::new(achievement.fact()).size(15.0));
        });
    }
}

fn claim(ui: &mut Ui, achievement: Achievement) -> Option<Action> {
    let labels = Reward::ALL.map(|reward| reward.label(Achievement::PERCENT));
    let buttons = labels.iter().zip(Reward::ALL).map(|(label, reward)| {
        let button = Button::new(label).description(achievement.name()).look(Look::Primary);
        (button, Action::Claim(achievement, reward))
    });
    match ui.available_width() > 640.0 {
        true => widgets::button_row(ui, 38.0, buttons),
        false => buttons.filter_map(|button| widgets::button_row(ui, 38.0, [button])).last(),
    }
}
