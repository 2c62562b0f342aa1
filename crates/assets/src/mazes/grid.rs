//! The text grid: one character for each cell.

use skiffwick_core::limits::MAX_SIDE;
use skiffwick_core::maze::{Cell, CellSet, Maze, Tile};

use super::sketch::Layout;
use super::text::{self, Line, over_the_limit};
use super::{Fault, Sketch};

/// A maze read from rows of characters.
pub(super) struct Drawn {
    pub maze: Maze,
    /// The cells that were left as spaces.
    pub blanks: CellSet,
    pub layout: Layout,
}

pub(super) fn read(text: &str) -> Result<Sketch, Fault> {
    let mut rows = text::drawing(text::lines(text).skip_while(|line| is_title(line.text)))?;
    if rows.is_empty() {
        return Err(match text::lines(text).find(|line| !line.is_blank()) {
            Some(line) => line.fault(0, "this is not a maze in any format that the game reads"),
            None => Fault::new("the file is empty"),
        });
    }
    drop_trailing_spaces(&mut rows);
    if let Some(gap) = rows.iter().find(|row| row.text.is_empty()) {
        return Err(gap.fault(0, "a blank line inside the maze: remove it, or write water as ~"));
    }
    let drawn = parse(&rows, legend)?;
    let width = usize::from(drawn.maze.extent().width);
    let mut sketch = Sketch::of(drawn.maze, drawn.layout);
    sketch.warnings.extend(trimmed_culvert(&rows, width));
    Ok(sketch)
}

/// Reads rows in any legend. Short rows are padded with quay.
pub(super) fn parse(
    rows: &[Line],
    legend: impl Fn(char) -> Result<Tile, String>,
) -> Result<Drawn, Fault> {
    let limit = usize::from(MAX_SIDE);
    if let Some(row) = rows.get(limit) {
        return Err(row.fault(0, over_the_limit("tall")));
    }
    let mut width = 0;
    for row in rows {
        if let Some((index, _)) = row.text.char_indices().nth(limit) {
            return Err(row.fault(index, over_the_limit("wide")));
        }
        width = row.text.chars().count().max(width);
    }
    let mut maze = Maze::filled(width, rows.len(), Tile::Quay)?;
    let mut blanks = CellSet::empty(maze.extent());
    for (y, row) in (0..).zip(rows) {
        for (x, (index, symbol)) in (0..).zip(row.text.char_indices()) {
            let tile = legend(symbol).map_err(|cause| row.fault(index, cause))?;
            maze.set_tile(Cell::new(x, y), tile);
            if symbol == ' ' {
                blanks.insert(Cell::new(x, y));
            }
        }
    }
    Ok(Drawn { maze, blanks, layout: Layout::drawn(rows.iter(), 0, 1) })
}

/// The game's own legend.
pub(super) fn legend(symbol: char) -> Result<Tile, String> {
    Tile::from_symbol(symbol).ok_or_else(|| {
        let known = Tile::ALL.map(|tile| String::from(tile.symbol())).join(" ");
        format!("{symbol:?} is not in the legend, which has {known} and the space")
    })
}

/// A title is mostly words. A first row with a slip in it is not, and so gets reported.
fn is_title(line: &str) -> bool {
    let is_foreign = |symbol| Tile::from_symbol(symbol).is_none();
    let drawn = line.chars().filter(|&symbol| symbol.is_ascii_punctuation() && !is_foreign(symbol));
    let foreign = line.chars().filter(|&symbol| is_foreign(symbol)).count();
    line.trim().is_empty() || foreign > drawn.count()
}

fn starts_in_water(row: &Line) -> bool {
    row.text.chars().next().and_then(Tile::from_symbol).is_some_and(Tile::is_navigable)
}

/// Editors add and trim them unseen, so they count only where they lead to a culvert.
fn drop_trailing_spaces(rows: &mut [Line]) {
    let width = rows.iter().map(|row| row.text.len()).max();
    for row in rows.iter_mut().filter(|row| Some(row.text.len()) != width || !starts_in_water(row))
    {
        row.text = row.text.trim_end();
    }
}

/// An editor that trims trailing spaces closes the right end of a culvert drawn with them.
fn trimmed_culvert(rows: &[Line], width: usize) -> Option<Fault> {
    let may_be_open = |row: &Line| row.text.len() < width && !row.text.ends_with('#');
    let row = rows.iter().find(|row| starts_in_water(row) && may_be_open(row))?;
    let cause = "this short row was padded with quay: if it should end in a culvert, write ~ there";
    Some(row.fault(row.text.len(), cause))
}
