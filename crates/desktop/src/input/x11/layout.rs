//! The keyboard's layouts, which XKB calls groups. Xlib keeps a copy of them.

use std::ffi::{c_int, c_uint};
use std::{mem, ptr};

use skiffwick_app::input::Key;
use x11_dl::xlib::{self, XEvent, XKeyEvent, XkbStateNotifyEvent};

use super::connection::Connection;
use super::keysyms;
use crate::input::places;

const CORE_KEYBOARD: c_uint = 0x100;
/// Where the group goes among the bits of the modifiers.
const GROUP_SHIFT: u8 = 13;
/// X11's key codes are Linux's and this.
const CODE_OFFSET: u8 = 8;
/// Windows has other codes for these.
const RARE_PLACES: [(u8, Key); 2] = [(89, Key::BESIDE_RIGHT_SHIFT), (124, Key::BESIDE_BACKSPACE)];

/// Names keys, and follows the layout that is in use.
pub struct Layout {
    connection: Connection,
    /// The type of all XKB's events.
    xkb_event: c_int,
    group: u8,
}

impl Layout {
    /// Gives nothing if the server has no XKB.
    pub fn follow(connection: Connection) -> Option<Self> {
        let Connection { xlib, display } = connection;
        let ([mut opcode, mut xkb_event, mut error], mut major, mut minor) = ([0; 3], 1, 0);
        // SAFETY: the display is open, and the rest is plain data or may be null.
        unsafe {
            let query = xlib.XkbQueryExtension;
            if query(display, &mut opcode, &mut xkb_event, &mut error, &mut major, &mut minor) == 0
            {
                return None;
            }
            // Or a held key would come up before each repeat.
            (xlib.XkbSetDetectableAutoRepeat)(display, xlib::True, ptr::null_mut());
            let (kind, group) = (xlib::XkbStateNotify as c_uint, xlib::XkbGroupStateMask);
            (xlib.XkbSelectEventDetails)(display, CORE_KEYBOARD, kind, group, group);
            let mut state = mem::zeroed();
            (xlib.XkbGetState)(display, CORE_KEYBOARD, &mut state);
            Some(Self { connection, xkb_event, group: state.group })
        }
    }

    /// Returns whether the event may have changed the legends.
    pub fn observe(&mut self, event: &mut XEvent) -> bool {
        if event.get_type() == xlib::MappingNotify {
            // SAFETY: its type says that this is the field that it holds.
            unsafe { (self.connection.xlib.XRefreshKeyboardMapping)(&mut event.mapping) };
            return true;
        }
        // SAFETY: an event is plain data, with room for any kind.
        let state = unsafe { &*ptr::from_mut(event).cast::<XkbStateNotifyEvent>() };
        let is_new_group = state.type_ == self.xkb_event && state.xkb_type == xlib::XkbStateNotify;
        if is_new_group {
            self.group = state.group as u8;
        }
        is_new_group
    }

    /// The same in every group, so that a key which is held through a change still comes up.
    pub fn key(&self, code: u8) -> Key {
        let by_place = || all_places().find(|place| place.0 == code).map(|place| place.1);
        keysyms::named_key(self.symbol(code, 0)).or_else(by_place).unwrap_or(Key::Other)
    }

    pub fn legends(&self) -> Vec<(Key, char)> {
        self.legends_of(self.group)
    }

    pub fn legends_of(&self, group: u8) -> Vec<(Key, char)> {
        let legend = |(code, key)| Some((key, keysyms::legend(self.symbol(code, group))?));
        all_places().filter_map(legend).collect()
    }

    /// What a press types, with the modifiers that were held.
    pub fn text(&self, press: &XKeyEvent) -> Option<char> {
        let (mut press, mut symbol) = (*press, 0);
        let lookup = self.connection.xlib.XLookupString;
        // SAFETY: the event came from an open display. Only the symbol is asked for.
        unsafe { lookup(&mut press, ptr::null_mut(), 0, &mut symbol, ptr::null_mut()) };
        keysyms::text(symbol as u32)
    }

    /// With no modifier held.
    fn symbol(&self, code: u8, group: u8) -> u32 {
        let Connection { xlib, display } = self.connection;
        let (state, mut unused, mut symbol) = (c_uint::from(group) << GROUP_SHIFT, 0, 0);
        // SAFETY: the display is open, and Xlib checks the code.
        unsafe { (xlib.XkbLookupKeySym)(display, code, state, &mut unused, &mut symbol) };
        symbol as u32
    }
}

fn all_places() -> impl Iterator<Item = (u8, Key)> {
    places::all().chain(RARE_PLACES).map(|(code, key)| (code + CODE_OFFSET, key))
}
