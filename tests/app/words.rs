//! Words with Myself, played through its screen.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Pos2, vec2};
use geo_vermonter_rules::words::{
    Clock, Dictionary, Language, Options, Scoring, Setup, Show, Size, Variant, Vocabulary, Words,
};
use geo_vermonter_rules::{Code, Millis, Origin, Record, RoundId};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::fixtures::{import, now};
use crate::headless::Game;

fn started(folder: &TempDir, arguments: &[&str]) -> Game {
    let mut game =
        Game::launch(folder.path(), &[&["--game", "words", "--seed", "1"], arguments].concat());
    game.hears("Ready to start").click("Start").hears("S A E E, T L S E, E A B V, A U E O");
    game
}

/// The middles of these tiles, which are counted along the rows.
fn tiles<const N: usize>(game: &mut Game, cells: [u8; N]) -> [Pos2; N] {
    let board = game.ready(Role::Group, "Board").rect();
    let share = |line: u8| (f32::from(line) + 0.5) / 4.0;
    cells.map(|cell| board.lerp_inside(vec2(share(cell % 4), share(cell / 4))))
}

fn dictionary() -> Dictionary {
    Dictionary::from_bytes(geo_vermonter_data::WORDS_DICTIONARY.into()).unwrap()
}

#[test]
fn words_are_dragged_tapped_or_typed_and_each_answer_is_in_words() {
    let folder = tempdir().unwrap();
    let mut game = started(&folder, &[]);
    let bleats = tiles(&mut game, [10, 5, 8, 9, 4, 0]);
    game.drag(&bleats).hears("BLEATS +8. Score 8.");
    for tile in tiles(&mut game, [11, 7, 6, 6]) {
        game.drag(&[tile]);
    }
    game.hears("VES is not a word. Score 8.");
    game.types("Bleats\n").hears("You have BLEATS already");
    game.types("zoo\n").hears("ZOO is not on the board");
    game.types("at\n").hears("three letters or more");
    game.types("abovx").press([Key::Backspace]).types("e\n").hears("ABOVE +10. Score 18.");
}

#[test]
fn a_blank_is_read_out_and_takes_any_letter_for_no_points() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--game", "words", "--seed", "4"]);
    game.hears("Ready to start").click("Start").hears("The board: blank R O A,");
    game.types("grot\n").hears("GROT +3.");
}

#[test]
fn a_double_click_on_start_does_not_end_the_round() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--game", "words", "--seed", "1"]);
    let start = game.ready(Role::Button, "Start").rect().center();
    game.click_at(start, 2);
    game.types("bleats\n").hears("BLEATS +8.").end_round().hears("Round over. 1 word.");
    assert!(!game.shows("Time!"), "the round was ended, and did not run out");
}

#[test]
fn fifty_points_earn_one_bonus() {
    let folder = tempdir().unwrap();
    let mut game = started(&folder, &[]);
    assert!(!game.can_press("Double"));
    game.types("above\nstables\nsleeve\nbleats\nstable\ntables\n").hears("Bonus! Score 52.");
    game.click("Double").types("beats\n").hears("BEATS +14, doubled. Score 66.");
    assert!(!game.can_press("Hint"));
}

#[test]
fn a_hidden_window_covers_the_board_and_stops_the_clock() {
    let folder = tempdir().unwrap();
    let mut game = started(&folder, &[]);
    game.until("time to pass", |game| game.figure("Time") != "1:00");
    let left = game.set_focus(false).hears("Paused.").figure("Time").to_owned();
    std::thread::sleep(Duration::from_millis(1200));
    game.types("above");
    assert!(game.figure("Time") == left && !game.texts().contains(&"V"));
    drop(game);
    let mut game = Game::launch(folder.path(), &["--game", "words"]);
    assert_eq!(game.hears("Paused.").figure("Time"), left, "closing the game won time back");
    game.click("Go On").types("bleats\n").hears("Score 8.");
}

#[test]
fn time_runs_out_by_itself_and_a_high_score_can_be_named() {
    let (folder, dictionary) = (tempdir().unwrap(), dictionary());
    let setup = Setup::deal(&dictionary, 1, Options::default()).unwrap();
    let mut record =
        Record::<Words>::new(RoundId(1), Origin::Random { seed: 1, generator: 1 }, now(), setup)
            .unwrap();
    record.apply(Millis(59_500), dictionary.judge_typed(record.game(), "bleats").unwrap()).unwrap();
    import(
        folder.path(),
        &[json!({ "name": "", "record": record.to_json().parse::<Value>().unwrap() })],
        &[],
    );

    let mut game = Game::launch(folder.path(), &["--game", "words"]);
    game.hears("Paused. Score 8.").click("Go On").hears("Round over. 1 word. Score 8.");
    game.sees("No. 1 in High Scores")
        .give_name("Ana")
        .sees("You found 1 of the 76")
        .sees("ABOVE")
        .sees("at an earlier place");
    assert!(game.texts().contains(&"Ana"));
    game.until("the bell to stop", |game| !game.shows("Time!"));
    game.click("Play Again").hears("Score 0.").sees("Each word that you find");
}

#[test]
fn a_code_gives_a_friend_the_same_board_and_then_the_senders_score() {
    let (ours, theirs) = (tempdir().unwrap(), tempdir().unwrap());
    let code = started(&ours, &[]).types("above\n").end_round().share_code();
    let mut friend = Game::launch(theirs.path(), &[]);
    friend.play_code(&code).hears("Paused.").click("Go On").hears("S A E E, T L S E");
    friend.types("bleats\n").end_round().sees("Anonymous scored 10 with 1 word.");
    friend.click("Replay").hears("Move 1 of 2. Score 8.");
}

/// One with VES, which the built-in dictionary lacks.
fn write_list(folder: &TempDir) -> String {
    let dictionary = dictionary();
    let common = Setup::deal(&dictionary, 1, Options::default()).unwrap().common;
    let lines: String =
        common.iter().map(|placed| format!("{}\r\n", placed.word).to_uppercase()).collect();
    let list = folder.path().join("list.txt");
    // Boards need more words than one board has.
    let others = (0..400)
        .flat_map(|seed| Setup::deal(&dictionary, seed, Options::default()).unwrap().common);
    let others: String = others.map(|placed| format!("{} a definition\n", placed.word)).collect();
    std::fs::write(&list, format!("Tournament Word List\n\nVES\n{lines}{others}")).unwrap();
    list.to_str().unwrap().to_owned()
}

#[test]
fn a_list_of_ones_own_decides_what_scores_and_its_replay_does_not_need_it() {
    let folder = tempdir().unwrap();
    started(&folder, &["--word-list", &write_list(&folder)])
        .types("ves\n")
        .hears("VES +6.")
        .sees("OWN LIST")
        .end_round();

    let mut game = Game::launch(folder.path(), &[]);
    game.open_page("Previous Games").click("View Replay").hears("Move 1 of 2. Score 6.");
}

#[test]
fn a_list_that_is_loaded_in_mid_round_counts_from_the_next_and_is_exported() {
    let folder = tempdir().unwrap();
    let list = write_list(&folder);
    let mut game = Game::launch(folder.path(), &["--game", "words", "--seed", "1"]);
    game.open_page("Word List")
        .fill(Role::TextInput, "The file's path", &list)
        .click("Load a List");
    game.sees("Your own list").click("Close").click("Start").hears("S A E E, T L S E");
    game.open_page("Word List").click("Use the Built-in Dictionary").click("Close");
    drop(game);

    let mut game = Game::launch(folder.path(), &["--game", "words"]);
    game.click("Go On").types("ves\n").hears("VES +6.");
    game.open_page("Word List")
        .fill(Role::TextInput, "The file's path", &list)
        .click("Load a List");
    game.sees("Your own list");
    drop(game);
    assert!(crate::archive::export(folder.path()).contains("word-list"));
}

#[test]
fn the_first_releases_list_becomes_the_players() {
    let folder = tempdir().unwrap();
    std::fs::rename(write_list(&folder), folder.path().join("word-list.txt")).unwrap();
    Game::launch(folder.path(), &["--game", "words"]).open_page("Word List").sees("Your own list");
}

#[test]
fn a_round_that_is_left_for_a_link_keeps_its_time() {
    let (folder, theirs) = (tempdir().unwrap(), tempdir().unwrap());
    let mut sender = Game::launch(theirs.path(), &["--game", "words", "--seed", "4"]);
    let code = sender.click("Start").types("grot\n").end_round().share_code();
    let mut game = started(&folder, &[]);
    game.until("time to pass", |game| game.figure("Time") < "0:59");
    let left = game.set_focus(false).hears("Paused.").figure("Time").to_owned();
    game.play_code(&code).click("Go On").end_round().click("Resume").hears("Paused.");
    assert_eq!(game.figure("Time"), left);
}

#[test]
fn a_list_that_cannot_be_used_is_refused_before_a_window_opens() {
    let folder = tempdir().unwrap();
    let list = folder.path().join("list.txt");
    std::fs::write(&list, "2\ncat/SM\ndog/SM\n").unwrap();
    let refusal =
        Game::try_launch(folder.path(), &["--word-list", list.to_str().unwrap()]).err().unwrap();
    assert!(refusal.contains("list.txt") && refusal.contains("Hunspell"), "{refusal}");
}

fn with_options(folder: &TempDir, choices: &[&str]) -> Game {
    let mut game = Game::launch(folder.path(), &["--game", "words", "--seed", "1"]);
    game.hears("Ready to start").click("Options");
    choices.iter().for_each(|choice| _ = game.click(choice));
    game.click("Done");
    game
}

#[test]
fn a_large_french_board_with_no_clock_is_scored_by_length_and_ranks_apart() {
    let folder = tempdir().unwrap();
    let (size, clock) = (Size::Six, Clock::Off);
    let variant = Variant { size, clock, scoring: Scoring::Length, language: Language::French };
    let names = [size.name(), clock.name(), variant.scoring.name(), variant.language.name()];
    let mut game = with_options(&folder, &names);
    let french = Dictionary::from_bytes(geo_vermonter_data::WORDS_FRENCH.into()).unwrap();
    let setup = Setup::deal(&french, 1, Options { variant, ..Options::default() }).unwrap();
    let words = setup.common.iter().map(|placed| french.spelling(placed.word));
    let word = words.filter(|it| it.chars().count() == 6).find(|it| it.contains('é')).unwrap();

    game.click("Start").sees("COMMON WORDS LEFT").types(&format!("{word}\n"));
    game.hears(&format!("{} +15. Score 15.", word.to_uppercase()));
    game.types(&format!("{}\n", word.replace('é', "e"))).hears("already");
    drop(game);

    let mut game = Game::launch(folder.path(), &["--game", "words"]);
    game.hears("Score 15.").sees(&word.to_uppercase()).click("End Round").click("End It");
    game.hears("Round over.").sees("HIGH SCORES: FRENCH, 6×6");
    game.open_page("Statistics").sees("Best word").sees(", 15");
}

#[test]
fn a_turned_board_is_dragged_as_it_is_seen() {
    let folder = tempdir().unwrap();
    let mut game = started(&folder, &[]);
    game.click("Turn").ready(Role::Button, "S, row 1, column 4");
    let bleats = tiles(&mut game, [9, 6, 1, 5, 2, 3]);
    game.drag(&bleats).hears("BLEATS +8. Score 8.");
}

#[test]
fn all_words_are_listed_and_filtered_after_a_round() {
    let folder = tempdir().unwrap();
    let mut game = started(&folder, &[]);
    game.types("above\n").click("End Round").click("End It").click("All Words").click("Filter");
    game.fill(Role::TextInput, "With these letters", "abov").sees("0 WORDS");
    game.click(Show::Found.name()).sees("1 WORD").sees("Found. ");
    game.fill(Role::TextInput, "With these letters", "bleat").click(Show::Missed.name());
    game.sees("BLEATS").sees("sheep");
}

#[test]
fn a_vocabulary_goes_in_a_code_earns_its_bonus_and_stays_for_the_next_round() {
    let (teacher, pupil) = (tempdir().unwrap(), tempdir().unwrap());
    let mut game = Game::launch(teacher.path(), &["--game", "words"]);
    game.hears("Ready to start").open_page("Word List");
    game.fill(Role::TextInput, "Vocabulary", "drumlin, x").click("Plant These Words");
    game.sees("is not a word of 3 to 16 letters");
    game.fill(Role::TextInput, "Vocabulary", "Drumlin").click("Plant These Words");
    let code = game.click("Copy Code").copied();

    let mut game = Game::launch(pupil.path(), &[]);
    game.play_code(&code).sees("with a vocabulary").click("Go On").sees("0 OF 1 ON THIS BOARD");
    game.types("drumlin\n").hears(", vocabulary").click("End Round").click("End It");
    game.until("a new round", |game| game.activate("Play Again").title().contains("The board"));
    game.sees("0 OF 1 ON THIS BOARD");
}

#[test]
fn a_teachers_link_leaves_the_players_own_vocabulary_and_options_alone() {
    let vocabulary = Vocabulary::read("drumlin", Language::English).unwrap();
    let options = Options {
        vocabulary,
        variant: Variant { size: Size::Five, ..Variant::default() },
        family: true,
    };
    let code = Code::to_play::<Words>(&Setup::deal(&dictionary(), 1, options).unwrap()).to_string();
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--game", "words"]);
    game.hears("Ready to start").open_page("Word List");
    game.fill(Role::TextInput, "Vocabulary", "esker").click("Plant These Words").click("Close");
    game.play_code(&code).click("Go On").end_round().click("Options").click(Clock::Off.name());
    drop(game);

    let mut game = Game::launch(folder.path(), &["--game", "words"]);
    game.sees("English, 4×4, 1 minute").click("Start").sees("esker");
}

#[test]
fn on_a_french_keyboard_the_key_of_a_bonus_types_its_letter_in_a_french_round() {
    let folder = tempdir().unwrap();
    let mut game = with_options(&folder, &[Language::French.name()]);
    game.click("Start").hears("The board").types("z").press_at(bevy::prelude::KeyCode::Digit2, "é");
    assert!(game.figure("Word").starts_with("ZE"));
}
