//! What a host chooses before opening a room.

use bevy_egui::egui::Ui;
use geo_vermonter_language::t;
use geo_vermonter_protocol::{NAME_LENGTH, RoomFormat};

use crate::online::Hosting;
use crate::session::{GameInfo, MapInUse, RoomContent};
use crate::ui::theme::icons;
use crate::ui::widgets;
use crate::ui::widgets::{Button, Holds, Look, TextField};

const TIMES: [(u16, &str); 4] = [(30, "30 s"), (60, "1 min"), (120, "2 min"), (300, "5 min")];
/// A duel ends when one player is left, which is long before this.
const DUEL_ROUNDS: u8 = 30;

pub(super) struct HostForm {
    /// Its key and its title.
    pub lesson: Option<(String, String)>,
    format: RoomFormat,
    kind: usize,
    rounds: u8,
    seconds: u16,
    on_chart: bool,
    plays: bool,
}

impl Default for HostForm {
    fn default() -> Self {
        Self {
            lesson: None,
            format: RoomFormat::Together,
            kind: 0,
            rounds: 5,
            seconds: 60,
            on_chart: false,
            plays: false,
        }
    }
}

impl HostForm {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        height: f32,
        (game, map): (&GameInfo, Option<&MapInUse>),
        name: &mut String,
    ) -> Option<Hosting> {
        self.kind = self.kind.min(game.room_kinds().len() - 1);
        widgets::scroll(ui, height - 52.0, |ui| {
            let lesson = self.lesson.as_ref().map(|(_, title)| title.clone());
            let subject = lesson.or_else(|| map.map(|map| map.name.clone()));
            widgets::heading(ui, subject.unwrap_or_else(|| game.title.to_string()), 18.0);
            if self.lesson.is_none() && map.is_some() {
                widgets::muted(ui, t!("room-host-other-map"));
            }
            self.choose_format(ui);
            if self.lesson.is_none() {
                self.choose_rounds(ui, game);
            }
            if !self.is_homework() {
                if game.has_maps {
                    self.seconds = widgets::choice(ui, &t!("room-host-time"), &TIMES, self.seconds)
                        .unwrap_or(self.seconds);
                }
                ui.horizontal(|ui| {
                    self.plays ^= ui
                        .add(Button::new(&t!("room-host-plays")).ticked(self.plays).height(38.0))
                        .clicked();
                    if self.plays {
                        ui.add(
                            TextField::new(name, &t!("name-yours"), *NAME_LENGTH.end())
                                .holds(Holds::Nickname),
                        );
                    }
                });
            }
        });
        let plays_as = (self.plays && !self.is_homework()).then(|| name.trim().to_owned());
        let label = t!("room-host-open");
        let open = Button::new(&label).icon(icons::USERS).look(Look::Primary);
        widgets::button_row(ui, 44.0, [(open.enabled(plays_as.as_deref() != Some("")), ())])?;
        let content = RoomContent {
            game: game.id.to_owned(),
            kind: self.kind,
            rounds: if self.format == RoomFormat::Duel { DUEL_ROUNDS } else { self.rounds },
            on_chart: self.on_chart,
            map: map.map(|map| map.id.clone()).unwrap_or_default(),
            lesson: self.lesson.clone().map(|(key, _)| key),
        };
        Some(Hosting { content, format: self.format, seconds: self.seconds, plays_as })
    }

    fn is_homework(&self) -> bool {
        matches!(self.format, RoomFormat::OwnPace { .. })
    }

    fn choose_format(&mut self, ui: &mut Ui) {
        let (teams, own_pace) = match self.format {
            teams @ RoomFormat::Teams { .. } => (teams, RoomFormat::OwnPace { days: 7 }),
            own_pace @ RoomFormat::OwnPace { .. } => (RoomFormat::Teams { count: 2 }, own_pace),
            _ => (RoomFormat::Teams { count: 2 }, RoomFormat::OwnPace { days: 7 }),
        };
        let formats = [
            (RoomFormat::Together, t!("room-host-together")),
            (RoomFormat::Duel, t!("room-host-duel")),
            (teams, t!("room-host-teams")),
            (own_pace, t!("room-host-own-pace")),
        ];
        self.format = widgets::choice(ui, &t!("room-host-format"), &formats, self.format)
            .unwrap_or(self.format);
        match &mut self.format {
            RoomFormat::Together => widgets::muted(ui, t!("room-host-together-help")),
            RoomFormat::Duel => widgets::muted(ui, t!("room-host-duel-help")),
            RoomFormat::Teams { count } => {
                widgets::muted(ui, t!("room-host-teams-help", count));
                widgets::slider(ui, &t!("room-host-teams"), count, 2..=6);
            }
            RoomFormat::OwnPace { days } => {
                widgets::muted(ui, t!("room-host-own-pace-help", count = days));
                widgets::slider(ui, &t!("room-host-days"), days, 1..=30);
            }
        }
    }

    fn choose_rounds(&mut self, ui: &mut Ui, game: &GameInfo) {
        let kinds: Vec<_> = game.room_kinds().into_iter().enumerate().collect();
        if kinds.len() > 1 {
            self.kind = widgets::choice(ui, &t!("room-host-question"), &kinds, self.kind)
                .unwrap_or(self.kind);
        }
        if game.has_maps {
            let surfaces = [(false, t!("room-host-imagery")), (true, t!("imagery-chart"))];
            self.on_chart = widgets::choice(ui, &t!("room-host-surface"), &surfaces, self.on_chart)
                .unwrap_or(self.on_chart);
        }
        if self.format != RoomFormat::Duel {
            ui.add_space(8.0);
            widgets::caption(ui, &t!("room-host-rounds-chosen", rounds = self.rounds));
            widgets::slider(ui, &t!("room-host-rounds"), &mut self.rounds, 1..=20);
        }
    }
}
