//! The cells that a barge, a lantern string or the great wheel takes up. Play and checking share these.

use super::{Cell, Direction, Flood, Grid, Maze, Reached, Tile};

/// The shortest way by deep water from a barge to a gate, with both ends.
pub fn barge_route(maze: &Maze, barge: Cell) -> Option<Vec<Cell>> {
    let deep_exits =
        |cell| maze.exits(cell).filter(|way| maze.tile(maze.neighbour(cell, way)).is_deep());
    let mut steps = Grid::filled(maze.extent(), None);
    for reached in
        Flood::new(maze.extent()).spread(maze.find(Tile::Gate), |from| deep_exits(from.cell))
    {
        steps[reached.cell] = Some(reached.steps);
    }
    let nearer = |&cell: &Cell| {
        let wanted = steps[cell]?.checked_sub(1)?;
        deep_exits(cell)
            .iter()
            .map(|way| maze.neighbour(cell, way))
            .find(|&next| steps[next] == Some(wanted))
    };
    steps[barge].map(|_| std::iter::successors(Some(barge), nearer).collect())
}

/// The lanterns and wire that catch from these fuses, in the order in which they do.
pub fn lantern_string(
    maze: &Maze,
    fuses: impl IntoIterator<Item = Cell>,
    flood: &mut Flood,
) -> Vec<Reached> {
    let along_string = |from: Reached| {
        let is_strung = |way: &Direction| {
            let next = maze.extent().offset(from.cell, way.step().x, way.step().y);
            next.is_some_and(|next| matches!(maze.tile(next), Tile::StringLantern | Tile::Wire))
        };
        Direction::ALL.into_iter().filter(is_strung).collect()
    };
    flood.spread(fuses, along_string).filter(|reached| reached.steps > 0).collect()
}

/// The square ring of cells at this distance from the wheel's hub. `None` stands for one off the maze.
pub fn on_wheel(maze: &Maze, hub: Cell, ring: i32) -> impl Iterator<Item = Option<Cell>> + use<> {
    let extent = maze.extent();
    let square =
        (-ring..=ring).flat_map(move |down| (-ring..=ring).map(move |right| (right, down)));
    square
        .filter(move |(right, down)| right.abs().max(down.abs()) == ring)
        .map(move |(right, down)| extent.offset(hub, right, down))
}
