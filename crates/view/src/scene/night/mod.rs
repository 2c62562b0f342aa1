//! What only the long night shows: its weather, and what its charms do.

mod effects;
mod info;
mod lights;
mod weather;

pub use effects::on_event;
pub use info::Info;
pub use lights::draw as draw_lights;
pub use weather::{draw as draw_weather, sprites_of};
