//! Sends the synthesiser's samples to the sound device. With no device, the game is silent.

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(not(target_os = "linux"))]
#[path = "cpal.rs"]
mod device;

use std::sync::mpsc::{self, SyncSender};
use std::thread;

use skiffwick_audio::SoundCommand;

/// Far more than a frame sends. The queue is bounded so that sending never allocates.
const QUEUE_LENGTH: usize = 512;

/// The sending end of the sound thread.
pub struct Speaker(SyncSender<SoundCommand>);

impl Speaker {
    /// Returns at once: the device is opened on a thread of its own, which ends if there is none.
    pub fn open() -> Self {
        let (sender, commands) = mpsc::sync_channel(QUEUE_LENGTH);
        _ = thread::Builder::new().name("sound".to_owned()).spawn(move || device::play(commands));
        Self(sender)
    }

    pub fn send(&self, command: SoundCommand) {
        _ = self.0.try_send(command);
    }
}
