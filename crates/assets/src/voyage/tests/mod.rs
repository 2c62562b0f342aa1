use std::collections::BTreeSet;
use std::sync::Arc;

use skiffwick_core::bots::{BotKind, Conditions, Outcome, Trials};
use skiffwick_core::chart::Chart;
use skiffwick_core::command::Command;
use skiffwick_core::game::Game;
use skiffwick_core::lights::Visibility;
use skiffwick_core::maze::{Direction, Tile};
use skiffwick_core::setup::{Setup, Tally};
use skiffwick_core::tuning::Tuning;

use super::*;

/// Over every district, 100 seeds each.
fn outcomes(bot: BotKind, visibility: Visibility) -> Vec<Outcome> {
    let conditions = Conditions { visibility, ..bot.into() };
    let play = |index| Trials::new(chart(index), Arc::default(), conditions, 0).take(100);
    (0..COUNT).flat_map(play).collect()
}

fn chart(index: usize) -> Arc<Chart> {
    Arc::new(Chart::new(district(index)).unwrap())
}

fn total(outcomes: &[Outcome]) -> Tally {
    outcomes.iter().fold(Tally::default(), |sum, outcome| sum.plus(outcome.tally))
}

fn capsizes_a_minute(outcomes: &[Outcome]) -> f64 {
    f64::from(total(outcomes).capsizes) * 3600.0 / f64::from(total(outcomes).ticks)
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
fn being_seen_is_what_capsizes_the_careful_bot() {
    let [never, always] = [Visibility::Never, Visibility::Always]
        .map(|it| capsizes_a_minute(&outcomes(BotKind::Careful, it)));
    assert!(never <= 0.7 && always >= 4.0 * never, "{never} and {always}");
}

#[test]
fn stealth_pays_the_gate_run_is_fair_and_danger_rises_ward_by_ward() {
    let [careful, sly] = [BotKind::Careful, BotKind::Sly].map(|it| outcomes(it, Visibility::Usual));
    assert!(capsizes_a_minute(&sly) <= 0.6 * capsizes_a_minute(&careful));
    for Tally { capsizes, gate_capsizes, .. } in [total(&careful), total(&sly)] {
        assert!(gate_capsizes * 100 <= capsizes * 40, "{gate_capsizes} of {capsizes}");
    }
    let by_ward: Vec<u32> = careful.chunks(300).map(|ward| total(ward).capsizes).collect();
    assert!(by_ward.is_sorted(), "{by_ward:?}");
    assert!(sly.chunks(100).all(|games| games.iter().filter(|it| it.cleared).count() >= 35));
}

/// Any three directions, each held for a natural while, and then nothing.
#[test]
fn no_natural_opening_capsizes_the_skiff_in_its_first_four_seconds() {
    for index in 0..COUNT {
        let mut game = Game::new(chart(index), Arc::default(), Setup::solo(0, &Tuning::default()));
        for (opening, hold) in (0..64).flat_map(|opening| [20, 45, 70].map(|hold| (opening, hold)))
        {
            game.restart(Setup::solo(opening as u64, &Tuning::default()));
            for tick in 0..240 {
                let way = Direction::ALL[(opening >> (2 * (tick / hold).min(2))) % 4];
                game.tick(Command::hold(way).solo());
            }
            let (capsizes, cell) = (game.tally().capsizes, game.skiff_cell(0));
            assert_eq!(capsizes, 0, "district {index} at {cell:?}: opening {opening}, held {hold}");
        }
    }
}
