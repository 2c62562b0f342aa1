//! Text that draws a maze, in the game's own legend or in any other.

use skiffwick_text::text;

use super::guess::Guess;
use super::rows::{self, Rows};
use super::{cells, lattice, usual};
use crate::mazes::text::{self, Line};
use crate::mazes::{Legend, ParseError, ParsedMaze, grid, thin};

pub fn read(text: &str, legend: &Legend) -> Result<ParsedMaze, ParseError> {
    let rows = match (grid::rows(text), rows::find(text)) {
        (Ok(own), found) if grid::is_all_own(&own) => match found {
            // A top wall in foreign marks must not be passed over as a title.
            Ok(found) if has_wall_above(&own, &found.lines) => found,
            _ => Rows { lines: own, note: None },
        },
        (_, found) => found?,
    };
    let mut parsed = read_rows(&rows.lines, legend)?;
    parsed.notes.extend(rows.note);
    Ok(parsed)
}

fn has_wall_above(own: &[Line], found: &[Line]) -> bool {
    let width = |line: &Line| line.text.chars().count();
    found[0].offset < own[0].offset
        && width(&found[0]) == width(&own[0])
        && !own[0].text.contains("##")
}

/// For a file in which `top` could be the first line of thin-wall text.
pub fn read_with_posts(text: &str, top: Line, legend: &Legend) -> Result<ParsedMaze, ParseError> {
    let own = thin::read(text::lines_from(text, top.offset), 1);
    let is_walls = top.text.contains('-');
    if own.is_ok() && legend.is_empty() && is_walls {
        return own;
    } else if !is_walls {
        // `+` and `o` are also the marks of solid walls.
        return if own.is_ok() && text.contains('|') { own } else { read(text, legend) };
    }
    let found = rows::find(text);
    let Ok(Rows { lines, note }) = found else {
        return own.or(found.and_then(|_| read(text, legend)));
    };
    let Some(mut grid) = lattice::read(&lines) else {
        let is_frame = top.text.trim().matches(|it| it != '-' && it != ' ').count() == 2;
        return if is_frame && lines.len() > 3 || lines[0].offset < top.offset {
            read(text, legend)
        } else {
            own
        };
    };
    grid.notes.extend(note);
    let guess = Guess::new(&grid, legend);
    let has_slip = grid.names.iter().any(|name| usual::own_meaning(name).is_none());
    if legend.is_empty() && has_slip && guess.is_own_legend(&grid) {
        own
    } else {
        guess.apply(grid, legend)
    }
}

/// Spares most districts the time and memory that a guess takes: a quay runs along the top, and
/// some canal is one character wide.
fn is_plainly_own(lines: &[Line]) -> bool {
    let is_narrow = |line: &Line| line.text.contains("#.#") || line.text.contains("# #");
    grid::is_all_own(lines)
        && lines[0].text.matches("##").count() * 3 > lines[0].text.len()
        && lines.iter().any(is_narrow)
}

/// Reads lines that are known to be the rows of a maze.
pub fn read_rows(lines: &[Line], legend: &Legend) -> Result<ParsedMaze, ParseError> {
    if lines.is_empty() || legend.is_empty() && is_plainly_own(lines) {
        return grid::read(lines, 1);
    }
    let has_lines =
        lines.iter().any(|line| line.text.contains(|it| usual::is_box_drawing(it) || it == '|'));
    if let Some(grid) = has_lines.then(|| lattice::read(lines)).flatten() {
        return Guess::new(&grid, legend).apply(grid, legend);
    }
    let (marks, is_plain) = match cells::split(lines) {
        Err(_) if grid::is_all_own(lines) => return grid::read(lines, 1),
        split => split?,
    };
    let guess = Guess::new(&marks, legend);
    if !(is_plain && legend.is_empty() && guess.is_own_legend(&marks)) {
        let is_tiny = marks.extent().width.min(marks.extent().height) < 2;
        return if is_tiny && legend.is_empty() && marks.index_of("#").is_none() {
            Err(lines[0].error_at(0, text!("maze-unknown-format")))
        } else {
            guess.apply(marks, legend)
        };
    }
    let mut parsed = grid::read(lines, 1)?;
    if let Some(wall) =
        guess.foreign_wall(&marks).filter(|&wall| !usual::is_floor(wall) && lines.len() > 2)
    {
        let warning = ParseError::new(text!("maze-own-legend", mark = wall));
        let advise = |finding| text!("advice-if-walls", finding = finding, mark = wall);
        parsed.warnings.push(warning.with_advice(advise));
    }
    Ok(parsed)
}
