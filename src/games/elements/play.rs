//! The one place where intents change the game, or what is selected in it.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::elements::guide::table_position;
use geo_vermonter_rules::elements::{Action, Amount, Effect, Element, Elementary, Place};
use geo_vermonter_sound::Sound;

use super::info::SYSTEMS;
use crate::session::{EndlessControl, EndlessSession, random};
use crate::ui::{Dialogs, Frame, Shortcut, Speaker, StatusLine, Waker};

pub(super) const CELEBRATION: Duration = Duration::from_secs(5);
const REMARK: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>().add_message::<Intent>();
    app.add_systems(Update, read_shortcuts.in_set(Frame::Input).in_set(SYSTEMS));
    app.add_systems(Update, (obey, tell_status).chain().in_set(Frame::Play).in_set(SYSTEMS));
}

#[derive(Message, Clone, Copy, PartialEq)]
pub(super) enum Intent {
    Act(Action),
    Select(Element),
    /// Open the workshop, or go back to the selected element.
    Workshop(bool),
    FollowHint,
    NextQuotation,
    /// Close the summary of an absence.
    Greeted,
}

/// What the player is looking at.
#[derive(Resource)]
pub(super) struct Selection {
    pub selected: Element,
    pub in_workshop: bool,
    /// Set for the one frame in which the panel scrolls to what the hint names.
    pub seeking: bool,
    /// The latest element, and when it was found.
    discovery: Option<(Element, Duration)>,
    /// What the last action did, or why it could not be done; and when that goes.
    remark: Option<(Result<String, String>, Duration)>,
}

impl Default for Selection {
    fn default() -> Self {
        Self {
            selected: Element::new(2).unwrap_or(Element::HYDROGEN),
            in_workshop: false,
            seeking: false,
            discovery: None,
            remark: None,
        }
    }
}

impl Selection {
    /// With how long it has been on show.
    pub(super) fn discovery(&self) -> Option<(Element, Duration)> {
        self.discovery
            .map(|(element, at)| (element, clock::since_launch() - at))
            .filter(|(_, age)| *age < CELEBRATION)
    }

    pub(super) fn remark(&self) -> Option<&Result<String, String>> {
        self.remark
            .as_ref()
            .filter(|(_, until)| clock::since_launch() < *until)
            .map(|(remark, _)| remark)
    }
}

/// Its row and column, from 1. The neutron has the empty place beside hydrogen.
pub(super) fn position(element: Element) -> (u8, u8) {
    table_position(element.number()).unwrap_or((1, 2))
}

pub(super) fn every_cell() -> impl Iterator<Item = Element> {
    [Element::NEUTRON].into_iter().chain(Element::all())
}

fn neighbour(from: Element, (down, right): (i16, i16)) -> Option<Element> {
    let (row, column) = position(from);
    let cost = |&element: &Element| {
        let (rows, columns) = (
            i16::from(position(element).0) - i16::from(row),
            i16::from(position(element).1) - i16::from(column),
        );
        let (along, across) =
            (rows * down + columns * right, (rows * right + columns * down).abs());
        (along > 0).then_some((across, along, element.number()))
    };
    Element::new(every_cell().filter_map(|element| cost(&element)).min()?.2)
}

fn read_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    (selection, session): (Res<Selection>, Res<EndlessSession<Elementary>>),
    mut intents: MessageWriter<Intent>,
) {
    let mut selected = selection.selected;
    for shortcut in shortcuts.read() {
        let mut step = |way| {
            selected = neighbour(selected, way)?;
            Some(Intent::Select(selected))
        };
        intents.write_batch(match shortcut.key {
            Key::ArrowUp => step((-1, 0)),
            Key::ArrowDown => step((1, 0)),
            Key::ArrowLeft => step((0, -1)),
            Key::ArrowRight => step((0, 1)),
            Key::Space => Some(Intent::Act(Action::Gather)),
            Key::Enter if !selection.in_workshop => {
                let hinted = match session.game().hint().action {
                    Some(Action::Make(reaction, _)) => {
                        selected.reactions().find(|&it| it == reaction)
                    }
                    _ => None,
                };
                let reaction = hinted.or(selected.reactions().next());
                reaction.map(|reaction| Intent::Act(Action::Make(reaction, Amount::One)))
            }
            _ if shortcut.is_letter("w", KeyCode::KeyW) => {
                Some(Intent::Workshop(!selection.in_workshop))
            }
            _ => shortcut.is_letter("h", KeyCode::KeyH).then_some(Intent::FollowHint),
        });
    }
}

fn obey(
    mut intents: MessageReader<Intent>,
    mut control: EndlessControl<Elementary>,
    (mut selection, mut dialogs): (ResMut<Selection>, ResMut<Dialogs>),
    (mut speaker, waker): (ResMut<Speaker>, Res<Waker>),
    mut shown: Local<Option<RoundId>>,
) {
    selection.seeking = false;
    if shown.replace(control.session.id()) != Some(control.session.id()) {
        *selection = default();
        selection.follow(control.session.game().hint().place);
    }
    for &intent in intents.read() {
        match intent {
            Intent::Act(action) => match control.act(action) {
                Some(Ok(effect)) => selection.show(effect, &mut speaker, &waker),
                Some(Err(refusal)) => selection.say(Err(refusal.to_string()), &waker),
                None => {}
            },
            Intent::Select(element) => {
                (selection.selected, selection.in_workshop) = (element, false)
            }
            Intent::Workshop(open) => selection.in_workshop = open,
            Intent::FollowHint => selection.follow(control.session.game().hint().place),
            Intent::Greeted => control.session.absence = None,
            Intent::NextQuotation => {}
        }
    }
    control
        .session
        .absence
        .take_if(|absence| absence.report.gained.is_empty() && absence.report.energy.kev() == 0);
    dialogs.game = control.session.absence.is_some();
    if control.session.game().found() > 1 {
        waker.wake_within(Duration::from_secs(1));
    }
}

impl Selection {
    fn follow(&mut self, place: Place) {
        match place {
            Place::Element(element) => (self.selected, self.in_workshop) = (element, false),
            Place::Workshop(_) => self.in_workshop = true,
            _ => return,
        }
        self.seeking = true;
    }

    fn show(&mut self, effect: Effect, speaker: &mut Speaker, waker: &Waker) {
        match effect {
            Effect::Gathered(_) => {
                speaker.play_as(Sound::Gather, 1.0, 0.9 + (random() % 20) as f32 / 100.0)
            }
            Effect::Made { reaction, count, energy, discovered, .. } => {
                let balance = if energy.kev() > 0 { "gaining" } else { "for" };
                let energy = energy.to_string().replace('-', "");
                self.say(
                    Ok(format!("Made {count} {}, {balance} {energy}.", reaction.product())),
                    waker,
                );
                speaker.play(if discovered.is_some() { Sound::Discovery } else { Sound::Fuse });
                if let Some(element) = discovered {
                    self.discovery = Some((element, clock::since_launch()));
                    waker.wake_after(CELEBRATION);
                }
            }
            Effect::Bought(upgrade, level) => {
                self.say(Ok(format!("Bought {}.", upgrade.title(level))), waker);
                speaker.play(Sound::Good);
            }
            Effect::Built(reaction) => {
                self.say(
                    Ok(format!("A burner now makes {} by itself.", reaction.product())),
                    waker,
                );
                speaker.play(Sound::Good);
            }
            _ => {}
        }
    }

    fn say(&mut self, remark: Result<String, String>, waker: &Waker) {
        self.remark = Some((remark, clock::since_launch() + REMARK));
        waker.wake_after(REMARK);
    }
}

/// Only discoveries are news: a stock that ticks would never let a screen reader finish.
fn tell_status(
    session: Res<EndlessSession<Elementary>>,
    selection: Res<Selection>,
    mut status: ResMut<StatusLine>,
) {
    let latest = selection
        .discovery
        .map(|(element, _)| element)
        .filter(|&element| session.game().has_found(element));
    let opening =
        latest.map_or("Elementary.".to_owned(), |element| format!("Discovered {element}!"));
    status.set_if_neq(StatusLine(format!(
        "{opening} {} of 118 elements found.",
        session.game().found()
    )));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_cross_the_gaps_in_the_table() {
        let from = |number, way| neighbour(Element::new(number).unwrap(), way).map(Element::symbol);
        assert_eq!(
            [from(4, (0, 1)), from(2, (1, 0)), from(26, (1, 0)), from(118, (0, 1))],
            [Some("B"), Some("Ne"), Some("Ru"), None]
        );
    }
}
