//! The text grid: one character for each cell.

use skiffwick_core::limits::MAX_SIDE;
use skiffwick_core::maze::{Cell, CellSet, Maze, Tile};
use skiffwick_formats::district::VERSION;
use skiffwick_text::{Text, text};

use super::parsed::Layout;
use super::text::{self, Line, too_tall, too_wide};
use super::{ParseError, ParsedMaze, version};

const MOST_NOTES: usize = 4;

/// A maze read from rows of characters.
pub(super) struct DrawnMaze {
    pub maze: Maze,
    /// The cells that were left as spaces.
    pub blanks: CellSet,
    pub layout: Layout,
}

/// The lines that follow any title.
pub(super) fn rows(text: &str) -> Result<Vec<Line<'_>>, ParseError> {
    text::drawing(text::lines(text).skip_while(|line| is_title(line.text)))
}

/// Whether these are rows of the game's own marks alone, with no blank line among them.
pub(super) fn is_all_own(rows: &[Line]) -> bool {
    let is_own = |row: &Line| {
        !row.is_blank() && row.text.trim_end().chars().all(|it| plain_tile(it).is_some())
    };
    !rows.is_empty() && rows.iter().all(is_own)
}

pub(super) fn read(lines: &[Line], version: u32) -> Result<ParsedMaze, ParseError> {
    let exits = right_exits(lines);
    let mut rows = lines.to_vec();
    drop_trailing_spaces(&mut rows);
    if let Some(gap) = rows.iter().find(|row| row.text.is_empty()) {
        return Err(gap.error_at(0, text!("maze-blank-line")));
    }
    let advise = |finding| text!("advice-add-mark", finding = finding);
    let with_advice = |symbol| {
        let found = legend(symbol, version).map_err(ParseError::new);
        // Under a version line nothing is guessed, so a legend would not help.
        found.map_err(|error| if version == 1 { error.with_advice(advise) } else { error })
    };
    let mut drawn = parse(&rows, with_advice)?;
    let width = drawn.maze.extent().width;
    let mut notes = Vec::new();
    for &y in exits.iter().filter(|&&y| rows[y].text.len() < usize::from(width)) {
        (rows[y].text.len() as u16..width)
            .for_each(|x| drawn.maze.set_tile(Cell::new(x, y as u16), Tile::Water));
        notes.push(rows[y].error_at(usize::MAX, text!("maze-row-open")));
    }
    notes.truncate(MOST_NOTES);
    let mut parsed = ParsedMaze::of(drawn.maze, drawn.layout);
    let closed = rows.iter().enumerate().filter(|(y, _)| !exits.contains(y)).map(|(_, row)| row);
    parsed.warnings.extend(trimmed_culvert(closed, width.into()));
    parsed.notes = notes;
    Ok(parsed)
}

/// Reads rows in any legend. Short rows are padded with quay.
pub(super) fn parse<Cause: Into<ParseError>>(
    rows: &[Line],
    legend: impl Fn(char) -> Result<Tile, Cause>,
) -> Result<DrawnMaze, ParseError> {
    let limit = usize::from(MAX_SIDE);
    if let Some(row) = rows.get(limit) {
        return Err(row.error_at(0, too_tall()));
    }
    let mut width = 0;
    for row in rows {
        if let Some((index, _)) = row.text.char_indices().nth(limit) {
            return Err(row.error_at(index, too_wide()));
        }
        width = row.text.chars().count().max(width);
    }
    let mut maze = Maze::filled(width, rows.len(), Tile::Quay)?;
    let mut blanks = CellSet::empty(maze.extent());
    for (y, row) in (0..).zip(rows) {
        for (x, (index, symbol)) in (0..).zip(row.text.char_indices()) {
            let tile = legend(symbol).map_err(|cause| row.error_at(index, cause))?;
            maze.set_tile(Cell::new(x, y), tile);
            if symbol == ' ' {
                blanks.insert(Cell::new(x, y));
            }
        }
    }
    Ok(DrawnMaze { maze, blanks, layout: Layout::drawn(rows.iter(), 0, 1) })
}

/// The legend of version 1.
pub(super) fn plain_tile(symbol: char) -> Option<Tile> {
    Tile::from_symbol(symbol).filter(|tile| tile.is_plain())
}

/// The game's own legend, in this version of the format.
pub(super) fn legend(symbol: char, version: u32) -> Result<Tile, Text> {
    let is_known = |tile: &Tile| version > 1 || tile.is_plain();
    let shown = || format!("{symbol:?}");
    match Tile::from_symbol(symbol) {
        Some(tile) if is_known(&tile) => Ok(tile),
        Some(_) => Err(text!(
            "maze-needs-version",
            symbol = shown(),
            version = VERSION,
            line = format!("`{}`", version::line())
        )),
        None => {
            let known: Vec<String> =
                Tile::ALL.into_iter().filter(is_known).map(|tile| tile.symbol().into()).collect();
            Err(text!("maze-unknown-symbol-among", symbol = shown(), known = known.join(" ")))
        }
    }
}

/// A title is mostly words. A first row with a slip in it is not, and so gets reported.
fn is_title(line: &str) -> bool {
    let is_foreign = |symbol| plain_tile(symbol).is_none();
    let drawn = line.chars().filter(|&symbol| symbol.is_ascii_punctuation() && !is_foreign(symbol));
    let foreign = line.chars().filter(|&symbol| is_foreign(symbol)).count();
    line.trim().is_empty() || foreign > drawn.count()
}

fn is_solid(symbol: char) -> bool {
    Tile::from_symbol(symbol).is_some_and(Tile::is_solid)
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

/// The rows whose blank ends are a gap in the right wall, since the water inside runs into them.
///
/// Where the floor is spaces, an editor may have trimmed such an end away.
fn right_exits(rows: &[Line]) -> Vec<usize> {
    let drawn = |y: usize| rows[y].text.trim_end().as_bytes();
    let width = (0..rows.len()).map(|y| drawn(y).len()).max().unwrap_or(0);
    let count =
        |symbol| rows.iter().map(|row| row.text.trim().matches(symbol).count()).sum::<usize>();
    let may_be_trimmed = count(' ') > count('.') + count('~');
    let is_water = |y: usize, x: usize| {
        let margin = drawn(y).len() - drawn(y).trim_ascii_start().len();
        drawn(y).get(x).is_some_and(|&it| x >= margin && b" .~".contains(&it))
    };
    let leads_inside = |&y: &usize| {
        let end = drawn(y).len();
        let beside = |x| y > 0 && is_water(y - 1, x) || y + 1 < rows.len() && is_water(y + 1, x);
        drawn(y).last().is_some_and(|&it| !is_solid(it.into()))
            || (end..width.min(MAX_SIDE.into())).any(beside)
    };
    let numbers: Vec<usize> = (0..rows.len()).collect();
    let gaps = numbers.chunk_by(|&a, &b| drawn(a).len() < width && drawn(b).len() < width);
    let exits = gaps.filter(|gap| {
        let is_in_a_wall = gap[0] > 0 && gap[gap.len() - 1] + 1 < rows.len();
        let is_written = gap.iter().all(|&y| rows[y].text.len() >= width);
        drawn(gap[0]).len() < width
            && (is_written || may_be_trimmed && is_in_a_wall)
            && gap.iter().any(leads_inside)
    });
    exits.flatten().copied().collect()
}

/// An editor that trims trailing spaces closes the right end of a culvert drawn with them.
fn trimmed_culvert<'a>(
    mut rows: impl Iterator<Item = &'a Line<'a>>,
    width: usize,
) -> Option<ParseError> {
    let may_be_open = |row: &Line| row.text.len() < width && !row.text.ends_with(is_solid);
    let row = rows.find(|row| starts_in_water(row) && may_be_open(row))?;
    let cause = text!("maze-row-padded");
    Some(row.error_at(row.text.len(), cause))
}
