//! The Build menu: houses, companies, decorations and roads.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Ui, vec2};
use geo_vermonter_rules::city::{self, Category, City, Kind, Milestone, Refused};

use super::layout::Layout;
use super::screen::Screen;
use crate::games::city::icons;
use crate::games::city::input::Intent;
use crate::games::city::sheet::{Piece, Sheet};
use crate::games::city::tool_state::{Card, Tool};
use crate::ui::theme::Palette;
use crate::ui::widgets::Button;
use crate::ui::{theme, widgets};

const TABS: [(&str, Option<Category>); 4] = [
    ("Houses", Some(Category::House)),
    ("Companies", Some(Category::Company)),
    ("Decorations", Some(Category::Decoration)),
    ("Roads", None),
];
const LEAST_HEIGHT: f32 = 76.0;
const PICTURE: f32 = 70.0;

pub(super) fn show(mut screen: Screen, mut tab: Local<usize>) -> Result {
    if screen.tools.card != Some(Card::Menu) {
        return Ok(());
    }
    let (context, city, sheet) =
        (screen.contexts.ctx_mut()?, screen.session.game(), &*screen.sheet);
    let mut chosen = None;
    Layout::of(context).card(context, &screen.dialogs, "Build menu", |ui, height| {
        ui.spacing_mut().item_spacing = vec2(3.0, 6.0);
        let button = |(index, (title, _))| (Button::new(title).pressed(index == *tab), index);
        *tab =
            widgets::button_row(ui, 36.0, TABS.into_iter().enumerate().map(button)).unwrap_or(*tab);
        ui.set_min_height(height - 42.0);
        ui.push_id(*tab, |ui| {
            widgets::scroll(ui, height - 44.0, |ui| {
                let kinds = Kind::all().filter(|kind| Some(kind.category) == TABS[*tab].1);
                let mut offers = Vec::from_iter(kinds.map(|kind| Offer::of(kind, city, sheet)));
                match TABS[*tab].1 {
                    None => offers = Offer::roads(sheet),
                    Some(Category::Decoration) => {
                        for milestone in city.milestones().iter().filter(|it| !it.is_placed) {
                            let place = if milestone.is_reached { 0 } else { offers.len() };
                            offers.insert(place, Offer::landmark(milestone, city, sheet));
                        }
                    }
                    Some(_) => {}
                }
                chosen = offers
                    .iter()
                    .filter(|offer| offer.show(ui, sheet))
                    .last()
                    .map(|offer| offer.tool);
            });
        });
    });
    screen.intents.write_batch(chosen.map(Intent::Take));
    Ok(())
}

struct Offer {
    tool: Tool,
    name: &'static str,
    sprite: Piece,
    price: String,
    facts: String,
    /// What it likes, or what it is for.
    advice: String,
    obstacle: Option<Refused>,
}

impl Offer {
    fn of(kind: Kind, city: &City, sheet: &Sheet) -> Self {
        let (rate, mood) =
            (kind.rate.short(), format!("{} {:+}", icons::SMILEY, kind.satisfaction));
        let facts = match (kind.category, kind.trade) {
            (Category::Decoration | Category::Landmark, _) => {
                format!("Satisfaction {:+}", kind.satisfaction)
            }
            (_, Some(trade)) => format!(
                "{trade}, {}. {rate}/min. {mood}",
                widgets::count(kind.jobs as usize, "job", "jobs")
            ),
            (_, None) => format!("Room for {}. {rate}/min. {mood}", kind.room),
        };
        Self {
            tool: Tool::Build(kind),
            name: kind.name,
            sprite: sheet.building(kind),
            price: city.price(kind).short(),
            facts,
            advice: kind.likings_in_words(),
            obstacle: city.check_buy(kind).err(),
        }
    }

    fn landmark(milestone: &Milestone, city: &City, sheet: &Sheet) -> Self {
        let advice = match milestone.is_reached {
            true => "It raises the bonus of all that is near.".to_owned(),
            false => format!("{}: {} of {}.", milestone.goal, milestone.done, milestone.needed),
        };
        Self { price: "Free".to_owned(), advice, ..Self::of(milestone.landmark, city, sheet) }
    }

    fn roads(sheet: &Sheet) -> Vec<Self> {
        let road = |tool, name, sprite, facts: &str, advice: &str| Self {
            tool,
            name,
            sprite: sheet.on_map(sprite),
            price: "Free".to_owned(),
            facts: facts.to_owned(),
            advice: advice.to_owned(),
            obstacle: None,
        };
        vec![
            road(
                Tool::LayRoad,
                "Lay a Road",
                city::Sprite::Road(15),
                "Drag to draw it, over water too.",
                "Join a company to its workers' homes, for up to 50% more profit.",
            ),
            road(Tool::RemoveRoad, "Remove a Road", city::Sprite::Grass(4), "Drag over it.", ""),
        ]
    }

    /// One that cannot be afforded yet can still be tried for size.
    fn show(&self, ui: &mut Ui, sheet: &Sheet) -> bool {
        let (palette, locked) = (
            Palette::of(ui.ctx()),
            matches!(self.obstacle, Some(Refused::Locked(_) | Refused::NotEarned { .. })),
        );
        let obstacle = self.obstacle.as_ref().map(Refused::to_string).unwrap_or_default();
        let facts = self.facts.replace(icons::SMILEY, "Satisfaction");
        let description = format!("{}. {facts} {} {obstacle}", self.price, self.advice);
        let blank = Button::new(self.name).description(&description);
        let blank = blank.icon("").icon_only(true).enabled(!locked);
        let width = ui.available_width();
        let advice = ui.painter().layout(
            self.advice.clone(),
            theme::regular(13.0),
            palette.ink,
            width - PICTURE - 16.0,
        );
        let last_row = 2.0 + advice.size().y / 21.0;
        let height = 12.0 + 21.0 * (last_row + f32::from(self.obstacle.is_some()));
        let response = ui.add(blank.width(width).height(height.max(LEAST_HEIGHT)));
        let (picture, words) =
            response.rect.shrink(6.0).split_left_right_at_x(response.rect.left() + PICTURE);
        sheet.paint(
            ui,
            self.sprite,
            picture,
            if locked { Color32::from_gray(150).gamma_multiply(0.45) } else { Color32::WHITE },
        );
        let write = |row: f32, align: Align2, text: &str, font, ink| {
            ui.painter().text(
                align.pos_in_rect(&words.shrink2(vec2(5.0, 0.0))) + vec2(0.0, 2.0 + 21.0 * row),
                align,
                text,
                font,
                ink,
            );
        };
        write(0.0, Align2::LEFT_TOP, self.name, theme::bold(16.0), palette.ink);
        write(0.0, Align2::RIGHT_TOP, &self.price, theme::bold(16.0), palette.primary);
        write(1.0, Align2::LEFT_TOP, &self.facts, theme::regular(13.5), palette.muted);
        ui.painter().galley(words.min + vec2(5.0, 42.0), advice, palette.ink);
        match &self.obstacle {
            Some(Refused::NotEarned { .. }) => write(
                last_row,
                Align2::LEFT_TOP,
                &format!("{} A milestone's reward", icons::LOCK_SIMPLE),
                theme::bold(13.5),
                palette.muted,
            ),
            Some(Refused::Locked(kind)) => write(
                last_row,
                Align2::LEFT_TOP,
                &format!("{} Level {}", icons::LOCK_SIMPLE, kind.level),
                theme::bold(13.5),
                palette.muted,
            ),
            Some(why) => write(
                last_row,
                Align2::LEFT_TOP,
                &why.to_string(),
                theme::bold(13.5),
                palette.danger,
            ),
            None => {}
        }
        response.clicked()
    }
}
