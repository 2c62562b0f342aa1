use std::sync::Arc;

use super::*;
use crate::bots::{BotKind, Trial};
use crate::chart::Chart;
use crate::check::problems;

fn assert_well_made(district: &District, what: &str) {
    let maze = &district.maze;
    let picture = || maze.rows().join("\n");
    assert_eq!(problems(district), [], "{what}\n{}", picture());
    let mut water = maze.extent().cells().filter(|&cell| maze.tile(cell).is_navigable());
    let is_dead_end = |cell| maze.exits(cell).len() < 2 && maze.tile(cell) != Tile::Gate;
    assert!(!water.any(is_dead_end), "{what} has a dead end\n{}", picture());
}

#[test]
fn ten_thousand_districts_pass_check_and_have_no_dead_end() {
    for seed in 0..5000 {
        assert_well_made(&night(seed, 1 + seed as u32 % 20), &format!("night of seed {seed}"));
        let mut rng = Rng::new(seed);
        let extent = Extent::new(rng.between(9, 40) as u16, rng.between(9, 24) as u16);
        let sized = district(seed, extent, 1);
        assert_eq!(sized.maze.extent(), extent);
        assert_well_made(&sized, &format!("seed {seed} at {extent:?}"));
    }
}

#[test]
fn the_extremes_of_size_are_well_made() {
    for (seed, (width, height)) in (0..).zip([(9, 9), (9, 1024), (1024, 9), (1024, 1024)]) {
        assert_well_made(&district(seed, Extent::new(width, height), 30), "an extreme");
    }
}

#[test]
fn the_careful_bot_clears_nine_first_nights_in_ten() {
    let clears = |&seed: &u64| {
        let chart = Arc::new(Chart::new(night(seed, 1)).unwrap());
        Trial::new(chart, Arc::default(), BotKind::Careful, seed).finish().cleared
    };
    let cleared = (0..200).filter(clears).count();
    println!("cleared {cleared} of 200");
    assert!(cleared >= 180, "{cleared} of 200");
}

#[test]
fn hunters_grow_in_number_speed_and_cunning() {
    let [early, late] = [4, 9].map(|night| roster::hunters(night, 150));
    assert!(late.len() > early.len());
    assert!(early.iter().zip(&late).all(|(early, late)| late.speed > early.speed));
    assert!(late[5].cunning > early[5].cunning);
}

#[test]
fn later_nights_use_every_creature_work_and_goal() {
    let mut unused =
        Vec::from_iter(Tile::ALL.into_iter().take_while(|&tile| tile != Tile::FirstMark));
    for seed in 0..200 {
        assert!(night(seed, 1).maze.find_by(|tile| !tile.is_plain()).next().is_none());
        let maze = night(seed, 6).maze;
        unused.retain(|&tile| maze.find(tile).next().is_none());
    }
    assert_eq!(unused, [Tile::Wire]);
}

#[test]
fn with_no_hunters_the_sly_bot_wins_every_later_night() {
    for seed in 0..300 {
        let mut district = District { hunters: Vec::new(), ..night(seed, 6) };
        let lairs = Vec::from_iter(
            district.maze.find_by(|tile| matches!(tile, Tile::SwanNest | Tile::RatHole)),
        );
        lairs.into_iter().for_each(|cell| district.maze.set_tile(cell, Tile::Quay));
        let picture = district.maze.rows().join("\n");
        let outcome =
            Trial::new(Arc::new(Chart::new(district).unwrap()), Arc::default(), BotKind::Sly, seed)
                .finish();
        // A catfish stays, since a way may lead through its bed.
        assert!(outcome.cleared || outcome.tally.capsizes >= 3, "stuck on seed {seed}\n{picture}");
    }
}
