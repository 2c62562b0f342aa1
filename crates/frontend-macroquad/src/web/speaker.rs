//! Sound, made on the browser's audio thread so that a slow frame leaves no gap in it.
//!
//! That thread runs a second instance of this program (`web/speaker-thread.js`), in which only the
//! mixer is used. The two share no memory, so commands cross serialised.

#![expect(unsafe_code, reason = "calls JavaScript, and is called by it")]

use std::cell::RefCell;
use std::mem;

use skiffwick_audio::{Mixer, SoundCommand};

/// Web Audio asks for this many frames at a time.
const BLOCK_FRAMES: usize = 128;
const CHANNELS: usize = 2;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn speaker_is_running() -> bool;
    safe fn speaker_send(command: *const u8, size: usize);
}

#[link(wasm_import_module = "speaker")]
unsafe extern "C" {
    /// Writes the oldest command that `speaker_send` was given, and returns its length, or 0.
    fn receive(buffer: *mut u8, capacity: usize) -> usize;
    safe fn play(samples: *const f32, count: usize);
}

/// The game's end. A browser allows no sound until the player has pressed something. Until then
/// effects are dropped, and the latest music and volumes wait here.
#[derive(Default)]
pub struct Speaker {
    pending: Vec<SoundCommand>,
}

impl Speaker {
    pub fn send(&mut self, command: SoundCommand) {
        if speaker_is_running() {
            post(command);
        } else if matches!(command, SoundCommand::Music(_) | SoundCommand::Volumes { .. }) {
            self.pending.retain(|older| mem::discriminant(older) != mem::discriminant(&command));
            self.pending.push(command);
        }
    }

    /// Call it in every frame, before `send`.
    pub fn catch_up(&mut self) {
        if speaker_is_running() {
            self.pending.drain(..).for_each(post);
        }
    }
}

fn post(command: SoundCommand) {
    let bytes = command.to_bytes();
    speaker_send(bytes.as_ptr(), bytes.len());
}

/// The audio thread's end: applies the commands that have arrived, and plays one block.
#[unsafe(no_mangle)]
extern "C" fn play_block(sample_rate: u32) {
    thread_local!(static MIXER: RefCell<Option<Mixer>> = const { RefCell::new(None) });
    MIXER.with_borrow_mut(|mixer| {
        let mixer = mixer.get_or_insert_with(|| Mixer::new(sample_rate));
        while let Some(command) = next_command() {
            mixer.apply(command);
        }
        let mut block = [0.0; BLOCK_FRAMES * CHANNELS];
        mixer.fill(&mut block);
        play(block.as_ptr(), block.len());
    });
}

fn next_command() -> Option<SoundCommand> {
    let mut buffer = [0; SoundCommand::MAX_BYTES];
    // SAFETY: `receive` writes no more than `capacity` bytes, and keeps no pointer.
    let length = unsafe { receive(buffer.as_mut_ptr(), buffer.len()) };
    (length > 0).then(|| SoundCommand::from_bytes(&buffer[..length]).expect("`post` serialised it"))
}
