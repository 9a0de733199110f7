//! What a host or a player can press, in each phase of a room.

use geo_vermonter_protocol::{HostOrder, RoomFormat, RoomPhase};

use super::report;
use crate::online::{Room, RoomAsk};
use crate::ui::Page;
use crate::ui::widgets::{Button, Look};

#[derive(Clone)]
pub(super) enum Press {
    Ask(RoomAsk),
    Open(Page),
}

/// Each with whether Enter presses it.
pub(super) fn buttons(room: &Room) -> Vec<(Button<'static>, Press, bool)> {
    let primary = |label, press| (Button::new(label).key("Enter").look(Look::Primary), press, true);
    let plain = |label, press| (Button::new(label), press, false);
    let (leave, manage) = (
        plain("Leave the Room", Press::Ask(RoomAsk::Leave)),
        plain("Manage", Press::Open(Page::ROOM)),
    );
    let (report, order) = (Press::Open(report::PAGE), |order| Press::Ask(RoomAsk::Order(order)));
    let Some(view) = room.view() else { return vec![leave] };
    let is_homework = matches!(view.format, RoomFormat::OwnPace { .. });
    let pause = match view.paused {
        true => plain("Resume", order(HostOrder::Resume)),
        false => plain("Pause", order(HostOrder::Pause)),
    };
    match (view.phase, view.is_host) {
        (RoomPhase::Reveal { .. }, false) if is_homework => {
            vec![primary("Go On", Press::Ask(RoomAsk::GoOn))]
        }
        (RoomPhase::Lobby | RoomPhase::Finished, false) => vec![leave],
        (_, false) => Vec::new(),
        (_, true) if is_homework => vec![plain("Report", report), manage, leave],
        (RoomPhase::Lobby, true) => {
            vec![primary("Start", order(HostOrder::Start)), manage, leave]
        }
        (RoomPhase::Finished, true) => {
            // Not Rematch, which replaces the report.
            vec![primary("Report", report), plain("Rematch", Press::Ask(RoomAsk::Rematch)), leave]
        }
        (RoomPhase::Countdown { .. }, true) => vec![pause, manage],
        (RoomPhase::Open { .. }, true) => {
            let more = plain("+30 s", order(HostOrder::AddTime { seconds: 30 }));
            vec![pause, more, plain("Reveal", order(HostOrder::Next)), manage]
        }
        (RoomPhase::Reveal { .. }, true) => {
            vec![primary("Next", order(HostOrder::Next)), pause, manage]
        }
    }
}
