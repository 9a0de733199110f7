//! Who is in a room, and how they stand.

use bevy_egui::egui::{Frame, Margin, RichText, Ui};
use geo_vermonter_language::{Message, message, number, t, translated};
use geo_vermonter_protocol::{RoomPlayer, RoomView};

use crate::ui::theme::{Palette, icons};
use crate::ui::widgets::Row;
use crate::ui::{Units, theme, widgets};

const TEAMS: [Message; 6] = [
    message!("room-team-maple"),
    message!("room-team-birch"),
    message!("room-team-pine"),
    message!("room-team-cedar"),
    message!("room-team-aspen"),
    message!("room-team-oak"),
];
/// A projector has no room for more.
const MOST_SHOWN: usize = 60;

pub(super) fn team_name(team: u8) -> String {
    TEAMS[usize::from(team) % TEAMS.len()].to_string()
}

/// Each name on a plate, with a tick once that player has answered.
pub(super) fn names(ui: &mut Ui, view: &RoomView, size: f32) {
    let palette = Palette::of(ui.ctx());
    ui.horizontal_wrapped(|ui| {
        for player in view.players.iter().take(MOST_SHOWN) {
            let tick = if player.has_played { format!("{} ", icons::CHECK) } else { String::new() };
            let name = ui.painter().layout_no_wrap(
                format!("{tick}{}", player.name),
                theme::bold(size),
                palette.ink,
            );
            let fill = if player.has_played { palette.meadow } else { palette.card };
            ui.allocate_ui(name.size() + bevy_egui::egui::vec2(22.0, 10.0), |ui| {
                Frame::new()
                    .fill(fill)
                    .stroke((1.0, palette.line))
                    .corner_radius(14)
                    .inner_margin(Margin::symmetric(10, 4))
                    .show(ui, |ui| ui.label(name));
            });
        }
        let more = (view.player_count as usize).saturating_sub(view.players.len().min(MOST_SHOWN));
        if more > 0 {
            ui.label(RichText::new(t!("room-and-more", more)).size(size));
        }
    });
}

pub(super) fn table(ui: &mut Ui, view: &RoomView, you: Option<&RoomPlayer>, units: Units) {
    let has_guesses = view.players.iter().any(|it| it.guess.is_some());
    let is_wide = ui.available_width() > 420.0;
    let columns = |row: Row, total: &str, earned: &str, detail: &str| {
        let row = row.figure(total, 62.0);
        let row = if has_guesses { row.figure(earned, 62.0) } else { row };
        let has_details = is_wide && (has_guesses || !view.teams.is_empty());
        if has_details { row.words(detail, 150.0) } else { row }
    };
    let add_player = |ui: &mut Ui, player: &RoomPlayer| {
        let total = match player.health {
            Some(0) => t!("room-out"),
            health => number(health.unwrap_or(player.score)),
        };
        let guess = player.guess.as_ref();
        let earned = guess.map(|it| format!("+{}", number(it.score))).unwrap_or_default();
        let how = guess.map(|it| {
            it.metres.map_or_else(|| translated(&it.text), |metres| units.distance(metres))
        });
        let detail = how.or(player.team.map(team_name)).unwrap_or_default();
        let row =
            columns(Row::new(player.place.max(1) as usize, &player.name), &total, &earned, &detail);
        let row = if view.hides_standings { row.unnumbered() } else { row };
        let row = if is_wide { row } else { row.small() };
        ui.add(row.stands_out(you.is_some_and(|you| you.id == player.id)));
        if let Some(guess) = guess.filter(|it| !is_wide && !it.text.is_empty()) {
            ui.horizontal(|ui| {
                ui.add_space(36.0);
                widgets::muted(ui, translated(&guess.text));
            });
        }
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if view.hides_standings {
            widgets::muted(ui, t!("room-standings-hidden"));
            return you.into_iter().for_each(|you| add_player(ui, you));
        }
        let mut teams: Vec<_> = (0..).zip(&view.teams).collect();
        teams.sort_by_key(|&(_, score)| -score);
        for (team, &score) in teams {
            let place = 1 + view.teams.iter().filter(|&&other| other > score).count();
            let row = columns(Row::new(place, team_name(team)), &number(score), "", "");
            ui.add(row.stands_out(you.is_some_and(|you| you.team == Some(team))));
        }
        let is_duel = view.players.iter().any(|it| it.health.is_some());
        let total = if is_duel { t!("room-column-health") } else { t!("room-column-total") };
        ui.add(columns(Row::headings(""), &total, &t!("room-column-round"), ""));
        let shown = &view.players[..view.players.len().min(MOST_SHOWN)];
        let beyond = you.filter(|you| shown.iter().all(|it| it.id != you.id));
        shown.iter().chain(beyond).for_each(|player| add_player(ui, player));
    });
}
