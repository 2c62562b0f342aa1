//! Gives later nights the voyage's creatures, works and goals. Any that would spoil the district is left out.

use super::landmarks::far_banks;
use super::plan::Sites;
use crate::check::problems;
use crate::district::{District, HunterKind, Ward};
use crate::maze::{Cell, Direction, Grid, Maze, Tile};
use crate::rng::Rng;

const MOST_FEATURES: u32 = 3;
/// From this night on, this percentage of districts has a goal other than lighting every lantern.
const FIRST_GOAL_NIGHT: u32 = 3;
const GOAL_CHANCE: u32 = 35;
/// Nothing is put fewer steps than this from a start.
const CLEAR_OF_START: u32 = 6;
/// A larger maze gets more of each feature, up to a point.
const CELLS_A_HELPING: usize = 600;
const MOST_HELPINGS: usize = 8;
const STRING_LENGTH: usize = 12;
const LONGEST_SITED_STRING: usize = 24;

#[derive(Clone, Copy)]
enum Feature {
    Catfish,
    Lair(Tile),
    Locks,
    Tide,
    Lighthouse,
    Fog,
    Ferry,
    Strings,
    Escort,
    Ducklings,
    SlipOut,
    Vigil,
}

impl Feature {
    fn has_site(self, sites: &Sites) -> bool {
        match self {
            Self::Catfish | Self::Locks | Self::Tide => !sites.crossings.is_empty(),
            Self::Lighthouse => sites.tower.is_some(),
            Self::Fog | Self::Ferry => !sites.fairway.is_empty(),
            Self::Strings => !sites.strings.is_empty(),
            _ => false,
        }
    }
}

/// What suits each ward.
fn features_of(ward: Ward) -> [Feature; 4] {
    use Feature::*;
    match ward {
        Ward::Chandlers => [Strings, Lair(Tile::MothRoost), Ferry, Lair(Tile::RatHole)],
        Ward::Marsh => [Catfish, Fog, Lair(Tile::MothRoost), Tide],
        Ward::Mills => [Locks, Strings, Lair(Tile::RatHole), Catfish],
        Ward::Harbour => [Tide, Lighthouse, Ferry, Fog],
        Ward::Cisterns => [Lair(Tile::RatHole), Locks, Catfish, Strings],
        Ward::Gardens => [Lair(Tile::SwanNest), Fog, Lighthouse, Ferry],
    }
}

/// The first night has none, and every second night after it one more.
pub fn add(district: &mut District, sites: &Sites, night: u32, rng: &mut Rng) {
    let mut features = features_of(district.ward);
    rng.shuffle(&mut features);
    // The first is one that the layout has a place for.
    let sited = features.iter().position(|feature| feature.has_site(sites));
    features.swap(0, sited.unwrap_or(0));
    let goal = *rng
        .pick(&[Feature::Escort, Feature::Ducklings, Feature::SlipOut, Feature::Vigil])
        .unwrap_or(&Feature::Vigil);
    let goal = (night >= FIRST_GOAL_NIGHT && rng.chance(GOAL_CHANCE)).then_some(goal);
    for feature in features.into_iter().take((night / 2).min(MOST_FEATURES) as usize).chain(goal) {
        let mut trial = district.clone();
        Builder::new(&mut trial.maze, sites, rng).build(feature);
        // A creature with a cell of its own takes the place of one from a burrow.
        let residents =
            |maze: &Maze| maze.find_by(|tile| HunterKind::living_in(tile).is_some()).count();
        let newcomers = residents(&trial.maze) - residents(&district.maze);
        trial.hunters.truncate(trial.hunters.len().saturating_sub(newcomers).max(2));
        if problems(&trial).is_empty() {
            *district = trial;
        }
    }
}

struct Builder<'a> {
    maze: &'a mut Maze,
    sites: &'a Sites,
    rng: &'a mut Rng,
    from_start: Grid<Option<u32>>,
    helpings: usize,
}

impl<'a> Builder<'a> {
    fn new(maze: &'a mut Maze, sites: &'a Sites, rng: &'a mut Rng) -> Self {
        let helpings = (maze.extent().area() / CELLS_A_HELPING).clamp(1, MOST_HELPINGS);
        Self { from_start: maze.distances(maze.find(Tile::Start)), maze, sites, rng, helpings }
    }

    fn build(&mut self, feature: Feature) {
        let each = self.helpings;
        match feature {
            Feature::Catfish => {
                // At the mouth, since only a lantern beside it wakes it.
                let mouths = self.crossings(each).into_iter().map(|way| way[0]).collect();
                self.at_sites(Tile::CatfishBed, mouths, each);
            }
            Feature::Lair(tile) => self.on_banks(tile, each),
            Feature::Locks => {
                let ways = self.crossings(4 * each);
                let mut shut = Vec::from_iter(ways.iter().map(|way| way[way.len() / 2]));
                let open = shut.split_off(shut.len() / 2);
                self.at_sites(Tile::ShutLock, shut, 2 * each);
                self.at_sites(Tile::OpenLock, open, 2 * each);
                self.in_straights(Tile::Lever, each);
            }
            Feature::Tide if feature.has_site(self.sites) => {
                let flats = self.crossings(4 * each).concat();
                flats.into_iter().for_each(|cell| self.maze.set_tile(cell, Tile::TideFlat));
            }
            Feature::Tide => {
                for middle in self.straights(4 * each) {
                    let beside =
                        self.maze.exits(middle).iter().map(|way| self.maze.neighbour(middle, way));
                    let flat: Vec<Cell> =
                        beside.filter(|&cell| self.is_straight(cell)).chain([middle]).collect();
                    flat.into_iter().for_each(|cell| self.maze.set_tile(cell, Tile::TideFlat));
                }
            }
            Feature::Lighthouse => {
                let extent = self.maze.extent();
                let off_middle = |cell: &Cell| {
                    cell.x.abs_diff(extent.width / 2) + cell.y.abs_diff(extent.height / 2)
                };
                let tower = self.sites.tower.filter(|&cell| self.maze.tile(cell) == Tile::Quay);
                let middle = tower.or_else(|| self.maze.find(Tile::Quay).min_by_key(off_middle));
                middle.into_iter().for_each(|cell| self.maze.set_tile(cell, Tile::Lighthouse));
                self.in_straights(Tile::Bridge, 3 * each);
            }
            Feature::Fog => self.at_sites(Tile::Fog, self.fairway(), 3 * each),
            Feature::Ferry => self.at_sites(Tile::Ferry, self.fairway(), each),
            Feature::Strings if feature.has_site(self.sites) => {
                for run in self.some_of(self.sites.strings.clone(), 2 * each) {
                    let unbroken = run.split(|&cell| self.maze.tile(cell) != Tile::Lantern);
                    let longest = unbroken.max_by_key(|cells| cells.len()).unwrap_or_default();
                    self.set_string(&longest[..longest.len().min(LONGEST_SITED_STRING)]);
                }
            }
            Feature::Strings => {
                self.straights(2 * each).into_iter().for_each(|fuse| self.hang_string(fuse))
            }
            Feature::Escort => {
                let from_gate = self.maze.distances(self.maze.find(Tile::Gate));
                let furthest = self.maze.find(Tile::Lantern).max_by_key(|&cell| from_gate[cell]);
                furthest.into_iter().for_each(|cell| self.maze.set_tile(cell, Tile::Barge));
            }
            Feature::Ducklings => self.in_straights(Tile::Duckling, 6),
            Feature::SlipOut => {
                self.in_straights(Tile::Key, 4);
                self.in_straights(Tile::Bridge, 5 * each);
            }
            Feature::Vigil => {
                self.on_banks(Tile::MothRoost, 2 * each);
                self.on_banks(Tile::WatchClock, 1);
            }
        }
    }

    /// Whether it is a lantern in the middle of a plain stretch of canal.
    fn is_straight(&self, cell: Cell) -> bool {
        let exits = self.maze.exits(cell);
        let is_through = exits.len() == 2 && exits.filter(Direction::is_horizontal).len() != 1;
        let is_lantern = |cell| self.maze.tile(cell) == Tile::Lantern;
        is_through
            && is_lantern(cell)
            && exits.iter().all(|way| is_lantern(self.maze.neighbour(cell, way)))
            && self.from_start[cell] >= Some(CLEAR_OF_START)
    }

    fn some_of<T>(&mut self, mut places: Vec<T>, count: usize) -> Vec<T> {
        self.rng.shuffle(&mut places);
        places.truncate(count);
        places
    }

    /// Whether it is water with nothing on it yet.
    fn is_vacant(&self, cell: Cell) -> bool {
        matches!(self.maze.tile(cell), Tile::Lantern | Tile::Water | Tile::Reeds | Tile::Current(_))
            && self.from_start[cell] >= Some(CLEAR_OF_START)
    }

    /// Never more than two in three, so that some are always open.
    fn crossings(&mut self, count: usize) -> Vec<Vec<Cell>> {
        let mut ways = self.sites.crossings.clone();
        let most = ways.len() * 2 / 3;
        ways.retain(|way| !way.is_empty() && way.iter().all(|&cell| self.is_vacant(cell)));
        self.some_of(ways, count.min(most))
    }

    fn fairway(&self) -> Vec<Cell> {
        self.sites.fairway.iter().copied().filter(|&cell| self.is_vacant(cell)).collect()
    }

    /// Any straight will do where the layout offers no site.
    fn at_sites(&mut self, tile: Tile, sites: Vec<Cell>, count: usize) {
        if sites.is_empty() {
            return self.in_straights(tile, count);
        }
        self.some_of(sites, count).into_iter().for_each(|cell| self.maze.set_tile(cell, tile));
    }

    fn straights(&mut self, count: usize) -> Vec<Cell> {
        self.some_of(
            self.maze.find(Tile::Lantern).filter(|&cell| self.is_straight(cell)).collect(),
            count,
        )
    }

    fn in_straights(&mut self, tile: Tile, count: usize) {
        self.straights(count).into_iter().for_each(|cell| self.maze.set_tile(cell, tile));
    }

    fn on_banks(&mut self, tile: Tile, count: usize) {
        let banks = far_banks(self.maze, self.maze.find(Tile::Start));
        self.some_of(banks, count).into_iter().for_each(|cell| self.maze.set_tile(cell, tile));
    }

    /// It runs on from the fuse, away from the start.
    fn hang_string(&mut self, fuse: Cell) {
        let further = |&cell: &Cell| {
            let mut onward = self.maze.exits(cell).iter().map(|way| self.maze.neighbour(cell, way));
            onward.find(|&next| {
                self.maze.tile(next) == Tile::Lantern
                    && self.from_start[next] > self.from_start[cell]
            })
        };
        let string: Vec<Cell> =
            std::iter::successors(Some(fuse), further).take(1 + STRING_LENGTH).collect();
        self.set_string(&string);
    }

    /// The first cell is the fuse.
    fn set_string(&mut self, cells: &[Cell]) {
        if let [fuse, string @ ..] = cells
            && string.len() > STRING_LENGTH / 4
        {
            self.maze.set_tile(*fuse, Tile::Fuse);
            string.iter().for_each(|&cell| self.maze.set_tile(cell, Tile::StringLantern));
        }
    }
}
