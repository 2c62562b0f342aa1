//! The editor's state, which the modules beside this one change and draw.

use skiffwick_assets::wording;
use skiffwick_core::check;
use skiffwick_core::district::District;
use skiffwick_core::maze::{Direction, Extent, Tile};
use skiffwick_render::{Rect, Size};
use skiffwick_view::town::{Camera, Thumbnail, Town};

use super::control::{Control, PAINTS};
use super::layout::Layout;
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
    pub holds_arrow: bool,
    pub holds_shift: bool,
    pub holds_control: bool,
    pub prefers_keys: bool,
}

/// The document being edited, with the current tool, cursor and view.
pub struct Editor {
    pub document: Document,
    /// Takes the place of the hint until the next press, or until another button is pointed at.
    pub notice: Option<String>,
    pub has_unsaved_work: bool,
    /// An index into `PAINTS`.
    pub(super) paint: usize,
    pub(super) current: Direction,
    pub(super) tool: Tool,
    pub(super) symmetry: Symmetry,
    pub(super) focus: Focus,
    pub(super) cursor: Cursor,
    pub(super) input_state: InputState,
    pub(super) viewport: Viewport,
    /// As last drawn, which is what the player aims at.
    pub(super) layout: Layout,
    pub(super) minimap: Rect,
    pub(super) derived: Derived,
}

/// What is computed from the document, and again after each edit.
pub struct Derived {
    revision: u64,
    pub town: Town,
    pub thumbnail: Thumbnail,
    pub summary: String,
    pub rating: Rating,
}

impl Derived {
    fn of(document: &Document) -> Self {
        let district = document.district();
        Self {
            revision: document.revision(),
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
        let layout = Layout::new(Size::new(1, 1));
        Self {
            notice: None,
            has_unsaved_work: false,
            paint: 0,
            current: Direction::Right,
            tool: Tool::Draw,
            symmetry: Symmetry::default(),
            focus: Focus::Nothing,
            cursor,
            input_state: InputState::default(),
            viewport: Viewport::centred_on(cursor.0),
            minimap: layout.minimap(),
            layout,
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

    pub(super) fn refresh_derived(&mut self) {
        if self.derived.revision != self.document.revision() {
            self.derived = Derived::of(&self.document);
        }
    }

    pub(super) fn brush(&self) -> Brush {
        match PAINTS[self.paint].brush {
            Brush::Tile(Tile::Current(_)) => Brush::Tile(Tile::Current(self.current)),
            Brush::OnlyStart if self.input_state.holds_shift => Brush::Tile(Tile::Start),
            brush => brush,
        }
    }

    pub(super) fn extent(&self) -> Extent {
        self.document.district().maze.extent()
    }

    pub(super) fn camera(&self) -> Camera {
        self.viewport.camera(self.extent(), self.layout.map)
    }
}

/// The line under the map.
fn summary(document: &Document) -> String {
    let Some((first, others)) = document.problems().split_first() else {
        let maze = &document.district().maze;
        let ending = if has_gate(maze) { "" } else { ". No gate: the last lantern wins" };
        return format!("Ready to play. Lanterns: {}{ending}", maze.find(Tile::Lantern).count());
    };
    let mut line = wording::problem(first).to_string();
    line[..1].make_ascii_uppercase();
    if others.is_empty() { line } else { format!("{line}, and {} more to look at", others.len()) }
}
