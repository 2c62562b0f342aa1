//! Splits the rows of a drawing into cells.

use std::collections::BTreeSet;

use skiffwick_core::limits::MAX_SIDE;
use skiffwick_text::{Text, text};

use super::marks::MarkGrid;
use super::usual;
use crate::mazes::ParseError;
use crate::mazes::text::{Line, offset_in, too_tall, too_wide};

/// A cell may take up to this many characters.
const MAX_SPAN: usize = 3;

/// Marks, each with its offset in the file.
type Row<'a> = Vec<(&'a str, usize)>;

/// The grid, and whether it simply has one character for each cell.
pub fn split(lines: &[Line]) -> Result<(MarkGrid, bool), ParseError> {
    let limit = usize::from(MAX_SIDE);
    if let Some(line) = lines.get(limit) {
        return Err(line.error_at(0, too_tall()));
    }
    let (rows, how) = match separated(lines)? {
        Some((rows, how)) => (rows, Some(how)),
        None => by_characters(lines)?,
    };
    let mut grid = MarkGrid::from_rows(&rows)?;
    let is_plain = how.is_none();
    grid.notes.extend(how.map(ParseError::new));
    Ok((grid, is_plain))
}

/// Every row must be as long as the others, since no cell can have been trimmed away.
pub fn require_even(rows: &[Row]) -> Result<(), ParseError> {
    let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let usual = widths.get(widths.len() / 2).copied().unwrap_or(0);
    let Some(row) = rows.iter().find(|row| row.len() != usual) else { return Ok(()) };
    let cause = text!("maze-row-uneven", count = row.len(), width = usual);
    Err(row.last().map_or(ParseError::new(cause.clone()), |cell| ParseError::at(cell.1, cause)))
}

fn separated<'a>(lines: &[Line<'a>]) -> Result<Option<(Vec<Row<'a>>, Text)>, ParseError> {
    let separators = [
        ('\t', text!("maze-split-by-tabs")),
        (',', text!("maze-split-by-commas")),
        (';', text!("maze-split-by-semicolons")),
        ('|', text!("maze-split-by-bars")),
    ];
    for (separator, how) in separators {
        let rows = fields(lines, |line| line.split(separator));
        let marks = || rows.iter().flatten().map(|cell| cell.0);
        let is_list = rows.iter().all(|row| row.len() > 2)
            && marks().filter(|mark| !is_one_mark(mark)).count() * 20 <= marks().count()
            // As a wall or a floor, the character would stand beside itself in some rows only.
            && lines.iter().any(|line| !line.text.trim().starts_with(separator));
        if is_list {
            let rows = without_headings(without_empty_columns(rows));
            return require_even(&rows).map(|()| Some((rows, how)));
        }
    }
    // Numbers and words need not line up in columns, as single characters must.
    let rows = fields(lines, str::split_whitespace);
    let is_even = rows.iter().all(|row| row.len() == rows[0].len() && row.len() > 2);
    let is_list = rows.len() > 1 && rows.iter().flatten().all(|cell| is_one_mark(cell.0));
    let is_numbers =
        rows.iter().flatten().all(|cell| cell.0.parse::<i32>().is_ok()) && rows[0].len() > 2;
    if is_list && is_numbers && !is_even && rows.iter().flatten().any(|cell| cell.0 != rows[0][0].0)
    {
        require_even(&rows)?;
    }
    Ok((is_list && is_even).then_some((rows, text!("maze-split-by-spaces"))))
}

fn fields<'a, Fields: Iterator<Item = &'a str>>(
    lines: &[Line<'a>],
    split: impl Fn(&'a str) -> Fields,
) -> Vec<Row<'a>> {
    let row = |line: &Line<'a>| {
        let cell =
            |field: &'a str| (bare(field), line.offset + offset_in(line.text, field.trim_start()));
        split(line.text).take(usize::from(MAX_SIDE) + 2).map(cell).collect()
    };
    lines.iter().map(row).collect()
}

/// Without its quotes. An empty field is a space.
pub fn bare(field: &str) -> &str {
    let field = field.trim();
    let unquoted = ['"', '\''].iter().find_map(|&it| field.strip_prefix(it)?.strip_suffix(it));
    Some(unquoted.unwrap_or(field)).filter(|field| !field.is_empty()).unwrap_or(" ")
}

/// A long run of digits is a row, not a number.
fn is_one_mark(field: &str) -> bool {
    field.chars().count() == 1
        || field.parse::<f64>().is_ok() && (field.len() <= 4 || field.contains(['.', 'e', 'E']))
        || ["true", "false", "wall", "floor", "path"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(field))
}

/// A spreadsheet may name the columns and number the rows.
fn without_headings(mut rows: Vec<Row>) -> Vec<Row> {
    let counts_up = |marks: Vec<&str>| {
        let from = |first: usize| {
            marks.iter().zip(first..).all(|(mark, number)| mark.parse() == Ok(number))
        };
        marks.len() > 3 && (0..=2).any(from)
    };
    let is_all_different = |row: &Row| {
        row.len() > 4 && row.iter().map(|cell| cell.0).collect::<BTreeSet<_>>().len() == row.len()
    };
    if rows.len() > 1 && is_all_different(&rows[0]) {
        rows.remove(0);
    }
    if counts_up(rows.iter().filter_map(|row| Some(row.first()?.0)).collect()) {
        rows.iter_mut().for_each(|row| _ = row.drain(..row.len().min(1)));
    }
    rows
}

/// A separator may end every row, or all but the last.
fn without_empty_columns(mut rows: Vec<Row>) -> Vec<Row> {
    loop {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        if width == 0 || rows.iter().any(|row| row.get(width - 1).is_some_and(|cell| cell.0 != " "))
        {
            return rows;
        }
        rows.iter_mut().for_each(|row| row.truncate(width - 1));
    }
}

fn by_characters<'a>(lines: &[Line<'a>]) -> Result<(Vec<Row<'a>>, Option<Text>), ParseError> {
    let limit = usize::from(MAX_SIDE) * MAX_SPAN;
    if let Some(line) = lines.iter().find(|line| line.text.chars().nth(limit).is_some()) {
        return Err(line.error_at(0, too_wide()));
    }
    let characters = |line: &Line<'a>| -> Row<'a> {
        // This one only asks for the emoji form of the character before it.
        let shown = line.text.char_indices().filter(|&(_, symbol)| symbol != '\u{fe0f}');
        shown
            .map(|(at, symbol)| (&line.text[at..at + symbol.len_utf8()], line.offset + at))
            .collect()
    };
    let mut rows: Vec<Row> = lines.iter().map(characters).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let has_spaces =
        rows.iter().any(|row| row.iter().skip_while(|it| it.0 == " ").any(|it| it.0 == " "));
    if has_spaces {
        // An editor may have trimmed the spaces of an exit on the right.
        for (row, line) in rows.iter_mut().zip(lines) {
            row.resize(width, (" ", line.offset + line.text.len()));
        }
    } else if rows.iter().flatten().all(|cell| cell.0.parse::<u8>().is_ok()) {
        require_even(&rows)?;
    }

    let is_spaced = |span: &usize| {
        let mut gaps = rows.iter().flat_map(|row| row.chunks(*span).flat_map(|cell| &cell[1..]));
        rows.len() > 1 && width > 2 * span && gaps.all(|gap| gap.0 == " ")
    };
    if let Some(span) = (2..=MAX_SPAN).find(is_spaced) {
        let rows = rows.iter().map(|row| row.iter().copied().step_by(span).collect()).collect();
        return Ok((rows, Some(text!("maze-split-by-spaces"))));
    }
    Ok(match (2..=MAX_SPAN).rev().find_map(|span| Some((narrowed(&rows, width, span)?, span))) {
        Some((rows, span)) => (rows, Some(text!("maze-wide-cells", count = span))),
        None => (rows, None),
    })
}

/// People draw each cell with several characters to make it look square: `██`, `[]` or `S `.
fn narrowed<'a>(rows: &[Row<'a>], width: usize, span: usize) -> Option<Vec<Row<'a>>> {
    if !width.is_multiple_of(span) || width < 5 * span || rows.len() < 5 {
        return None;
    }
    let is_own_legend = rows.iter().flatten().all(|cell| usual::own_meaning(cell.0).is_some());
    let one = |cell: &[(&'a str, usize)]| {
        let is_floor = |mark: &str| mark == " " || mark == "." && !is_own_legend;
        let mut drawn = cell.iter().filter(|it| !is_floor(it.0));
        match (drawn.next(), drawn.next()) {
            _ if cell.len() == span && cell.iter().all(|it| it.0 == cell[0].0) => Some(cell[0]),
            (Some(&letter), None)
                if letter.0.chars().all(char::is_alphabetic)
                    && usual::wall_points(letter.0) == 0 =>
            {
                Some(letter)
            }
            (Some(&open), Some(close)) if (open.0, close.0) == ("[", "]") => Some(open),
            _ => None,
        }
    };
    let mut narrow: Vec<Row> =
        rows.iter().map(|row| row.chunks(span).map(one).collect()).collect::<Option<_>>()?;
    let same = |a: &Row, b: &Row| a.iter().map(|it| it.0).eq(b.iter().map(|it| it.0));
    let kinds = narrow.chunk_by(same).count();
    let is_tall = narrow
        .chunks(span)
        .all(|group| group.len() == span && group.iter().all(|row| same(row, &group[0])));
    // Wide canals in the game's own legend are meant, and a bare room shows no scale.
    if kinds < 5 || is_tall && is_own_legend {
        return None;
    } else if is_tall {
        narrow = narrow.into_iter().step_by(span).collect();
    }
    Some(narrow)
}
