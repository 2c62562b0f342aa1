//! Thin-wall text: lines of posts and walls alternate with lines of cells.
//!
//! ```text
//! +---+---+
//! | S   G |
//! +---+---+
//! ```

use skiffwick_core::limits::MAX_SIDE;
use skiffwick_core::maze::{Cell, CellSet, Direction, Maze, Tile};
use skiffwick_text::{Text, text};

use super::grid::{DrawnMaze, legend};
use super::parsed::Layout;
use super::text::{self, Line, too_wide};
use super::{ParseError, ParsedMaze};

const POSTS: [char; 3] = ['+', 'o', 'O'];

/// Whether this could be the top of a thin-wall drawing.
pub(super) fn is_post_line(line: &str) -> bool {
    let line = line.trim();
    line.starts_with(POSTS) && line.ends_with(POSTS) && line.len() > 2 && is_wall_line(line)
}

fn is_wall_line(line: &str) -> bool {
    line.chars().all(|symbol| POSTS.contains(&symbol) || matches!(symbol, '-' | ' '))
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    version: u32,
) -> Result<ParsedMaze, ParseError> {
    let drawn = parse(&text::drawing(lines)?, version)?;
    Ok(ParsedMaze::of(drawn.maze, drawn.layout))
}

/// Characters from one post to the next.
pub(super) fn pitch(top: &str) -> Option<usize> {
    top.get(1..)?.find(POSTS).map(|gap| gap + 1).filter(|&pitch| pitch > 1)
}

/// The first line gives the width. A wall drawn on either of two opposite edges closes both.
pub(super) fn parse(lines: &[Line], version: u32) -> Result<DrawnMaze, ParseError> {
    let (Some(top), Some(bottom)) = (lines.first(), lines.last()) else {
        return Err(ParseError::new(text!("maze-no-cells")));
    };
    let pitch = pitch(top.text).ok_or_else(|| top.error_at(0, text!("maze-thin-no-posts")))?;
    let width = (top.text.trim_end().len() - 1).div_ceil(pitch);
    if width > MAX_SIDE.into() {
        return Err(top.error_at(usize::from(MAX_SIDE) * pitch, too_wide()));
    }
    let maze = Maze::filled(width, (lines.len() / 2).max(1), Tile::Water)?;
    let blanks = CellSet::empty(maze.extent());
    let layout = Layout::drawn(lines.iter().skip(1).step_by(2), pitch / 2, pitch);
    let mut reader = Reader { drawn: DrawnMaze { maze, blanks, layout }, pitch, version };

    for (y, pair) in (0..).zip(lines.chunks(2)) {
        reader.wall_line(&pair[0], y)?;
        pair.get(1).map(|cells| reader.cell_line(cells, y)).transpose()?;
    }
    if lines.len() < 3 || lines.len().is_multiple_of(2) {
        return Err(bottom.error_at(0, text!("maze-thin-no-bottom")));
    }
    Ok(reader.drawn)
}

struct Reader {
    drawn: DrawnMaze,
    pitch: usize,
    version: u32,
}

impl Reader {
    /// Reads the walls above row `y`. Those below the last row are the same as those above the first.
    fn wall_line(&mut self, line: &Line, y: u16) -> Result<(), ParseError> {
        if !line.text.contains(POSTS) {
            return Err(line.error_at(0, text!("maze-thin-expected-posts")));
        }
        let y = y % self.drawn.maze.extent().height;
        for (index, symbol) in self.symbols(line)? {
            match (symbol, index % self.pitch) {
                (' ', _) | ('-' | '|', 0) => {}
                (_, 0) if POSTS.contains(&symbol) => {}
                (_, 0) => {
                    return Err(line.error_at(
                        index,
                        text!("maze-thin-expected-post", symbol = format!("{symbol:?}")),
                    ));
                }
                ('-', _) => self.drawn.maze.set_wall(self.cell(index, y), Direction::Up, true),
                _ => {
                    return Err(line.error_at(
                        index,
                        text!("maze-thin-expected-dash", symbol = format!("{symbol:?}")),
                    ));
                }
            }
        }
        Ok(())
    }

    fn cell_line(&mut self, line: &Line, y: u16) -> Result<(), ParseError> {
        for x in 0..self.drawn.maze.extent().width {
            self.drawn.blanks.insert(Cell::new(x, y));
        }
        for (index, symbol) in self.symbols(line)? {
            let cell = self.cell(index, y);
            match (symbol, index % self.pitch) {
                (' ', _) => {}
                ('|', 0) => self.drawn.maze.set_wall(cell, Direction::Left, true),
                ('|', _) => {
                    return Err(line.error_at(index, text!("maze-thin-wall-out-of-line")));
                }
                (_, 0) => {
                    return Err(line.error_at(
                        index,
                        text!("maze-thin-expected-bar", symbol = format!("{symbol:?}")),
                    ));
                }
                _ => self.mark(cell, symbol).map_err(|cause| line.error_at(index, cause))?,
            }
        }
        Ok(())
    }

    fn mark(&mut self, cell: Cell, symbol: char) -> Result<(), Text> {
        let tile = legend(symbol, self.version)?;
        if !self.drawn.blanks.contains(cell) && self.drawn.maze.tile(cell) != tile {
            return Err(text!("maze-thin-second-mark"));
        }
        self.drawn.blanks.remove(cell);
        self.drawn.maze.set_tile(cell, tile);
        Ok(())
    }

    /// The characters of a line, if it is no wider than the first.
    fn symbols<'a>(&self, line: &Line<'a>) -> Result<std::str::CharIndices<'a>, ParseError> {
        let end = usize::from(self.drawn.maze.extent().width) * self.pitch + 1;
        let text = line.text.trim_end();
        match text.char_indices().nth(end) {
            Some((index, _)) => Err(line.error_at(index, text!("maze-thin-line-too-long"))),
            None => Ok(text.char_indices()),
        }
    }

    /// The cell at or right of this character. Right of the last post, that is the first cell.
    fn cell(&self, index: usize, y: u16) -> Cell {
        Cell::new((index / self.pitch % usize::from(self.drawn.maze.extent().width)) as u16, y)
    }
}
