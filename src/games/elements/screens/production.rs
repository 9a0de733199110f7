//! Production: the bottleneck, the queue, and every burner with its flows.

use bevy_egui::egui::{Align, Layout, RichText, Ui};
use geo_vermonter_rules::elements::{
    Action, Activity, Elementary, Line, Nuclide, Order, Queued, Rate, Rates,
};
use geo_vermonter_rules::endless::Span;

use super::element::{equation, queue_button};
use crate::games::elements::icons;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look};
use crate::ui::{theme, widgets};

/// With less, the burners are in one column.
const TWO_COLUMNS: f32 = 700.0;

pub(super) fn show(ui: &mut Ui, game: &Elementary, rates: &Rates, actions: &mut Vec<Action>) {
    let production = game.production(rates);
    widgets::tile(ui, true, |ui| {
        widgets::caption(ui, "Bottleneck");
        widgets::heading(ui, &production.bottleneck.sentence, 17.0);
        let (collected, energy) = (production.collected, production.energy);
        widgets::muted(
            ui,
            format!("Collectors bring {collected} hydrogen. Burners give {energy} a second."),
        );
        actions.extend(production.bottleneck.remedy.and_then(|action| remedy(ui, game, action)));
    });

    let queue = game.queue();
    widgets::caption(ui, &format!("Queue: {} of {}", queue.len(), Order::MOST));
    if queue.is_empty() {
        widgets::muted(
            ui,
            "Press Queue beside anything that you cannot afford yet. It is done as soon as it can be, even while you are away.",
        );
    }
    for (place, queued) in queue.iter().enumerate() {
        widgets::tile(ui, false, |ui| actions.extend(order(ui, queued, place)));
    }
    if game.can_queue(Order::Regrow).is_ok()
        && ui.add(Button::new("Queue the Star's Regrowth")).clicked()
    {
        actions.push(Action::Queue(Order::Regrow));
    }

    widgets::caption(ui, "Burners");
    if production.lines.is_empty() {
        widgets::muted(ui, "Run a fusion by hand, and you can build a burner for it.");
    }
    let across = if ui.available_width() > TWO_COLUMNS { 2 } else { 1 };
    for lines in production.lines.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, line) in columns.iter_mut().zip(lines) {
                ui.vertical(|ui| {
                    widgets::tile(ui, false, |ui| actions.extend(burner(ui, game, line)))
                });
            }
        });
    }
}

/// What costs something is queued, which does it at once if it can be afforded.
fn remedy(ui: &mut Ui, game: &Elementary, action: Action) -> Option<Action> {
    let order = match action {
        Action::Buy(upgrade) => Order::Buy(upgrade, game.level(upgrade) + 1),
        Action::Build(reaction) => Order::Build(reaction),
        _ => {
            return ui
                .add(Button::new("Put It Right").look(Look::Primary))
                .clicked()
                .then_some(action);
        }
    };
    let label = format!("Queue: {order}");
    let button = Button::new(&label).look(Look::Primary).enabled(game.can_queue(order).is_ok());
    ui.add(button).clicked().then_some(Action::Queue(order))
}

fn order(
    ui: &mut Ui,
    Queued { order, missing, wait, .. }: &Queued,
    place: usize,
) -> Option<Action> {
    let name = order.to_string();
    let needs = missing.map(|missing| format!("Needs {missing}."));
    let wait = wait.map(|wait| format!("About {}.", Span(wait)));
    let state = Vec::from_iter(needs.into_iter().chain(wait)).join(" ");
    let row = |ui: &mut Ui| {
        let button = |label, icon| {
            Button::new(label).icon(icon).icon_only(true).description(&name).width(40.0)
        };
        let cancels = ui.add(button("Cancel", icons::X)).clicked();
        let hurries = ui.add(button("Do First", icons::ARROW_LINE_UP).enabled(place > 0)).clicked();
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            widgets::heading(ui, format!("{}. {name}", place + 1), 15.0);
            widgets::muted(ui, if state.is_empty() { "Waits for its turn." } else { &state });
        });
        cancels.then_some(Action::Cancel(*order)).or(hurries.then_some(Action::Hurry(*order)))
    };
    ui.horizontal_top(|ui| ui.with_layout(Layout::right_to_left(Align::Min), row).inner).inner
}

fn burner(ui: &mut Ui, game: &Elementary, line: &Line) -> Option<Action> {
    let (palette, reaction) = (Palette::of(ui.ctx()), line.reaction);
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::heading(ui, equation(reaction), 16.0);
    if let Activity::ForSale(price, missing) = line.activity {
        let label = format!("Build a Burner: {price}");
        let build = Button::new(&label).icon(icons::HAMMER).enabled(missing.is_none());
        let built = widgets::button_row(ui, 34.0, [(build, Action::Build(reaction))]);
        return built.or(missing.and_then(|_| queue_button(ui, game, Order::Build(reaction))));
    }
    widgets::meter(ui, line.runs.0 as f32 / line.top_speed.0.max(1) as f32);
    let flows = |flows: &[(Nuclide, Rate)]| {
        let each = flows.iter().map(|(nuclide, rate)| format!("{rate}\u{a0}{nuclide}"));
        Vec::from_iter(each).join(", ")
    };
    let text = format!("{} {} {}", flows(&line.takes), icons::ARROW_RIGHT, flows(&line.gives));
    ui.label(RichText::new(text).size(14.0));
    let stock = format!("{} {} in stock ({}).", line.stock, reaction.product(), line.net);
    widgets::muted(ui, format!("{} a second. {stock}", line.energy));
    let (is_on, is_held_up) = (line.activity != Activity::Off, line.activity != Activity::Full);
    let row = |ui: &mut Ui| {
        let product = reaction.product().to_string();
        let switch = Button::new("On").ticked(is_on).description(&product).width(80.0).height(32.0);
        let is_switched = ui.add(switch).clicked();
        let ink = if is_held_up && is_on { palette.danger } else { palette.muted };
        ui.label(RichText::new(line.activity.to_string()).font(theme::bold(14.0)).color(ink));
        is_switched.then_some(Action::Switch(reaction, !is_on))
    };
    ui.horizontal(row).inner
}
