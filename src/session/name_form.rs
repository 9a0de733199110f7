//! The field in which a guest gives or changes their name.

use bevy_egui::egui::Ui;
use geo_vermonter_language::t;
use geo_vermonter_saves::tidy_name;
use geo_vermonter_saves::{BadName, MAX_NAME_CHARS, Profile};

use crate::ui::widgets;
use crate::ui::widgets::{Button, Holds, TextField};

/// Unless it is told to, it never takes the focus, so that a game's keys still work beside it.
#[derive(Default)]
pub(crate) struct NameForm {
    pub typed: String,
    refusal: Option<BadName>,
    takes_focus: bool,
}

impl NameForm {
    pub(crate) fn holding(name: &str) -> Self {
        Self { typed: name.to_owned(), ..Self::default() }
    }

    pub(crate) fn taking_focus(self) -> Self {
        Self { takes_focus: true, ..self }
    }

    /// Returns whether `take` was given the name, and took it.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        [label, button]: [&str; 2],
        take: impl FnOnce(&str) -> Result<(), BadName>,
    ) -> bool {
        let row = ui.horizontal(|ui| {
            let field = TextField::new(&mut self.typed, label, MAX_NAME_CHARS);
            let field = if self.takes_focus { field.takes_focus() } else { field };
            let field = ui.add(field.holds(Holds::Nickname).width(ui.available_width() - 84.0));
            self.refusal.take_if(|_| field.changed());
            let pressed = ui.add(Button::new(button).width(76.0).height(38.0)).clicked();
            let taken = (pressed || widgets::entered(&field)).then(|| take(&self.typed));
            if taken == Some(Ok(())) {
                field.surrender_focus();
            }
            taken
        });
        let is_taken = row.inner == Some(Ok(()));
        if let Some(taken) = row.inner {
            self.refusal = taken.err();
        }
        self.refusal.iter().for_each(|refusal| widgets::error_text(ui, refusal));
        is_taken
    }
}

/// A name from a code, which may have none.
pub(crate) fn shown_name(name: &str) -> String {
    Some(tidy_name(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| t!("name-anonymous"))
}

/// A guest may have none.
pub(crate) fn player_name(player: &Profile) -> String {
    if player.name().is_empty() { t!("name-guest") } else { player.name().to_owned() }
}
