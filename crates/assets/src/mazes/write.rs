//! Writes districts so that people can go on editing them by hand.

use serde_json::json;
use skiffwick_core::district::{District, HunterSpec};
use skiffwick_core::maze::{Cell, Direction, Maze, Tile};
use skiffwick_formats::district::version_for;

use super::version;

/// Native JSON, which holds everything. An empty name or hint is left out.
pub fn to_json(district: &District) -> String {
    let mut entries = vec![format!("\"version\": {}", version_for(district))];
    for (key, text) in [("name", &district.name), ("hint", &district.hint)] {
        entries.extend((!text.is_empty()).then(|| format!("\"{key}\": {}", json!(text))));
    }
    let hunters: Vec<String> = district.hunters.iter().map(hunter).collect();
    let rows = drawing(&district.maze, 1);
    entries.extend([
        format!("\"ward\": {}", json!(district.ward.id())),
        format!("\"par\": {}", district.par_seconds),
        format!("\"hunters\": [{}]", hunters.join(", ")),
        format!("\"rows\": [\n    \"{}\"\n  ]", rows.join("\",\n    \"")),
    ]);
    format!("{{\n  {}\n}}\n", entries.join(",\n  "))
}

/// A text grid, or thin-wall text if the maze has any thin wall.
pub fn to_text(maze: &Maze) -> String {
    let version = maze.find_by(|tile| !tile.is_plain()).next().map(|_| version::line());
    version.into_iter().chain(drawing(maze, 3)).map(|line| line + "\n").collect()
}

fn hunter(spec: &HunterSpec) -> String {
    let kind = json!(spec.kind.id());
    let details: String = [("speed", spec.speed), ("cunning", spec.cunning)]
        .into_iter()
        .filter_map(|(key, value)| Some(format!(", \"{key}\": {}", value?)))
        .collect();
    if details.is_empty() { kind.to_string() } else { format!("{{\"kind\": {kind}{details}}}") }
}

/// `span` is the width of a cell between thin walls, in characters.
fn drawing(maze: &Maze, span: usize) -> Vec<String> {
    if !maze.has_thin_walls() {
        return maze.rows();
    }
    let extent = maze.extent();
    let row = |y| (0..extent.width).map(move |x| Cell::new(x, y));
    let wall = |cell, side, symbol| if maze.walls(cell).contains(side) { symbol } else { ' ' };
    let walls_above = |y| {
        let mut line = String::from('+');
        for cell in row(y) {
            line.extend(std::iter::repeat_n(wall(cell, Direction::Up, '-'), span).chain(['+']));
        }
        line
    };
    let cells = |y| {
        let mut line = String::from(wall(Cell::new(0, y), Direction::Left, '|'));
        for cell in row(y) {
            let tile = maze.tile(cell);
            let margin = std::iter::repeat_n(if tile == Tile::Quay { '#' } else { ' ' }, span / 2);
            line.extend(margin.clone().chain([tile.symbol()]).chain(margin));
            line.push(wall(cell, Direction::Right, '|'));
        }
        line
    };
    (0..extent.height).flat_map(|y| [walls_above(y), cells(y)]).chain([walls_above(0)]).collect()
}
