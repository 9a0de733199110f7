use geo_vermonter_data::{WORDS_DICTIONARY, WORDS_FRENCH};
use geo_vermonter_rules::maze::{self, Maze};
use geo_vermonter_rules::words::{self, Dictionary, Path, Placed, Word, Words};
use geo_vermonter_rules::{Millis, Origin, Record};

use crate::dailies::today;
use crate::records::is_unranked;
use crate::rig::now;
use crate::rig::process::Server;
use crate::rig::rounds::{begin, random};

fn dictionary() -> Dictionary {
    Dictionary::from_bytes(WORDS_DICTIONARY.into()).unwrap()
}

fn board(seed: u64) -> words::Setup {
    words::Setup::deal(&dictionary(), seed, words::Options::default()).unwrap()
}

fn finding(origin: Origin, setup: words::Setup, word: Option<Placed>) -> Record<Words> {
    let word = word.unwrap_or(setup.common[0]);
    let mut round = begin(origin, now(), setup);
    round.apply(Millis(1_000), words::Action::Word(word)).unwrap();
    round.apply(Millis(60_000), words::Action::Finish).unwrap();
    round
}

fn small_maze(seed: u64) -> maze::Setup {
    maze::Setup::deal(seed, maze::Options::new(25).unwrap())
}

/// At the pace of a held key.
fn escaping(round: Record<Maze>) -> Record<Maze> {
    escaping_at(round, 30)
}

fn escaping_at(mut round: Record<Maze>, pace: u64) -> Record<Maze> {
    for (turn, letter) in (0..).zip(round.setup().route().to_owned().chars()) {
        round.apply(Millis(turn * pace), maze::Action::from_letter(letter).unwrap()).unwrap();
    }
    round
}

#[tokio::test]
async fn a_word_round_is_checked_against_its_seed_and_the_dictionary() {
    let (today, server) = (today().await, Server::new().await);
    let fox = server.register("fox").await;
    fox.try_upload(&finding(random(2), board(1), None)).await.is_refusal(422, "seed or date");

    let path = Path::through([0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11]).unwrap();
    let word = Word::new(&board(1).board.spell(path).replace('?', "x")).unwrap();
    let invented = finding(random(1), board(1), Some(Placed { word, path }));
    fox.try_upload(&invented).await.is_refusal(422, "not in the dictionary");

    let mut own_list = board(1);
    own_list.mode = words::Mode::OwnList;
    let own_list = finding(random(1), own_list, Some(Placed { word, path }));
    is_unranked(fox.upload(&own_list).await, "own word list");

    let mut hasty = begin::<Words>(random(4), now(), board(4));
    hasty.apply(Millis(100), words::Action::Word(board(4).common[0])).unwrap();
    hasty.apply(Millis(100), words::Action::Finish).unwrap();
    is_unranked(fox.upload(&hasty).await, "more quickly");

    let daily = words::Setup::daily(&dictionary(), today, words::Options::family(false)).unwrap();
    assert!(fox.upload(&finding(Origin::Daily { day: today }, daily, None)).await.ranked);
    let honest = finding(random(1), board(1), None);
    assert!(fox.upload(&honest).await.ranked);
    let shown = server.board("words").await;
    assert_eq!(shown.modes, ["daily", "standard"]);
    assert_eq!(shown.rows[0].standing, honest.standing());
}

#[tokio::test]
async fn a_word_round_by_other_rules_is_dealt_again_and_ranks_apart() {
    let server = Server::new().await;
    let fox = server.register("fox").await;
    let french = Dictionary::from_bytes(WORDS_FRENCH.into()).unwrap();
    let (size, language) = (words::Size::Six, words::Language::French);
    let variant = words::Variant { size, language, clock: words::Clock::Off, ..Default::default() };
    let options = words::Options { variant, ..Default::default() };
    let deal = |options| words::Setup::deal(&french, 1, options).unwrap();

    let forged = finding(random(2), deal(options.clone()), None);
    fox.try_upload(&forged).await.is_refusal(422, "seed or date");
    assert!(fox.upload(&finding(random(1), deal(options.clone()), None)).await.ranked);
    let vocabulary = words::Vocabulary::read("érable", language).unwrap();
    let planted = finding(random(1), deal(words::Options { vocabulary, ..options }), None);
    is_unranked(fox.upload(&planted).await, "vocabulary");
    assert_eq!(server.board("words").await.modes, ["standard-fr-6x6-untimed"]);
}

#[tokio::test]
async fn a_maze_is_dealt_again_and_ranks_only_in_the_dark() {
    let (today, server) = (today().await, Server::new().await);
    let fox = server.register("fox").await;
    let forged = escaping(begin(random(2), now(), small_maze(1)));
    fox.try_upload(&forged).await.is_refusal(422, "seed or date");

    let mut lit = begin(random(3), now(), small_maze(3));
    lit.apply(Millis(0), maze::Action::LightsOn).unwrap();
    is_unranked(fox.upload(&escaping(lit)).await, "lights");
    let hasty = escaping_at(begin(random(4), now(), small_maze(4)), 5);
    is_unranked(fox.upload(&hasty).await, "more quickly");

    assert!(fox.upload(&escaping(begin(random(1), now(), small_maze(1)))).await.ranked);
    let daily = begin(Origin::Daily { day: today }, now(), maze::Setup::daily(today));
    assert!(fox.upload(&escaping(daily)).await.ranked);
    assert_eq!(server.board("maze").await.modes, ["daily", "size-25"]);
    assert_eq!(server.scores("maze?mode=size-25").await, ["fox 100"]);
}

/// Clears three floors, and gives up on the fourth.
fn descending(origin: Origin, setup: maze::Setup) -> Record<Maze> {
    let letters: String = setup.floors().take(3).map(|(_, route)| route).collect();
    let moves = letters.chars().filter_map(maze::Action::from_letter);
    let mut round = begin(origin, now(), setup);
    for (turn, action) in (0..).zip(moves.chain([maze::Action::GiveUp])) {
        round.apply(Millis(turn * 30), action).unwrap();
    }
    round
}

#[tokio::test]
async fn a_descent_is_dealt_again_and_ranks_by_depth_with_a_daily_of_its_own() {
    let (today, server) = (today().await, Server::new().await);
    let fox = server.register("fox").await;
    let forged = descending(random(2), maze::Setup::descent(1));
    fox.try_upload(&forged).await.is_refusal(422, "seed or date");

    assert!(fox.upload(&descending(random(1), maze::Setup::descent(1))).await.ranked);
    let daily = Origin::Daily { day: today };
    assert!(fox.upload(&escaping(begin(daily, now(), maze::Setup::daily(today)))).await.ranked);
    assert!(fox.upload(&descending(daily, maze::Setup::daily_descent(today))).await.ranked);
    assert_eq!(server.scores("maze?mode=descent").await, ["fox 3"]);
    assert_eq!(server.scores("maze?mode=descent-daily").await, ["fox 3"]);
}
