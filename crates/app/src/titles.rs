//! What runs, stages and stored files are called.
//!
//! Replays and scores store their titles in English, so that a file reads the same everywhere. They
//! are put into the player's language as they are shown.

use skiffwick_assets::wording::district_name;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_formats::replay::{Replay, StageRecord};
use skiffwick_formats::saves::{MAX_SAVE_BYTES, SaveFile};
use skiffwick_formats::storage::{Folder, Storage};
use skiffwick_text::{Text, text};
use skiffwick_view::scene::Minutes;

use crate::calendar;
use crate::progress::edition_name;
use crate::saves::{Progress, ReplayKind, ReplayStore};

/// The stored titles and their parts. These are part of the replay's and the scores' formats.
pub mod stored {
    pub const VOYAGE: &str = "Voyage";
    pub const LONG_NIGHT: &str = "Long night";
    /// The mode that the long night has replaced.
    pub const ENDLESS: &str = "Endless";
    pub const DAILY: &str = "Daily";
    pub const CROSSING: &str = "Crossing";
    pub const PRACTICE: &str = "Practice";
    pub const ECHO: &str = "Echo race";
    pub const RIVALS: &str = "skiff and otter";
    pub const PAIR: &str = "two skiffs";
    pub const THE_CROSSING: &str = "The Crossing";
    /// Then the night's number, " · " and the district's name.
    pub const NIGHT: &str = "Night ";
}

/// A stage's stored caption, as the status line and the scores show it.
pub fn stage_title(caption: &str) -> Text {
    let night = caption.strip_prefix(stored::NIGHT).and_then(|rest| rest.split_once(" · "));
    match night.and_then(|(number, name)| Some((number.parse::<u32>().ok()?, name))) {
        Some((number, name)) => Text::facts([text!("night", number = number), district_name(name)]),
        None if caption == stored::THE_CROSSING => text!("the-crossing"),
        None => district_name(caption),
    }
}

/// The mode and the party of a replay.
pub fn mode_title(replay: &Replay) -> Text {
    let label = replay.label();
    let day = calendar::date(label.played_at);
    let part = |part: &str| match part {
        stored::VOYAGE => text!("mode-voyage"),
        stored::LONG_NIGHT => text!("mode-long-night"),
        stored::ENDLESS => text!("mode-endless"),
        stored::DAILY => text!("mode-daily"),
        stored::CROSSING => text!("mode-crossing"),
        stored::PRACTICE => text!("mode-practice"),
        stored::ECHO => text!("mode-echo-race"),
        stored::RIVALS => text!("party-rivals"),
        stored::PAIR => text!("party-pair"),
        _ if part == day.to_string() => day.clone(),
        _ => district_name(part),
    };
    Text::joined(label.title.split(", ").map(part), ", ")
}

/// The replay's mode, and the last district that it reached.
pub fn replay_title(replay: &Replay) -> Text {
    let (mode, label) = (mode_title(replay), replay.label());
    let reached = replay.stages().iter().rev().find_map(StageRecord::district);
    let reached =
        reached.filter(|it| !label.title.contains(&it.name)).map(|it| district_name(&it.name));
    Text::facts([mode].into_iter().chain(reached))
}

/// Why the replay is stored, when and how it was played, and its length.
pub fn replay_details(kind: ReplayKind, replay: &Replay, utc_offset: fn(u64) -> i32) -> Text {
    let kind = match kind {
        ReplayKind::Shared => text!("replay-shared"),
        ReplayKind::Recent => text!("replay-recent"),
        ReplayKind::Best => text!("replay-best"),
    };
    let rules = match replay.stages().iter().map(|stage| stage.setup().difficulty).min() {
        _ if !replay.has_current_rules() => Some(text!("rules-other")),
        easiest => easiest.filter(|&it| it != Difficulty::Usual).map(|it| edition_name(it.into())),
    };
    let (label, length) = (replay.label(), Minutes(replay.ticks() / TICKS_PER_SECOND));
    let facts = [kind, calendar::local_date(label.played_at, utc_offset), Text::verbatim(length)];
    Text::facts(facts.into_iter().chain(rules).chain(label.assisted.then(|| text!("assisted"))))
}

/// One line for a front end's list of files. A replay is described as in the game's own list; any
/// other file, or a replay that cannot be read, goes by its name.
pub fn file_title(
    storage: &dyn Storage,
    folder: Folder,
    name: &str,
    utc_offset: fn(u64) -> i32,
) -> Text {
    if folder == Folder::Replays {
        let bytes = storage.read(Folder::Saves, Progress::FILE_NAME, MAX_SAVE_BYTES).ok().flatten();
        let progress = bytes.and_then(|bytes| Progress::from_bytes(&bytes).ok());
        let replays = ReplayStore::new(storage, &progress.map(|it| it.value).unwrap_or_default());
        if let Ok(replay) = replays.read(name) {
            let details = replay_details(replays.kind_of(name), &replay, utc_offset);
            return Text::facts([
                replay_title(&replay),
                Text::Number(replay.label().score),
                details,
            ]);
        }
    }
    Text::verbatim(name)
}
