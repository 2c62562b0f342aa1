use skiffwick_core::district::{HunterKind, Ward};
use skiffwick_core::maze::{Cell, Direction, Tile};

use super::*;

const ROWS: [&str; 5] = ["#########", "#S./L.CF#", "#.#*&##=#", "#T..!:..H", "#########"];

/// A ring of canal with this in its top side.
fn ring_with(mark: char) -> String {
    format!("#######\n#S.{mark}..#\n#.###.#\n#.....H\n#######\n")
}

fn newer_tiles() -> impl Iterator<Item = Tile> {
    Tile::ALL.into_iter().filter(|tile| !tile.is_plain())
}

#[test]
fn every_cell_is_written_in_the_oldest_version_that_holds_it_and_read_back() {
    for (tile, has_wall) in Tile::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        // Far from the burrow, or one that it cut off would be replaced.
        let mut district =
            reading("#########\n#S......#\n#.#####.#\nH.......#\n#########").district;
        district.maze.set_tile(Cell::new(6, 1), tile);
        district.maze.set_wall(Cell::new(1, 1), Direction::Left, has_wall);
        let (json, text) = (to_json(&district), to_text(&district.maze));
        assert_eq!(json.contains("\"version\": 1,"), tile.is_plain(), "{json}");
        assert_eq!(text.starts_with("skiffwick 2\n"), !tile.is_plain(), "{text}");
        assert_eq!(text.contains("+   +"), has_wall);
        assert_eq!(reading(&json).district, district, "{json}");
        assert_eq!(reading(&text).district.maze, district.maze, "{text}");
    }
}

#[test]
fn a_newer_ward_or_hunter_is_written_as_version_2() {
    let plain = reading(&ring_with('.')).district;
    for district in [
        District { ward: Ward::Cisterns, ..plain.clone() },
        District { hunters: vec![HunterKind::Catfish.into()], ..plain },
    ] {
        assert!(to_json(&district).contains("\"version\": 2,"));
        assert_eq!(reading(&to_json(&district)).district, district);
    }
}

#[test]
fn a_newer_mark_in_version_1_is_refused_with_what_to_do() {
    for mark in newer_tiles().map(Tile::symbol) {
        let advice = format!(
            "'{mark}' is a cell of version 2: to use it, begin a text maze with the line `skiffwick 2`"
        );
        let json = format!("{{\"version\": 1, \"rows\": [\n\"#S.{mark}#\"]}}");
        assert_refused(&json, &format!("2:5: {advice}"));
        assert_refused(&format!("skiffwick 1\n{}", ring_with(mark)), &format!("3:4: {advice}"));
    }
}

#[test]
fn without_the_line_a_newer_mark_is_never_a_newer_cell() {
    for mark in newer_tiles().map(Tile::symbol) {
        assert_refused(&ring_with(mark), &format!("2:4: '{mark}' is a cell of version 2"));
    }
}

#[test]
fn other_legends_keep_the_meanings_that_they_give_those_marks() {
    let usual = reading(&ring_with('G').replace('H', "#").replace('.', " ")).district.maze;
    for [wall, start, gate] in [["*", "S", "F"], ["W", "S", "T"], ["1", "2", "3"], ["=", "2", "9"]]
    {
        let text = ring_with('G').replace(['#', 'H'], wall).replace('S', start).replace('G', gate);
        assert_eq!(reading(&text.replace('.', " ")).district.maze, usual, "{text}");
    }
}

#[test]
fn a_legend_can_name_any_cell() {
    for tile in newer_tiles() {
        let found = with_legend(ring_with('x').as_bytes(), &format!("x={}", tile.id()));
        assert_eq!(found.district.maze.tile(Cell::new(3, 1)), tile);
    }
}

#[test]
fn a_later_version_is_refused_by_name() {
    let refusal = "this district is in version 3, and the game reads up to version 2";
    assert_refused(&format!("skiffwick 3\n{}", ring_with('.')), &format!("1:1: {refusal}"));
    assert_refused(r##"{"version": 3, "rows": ["#S.?#"]}"##, &format!("1:13: {refusal}"));
}

#[test]
fn the_version_line_is_found_however_it_is_typed_and_whatever_is_above_it() {
    let rows = ROWS.join("\n");
    let tops = [
        "\u{feff}skiffwick 2",
        "\n\n  SKIFFWICK\t2  \n",
        "Wick Lane\n\nskiffwick 2",
        "[draft]\nskiffwick 2",
        "+-----+\n| Map |\n+-----+\nskiffwick 2",
        "skiffwick2",
        "# Skiffwick v2",
        "skiffwick: version 2.0",
    ];
    let whole = format!("skiffwick 2\n{rows}\n");
    let forms = [
        whole.replace('\n', "\r\n"),
        whole.replace('\n', "\n    "),
        whole.to_lowercase(),
        format!("```text\n{whole}```\n"),
    ];
    for text in tops.map(|top| format!("{top}\n{rows}")).into_iter().chain(forms) {
        assert_eq!(maze(&text).rows(), ROWS, "{text}");
    }
}

#[test]
fn a_title_that_only_mentions_the_game_is_no_version_line() {
    for title in ["Skiffwick 2 by Ada", "# Skiffwick 3", "Skiffwick maze 2"] {
        assert_refused(&format!("{title}\n{}", ring_with('C')), "3:4: 'C' is a cell of version 2");
    }
    let named = "{\"name\":\n\"Skiffwick 2\",\n\"rows\": [\"#S..H\"]}";
    assert_eq!(reading(named).district.name, "Skiffwick 2");
}

#[test]
fn under_the_line_nothing_is_guessed() {
    assert_refused(&format!("skiffwick 2\n{}", ring_with('x')), "3:4: 'x' is not in the legend");
    assert_refused("skiffwick 2\n", " the maze has no cells");
    assert_refused("skiffwick 2```", " the maze has no cells");
}

#[test]
fn json_of_version_2_needs_no_quay_to_be_known() {
    let found = reading(r#"{"version": 2, "rows": ["TTTTT", "TS.:T", "T.*.T", "TTTTH"]}"#);
    assert_eq!(found.district.maze.rows(), ["TTTTT", "TS.:T", "T.*.T", "TTTTH"]);
}

#[test]
fn a_short_row_that_ends_in_something_solid_is_padded_with_quay() {
    let text = "skiffwick 2\n########\n#S######\n# *\n# ######\n#     H#\n########";
    assert_eq!(reading(text).district.maze.rows()[2], "#.*#####");
}

#[test]
fn the_schema_knows_every_mark_ward_and_hunter() {
    let schema = fs::read(in_repository("mazes/district.schema.json")).unwrap();
    let schema: serde_json::Value = serde_json::from_slice(&schema).unwrap();
    let keys = &schema["properties"];
    assert_eq!(keys["ward"]["enum"], serde_json::json!(Ward::ALL.map(Ward::id)));
    assert_eq!(
        schema["$defs"]["kind"]["enum"],
        serde_json::json!(HunterKind::ALL.map(HunterKind::id))
    );
    let pattern = keys["rows"]["items"]["pattern"].as_str().unwrap();
    for mark in Tile::ALL.map(Tile::symbol) {
        assert!(pattern.contains(mark) && pattern.contains(mark.to_ascii_lowercase()), "{mark}");
    }
}
