//! Readable titles for stored files, whose names are made only to be unique.

use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_formats::replay::{Replay, StageRecord};
use skiffwick_formats::saves::{MAX_SAVE_BYTES, SaveFile};
use skiffwick_formats::storage::{Folder, Storage};
use skiffwick_text::Text;
use skiffwick_view::scene::Minutes;

use crate::calendar;
use crate::saves::{Progress, ReplayKind, ReplayStore};

/// One line for a front end's list of files. A replay is described as in the game's own list; any
/// other file, or a replay that cannot be read, goes by its name.
pub fn file_title(storage: &dyn Storage, folder: Folder, name: &str) -> String {
    if folder == Folder::Replays {
        let bytes = storage.read(Folder::Saves, Progress::FILE_NAME, MAX_SAVE_BYTES).ok().flatten();
        let progress = bytes.and_then(|bytes| Progress::from_bytes(&bytes).ok());
        let replays = ReplayStore::new(storage, &progress.map(|it| it.value).unwrap_or_default());
        if let Ok(replay) = replays.read(name) {
            let title = replay_title(replays.kind_of(name), &replay);
            return format!("{title}  ·  {}", replay_details(&replay));
        }
    }
    name.to_owned()
}

/// Why the replay is stored, its mode, and the last district that it reached.
pub fn replay_title(kind: ReplayKind, replay: &Replay) -> String {
    let kind = match kind {
        ReplayKind::Shared => "Shared",
        ReplayKind::Recent => "Recent",
        ReplayKind::Best => "Best",
    };
    let title = &replay.label().title;
    match replay.stages().iter().rev().find_map(StageRecord::district) {
        Some(reached) if !title.contains(&reached.name) => {
            format!("{kind}: {title} · {}", reached.name)
        }
        _ => format!("{kind}: {title}"),
    }
}

/// The replay's score, length and date.
pub fn replay_details(replay: &Replay) -> String {
    let (label, length) = (replay.label(), Minutes(replay.ticks() / TICKS_PER_SECOND));
    let (score, date) = (Text::Number(label.score), calendar::date(label.played_at));
    let assisted = if label.assisted { " assisted" } else { "" };
    let rules = match replay.stages().iter().map(|stage| stage.setup().difficulty).min() {
        _ if !replay.has_current_rules() => "  ·  other rules",
        Some(Difficulty::Gentle) => "  ·  gentle",
        Some(Difficulty::Hard) => "  ·  hard",
        _ => "",
    };
    format!("{score}{assisted}{rules}  ·  {length}  ·  {date}")
}
