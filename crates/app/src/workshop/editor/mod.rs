//! The editor: the district on its bench, the view of it, and the panels round it.

mod control;
mod icons;
mod input;
mod layout;
mod map;
mod panels;
mod viewport;

use skiffwick_core::check;
use skiffwick_core::district::District;
use skiffwick_core::maze::{Direction, Extent, Tile};
use skiffwick_render::{Canvas, Rect, Size};

pub use control::Control;
use control::PAINTS;
use input::Hands;
use layout::Layout;
use viewport::{Cursor, Viewport};

use super::model::{Bench, Brush, Rating, Symmetry, Tool};
use crate::input::Input;
use skiffwick_render::theme::{Accessibility, NIGHT};
use skiffwick_view::town::{Camera, Thumbnail, Town};

/// What the pointer is over, or what the keys work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    Nothing,
    Map,
    Control(Control),
}

pub struct Editor {
    pub bench: Bench,
    /// Takes the place of the hint until the next press, or until another button is pointed at.
    pub notice: Option<String>,
    pub has_unsaved_work: bool,
    /// An index into `PAINTS`.
    paint: usize,
    current: Direction,
    tool: Tool,
    symmetry: Symmetry,
    focus: Focus,
    cursor: Cursor,
    hands: Hands,
    viewport: Viewport,
    /// As last drawn, which is what the player aims at.
    layout: Layout,
    minimap: Rect,
    shown: Shown,
}

/// What is worked out again after each edit.
struct Shown {
    revision: u64,
    town: Town,
    thumbnail: Thumbnail,
    summary: String,
    rating: Rating,
}

impl Shown {
    fn of(bench: &Bench) -> Self {
        let district = bench.district();
        Self {
            revision: bench.revision(),
            town: Town::draft(district),
            thumbnail: Thumbnail::new(district),
            summary: summary(bench),
            rating: Rating::default(),
        }
    }
}

impl Editor {
    pub fn new(district: District) -> Self {
        let cursor = Cursor::in_middle_of(district.maze.extent());
        let bench = Bench::new(district);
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
            hands: Hands::default(),
            viewport: Viewport::centred_on(cursor.0),
            minimap: layout.minimap(),
            layout,
            shown: Shown::of(&bench),
            bench,
        }
    }

    /// Returns a control that was pressed, if it reaches beyond the editor.
    pub fn input(&mut self, input: &Input) -> Option<Control> {
        let control = self.interpret(input)?;
        // Whoever chose by key has not had the pointer over the button to see its hint.
        self.notice =
            matches!(control, Control::Paint(_) | Control::Tool(_)).then(|| control.hint().into());
        self.bench.end_stroke();
        match control {
            Control::Paint(index) => {
                if index == self.paint && matches!(self.brush(), Brush::Tile(Tile::Current(_))) {
                    self.current = self.current.clockwise();
                }
                self.paint = index;
            }
            Control::Tool(tool) => self.tool = tool,
            Control::Mirror => self.symmetry = self.symmetry.next(),
            Control::ZoomIn | Control::ZoomOut => {
                self.viewport.zoom(&self.camera(), control == Control::ZoomIn, self.cursor.0);
            }
            Control::Setting(setting) => self.bench.adjust(setting, 1),
            Control::Problems => self.go_to_first_problem(),
            Control::Undo => self.bench.undo(),
            Control::Redo => self.bench.redo(),
            _ => return Some(control),
        }
        None
    }

    /// Puts another district on the bench, and looks at the middle of it.
    pub fn replace(&mut self, district: District) {
        self.cursor = Cursor::in_middle_of(district.maze.extent());
        self.viewport = Viewport::centred_on(self.cursor.0);
        self.bench.replace(district);
    }

    /// Sets the bot to work on the district as it now is.
    pub fn start_rating(&mut self) {
        self.catch_up();
        if check::is_playable(self.bench.problems()) {
            self.shown.rating = Rating::of(self.bench.district());
        }
    }

    pub fn play_rating(&mut self) {
        self.catch_up();
        self.shown.rating.play_a_slice();
    }

    /// Whether the bot is at work, or a drag wants every frame.
    pub fn is_busy(&self) -> bool {
        self.shown.rating.is_running() || self.bench.stroke().is_some() || self.hands.is_panning
    }

    pub fn draw(&mut self, canvas: &mut Canvas, look: Accessibility) {
        if self.layout.size != canvas.size() {
            self.layout = Layout::new(canvas.size());
        }
        self.catch_up();
        canvas.fill(canvas.area(), NIGHT);
        self.draw_map(canvas, look);
        self.draw_panels(canvas);
    }

    fn catch_up(&mut self) {
        if self.shown.revision != self.bench.revision() {
            self.shown = Shown::of(&self.bench);
        }
    }

    fn go_to_first_problem(&mut self) {
        if let Some(cell) = self.bench.problems().iter().find_map(|problem| problem.cells.first()) {
            (self.cursor, self.focus) = (Cursor(cell.centre()), Focus::Map);
            self.viewport.centre_on(cell.centre());
        }
    }

    fn brush(&self) -> Brush {
        match PAINTS[self.paint].brush {
            Brush::Tile(Tile::Current(_)) => Brush::Tile(Tile::Current(self.current)),
            Brush::OnlyStart if self.hands.holds_shift => Brush::Tile(Tile::Start),
            brush => brush,
        }
    }

    fn extent(&self) -> Extent {
        self.bench.district().maze.extent()
    }

    fn camera(&self) -> Camera {
        self.viewport.camera(self.extent(), self.layout.map)
    }
}

/// The line under the map.
fn summary(bench: &Bench) -> String {
    let Some((first, others)) = bench.problems().split_first() else {
        return format!(
            "Ready to play. Lanterns: {}",
            bench.district().maze.find(Tile::Lantern).count()
        );
    };
    let mut line = first.to_string();
    line[..1].make_ascii_uppercase();
    if others.is_empty() { line } else { format!("{line}, and {} more to look at", others.len()) }
}
