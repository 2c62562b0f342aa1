//! The `.map` files of the Moving AI pathfinding benchmarks: a short header, then a grid.

use skiffwick_core::maze::{Maze, Tile};
use skiffwick_text::{Text, text};

use super::edges::close_culverts;
use super::text::{self, Line};
use super::{ParseError, ParsedMaze, grid};

pub(super) fn is_first_line(line: &str) -> bool {
    value_of("type", line).is_some_and(|kind| kind.eq_ignore_ascii_case("octile"))
}

/// `lines` begins with the first line of the header.
pub(super) fn read<'a>(
    mut lines: impl Iterator<Item = Line<'a>>,
) -> Result<ParsedMaze, ParseError> {
    let header: Vec<Line> = lines.by_ref().take(4).collect();
    let refuse = |cause: Text| match header.last() {
        Some(line) => line.error_at(0, cause),
        None => ParseError::new(cause),
    };
    let number = |key: &str| {
        let value = header.iter().find_map(|line| value_of(key, line.text)?.parse().ok());
        value.ok_or_else(|| refuse(text!("maze-header-lacks-line", key = key)))
    };
    let (width, height): (usize, usize) = (number("width")?, number("height")?);
    Maze::checked_extent(width, height)
        .map_err(|error| refuse(crate::wording::maze_error(error)))?;

    let rows = text::drawing(lines)?;
    if let Some(row) = rows.iter().find(|row| row.text.chars().count() != width) {
        return Err(row.error_at(width, text!("maze-header-width", width = width)));
    }
    if rows.len() != height {
        return Err(refuse(text!("maze-header-height", height = height, rows = rows.len())));
    }
    let mut drawn = grid::parse(&rows, terrain)?;
    // These maps do not wrap.
    close_culverts(&mut drawn.maze);
    Ok(ParsedMaze::of(drawn.maze, drawn.layout))
}

fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    let (word, value) = line.trim().split_once([' ', '\t'])?;
    word.eq_ignore_ascii_case(key).then(|| value.trim())
}

/// What the benchmarks' walker can cross becomes water.
fn terrain(symbol: char) -> Result<Tile, Text> {
    match symbol.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Ok(Tile::Water),
        '@' | 'O' | 'T' | 'W' => Ok(Tile::Quay),
        _ => Err(text!("maze-unknown-terrain", symbol = format!("{symbol:?}"))),
    }
}
