//! Turns the mouse, the keyboard and pads into edits.

use skiffwick_core::geometry::Point;
use skiffwick_core::maze::{Direction, Tile};
use skiffwick_ui::input::{
    Button, Input, InputEvent, Key, Nav, NavDirection, PadButton, PointerButton, TouchPhase,
};

use super::control::Control;
use super::layout::Group;
use super::state::{Editor, Focus, InputState};
use super::viewport::Cursor;
use crate::model::{Brush, Stroke};

impl Editor {
    /// Returns a control that was pressed, if the editor cannot handle it alone.
    pub fn input(&mut self, input: &Input) -> Option<Control> {
        let control = self.interpret(input)?;
        // Whoever chose by key has not had the pointer over the button to see its hint.
        self.notice =
            matches!(control, Control::Paint(_) | Control::Tool(_)).then(|| control.hint().into());
        self.document.end_stroke();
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
            Control::Setting(setting) => self.document.adjust(setting, 1),
            Control::Problems => self.go_to_first_problem(),
            Control::Undo => self.document.undo(),
            Control::Redo => self.document.redo(),
            _ => return Some(control),
        }
        None
    }

    fn go_to_first_problem(&mut self) {
        if let Some(cell) =
            self.document.problems().iter().find_map(|problem| problem.cells.first())
        {
            (self.cursor, self.focus) = (Cursor(cell.centre()), Focus::Map);
            self.viewport.centre_on(cell.centre());
        }
    }

    /// Returns a control that was pressed, for the screen to act on.
    fn interpret(&mut self, input: &Input) -> Option<Control> {
        let (x, y) = input.pointer;
        match (input.event, input.pressed.and_then(as_key)) {
            (_, Some(key)) => return self.key_down(key),
            (InputEvent::PointerMoved { .. }, _) => self.point_at(x, y),
            (InputEvent::PointerDown(button), _) => return self.press(button, x, y),
            (InputEvent::PointerUp(_), _) => self.end_drag(),
            (InputEvent::Wheel(notches), _) => self.wheel(notches),
            (InputEvent::Touch { phase, .. }, _) => {
                self.point_at(x, y);
                match phase {
                    TouchPhase::Began if self.focus == Focus::Map => self.begin_stroke(false),
                    TouchPhase::Ended => self.end_drag(),
                    _ => {}
                }
            }
            // Shortcuts go by what is typed, so that they work on every keyboard layout.
            (InputEvent::Text(typed), _) if !self.input_state.holds_control => {
                return self.shortcut(typed);
            }
            (InputEvent::KeyUp(key), _) => self.key_up(key),
            (InputEvent::PadUp(_, button), _) => self.key_up(as_key(Button::Pad(button))?),
            (InputEvent::FocusLost, _) => self.release_input(),
            // A held move repeats. Here W, A, S and D are shortcuts, so only an arrow counts.
            _ => match input.nav {
                Some(Nav::Move(direction)) if self.input_state.holds_arrow => {
                    self.arrow(match direction {
                        NavDirection::Up => Direction::Up,
                        NavDirection::Down => Direction::Down,
                        NavDirection::Left => Direction::Left,
                        NavDirection::Right => Direction::Right,
                    })
                }
                _ => {}
            },
        }
        None
    }

    /// Releases every held button, for when another screen will get the release events.
    pub fn release_input(&mut self) {
        self.end_drag();
        (self.input_state.holds_shift, self.input_state.holds_control) = (false, false);
    }

    fn point_at(&mut self, x: i32, y: i32) {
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
        } else {
            let button = self.layout.button_at(x, y);
            let focus = button.map_or(Focus::Nothing, |button| Focus::Control(button.control));
            if std::mem::replace(&mut self.focus, focus) != focus && button.is_some() {
                self.notice = None;
            }
        }
    }

    fn is_over_minimap(&self) -> bool {
        self.camera().scrolls() && self.minimap.contains(self.input_state.x, self.input_state.y)
    }

    fn press(&mut self, button: PointerButton, x: i32, y: i32) -> Option<Control> {
        self.notice = None;
        self.point_at(x, y);
        match (self.focus, button) {
            (_, PointerButton::Middle) => self.input_state.is_panning = true,
            (Focus::Map, _) => self.begin_stroke(button == PointerButton::Secondary),
            (Focus::Control(Control::Setting(_)), _) => {
                let [less, more] = self.layout.arrows(&self.layout.button_at(x, y)?);
                self.step_setting(i32::from(more.contains(x, y)) - i32::from(less.contains(x, y)));
            }
            (Focus::Control(control), PointerButton::Primary) => return Some(control),
            (Focus::Nothing, _) if self.is_over_minimap() => {
                let (world, map) = (self.extent().in_units(), self.minimap);
                let point = Point::new(
                    world.x / map.width * (x - map.x),
                    world.y / map.height * (y - map.y),
                );
                self.viewport.centre_on(point);
            }
            _ => {}
        }
        None
    }

    fn end_drag(&mut self) {
        self.input_state.is_panning = false;
        self.document.end_stroke();
    }

    fn wheel(&mut self, notches: i32) {
        let InputState { x, y, .. } = self.input_state;
        let camera = self.camera();
        if camera.area().contains(x, y) && notches != 0 {
            self.viewport.zoom(&camera, notches > 0, camera.point_at(x, y));
        } else {
            self.step_setting(notches.signum());
        }
    }

    fn shortcut(&mut self, typed: char) -> Option<Control> {
        // On many layouts, + needs Shift and = does not.
        let key = if typed == '=' { '+' } else { typed.to_ascii_uppercase() };
        self.layout
            .buttons
            .iter()
            .map(|button| button.control)
            .find(|control| control.key() == Some(key))
    }

    fn key_down(&mut self, key: Key) -> Option<Control> {
        self.input_state.note_modifier(key, true);
        self.input_state.holds_arrow = matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
        match (key, self.focus) {
            (Key::Character('Z'), _)
                if self.input_state.holds_control && self.input_state.holds_shift =>
            {
                return Some(Control::Redo);
            }
            (Key::Character(letter), _) if self.input_state.holds_control => {
                return self.shortcut(letter);
            }
            (Key::Escape, Focus::Control(_)) if self.input_state.prefers_keys => {
                self.focus = Focus::Map
            }
            (Key::Escape, _) => return Some(Control::Back),
            (Key::Space | Key::Enter, Focus::Control(control)) => return Some(control),
            (Key::Space | Key::Enter, _) => self.begin_stroke(false),
            (Key::Delete | Key::Backspace, Focus::Map) => self.begin_stroke(true),
            (Key::Tab, _) => self.next_group(),
            (Key::Left, _) => self.arrow(Direction::Left),
            (Key::Right, _) => self.arrow(Direction::Right),
            (Key::Up, _) => self.arrow(Direction::Up),
            (Key::Down, _) => self.arrow(Direction::Down),
            _ => return None,
        }
        (self.input_state.prefers_keys, self.notice) = (true, None);
        None
    }

    fn key_up(&mut self, key: Key) {
        self.input_state.note_modifier(key, false);
        if matches!(key, Key::Space | Key::Enter | Key::Delete | Key::Backspace) {
            self.end_drag();
        }
    }

    fn begin_stroke(&mut self, erases: bool) {
        if self.document.stroke().is_none() {
            let brush = if erases { self.brush().eraser() } else { self.brush() };
            let (spot, wall) =
                (self.cursor.spot(brush, self.extent()), self.cursor.wall(self.extent()));
            self.document.begin_stroke(Stroke::new(brush, self.tool, self.symmetry, spot, wall));
            self.focus = Focus::Map;
        }
    }

    fn move_cursor(&mut self, cursor: Cursor) {
        self.cursor = cursor;
        if let Some(stroke) = self.document.stroke() {
            self.document.drag_to(cursor.spot(stroke.brush, self.extent()));
        }
    }

    fn arrow(&mut self, direction: Direction) {
        match self.focus {
            Focus::Control(Control::Setting(_))
                if direction.is_horizontal() && self.input_state.prefers_keys =>
            {
                self.step_setting(direction.step().x);
            }
            Focus::Control(control) if self.input_state.prefers_keys => {
                self.focus =
                    Focus::Control(self.layout.beside(control, direction).unwrap_or(control));
            }
            _ => {
                self.focus = Focus::Map;
                let brush = self.document.stroke().map_or(self.brush(), |stroke| stroke.brush);
                self.move_cursor(self.cursor.stepped(direction, brush, self.extent()));
                self.viewport.reveal(&self.camera(), self.cursor.cell(self.extent()));
            }
        }
    }

    fn step_setting(&mut self, steps: i32) {
        if let Focus::Control(Control::Setting(setting)) = self.focus {
            self.document
                .adjust(setting, if self.input_state.holds_shift { steps * 10 } else { steps });
        }
    }

    fn next_group(&mut self) {
        self.end_drag();
        let buttons = || self.layout.buttons.iter();
        let focused = buttons().find(|button| self.focus == Focus::Control(button.control));
        let next = match focused.map(|button| button.group) {
            None => Some(Group::Paints),
            Some(Group::Paints) => Some(Group::Settings),
            Some(Group::Settings) => Some(Group::Commands),
            Some(Group::Commands) => None,
        };
        let first = buttons().find(|button| Some(button.group) == next);
        self.focus = first.map_or(Focus::Map, |button| Focus::Control(button.control));
    }
}

impl InputState {
    fn note_modifier(&mut self, key: Key, is_down: bool) {
        match key {
            Key::LeftShift | Key::RightShift => self.holds_shift = is_down,
            Key::LeftControl | Key::RightControl => self.holds_control = is_down,
            _ => {}
        }
    }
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
