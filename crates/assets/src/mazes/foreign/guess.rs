//! Gives each mark of a grid a meaning, and says what was assumed.

use std::cmp::Reverse;

use skiffwick_core::maze::Tile;
use skiffwick_text::{Text, text};

use super::marks::{MarkGrid, percent};
use super::usual::{self, GOALS, STARTS};
use super::wall::{self, CLOSED_BORDER, Walls};
use crate::mazes::edges::{close_culverts, culverts};
use crate::mazes::{Legend, MarkMeaning, ParseError, ParsedMaze};

/// A mark on more cells than this is no start or goal.
const FEW: usize = 4;
/// In a maze, the four commonest marks cover at least this percentage of the cells.
const LEAST_ORDER: usize = 60;

/// The meanings of a grid's marks.
pub struct Guess {
    tiles: Vec<Option<Tile>>,
    counts: Vec<usize>,
    walls: Walls,
    /// Marks with no usual meaning, which had to be given one.
    unknown: Vec<usize>,
}

/// Makes a maze of a grid. What the legend does not say is guessed.
pub fn read(grid: MarkGrid, legend: &Legend) -> Result<ParsedMaze, ParseError> {
    Guess::new(&grid, legend).apply(grid, legend)
}

impl Guess {
    pub fn new(grid: &MarkGrid, legend: &Legend) -> Self {
        let tiles: Vec<_> = grid.names.iter().map(|name| legend.get(name)).collect();
        let has_walls = tiles.contains(&Some(Tile::Quay)) || grid.maze.has_thin_walls();
        let walls = if has_walls { Walls::default() } else { wall::choose(grid, legend) };
        let counts = grid.counts(grid.extent().cells());
        let mut guess = Self { tiles, counts, walls, unknown: Vec::new() };
        guess.walls.marks.iter().for_each(|&mark| guess.tiles[mark] = Some(Tile::Quay));
        guess.find_one(grid, Tile::Start, &STARTS);
        guess.find_one(grid, Tile::Gate, &GOALS);
        guess.find_floor(grid);
        for mark in 0..grid.names.len() {
            if guess.tiles[mark].is_none() {
                guess.tiles[mark] = Some(guess.other_meaning(grid, mark));
            }
        }
        guess
    }

    fn find_one(&mut self, grid: &MarkGrid, tile: Tile, usual_names: &[&str]) {
        let is_free = |mark: usize, usual: &str| {
            let name = &grid.names[mark];
            // `B` is a bell in the game's own legend, unless it stands alone.
            let most = if ["S", "G", "E"].contains(&usual) { FEW } else { 1 };
            name.eq_ignore_ascii_case(usual)
                && self.tiles[mark].is_none()
                && self.counts[mark] <= most
        };
        let found = usual_names
            .iter()
            .find_map(|usual| (0..grid.names.len()).find(|&mark| is_free(mark, usual)));
        if let Some(mark) = found.filter(|_| !self.tiles.contains(&Some(tile))) {
            self.tiles[mark] = Some(tile);
        }
    }

    /// The commonest mark that is left. As water it gets lanterns, but only where they can be reached.
    fn find_floor(&mut self, grid: &MarkGrid) {
        let is_open =
            |&mark: &usize| matches!(self.tiles[mark], None | Some(Tile::Water | Tile::Lantern));
        let floor = (0..grid.names.len()).filter(is_open).max_by_key(|&mark| self.counts[mark]);
        let has_blanks =
            ["space", "~"].iter().filter_map(|name| grid.index_of(name)).any(|mark| is_open(&mark));
        if let Some(mark) = floor.filter(|&mark| grid.names[mark] != "." || !has_blanks) {
            self.tiles[mark].get_or_insert(Tile::Water);
        }
    }

    fn other_meaning(&mut self, grid: &MarkGrid, mark: usize) -> Tile {
        let name = grid.names[mark].as_str();
        if name == "space" && ["0", "1"].iter().all(|digit| grid.index_of(digit).is_some()) {
            // Among digits, an empty cell is a slip.
            self.unknown.push(mark);
        }
        if let Some(tile) = usual::own_meaning(name)
            .or_else(|| crate::mazes::legend::tile_named(name).filter(|it| it.is_plain()))
        {
            return tile;
        } else if name.eq_ignore_ascii_case("o") && self.counts[mark] <= FEW {
            return Tile::Bell;
        } else if usual::is_floor(name) {
            return Tile::Water;
        }
        self.unknown.push(mark);
        let is_wall = |other: usize| other == mark || self.tiles[other] == Some(Tile::Quay);
        let is_solid = self.counts[mark] > 2
            && (grid.counts(grid.ring(0))[mark] > FEW
                || usual::wall_points(name) > 0
                    && grid.joined_percent(|_, other| !is_wall(other)) >= 95);
        if is_solid { Tile::Quay } else { Tile::Water }
    }

    /// Whether the grid is in the game's own legend, but for any slips.
    pub fn is_own_legend(&self, grid: &MarkGrid) -> bool {
        let has = |tile| grid.names.iter().any(|name| usual::own_meaning(name) == Some(tile));
        let foreign: Vec<usize> = (0..grid.names.len())
            .filter(|&mark| usual::own_meaning(&grid.names[mark]).is_none())
            .collect();
        let is_wall_foreign = self.walls.marks.iter().any(|&mark| grid.names[mark] != "#");
        let is_tiny = grid.extent().width.min(grid.extent().height) < 3;
        if foreign.is_empty() {
            let walls: usize = self.walls.marks.iter().map(|&mark| self.counts[mark]).sum();
            let looks_solid =
                self.walls.marks.iter().any(|&mark| usual::wall_points(&grid.names[mark]) != 0);
            let is_scenery =
                percent(walls, grid.extent().area()) < 15 || grid.names.len() > 5 || !looks_solid;
            return has(Tile::Quay)
                || !is_wall_foreign
                || is_tiny
                || is_scenery && self.walls.is_doubtful;
        }
        let slips: usize = foreign.iter().map(|&mark| self.counts[mark]).sum();
        let is_usual = |mark: &usize| matches!(self.tiles[*mark], Some(Tile::Start | Tile::Gate));
        let is_plainly_own = has(Tile::Start)
            && (has(Tile::Burrow) || has(Tile::Reeds) || grid.index_of("~").is_some());
        !is_wall_foreign
            && slips <= (grid.extent().area() / 50).max(3)
            && (is_plainly_own || !foreign.iter().any(is_usual) && (has(Tile::Start) || slips == 1))
    }

    /// The name of the wall mark, if it is not the game's own.
    pub fn foreign_wall<'a>(&self, grid: &'a MarkGrid) -> Option<&'a str> {
        self.walls.marks.first().map(|&mark| grid.names[mark].as_str()).filter(|&name| name != "#")
    }

    pub fn apply(self, mut grid: MarkGrid, legend: &Legend) -> Result<ParsedMaze, ParseError> {
        let extent = grid.extent();
        let mut marks: Vec<MarkMeaning> = (grid.names.iter().zip(&self.tiles).zip(&self.counts))
            .map(|((name, tile), &count)| MarkMeaning {
                name: name.clone(),
                tile: tile.unwrap_or(Tile::Water),
                count,
                is_guessed: legend.get(name).is_none(),
            })
            .collect();
        for cell in extent.cells() {
            grid.maze.set_tile(cell, grid.mark(cell).map_or(Tile::Quay, |mark| marks[mark].tile));
        }
        let doubts = self.doubts(&grid, &marks);
        marks.sort_by_key(|mark| Reverse(mark.count));
        let commonest = marks.iter().take(4).map(|mark| mark.count).sum();
        if legend.is_empty()
            && self.walls.marks.len() < 2
            && percent(commonest, self.counts.iter().sum()) < LEAST_ORDER
        {
            let advise = |finding| text!("advice-name-marks", finding = finding);
            return Err(ParseError::new(text!("maze-cannot-guess")).with_advice(advise));
        }
        settle_edges(&mut grid);
        let MarkGrid { maze, layout, notes, mut warnings, .. } = grid;
        warnings.extend(doubts);
        Ok(ParsedMaze { notes, warnings, marks, ..ParsedMaze::of(maze, layout) })
    }

    fn doubts(&self, grid: &MarkGrid, marks: &[MarkMeaning]) -> Vec<ParseError> {
        let name = |mark: usize| &grid.names[mark];
        let walls =
            match (self.walls.marks.first().map(|&mark| name(mark)), self.walls.rival.map(name)) {
                (Some(wall), Some(rival)) => Some(
                    ParseError::new(text!("maze-wall-has-rival", mark = wall, rival = rival))
                        .with_advice(|finding| {
                            text!("advice-say-which", finding = finding, mark = rival)
                        }),
                ),
                (Some(wall), None) if self.walls.is_doubtful => {
                    Some(say_what(text!("maze-wall-doubtful", mark = wall), wall, Tile::Quay))
                }
                (None, _)
                    if !grid.maze.has_thin_walls()
                        && marks.iter().all(|it| it.is_guessed && it.tile != Tile::Quay) =>
                {
                    Some(
                        ParseError::new(text!("maze-no-wall"))
                            .with_advice(|finding| text!("advice-name-wall", finding = finding)),
                    )
                }
                _ => None,
            };
        let unknown = self.unknown.iter().map(|&mark| {
            let (name, tile) = (name(mark), marks[mark].tile);
            let finding = match tile {
                Tile::Quay => text!("maze-unknown-mark-quay", mark = name),
                _ => text!("maze-unknown-mark-water", mark = name),
            };
            let cause = say_what(finding, name, tile);
            let first = grid.extent().cells().find(|&cell| grid.mark(cell) == Some(mark));
            match first.and_then(|cell| grid.layout.offset_of(cell)) {
                Some(offset) => ParseError::at(offset, cause),
                None => cause,
            }
        });
        walls.into_iter().chain(unknown).collect()
    }
}

fn say_what(finding: Text, mark: &str, tile: Tile) -> ParseError {
    let meaning = tile.id();
    ParseError::new(finding).with_advice(|finding| {
        text!("advice-say-what", finding = finding, mark = mark, meaning = meaning)
    })
}

/// Facing gaps in a wall are a tunnel in a chase maze. In a puzzle they are its way in and out,
/// unless they are written as the game writes a culvert.
fn settle_edges(grid: &mut MarkGrid) {
    let count = culverts(&grid.maze).len();
    if count == 0 {
        return;
    }
    let solid = grid.ring(0).filter(|&cell| grid.maze.tile(cell) == Tile::Quay).count();
    let is_walled = percent(solid, grid.ring(0).count()) >= CLOSED_BORDER;
    let is_chase = grid.maze.find(Tile::Gate).next().is_none();
    let note = if is_walled && (is_chase || grid.index_of("~").is_some()) {
        text!("maze-edges-joined", count = count)
    } else {
        close_culverts(&mut grid.maze);
        text!("maze-edges-closed")
    };
    grid.notes.push(ParseError::new(note));
}
