//! Grids in JSON: rows of cells, rows of text, or one flat list.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use skiffwick_core::limits::{MAX_CELLS, MAX_SIDE};
use skiffwick_formats::bounded::Bounded;
use skiffwick_formats::district::MAX_LINES;
use skiffwick_text::text;

use super::marks::{MarkGrid, percent};
use super::{cells, drawing, guess, rows};
use crate::mazes::text::{Line, offset_in};
use crate::mazes::{Legend, ParseError, ParsedMaze, json};

const WIDTH_KEYS: [&str; 5] = ["width", "w", "cols", "columns", "size"];
const HEIGHT_KEYS: [&str; 3] = ["height", "h", "rows"];
/// Keys that place something, in ways that differ too much to guess.
const PLACE_KEYS: [&str; 7] = ["start", "entrance", "player", "end", "exit", "goal", "finish"];
/// A shorter list is a position or a size.
const LEAST_CELLS: usize = 9;
const FLAT_LIST: &str = r#"{"width": N, "cells": [...]}"#;
const MAX_KEYS: usize = 1 << 16;
const MAX_OBJECT_DEPTH: usize = 2;

type List<'a> = Bounded<&'a RawValue, MAX_CELLS>;

/// What an object says of its grid's size.
#[derive(Clone, Copy, Default)]
struct Size {
    width: Option<usize>,
    height: Option<usize>,
}

pub fn read_array(text: &str, legend: &Legend) -> Result<ParsedMaze, ParseError> {
    read(text, text.trim(), Size::default(), legend)
}

/// `None` if no key holds a grid.
pub fn read_object(text: &str, legend: &Legend) -> Option<Result<ParsedMaze, ParseError>> {
    (text.matches(':').count() <= MAX_KEYS).then(|| search(text, text, legend, MAX_OBJECT_DEPTH))?
}

fn search(
    text: &str,
    object: &str,
    legend: &Legend,
    depth: usize,
) -> Option<Result<ParsedMaze, ParseError>> {
    let keys: BTreeMap<String, &RawValue> = json::parse(text, object).ok()?;
    let number = |names: &[&str]| {
        let named = keys.iter().filter(|(key, _)| names.contains(&&*key.to_lowercase()));
        named.filter_map(|(_, value)| value.get().parse().ok()).next()
    };
    let size = Size { width: number(&WIDTH_KEYS), height: number(&HEIGHT_KEYS) };
    let mut grids: Vec<_> = keys
        .iter()
        .filter(|(key, value)| {
            *key != "hunters" && (is_grid(value.get()) || is_text_grid(value.get(), size))
        })
        .collect();
    grids.sort_by_key(|(key, value)| {
        (["solution", "path"].contains(&key.as_str()), usize::MAX - value.get().len())
    });
    let Some(&(key, grid)) = grids.first() else {
        let inner = keys.values().filter(|value| depth > 1 && value.get().starts_with('{'));
        let mut found = inner.filter_map(|value| search(text, value.get(), legend, depth - 1));
        let first = found.next()?;
        return Some(
            found.next().map_or(first, |_| Err(ParseError::new(text!("maze-is-collection")))),
        );
    };
    Some(read(text, grid.get(), size, legend).map(|mut parsed| {
        parsed.notes.push(ParseError::new(text!("maze-grid-key", key = key.as_str())));
        let is_left_out = |other: &String| {
            other != key
                && (PLACE_KEYS.contains(&other.as_str()) || grids.iter().any(|it| it.0 == other))
        };
        parsed.warnings.extend(
            keys.iter().filter(|(other, _)| is_left_out(other)).take(PLACE_KEYS.len()).map(
                |(other, value)| {
                    ParseError::at(
                        offset_in(text, value.get()),
                        text!("maze-key-left-out", other = other, key = key.as_str()),
                    )
                },
            ),
        );
        parsed
    }))
}

/// Whether a string holds several lines, or one character for each cell.
fn is_text_grid(value: &str, size: Size) -> bool {
    let Ok(string) = serde_json::from_str::<String>(value) else { return false };
    let area = size.width.zip(size.height).and_then(|(width, height)| width.checked_mul(height));
    let is_flat = area.is_some_and(|area| area >= LEAST_CELLS && area == string.chars().count());
    is_flat || string.lines().count() > 2 && string.lines().all(|line| !rows::has_a_word(line))
}

fn read_string(
    text: &str,
    value: &str,
    size: Size,
    legend: &Legend,
) -> Result<ParsedMaze, ParseError> {
    let symbols: Vec<char> = json::parse::<String>(text, value)?.chars().collect();
    let rows: Vec<String> = match size.width.filter(|_| !symbols.contains(&'\n')) {
        Some(width) => {
            symbols.chunks(width.max(1)).take(MAX_LINES).map(String::from_iter).collect()
        }
        None => String::from_iter(symbols).lines().take(MAX_LINES).map(String::from).collect(),
    };
    let offset = offset_in(text, value) + 1;
    drawing::read_rows(&rows.iter().map(|text| Line { text, offset }).collect::<Vec<_>>(), legend)
}

fn is_grid(value: &str) -> bool {
    let Ok(Bounded(items)) = serde_json::from_str::<List>(value) else { return false };
    let is_row = |item: &&RawValue| item.get().starts_with(['[', '"']) && item.get().len() >= 5;
    let is_objects = items.first().is_some_and(|item| item.get().starts_with('{'));
    let is_prose = items.iter().any(|item| {
        item.get().starts_with('"') && item.get().len() > 8 && rows::has_a_word(item.get())
    }) && items.iter().any(|item| item.get().len() != items[0].get().len());
    !is_objects
        && !is_prose
        && (items.len() >= LEAST_CELLS || items.len() >= 3 && items.iter().all(is_row))
}

fn read(text: &str, list: &str, size: Size, legend: &Legend) -> Result<ParsedMaze, ParseError> {
    if list.starts_with('"') {
        return read_string(text, list, size, legend);
    }
    let Bounded(items) = json::parse::<List>(text, list)?;
    let first = items.first().ok_or_else(|| ParseError::new(text!("maze-no-cells")))?.get();
    let is_text = |item: &&RawValue| item.get().starts_with('"');
    if items.iter().all(is_text)
        && json::parse::<String>(text, first)?.chars().count() > 2
        && items.len() <= MAX_LINES
    {
        let rows: Vec<String> =
            items.iter().map(|item| json::parse(text, item.get())).collect::<Result<_, _>>()?;
        let lines = rows
            .iter()
            .zip(&items)
            .map(|(row, item)| Line { text: row, offset: offset_in(text, item.get()) + 1 });
        return drawing::read_rows(&lines.collect::<Vec<_>>(), legend);
    } else if first.starts_with('{') {
        return Err(ParseError::new(text!("maze-bad-cell-or-collection")));
    }

    let mut warning = None;
    let rows: Vec<Vec<&RawValue>> = if first.starts_with('[') {
        let Bounded::<Bounded<_, { MAX_SIDE as usize }>, { MAX_SIDE as usize }>(rows) =
            json::parse(text, list)?;
        rows.into_iter().map(|row| row.0).collect()
    } else {
        let stated = size.width.or(size.height.map(|height| items.len() / height.max(1)));
        let width = stated
            .or_else(|| likely_width(&items))
            .filter(|&width| width > 0)
            .ok_or_else(|| ParseError::new(text!("maze-list-needs-width", example = FLAT_LIST)))?;
        let height = size.height.unwrap_or(items.len().div_ceil(width));
        if width.checked_mul(height) != Some(items.len()) {
            let cause =
                text!("maze-uneven-cells", count = items.len(), rows = height, width = width);
            return Err(ParseError::at(offset_in(text, list), cause));
        }
        warning = stated.is_none().then(|| text!("maze-list-cut", width = width));
        items.chunks(width).map(<[_]>::to_vec).collect()
    };
    let mut grid = marks(text, &rows)?;
    grid.warnings.extend(warning.map(ParseError::new));
    guess::read(grid, legend)
}

fn marks(text: &str, rows: &[Vec<&RawValue>]) -> Result<MarkGrid, ParseError> {
    let mut unescaped = BTreeMap::new();
    for cell in rows.iter().flatten().map(|cell| cell.get()) {
        if cell.starts_with('{') {
            return Err(ParseError::at(offset_in(text, cell), text!("maze-bad-cell")));
        } else if cell.starts_with('[')
            || cell.starts_with('"') && cell.contains(['#', '|']) && cell.len() > 4
        {
            return Err(ParseError::new(text!("maze-is-collection")));
        } else if cell.contains('\\') && !unescaped.contains_key(cell) {
            unescaped.insert(cell, json::parse::<String>(text, cell)?);
        }
    }
    let rows: Vec<Vec<_>> = (rows.iter())
        .map(|row| {
            let cells = row.iter().map(|cell| cell.get());
            cells
                .map(|cell| {
                    (
                        unescaped.get(cell).map_or(cells::bare(cell), String::as_str),
                        offset_in(text, cell),
                    )
                })
                .collect()
        })
        .collect();
    cells::require_even(&rows)?;
    MarkGrid::from_rows(&rows)
}

/// The width at which the first mark forms a border or, failing that, the grid is square.
fn likely_width(items: &[&RawValue]) -> Option<usize> {
    let count = items.len();
    let border_share = |width: usize| {
        let sides = (0..count).step_by(width).flat_map(|left| [left, left + width - 1]);
        let border = (0..width).chain(count - width..count).chain(sides);
        percent(
            border.filter(|&at| items[at].get() == items[0].get()).count(),
            2 * (width + count / width),
        )
    };
    let widths =
        (3..=(count / 3).min(MAX_SIDE.into())).filter(|&width| count.is_multiple_of(width));
    let walled =
        widths.max_by_key(|&width| border_share(width)).filter(|&width| border_share(width) >= 85);
    walled.or(Some(count.isqrt()).filter(|&side| side > 2 && side * side == count))
}
