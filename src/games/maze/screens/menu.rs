//! Before a round: the home page, and the options over the splash art.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Context, Ui};
use geo_vermonter_rules::Game;
use geo_vermonter_rules::maze::{Maze, Options};

use super::screen::{Screen, area_and_card, card, is_short};
use crate::games::maze::art::MazeArt;
use crate::games::maze::choices::Choices;
use crate::games::maze::icons;
use crate::games::maze::info::{DESCENT, RULES, TITLE};
use crate::games::maze::input::{Intent, key_labels};
use crate::session::{DealRequests, RoundIntent};
use crate::shell::{SiteLinks, about_links};
use crate::ui::widgets::{Button, Look};
use crate::ui::{Settings, widgets};

pub(super) fn show_home(mut screen: Screen, site: Res<SiteLinks>) -> Result {
    let context = screen.contexts.ctx_mut()?;
    backdrop(context, &screen.art, Color32::from_gray(120));
    let short = is_short(context);
    card(context, &screen.dialogs, |ui| {
        widgets::heading(ui, TITLE, 32.0);
        let mut go_on = |ui: &mut Ui| {
            let button =
                Button::new("Into the Dark").icon(icons::PLAY).key("Enter").look(Look::Primary);
            screen.intents.write_batch(widgets::button_row(
                ui,
                44.0,
                [(button, Intent::ShowOptions)],
            ));
        };
        if short {
            go_on(ui);
        }
        widgets::caption(ui, "How to play");
        RULES.into_iter().for_each(|rule| _ = ui.label(rule));
        let [steps, _] = key_labels(ui.ctx());
        widgets::muted(
            ui,
            format!(
                "{steps} or the arrow keys move, one turn a press, and Space waits. Or click or tap a tile to walk there. Nothing moves until you do. There are frightening pictures and sounds."
            ),
        );
        if !short {
            go_on(ui);
        }
        widgets::caption(ui, "Built with");
        widgets::muted(
            ui,
            "Rust, Bevy and egui. The art is model-drawn, and the sound is synthesised.",
        );
        about_links(ui, &site);
    });
    Ok(())
}

pub(super) fn show_options(
    mut screen: Screen,
    mut settings: ResMut<Settings>,
    requests: Res<DealRequests<Maze>>,
) -> Result {
    let context = screen.contexts.ctx_mut()?;
    backdrop(context, &screen.art, Color32::WHITE);
    let (mut edited, mut choices) = (settings.clone(), Choices::of(&settings));
    let (short, is_descent) = (is_short(context), choices.descent);
    card(context, &screen.dialogs, |ui| {
        widgets::heading(ui, TITLE, 32.0);
        let games = [(false, "One Maze"), (true, "The Descent")];
        choices.descent = widgets::choice(ui, "Game", &games, is_descent).unwrap_or(is_descent);
        let mut go_on = |ui: &mut Ui| {
            let label = match (requests.next(), is_descent) {
                (Some(_), _) => "Carving the Maze…",
                (None, true) => "Begin the Descent",
                (None, false) => "Enter the Maze",
            };
            let start = Button::new(label).icon(icons::PLAY).key("Enter").look(Look::Primary);
            screen.rounds.write_batch(widgets::button_row(ui, 44.0, [(start, RoundIntent::Start)]));
        };
        if short {
            go_on(ui);
        }
        if is_descent {
            ui.label(DESCENT);
        } else {
            choices.options = maze_options(ui, choices.options);
            choices.forgetful ^= switch(ui, "Remember tiles that I have seen", !choices.forgetful);
            choices.lights_on ^=
                switch(ui, "Lights on, for learning (unranked)", choices.lights_on);
        }
        widgets::caption(ui, "Sound");
        widgets::volume(ui, &mut edited);
        ui.add_space(6.0);
        if !short {
            go_on(ui);
        }
        screen.rounds.write_batch(screen.session.next_steps(ui, 40.0));
        let help = Button::new("How to Play").icon(icons::INFO).key("Esc");
        screen.intents.write_batch(widgets::button_row(ui, 40.0, [(help, Intent::ShowHome)]));
    });
    if choices != Choices::of(&settings) {
        edited.set_for_game(Maze::ID, choices);
    }
    settings.set_if_neq(edited);
    Ok(())
}

fn backdrop(context: &Context, art: &MazeArt, tint: Color32) {
    let (bounds, _) = area_and_card(context);
    art.splash.cover(&widgets::ground_painter(context, bounds), bounds, 0.7, tint);
}

/// A new size brings its own number of monsters.
fn maze_options(ui: &mut Ui, mut options: Options) -> Options {
    let (mut size, easy) = (options.size(), options.easy());
    widgets::caption(ui, &format!("Size: {size} by {size}"));
    if widgets::slider(ui, "Size", &mut size, Options::SIZES) {
        options = Options::new(size).unwrap_or(options);
    }
    let mut monsters = options.monsters();
    widgets::caption(ui, &format!("Monsters: {monsters}"));
    widgets::slider(ui, "Monsters", &mut monsters, options.monster_range());
    let easy = easy ^ switch(ui, "Easier: monsters hunt only within 12 steps", easy);
    options.with_monsters(monsters).unwrap_or(options).with_easy(easy)
}

fn switch(ui: &mut Ui, label: &str, on: bool) -> bool {
    widgets::button_row(ui, 36.0, [(Button::new(label).ticked(on).look(Look::Heading), ())])
        .is_some()
}
