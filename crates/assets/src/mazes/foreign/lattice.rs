//! Thin walls drawn as lines: with box-drawing characters, with `+-|`, or with `_|`.

use skiffwick_core::limits::MAX_SIDE;
use skiffwick_core::maze::{Cell, Direction};
use skiffwick_text::text;

use super::marks::MarkGrid;
use super::scale::gcd;
use super::usual::is_box_drawing;
use crate::mazes::ParseError;
use crate::mazes::parsed::Layout;
use crate::mazes::text::Line;

const ACROSS: &str = "-─━═┄┅┈┉╌╍╼╾";
const UPRIGHT: &str = "|│┃║┆┇┊┋╎╏╽╿";
/// The lines and posts that do not reach down to the next row.
const ENDS_ABOVE: &str = "╴╶╸╺└┘┴╵╹┗┛┻╚╝╩╰╯┕┖┙┚┷┸╘╙╛╜╧╨";
const MAX_PITCH: usize = 8;

struct Drawing<'a> {
    lines: &'a [Line<'a>],
    symbols: Vec<Vec<char>>,
    width: usize,
}

/// `None` if the lines do not run between cells. Then each character is a cell.
pub fn read(lines: &[Line]) -> Option<MarkGrid> {
    let longest = usize::from(MAX_SIDE) * MAX_PITCH;
    let symbols: Vec<Vec<char>> =
        lines.iter().map(|line| line.text.trim_end().chars().take(longest + 2).collect()).collect();
    let width =
        symbols.iter().map(Vec::len).max().filter(|&width| width > 2 && width <= longest + 1)?;
    let drawing = Drawing { lines, symbols, width };
    let mut grid = drawing.with_underscores().or_else(|| drawing.with_posts())?;
    grid.notes.push(ParseError::new(text!("maze-thin-walls")));
    Some(grid)
}

impl Drawing<'_> {
    fn at(&self, x: usize, y: usize) -> char {
        self.symbols.get(y).and_then(|row| row.get(x)).copied().unwrap_or(' ')
    }

    fn all(&self) -> impl Iterator<Item = (usize, usize, char)> {
        let rows = self.symbols.iter().enumerate();
        rows.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &symbol)| (x, y, symbol)))
    }

    fn with_posts(&self) -> Option<MarkGrid> {
        let corner = self.at(0, 0);
        let is_line = |it: char| {
            is_box_drawing(it) || "+-|".contains(it) || it == corner && "oO".contains(it)
        };
        let (mut across, mut down) = (self.width - 1, self.lines.len() - 1);
        for (x, y, symbol) in self.all().filter(|&(_, _, symbol)| is_line(symbol)) {
            across = if ACROSS.contains(symbol) { across } else { gcd(across, x) };
            down = if UPRIGHT.contains(symbol) { down } else { gcd(down, y) };
        }
        // With no lines of cells, each line is one of posts, and their shapes show the walls.
        let is_compact = down == 1 && self.all().all(|(_, _, it)| it == ' ' || is_box_drawing(it));
        if !(2..=MAX_PITCH).contains(&across) || down < 2 && !is_compact {
            return None;
        }
        let size = [(self.width - 1) / across, (self.lines.len() - 1) / down];
        let mut grid =
            self.blank_grid(size, [across, down]).filter(|_| size[0].min(size[1]) > 1)?;
        for (x, y, symbol) in self.all().filter(|&(_, _, symbol)| symbol != ' ') {
            let cell = Cell::new((x / across % size[0]) as u16, (y / down % size[1]) as u16);
            match (x % across, y % down, is_line(symbol)) {
                (0, 0, true) if is_compact && y / down < size[1] => {
                    if !ACROSS.contains(symbol) && !ENDS_ABOVE.contains(symbol) {
                        grid.maze.set_wall(cell, Direction::Left, true);
                    }
                }
                (0, 0, true) => {}
                (0, _, true) => grid.maze.set_wall(cell, Direction::Left, true),
                (_, 0, true) => grid.maze.set_wall(cell, Direction::Up, true),
                (1.., 1.., false) => {
                    let earlier = grid.mark(cell).map(|mark| grid.names[mark].as_str());
                    let mark = symbol.to_string();
                    earlier.is_none_or(|name| name == mark).then_some(())?;
                    grid.set(cell, &mark).ok()?;
                }
                _ => return None,
            }
        }
        filled(grid)
    }

    /// Each cell is two characters: its left wall, then its floor.
    fn with_underscores(&self) -> Option<MarkGrid> {
        let is_drawn_so = self.all().all(|(x, y, it)| {
            it == ' ' || it == '_' || it == '|' && y > 0 && x % 2 == 0 || it == '.' && x % 2 == 0
        });
        let has = |symbol| self.all().any(|(_, _, it)| it == symbol);
        if !is_drawn_so || !has('|') || !has('_') {
            return None;
        }
        let size = [(self.width - 1) / 2, self.lines.len() - 1];
        let mut grid = self.blank_grid(size, [2, 1])?;
        for (x, y, symbol) in self.all() {
            let cell = |y: usize| Cell::new((x / 2 % size[0]) as u16, (y % size[1]) as u16);
            match symbol {
                '|' => grid.maze.set_wall(cell(y - 1), Direction::Left, true),
                '_' if x % 2 == 1 => grid.maze.set_wall(cell(y), Direction::Up, true),
                _ => {}
            }
        }
        filled(grid)
    }

    fn blank_grid(
        &self,
        [width, height]: [usize; 2],
        [across, down]: [usize; 2],
    ) -> Option<MarkGrid> {
        let mut grid = MarkGrid::new(width, height).ok()?;
        let mut offsets = Vec::new();
        for y in 0..height {
            let line = self.lines[y * down + down.div_ceil(2)];
            let mut middles = line.text.char_indices().skip(across / 2).step_by(across);
            offsets
                .extend((0..width).map(|_| line.offset + middles.next().map_or(0, |(at, _)| at)));
        }
        grid.layout = Layout::Listed { offsets, width };
        Some(grid)
    }
}

fn filled(mut grid: MarkGrid) -> Option<MarkGrid> {
    for cell in grid.extent().cells() {
        if grid.mark(cell).is_none() {
            grid.set(cell, " ").ok()?;
        }
    }
    grid.maze.has_thin_walls().then_some(grid)
}
