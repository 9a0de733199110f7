//! One element: how to make it and what is missing, its burners, and its stock.

use bevy_egui::egui::{self, RichText, Ui};
use geo_vermonter_rules::elements::guide::Entry;
use geo_vermonter_rules::elements::{
    Action, Amount, Burner, Element, Elementary, Energy, Holding, Missing, Order, Rate, Rates,
    Reaction, Recipe, Refused,
};

use super::atom;
use super::screen::Forecast;
use crate::games::elements::icons;
use crate::games::elements::selection::Selection;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look};
use crate::ui::{theme, widgets};

pub(super) fn show(
    ui: &mut Ui,
    game: &Elementary,
    Forecast { rates, hint }: &Forecast,
    selection: &Selection,
    entry: Option<&Entry>,
) -> Vec<Action> {
    let (element, hinted, mut actions) = (selection.selected, hint.action, Vec::new());
    // On a phone the buttons come first.
    let roomy = ui.clip_rect().height() > 450.0;
    if let Some(entry) = entry.filter(|_| roomy) {
        ui.horizontal(|ui| {
            atom::show(ui, entry, 84.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                widgets::heading(ui, element.name(), 24.0);
                widgets::muted(ui, format!("Element {}. {}.", entry.number, entry.family));
                widgets::muted(
                    ui,
                    if game.has_found(element) { "Found." } else { "Not found yet." },
                );
            });
        });
    }
    if element == Element::HYDROGEN {
        widgets::muted(ui, "Hydrogen-1 is gathered, by hand or by collectors from the workshop.");
    }
    for recipe in game.recipes(element) {
        let is_hinted = matches!(hinted, Some(Action::Make(of, _) | Action::Build(of) | Action::Switch(of, _)) if of == recipe.reaction);
        let tile = widgets::tile(ui, is_hinted, |ui| {
            actions.extend(reaction(ui, game, &recipe).or(burner(ui, game, &recipe, rates, hinted)))
        });
        if is_hinted && selection.seeking {
            tile.scroll_to_me(None);
        }
    }
    let holdings = game.holdings(element);
    if !holdings.is_empty() {
        widgets::caption(ui, "In stock");
    }
    actions.extend(holdings.iter().filter_map(|holding| stock(ui, holding, rates)));
    actions
}

pub(super) fn equation(reaction: Reaction) -> String {
    reaction.to_string().replace("->", icons::ARROW_RIGHT)
}

pub(super) fn own_energy(reaction: Reaction) -> String {
    format!(
        "{} {:.3} MeV",
        if reaction.mev() < 0.0 { "takes in" } else { "gives" },
        reaction.mev().abs()
    )
}

pub(super) fn needs(ui: &mut Ui, missing: &[Missing]) {
    if !missing.is_empty() {
        let list: Vec<_> = missing.iter().map(Missing::to_string).collect();
        let text = RichText::new(format!("{} Needs {}.", icons::LOCK_SIMPLE, list.join(", and ")));
        ui.label(text.font(theme::bold(14.0)).color(Palette::of(ui.ctx()).danger));
    }
}

/// There is none for an order that the queue would never take.
pub(super) fn queue_button(ui: &mut Ui, game: &Elementary, order: Order) -> Option<Action> {
    let (label, is_open) = match game.can_queue(order) {
        Ok(()) => ("Queue", true),
        Err(Refused::AlreadyQueued) => ("Queued", false),
        Err(Refused::QueueFull) => ("The Queue Is Full", false),
        Err(_) => return None,
    };
    let about = order.to_string();
    let button = Button::new(label).icon(icons::LIST).description(&about).enabled(is_open);
    widgets::button_row(ui, 32.0, [(button, Action::Queue(order))])
}

fn reaction(ui: &mut Ui, game: &Elementary, recipe: &Recipe) -> Option<Action> {
    let reaction = recipe.reaction;
    widgets::heading(ui, equation(reaction), 17.0);
    let costs = [
        (recipe.running, "to run the machine"),
        (recipe.tuning, "to tune it, once"),
        (recipe.fetching, "for machines to make its ingredients"),
    ];
    let costs: Vec<_> = costs
        .iter()
        .filter(|(cost, _)| *cost != Energy::ZERO)
        .map(|(cost, purpose)| format!("{cost} {purpose}"))
        .collect();
    ui.label(
        RichText::new(format!("{} The reaction {}.", icons::LIGHTNING, own_energy(reaction)))
            .size(14.0),
    );
    if !costs.is_empty() {
        ui.label(
            RichText::new(format!(
                "{} Apart from that, it costs {}.",
                icons::WRENCH,
                costs.join("; ")
            ))
            .size(14.0),
        );
    }
    let (most, possible) = (format!("Max ({})", recipe.most), recipe.missing.is_empty());
    let product = reaction.product().to_string();
    let buttons = [
        (Button::new("Make 1").look(Look::Primary).enabled(possible), Amount::One),
        (Button::new("Make 10").enabled(recipe.most.0 >= 10), Amount::Ten),
        (Button::new(&most).enabled(possible), Amount::Max),
    ];
    let buttons = buttons.map(|(button, amount)| (button.description(&product), amount));
    let amount = widgets::button_row(ui, 38.0, buttons);
    needs(ui, &recipe.missing);
    let order = (!possible).then_some(Order::Make(reaction, 1));
    let queued = order.and_then(|order| queue_button(ui, game, order));
    widgets::muted(ui, reaction.note());
    amount.map(|amount| Action::Make(reaction, amount)).or(queued)
}

fn burner(
    ui: &mut Ui,
    game: &Elementary,
    recipe: &Recipe,
    rates: &Rates,
    hinted: Option<Action>,
) -> Option<Action> {
    let (label, enabled, action, ticked) = match recipe.burner? {
        Burner::ForSale { missing: Some(Missing::FirstRun), .. } => return None,
        Burner::ForSale { price, missing } => (
            format!("Build a Burner: {price}"),
            missing.is_none(),
            Action::Build(recipe.reaction),
            None,
        ),
        Burner::Built { on: true, top_speed } => (
            format!(
                "Burner on: {}, of {top_speed}",
                Rate(rates.runs(recipe.reaction).0.min(top_speed.0))
            ),
            true,
            Action::Switch(recipe.reaction, false),
            Some(true),
        ),
        Burner::Built { on: false, .. } => {
            ("Burner off".to_owned(), true, Action::Switch(recipe.reaction, true), Some(false))
        }
    };
    let button = Button::new(&label).enabled(enabled).look(if hinted == Some(action) {
        Look::Primary
    } else {
        Look::Plain
    });
    let button = ticked.map_or(button.clone().icon(icons::HAMMER), |on| button.ticked(on));
    let pressed = widgets::button_row(ui, 36.0, [(button, action)]);
    let order = (!enabled).then_some(Order::Build(recipe.reaction));
    order.and_then(|order| queue_button(ui, game, order)).or(pressed)
}

fn stock(ui: &mut Ui, holding: &Holding, rates: &Rates) -> Option<Action> {
    let nuclide = holding.nuclide;
    widgets::heading(ui, format!("{} {nuclide} ({})", holding.stock, rates.of(nuclide)), 15.0);
    let reserve = holding.reserve?;
    let row = ui.horizontal_top(|ui| {
        ui.add_sized(
            [170.0, 32.0],
            egui::Label::new(RichText::new(format!("Burners must leave {reserve}")).size(14.0)),
        );
        let button = |label, icon| Button::new(label).icon(icon).icon_only(true);
        let fewer = (
            button("Leave Fewer", icons::MINUS).enabled(reserve.0 > 0),
            Holding::reserve_below(reserve.0),
        );
        widgets::button_row(
            ui,
            32.0,
            [fewer, (button("Leave More", icons::PLUS), Holding::reserve_above(reserve.0))],
        )
    });
    Some(Action::Keep(nuclide, row.inner?))
}
