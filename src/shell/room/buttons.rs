//! What a host or a player can press, in each phase of a room.

use geo_vermonter_language::t;
use geo_vermonter_protocol::{HostOrder, RoomFormat, RoomPhase};

use super::report;
use crate::online::{Room, RoomAsk};
use crate::ui::Page;

#[derive(Clone)]
pub(super) enum Press {
    Ask(RoomAsk),
    Open(Page),
}

/// Each with its label, and whether Enter presses it.
pub(super) fn buttons(room: &Room) -> Vec<(String, Press, bool)> {
    let primary = |label: String, press| (label, press, true);
    let plain = |label: String, press| (label, press, false);
    let (leave, manage) = (
        plain(t!("room-leave"), Press::Ask(RoomAsk::Leave)),
        plain(t!("room-manage"), Press::Open(Page::ROOM)),
    );
    let (report, order) = (Press::Open(report::PAGE), |order| Press::Ask(RoomAsk::Order(order)));
    let Some(view) = room.view() else { return vec![leave] };
    let is_homework = matches!(view.format, RoomFormat::OwnPace { .. });
    let pause = match view.paused {
        true => plain(t!("common-resume"), order(HostOrder::Resume)),
        false => plain(t!("common-pause"), order(HostOrder::Pause)),
    };
    match (view.phase, view.is_host) {
        (RoomPhase::Reveal { .. }, false) if is_homework => {
            vec![primary(t!("room-go-on"), Press::Ask(RoomAsk::GoOn))]
        }
        (RoomPhase::Lobby | RoomPhase::Finished, false) => vec![leave],
        (_, false) => Vec::new(),
        (_, true) if is_homework => vec![plain(t!("page-report"), report), manage, leave],
        (RoomPhase::Lobby, true) => {
            vec![primary(t!("room-start"), order(HostOrder::Start)), manage, leave]
        }
        (RoomPhase::Finished, true) => {
            // Not Rematch, which replaces the report.
            vec![
                primary(t!("page-report"), report),
                plain(t!("room-rematch"), Press::Ask(RoomAsk::Rematch)),
                leave,
            ]
        }
        (RoomPhase::Countdown { .. }, true) => vec![pause, manage],
        (RoomPhase::Open { .. }, true) => {
            let more = plain("+30 s".to_owned(), order(HostOrder::AddTime { seconds: 30 }));
            vec![pause, more, plain(t!("room-reveal"), order(HostOrder::Next)), manage]
        }
        (RoomPhase::Reveal { .. }, true) => {
            vec![primary(t!("room-next"), order(HostOrder::Next)), pause, manage]
        }
    }
}
