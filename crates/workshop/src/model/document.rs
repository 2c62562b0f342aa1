//! The district being edited: every edit goes through here, and so can be undone.

use skiffwick_core::check::{self, Problem};
use skiffwick_core::district::{District, HunterKind, Ward};
use skiffwick_core::limits::{MAX_HUNTERS, MAX_SIDE};
use skiffwick_core::maze::{Maze, Tile};

use super::brush::Spot;
use super::history::{History, Version};
use super::stroke::Stroke;

/// A maze larger than this shows a stroke when it ends, since checking it at every move would lag.
const LIVE_CELLS: usize = 128 * 128;
const MIN_SIDE: i32 = 3;
const PAR_STEP: i32 = 5;

/// Something that is stepped up and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Ward,
    Width,
    Height,
    Par,
    Hunters(HunterKind),
}

/// The district being edited, with its problems and its undo history.
pub struct Document {
    district: District,
    problems: Vec<Problem>,
    history: History,
    /// With the district as it was before the stroke began.
    stroke: Option<(Stroke, District)>,
    /// A run of steps to one setting is one edit, so narrowing and widening again loses no cells.
    last_setting: Option<Setting>,
    revision: u64,
    /// See [`Version::start`].
    start: usize,
}

impl Document {
    pub fn new(district: District) -> Self {
        let (problems, history) = (check::problems(&district), History::default());
        Self {
            district,
            problems,
            history,
            stroke: None,
            last_setting: None,
            revision: 0,
            start: 0,
        }
    }

    pub fn district(&self) -> &District {
        &self.district
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Changes whenever the district may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn stroke(&self) -> Option<&Stroke> {
        self.stroke.as_ref().map(|(stroke, _)| stroke)
    }

    pub fn begin_stroke(&mut self, stroke: Stroke) {
        self.end_stroke();
        self.stroke = Some((stroke, self.district.clone()));
        self.preview_stroke();
    }

    pub fn drag_to(&mut self, spot: Spot) {
        if let Some((stroke, _)) = &mut self.stroke
            && stroke.drag_to(spot)
        {
            self.preview_stroke();
        }
    }

    fn preview_stroke(&mut self) {
        if let Some((stroke, before)) = &self.stroke
            && before.maze.extent().area() <= LIVE_CELLS
        {
            self.set_district(with_maze(before, |maze| stroke.paint(maze)));
        }
    }

    pub fn end_stroke(&mut self) {
        if let Some((stroke, before)) = self.stroke.take() {
            self.set_district(with_maze(&before, |maze| stroke.paint(maze)));
            self.record(before);
        }
    }

    /// Leaves no paint and no step of history.
    pub fn cancel_stroke(&mut self) {
        if let Some((_, before)) = self.stroke.take() {
            self.set_district(before);
        }
    }

    /// How many times the player had started anew when this district was begun.
    pub fn start(&self) -> usize {
        self.start
    }

    /// What an undo would bring back.
    pub fn previous(&self) -> Option<&District> {
        self.history.latest().map(|version| &version.district)
    }

    /// Goes on to an unrelated district. This too can be undone.
    pub fn start_anew(&mut self, district: District) {
        self.end_stroke();
        self.history.record(Version { district: self.district.clone(), start: self.start });
        self.last_setting = None;
        self.start += 1;
        self.set_district(district);
    }

    fn replace(&mut self, district: District) {
        self.end_stroke();
        let before = self.district.clone();
        self.set_district(district);
        self.record(before);
    }

    /// One step of history, unless nothing has changed.
    fn record(&mut self, before: District) {
        self.last_setting = None;
        if before != self.district {
            self.history.record(Version { district: before, start: self.start });
        }
    }

    pub fn rename(&mut self, name: &str) {
        self.replace(District { name: name.to_owned(), ..self.district.clone() });
    }

    pub fn adjust(&mut self, setting: Setting, steps: i32) {
        self.end_stroke();
        let is_continued = self.last_setting == Some(setting);
        let original = self.previous().filter(|_| is_continued).unwrap_or(&self.district);
        let adjusted = adjusted(&self.district, original, setting, steps);
        if is_continued {
            self.set_district(adjusted);
        } else if adjusted != self.district {
            self.replace(adjusted);
            self.last_setting = Some(setting);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.latest().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.step_history(History::undo);
    }

    pub fn redo(&mut self) {
        self.step_history(History::redo);
    }

    fn step_history(&mut self, step: fn(&mut History, &mut Version)) {
        self.end_stroke();
        self.last_setting = None;
        let mut version = Version { district: self.district.clone(), start: self.start };
        step(&mut self.history, &mut version);
        self.start = version.start;
        self.set_district(version.district);
    }

    fn set_district(&mut self, district: District) {
        if district != self.district {
            self.problems = check::problems(&district);
            self.district = district;
            self.revision += 1;
        }
    }
}

pub fn has_gate(maze: &Maze) -> bool {
    maze.find(Tile::Gate).next().is_some()
}

/// Until the player sets a par time of their own, it keeps up with the lanterns.
fn with_maze(district: &District, change: impl FnOnce(&mut Maze)) -> District {
    let mut changed = district.clone();
    change(&mut changed.maze);
    if district.par_seconds == check::par_for(&district.maze) {
        changed.par_seconds = check::par_for(&changed.maze);
    }
    changed
}

/// A resize takes its cells from `original`.
fn adjusted(district: &District, original: &District, setting: Setting, steps: i32) -> District {
    let extent = district.maze.extent();
    let stepped = |side: u16| (i32::from(side) + steps).clamp(MIN_SIDE, MAX_SIDE.into()) as u16;
    let mut district = district.clone();
    match setting {
        Setting::Width => {
            return with_maze(original, |maze| resize(maze, stepped(extent.width), extent.height));
        }
        Setting::Height => {
            return with_maze(original, |maze| resize(maze, extent.width, stepped(extent.height)));
        }
        Setting::Ward => {
            let index = (district.ward as i32 + steps.signum()).rem_euclid(Ward::ALL.len() as i32);
            district.ward = Ward::ALL[index as usize];
        }
        Setting::Par => {
            district.par_seconds = district.par_seconds.saturating_add_signed(steps * PAR_STEP);
        }
        Setting::Hunters(kind) => {
            let hunters = &mut district.hunters;
            for _ in 0..steps.abs() {
                match hunters.iter().rposition(|hunter| hunter.kind == kind) {
                    Some(last) if steps < 0 => _ = hunters.remove(last),
                    _ if steps > 0 && hunters.len() < MAX_HUNTERS => hunters.push(kind.into()),
                    _ => {}
                }
            }
        }
    }
    district
}

/// Crops at the right and the bottom, or grows there with quay.
fn resize(maze: &mut Maze, width: u16, height: u16) {
    let Ok(mut resized) = Maze::filled(width.into(), height.into(), Tile::Quay) else { return };
    for cell in resized.extent().cells().filter(|&cell| maze.extent().contains(cell)) {
        resized.set_tile(cell, maze.tile(cell));
        maze.walls(cell).iter().for_each(|side| resized.set_wall(cell, side, true));
    }
    *maze = resized;
}
