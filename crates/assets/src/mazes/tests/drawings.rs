//! Text grids and thin-wall text.

use skiffwick_core::check::gate_distance;
use skiffwick_core::maze::{Cell, Direction, Tile};

use super::*;

const GRID: &str = "\
###G###
#S. .v#
~.#H#.~
#..B..#
#######
";

/// Its top right cell is sealed off.
const CONTEST: &str = "\
o---o---o---o
| G   G |   |
o---o   o---o
|           |
o   o---o   o
| S |       |
o---o---o---o
";

/// The ways in which editors and people change a drawing without meaning anything by it.
fn resavings(clean: &str) -> Vec<String> {
    let each_line =
        |change: fn(&str) -> String| clean.lines().map(|line| change(line) + "\n").collect();
    vec![
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        format!("\n  \n{clean}\n \n\n"),
        format!("My first maze\n=============\n\n{clean}"),
        format!("# Made on 2 May\n{clean}"),
        clean.to_lowercase(),
        clean.to_uppercase(),
        clean.trim_end().to_owned(),
        each_line(|line| format!("{line}  ")),
        each_line(|line| format!("    {line}")),
    ]
}

#[test]
fn a_resaved_drawing_reads_as_the_clean_one() {
    for clean in [GRID, CONTEST, "#####\n#S.H#\n#.\n###"] {
        for resaved in resavings(clean) {
            assert_eq!(maze(&resaved), maze(clean), "{resaved:?}");
        }
        let utf16: Vec<u8> =
            format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read("maze", &utf16, &no_siblings), Ok(reading(clean)));
    }
}

#[test]
fn short_rows_are_padded_with_quay() {
    assert_eq!(maze("####\n#S.H\n#.\n#").rows(), ["####", "#S.H", "#.##", "####"]);
}

#[test]
fn a_culvert_that_may_have_been_trimmed_is_pointed_out() {
    let warning = &reading("#####H#\n S....\n#######").diagnostics[0];
    assert_eq!(
        (warning.severity, warning.whereabouts("f").to_string()),
        (Severity::Warning, "f:2:7".into())
    );
}

#[test]
fn a_grid_without_lanterns_gets_them_in_reach() {
    assert_eq!(maze("#S   H# #").rows(), ["#S...H#~#"]);
}

#[test]
fn a_contest_maze_keeps_its_goals_and_its_sealed_cell_stays_dark() {
    let maze = maze(CONTEST);
    assert_eq!(maze.rows(), ["GG~", "...", "SH."]);
    assert_eq!(gate_distance(&maze), Some(3));
}

#[test]
fn posts_and_walls_of_any_width_read_alike() {
    let narrow =
        "+--+--+--+\n|G  G |  |\n+--+  +--+\n|        |\n+  +--+  +\n| S|     |\n+--+--+--+";
    assert_eq!(maze(narrow), maze(CONTEST));
}

#[test]
fn an_entrance_is_a_culvert_only_when_the_opposite_edge_is_open_too() {
    let maze = maze("+  +--+--+\n\n+--+--+  +\n         |\n+--+--+--+");
    assert!(maze.walls(Cell::new(0, 0)).contains(Direction::Up));
    assert!(!maze.walls(Cell::new(0, 0)).contains(Direction::Left));
    assert!(maze.walls(Cell::new(0, 1)).contains(Direction::Left));
    assert_eq!(maze.tile(Cell::new(0, 1)), Tile::Start);
}

#[test]
fn errors_name_their_line_and_column() {
    for (text, start) in [
        ("", " the file is empty"),
        ("\nDear diary,\n", "2:1: this is not a maze"),
        ("###x###\n#S...H#", "1:4: 'x' is not in the legend"),
        ("Title\n#####\n#S\t.#", "3:3: '\\t' is not in the legend"),
        ("#####\n#S..#\n\n#####", "3:1: a blank line inside"),
        ("#######\n#S.H#.#\n#######", "2:6: 1 lantern cannot be reached (in `#S.H#.#`)"),
        ("+--+--+\n|S |G |\n+--+--+", "2:5: no gate can be reached"),
        ("+--+--+\n|S  | |\n+--+--+", "2:5: this wall is not in line"),
        ("+--+--+\n|SG   |\n+--+--+", "2:3: this cell already has another mark"),
        ("+--+--+\n|S    |  |\n+--+--+", "2:8: this line is longer"),
        ("+--+--+\n|S    |\n|     |\n+--+--+", "3:1: expected a line of posts"),
        ("+--+--+\n|S    |\n+--+  +\n|     |", "4:1: the maze must end"),
    ] {
        assert_refused(text, start);
    }
}
