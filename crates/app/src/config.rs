//! What a front end tells the app as it starts, and what the app asks in return.

use skiffwick_assets::art;
use skiffwick_assets::voyage::DistrictId;
use skiffwick_audio::SoundCommand;
use skiffwick_core::bots::BotKind;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::district::District;
use skiffwick_formats::replay::Replay;
use skiffwick_render::{Images, Size};
use skiffwick_text::Language;

/// What a front end gives the app as it starts.
pub struct AppConfig {
    pub opening: Opening,
    /// The first run's seed. Later seeds are derived from it.
    pub seed: u64,
    /// Seconds since 1970 in UTC.
    pub unix_time: u64,
    /// Plays in the first player's place.
    pub bot: Option<BotKind>,
    /// Takes the place of the setting, and is not saved.
    pub difficulty: Option<Difficulty>,
    /// Takes the place of the setting, and is not saved.
    pub language: Option<Language>,
    /// For when neither that nor the settings name one.
    pub system_language: Language,
    /// How many seconds the local clock was ahead of UTC at a time since 1970.
    pub utc_offset: fn(u64) -> i32,
    /// Whatever the settings say.
    pub muted: bool,
    /// Whether each run is handed over as [`Effect::Recorded`].
    pub record: bool,
    pub abilities: Abilities,
    pub images: Images,
}

impl AppConfig {
    /// With the game's own art, and nothing unusual.
    pub fn new(opening: Opening, seed: u64, unix_time: u64) -> Self {
        let (abilities, images) = (Abilities::default(), Images::new(&art::SPRITES, art::FONT));
        Self {
            opening,
            seed,
            unix_time,
            bot: None,
            difficulty: None,
            language: None,
            system_language: Language::default(),
            utc_offset: |_| 0,
            muted: false,
            record: false,
            abilities,
            images,
        }
    }
}

/// What the app shows first.
#[derive(Clone, Debug)]
pub enum Opening {
    Title,
    /// From this district, counting from 0.
    Voyage(DistrictId),
    Maze(District),
    /// In the workshop, as read from this file among the player's districts.
    Edit(String, District),
    /// At the picture of how this maze's legend was guessed.
    Guess(skiffwick_workshop::MazeSource),
    /// Watch it.
    Replay(Replay),
    /// Race it.
    Echo(Replay),
}

/// What the front end can do. Menus leave out the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub fullscreen: bool,
    pub resize: bool,
    pub quit: bool,
    /// Prompts speak of swipes and taps from the start.
    pub touch: bool,
}

/// Something that the app asks its front end to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Sound(SoundCommand),
    Fullscreen(bool),
    WindowSize(Size),
    /// A replay file of the run so far, or why there is none. A run that has outgrown a replay's
    /// limits gives its beginning, and then the error.
    Recorded(Result<Vec<u8>, String>),
    /// An archive for the player to keep. Its name is the stem and [`BACKUP_EXTENSION`](crate::BACKUP_EXTENSION).
    Backup {
        stem: String,
        bytes: Vec<u8>,
    },
    /// A replay file that the player wants to give to someone. Its name is the stem and
    /// [`REPLAY_EXTENSION`](crate::REPLAY_EXTENSION).
    Share {
        stem: String,
        bytes: Vec<u8>,
    },
    /// Text for the clipboard. The front end tells the player whether it got there.
    Copy(String),
    Quit,
}
