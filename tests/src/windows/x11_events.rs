//! The events that both programs get on X11, read from a bare window.

use std::collections::VecDeque;
use std::ffi::CString;

use skiffwick_app::input::InputEvent::{self, *};
use skiffwick_app::input::{Key, WHEEL_NOTCH};
use skiffwick_desktop::input::{X11Input, X11Window};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, WindowClass};

use super::*;

const W: Key = Key::Character('W');

struct Listener {
    screen: Screen,
    window: u32,
    input: X11Input,
}

impl Listener {
    fn start(layout: &str) -> Result<Self> {
        let screen = Screen::start(WIDTH, HEIGHT)?;
        screen.run(&format!("setxkbmap {layout}"))?;
        let window = bare_window(&screen)?;
        let display = CString::new(screen.display.as_str())?;
        let input = X11Input::open_on(Some(&display), X11Window::Id(window.into()), "");
        screen.set_focus(window)?;
        Ok(Self { screen, window, input: input.context("Xlib would not connect")? })
    }

    /// The events up to the point where there are enough.
    fn hear(&mut self, is_enough: impl Fn(&[InputEvent]) -> bool) -> Result<Vec<InputEvent>> {
        let mut events = VecDeque::new();
        wait_for("events", || {
            self.input.collect(&mut events, false);
            Ok(is_enough(events.make_contiguous()).then_some(()))
        })?;
        Ok(events.into())
    }

    /// All that has happened, but for legends and focus. A tap of Esc marks its end.
    fn hear_all(&mut self) -> Result<Vec<InputEvent>> {
        self.screen.set_focus(self.window)?;
        self.screen.tap("9")?;
        let mut events = self.hear(|it| it.contains(&KeyUp(Key::Escape)))?;
        events.retain(|event| !matches!(event, Legend(..) | FocusGained | FocusLost));
        events.truncate(events.len() - 2);
        Ok(events)
    }
}

fn bare_window(screen: &Screen) -> Result<u32> {
    let (connection, root) = (&screen.connection, screen.root());
    let (id, class) = (connection.generate_id()?, WindowClass::INPUT_OUTPUT);
    connection.create_window(0, id, root, 0, 0, 100, 100, 0, class, 0, &CreateWindowAux::new())?;
    connection.map_window(id)?.check()?;
    Ok(id)
}

fn with_listener(layout: &str, test: impl Fn(&mut Listener) -> Result<()>) {
    if has_tools(Screen::TOOLS) && has_tools(&["setxkbmap"]) {
        test(&mut Listener::start(layout).unwrap()).unwrap();
    }
}

#[test]
fn legends_come_before_the_first_press_and_at_each_change_of_group_or_layout() {
    with_listener("fr,ru -option grp:caps_toggle", |listener| {
        listener.screen.tap("25")?;
        let french = listener.hear(|it| it.contains(&KeyUp(W)))?;
        assert!(french.ends_with(&[KeyDown(W), Text('z'), KeyUp(W)]), "{french:?}");
        for (key, legend) in [(W, 'z'), (Key::Character('['), '^'), (Key::BESIDE_LEFT_SHIFT, '<')] {
            assert!(french.contains(&Legend(key, legend)), "{legend}");
        }
        listener.screen.tap("66")?;
        listener.hear(|it| it.contains(&Legend(W, 'ц')))?;
        listener.screen.run("setxkbmap gr")?;
        listener.hear(|it| it.contains(&Legend(W, 'ς'))).map(drop)
    });
}

#[test]
fn a_held_key_repeats_without_coming_up() {
    with_listener("ru", |listener| {
        let thrice = |it: &[InputEvent]| it.iter().filter(|&&it| it == Text('ц')).count() >= 3;
        listener.screen.run("xdotool keydown 25")?;
        let events = listener.hear(thrice)?;
        assert!(events.ends_with(&[KeyDown(W), Text('ц')].repeat(3)), "{events:?}");
        Ok(())
    });
}

#[test]
fn every_key_arrives_and_a_shortcut_types_nothing() {
    with_listener("de", |listener| {
        let tap = |key| [KeyDown(key), KeyUp(key)];
        // A dead key, the keypad's 8 and Enter, Menu and Super.
        let keys = [Key::Character('='), Key::Keypad(8), Key::Enter, Key::Menu, Key::Other];
        listener.screen.tap("21 80 104 135 133")?;
        assert_eq!(listener.hear_all()?, keys.map(tap).concat());
        let [down, up] = tap(Key::LeftControl);
        listener.screen.tap("37+25")?;
        let shortcut = listener.hear_all()?;
        assert_eq!(shortcut, [down, KeyDown(W), KeyUp(W), up]);
        Ok(())
    });
}

#[test]
fn what_is_typed_into_another_window_is_not_heard() {
    with_listener("us", |listener| {
        listener.screen.set_focus(bare_window(&listener.screen)?)?;
        listener.screen.tap("25 26 27")?;
        assert_eq!(listener.hear_all()?, []);
        Ok(())
    });
}

#[test]
fn each_notch_of_the_wheel_is_its_distance() {
    with_listener("us", |listener| {
        listener.screen.run("xdotool mousemove 50 50 click 4 click 5 click 5")?;
        let mut events = listener.hear_all()?;
        events.retain(|event| !matches!(event, PointerMoved { .. }));
        assert_eq!(events, [WHEEL_NOTCH, -WHEEL_NOTCH, -WHEEL_NOTCH].map(Wheel));
        Ok(())
    });
}
