//! ALSA, loaded at run time so that neither building nor playing needs it.

#![expect(unsafe_code, reason = "calls a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use libloading::{Library, Symbol};
use skiffwick_audio::{Mixer, SoundCommand};

const SAMPLE_RATE: u32 = 48_000;
const FRAMES_A_WRITE: usize = 256;
const WRITE_TIME: Duration =
    Duration::from_micros(1_000_000 * FRAMES_A_WRITE as u64 / SAMPLE_RATE as u64);
/// With one write waiting behind it and a frame to see the key, an effect is heard within 50 ms.
const BUFFER_TIME: Duration = Duration::from_millis(26);

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;

struct Device<'a> {
    pcm: Pcm,
    write: Symbol<'a, Write>,
    recover: Symbol<'a, Recover>,
}

impl<'a> Device<'a> {
    fn open(library: &'a Library) -> Option<Self> {
        /// ALSA would otherwise print a screenful on a machine with no sound card.
        extern "C" fn say_nothing() {}

        let (mut pcm, latency) = (ptr::null_mut(), BUFFER_TIME.as_micros() as c_uint);
        // SAFETY: the types are those of alsa/pcm.h, and `pcm` is used only once it is open.
        unsafe {
            library.get::<SetErrorHandler>(b"snd_lib_error_set_handler").ok()?(say_nothing);
            let open = library.get::<Open>(b"snd_pcm_open").ok()?;
            let set_params = library.get::<SetParams>(b"snd_pcm_set_params").ok()?;
            let (write, recover) =
                (library.get(b"snd_pcm_writei").ok()?, library.get(b"snd_pcm_recover").ok()?);
            let is_ready = open(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) >= 0
                && set_params(
                    pcm,
                    FORMAT_S16_LE,
                    ACCESS_RW_INTERLEAVED,
                    2,
                    SAMPLE_RATE,
                    1,
                    latency,
                ) >= 0;
            is_ready.then_some(Self { pcm, write, recover })
        }
    }

    /// Waits until there is room. `None` if the device has gone.
    fn write(&self, mut frames: &[[i16; 2]]) -> Option<()> {
        while !frames.is_empty() {
            // SAFETY: the device is open, and the pointer and length are those of one slice.
            let written =
                unsafe { (self.write)(self.pcm, frames.as_ptr().cast(), frames.len() as c_ulong) };
            match usize::try_from(written) {
                Ok(written) => frames = frames.get(written..)?,
                // SAFETY: the device is open. It has run dry, as it does after every silence.
                Err(_) if unsafe { (self.recover)(self.pcm, written as c_int, 1) } >= 0 => {}
                Err(_) => return None,
            }
        }
        Some(())
    }
}

/// Runs until the game or the device goes away.
pub fn play(commands: Receiver<SoundCommand>) -> Option<()> {
    // SAFETY: loading ALSA runs no code that has preconditions. It is never unloaded, since its
    // plug-ins may have threads of their own.
    let library = Box::leak(Box::new(unsafe { Library::new("libasound.so.2") }.ok()?));
    let device = Device::open(library)?;
    let mut mixer = Mixer::new(SAMPLE_RATE);
    let mut samples = [[0.0; 2]; FRAMES_A_WRITE];
    let mut written_until = Instant::now();
    loop {
        while mixer.is_silent() {
            mixer.apply(commands.recv().ok()?);
        }
        commands.try_iter().for_each(|command| mixer.apply(command));
        mixer.fill(samples.as_flattened_mut());
        device
            .write(&samples.map(|frame| {
                frame.map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le())
            }))?;

        // A real device makes the write wait. A null or file device does not, and would take a whole core.
        let now = Instant::now();
        written_until = written_until.max(now) + WRITE_TIME * 99 / 100;
        std::thread::sleep(written_until.saturating_duration_since(now + 2 * BUFFER_TIME));
    }
}
