//! The input is put where each saved file belongs. The game then opens, shows what it read, and
//! plays, so that odd values are used and not merely parsed.

#![no_main]

use std::collections::VecDeque;
use std::time::Duration;

use skiffwick_app::input::{InputEvent, Key};
use skiffwick_app::saves::{Progress, Settings};
use skiffwick_app::storage::{Folder, MemoryStorage, Storage};
use skiffwick_app::{App, AppConfig, Opening};
use skiffwick_formats::FileKind;
use skiffwick_formats::saves::SaveFile;
use skiffwick_formats::saves::draft::FILE_NAME as DRAFT;
use skiffwick_render::{Frame, Images, Renderer, Size};

/// The entries of the title's menu that show what was saved: voyage, workshop, scores and settings.
const ENTRIES: [usize; 4] = [0, 4, 5, 6];

struct Unseen;

impl Renderer for Unseen {
    fn present(&mut self, _: &Frame, _: &Images) {}
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = match FileKind::of(bytes) {
        Some(FileKind::Progress) => Progress::FILE_NAME,
        Some(FileKind::Settings) => Settings::FILE_NAME,
        Some(FileKind::Draft) => DRAFT,
        _ => return,
    };
    let storage = MemoryStorage::default();
    storage.write(Folder::Saves, file, bytes).unwrap();
    let mut app = App::new(AppConfig::new(Opening::Title, 1, 0), Box::new(storage));
    app.settings().window_size();

    let entry = if file == DRAFT { ENTRIES[1] } else { ENTRIES[bytes.len() % ENTRIES.len()] };
    // Rasterising a screen's art costs far more than all the rest.
    let is_drawn = bytes.iter().map(|&byte| usize::from(byte)).sum::<usize>().is_multiple_of(16);
    let visit = [Key::Enter, Key::Right, Key::Down, Key::Left, Key::Enter, Key::Right];
    for (step, key) in std::iter::repeat_n(Key::Down, entry).chain(visit).enumerate() {
        let press = [InputEvent::KeyDown(key), InputEvent::KeyUp(key)];
        app.update(&mut VecDeque::from(press), Duration::from_millis(50));
        if step == entry && is_drawn {
            app.present(Size::new(32, 18), &mut Unseen);
        }
    }
    app.update(&mut VecDeque::from([InputEvent::Close]), Duration::ZERO);
});
