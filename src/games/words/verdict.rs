//! How the last thing played is answered: a colour, a sign, some words and a sound.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::words::{Action, Effect, Path, Placed, Word, Words};
use geo_vermonter_sound::Sound;

use super::icons;
use crate::ui::theme::{GOLD, rgb};

pub(super) const FLASH: Duration = Duration::from_millis(700);
const PINK: Color32 = rgb(0xFFA3CF);
const RED: Color32 = rgb(0xFF6F5E);
const BLUE: Color32 = rgb(0x86BFFF);

/// Gives a word in capitals, with its accents.
type Spell<'a> = &'a dyn Fn(Word) -> String;

#[derive(Resource, Default)]
pub(super) struct LastVerdict(pub Option<Verdict>);

pub(super) struct Verdict {
    pub text: String,
    pub path: Path,
    /// What the path spells, which gives any blanks on it their letters.
    pub word: Option<Word>,
    pub colour: Color32,
    pub icon: &'static str,
    pub sound: Sound,
    given: Duration,
}

impl Verdict {
    pub(super) fn of(effect: Effect, letters: &str, spell: Spell) -> Option<Self> {
        let letters = letters.to_uppercase();
        Some(match effect {
            Effect::Good { placed, points, doubled, bonuses, vocabulary } => {
                let vocabulary = if vocabulary { ", vocabulary" } else { "" };
                let doubled = if doubled { ", doubled" } else { "" };
                let (bonus, sound) =
                    if bonuses > 0 { (". Bonus!", Sound::Bonus) } else { ("", Sound::Good) };
                Self {
                    sound,
                    word: Some(placed.word),
                    ..Self::good(
                        format!("{} +{points}{vocabulary}{doubled}{bonus}", spell(placed.word)),
                        placed.path,
                    )
                }
            }
            Effect::Repeat(placed) => Self::repeat(placed, spell),
            Effect::NotAWord(path) => Self::wrong(format!("{letters} is not a word"), path),
            Effect::TooShort(path) => {
                Self::wrong("A word has three letters or more".to_owned(), path)
            }
            Effect::Blocked(path) => Self::wrong("Not with the family setting on".to_owned(), path),
            Effect::MoreTime => Self::bonus("Ten more seconds".to_owned(), icons::TIMER),
            Effect::Hint(placed) => {
                Self::bonus(format!("Try {}", spell(placed.word)), icons::LIGHTBULB)
            }
            Effect::Double => {
                Self::bonus("The next word counts double".to_owned(), icons::LIGHTNING)
            }
            _ => return None,
        })
    }

    /// For a replay, which has an action and the round after it.
    pub(super) fn recalled(action: &Action, game: &Words, spell: Spell) -> Self {
        let path = action.path().unwrap_or_default();
        match (action, game.found().last()) {
            (Action::Word(placed), Some(scored)) => Self {
                word: Some(placed.word),
                ..Self::good(format!("{} +{}", spell(placed.word), scored.points), path)
            },
            (Action::Repeat(placed), _) => Self::repeat(*placed, spell),
            (Action::Miss { .. } | Action::Blocked(_), _) => Self::wrong(action.to_string(), path),
            _ => Self::bonus(action.to_string(), icons::STAR),
        }
    }

    pub(super) fn wrong(text: String, path: Path) -> Self {
        Self { colour: RED, icon: icons::X, sound: Sound::Wrong, ..Self::good(text, path) }
    }

    pub(super) fn is_flashing(&self) -> bool {
        clock::since_launch() < self.given + FLASH
    }

    fn good(text: String, path: Path) -> Self {
        Self {
            text,
            path,
            word: None,
            colour: PINK,
            icon: icons::CHECK,
            sound: Sound::Good,
            given: clock::since_launch(),
        }
    }

    fn bonus(text: String, icon: &'static str) -> Self {
        Self { colour: GOLD, icon, ..Self::good(text, Path::default()) }
    }

    fn repeat(placed: Placed, spell: Spell) -> Self {
        let text = format!("You have {} already", spell(placed.word));
        Self {
            word: Some(placed.word),
            colour: BLUE,
            icon: icons::REPEAT,
            sound: Sound::Repeat,
            ..Self::good(text, placed.path)
        }
    }
}
