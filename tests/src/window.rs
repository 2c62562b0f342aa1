//! A program's window, treated as a player and a window manager would treat it.

use std::process::{Command, ExitStatus};

use anyhow::{Result, ensure};
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask, ImageFormat,
    Rectangle,
};

use crate::{Picture, Running, Screen, wait_for};

impl Screen {
    /// Starts a program, and waits for its window to appear. There is no window manager.
    pub fn open(&self, command: &mut Command) -> Result<Window<'_>> {
        let earlier = self.visible_windows()?;
        let mut process = Running::start(command.env("DISPLAY", &self.display))?;
        let id = wait_for("a window", || {
            let status = process.0.try_wait()?;
            ensure!(status.is_none(), "the program ended: {status:?}");
            Ok(self.visible_windows()?.into_iter().find(|id| !earlier.contains(id)))
        })?;
        let window = Window { screen: self, id, process };
        window.focus()?;
        Ok(window)
    }
}

pub struct Window<'a> {
    pub screen: &'a Screen,
    pub id: u32,
    pub process: Running,
}

/// The next program may be given the same id, so this window has to be gone first.
impl Drop for Window<'_> {
    fn drop(&mut self) {
        _ = self.process.0.kill();
        let is_gone = || Ok((!self.screen.visible_windows()?.contains(&self.id)).then_some(()));
        _ = wait_for("the window to go", is_gone);
    }
}

impl Window<'_> {
    pub fn focus(&self) -> Result<()> {
        self.screen.set_focus(self.id)
    }

    /// Also moves the window to the corner, since only what is on the screen can be seen.
    pub fn resize(&self, width: u16, height: u16) -> Result<()> {
        let place =
            ConfigureWindowAux::new().x(0).y(0).width(u32::from(width)).height(u32::from(height));
        Ok(self.screen.connection.configure_window(self.id, &place)?.check()?)
    }

    /// The bytes of a property such as `WM_NAME`.
    pub fn property(&self, name: &str) -> Result<Vec<u8>> {
        let request = self.screen.connection.get_property(
            false,
            self.id,
            self.atom(name)?,
            AtomEnum::ANY,
            0,
            1 << 20,
        )?;
        Ok(request.reply()?.value)
    }

    pub fn picture(&self) -> Result<Picture> {
        let geometry = self.screen.connection.get_geometry(self.id)?.reply()?;
        self.picture_of(Rectangle { x: 0, y: 0, width: geometry.width, height: geometry.height })
    }

    pub fn picture_of(&self, Rectangle { x, y, width, height }: Rectangle) -> Result<Picture> {
        let image = self
            .screen
            .connection
            .get_image(ImageFormat::Z_PIXMAP, self.id, x, y, width, height, u32::MAX)?
            .reply()?;
        let pixels =
            image.data.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]);
        Ok(Picture { width: width.into(), pixels: pixels.collect() })
    }

    /// Waits until the window shows what `is_wanted`.
    pub fn wait_to_see(
        &self,
        what: &str,
        mut is_wanted: impl FnMut(&Picture) -> bool,
    ) -> Result<Picture> {
        wait_for(what, || Ok(Some(self.picture()?).filter(&mut is_wanted)))
    }

    /// As the close button does. The program must then end, and with success.
    pub fn close(mut self) -> Result<()> {
        let message = [self.atom("WM_DELETE_WINDOW")?, x11rb::CURRENT_TIME, 0, 0, 0];
        let event = ClientMessageEvent::new(32, self.id, self.atom("WM_PROTOCOLS")?, message);
        self.screen.connection.send_event(false, self.id, EventMask::NO_EVENT, event)?.check()?;
        let status = self.wait_for_exit()?;
        ensure!(status.success(), "the program ended with {status}");
        Ok(())
    }

    pub fn wait_for_exit(&mut self) -> Result<ExitStatus> {
        wait_for("the program to end", || Ok(self.process.0.try_wait()?))
    }

    fn atom(&self, name: &str) -> Result<u32> {
        Ok(self.screen.connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
    }
}
