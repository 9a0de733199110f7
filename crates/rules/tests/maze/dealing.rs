//! The generator, and how hard its mazes are.

use geo_vermonter_rules::maze::{BadOptions, Dealer, Ending, Maze, Options, Setup};
use geo_vermonter_rules::{Day, Game};
use proptest::prelude::*;

use crate::players::chart::{FAR, spread};
use crate::players::{escaped, play_fairly, shortest_path, walk_blindly};
use crate::referee::{Referee, find, monster_steps, symbol};
use crate::{actions, dealt, play, seeded};

fn any_options() -> impl Strategy<Value = Options> {
    (25..=100_u32, prop::option::of(0..25_u32), any::<bool>()).prop_map(|(size, count, easy)| {
        let usual = Options::new(size).unwrap().with_easy(easy);
        count.map_or(usual, |count| usual.with_monsters(1 + count % (size / 4)).unwrap())
    })
}

fn escapes(options: Options, mazes: u64, player: fn(&Setup) -> Maze) -> usize {
    (0..mazes).filter(|&seed| escaped(&player(&Setup::deal(seed, options)))).count()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_route_wins_before_the_rules_and_the_referee(options in any_options(), seed: u64) {
        let setup = Setup::deal(seed, options);
        let (mut maze, mut referee) = (Maze::start(&setup).unwrap(), Referee::new(&setup));
        let endings: Vec<_> = actions(setup.route()).map(|action| referee.turn(action)).collect();
        prop_assert_eq!(endings.iter().position(Option::is_some), Some(endings.len() - 1));
        prop_assert_eq!(endings.last(), Some(&Some(Ending::Escaped)));
        prop_assert_eq!(play(&mut maze, setup.route()).ending, Some(Ending::Escaped));
        prop_assert!(maze.monsters().map(|monster| monster.cell).eq(referee.monsters));
        prop_assert_eq!((maze.path(), maze.standing().score), (maze.route(), 100));
    }

    #[test]
    fn every_maze_is_whole_and_gives_a_head_start(options in any_options(), seed: u64) {
        let (setup, size) = (Setup::deal(seed, options), options.size() as i32);
        let (start, exit) = (find(&setup, b'@')[0], find(&setup, b'E')[0]);
        prop_assert_eq!(((start.x - exit.x).abs(), (start.y - exit.y).abs()), (size - 3, size - 3));

        let walked = spread(size, start, FAR, |cell| symbol(&setup, cell) != b'#');
        let (homes, stalked) = (find(&setup, b'M'), monster_steps(&setup, start));
        prop_assert_eq!(homes.len() as u32, options.monsters());
        prop_assert!(homes.iter().all(|&home| walked[home] > 12));
        prop_assert!(find(&setup, b'.').into_iter().chain(homes).all(|cell| stalked[cell] < FAR));
        prop_assert!(find(&setup, b'+').into_iter().all(|cell| walked[cell] < FAR));
    }
}

#[test]
fn the_fair_player_escapes_at_least_55_percent_of_default_mazes() {
    let escapes = escapes(Options::default(), 60, play_fairly);
    assert!(escapes >= 33, "{escapes} of 60");
}

#[test]
fn the_fair_player_escapes_at_least_75_percent_of_easy_mazes() {
    let escapes = escapes(Options::default().with_easy(true), 60, play_fairly);
    assert!(escapes >= 45, "{escapes} of 60");
}

#[test]
fn the_shortest_path_is_caught_in_at_least_80_percent_of_default_mazes() {
    let escapes = escapes(Options::default(), 100, walk_blindly);
    assert!(escapes <= 20, "{escapes} of 100");
}

#[test]
fn routes_are_within_a_tenth_of_the_shortest_path_on_average() {
    let setups: Vec<_> = (0..40).map(|seed| dealt(50, seed)).collect();
    let routes: usize = setups.iter().map(|setup| setup.route().len()).sum();
    let shortest: usize = setups.iter().map(|setup| shortest_path(setup).len()).sum();
    assert!(10 * routes <= 11 * shortest, "{routes} against {shortest}");
}

#[test]
fn a_dealer_takes_several_slices_and_gives_the_same_maze() {
    let mut dealer = Dealer::new(3, Options::new(100).unwrap());
    let slices = (1..).find(|_| dealer.work().is_some()).unwrap();
    assert!(slices > 2);
    assert_eq!(dealer.work(), Some(dealt(100, 3)));
}

#[test]
fn generator_1_never_changes() {
    assert_eq!(dealt(25, 0).route(), "SSSSEESSSSSSEEEESSEEEEEESSEESSEESSEEEESSSSEE");
    // Crowded easy mazes are often repaired, so these pin the repairs too.
    let mut checksum = crc32fast::Hasher::new();
    for (seed, size) in (0..).zip((25..=100).step_by(5)) {
        let usual = Options::new(size).unwrap();
        for options in [usual, usual.with_monsters(size / 4).unwrap().with_easy(true)] {
            let setup = Setup::deal(seed, options);
            checksum.update((setup.rows().concat() + setup.route()).as_bytes());
        }
    }
    checksum.update(Setup::daily(Day::FIRST).rows().concat().as_bytes());
    assert_eq!(checksum.finalize(), 2_882_661_310);
}

#[test]
fn each_day_has_its_own_maze_in_the_daily_list() {
    let [first, second] = [Day::FIRST, Day::FIRST.plus(1)].map(Setup::daily);
    assert_ne!(first.rows(), second.rows());
    assert_eq!(Maze::start(&first).unwrap().mode(), "daily");
}

#[test]
fn the_usual_monsters_are_a_tenth_of_the_size_and_at_least_3() {
    let monsters = [25, 39, 40, 50, 100].map(|size| Options::new(size).unwrap().monsters());
    assert_eq!(monsters, [3, 3, 4, 5, 10]);
}

#[test]
fn options_out_of_range_are_refused_by_name() {
    assert_eq!([24, 101].map(Options::new), [24, 101].map(|size| Err(BadOptions::Size(size))));
    let refusal = |count| Options::default().with_monsters(count).unwrap_err().to_string();
    assert_eq!(refusal(0), "a maze of this size has from 1 to 12 monsters, not 0");
    assert_eq!(refusal(13), "a maze of this size has from 1 to 12 monsters, not 13");
    let stored = serde_json::from_str::<Options>(r#"{"size": 9, "monsters": 3, "easy": false}"#);
    assert!(stored.unwrap_err().to_string().contains("from 25 to 100, not 9"));
}
