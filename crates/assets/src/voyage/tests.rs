use std::collections::BTreeSet;
use std::sync::Arc;

use skiffwick_core::bots::{BotKind, Trials};
use skiffwick_core::chart::Chart;
use skiffwick_core::maze::Tile;

use super::*;

fn clears(index: usize, bot: BotKind) -> usize {
    let chart = Arc::new(Chart::new(district(index)).unwrap());
    Trials::new(chart, Arc::default(), bot, 0).take(100).filter(|outcome| outcome.cleared).count()
}

#[test]
fn every_district_is_complete_and_has_no_problem() {
    for (_, file) in FILES {
        let reading = read("district.json", file.as_bytes(), &no_siblings).unwrap();
        assert!(
            reading.diagnostics.is_empty(),
            "{}: {:?}",
            reading.district.name,
            reading.diagnostics
        );
        assert!(!reading.district.hint.is_empty());
    }
}

#[test]
fn each_district_brings_in_one_new_thing() {
    let mut known = BTreeSet::new();
    for District { name, hunters, maze, .. } in (0..COUNT).map(district) {
        let (extent, has) = (maze.extent(), |tile| maze.find(tile).next().is_some());
        let features = [
            ("bells", has(Tile::Bell)),
            ("reeds", has(Tile::Reeds)),
            ("currents", extent.cells().any(|cell| matches!(maze.tile(cell), Tile::Current(_)))),
            ("piles", maze.has_thin_walls()),
            ("culverts", maze.find(Tile::Water).any(|cell| extent.is_on_edge(cell))),
            ("scrolling", extent.height > 19),
        ];
        let features = features.into_iter().filter(|feature| feature.1).map(|feature| feature.0);
        let things = features.chain(hunters.iter().map(|hunter| hunter.kind.id()));
        let new: Vec<&str> = things.filter(|&thing| known.insert(thing)).collect();
        assert_eq!(new.len(), 1, "{name} brings in {new:?}");
    }
}

#[test]
fn difficulty_rises_ward_by_ward_within_its_bounds() {
    let careful: Vec<usize> = (0..COUNT).map(|index| clears(index, BotKind::Careful)).collect();
    let by_ward: Vec<usize> = careful.chunks(3).map(|ward| ward.iter().sum()).collect();
    assert!(by_ward.is_sorted_by(|earlier, later| earlier > later), "{careful:?}");
    assert!(
        careful[0] >= 95 && careful[COUNT - 1] <= 80 && careful.iter().all(|&n| n >= 35),
        "{careful:?}"
    );
    assert!(clears(COUNT - 1, BotKind::Careless) <= 10);
}
