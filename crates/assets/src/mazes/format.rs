//! Tells the formats apart by their contents, since people name files freely.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use skiffwick_formats::district::VERSION;
use skiffwick_text::text;

use super::foreign::{arrays, drawing};
use super::text::Line;
use super::{Legend, ParseError, ParsedMaze, Siblings};
use super::{bits, grid, json, movingai, native, text, thin, tiled, version};

/// How many lines that are not blank may come before the one that shows the format.
const TITLE_LINES: usize = 20;
/// A `<` alone will not do: in a text grid it is a current.
const XML_OPENINGS: [&str; 4] = ["<?xml", "<map", "<!", "<tileset"];

/// The keys that set the JSON formats apart.
#[derive(Deserialize)]
struct Keys<'a> {
    #[serde(borrow)]
    rows: Option<&'a RawValue>,
    version: Option<&'a RawValue>,
    layers: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
    cells: Option<&'a RawValue>,
    width: Option<IgnoredAny>,
    #[serde(rename = "__header__")]
    ldtk_header: Option<IgnoredAny>,
    #[serde(rename = "jsonVersion")]
    ldtk_version: Option<IgnoredAny>,
    #[serde(rename = "layerInstances")]
    ldtk_layers: Option<IgnoredAny>,
    defs: Option<IgnoredAny>,
    levels: Option<IgnoredAny>,
    mazes: Option<IgnoredAny>,
    hunters: Option<IgnoredAny>,
    ward: Option<IgnoredAny>,
    mirror: Option<IgnoredAny>,
    par: Option<IgnoredAny>,
    fill: Option<IgnoredAny>,
}

pub(super) fn parse(
    text: &str,
    siblings: Siblings,
    legend: &Legend,
) -> Result<ParsedMaze, ParseError> {
    let first_lines = || text::lines(text).filter(|line| !line.is_blank()).take(TITLE_LINES + 1);
    // A title above the version line may look like the start of a drawing, or of an array.
    let mut titles = first_lines().take_while(|line| !is_markup(line.text));
    if let Some((line, version)) = titles.find_map(|it| Some((it, version::named_by(it.text)?))) {
        return versioned(text, line, version);
    }
    for line in first_lines() {
        let opening = line.text.trim_start();
        let from_here = text::lines_from(text, line.offset);
        if opening.starts_with(['{', '[']) {
            let json = without_title(text, line.offset);
            // Rows in the brackets of some programming language are read as a drawing.
            let first_value = text[line.offset..].trim_start()[1..].trim_start();
            if opening.starts_with('{')
                && !first_value.starts_with(|it: char| it.is_ascii_digit() || "{'".contains(it))
            {
                return json_object(&json, siblings, legend);
            } else if opening.starts_with('[') && serde_json::from_str::<IgnoredAny>(&json).is_ok()
            {
                return arrays::read_array(&json, legend);
            }
            // On one line, they can only have been meant as JSON.
            let error = json::parse::<IgnoredAny>(&json, &json)
                .err()
                .filter(|_| line.text.matches("],").count() > 1);
            return error.map_or_else(|| drawing::read(text, legend), Err);
        } else if XML_OPENINGS.iter().any(|xml| opening.starts_with(xml)) {
            return tiled::read(&without_title(text, line.offset), siblings, legend);
        } else if movingai::is_first_line(line.text) {
            return movingai::read(from_here);
        } else if thin::is_post_line(line.text) {
            return drawing::read_with_posts(text, line, legend);
        }
    }
    drawing::read(text, legend)
}

fn is_markup(line: &str) -> bool {
    XML_OPENINGS.iter().chain(&["{"]).any(|opening| line.trim_start().starts_with(opening))
}

/// Text that says which version of the game's own legend it is in, so that nothing is guessed.
fn versioned(text: &str, first: Line, version: u32) -> Result<ParsedMaze, ParseError> {
    if !(1..=VERSION).contains(&version) {
        return Err(
            first.error_at(0, text!("maze-other-version", version = version, known = VERSION))
        );
    }
    let rest = text::lines_from(without_fence(text), first.offset).skip(1);
    let rows = text::drawing(rest.skip_while(Line::is_blank))?;
    match rows.first() {
        Some(top) if thin::is_post_line(top.text) => thin::read(rows.into_iter(), version),
        _ => grid::read(&rows, version),
    }
}

/// The end of a Markdown fence.
fn without_fence(text: &str) -> &str {
    text.trim_end().strip_suffix("```").unwrap_or(text)
}

/// Spaces take its place, so that offsets into the rest still hold. A Markdown fence goes too.
fn without_title(text: &str, length: usize) -> Cow<'_, str> {
    let text = without_fence(text);
    if length == 0 { text.into() } else { (" ".repeat(length) + &text[length..]).into() }
}

fn json_object(text: &str, siblings: Siblings, legend: &Legend) -> Result<ParsedMaze, ParseError> {
    let keys: Keys = json::parse(text, text)?;
    // A file with keys that only a district has is one, however it is misspelt.
    let is_district =
        keys.hunters.or(keys.ward).or(keys.mirror).or(keys.par).or(keys.fill).is_some();
    let foreign = || if is_district { None } else { arrays::read_object(text, legend) };
    let or_foreign = |own: Result<_, _>| own.or_else(|error| foreign().unwrap_or(Err(error)));
    let is_ldtk = keys.ldtk_header.or(keys.ldtk_version).or(keys.ldtk_layers).is_some();
    match keys {
        // So are lines of text with quay in them.
        Keys { rows: Some(rows), .. }
            if rows.get().contains(['#', '|']) && rows.get().matches('[').count() == 1 =>
        {
            native::read(text)
        }
        // With no quay, the marks of the latest version would pass for another legend.
        Keys { rows: Some(_), version: Some(version), .. }
            if version.get().parse() == Ok(VERSION)
                && let Ok(parsed) = native::read(text) =>
        {
            Ok(parsed)
        }
        Keys { rows: Some(_), .. } => match foreign() {
            Some(Ok(parsed)) if !parsed.marks.is_empty() => Ok(parsed),
            _ => or_foreign(native::read(text)),
        },
        _ if is_ldtk || keys.defs.and(keys.levels).is_some() => {
            Err(ParseError::new(text!("maze-is-ldtk")))
        }
        Keys { layers: Some(_), .. } => tiled::read(text, siblings, legend),
        Keys { tilewidth: Some(_), .. } => or_foreign(tiled::read(text, siblings, legend)),
        _ if keys.levels.or(keys.mazes).is_some() => {
            Err(ParseError::new(text!("maze-is-collection")))
        }
        Keys { cells: Some(cells), .. } if bits::could_be(cells) => bits::read(text),
        Keys { cells: Some(_), .. } => {
            arrays::read_object(text, legend).unwrap_or_else(|| bits::read(text))
        }
        Keys { width: Some(_), .. } => or_foreign(bits::read(text)),
        _ => or_foreign(native::read(text)),
    }
}
