//! A maze as a PNG of two colours, at any scale, perhaps with its start and goal in others.

use std::cmp::Reverse;
use std::io::Cursor;
use std::ops::Range;

use png::{Decoder, Transformations};
use skiffwick_core::maze::Cell;
use skiffwick_text::text;

use super::guess;
use super::marks::{MarkGrid, percent};
use super::scale::{self, Changes, Samples};
use crate::mazes::{Legend, ParseError, ParsedMaze};

pub const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const MAX_PIXELS: usize = 4096 * 4096;
/// By which of red, green and blue are bright, in the bits 1, 2 and 4.
const COLOURS: [&str; 9] =
    ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white", "clear"];
const BLACK: u8 = 0;
const WHITE: u8 = 7;
const CLEAR: u8 = 8;
/// Channels that differ by less than this make a grey.
const LEAST_HUE: u8 = 80;

/// The percentages of colour changes that may lie inside cells, as at rounded corners.
const SHARP_STRAYS: usize = 2;
const BLURRED_STRAYS: usize = 25;

/// The columns and the rows of a part of a picture.
type Area = [Range<usize>; 2];

/// Each pixel as an index into `COLOURS`.
struct Picture {
    width: usize,
    pixels: Vec<u8>,
    /// The two commonest colours, whose meeting shows where the cells are.
    main: [u8; 2],
}

pub fn read(bytes: &[u8], legend: &Legend) -> Result<ParsedMaze, ParseError> {
    let picture = Picture::decode(bytes)?;
    let whole = [0..picture.width, 0..picture.pixels.len() / picture.width];
    let mut grid = picture.grid(&whole);
    if let Some(inner) = picture.inside_margin(&whole)
        && let Ok(mut cropped) = picture.grid(&inner)
    {
        // A light border that fits the cells exactly may be a wall.
        let (across, down) = (cropped.extent().width + 2, cropped.extent().height + 2);
        let as_wall = grid
            .as_ref()
            .ok()
            .filter(|it| (it.extent().width, it.extent().height) == (across, down));
        let is_thin_wall = scale::walls_and_passages(&picture.changes(&whole)).is_some();
        let is_walled = legend.get("white").is_some_and(|tile| !tile.is_navigable());
        if !is_thin_wall && as_wall.is_none_or(|it| it.could_have_margin() && !is_walled) {
            let margin = ParseError::new(text!("maze-picture-margin"));
            let advise = |finding| text!("advice-if-edge-is-wall", finding = finding);
            match as_wall {
                Some(_) => cropped.warnings.push(margin.with_advice(advise)),
                None => cropped.notes.push(margin),
            }
            grid = Ok(cropped);
        }
    }
    guess::read(grid?, legend)
}

impl Picture {
    fn decode(bytes: &[u8]) -> Result<Self, ParseError> {
        let damaged = |error: png::DecodingError| {
            ParseError::new(text!("maze-png-damaged", cause = error.to_string()))
        };
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (width, height) = (reader.info().width as usize, reader.info().height as usize);
        let size =
            reader.output_buffer_size().filter(|_| width.saturating_mul(height) <= MAX_PIXELS);
        let size = size.ok_or_else(|| ParseError::new(text!("maze-picture-too-large")))?;
        let mut buffer = vec![0; size];
        let frame = reader.next_frame(&mut buffer).map_err(damaged)?;
        let channels =
            || buffer[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(rgba);

        let (darkest, lightest) = channels()
            .filter(|it| it[3] >= 128)
            .map(brightness)
            .fold((255, 0), |(low, high), it| (it.min(low), it.max(high)));
        let middle = if lightest > darkest + 32 { (darkest + lightest) / 2 } else { 127 };
        let pixels: Vec<u8> = channels().map(|pixel| colour(pixel, middle)).collect();

        let mut counts = [0; COLOURS.len()];
        pixels.iter().for_each(|&colour| counts[usize::from(colour)] += 1);
        let mut order: Vec<usize> = (0..counts.len()).collect();
        order.sort_by_key(|&colour| Reverse(counts[colour]));
        if counts[order[1]] == 0 || percent(counts[order[0]] + counts[order[1]], pixels.len()) < 80
        {
            return Err(ParseError::new(text!("maze-picture-not-a-maze")));
        }
        Ok(Self { width: frame.width as usize, pixels, main: [order[0] as u8, order[1] as u8] })
    }

    fn at(&self, x: usize, y: usize) -> u8 {
        self.pixels[y * self.width + x]
    }

    /// What is left without a light edge on every side.
    fn inside_margin(&self, [columns, rows]: &Area) -> Option<Area> {
        let margin = Some(self.at(0, 0)).filter(|&colour| colour == WHITE || colour == CLEAR)?;
        let is_drawn = |x, y| self.at(x, y) != margin && self.main.contains(&self.at(x, y));
        let span = |range: &Range<usize>, is_used: &dyn Fn(usize) -> bool| {
            let (first, last) =
                (range.clone().find(|&at| is_used(at))?, range.clone().rfind(|&at| is_used(at))?);
            (first > 0 && last + 1 < range.end).then_some(first..last + 1)
        };
        Some([
            span(columns, &|x| rows.clone().any(|y| is_drawn(x, y)))?,
            span(rows, &|y| columns.clone().any(|x| is_drawn(x, y)))?,
        ])
    }

    fn changes(&self, [columns, rows]: &Area) -> [Changes; 2] {
        let differ = |a: u8, b: u8| usize::from([a, b] == self.main || [b, a] == self.main);
        let mut changes = [vec![0; columns.len()], vec![0; rows.len()]];
        for y in rows.clone() {
            for x in columns.clone() {
                let (left, above) = ((x.max(columns.start + 1) - 1), (y.max(rows.start + 1) - 1));
                changes[0][x - columns.start] += differ(self.at(x, y), self.at(left, y));
                changes[1][y - rows.start] += differ(self.at(x, y), self.at(x, above));
            }
        }
        changes
    }

    fn grid(&self, area: &Area) -> Result<MarkGrid, ParseError> {
        let changes = self.changes(area);
        let scaled =
            scale::walls_and_passages(&changes).or_else(|| scale::squares(&changes, SHARP_STRAYS));
        let (width, height) = (area[0].len(), area[1].len());
        let looks_enlarged =
            width.min(height) > 16 && changes[0].iter().sum::<usize>() * 8 < width * height;
        let is_irregular = scaled.is_none() && looks_enlarged;
        let scaled =
            scaled.or_else(|| scale::squares(&changes, BLURRED_STRAYS).filter(|_| looks_enlarged));
        let is_scaled = scaled.is_some();
        let [columns, rows]: Samples =
            scaled.unwrap_or_else(|| area.clone().map(|side| (0..side.len()).collect()));
        let mut grid = MarkGrid::new(columns.len(), rows.len())?;
        for (y, row) in (0..).zip(&rows) {
            for (x, column) in (0..).zip(&columns) {
                let colour = self.at(area[0].start + column, area[1].start + row);
                grid.set(Cell::new(x, y), COLOURS[usize::from(colour)])?;
            }
        }
        let pixels = format!("{width}x{height}");
        let cells = format!("{}x{}", columns.len(), rows.len());
        if is_irregular {
            grid.warnings.push(ParseError::new(text!(
                "maze-picture-blurred",
                pixels = pixels,
                cells = cells
            )));
        } else if is_scaled {
            grid.notes.push(ParseError::new(text!(
                "maze-picture-scaled",
                pixels = pixels,
                cells = cells
            )));
        }
        Ok(grid)
    }
}

fn rgba(channels: &[u8]) -> [u8; 4] {
    match *channels {
        [grey] => [grey, grey, grey, 255],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, 255],
        [red, green, blue, alpha, ..] => [red, green, blue, alpha],
        [] => [0; 4],
    }
}

fn brightness([red, green, blue, _]: [u8; 4]) -> u16 {
    (u16::from(red) + u16::from(green) + u16::from(blue)) / 3
}

/// A grey is black up to the brightness `middle`.
fn colour(pixel: [u8; 4], middle: u16) -> u8 {
    let [red, green, blue, alpha] = pixel;
    let (low, high) = (red.min(green).min(blue), red.max(green).max(blue));
    let is_bright = |channel: u8| u8::from(channel > low.midpoint(high));
    match () {
        () if alpha < 128 => CLEAR,
        () if high - low >= LEAST_HUE => {
            is_bright(red) | is_bright(green) << 1 | is_bright(blue) << 2
        }
        () if brightness(pixel) <= middle => BLACK,
        () => WHITE,
    }
}
