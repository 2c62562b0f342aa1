//! Turns the mouse, the keyboard and pads into edits.

use skiffwick_core::geometry::Point;
use skiffwick_core::maze::{Direction, Tile};
use skiffwick_ui::UiContext;
use skiffwick_ui::input::{Button, Input, InputEvent, Key, PadButton, PointerButton, WHEEL_NOTCH};

use super::control::{Control, EditorMessage};
use super::palette::Paint;
use super::state::{Editor, Focus, InputState};
use super::view::MAP;
use super::viewport::Cursor;
use crate::model::{Brush, Setting, Stroke};

impl Editor {
    /// The keys work the map, wherever the mouse is, until Tab takes them to the panels.
    pub fn intercepts(&mut self, input: &Input) -> bool {
        let key = input.held.and_then(as_key);
        if key == Some(Key::Tab) || matches!(input.event, InputEvent::FocusWidget(_)) {
            self.end_drag();
            self.input_state.prefers_keys = true;
            return false;
        }
        let is_in_panels = self.input_state.prefers_keys && matches!(self.focus, Focus::Control(_));
        match key {
            // W, A, S and D are shortcuts here, and no arrows.
            Some(Key::Character(_)) => true,
            _ if self.panel.is_some() => false,
            Some(Key::Escape) => true,
            Some(_) => !is_in_panels,
            None => self.document.stroke().is_some() || self.input_state.is_panning,
        }
    }

    pub fn take_focus_request(&mut self) -> Option<&'static str> {
        std::mem::take(&mut self.wants_map_focus).then_some(MAP)
    }

    /// Returns a control that was pressed, if the editor cannot handle it alone.
    pub fn act(&mut self, message: EditorMessage, ui: &UiContext) -> Option<Control> {
        match message {
            EditorMessage::Press(control) => return self.press(control),
            EditorMessage::Step(setting, step) => self
                .document
                .adjust(setting, if ui.tracker.holds_shift() { step * 10 } else { step }),
            EditorMessage::Focus(Some(control)) => {
                (self.focus, self.notice) = (Focus::Control(control), None)
            }
            EditorMessage::Focus(None) => self.focus = Focus::Map,
            EditorMessage::Show(panel) => self.panel = panel,
        }
        None
    }

    /// The same, for input that no widget has taken.
    pub fn input(&mut self, input: &Input, ui: &UiContext) -> Option<Control> {
        self.input_state.holds_shift = ui.tracker.holds_shift();
        let control = self.interpret(input, ui)?;
        self.press(control)
    }

    fn press(&mut self, control: Control) -> Option<Control> {
        // Whoever chose by key or by touch has not had the pointer over the button to see its hint.
        self.notice = matches!(control, Control::Tool(_)).then(|| control.hint());
        self.document.end_stroke();
        let keeps_panel = matches!(
            control,
            Control::Group(_)
                | Control::Mirror
                | Control::Erase
                | Control::Setting(_)
                | Control::Hunter(_)
        );
        if !keeps_panel {
            self.panel = None;
        }
        match control {
            Control::Paint(paint) => self.choose_paint(paint),
            Control::Group(group) => self.choose_paint(self.paint.next_in(group)),
            Control::Hunter(kind) if kind == self.hunter => {
                self.document.adjust(Setting::Hunters(kind), 1)
            }
            Control::Hunter(kind) => self.hunter = kind,
            Control::Tool(tool) => self.tool = tool,
            Control::Erase => self.is_erasing = !self.is_erasing,
            Control::Mirror => self.symmetry = self.symmetry.next(),
            Control::ZoomIn | Control::ZoomOut => {
                self.viewport.zoom(&self.camera(), control == Control::ZoomIn, self.cursor.0)
            }
            Control::Setting(setting) => self.document.adjust(setting, 1),
            Control::Problems => self.go_to_first_problem(),
            Control::Undo => self.document.undo(),
            Control::Redo => self.document.redo(),
            _ => return Some(control),
        }
        None
    }

    fn choose_paint(&mut self, paint: Paint) {
        let is_again = paint == self.paint;
        if is_again && matches!(self.brush(), Brush::Tile(Tile::Current(_))) {
            self.current = self.current.clockwise();
        }
        // The widgets' focus goes by order, which a group of another size upsets below its button.
        if paint.group != self.paint.group {
            match self.focus {
                _ if !self.input_state.prefers_keys => self.wants_map_focus = true,
                Focus::Control(Control::Group(_)) => {}
                _ => self.focus_map(),
            }
        }
        (self.paint, self.adds_a_start, self.is_erasing) =
            (paint, is_again && !self.adds_a_start, false);
        self.notice = Some(Control::Paint(paint).hint());
    }

    /// A pad's shoulders step through the brushes, and its triggers through their groups.
    fn stepped_by_pad(&self, input: &Input) -> Option<Paint> {
        let Button::Pad(button) = input.pressed? else { return None };
        Some(match button {
            PadButton::LeftShoulder => self.paint.stepped(-1),
            PadButton::RightShoulder => self.paint.stepped(1),
            PadButton::LeftTrigger => self.paint.group.stepped(-1).first(),
            PadButton::RightTrigger => self.paint.group.stepped(1).first(),
            _ => return None,
        })
    }

    fn go_to_first_problem(&mut self) {
        if let Some(cell) =
            self.document.problems().iter().find_map(|problem| problem.cells.first()).copied()
        {
            self.cursor = Cursor(cell.centre());
            self.focus_map();
            self.viewport.centre_on(cell.centre());
        }
    }

    fn focus_map(&mut self) {
        (self.focus, self.wants_map_focus) = (Focus::Map, true);
    }

    /// Returns the control that a key has pressed.
    fn interpret(&mut self, input: &Input, ui: &UiContext) -> Option<Control> {
        let (x, y) = input.pointer;
        match input.event {
            _ if input.letter == Some('Z')
                && ui.tracker.holds_control()
                && ui.tracker.holds_shift() =>
            {
                return Some(Control::Redo);
            }
            _ if input.letter.is_some_and(char::is_alphanumeric) => {
                return Control::for_key(input.letter?);
            }
            // These two lie anywhere, and on many layouts + needs Shift and = does not.
            InputEvent::Text('+' | '=') => return Some(Control::ZoomIn),
            InputEvent::Text('-') if !holds_digit(ui) => return Some(Control::ZoomOut),
            _ if let Some(paint) = self.stepped_by_pad(input) => {
                return Some(Control::Paint(paint));
            }
            _ if self.panel.is_some() => {}
            InputEvent::Back => return Some(Control::Back),
            InputEvent::PointerMoved { .. } => self.point_at(x, y),
            InputEvent::PointerDown(PointerButton::Middle) => self.input_state.is_panning = true,
            InputEvent::PointerDown(button) => {
                self.press_map(button == PointerButton::Secondary, x, y)
            }
            InputEvent::PointerUp(_) => self.end_drag(),
            InputEvent::Wheel(distance) => self.wheel(distance, ui),
            InputEvent::Touch { finger, phase, .. } => self.touch(finger, phase, input.pointer),
            InputEvent::KeyUp(key) => self.key_up(key),
            InputEvent::PadUp(_, button) => self.key_up(as_key(Button::Pad(button))?),
            InputEvent::FocusLost => self.release_input(),
            // Of the keys that are held, only an arrow repeats.
            _ if input.pressed.is_some() || input.nav.is_some() => {
                return self.key_down(as_key(input.held?)?);
            }
            _ => {}
        }
        None
    }

    /// Releases every held button, for when another screen will get the release events.
    pub fn release_input(&mut self) {
        self.end_drag();
        self.input_state.fingers = Default::default();
    }

    pub(super) fn point_at(&mut self, x: i32, y: i32) {
        if self.input_state.is_panning {
            self.viewport.drag(&self.camera(), x - self.input_state.x, y - self.input_state.y);
        }
        (self.input_state.x, self.input_state.y, self.input_state.prefers_keys) = (x, y, false);
        let camera = self.camera();
        // Posts on the maze's edge can be picked from just outside it.
        let paintable =
            camera.maze_rect().inset(-camera.cell_size() / 3).intersection(camera.area());
        if self.document.stroke().is_some() || (paintable.contains(x, y) && !self.is_over_minimap())
        {
            self.focus = Focus::Map;
            self.move_cursor(Cursor(camera.point_at(x, y)));
        } else if self.focus == Focus::Map || camera.area().contains(x, y) {
            self.focus = Focus::Nothing;
        }
    }

    fn is_over_minimap(&self) -> bool {
        self.camera().scrolls() && self.minimap.contains(self.input_state.x, self.input_state.y)
    }

    pub(super) fn press_map(&mut self, erases: bool, x: i32, y: i32) {
        self.notice = None;
        self.point_at(x, y);
        if self.focus == Focus::Map {
            self.begin_stroke(erases);
        } else if self.is_over_minimap() {
            let (world, map) = (self.extent().in_units(), self.minimap);
            self.viewport.centre_on(Point::new(
                world.x / map.width * (x - map.x),
                world.y / map.height * (y - map.y),
            ));
        }
    }

    fn end_drag(&mut self) {
        self.input_state.is_panning = false;
        self.document.end_stroke();
    }

    fn wheel(&mut self, distance: i32, ui: &UiContext) {
        let scrolled = self.input_state.scrolled.saturating_add(distance);
        self.input_state.scrolled = scrolled % WHEEL_NOTCH;
        let (InputState { x, y, .. }, notches) = (&self.input_state, scrolled / WHEEL_NOTCH);
        match self.focus {
            _ if self.map_area.contains(*x, *y) => {
                let anchor = self.camera().point_at(*x, *y);
                (0..notches.abs().min(10))
                    .for_each(|_| self.viewport.zoom(&self.camera(), notches > 0, anchor));
            }
            Focus::Control(Control::Hunter(kind)) if notches != 0 => {
                self.hunter = kind;
                _ = self.act(EditorMessage::Step(Setting::Hunters(kind), notches.signum()), ui)
            }
            Focus::Control(Control::Setting(setting)) if notches != 0 => {
                _ = self.act(EditorMessage::Step(setting, notches.signum()), ui)
            }
            _ => {}
        }
    }

    fn key_down(&mut self, key: Key) -> Option<Control> {
        match key {
            Key::Escape
                if self.input_state.prefers_keys && matches!(self.focus, Focus::Control(_)) => {}
            Key::Escape => return Some(Control::Back),
            Key::Space | Key::Enter => self.begin_stroke(false),
            Key::Delete | Key::Backspace => self.begin_stroke(true),
            Key::Left => self.arrow(Direction::Left),
            Key::Right => self.arrow(Direction::Right),
            Key::Up => self.arrow(Direction::Up),
            Key::Down => self.arrow(Direction::Down),
            _ => return None,
        }
        self.focus_map();
        (self.input_state.prefers_keys, self.notice) = (true, None);
        None
    }

    fn key_up(&mut self, key: Key) {
        if matches!(key, Key::Space | Key::Enter | Key::Delete | Key::Backspace) {
            self.end_drag();
        }
    }

    fn begin_stroke(&mut self, erases: bool) {
        if self.document.stroke().is_none() {
            let brush =
                if erases || self.is_erasing { self.brush().eraser() } else { self.brush() };
            let (spot, wall) =
                (self.cursor.spot(brush, self.extent()), self.cursor.wall(self.extent()));
            self.document.begin_stroke(Stroke::new(brush, self.tool, self.symmetry, spot, wall));
        }
    }

    fn move_cursor(&mut self, cursor: Cursor) {
        self.cursor = cursor;
        if let Some(stroke) = self.document.stroke() {
            self.document.drag_to(cursor.spot(stroke.brush, self.extent()));
        }
    }

    fn arrow(&mut self, direction: Direction) {
        let brush = self.document.stroke().map_or(self.brush(), |stroke| stroke.brush);
        self.move_cursor(self.cursor.stepped(direction, brush, self.extent()));
        self.viewport.reveal(&self.camera(), self.cursor.cell(self.extent()));
    }
}

/// A French keyboard types - with the key that is also the shortcut 6.
fn holds_digit(ui: &UiContext) -> bool {
    ui.tracker.held().iter().any(|it| matches!(it.button, Button::Key(Key::Character('0'..='9'))))
}

/// A pad works the editor as the keyboard does.
fn as_key(pressed: Button) -> Option<Key> {
    let button = match pressed {
        Button::Key(key) => return Some(key),
        Button::Pad(button) => button,
    };
    Some(match button {
        PadButton::Up => Key::Up,
        PadButton::Down => Key::Down,
        PadButton::Left => Key::Left,
        PadButton::Right => Key::Right,
        PadButton::South => Key::Space,
        PadButton::East => Key::Escape,
        PadButton::West => Key::Delete,
        PadButton::North | PadButton::Start => Key::Tab,
        _ => return None,
    })
}
