use super::*;
use crate::district::{District, HunterKind};
use crate::limits::MAX_HUNTERS;
use crate::maze::{Cell, CellSet, Direction, Maze, Tile};
use crate::rng::Rng;

fn district(rows: &[&str]) -> District {
    District::bare(Maze::from_rows(rows).unwrap())
}

fn causes(district: &District) -> Vec<Cause> {
    problems(district).iter().map(|problem| problem.cause).collect()
}

fn every_gap(maze: &Maze) -> Gaps {
    let mut water = CellSet::empty(maze.extent());
    maze.find(Tile::Water).for_each(|cell| _ = water.insert(cell));
    Gaps { lanterns: Some(water), hunters: true, par: true }
}

#[test]
fn each_fault_is_named() {
    for (row, expected) in [
        ("#S..G#", &[][..]),
        ("#...G#", &[Cause::NoStart]),
        ("#S~~G#", &[Cause::NoLanterns]),
        ("#S.#.#", &[Cause::LanternsOutOfReach]),
        ("#S.#G#", &[Cause::NoGateInReach]),
        ("#GS.#G#", &[Cause::GatesOutOfReach]),
        ("#S.#B#", &[Cause::BellsOutOfReach]),
        ("#S.#S#", &[Cause::StartOutOfReach]),
        ("#SSSSS.#", &[Cause::SpareStarts]),
        ("#S.#H#", &[Cause::SealedBurrows]),
        ("#S.H.#", &[Cause::LanternsOutOfReach, Cause::BurrowsBesideStart]),
    ] {
        assert_eq!(causes(&district(&[row])), expected, "{row}");
    }
}

#[test]
fn a_problem_lists_its_cells() {
    let found = problems(&district(&["#S.#..#"]));
    assert_eq!(found[0].cells, [Cell::new(4, 0), Cell::new(5, 0)]);
    assert!(!is_playable(&found));
}

#[test]
fn only_swimmers_need_a_burrow() {
    let mut district = district(&["#S...#"]);
    district.hunters = vec![HunterKind::Heron.into()];
    assert_eq!(causes(&district), []);
    district.hunters = vec![HunterKind::Eel.into(); MAX_HUNTERS + 1];
    assert_eq!(causes(&district), [Cause::TooManyHunters(257), Cause::NoBurrow]);
}

#[test]
fn the_gate_is_measured_through_culverts_and_round_thin_walls() {
    let mut maze = Maze::from_rows(&["S...G"]).unwrap();
    assert_eq!(gate_distance(&maze), Some(1));
    maze.set_wall(Cell::new(0, 0), Direction::Left, true);
    assert_eq!(gate_distance(&maze), Some(4));
    maze.set_wall(Cell::new(2, 0), Direction::Left, true);
    assert_eq!(gate_distance(&maze), None);
}

#[test]
fn a_bare_maze_is_completed_in_its_largest_water() {
    let mut district = district(&["########", "#~#~~~~#", "###~##~#", "###~~~~#", "########"]);
    let gaps = every_gap(&district.maze);
    let notes = complete(&mut district, &gaps);
    assert_eq!(district.maze.rows(), ["######H#", "#~#....#", "###.##.#", "###S...#", "########"]);
    assert_eq!(district.hunters, [HunterKind::Carp.into()]);
    assert_eq!(notes.len(), 5);
    assert!(notes.iter().all(|note| note.severity() == Severity::Note));
}

#[test]
fn a_plain_corridor_is_given_no_hunter_and_its_own_are_warned_of() {
    let completed = |rows: &[&str]| {
        let mut district = district(rows);
        let gaps = every_gap(&district.maze);
        let notes = complete(&mut district, &gaps);
        (district, notes.iter().any(|note| note.cause == Cause::NoRoomForHunters))
    };
    let (mut bend, is_noted) = completed(&["######", "#S...#", "####.#", "#H...#", "######"]);
    assert!(bend.hunters.is_empty() && is_noted);
    bend.hunters = vec![HunterKind::Carp.into()];
    assert_eq!(causes(&bend), [Cause::HuntersInCorridor]);

    let (cut_ring, is_noted) = completed(&["S...."]);
    assert!(is_noted && cut_ring.maze.rows() == ["S...."]);

    let turning = ["######", "#S...#", "##.#.#", "######"];
    for way_past in [&turning[..], &["#S.B..#"], &["#####", "S....", "#####"]] {
        let (district, is_noted) = completed(way_past);
        assert!(district.hunters.len() == 1 && !is_noted, "{way_past:?}");
    }
}

#[test]
fn a_complete_district_is_left_alone() {
    let mut district = district(&["#S.~.#"]);
    let before = district.clone();
    assert_eq!(complete(&mut district, &Gaps::default()), []);
    assert_eq!(district, before);
}

#[test]
fn completing_a_random_maze_cuts_nothing_off() {
    let mut rng = Rng::new(5);
    for round in 0..200 {
        let mut maze = Maze::filled(12, 9, Tile::Water).unwrap();
        for cell in maze.extent().cells() {
            match (rng.below(3), round % 2) {
                (0, 0) => maze.set_tile(cell, Tile::Quay),
                (0, _) => maze.set_wall(cell, Direction::Left, true),
                (1, 1) => maze.set_wall(cell, Direction::Up, true),
                _ => {}
            }
        }
        let gaps = every_gap(&maze);
        let mut district = District::bare(maze);
        let notes = complete(&mut district, &gaps);
        let is_corridor = notes.iter().any(|note| note.cause == Cause::NoRoomForHunters);
        assert_eq!(district.hunters.is_empty(), is_corridor);
        assert!(!causes(&district).contains(&Cause::HuntersInCorridor));
        assert!(is_playable(&problems(&district)), "{:#?}", district.maze.rows());
    }
}
