//! A plot that is for sale, and the choice of a valley.

use bevy::prelude::*;
use geo_vermonter_rules::city::{Action, Valley};

use super::layout::{Layout, card_heading};
use super::screen::Screen;
use crate::games::city::input::Intent;
use crate::games::city::tool_state::Card;
use crate::session::random;
use crate::ui::widgets::{self, Button, Look, TextField};

const LONGEST_CODE: usize = 40;

pub(super) fn show_plot(mut screen: Screen) -> Result {
    let Some(Card::Plot(plot)) = screen.tools.card else { return Ok(()) };
    let (context, city) = (screen.contexts.ctx_mut()?, screen.session.game());
    let mut is_closed = false;
    Layout::of(context).card(context, &screen.dialogs, "Land for sale", |ui, _| {
        is_closed = card_heading(ui, "Land for Sale");
        widgets::muted(ui, "Its price counts towards your net worth. Water, woods and rocks cannot be built on, but their neighbours may like them.");
        let (label, check) = (format!("Buy for {}", city.land_price().short()), city.check_buy_land(plot));
        let buy = Button::new(&label).key("Enter").look(Look::Primary).enabled(check.is_ok());
        screen.intents.write_batch(widgets::button_row(ui, 40.0, [(buy, Intent::Act(Action::BuyLand(plot)))]));
        check.err().into_iter().for_each(|why| widgets::error_text(ui, why));
    });
    screen.tools.card.take_if(|_| is_closed);
    Ok(())
}

pub(super) fn show_valleys(
    mut screen: Screen,
    (mut typed, mut fault): (Local<String>, Local<Option<String>>),
) -> Result {
    if screen.dialogs.just_opened() {
        (*typed, *fault) = default();
    }
    let (here, mut chosen) = (screen.session.game().valley(), None);
    screen.dialogs.show_page(screen.contexts.ctx_mut()?, 400.0, |ui, _| {
        if let Some(here) = here {
            widgets::heading(ui, format!("This is valley {here}"), 18.0);
        }
        widgets::muted(ui, "Type a friend's code to build in the same valley as they do, or try another. You can move until you first build.");
        let field = TextField::new(&mut typed, "A valley's code", LONGEST_CODE).takes_focus();
        let is_entered = widgets::entered(&ui.add(field));
        fault.iter().for_each(|fault| widgets::error_text(ui, fault));
        let go = Button::new("Go There").look(Look::Primary).enabled(!typed.trim().is_empty());
        let pressed = widgets::button_row(ui, 40.0, [(Button::new("Any Other"), false), (go, true)]);
        match pressed.or(is_entered.then_some(true)).map(|is_typed| (is_typed, typed.parse::<Valley>())) {
            Some((false, _)) => chosen = Some(Valley::from_seed(random())),
            Some((true, Ok(valley))) => chosen = Some(valley),
            Some((true, Err(cause))) => *fault = Some(cause.to_string()),
            None => {}
        }
    });
    if let Some(valley) = chosen {
        screen.intents.write(Intent::Act(Action::Settle(valley)));
        screen.dialogs.close_page();
    }
    Ok(())
}
