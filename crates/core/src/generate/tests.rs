use std::collections::HashSet;
use std::sync::Arc;

use super::*;
use crate::bots::{BotKind, Trial};
use crate::chart::Chart;
use crate::check::problems;
use crate::geometry::TICKS_PER_SECOND;

fn assert_well_made(district: &District, what: &str) {
    let maze = &district.maze;
    let picture = || maze.rows().join("\n");
    assert_eq!(problems(district), [], "{what}\n{}", picture());
    let mut water = maze.extent().cells().filter(|&cell| maze.tile(cell).is_navigable());
    let is_dead_end = |cell| maze.exits(cell).len() < 2 && maze.tile(cell) != Tile::Gate;
    assert!(!water.any(is_dead_end), "{what} has a dead end\n{}", picture());
}

/// The first districts of a family on this night, by seed.
fn nights_of(family: Family, night: u32, count: usize) -> Vec<District> {
    let all = (0..5000).map(|seed| night_with_family(seed, night));
    let found = Vec::from_iter(all.filter(|it| it.0 == family).map(|it| it.1).take(count));
    assert_eq!(found.len(), count, "{family:?} is rare on night {night}");
    found
}

#[test]
fn ten_thousand_districts_pass_check_and_have_no_dead_end() {
    for seed in 0..5000 {
        let nightly = night(seed, 1 + seed as u32 % 20);
        assert_well_made(&nightly, &format!("night of seed {seed}"));
        let maze = &nightly.maze;
        assert!(maze.find(Tile::Bell).next().is_some(), "seed {seed} has no bell");
        let longest = maze.extent().cells().map(|cell| alleys::corridor(maze, cell).len()).max();
        assert!(longest <= Some(alleys::LONGEST_CORRIDOR), "seed {seed} has a long corridor");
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
fn every_family_turns_up_early_and_late_and_seldom_repeats_a_shape() {
    for (family, night) in Family::ALL.into_iter().flat_map(|it| [(it, 1), (it, 9)]) {
        let shape = |district: &District| Vec::from_iter(district.maze.find_by(Tile::is_navigable));
        let shapes: HashSet<_> = nights_of(family, night, 20).iter().map(shape).collect();
        assert!(shapes.len() >= 19, "{family:?} has {} shapes in 20", shapes.len());
    }
}

#[test]
fn a_lighthouse_stands_on_the_keep() {
    let mazes = nights_of(Family::Rings, 6, 30).into_iter().map(|district| district.maze);
    let towers =
        mazes.filter_map(|maze| Some((maze.find(Tile::Lighthouse).next()?, maze.extent())));
    let off_middle = Vec::from_iter(towers.map(|(cell, Extent { width, height })| {
        cell.x.abs_diff(width / 2).max(cell.y.abs_diff(height / 2))
    }));
    assert!(!off_middle.is_empty() && off_middle.iter().all(|&cells| cells <= 1), "{off_middle:?}");
}

#[test]
fn no_family_is_much_harder_than_the_rest_on_the_ninth_night() {
    const GAMES: usize = 80;
    let rows = Family::ALL.map(|family| {
        let (mut lanterns, mut clears, mut clear_ticks, mut ticks, mut capsizes) = (0, 0, 0, 0, 0);
        for (seed, district) in (0..).zip(nights_of(family, 9, GAMES)) {
            lanterns += district.maze.find_by(Tile::is_lantern).count();
            let chart = Arc::new(Chart::new(district).unwrap());
            let outcome = Trial::new(chart, Arc::default(), BotKind::Sly, seed).finish();
            clears += u32::from(outcome.cleared);
            clear_ticks += u32::from(outcome.cleared) * outcome.ticks;
            ticks += outcome.ticks;
            capsizes += outcome.tally.capsizes;
        }
        let seconds = clear_ticks / clears.max(1) / TICKS_PER_SECOND;
        let capsizes = capsizes * 3600 * TICKS_PER_SECOND / ticks;
        println!(
            "{family:?}: {} lanterns, {clears} of {GAMES} cleared, in {seconds} s, {capsizes} capsizes an hour",
            lanterns / GAMES
        );
        (family, clears, seconds, capsizes)
    });
    let count = rows.len() as u32;
    let mean_clears = rows.iter().map(|row| row.1).sum::<u32>() / count;
    let mean_capsizes = rows.iter().map(|row| row.3).sum::<u32>() / count;
    for (family, clears, seconds, capsizes) in rows {
        assert!(clears * 100 >= mean_clears * 85, "{family:?} is cleared too seldom");
        assert!(capsizes * 100 <= mean_capsizes * 170, "{family:?} capsizes too often");
        assert!((45..=80).contains(&seconds), "{family:?} takes {seconds} s");
    }
}

#[test]
fn hunters_grow_in_number_speed_and_cunning() {
    let [early, late] = [7, 15].map(|night| roster::hunters(night, 150));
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
