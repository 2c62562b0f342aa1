//! The game's own JSON format. `mazes/district.schema.json` describes it to editors.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::value::RawValue;
use skiffwick_core::check::Gaps;
use skiffwick_core::district::{District, HunterKind, HunterSpec, Ward};
use skiffwick_core::limits::{MAX_HINT_CHARS, MAX_NAME_CHARS, MAX_SIDE};
use skiffwick_core::maze::Tile;
use skiffwick_formats::Id;
use skiffwick_formats::district::{DistrictFile, HunterEntry, VERSION};
use skiffwick_text::text;

use super::grid::{self, DrawnMaze};
use super::json::{self, Located};
use super::mirror;
use super::text::{Line, too_wide};
use super::{ParseError, ParsedMaze, thin};

const SPEEDS: RangeInclusive<u8> = 10..=200;
const CUNNINGS: RangeInclusive<u8> = 0..=100;
/// Thin-wall rows take up to four characters a cell.
const MAX_ROW_BYTES: usize = MAX_SIDE as usize * 4 + 1;

/// Read first, since a newer version may have keys that this one would call misspelt.
#[derive(Deserialize)]
struct Versioned<'a> {
    #[serde(borrow)]
    version: Option<&'a RawValue>,
}

pub(super) fn read(text: &str) -> Result<ParsedMaze, ParseError> {
    let version = version(text)?;
    let file: DistrictFile = json::parse(text, text)?;
    let DrawnMaze { maze, blanks, layout } = draw(text, &file, version)?;
    let gaps = Gaps {
        lanterns: file.fill.then_some(blanks),
        hunters: file.hunters.is_none(),
        par: file.par.is_none(),
    };
    let hunters = file.hunters.unwrap_or_default().0.into_iter();
    let district = District {
        name: caption(text, file.name, MAX_NAME_CHARS)?,
        hint: caption(text, file.hint, MAX_HINT_CHARS)?,
        ward: file.ward.map_or(Ward::Chandlers, |Id(ward)| ward),
        par_seconds: file.par.unwrap_or(0),
        hunters: hunters.map(|raw| hunter(text, raw)).collect::<Result<_, _>>()?,
        maze,
    };
    Ok(ParsedMaze::new(district, gaps, layout))
}

/// A file that does not say is in the latest.
fn version(text: &str) -> Result<u32, ParseError> {
    let Some(raw) = json::parse::<Versioned>(text, text)?.version else { return Ok(VERSION) };
    match Located::parse(text, raw)? {
        Located { value: known @ 1..=VERSION, .. } => Ok(known),
        Located { value, offset } => Err(ParseError::at(
            offset,
            text!("maze-other-version", version = value, known = VERSION),
        )),
    }
}

/// One line of text to show to the player.
fn caption(text: &str, raw: Option<&RawValue>, limit: usize) -> Result<String, ParseError> {
    let Some(raw) = raw else { return Ok(String::new()) };
    let Located { value, offset } = Located::<String>::parse(text, raw)?;
    if value.chars().count() > limit || value.contains(char::is_control) {
        return Err(ParseError::at(offset, text!("maze-caption-too-long", limit = limit)));
    }
    Ok(value)
}

/// Either a kind alone or an object.
fn hunter(text: &str, raw: &RawValue) -> Result<HunterSpec, ParseError> {
    if raw.get().starts_with('"') {
        return Ok(json::parse::<Id<HunterKind>>(text, raw.get())?.0.into());
    }
    let Located { value: HunterEntry { kind: Id(kind), speed, cunning }, offset } =
        Located::parse(text, raw)?;
    for (key, value, range) in [("speed", speed, SPEEDS), ("cunning", cunning, CUNNINGS)] {
        if value.is_some_and(|value| !range.contains(&value)) {
            let (least, most) = range.into_inner();
            return Err(ParseError::at(
                offset,
                text!("maze-bad-percentage", key = key, least = least, most = most),
            ));
        }
    }
    Ok(HunterSpec { kind, speed, cunning })
}

fn draw(text: &str, file: &DistrictFile, version: u32) -> Result<DrawnMaze, ParseError> {
    let (mut rows, mut offsets) = (Vec::new(), Vec::new());
    for raw in &file.rows.0 {
        let Located { value: row, offset } = Located::<String>::parse(text, raw)?;
        if row.len() > MAX_ROW_BYTES {
            return Err(ParseError::at(offset, too_wide()));
        }
        rows.push(row);
        offsets.push(offset + '"'.len_utf8());
    }
    let is_thin = rows.first().is_some_and(|top| top.starts_with(['+', 'o']));
    let (columns, lines) = (rows.iter().map(String::len).max().unwrap_or(0), rows.len());
    if let Some(mirror) = file.mirror {
        mirror::unfold(mirror, &mut rows, if is_thin { ' ' } else { Tile::Quay.symbol() });
    }

    // An error in a reflected row points at the row that it reflects.
    let offsets = offsets.iter().chain(offsets.iter().rev().skip(1));
    let rows: Vec<Line> =
        rows.iter().zip(offsets).map(|(text, &offset)| Line { text, offset }).collect();
    if is_thin {
        let mut drawn = thin::parse(&rows, version)?;
        drawn.layout.crop(columns / thin::pitch(rows[0].text).unwrap_or(1), lines / 2);
        Ok(drawn)
    } else {
        let mut drawn = grid::parse(&rows, |symbol| grid::legend(symbol, version))?;
        drawn.layout.crop(columns, lines);
        Ok(drawn)
    }
}
