//! Game pads, which may come and go at any time.

#[cfg(any(feature = "pads", not(target_os = "linux")))]
mod device;
#[cfg(any(feature = "pads", not(target_os = "linux"), test))]
mod steering;

use skiffwick_app::input::InputSource;

/// The events of every pad, or `None` if this build or this system has no way to read them.
pub fn open() -> Option<Box<dyn InputSource>> {
    cfg_select! {
        any(feature = "pads", not(target_os = "linux")) => { Some(Box::new(device::Pads::open()?)) }
        _ => { None }
    }
}
