//! Finds the rows of a grid among titles, comments and lines that give its size.

use std::collections::{BTreeMap, BTreeSet};

use skiffwick_formats::district::MAX_LINES;
use skiffwick_text::text;

use crate::mazes::ParseError;
use crate::mazes::text::{self, Line, offset_in, too_tall};

/// With this many rows, a second grid is a level of its own.
const LEAST_LEVEL: usize = 3;
const LIST_SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The rows of the one grid in a file.
pub struct Rows<'a> {
    pub lines: Vec<Line<'a>>,
    /// Says what was passed over.
    pub note: Option<ParseError>,
}

pub fn find(text: &str) -> Result<Rows<'_>, ParseError> {
    // A spreadsheet writes an empty row as separators alone. If its floor is empty cells, that is a row.
    let is_empty_row =
        |line: &str| line.chars().all(|it| it == ' ' || LIST_SEPARATORS.contains(&it));
    let has_empty_cells = text.lines().any(|line| {
        !is_empty_row(line)
            && line
                .trim_end_matches(LIST_SEPARATORS)
                .split(LIST_SEPARATORS)
                .skip(1)
                .any(str::is_empty)
    });
    let has_digits = text.contains(['0', '1']);
    let is_blank =
        |line: &Line| line.is_blank() || !has_empty_cells && is_empty_row(line.text) && has_digits;
    let mut all = text::lines(text).enumerate().filter(|(_, line)| !is_blank(line));
    let lines: Vec<(usize, Line)> =
        all.by_ref().take(2 * MAX_LINES).map(|(number, line)| (number, unwrapped(line))).collect();
    if let Some((_, extra)) = all.next() {
        return Err(extra.error_at(0, too_tall()));
    }
    let plain = lines.iter().filter(|(_, line)| !has_a_word(line.text));
    let mut alphabet = BTreeSet::new();
    alphabet.extend(plain.flat_map(|(_, line)| ink(line.text)));
    let is_row = |line: &str| {
        let known = ink(line).filter(|symbol| alphabet.contains(symbol)).count();
        !is_bracket(line)
            && (!has_a_word(line) || known * 4 >= ink(line).count() * 3 || is_list_of_marks(line))
    };
    let rows: Vec<_> = lines.iter().copied().filter(|(_, line)| is_row(line.text)).collect();
    let is_double_spaced =
        rows.len() >= LEAST_LEVEL && rows.windows(2).all(|pair| pair[1].0 > pair[0].0 + 1);
    let blocks = rows.chunk_by(|above, below| is_double_spaced || below.0 == above.0 + 1);
    let blocks: Vec<Vec<Line>> =
        blocks.map(|block| trimmed(block.iter().map(|row| row.1).collect())).collect();
    let blocks = join_lists(blocks);

    let size = |block: &&Vec<Line>| block.iter().map(|line| line.text.len()).sum::<usize>();
    let Some(main) = blocks.iter().rev().max_by_key(size) else {
        return Err(match lines.first() {
            Some((_, line)) => line.error_at(0, text!("maze-unknown-format")),
            None => ParseError::new(text!("maze-file-empty")),
        });
    };
    refuse_other_grids(text, main, &blocks)?;
    let passed_over = lines.iter().filter(|(_, line)| !is_bracket(line.text)).count() - main.len();
    let note = (passed_over > 0).then(|| {
        ParseError::at(
            main[0].offset,
            text!("maze-lines-passed-over", rows = main.len(), count = passed_over),
        )
    });
    let lines = text::drawing(main.iter().copied())?;
    if lines.is_empty() {
        Err(main[0].error_at(0, text!("maze-no-cells")))
    } else {
        Ok(Rows { lines, note })
    }
}

/// To drop more rows in the same marks would be to play only a part of the file.
fn refuse_other_grids(text: &str, main: &[Line], blocks: &[Vec<Line>]) -> Result<(), ParseError> {
    let mut marks = BTreeSet::new();
    marks.extend(main.iter().flat_map(|line| ink(line.text)));
    let width = median_length(main);
    let is_alike = |block: &&Vec<Line>| {
        let symbols = || block.iter().flat_map(|line| ink(line.text));
        symbols().filter(|it| marks.contains(it)).count() * 4 >= symbols().count() * 3
            && (block.len() >= LEAST_LEVEL || block.iter().any(|line| length(line) == width))
    };
    let grids: Vec<_> = blocks.iter().filter(is_alike).collect();
    let [first, second, ..] = grids[..] else { return Ok(()) };
    let last = first[first.len() - 1];
    let gap = text[last.offset..].find('\n').map_or(last.offset, |end| last.offset + end + 1);
    Err(if first.len().min(second.len()) >= LEAST_LEVEL {
        ParseError::at(gap, text!("maze-is-collection-or-split"))
    } else if text::lines_from(text, gap).next().is_some_and(|line| line.is_blank()) {
        ParseError::at(gap, text!("maze-blank-line"))
    } else {
        ParseError::at(gap, text!("maze-stray-line"))
    })
}

/// Without the sizes, coordinates and rules that touch the top or the bottom of a grid.
fn trimmed(mut rows: Vec<Line>) -> Vec<Line> {
    let usual = rows[rows.len() / 2].text;
    let (width, numbers) = (median_length(&rows), numbers_in(usual));
    let mut rows_with = BTreeMap::<char, usize>::new();
    for row in &rows {
        let mut symbols = BTreeSet::new();
        symbols.extend(ink(row.text));
        symbols.into_iter().for_each(|symbol| *rows_with.entry(symbol).or_default() += 1);
    }
    let is_apart = |row: &Line, most_numbers: usize| {
        let alone = ink(row.text).filter(|symbol| rows_with[symbol] == 1).count();
        let is_size = row.text.chars().all(|it| it.is_ascii_digit() || " \t,;:=#/x×".contains(it))
            && row.text.split(|it: char| !it.is_ascii_digit()).all(|number| number.len() <= 4)
            && (1..=most_numbers).contains(&numbers_in(row.text))
            && (numbers_in(row.text) != numbers || length(row) * 2 <= width);
        is_size || length(row) != width && alone * 2 > ink(row.text).count()
    };
    let heading =
        rows.iter().take(rows.len().saturating_sub(2)).take_while(|row| is_apart(row, 4)).count();
    rows.drain(..heading);
    while rows.len() > LEAST_LEVEL && rows.pop_if(|row| is_apart(row, 2)).is_some() {}
    rows
}

/// What lies inside the brackets or quotes of a row that was copied from a program.
fn unwrapped(line: Line) -> Line {
    let bare = line.text.trim().trim_end_matches([',', ';', ' ']);
    let in_brackets = || {
        let body = bare.trim_end_matches([']', '}', ')']);
        let (before, inside) = body.rsplit_once(['[', '{', '('])?;
        let is_list =
            body.len() < bare.len() && !before.contains([']', '}', ')']) && inside.len() > 2;
        (is_list && (!bare.ends_with(')') || inside.contains(','))).then_some(inside)
    };
    let bare = in_brackets().unwrap_or(bare);
    let in_quotes = |quote| {
        bare.strip_prefix(quote)?.strip_suffix(quote).filter(|it: &&str| !it.contains(quote))
    };
    match in_quotes('"').or_else(|| in_quotes('\'')).or_else(in_brackets) {
        Some(inside) => Line { text: inside, offset: line.offset + offset_in(line.text, inside) },
        None => line,
    }
}

/// Letters as varied as those of a word, which a row of walls and floor never has.
pub fn has_a_word(line: &str) -> bool {
    line.split(|symbol: char| !symbol.is_alphabetic()).any(|word| {
        let letters = word.chars().take(30).count();
        let distinct = || word.chars().take(30).collect::<BTreeSet<char>>().len();
        letters >= 3
            && distinct() >= 3
            && distinct() * 2 > letters
            && !["true", "false"].contains(&&*word.to_lowercase())
    })
}

/// Whether nearly all of its fields are single characters, whatever the others hold.
fn is_list_of_marks(line: &str) -> bool {
    let fields = || line.split(LIST_SEPARATORS);
    fields().filter(|field| field.trim().len() == 1).count() * 4 >= fields().count() * 3
}

/// In a list, a blank line cannot be a row. It parts levels, if there are enough rows on both sides.
fn join_lists(blocks: Vec<Vec<Line>>) -> Vec<Vec<Line>> {
    let separators = |line: &Line| line.text.matches(LIST_SEPARATORS).count();
    let mut joined: Vec<Vec<Line>> = Vec::new();
    for block in blocks {
        match joined.last_mut() {
            Some(above)
                if above.len().min(block.len()) < LEAST_LEVEL
                    && separators(&block[0]) > 1
                    && separators(&block[0]) == separators(&above[0]) =>
            {
                above.extend(block)
            }
            _ => joined.push(block),
        }
    }
    joined
}

fn is_bracket(line: &str) -> bool {
    let line = line.trim().trim_end_matches([',', ';']);
    ["[", "]", "{", "}", "(", ")", "])", "```", "\"\"\""].contains(&line)
}

fn ink(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|symbol| !symbol.is_whitespace())
}

fn numbers_in(line: &str) -> usize {
    line.split(|symbol: char| !symbol.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
}

fn length(line: &Line) -> usize {
    line.text.trim_end().chars().count()
}

fn median_length(rows: &[Line]) -> usize {
    let mut lengths: Vec<usize> = rows.iter().map(length).collect();
    lengths.sort_unstable();
    lengths[lengths.len() / 2]
}
