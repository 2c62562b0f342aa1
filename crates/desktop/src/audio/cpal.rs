//! The system's sound device, on Windows and macOS.

use std::sync::mpsc::Receiver;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use skiffwick_audio::{Mixer, SoundCommand};

/// Runs until the program ends. `None` if there is no device.
pub fn play(commands: Receiver<SoundCommand>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, mut mixer) = (usize::from(config.channels), Mixer::new(config.sample_rate));
    let feed = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        commands.try_iter().for_each(|command| mixer.apply(command));
        for frame in samples.chunks_mut(channels) {
            let mut stereo = [0.0; 2];
            mixer.fill(&mut stereo);
            spread(stereo, frame);
        }
    };
    // cpal follows the default device by itself. After any other error the game is silent.
    let stream = device.build_output_stream(config, feed, |_| {}, None).ok()?;
    stream.play().ok()?;
    loop {
        std::thread::park();
    }
}

/// A headset on a call has one channel, and a home cinema more than two.
fn spread([left, right]: [f32; 2], frame: &mut [f32]) {
    match frame {
        [] => {}
        [only] => *only = (left + right) / 2.0,
        [first, second, others @ ..] => {
            (*first, *second) = (left, right);
            others.fill(0.0);
        }
    }
}
