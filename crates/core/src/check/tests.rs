use super::*;
use crate::district::{District, HunterKind};
use crate::limits::{MAX_HUNTERS, MAX_WORKS};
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

/// Asserts what is found in these rows, with quay all round them, and the marks that it points at.
#[track_caller]
fn assert_found(rows: &[&str], expected: &[(Cause, &str)]) {
    let bank = "#".repeat(rows[0].len() + 2);
    let rows = rows.iter().map(|row| format!("#{row}#"));
    let rows: Vec<String> = [bank.clone()].into_iter().chain(rows).chain([bank]).collect();
    let district = district(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    let marks = |cells: &[Cell]| cells.iter().map(|&it| district.maze.tile(it).symbol()).collect();
    let found: Vec<(Cause, String)> =
        problems(&district).iter().map(|it| (it.cause, marks(&it.cells))).collect();
    assert_eq!(found.iter().map(|it| (it.0, &*it.1)).collect::<Vec<_>>(), expected);
}

#[test]
fn a_lock_needs_a_lever_in_reach() {
    assert_found(&["S./L."], &[]);
    assert_found(&["S.J."], &[(Cause::LocksWithoutLever, "J")]);
    assert_found(&["S.L/."], &[(Cause::LocksWithoutLever, "L"), (Cause::LanternsOutOfReach, ".")]);
}

#[test]
fn a_lever_needs_a_lock() {
    assert_found(&["S./"], &[(Cause::LeversWithoutLock, "/")]);
}

#[test]
fn locks_of_both_kinds_in_a_row_need_a_lever_between_them() {
    assert_found(&["S/L.J."], &[(Cause::LanternsOutOfReach, ".")]);
    assert_found(&["S/L/J./L."], &[]);
    assert_found(&["S/LJ/."], &[(Cause::LanternsOutOfReach, ".")]);
}

#[test]
fn a_lever_behind_an_open_lock_shuts_the_way_back_to_the_other_lock() {
    assert_found(&[".LSJ/L."], &[(Cause::LanternsOutOfReach, ".")]);
    assert_found(&[".LSJ/", "##~#L", "##~~~"], &[]);
}

#[test]
fn the_way_to_the_gate_goes_by_the_lever() {
    assert_eq!(gate_distance(&district(&["#/.SLG#"]).maze), Some(6));
}

#[test]
fn a_fuse_needs_a_string() {
    assert_found(&["S.!"], &[(Cause::FusesWithoutString, "!")]);
    assert_found(&["S!:"], &[]);
}

#[test]
fn a_string_lights_what_cannot_be_rowed_to() {
    assert_found(&["S!&::&:"], &[]);
    assert_found(&["S!&:#:"], &[(Cause::LanternsOutOfReach, ":")]);
    assert_found(&["S!&:.:"], &[(Cause::LanternsOutOfReach, ".:")]);
    assert_found(&["S.#!::"], &[(Cause::LanternsOutOfReach, "::")]);
}

#[test]
fn a_catfish_needs_a_lantern_beside_it_that_can_be_lit() {
    assert_found(&["S.C.C:"], &[]);
    assert_found(&["S.~C"], &[(Cause::CatfishNeverWake, "C")]);
    assert_found(&["S~C."], &[(Cause::LanternsOutOfReach, "."), (Cause::CatfishNeverWake, "C")]);
}

#[test]
fn a_catfish_wakes_to_a_string_on_its_far_side() {
    assert_found(&["S!C:.", "#&&&#"], &[]);
    assert_found(&["S!C:~!C:.", "#&&&#&&&#"], &[]);
}

#[test]
fn a_catfish_wakes_at_once_in_a_town_that_is_lit() {
    assert_found(&["S~C.YG"], &[]);
}

#[test]
fn works_are_limited_in_number() {
    for tile in [Tile::Lighthouse, Tile::Fog, Tile::Ferry, Tile::Duckling] {
        let mark = tile.symbol().to_string();
        assert_found(&[&format!("GS.{}", mark.repeat(MAX_WORKS))], &[]);
        let one_more = format!("GS.{}", mark.repeat(MAX_WORKS + 1));
        assert_found(&[&one_more], &[(Cause::TooMany(tile), &mark)]);
    }
}

#[test]
fn creatures_with_cells_of_their_own_count_as_hunters() {
    let row = format!("S{}", ".C".repeat(MAX_HUNTERS + 1));
    assert_found(&[&row], &[(Cause::TooManyHunters(MAX_HUNTERS + 1), "")]);
}

#[test]
fn a_roost_nest_or_hole_needs_a_way_out() {
    assert_found(&["S.#MNR"], &[(Cause::SealedBurrows, "MNR")]);
}

#[test]
fn a_district_has_one_goal() {
    assert_found(&["S.DDG"], &[]);
    assert_found(&["S.DYDG"], &[(Cause::MixedGoals, "Y")]);
    assert_found(&["S.WWG"], &[(Cause::MixedGoals, "W")]);
    assert_found(&["4S.9"], &[(Cause::MixedGoals, "9")]);
}

#[test]
fn a_barge_and_ducklings_need_a_gate() {
    assert_found(&["S.W"], &[(Cause::GoalNeedsGate, "W")]);
    assert_found(&["S.DD"], &[(Cause::GoalNeedsGate, "DD")]);
    assert_found(&["S.Y"], &[]);
}

#[test]
fn a_barge_needs_deep_water_to_the_gate() {
    assert_found(&["S/W.L.CG"], &[]);
    for shallow in ["%", "=", "T", ">"] {
        assert_found(&[&format!("SW.{shallow}G")], &[(Cause::BargeHasNoWay, "W")]);
    }
}

#[test]
fn ducklings_and_keys_must_be_in_reach() {
    assert_found(&["GS.D#D"], &[(Cause::GoalOutOfReach, "D")]);
    assert_found(&["GS.Y#Y"], &[(Cause::GoalOutOfReach, "Y")]);
}

#[test]
fn each_set_piece_has_its_own_need_of_a_mark() {
    let unusable = |marks| [(Cause::GoalOutOfReach, marks)];
    assert_found(&["1.S.2", "##.##", "##.##", "4#3##"], &[]);
    assert_found(&["1.S.2", "##.##", "4#3##"], &unusable("3"));
    assert_found(&["1S.23#5"], &unusable("3"));
    assert_found(&["1S.2", "#37#"], &[]);
    assert_found(&["1S.2", "#3#7"], &unusable("123"));
    assert_found(&["1S.2", "8#3#"], &unusable("1"));
    assert_found(&["9..S.3", "#12###"], &unusable("3"));
}

#[test]
fn a_vigil_needs_moths() {
    assert_found(&["QS.."], &[(Cause::VigilWithoutMoths, "Q")]);
    assert_found(&["QS..M"], &[]);
    let mut listed = district(&["#QS.B..H#"]);
    listed.hunters = vec![HunterKind::Moth.into()];
    assert_eq!(causes(&listed), []);
}

#[test]
fn a_set_piece_needs_a_mark_for_each_phase() {
    assert_found(&["1S.3#5"], &[(Cause::NoMarks(Tile::SecondMark), "5")]);
}

#[test]
fn marks_need_a_set_piece() {
    assert_found(&["1S.2"], &[(Cause::MarksWithoutSetPiece, "12")]);
}

/// A wheel with a yard to its left, and these two rows at its top.
fn wheel(top: [&'static str; 2]) -> [&'static str; 6] {
    [top[0], top[1], "#1#~~~~~", "2.S~~6~~", "#3#~~~~~", "###~~~~~"]
}

#[test]
fn the_wheel_needs_water_all_round_its_hub() {
    assert_found(&wheel(["########", "###~~~~~"]), &[]);
    assert_found(&wheel(["########", "###~~~~#"]), &[(Cause::NoRoomForWheel, "6")]);
}

#[test]
fn the_wheel_is_left_only_by_its_doors() {
    assert_found(&wheel(["#####.##", "###~~.~~"]), &[]);
    assert_found(&wheel(["####.###", "###~~~~~"]), &[(Cause::LanternsOutOfReach, ".")]);
    assert_found(&wheel(["########", "###~~~.~"]), &[(Cause::LanternsOutOfReach, ".")]);
}

#[test]
fn a_start_is_supplied_among_string_lanterns_and_replaces_no_works() {
    let mut district = district(&["#~~~~~#::!~#"]);
    complete(&mut district, &Gaps::default());
    assert_eq!(district.maze.rows(), ["#~~~~~#::!S#"]);
}
