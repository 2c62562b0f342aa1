//! The window, as a [`Renderer`].

use minifb::{ScaleMode, WindowOptions};
use skiffwick_render::{Frame, Images, Renderer, Size, SoftwareRenderer};

#[cfg(target_os = "linux")]
use crate::x11::X11Presenter;

/// The minifb window, and whichever way of presenting it allows.
pub struct Window {
    #[cfg(target_os = "linux")]
    presenter: Option<X11Presenter>,
    pub minifb: minifb::Window,
    /// Unused, and so empty, while there is a presenter.
    software: SoftwareRenderer,
}

impl Window {
    pub fn open(size: Size) -> Result<Self, String> {
        // Until the frame after a resize, the old picture is shown as it is: scaling is slow.
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let (width, height) = (size.width as usize, size.height as usize);
        let mut window = minifb::Window::new(skiffwick_desktop::TITLE, width, height, options)
            .map_err(|error| match error {
                minifb::Error::WindowCreate(cause) => cause,
                other => other.to_string(),
            })?;
        window.set_target_fps(0);
        Ok(Self {
            #[cfg(target_os = "linux")]
            presenter: x11_id(&window).and_then(|id| X11Presenter::open(id as u32)),
            minifb: window,
            software: SoftwareRenderer::default(),
        })
    }

    pub fn size(&self) -> Size {
        let (width, height) = self.minifb.get_size();
        Size::new(width.max(1) as i32, height.max(1) as i32)
    }

    pub fn is_open(&self) -> bool {
        self.minifb.is_open()
    }

    /// Has minifb fetch its events.
    pub fn update(&mut self) {
        self.minifb.update();
        #[cfg(target_os = "linux")]
        if let Some(presenter) = &mut self.presenter {
            presenter.watch_for_exposure();
        }
    }
}

#[cfg(target_os = "linux")]
pub fn x11_id(window: &minifb::Window) -> Option<std::ffi::c_ulong> {
    use raw_window_handle::{HasWindowHandle, RawWindowHandle};
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => Some(handle.window),
        _ => None,
    }
}

impl Renderer for Window {
    fn present(&mut self, frame: &Frame, images: &Images) {
        #[cfg(target_os = "linux")]
        if let Some(presenter) = &mut self.presenter {
            return presenter.present(frame, images);
        }
        self.software.present(frame, images);
        if self.software.repainted().next().is_some() {
            let picture = self.software.picture();
            let Size { width, height } = picture.size();
            if self
                .minifb
                .update_with_buffer(picture.pixels(), width as usize, height as usize)
                .is_err()
            {
                // So that the next frame tries again.
                self.software.invalidate();
            }
        }
    }
}
