//! Achievements and their rewards.

use geo_vermonter_rules::elements::{
    Achievement, Action, Advance, Amount, Count, Elementary, Progress, Refused, Reward, StarKind,
};
use geo_vermonter_rules::endless::Endless;
use serde_json::json;

use crate::{PLAYED, element, finished, game_with, make};

fn achievement(key: &str) -> Achievement {
    serde_json::from_value(key.into()).expect("it is in the table")
}

#[test]
fn each_has_a_key_and_a_name_of_its_own_and_a_short_fact() {
    for one in Achievement::all() {
        assert_eq!(achievement(json!(one).as_str().unwrap()), one);
        assert_eq!(Achievement::all().filter(|other| other.name() == one.name()).count(), 1);
        assert!(one.fact().len() <= 130 && one.fact().ends_with('.'), "{one:?}");
    }
    assert_eq!(achievement("fluorine").task(), "Build a burner for fluorine-19.");
}

#[test]
fn one_is_announced_when_it_is_earned_and_is_claimed_once() {
    let mut game = game_with(0, &[("He-3", 2)], json!({}), &[]);
    let (sunshine, before) = (achievement("sunshine"), game.clone());
    let claim = Action::Claim(sunshine, Reward::Burners);
    assert_eq!(game.apply(&claim), Err(Refused::NotEarned));
    game.apply(&make("He-4", Amount::One)).unwrap();
    assert_eq!(game.advances_since(&before), [Advance::Earned(sunshine)]);
    game.apply(&claim).unwrap();
    assert_eq!((game.progress(sunshine), game.bonus(Reward::Burners)), (Progress::Claimed, 5));
    assert_eq!(game.apply(&claim), Err(Refused::AlreadyClaimed));
    assert_eq!(game.progress(achievement("half")), Progress::UnderWay(2, 59));
}

#[test]
fn each_reward_improves_its_own_thing_and_no_other() {
    let stock = [("H-2", 0), ("He-4", 0), ("Fe-56", 0)];
    let figures = |reward: Option<Reward>| {
        let mut game = game_with(0, &stock, json!({"collectors": 11}), &["H-2"]);
        if let Some(reward) = reward {
            game.apply(&Action::Claim(achievement("sunshine"), reward)).unwrap();
        }
        let speed = game.production(&game.rates()).lines[0].top_speed.0;
        (game.collected(), speed, game.recipes(element("Zr"))[0].tuning.kev())
    };
    assert_eq!(figures(None), (Count(100), 2000, 6_100_000_000));
    assert_eq!(figures(Some(Reward::Collectors)), (Count(105), 2000, 6_100_000_000));
    assert_eq!(figures(Some(Reward::Burners)), (Count(100), 2100, 6_100_000_000));
    assert_eq!(figures(Some(Reward::Machines)), (Count(100), 2000, 5_809_523_809));
}

#[test]
fn a_supernova_takes_away_none_that_was_earned() {
    let mut snapshot = json!(PLAYED.1[3].snapshot());
    snapshot.as_object_mut().unwrap().remove("legacy");
    let mut game = crate::restored(snapshot);
    let earned: Vec<_> = game.unclaimed().collect();
    game.apply(&Action::Supernova(StarKind::Pair, None)).unwrap();
    assert!(earned.len() > 15 && earned.iter().all(|it| game.progress(*it) == Progress::Earned));
}

#[test]
fn every_one_can_be_earned() {
    let mut game = finished();
    for kind in StarKind::ALL {
        game.apply(&Action::Supernova(kind, None)).unwrap();
        crate::follow_hints(&mut game, |game| game.supernova_lacks().is_none());
    }
    game = crate::after(game, 3600);
    for product in ["C-13", "F-19"] {
        let _ = game.apply(&Action::Build(crate::reaction(product)));
    }
    let is_open = |game: &Elementary, it| matches!(game.progress(it), Progress::UnderWay(..));
    assert_eq!(Achievement::all().find(|it| is_open(&game, *it)), None);
}
