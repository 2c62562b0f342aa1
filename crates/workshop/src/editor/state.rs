//! The editor's state, which the modules beside this one change and draw.

use skiffwick_assets::wording;
use skiffwick_core::check;
use skiffwick_core::district::{District, HunterKind};
use skiffwick_core::goal::Goal;
use skiffwick_core::maze::{Cell, Direction, Extent, Tile};
use skiffwick_render::Rect;
use skiffwick_text::{Text, text};
use skiffwick_view::town::{Camera, Thumbnail, Town};

use super::control::{Control, Panel};
use super::fingers::Fingers;
use super::palette::{Group, Paint};
use super::viewport::{Cursor, Viewport};
use crate::model::{Brush, Document, Rating, Symmetry, Tool, has_gate};

/// What the pointer is over, or what the keys work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Nothing,
    Map,
    Control(Control),
}

/// The pointer's position, and the buttons and modifiers that are held.
#[derive(Default)]
pub struct InputState {
    pub x: i32,
    pub y: i32,
    pub is_panning: bool,
    pub holds_shift: bool,
    /// How far the wheel has turned since it last made a step.
    pub scrolled: i32,
    pub fingers: Fingers,
    pub prefers_keys: bool,
}

/// The document being edited, with the current tool, cursor and view.
pub struct Editor {
    pub document: Document,
    /// Takes the place of the hint until the next press, or until another button is pointed at.
    pub notice: Option<Text>,
    pub has_unsaved_work: bool,
    /// Its group is the one that shows.
    pub(super) paint: Paint,
    /// The kind whose number is stepped.
    pub(super) hunter: HunterKind,
    pub(super) current: Direction,
    pub(super) adds_a_start: bool,
    pub(super) tool: Tool,
    pub(super) is_erasing: bool,
    pub(super) symmetry: Symmetry,
    pub(super) focus: Focus,
    /// The keys have gone back to the map, and the widgets' focus has yet to follow.
    pub(super) wants_map_focus: bool,
    pub(super) panel: Option<Panel>,
    pub(super) cursor: Cursor,
    pub(super) input_state: InputState,
    pub(super) viewport: Viewport,
    /// As last drawn, which is what the player aims at.
    pub(super) map_area: Rect,
    pub(super) minimap: Rect,
    pub(super) derived: Derived,
}

/// What is computed from the document, and again after each edit.
pub struct Derived {
    revision: u64,
    pub goal: Goal,
    /// The great wheel's.
    pub hub: Option<Cell>,
    pub town: Town,
    pub thumbnail: Thumbnail,
    pub summary: Text,
    pub rating: Rating,
}

impl Derived {
    fn of(document: &Document) -> Self {
        let district = document.district();
        Self {
            revision: document.revision(),
            goal: Goal::of(&district.maze),
            hub: district.maze.find(Tile::WheelHub).next(),
            town: Town::preview(district),
            thumbnail: Thumbnail::new(district),
            summary: summary(document),
            rating: Rating::default(),
        }
    }
}

impl Editor {
    pub fn new(district: District) -> Self {
        let cursor = Cursor::in_middle_of(district.maze.extent());
        let document = Document::new(district);
        Self {
            notice: None,
            has_unsaved_work: false,
            paint: Group::Canals.first(),
            hunter: HunterKind::Carp,
            current: Direction::Right,
            adds_a_start: false,
            tool: Tool::Draw,
            is_erasing: false,
            symmetry: Symmetry::default(),
            focus: Focus::Nothing,
            wants_map_focus: false,
            panel: None,
            cursor,
            input_state: InputState::default(),
            viewport: Viewport::centred_on(cursor.0),
            minimap: Rect::default(),
            map_area: Rect::default(),
            derived: Derived::of(&document),
            document,
        }
    }

    /// Starts on another district, and centres the view on it.
    pub fn start_anew(&mut self, district: District) {
        self.cursor = Cursor::in_middle_of(district.maze.extent());
        self.viewport = Viewport::centred_on(self.cursor.0);
        self.document.start_anew(district);
    }

    /// Starts the bot's rating of the current district.
    pub fn start_rating(&mut self) {
        self.refresh_derived();
        if check::is_playable(self.document.problems()) {
            self.derived.rating = Rating::of(self.document.district());
        }
    }

    pub fn advance_rating(&mut self) {
        self.refresh_derived();
        self.derived.rating.run_slice();
    }

    /// Whether a rating or a drag is in progress.
    pub fn is_busy(&self) -> bool {
        self.derived.rating.is_running()
            || self.document.stroke().is_some()
            || self.input_state.is_panning
    }

    pub fn refresh_derived(&mut self) {
        if self.derived.revision != self.document.revision() {
            self.derived = Derived::of(&self.document);
        }
    }

    pub(super) fn brush(&self) -> Brush {
        match self.paint.brush() {
            Brush::Tile(Tile::Current(_)) => Brush::Tile(Tile::Current(self.current)),
            Brush::OnlyStart if self.input_state.holds_shift || self.adds_a_start => {
                Brush::Tile(Tile::Start)
            }
            brush => brush,
        }
    }

    pub(super) fn extent(&self) -> Extent {
        self.document.district().maze.extent()
    }

    pub(super) fn camera(&self) -> Camera {
        self.viewport.camera(
            self.extent(),
            Rect {
                width: self.map_area.width.max(1),
                height: self.map_area.height.max(1),
                ..self.map_area
            },
        )
    }
}

/// The line under the map.
fn summary(document: &Document) -> Text {
    let maze = &document.district().maze;
    let lanterns = maze.find_by(Tile::is_lantern).count();
    match document.problems() {
        [] if has_gate(maze) || Goal::of(maze) != Goal::LightEveryLantern => {
            text!("ready", lanterns = lanterns)
        }
        [] => text!("ready-no-gate", lanterns = lanterns),
        [only] => text!("problem-one", problem = wording::problem(only)),
        [first, others @ ..] => {
            text!("problem-several", problem = wording::problem(first), more = others.len())
        }
    }
}
