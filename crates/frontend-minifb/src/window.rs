//! The window, as a [`Renderer`].

use minifb::{ScaleMode, WindowOptions};
use skiffwick_app::input::InputEvent;
use skiffwick_render::{Frame, Images, Renderer, Size, SoftwareRenderer};

use crate::input::Input;
#[cfg(target_os = "linux")]
use crate::x11::X11Presenter;

/// The minifb window, and whichever way of presenting it allows.
pub struct Window {
    #[cfg(target_os = "linux")]
    presenter: Option<X11Presenter>,
    window: minifb::Window,
    /// Unused, and so empty, while there is a presenter.
    software: SoftwareRenderer,
}

impl Window {
    pub fn open(size: Size, input: &Input) -> Result<Self, String> {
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
        window.set_input_callback(input.keyboard());
        Ok(Self {
            #[cfg(target_os = "linux")]
            presenter: X11Presenter::open(&window),
            window,
            software: SoftwareRenderer::default(),
        })
    }

    pub fn size(&self) -> Size {
        let (width, height) = self.window.get_size();
        Size::new(width.max(1) as i32, height.max(1) as i32)
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub fn collect_events(&mut self, input: &mut Input) {
        self.window.update();
        self.collect_pointer_events(input);
        input.poll_focus(self.window.is_active());
        if !self.window.is_open() {
            input.push(InputEvent::Close);
        }
    }

    fn collect_pointer_events(&mut self, input: &mut Input) {
        #[cfg(target_os = "linux")]
        if let Some(presenter) = &mut self.presenter {
            return presenter.collect_events(input);
        }
        input.poll_pointer(&self.window);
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
                .window
                .update_with_buffer(picture.pixels(), width as usize, height as usize)
                .is_err()
            {
                // So that the next frame tries again.
                self.software.invalidate();
            }
        }
    }
}
