//! What the programs really send to ALSA, caught in a file.

use std::path::{Path, PathBuf};

use super::*;

const RATE: usize = 48_000;
/// Installed with the library.
const ALSA: &str = "/usr/share/alsa/alsa.conf";
const INTO_A_FILE: &str =
    r#"pcm.!default { type file; slave.pcm { type null }; file "heard.raw"; format "raw" }"#;

/// Sends the sound of `command` to a file, and returns its path.
fn capture(trial: &Trial, command: &mut Command) -> Result<PathBuf> {
    let configuration = trial.home.path().join("capture.conf");
    fs::write(&configuration, INTO_A_FILE)?;
    command.env("ALSA_CONFIG_PATH", configuration);
    Ok(trial.home.path().join("heard.raw"))
}

/// The left channel, from -1 to 1, once there is as much of it as this.
fn listen(path: &Path, frames: usize) -> Result<Vec<f32>> {
    let bytes = wait_for("sound", || Ok(fs::read(path).ok().filter(|it| it.len() >= 4 * frames)))?;
    let left = |frame: &[u8; 4]| f32::from(i16::from_le_bytes([frame[0], frame[1]])) / 32768.0;
    Ok(bytes.as_chunks().0.iter().take(frames).map(left).collect())
}

/// In hertz, from the times at which the wave rises through zero. It suits a lone, pure note.
fn frequency(samples: &[f32]) -> f32 {
    let rises: Vec<usize> =
        (1..samples.len()).filter(|&it| samples[it - 1] < 0.0 && samples[it] >= 0.0).collect();
    ((rises.len() - 1) * RATE) as f32 / (rises[rises.len() - 1] - rises[0]) as f32
}

#[test]
fn the_title_music_reaches_the_device_in_tune_with_no_gap_and_no_clipping() {
    if !has_tools(&[ALSA]) {
        return;
    }
    with_each_program(|trial| {
        let mut command = trial.command("--seed 1");
        let path = capture(trial, &mut command)?;
        let _window = trial.screen.open(&mut command)?;
        let heard = listen(&path, RATE * 5 / 2)?;

        // The opening phrase begins on the A at 440 Hz, which sounds alone for 150 ms.
        let first_note = frequency(&heard[RATE / 100..RATE * 14 / 100]);
        assert!((438.0..442.0).contains(&first_note), "{first_note} Hz");
        for moment in heard.chunks(RATE / 50) {
            let peak = moment.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.002..0.9).contains(&peak), "a peak of {peak}");
        }
        Ok(())
    });
}
