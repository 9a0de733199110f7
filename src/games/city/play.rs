//! The one place where intents change the city, or the tool in hand.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{Pos2, Vec2, vec2};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::city::{Action, Building, BuildingId, Cell, Cents, City, Deed, Effect};
use geo_vermonter_sound::Sound;
use geo_vermonter_text::count;

use super::camera::{CityCamera, corner};
use super::info::{LEAVERS, SYSTEMS};
use super::input::Intent;
use super::tool_state::{FLOATING, REMARK, Tool, ToolState};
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
        let buildings = session.game().buildings();
        *tools = ToolState {
            menu_open: buildings.is_empty() && !now.1,
            touched_at: clock::since_launch(),
            ..default()
        };
        let middles: Vec<_> = buildings.iter().map(middle).collect();
        *camera = CityCamera::showing(&middles, below_nav(vec2(window.width(), window.height())));
    }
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
            Intent::Take(tool) if at_home => {
                (tools.tool, tools.menu_open, tools.selected) = (*tool, false, None)
            }
            Intent::SwitchMenu if at_home => {
                (tools.tool, tools.menu_open, tools.selected) = (Tool::Look, !tools.menu_open, None)
            }
            Intent::Use(cell) => city_control.use_tool(*cell),
            Intent::Hover(id) => city_control.collect_if_ready(*id),
            Intent::Demolish(id) => city_control.demolish(*id),
            Intent::Greeted => city_control.control.session.absence = None,
            Intent::GoHome | Intent::Take(_) => city_control.control.session.visiting = None,
            Intent::SwitchMenu => {}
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
            return self.act(ghost.action);
        }
        match (self.tools.tool, building) {
            (Tool::Look, _) => {
                self.tools.selected = building;
                self.tools.menu_open &= building.is_none();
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
            _ => (Sound::Tap, None),
        };
        self.speaker.play(sound);
        remark.into_iter().for_each(|remark| self.say(Ok(remark)));
    }

    fn say(&mut self, remark: Result<String, String>) {
        if remark.is_err() {
            self.speaker.play_as(Sound::Wrong, 0.5, 1.0);
        }
        let (Ok(text) | Err(text)) = &remark;
        self.tools.news = Some(text.clone());
        self.tools.remark = Some((remark, clock::since_launch()));
        self.waker.wake_after(REMARK);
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
