//! The one place where gestures and intents change a round.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::words::{Action, Language, Path, Tile, Word, Words};
use geo_vermonter_rules::{Millis, Record};
use geo_vermonter_sound::Sound;
use geo_vermonter_text::count;

use super::deal::deal;
use super::dictionaries::Dictionaries;
use super::info::SYSTEMS;
use super::verdict::{LastVerdict, Verdict};
use super::word_entry::{EnteredWord, Gesture, WordEntry};
use super::{dictionaries, verdict};
use crate::session::{Guided, RoomRound, RoundIntent, RoundSession, SaveData};
use crate::ui::widgets::sentence;
use crate::ui::{Frame, Shortcut, Speaker, StatusLine, UnpacedKeys, Waker};

/// Keys typed for a last word must not start another round.
const END_PAUSE: Duration = Duration::from_millis(1500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WordEntry>().init_resource::<LastVerdict>().init_resource::<EndPause>();
    app.add_message::<Gesture>().add_message::<Intent>();
    app.add_systems(Update, read_shortcuts.in_set(Frame::Input).in_set(SYSTEMS));
    let systems =
        (deal, dictionaries::fix_words_of_round, play_words, obey, tell_status, hurry_keys);
    app.add_systems(Update, systems.chain().in_set(Frame::Play).in_set(SYSTEMS));
}

#[derive(Message, Clone, Copy, PartialEq)]
pub(super) enum Intent {
    Unpause,
    MoreTime,
    Hint,
    Double,
}

/// When the last round ended, or the typing that ran on past it.
#[derive(Resource, Default)]
pub(super) struct EndPause(Option<Duration>);

impl EndPause {
    pub(super) fn is_on(&self) -> bool {
        self.0.is_some_and(|rang| clock::since_launch() < rang + END_PAUSE)
    }
}

fn read_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    (session, mut end_pause, waker): (Res<RoundSession<Words>>, ResMut<EndPause>, Res<Waker>),
    (mut gestures, mut intents): (MessageWriter<Gesture>, MessageWriter<Intent>),
    mut rounds: MessageWriter<RoundIntent>,
) {
    for shortcut in shortcuts.read() {
        match (&shortcut.key, session.under_way()) {
            (Key::Enter, None) if session.replay.is_none() && !end_pause.is_on() => {
                _ = rounds.write(RoundIntent::Start)
            }
            (Key::Character(_), None) if end_pause.is_on() => {
                end_pause.0 = Some(clock::since_launch());
                waker.wake_after(END_PAUSE);
            }
            (_, None) => {}
            (Key::Enter | Key::Space, Some(round)) if round.is_paused() => {
                _ = intents.write(Intent::Unpause)
            }
            (Key::Enter | Key::Space, _) => _ = gestures.write(Gesture::Submit),
            (Key::Backspace, _) => _ = gestures.write(Gesture::Undo),
            (Key::Escape, _) => _ = gestures.write(Gesture::Clear),
            (_, Some(round))
                if let Some(number @ 1..=3) = shortcut.number()
                    && !is_needed(shortcut, round) =>
            {
                _ = intents.write([Intent::MoreTime, Intent::Hint, Intent::Double][number - 1])
            }
            (Key::Character(typed), Some(round)) => {
                let language = round.setup().variant.language;
                let letters: String =
                    typed.chars().filter_map(|it| language.letters_of(it)).collect();
                gestures.write_batch(letters.chars().map(Gesture::Letter));
            }
            _ => {}
        }
    }
}

/// On a French keyboard, the key of the second bonus types é.
fn is_needed(shortcut: &Shortcut, round: &Record<Words>) -> bool {
    let is_letter =
        matches!(&shortcut.key, Key::Character(it) if it.chars().all(char::is_alphabetic));
    is_letter && round.setup().variant.language != Language::English
}

#[derive(SystemParam)]
struct WordsControl<'w> {
    session: ResMut<'w, RoundSession<Words>>,
    entry: ResMut<'w, WordEntry>,
    latest: ResMut<'w, LastVerdict>,
    end_pause: ResMut<'w, EndPause>,
    saves: ResMut<'w, SaveData>,
    dictionaries: ResMut<'w, Dictionaries>,
    speaker: ResMut<'w, Speaker>,
    waker: Res<'w, Waker>,
}

impl WordsControl<'_> {
    fn act(&mut self, action: Action, letters: &str) {
        match self.session.act(action, &mut self.saves) {
            Some(Ok(effect)) => {
                let spell = |word: Word| self.dictionaries.capitals(&self.session, word);
                Verdict::of(effect, letters, &spell)
                    .into_iter()
                    .for_each(|verdict| self.answer(verdict))
            }
            Some(Err(refusal)) => self.answer(Verdict::wrong(sentence(refusal), Path::default())),
            None => return,
        }
        if self.session.ended().is_some() {
            (*self.entry, self.latest.0, self.end_pause.0) =
                (default(), None, Some(clock::since_launch()));
            self.speaker.play(Sound::TimeUp);
            self.waker.wake_after(END_PAUSE);
        }
    }

    fn answer(&mut self, verdict: Verdict) {
        self.speaker.play(verdict.sound);
        self.waker.wake_after(verdict::FLASH);
        self.latest.0 = Some(verdict);
    }
}

fn play_words(mut gestures: MessageReader<Gesture>, mut control: WordsControl) {
    for &gesture in gestures.read() {
        let Some(round) = control.session.under_way().filter(|round| !round.is_paused()) else {
            continue;
        };
        let Some(dictionary) = control.dictionaries.for_round(round) else { continue };
        let game = round.game();
        let letters = control.entry.letters(game.board());
        let action = match control.entry.take(gesture, game.board().size()) {
            Some(EnteredWord::Traced(path)) => Some(dictionary.judge(game, path)),
            Some(EnteredWord::Typed(typed)) => dictionary.judge_typed(game, &typed),
            None => {
                let length = control.entry.letters(game.board()).chars().count();
                if length != letters.chars().count() && length > 0 {
                    control.speaker.play_as(Sound::Tap, 1.0, 0.85 + 0.07 * length as f32);
                }
                continue;
            }
        };
        match action {
            Some(action) => control.act(action, &letters),
            None => control.answer(Verdict::wrong(
                format!("{} is not on the board", letters.to_uppercase()),
                default(),
            )),
        }
    }
}

fn obey(
    (mut intents, mut rounds): (MessageReader<Intent>, MessageReader<RoundIntent>),
    room: Res<RoomRound>,
    mut control: WordsControl,
) {
    if rounds.read().filter(|&&intent| intent == RoundIntent::GiveUp).count() > 0 {
        control.act(Action::Finish, "");
    }
    for intent in intents.read() {
        let Some(round) = control.session.under_way() else { continue };
        let action = match intent {
            Intent::Unpause if control.dictionaries.for_round(round).is_none() => {
                control.dictionaries.built_in.forget_faults();
                control.waker.wake();
                None
            }
            Intent::Unpause if room.is_paused => None,
            Intent::Unpause => {
                control.session.round.iter_mut().for_each(|round| round.run_on());
                control.waker.wake();
                None
            }

            _ if round.is_paused() => None,
            Intent::MoreTime => room.time_left.is_none().then_some(Action::MoreTime),
            Intent::Hint => {
                control.dictionaries.for_round(round).and_then(|it| it.hint(round.game()))
            }
            Intent::Double => Some(Action::Double),
        };
        action.into_iter().for_each(|action| control.act(action, ""));
    }
    if control
        .session
        .under_way()
        .is_some_and(|round| round.game().time_left(round.now()) == Some(Millis(0)))
    {
        control.act(Action::Finish, "");
    }
}

fn hurry_keys(session: Res<RoundSession<Words>>, mut unpaced: ResMut<UnpacedKeys>) {
    unpaced.0 = session.under_way().is_some_and(|round| !round.is_paused());
}

fn tell_status(
    session: Res<RoundSession<Words>>,
    latest: Res<LastVerdict>,
    (mut status, guided): (ResMut<StatusLine>, Res<Guided>),
) {
    // Between its rounds a room tells the news itself.
    if guided.by_room && session.under_way().is_none() {
        return;
    }
    let score = session.game().map_or(0, Words::score);
    let text = match (&session.replay, &session.round) {
        (Some(replay), _) => format!("Replay. {}. Score {score}.", replay.progress()),
        (_, None) => "Words with Myself. Ready to start.".to_owned(),
        (_, Some(round)) if round.is_over() => {
            format!(
                "Round over. {}. Score {score}.",
                count(round.game().found().len(), "word", "words")
            )
        }
        (_, Some(round)) if round.is_paused() => format!("Paused. Score {score}."),
        (_, Some(round)) => match &latest.0 {
            Some(verdict) => {
                format!("{} Score {score}.", sentence(&verdict.text).replace("!.", "!"))
            }
            None => {
                let board = round.game().board();
                let row =
                    |row: &[Tile]| Vec::from_iter(row.iter().map(|it| it.letters())).join(" ");
                let rows: Vec<_> = board.tiles().chunks(board.size().side()).map(row).collect();
                // A screen reader would pass over a question mark.
                let board = rows.join(", ").to_uppercase().replace('?', "blank");
                format!("The board: {board}. Score {score}.")
            }
        },
    };
    status.set_if_neq(StatusLine(text));
}
