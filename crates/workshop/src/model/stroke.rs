//! One press, drag and release of a tool, and the paint that it leaves.

use skiffwick_core::check::is_unique;
use skiffwick_core::goal::Goal;
use skiffwick_core::maze::{Cell, Direction, Directions, Flood, Maze, Tile};

use super::brush::{Brush, Spot, Symmetry, Wall};

/// The shape that a drag paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Draw,
    Line,
    Box,
    Fill,
}

/// One press, drag and release of a tool.
#[derive(Clone, Debug)]
pub struct Stroke {
    pub brush: Brush,
    tool: Tool,
    symmetry: Symmetry,
    /// Never empty, and each spot is beside the one before, so a canal has no diagonal gaps.
    path: Vec<Spot>,
    /// Where it was last dragged to.
    end: Spot,
    /// What a press with the wall brush means if it is never dragged.
    nearest_wall: Wall,
}

impl Stroke {
    pub fn new(brush: Brush, tool: Tool, symmetry: Symmetry, at: Spot, nearest_wall: Wall) -> Self {
        Self { brush, tool, symmetry, path: vec![at], end: at, nearest_wall }
    }

    pub fn path(&self) -> &[Spot] {
        &self.path
    }

    /// Returns whether that is somewhere new.
    pub fn drag_to(&mut self, to: Spot) -> bool {
        if std::mem::replace(&mut self.end, to) == to {
            return false;
        }
        let from = self.path[0];
        if self.tool != Tool::Draw {
            self.path.truncate(1);
        }
        match self.tool {
            Tool::Draw | Tool::Line => self.walk_to(to),
            Tool::Box => [Spot::new(to.x, from.y), to, Spot::new(from.x, to.y), from]
                .into_iter()
                .for_each(|corner| self.walk_to(corner)),
            Tool::Fill => {}
        }
        true
    }

    /// Of a step across and a step down, takes whichever stays nearer the straight line.
    fn walk_to(&mut self, to: Spot) {
        let mut at = self.path[self.path.len() - 1];
        let (across, down) = (u32::from(at.x.abs_diff(to.x)), u32::from(at.y.abs_diff(to.y)));
        let (mut gone_across, mut gone_down) = (0, 0);
        let towards = |from: u16, to: u16| if to > from { from + 1 } else { from - 1 };
        while at != to {
            if (2 * gone_across + 1) * down < (2 * gone_down + 1) * across {
                (at.x, gone_across) = (towards(at.x, to.x), gone_across + 1);
            } else {
                (at.y, gone_down) = (towards(at.y, to.y), gone_down + 1);
            }
            self.path.push(at);
        }
    }

    pub fn paint(&self, maze: &mut Maze) {
        match self.brush {
            // Two players need two starts at most, so they are neither dragged out nor mirrored.
            Brush::Tile(Tile::Start) => maze.set_tile(self.end, Tile::Start),
            Brush::OnlyStart => {
                for start in maze.find(Tile::Start).collect::<Vec<_>>() {
                    maze.set_tile(start, Tile::Lantern);
                }
                maze.set_tile(self.end, Tile::Start);
            }
            Brush::Tile(tile) if is_unique(tile) => {
                let is_replaced =
                    |other| other == tile || is_centrepiece(other) && is_centrepiece(tile);
                let ground = if tile.is_solid() { Tile::Quay } else { Tile::Lantern };
                for cell in maze.find_by(is_replaced).collect::<Vec<_>>() {
                    maze.set_tile(cell, ground);
                }
                put(maze, self.end, tile);
            }
            Brush::Tile(tile) => self.paint_tiles(maze, tile),
            Brush::Wall { is_present } => self.paint_walls(maze, is_present),
        }
    }

    fn paint_tiles(&self, maze: &mut Maze, tile: Tile) {
        let cells =
            if self.tool == Tool::Fill { region(maze, self.path[0]) } else { self.path.clone() };
        for reflection in self.symmetry.reflections() {
            for (index, &cell) in cells.iter().enumerate() {
                let tile = match tile {
                    Tile::Current(direction) => Tile::Current(
                        reflection.direction(self.heading(index).unwrap_or(direction)),
                    ),
                    _ => tile,
                };
                put(maze, reflection.spot(cell, maze.extent()), tile);
            }
        }
    }

    /// A current flows the way that it was dragged.
    fn heading(&self, index: usize) -> Option<Direction> {
        let index = index.min(self.path.len().checked_sub(2)?);
        let step = self.path[index + 1].centre() - self.path[index].centre();
        Direction::ALL.into_iter().find(|direction| {
            (direction.step().x, direction.step().y) == (step.x.signum(), step.y.signum())
        })
    }

    fn paint_walls(&self, maze: &mut Maze, is_present: bool) {
        let extent = maze.extent();
        let walls: Vec<Wall> = match (self.tool, self.path.len()) {
            (Tool::Fill, _) => {
                let cells = region(maze, self.nearest_wall.cell).into_iter();
                let sides = cells.flat_map(|cell| Direction::ALL.map(|side| Wall { cell, side }));
                // Filling fences a region in. Erasing takes away every wall that touches it.
                sides.filter(|&wall| !is_present || !is_within_region(maze, wall)).collect()
            }
            (_, 1) => vec![self.nearest_wall],
            _ => self.path.windows(2).map(|step| Wall::between(step[0], step[1], extent)).collect(),
        };
        for reflection in self.symmetry.reflections() {
            for wall in &walls {
                let (cell, side) =
                    (reflection.spot(wall.cell, extent), reflection.direction(wall.side));
                // Against the quay a wall would not show, and would surprise whoever dug there later.
                let is_in_water = [cell, maze.neighbour(cell, side)]
                    .iter()
                    .all(|&cell| !maze.tile(cell).is_solid());
                maze.set_wall(cell, side, is_present && is_in_water);
            }
        }
    }
}

/// Whatever is solid takes the place of the thin walls round it.
fn put(maze: &mut Maze, cell: Cell, tile: Tile) {
    maze.set_tile(cell, tile);
    if tile.is_solid() {
        maze.walls(cell).iter().for_each(|side| maze.set_wall(cell, side, false));
    }
}

fn is_centrepiece(tile: Tile) -> bool {
    matches!(Goal::set_by(tile), Some(Goal::SetPiece(_)))
}

/// The like cells that join this one, without crossing a thin wall or an edge.
fn region(maze: &Maze, seed: Cell) -> Vec<Cell> {
    let exits = |cell| -> Directions {
        Direction::ALL
            .into_iter()
            .filter(|&side| is_within_region(maze, Wall { cell, side }))
            .collect()
    };
    Flood::new(maze.extent()).spread([seed], |from| exits(from.cell)).map(|at| at.cell).collect()
}

fn is_within_region(maze: &Maze, Wall { cell, side }: Wall) -> bool {
    let beyond = maze.extent().offset(cell, side.step().x, side.step().y);
    !maze.walls(cell).contains(side)
        && beyond.is_some_and(|next| maze.tile(next) == maze.tile(cell))
}
