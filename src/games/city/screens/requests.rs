//! What citizens ask for: a card that lists it, and a face on the map at each place.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, RichText, Sense, Ui, vec2};
use geo_vermonter_rules::city::{Action, Asked, Citizen, City};

use super::layout::{Layout, card_heading};
use super::screen::Screen;
use crate::games::city::camera::CityCamera;
use crate::games::city::goals::Goals;
use crate::games::city::icons;
use crate::games::city::input::Intent;
use crate::games::city::sheet::Sheet;
use crate::games::city::tool_state::{Card, Tool};
use crate::ui::widgets::{Button, Look};
use crate::ui::{theme, widgets};

const FACE: f32 = 38.0;

pub(super) fn show(
    mut screen: Screen,
    goals: Res<Goals>,
    mut camera: ResMut<CityCamera>,
) -> Result {
    if screen.tools.card != Some(Card::Requests) {
        return Ok(());
    }
    let (context, city, sheet) =
        (screen.contexts.ctx_mut()?, screen.session.game(), &*screen.sheet);
    let (layout, mut is_closed) = (Layout::of(context), false);
    layout.card(context, &screen.dialogs, "Requests", |ui, height| {
        is_closed = card_heading(ui, "Requests");
        widgets::scroll(ui, height - 52.0, |ui| {
            for (asked, citizen) in with_citizens(&goals, city) {
                widgets::tile(ui, asked.is_met, |ui| match request(ui, asked, citizen, sheet) {
                    Some(Some(action)) => _ = screen.intents.write(Intent::Act(action)),
                    Some(None) => {
                        camera.bring_to(asked.place, layout.beside_card().center());
                        screen.tools.shown_place = Some(asked.place);
                        ui.ctx().request_repaint();
                    }
                    None => {}
                });
            }
            match city.next_request_in() {
                Some(wait) => {
                    widgets::muted(ui, format!("Another comes in {}.", widgets::clock_time(wait)))
                }
                None if goals.requests.is_empty() => {
                    widgets::muted(ui, "Build a house, and its citizens will soon have wishes.")
                }
                None => {}
            }
        });
    });
    screen.tools.card.take_if(|_| is_closed);
    Ok(())
}

fn with_citizens<'a>(
    goals: &'a Goals,
    city: &'a City,
) -> impl Iterator<Item = (&'a Asked, &'a Citizen)> {
    goals.requests.iter().filter_map(|asked| Some((asked, city.citizen(asked.citizen)?)))
}

/// The button with no action shows the place.
fn request(ui: &mut Ui, asked: &Asked, citizen: &Citizen, sheet: &Sheet) -> Option<Option<Action>> {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal_top(|ui| {
        sheet.show(ui, sheet.portrait(citizen), FACE);
        let words = RichText::new(format!("{}: “{}”", citizen.name, asked.words));
        ui.vertical(|ui| ui.label(words.font(theme::bold(15.0))));
    });
    let button = |label| Button::new(label).description(citizen.name);
    if asked.is_met {
        let label = format!("Claim {}", asked.reward.short());
        let claim = Button::new(&label).description(citizen.name).look(Look::Primary);
        return widgets::button_row(ui, 36.0, [(claim, Some(Action::Claim(asked.id)))]);
    }
    widgets::muted(ui, format!("{} Reward: {}.", asked.advice, asked.reward.short()));
    widgets::button_row(
        ui,
        32.0,
        [(button("Show"), None), (button("Decline"), Some(Action::Decline(asked.id)))],
    )
}

/// A click on a face claims its reward, or else opens the card.
pub(super) fn show_faces(mut screen: Screen, goals: Res<Goals>, camera: Res<CityCamera>) -> Result {
    // They would hide the places that the player is choosing among.
    if screen.tools.tool != Tool::Look {
        return Ok(());
    }
    let (context, city, sheet) =
        (screen.contexts.ctx_mut()?, screen.session.game(), &*screen.sheet);
    let mut ui = screen.dialogs.region_beneath(context, "faces", camera.room);
    ui.set_clip_rect(camera.room);
    let mut taken: Vec<egui::Rect> = Vec::new();
    for (asked, citizen) in with_citizens(&goals, city) {
        let home = citizen.home.and_then(|id| city.building(id));
        let over = camera.area(home.map_or(asked.place, |home| home.area())).right_top();
        let mut rect =
            egui::Rect::from_center_size(over - vec2(0.0, FACE / 2.0), egui::Vec2::splat(FACE));
        while taken.iter().any(|other| other.intersects(rect)) {
            rect = rect.translate(vec2(FACE + 2.0, 0.0));
        }
        taken.push(rect);
        let (fill, sign) =
            if asked.is_met { (theme::GOLD, icons::CHECK) } else { (theme::CREAM, "?") };
        ui.painter().circle(rect.center(), FACE / 2.0, fill, (2.0, theme::INK));
        sheet.paint(&ui, sheet.portrait(citizen), rect.shrink(4.0), Color32::WHITE);
        let corner = rect.right_top() + vec2(-4.0, 4.0);
        ui.painter().circle_filled(corner, 8.0, theme::FOREST);
        ui.painter().text(corner, Align2::CENTER_CENTER, sign, theme::bold(11.0), theme::CREAM);
        let face = ui.interact(rect, ui.id().with(asked.id), Sense::CLICK);
        let intent = match asked.is_met {
            true => Intent::Act(Action::Claim(asked.id)),
            false => Intent::Switch(Card::Requests),
        };
        screen.intents.write_batch(face.on_hover_text(&asked.words).clicked().then_some(intent));
    }
    Ok(())
}
