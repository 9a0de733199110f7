//! The one place where intents change the game, or what is selected in it.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::elements::guide::table_position;
use geo_vermonter_rules::elements::{Action, Amount, Element, Elementary};

use super::info::SYSTEMS;
use super::selection::{Selection, View};
use crate::session::{EndlessControl, EndlessSession};
use crate::ui::{Dialogs, Frame, Shortcut, Speaker, StatusLine, Waker};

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
    Show(View),
    FollowHint,
    NextQuotation,
    /// Close the summary of an absence.
    Greeted,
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
    let switch = |view| Some(Intent::Show(if selection.view == view { View::Table } else { view }));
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
            Key::Enter if !selection.in_workshop && selection.view == View::Table => {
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
            _ if shortcut.is_letter("p", KeyCode::KeyP) => switch(View::Production),
            _ if shortcut.is_letter("s", KeyCode::KeyS) => switch(View::Star),
            _ if shortcut.is_letter("a", KeyCode::KeyA) => switch(View::Achievements),
            _ => shortcut.is_letter("h", KeyCode::KeyH).then_some(Intent::FollowHint),
        });
    }
}

fn obey(
    mut intents: MessageReader<Intent>,
    mut control: EndlessControl<Elementary>,
    (mut selection, mut dialogs): (ResMut<Selection>, ResMut<Dialogs>),
    (mut speaker, waker): (ResMut<Speaker>, Res<Waker>),
    mut last: Local<Option<(RoundId, Elementary)>>,
) {
    selection.seeking = false;
    last.take_if(|(id, _)| *id != control.session.id());
    if last.is_none() {
        *selection = default();
        selection.follow(control.session.game().hint().place);
        selection.view = View::Table;
        *last = Some((control.session.id(), control.session.game().clone()));
    }
    for &intent in intents.read() {
        match intent {
            Intent::Act(action) => match control.act(action) {
                Some(Ok(effect)) => selection.answer(effect, &mut speaker, &waker),
                Some(Err(refusal)) => selection.say(Err(refusal.to_string()), &waker),
                None => {}
            },
            Intent::Select(element) => {
                (selection.selected, selection.in_workshop) = (element, false);
                selection.view = View::Table;
            }
            Intent::Show(view) => selection.view = view,
            Intent::Workshop(open) => (selection.in_workshop, selection.view) = (open, View::Table),
            Intent::FollowHint => selection.follow(control.session.game().hint().place),
            Intent::Greeted => control.session.absence = None,
            Intent::NextQuotation => {}
        }
    }
    let session = &mut *control.session;
    session.absence.take_if(|absence| {
        let report = &absence.report;
        report.gained.is_empty() && report.advances.is_empty() && report.energy.kev() == 0
    });
    // Welcome Back tells of what was done meanwhile.
    let earlier = last.replace((session.id(), session.game().clone()));
    if let Some((_, earlier)) = earlier.filter(|_| session.absence.is_none()) {
        for advance in session.game().advances_since(&earlier) {
            selection.celebrate(&advance, &mut speaker, &waker);
        }
    }
    dialogs.game = control.session.absence.is_some();
    if control.session.game().found() > 1 || control.session.game().collected().0 > 0 {
        waker.wake_within(Duration::from_secs(1));
    }
}

/// Only discoveries are news: a stock that ticks would never let a screen reader finish.
fn tell_status(
    session: Res<EndlessSession<Elementary>>,
    selection: Res<Selection>,
    mut status: ResMut<StatusLine>,
) {
    let latest = selection
        .latest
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
