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
