//! A second connection to minifb's window on X11, for what minifb cannot do there.
//!
//! minifb sends the whole picture every time, which costs more than all the rest of a frame, and it
//! does not say when the window is uncovered.

use std::error::Error;

use skiffwick_render::{Colour, Frame, Image, Images, Renderer, Size, StripRenderer};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, CreateGCAux, EventMask, ImageFormat,
    ImageOrder, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

const ICON_SIDE: i32 = 64;

/// Sends the changed parts of each frame straight to the X server.
pub struct X11Presenter {
    connection: RustConnection,
    window: u32,
    context: u32,
    depth: u8,
    renderer: StripRenderer,
}

impl X11Presenter {
    /// Gives nothing with a server that cannot be served this way.
    pub fn open(window: u32) -> Option<Self> {
        Self::connect(window).ok()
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

    /// Call it once in every frame, so that what was covered is sent again.
    pub fn watch_for_exposure(&mut self) {
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            if let Event::Expose(_) = event {
                self.renderer.invalidate();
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

/// As window managers want it: the width, the height, and then `0xAARRGGBB` with straight alpha.
fn icon() -> Result<Vec<u32>, Box<dyn Error>> {
    let image = Image::from_svg(skiffwick_app::ICON, Size::new(ICON_SIDE, ICON_SIDE))?;
    let pack = |Colour { red, green, blue, alpha }| u32::from_be_bytes([alpha, red, green, blue]);
    Ok([ICON_SIDE as u32; 2].into_iter().chain(image.colours().map(pack)).collect())
}
