use skiffwick_core::district::{HunterKind, HunterSpec, Ward};
use skiffwick_core::maze::{Cell, Direction, Tile};

use super::*;

fn with_rows(keys: &str, rows: &[&str]) -> String {
    format!("{{\"hunters\": [], {keys}\n\"rows\": [\n\"{}\"]}}", rows.join("\",\n\""))
}

#[test]
fn every_key_is_read() {
    let text = r##"{"version": 1, "name": "Wick Lane", "hint": "Row on.", "ward": "mills", "par": 40,
        "hunters": ["carp", {"kind": "otter", "speed": 90, "cunning": 55}], "rows": ["#S..B.H"]}"##;
    let Reading { district, diagnostics, .. } = reading(text);
    assert_eq!(diagnostics, []);
    assert_eq!((&*district.name, &*district.hint), ("Wick Lane", "Row on."));
    assert_eq!((district.ward, district.par_seconds), (Ward::Mills, 40));
    let otter = HunterSpec { kind: HunterKind::Otter, speed: Some(90), cunning: Some(55) };
    assert_eq!(district.hunters, [HunterKind::Carp.into(), otter]);
}

#[test]
fn what_is_left_out_is_supplied_and_noted() {
    let found = read("my/wick-lane.json", br##"{"rows": ["#...B.#"]}"##, &no_siblings).unwrap();
    assert_eq!((&*found.district.name, found.is_named), ("Wick Lane", false));
    assert_eq!(found.district.maze.rows(), ["#S..B.H"]);
    assert_eq!(found.diagnostics.len(), 4);
}

#[test]
fn a_title_above_the_json_is_passed_over_and_still_counts_as_a_line() {
    assert_eq!(maze("// Café\r\n{\"rows\": [\"#S..H\"]}").rows(), ["#S..H"]);
    assert_refused(
        "// Café\n{\"par\": 1.5}",
        "2:11: invalid type: floating point `1.5`, expected a whole",
    );
}

#[test]
fn fill_lights_blank_water_in_reach() {
    assert_eq!(maze(&with_rows("\"fill\": true,", &["#S ~ %# #"])).rows(), ["#S.~.%#~#"]);
}

#[test]
fn a_mirror_turns_currents_and_keeps_one_start() {
    let quarter = with_rows("\"mirror\": \"both\",", &["#", "#S>.", "#v#.", "#..."]);
    let whole = ["#######", "#S>.<~#", "#v#.#v#", "#.....#", "#^#.#^#", "#~>.<~#", "#######"];
    assert_eq!(maze(&quarter).rows(), whole);
}

#[test]
fn a_mirror_copies_nothing_that_is_unique() {
    let mirrored = |rows: &[&str]| {
        reading(&with_rows("\"mirror\": \"both\",", rows)).district.maze.rows().join(" ")
    };
    assert_eq!(mirrored(&["Q4w1", "SDY."]), "Q4W1~## SDY.YD~ ##~1~##");
    assert_eq!(mirrored(&["+-+-+-", "|9 W S", "+ + +"]), "9WS~# #~~~#");
}

#[test]
fn thin_walls_mirror_about_a_cell_or_a_post() {
    let mirrored = |rows: &[&str]| maze(&with_rows("\"mirror\": \"left-right\",", rows));
    assert_eq!(mirrored(&["+-+-", "|S .", "+-+-"]).rows(), ["S.~"]);
    let even = mirrored(&["+-+-+", "|S .|", "+ + +", "|. .", "+-+-+"]);
    assert_eq!(even.rows(), ["S..~", "...."]);
    assert!(even.walls(Cell::new(1, 0)).contains(Direction::Right));
}

#[test]
fn faults_name_their_line_and_column() {
    for (text, start) in [
        ("{\n  \"nmae\": \"x\"}", "2:8: unknown field `nmae`, expected one of"),
        ("{\"hunters\": [\n\"crap\"], \"rows\": [\"S.\"]}", "2:6: unknown name `crap`"),
        ("{\"rows\": [\"S.\"], \"hunters\": [\n{\"sped\": 5}]}", "2:7: unknown field `sped`"),
        (
            "{\"rows\": [\"S.\"], \"hunters\": [\n{\"kind\": \"eel\", \"speed\": 0}]}",
            "2:1: `speed`",
        ),
        ("{\"version\": 3, \"tides\": true}", "1:13: this district is in version 3"),
        ("{\"name\": \"a\\u001b\", \"rows\": [\"S.\"]}", "1:10: expected one line"),
        ("{\"rows\": [\"S.\",]}", "1:16: "),
        ("{\"rows\": []}", " the maze has no cells"),
        (&with_rows("", &["#S.#", "#.x#"]), "4:4: 'x' is not in the legend"),
        (&with_rows("", &["#S.#", "####", "##.#", "####"]), "5:4: 1 lantern cannot be reached"),
    ] {
        assert_refused(text, start);
    }
}

#[test]
fn any_district_survives_being_written_and_read() {
    let mut rng = Rng::new(1);
    for round in 0..200 {
        let [width, height] = [(); 2].map(|()| 2 + rng.below(9) as usize);
        let mut maze = Maze::filled(width, height, Tile::Quay).unwrap();
        for cell in maze.extent().cells() {
            maze.set_tile(cell, *rng.pick(&Tile::ALL).unwrap());
            maze.set_wall(cell, *rng.pick(&Direction::ALL).unwrap(), round % 2 == 0);
        }
        // With these, the reader has nothing to supply.
        maze.set_tile(Cell::new(0, 0), Tile::Start);
        maze.set_tile(Cell::new(1, 0), Tile::Burrow);
        maze.set_tile(Cell::new(0, 1), Tile::Lantern);
        maze.set_wall(Cell::new(0, 0), Direction::Right, false);
        let district = District {
            name: format!("\"Ærø\" \\ {round}"),
            hint: "x".repeat(round % 3),
            ward: *rng.pick(&Ward::ALL).unwrap(),
            par_seconds: rng.below(500),
            hunters: vec![
                HunterKind::Heron.into(),
                HunterSpec { kind: HunterKind::Otter, speed: Some(10), cunning: Some(0) },
            ],
            maze,
        };
        assert_eq!(reading(&to_json(&district)).district, district);
        assert_eq!(reading(&to_text(&district.maze)).district.maze, district.maze);
    }
}
