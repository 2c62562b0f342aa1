//! What a file says, before anything is supplied or checked.

use std::cmp::Reverse;

use skiffwick_core::check::{self, Gaps, Problem, Severity};
use skiffwick_core::district::District;
use skiffwick_core::limits::MAX_NAME_CHARS;
use skiffwick_core::maze::{Cell, CellSet, Maze, Tile};
use skiffwick_text::text;

use super::diagnostic::printable;
use super::text::Line;
use super::{Diagnostic, Legend, MarkMeaning, ParseError, Place, Reading};
use crate::wording;

pub(super) struct ParsedMaze {
    pub district: District,
    pub gaps: Gaps,
    pub layout: Layout,
    pub warnings: Vec<ParseError>,
    /// What was assumed in reading it.
    pub notes: Vec<ParseError>,
    pub marks: Vec<MarkMeaning>,
    pub images: Vec<String>,
}

impl ParsedMaze {
    pub fn new(district: District, gaps: Gaps, layout: Layout) -> Self {
        let (warnings, notes, marks, images) = Default::default();
        Self { district, gaps, layout, warnings, notes, marks, images }
    }

    /// For a format that holds only a maze. If it places no lanterns, its water gets them.
    pub fn of(maze: Maze, layout: Layout) -> Self {
        let lanterns = maze.find_by(Tile::is_lantern).next().is_none().then(|| {
            let mut water = CellSet::empty(maze.extent());
            maze.find(Tile::Water).for_each(|cell| _ = water.insert(cell));
            water
        });
        let gaps = Gaps { lanterns, hunters: true, par: true };
        Self::new(District::bare(maze), gaps, layout)
    }

    pub fn warn_of_unused(&mut self, legend: &Legend) {
        for name in legend.names().filter(|&name| self.marks.iter().all(|mark| mark.name != name)) {
            self.warnings.push(ParseError::new(text!("maze-legend-unused", mark = name)));
        }
    }

    pub fn finish(self, file: &str, text: &str) -> Reading {
        let Self { mut district, gaps, layout, warnings, notes: mut assumed, marks, images } = self;
        let is_named = !district.name.is_empty();
        if !is_named {
            district.name = name_from(file);
        }
        let says_everything = gaps.lanterns.is_none() && !gaps.hunters && !gaps.par;
        let as_saved = says_everything.then(|| district.clone());
        let notes = check::complete(&mut district, &gaps);
        let unfinished = as_saved.filter(|_| !notes.is_empty());
        let describe = |problem: Problem| Diagnostic {
            severity: problem.severity(),
            cause: wording::problem(&problem),
            finding: None,
            place: problem
                .cells
                .first()
                .and_then(|&cell| layout.offset_of(cell))
                .map(|offset| Place::at(text, offset)),
            cells: problem.cells,
        };
        let problems = check::problems(&district).into_iter().chain(notes).map(describe);
        let warnings = warnings.into_iter().map(|error| error.locate(Severity::Warning, text));
        assumed.extend(guess_note(&marks));
        let assumed = assumed.into_iter().map(|note| note.locate(Severity::Note, text));
        let mut diagnostics: Vec<Diagnostic> = warnings.chain(assumed).chain(problems).collect();
        diagnostics.sort_by_key(|diagnostic| Reverse(diagnostic.severity));
        Reading {
            file: file.to_owned(),
            district,
            is_named,
            diagnostics,
            marks,
            images,
            unfinished,
        }
    }
}

/// In the syntax of a legend, so that it can be copied and corrected.
fn guess_note(marks: &[MarkMeaning]) -> Option<ParseError> {
    let guessed = marks.iter().filter(|mark| mark.is_guessed);
    let entries: Vec<String> =
        guessed.map(|mark| format!("{}={}", mark.name, mark.tile.id())).collect();
    (!entries.is_empty())
        .then(|| ParseError::new(text!("maze-legend-guessed", legend = entries.join(","))))
}

/// `mazes/tallow-steps.txt` is called "Tallow Steps".
fn name_from(file: &str) -> String {
    let base = file.rsplit(['/', '\\']).next().unwrap_or(file);
    let stem = base.rsplit_once('.').map_or(base, |(stem, _extension)| stem);
    let words = stem.split(['-', '_', ' ']).filter(|word| !word.is_empty()).map(|word| {
        let (initial, rest) = word.split_at(word.ceil_char_boundary(1));
        initial.to_uppercase() + rest
    });
    printable(words.collect::<Vec<_>>().join(" ").chars().take(MAX_NAME_CHARS))
}

/// Where a maze's cells are in its file, as byte offsets.
pub(super) enum Layout {
    Drawn {
        /// The first cell of each row.
        rows: Vec<usize>,
        /// Cells in a row, not counting any that a mirror made.
        width: usize,
        /// From one cell to the next.
        pitch: usize,
    },
    /// Every cell, in reading order.
    Listed { offsets: Vec<usize>, width: usize },
    /// Cells may be compressed, or made by several layers.
    Unknown,
}

impl Layout {
    pub fn drawn<'a>(rows: impl Iterator<Item = &'a Line<'a>>, first: usize, pitch: usize) -> Self {
        Self::Drawn { rows: rows.map(|row| row.offset + first).collect(), width: usize::MAX, pitch }
    }

    /// Forgets the cells that are not in the file itself.
    pub fn crop(&mut self, to_width: usize, to_height: usize) {
        if let Self::Drawn { rows, width, .. } = self {
            *width = to_width;
            rows.truncate(to_height);
        }
    }

    pub fn offset_of(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (usize::from(cell.x), usize::from(cell.y));
        match self {
            Self::Drawn { rows, width, pitch } if x < *width => Some(rows.get(y)? + x * pitch),
            Self::Listed { offsets, width } => offsets.get(y * width + x).copied(),
            _ => None,
        }
    }
}
