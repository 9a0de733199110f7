//! The tools under the map, and the messages along its top.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, vec2};
use geo_vermonter_rules::city::{Action, Cents, City, Deed};

use super::layout::Layout;
use super::screen::Screen;
use crate::games::city::camera::CityCamera;
use crate::games::city::goals::Goals;
use crate::games::city::icons;
use crate::games::city::info::{CITIZENS, VALLEY};
use crate::games::city::input::{Intent, ZOOM_STEP};
use crate::games::city::tool_state::{Card, Tool, ToolState};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look};
use crate::ui::{Waker, theme, widgets};

pub(super) fn show(
    mut screen: Screen,
    mut camera: ResMut<CityCamera>,
    goals: Res<Goals>,
) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let (city, tools, layout) = (screen.session.game(), &*screen.tools, Layout::of(context));
    widgets::ground_painter(context, layout.toolbar).rect_filled(
        layout.toolbar,
        0.0,
        Palette::of(context).paper,
    );
    let room = egui::Rect::from_center_size(
        layout.toolbar.center(),
        vec2((layout.toolbar.width() - 16.0).min(1000.0), 44.0),
    );
    let ui = &mut screen.dialogs.region_beneath(context, "toolbar", room);
    let clicked = if screen.session.visiting.is_some() {
        let citizens = CITIZENS.title.to_string();
        let home = Button::new("Back to Your Own City").icon(icons::HOUSE).look(Look::Primary);
        widgets::button_row(
            ui,
            44.0,
            [(home, Some(Intent::GoHome)), (Button::new(&citizens).icon(CITIZENS.icon), None)],
        )
    } else {
        tool_buttons(ui, city, tools, layout.narrow)
    };

    let free = if is_map_covered(&layout, tools) { layout.beside_card() } else { layout.map };
    let corner =
        egui::Rect::from_min_size(free.right_bottom() - vec2(50.0, 184.0), vec2(40.0, 184.0));
    let ui = &mut screen.dialogs.region_beneath(context, "zoom", corner);
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.add_enabled_ui(screen.session.visiting.is_none(), |ui| {
        screen.intents.write_batch(requests_button(ui, &goals, tools));
    });
    let overlay = Button::new("Overlay").icon(icons::STACK).icon_only(true).key("O").width(40.0);
    let overlay = ui
        .add(overlay.pressed(tools.shows_overlay))
        .on_hover_text("Overlay (O): what each place is worth");
    screen.intents.write_batch(overlay.clicked().then_some(Intent::SwitchOverlay));
    for (label, icon, factor) in
        [("Zoom In", icons::PLUS, ZOOM_STEP), ("Zoom Out", icons::MINUS, 1.0 / ZOOM_STEP)]
    {
        if ui.add(Button::new(label).icon(icon).icon_only(true).width(40.0)).clicked() {
            camera.zoom(factor, layout.map.center());
        }
    }
    match clicked {
        Some(Some(intent)) => _ = screen.intents.write(intent),
        Some(None) => screen.dialogs.open(CITIZENS),
        None => {}
    }
    Ok(())
}

/// On a phone a card takes the map's whole width.
fn is_map_covered(layout: &Layout, tools: &ToolState) -> bool {
    layout.narrow && tools.card.is_some()
}

/// With a count, which is gold while a reward waits.
fn requests_button(ui: &mut Ui, goals: &Goals, tools: &ToolState) -> Option<Intent> {
    let (count, met) = (goals.requests.len(), goals.count_met());
    let about = format!("{count} open, {met} to claim");
    let button = Button::new("Requests").icon(icons::CHAT_CIRCLE_DOTS).icon_only(true).key("R");
    let button = button.description(&about).pressed(tools.card == Some(Card::Requests)).width(40.0);
    let response = ui.add(button).on_hover_text("Requests (R)");
    if count > 0 {
        let (fill, ink) =
            if met > 0 { (theme::GOLD, theme::INK) } else { (theme::MAPLE, theme::CREAM) };
        let at = response.rect.left_top() + vec2(2.0, 2.0);
        ui.painter().circle_filled(at, 10.0, fill);
        ui.painter().text(at, Align2::CENTER_CENTER, count, theme::bold(13.0), ink);
    }
    response.clicked().then_some(Intent::Switch(Card::Requests))
}

/// The button with no intent opens the list of citizens.
fn tool_buttons(
    ui: &mut Ui,
    city: &City,
    tools: &ToolState,
    narrow: bool,
) -> Option<Option<Intent>> {
    let citizens = CITIZENS.title.to_string();
    let tool = |label, icon, key, in_hand| {
        let button = Button::new(label);
        let button = if let Some(in_hand) = in_hand { button.pressed(in_hand) } else { button };
        if narrow { button } else { button.icon(icon).key(key) }
    };
    let switch = |in_hand, tool| Some(Intent::Take(if in_hand { Tool::Look } else { tool }));
    let (moving, demolishing) = (matches!(tools.tool, Tool::Move(_)), tools.tool == Tool::Demolish);
    let building = tools.card == Some(Card::Menu)
        || matches!(tools.tool, Tool::Build(_) | Tool::LayRoad | Tool::RemoveRoad);
    let collect = if narrow {
        "Collect".to_owned()
    } else {
        format!("Collect {}", city.collectable().short())
    };
    ui.spacing_mut().item_spacing.x = if narrow { 4.0 } else { 8.0 };
    let buttons = [
        (tool("Build", icons::HAMMER, "B", Some(building)), Some(Intent::Switch(Card::Menu))),
        (
            tool("Move", icons::ARROWS_OUT_CARDINAL, "M", Some(moving)),
            switch(moving, Tool::Move(None)),
        ),
        (
            tool("Demolish", icons::TRASH, "X", Some(demolishing)),
            switch(demolishing, Tool::Demolish),
        ),
        (
            if narrow {
                Button::new(&citizens)
            } else {
                Button::new(&citizens).icon(CITIZENS.icon)
            },
            None,
        ),
        (
            tool(&collect, icons::COINS, "C", None).enabled(city.collectable() > Cents(0)),
            Some(Intent::Act(Action::CollectAll)),
        ),
    ];
    widgets::button_row(ui, 44.0, buttons)
}

pub(super) fn show_messages(mut screen: Screen, waker: Res<Waker>) -> Result {
    let context = screen.contexts.ctx_mut()?;
    let (city, tools, layout) = (screen.session.game(), &*screen.tools, Layout::of(context));
    if screen.session.visiting.is_some() {
        return Ok(());
    }
    let by_touch = context.input(egui::InputState::has_touch_screen);
    let (text, fill) = match tools.remark() {
        Some(Ok(done)) => (Some(done.clone()), theme::FOREST),
        Some(Err(why)) => (Some(format!("{} {why}", icons::WARNING)), theme::MAPLE),
        None => (
            instruction(tools.tool, by_touch)
                .or(city.hint())
                .map(|hint| format!("{} {hint}", icons::LIGHTBULB)),
            theme::SHADE,
        ),
    };
    let free = if tools.card.is_some() { layout.beside_card() } else { layout.map };
    // A card on a phone pushes the corner's buttons up beside the message.
    let is_crowded = is_map_covered(&layout, tools);
    let room = if is_crowded { free.with_max_x(free.right() - 40.0) } else { free };
    let painter = widgets::ground_painter(context, room);
    text.inspect(|text| {
        _ = widgets::pill(
            &painter,
            room.center_top() + vec2(0.0, 10.0),
            Align2::CENTER_TOP,
            text,
            theme::bold(15.0),
            fill,
        )
    });

    // Each keeps its own place, so that neither slides under the pointer.
    let foot =
        egui::Rect::from_center_size(free.center_bottom() - vec2(24.0, 29.0), vec2(320.0, 38.0));
    let (done_place, undo_place) = foot.split_left_right_at_x(foot.left() + 110.0);
    let mut offer = |id, place: egui::Rect, button: Button, intent| {
        let ui = &mut screen.dialogs.region_beneath(context, id, place.shrink2(vec2(3.0, 0.0)));
        screen.intents.write_batch(widgets::button_row(ui, place.height(), [(button, intent)]));
    };
    if tools.tool != Tool::Look {
        offer("done", done_place, Button::new("Done").icon(icons::CHECK), Intent::Take(Tool::Look));
    }
    if let Some((deed, left)) = city.undoable() {
        let label = format!(
            "Undo {} ({} s)",
            match deed {
                Deed::Built(_) => "Building",
                Deed::BoughtLand(_) => "Purchase",
                _ => "Demolition",
            },
            left.0.div_ceil(1000)
        );
        offer(
            "undo",
            undo_place,
            Button::new(&label).icon(icons::ARROW_U_UP_LEFT),
            Intent::Act(Action::Undo),
        );
        waker.wake_within(Duration::from_millis(500));
    } else if tools.tool == Tool::Look
        && matches!(tools.card, None | Some(Card::Menu))
        && city.check_settle().is_ok()
    {
        let (ui, label) = (
            &mut screen.dialogs.region_beneath(context, "valley", foot.shrink2(vec2(60.0, 0.0))),
            VALLEY.title.to_string(),
        );
        if widgets::button_row(ui, foot.height(), [(Button::new(&label).icon(VALLEY.icon), ())])
            .is_some()
        {
            screen.dialogs.open(VALLEY);
        }
    }
    Ok(())
}

fn instruction(tool: Tool, by_touch: bool) -> Option<&'static str> {
    Some(match tool {
        Tool::Look => return None,
        Tool::Build(_) | Tool::Move(Some(_)) if by_touch => {
            "Tap a place for it, and tap again to put it down."
        }
        Tool::Build(_) | Tool::Move(Some(_)) => "Choose a place for it.",
        Tool::Move(None) => "Choose a building to move.",
        Tool::Demolish => "Choose what to demolish. You get half its price back.",
        Tool::LayRoad => "Drag to lay a road.",
        Tool::RemoveRoad => "Drag over the road to remove.",
    })
}
