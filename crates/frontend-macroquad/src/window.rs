//! The window, or the page's canvas.

use macroquad::conf::Conf;
use macroquad::miniquad::{self, conf::Icon, conf::Platform};
use macroquad::texture::FilterMode;
use skiffwick_app::ICON;
use skiffwick_render::{Colour, Image, Size};

use crate::gpu;

pub fn configuration(title: &str, size: Size, fullscreen: bool) -> Conf {
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: title.into(),
            window_width: size.width,
            window_height: size.height,
            fullscreen,
            high_dpi: true,
            icon: icon(),
            platform: Platform { linux_wm_class: "skiffwick", ..Platform::default() },
            ..miniquad::conf::Conf::default()
        },
        default_filter_mode: FilterMode::Nearest,
        // macroquad wants a batch to be smaller than its capacity, not just as small.
        draw_call_vertex_capacity: 4 * gpu::QUADS_IN_A_BATCH + 1,
        draw_call_index_capacity: 6 * gpu::QUADS_IN_A_BATCH + 1,
        ..Conf::default()
    }
}

/// In the display's real pixels, where macroquad's own functions would scale them.
pub fn size() -> Size {
    let (width, height) = miniquad::window::screen_size();
    Size::new((width as i32).max(1), (height as i32).max(1))
}

fn icon() -> Option<Icon> {
    fn rgba<const BYTES: usize>(side: i32) -> Option<[u8; BYTES]> {
        let image = Image::from_svg(ICON, Size::new(side, side)).ok()?;
        let bytes = image
            .colours()
            .flat_map(|Colour { red, green, blue, alpha }| [red, green, blue, alpha]);
        bytes.collect::<Vec<u8>>().try_into().ok()
    }
    Some(Icon { small: rgba(16)?, medium: rgba(32)?, big: rgba(64)? })
}
