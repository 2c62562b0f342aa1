//! A second connection to minifb's window on X11, for what minifb cannot do there.
//!
//! minifb sends the whole picture every time, which costs more than all the rest of a frame; it
//! does not say when the window is uncovered; and it loses clicks that are shorter than a frame.

use std::error::Error;

use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use skiffwick_app::input::{InputEvent, PointerButton};
use skiffwick_render::{Colour, Frame, Image, Images, Renderer, Size, StripRenderer};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ButtonPressEvent, ChangeWindowAttributesAux, ConnectionExt as _, CreateGCAux,
    CreateWindowAux, EventMask, ImageFormat, ImageOrder, PropMode, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::input::Input;

const ICON_SIDE: i32 = 64;
/// The longest side that X11 allows.
const BOUNDLESS: u16 = i16::MAX as u16;

/// Sends the changed parts of each frame straight to the X server.
pub struct X11Presenter {
    connection: RustConnection,
    window: u32,
    context: u32,
    depth: u8,
    renderer: StripRenderer,
}

impl X11Presenter {
    /// Gives nothing on Wayland, or with a server that cannot be served this way.
    pub fn open(window: &minifb::Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        Self::connect(handle.window as u32).ok()
    }

    fn connect(window: u32) -> Result<Self, Box<dyn Error>> {
        let (connection, _) = RustConnection::connect(None)?;
        if (connection.setup().image_byte_order == ImageOrder::LSB_FIRST)
            != cfg!(target_endian = "little")
        {
            return Err("the server's bytes run the other way".into());
        }
        let depth = connection.get_geometry(window)?.reply()?.depth;
        let context = connection.generate_id()?;
        connection.create_gc(context, window, &CreateGCAux::new())?;
        let exposure = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
        connection.change_window_attributes(window, &exposure)?;

        // Only one client can hear a window's clicks, and minifb does. So ours go to an invisible
        // pane laid over it, through which keys still pass.
        let pane = connection.generate_id()?;
        let pointer =
            EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION;
        let (class, listening) =
            (WindowClass::INPUT_ONLY, CreateWindowAux::new().event_mask(pointer));
        connection
            .create_window(0, pane, window, 0, 0, BOUNDLESS, BOUNDLESS, 0, class, 0, &listening)?;
        connection.map_window(pane)?;

        let property = connection.intern_atom(false, b"_NET_WM_ICON")?.reply()?.atom;
        connection.change_property32(
            PropMode::REPLACE,
            window,
            property,
            AtomEnum::CARDINAL,
            &icon()?,
        )?;
        Ok(Self { connection, window, context, depth, renderer: StripRenderer::default() })
    }

    pub fn collect_events(&mut self, input: &Input) {
        let moved = |x: i16, y: i16| InputEvent::PointerMoved { x: x.into(), y: y.into() };
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            match event {
                Event::Expose(_) => self.renderer.invalidate(),
                Event::MotionNotify(motion) => input.push(moved(motion.event_x, motion.event_y)),
                Event::ButtonPress(press) => {
                    input.push(moved(press.event_x, press.event_y));
                    let event = wheel(&press).or(button(&press).map(InputEvent::PointerDown));
                    event.into_iter().for_each(|event| input.push(event));
                }
                Event::ButtonRelease(release) => {
                    button(&release)
                        .into_iter()
                        .for_each(|button| input.push(InputEvent::PointerUp(button)));
                }
                _ => {}
            }
        }
    }
}

impl Renderer for X11Presenter {
    /// Errors are let pass: a lost connection is minifb's too, and ends the program.
    fn present(&mut self, frame: &Frame, images: &Images) {
        self.renderer.send_changes(frame, images, |part, pixels| {
            _ = self.connection.put_image(
                ImageFormat::Z_PIXMAP,
                self.window,
                self.context,
                part.width as u16,
                part.height as u16,
                part.x as i16,
                part.y as i16,
                0,
                self.depth,
                bytemuck::cast_slice(pixels),
            );
        });
        _ = self.connection.flush();
    }
}

fn button(event: &ButtonPressEvent) -> Option<PointerButton> {
    match event.detail {
        1 => Some(PointerButton::Primary),
        2 => Some(PointerButton::Middle),
        3 => Some(PointerButton::Secondary),
        _ => None,
    }
}

/// X11 reports each notch of the wheel as a press of a fourth or fifth button.
fn wheel(event: &ButtonPressEvent) -> Option<InputEvent> {
    match event.detail {
        4 => Some(InputEvent::Wheel(1)),
        5 => Some(InputEvent::Wheel(-1)),
        _ => None,
    }
}

/// As window managers want it: the width, the height, and then `0xAARRGGBB` with straight alpha.
fn icon() -> Result<Vec<u32>, Box<dyn Error>> {
    let image = Image::from_svg(skiffwick_app::ICON, Size::new(ICON_SIDE, ICON_SIDE))?;
    let pack = |Colour { red, green, blue, alpha }| u32::from_be_bytes([alpha, red, green, blue]);
    Ok([ICON_SIDE as u32; 2].into_iter().chain(image.colours().map(pack)).collect())
}
