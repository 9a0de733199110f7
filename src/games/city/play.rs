//! The one place where intents change the city, or the tool in hand.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{Pos2, Vec2, vec2};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::city::{
    Action, Area, Building, BuildingId, Cell, Cents, City, Deed, Effect, Plot,
};
use geo_vermonter_sound::Sound;
use geo_vermonter_text::count;

use super::camera::{CityCamera, corner};
use super::info::{LEAVERS, SYSTEMS};
use super::input::Intent;
use super::tool_state::{Card, FLOATING, Tool, ToolState};
use crate::session::{EndlessControl, EndlessSession};
use crate::ui::{Dialogs, Frame, Speaker, StatusLine, Waker, below_nav};

/// More would only be clutter.
const MOST_FLOATERS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (arrive, obey, tell_status).chain().in_set(Frame::Play).in_set(SYSTEMS),
    );
}

/// Another city has come on show.
fn arrive(
    session: Res<EndlessSession<City>>,
    mut tools: ResMut<ToolState>,
    mut camera: ResMut<CityCamera>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut shown: Local<Option<(RoundId, bool)>>,
) {
    let now = (session.id(), session.visiting.is_some());
    if shown.replace(now) != Some(now) {
        let city = session.game();
        let card = (city.buildings().is_empty() && !now.1).then_some(Card::Menu);
        *tools = ToolState { card, touched_at: clock::since_launch(), ..default() };
        *camera =
            CityCamera::showing(settled(city), below_nav(vec2(window.width(), window.height())));
    }
}

/// All its land; or on a lawn, which is all its own, the part that is built on.
fn settled(city: &City) -> Area {
    let join = |all: Area, Area { first, last }| Area {
        first: Cell::new(all.first.x.min(first.x), all.first.y.min(first.y)),
        last: Cell::new(all.last.x.max(last.x), all.last.y.max(last.y)),
    };
    let built = city.buildings().iter().map(Building::area).reduce(join);
    built.filter(|_| city.valley().is_none()).map_or(city.extent(), |built| built.widened(1))
}

fn middle(building: &Building) -> Pos2 {
    corner(building.cell) + Vec2::splat(building.kind.side as f32 / 2.0)
}

#[derive(SystemParam)]
struct CityControl<'w> {
    control: EndlessControl<'w, City>,
    tools: ResMut<'w, ToolState>,
    dialogs: ResMut<'w, Dialogs>,
    speaker: ResMut<'w, Speaker>,
    waker: Res<'w, Waker>,
}

fn obey(mut intents: MessageReader<Intent>, mut city_control: CityControl) {
    for intent in intents.read() {
        let (tools, at_home) =
            (&mut city_control.tools, city_control.control.session.visiting.is_none());
        match intent {
            Intent::Act(action) => city_control.act(action.clone()),
            Intent::Take(tool) if at_home => (tools.tool, tools.card) = (*tool, None),
            Intent::Switch(card) if at_home => {
                (tools.tool, tools.card) =
                    (Tool::Look, Some(*card).filter(|&it| tools.card != Some(it)))
            }
            Intent::SwitchOverlay => tools.shows_overlay ^= true,
            Intent::Use(cell) => city_control.use_tool(*cell),
            Intent::Hover(id) => city_control.collect_if_ready(*id),
            Intent::Demolish(id) => city_control.demolish(*id),
            Intent::Greeted => city_control.control.session.absence = None,
            Intent::GoHome | Intent::Take(_) => city_control.control.session.visiting = None,
            Intent::Switch(_) | Intent::SavePicture => {}
        }
    }
    let (session, now) = (&mut city_control.control.session, clock::since_launch());
    session.absence.take_if(|absence| absence.report.rent + absence.report.profit == Cents(0));
    city_control.dialogs.game = session.absence.is_some();
    city_control.tools.floaters.retain(|(.., began)| now < *began + FLOATING);
    if !session.game().buildings().is_empty() {
        city_control.waker.wake_within(Duration::from_secs(if city_control.tools.is_lively() {
            1
        } else {
            10
        }));
    }
}

impl CityControl<'_> {
    fn use_tool(&mut self, cell: Cell) {
        let city = self.control.session.game();
        let (building, is_road) =
            (city.building_at(cell).map(|building| building.id), city.is_road(cell));
        if let Some(ghost) = self.tools.ghost_at(cell, city) {
            return self.act(ghost.placing.action(ghost.corner));
        }
        match (self.tools.tool, building) {
            (Tool::Look, _) => {
                let is_at_home = self.control.session.visiting.is_none();
                let plot = Plot::at(cell)
                    .filter(|&at| is_at_home && city.plots_for_sale().any(|it| it == at));
                let stays =
                    self.tools.card.filter(|card| matches!(card, Card::Menu | Card::Requests));
                self.tools.card = building.map(Card::Building).or(plot.map(Card::Plot)).or(stays);
                building.into_iter().for_each(|id| self.collect_if_ready(id));
            }
            (Tool::Move(_), Some(_)) => self.tools.tool = Tool::Move(building),
            (Tool::Move(_), None) if is_road => {
                self.say(Err("A road cannot be moved. Remove it, and lay another.".to_owned()))
            }
            (Tool::Move(_), None) => {
                self.say(Err("There is no building there to move.".to_owned()))
            }
            (Tool::Demolish, Some(id)) => self.demolish(id),
            (Tool::Demolish, None) if !is_road => {
                self.say(Err("There is nothing there to demolish.".to_owned()))
            }
            (Tool::Demolish | Tool::RemoveRoad, _) => self.act(Action::RemoveRoads(vec![cell])),
            (Tool::LayRoad, _) => self.act(Action::LayRoads(vec![cell])),
            (Tool::Build(_), _) => {}
        }
    }

    fn collect_if_ready(&mut self, id: BuildingId) {
        if self.control.session.game().check_collect(id).is_ok() {
            // The sum floats up from the building, so whatever was being said stays.
            let remark = self.tools.remark.take();
            self.act(Action::Collect(id));
            self.tools.remark = remark;
        }
    }

    fn demolish(&mut self, id: BuildingId) {
        let city = self.control.session.game();
        match city.check_demolish(id) {
            Ok(()) if city.must_leave(id) > 0 => {
                self.tools.condemned = Some(id);
                self.dialogs.open(LEAVERS);
            }
            Ok(()) => self.act(Action::Demolish(id, Vec::new())),
            Err(refusal) => self.say(Err(refusal.to_string())),
        }
    }

    fn act(&mut self, action: Action) {
        match self.control.act(action) {
            Some(Ok(effect)) => self.show(effect),
            Some(Err(refusal)) => self.say(Err(refusal.to_string())),
            None => {}
        }
    }

    fn show(&mut self, effect: Effect) {
        let city = self.control.session.game();
        let (sound, remark) = match effect {
            Effect::Built { id, arrived, level_up, unlocked, .. } => {
                let Some(kind) = city.building(id).map(|building| building.kind) else { return };
                self.tools.just_built = Some(id);
                // The tool stays in hand for as long as another can be afforded.
                if city.check_buy(kind).is_err() {
                    self.tools.tool = Tool::Look;
                }
                let arrivals = match arrived[..] {
                    [] => String::new(),
                    [one] => city
                        .citizen(one)
                        .map(|citizen| format!(" {} moved in.", citizen.name))
                        .unwrap_or_default(),
                    _ => format!(" {} citizens moved in.", arrived.len()),
                };
                let unlocked: Vec<_> = unlocked.iter().map(|kind| kind.name).collect();
                let level = level_up
                    .map(|level| {
                        format!(" Level {level}! Now you can build: {}.", unlocked.join(", "))
                    })
                    .unwrap_or_default();
                (
                    if level_up.is_some() { Sound::Discovery } else { Sound::Fuse },
                    Some(format!("Built the {}.{arrivals}{level}", kind.name)),
                )
            }
            Effect::Moved(id) => {
                self.tools.tool = Tool::Look;
                (
                    Sound::Fuse,
                    city.building(id).map(|building| format!("Moved the {}.", building.kind.name)),
                )
            }
            Effect::Demolished { kind, refund, savings, left, .. } => {
                let left = if left > 0 {
                    format!(" {} left town.", count(left as usize, "citizen", "citizens"))
                } else {
                    String::new()
                };
                (
                    Sound::Bump,
                    Some(format!("Demolished the {} for {}.{left}", kind.name, refund + savings)),
                )
            }
            Effect::Collected(amounts) => {
                let floater = |&(id, cents): &(BuildingId, Cents)| {
                    Some((
                        middle(city.building(id)?) - vec2(0.0, 0.4),
                        format!("+{}", cents.short()),
                        clock::since_launch(),
                    ))
                };
                let floaters: Vec<_> =
                    amounts.iter().filter_map(floater).take(MOST_FLOATERS).collect();
                self.tools.floaters.retain(|(at, ..)| floaters.iter().all(|(new, ..)| new != at));
                self.tools.floaters.extend(floaters);
                (
                    Sound::Gather,
                    Some(format!(
                        "Collected {}.",
                        amounts.iter().map(|&(_, cents)| cents).sum::<Cents>()
                    )),
                )
            }
            Effect::Assigned { changed, gain, .. } => {
                let gain = if gain > Cents(0) {
                    format!(" Profit is up {gain} a minute.")
                } else {
                    String::new()
                };
                (
                    Sound::Tap,
                    Some(format!("{} changed.{gain}", count(changed as usize, "job", "jobs"))),
                )
            }
            Effect::Undone(Deed::Built(kind)) => {
                (Sound::Repeat, Some(format!("The {} is gone, and its price is back.", kind.name)))
            }
            Effect::Undone(Deed::Demolished(kind)) => {
                (Sound::Repeat, Some(format!("The {} stands again.", kind.name)))
            }
            Effect::Undone(Deed::BoughtLand(_)) => (
                Sound::Repeat,
                Some("The land is for sale again, and its price is back.".to_owned()),
            ),
            Effect::LandBought(_, price) => {
                self.tools.card = None;
                (Sound::Good, Some(format!("Bought the land for {price}.")))
            }
            Effect::Claimed(citizen, reward) => {
                self.tools.shown_place = None;
                let name = city.citizen(citizen).map_or("A citizen", |citizen| citizen.name);
                (Sound::Gather, Some(format!("{name} thanks you with {reward}.")))
            }
            Effect::Declined => {
                self.tools.shown_place = None;
                (Sound::Tap, None)
            }
            Effect::Settled => {
                (Sound::Good, city.valley().map(|it| format!("Welcome to valley {it}.")))
            }
            _ => (Sound::Tap, None),
        };
        self.speaker.play(sound);
        remark.into_iter().for_each(|remark| self.say(Ok(remark)));
    }

    fn say(&mut self, remark: Result<String, String>) {
        if remark.is_err() {
            self.speaker.play_as(Sound::Wrong, 0.5, 1.0);
        }
        self.tools.say(remark, &self.waker);
    }
}

fn tell_status(
    session: Res<EndlessSession<City>>,
    tools: Res<ToolState>,
    mut status: ResMut<StatusLine>,
) {
    let city = session.game();
    let opening = match &tools.news {
        Some(text) => text.clone(),
        None => match &session.visiting {
            Some(visit) => format!("Visiting {}, by {}.", city.name(), visit.owner),
            None => format!("Welcome to {}.", city.name()),
        },
    };
    let (buildings, citizens) = (
        count(city.buildings().len(), "building", "buildings"),
        count(city.citizens().len(), "citizen", "citizens"),
    );
    status.set_if_neq(StatusLine(format!("{opening} {buildings}, {citizens}.")));
}
