//! What all screens share.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use skiffwick_audio::{Cue, MenuSound, SoundCommand};
use skiffwick_core::bots::BotKind;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::event::Event;
use skiffwick_core::rng::Rng;
use skiffwick_core::tuning::Tuning;
use skiffwick_formats::backup;
use skiffwick_formats::storage::Storage;
use skiffwick_render::theme::Accessibility;
use skiffwick_text::{Language, Text, Translator, text};
use skiffwick_ui::input::Device;
use skiffwick_ui::{UiContext, UiSound};
use std::mem::discriminant;

use crate::calendar;
use crate::config::{Abilities, AppConfig, Effect};
use crate::controls::Controls;
use crate::progress::{edition_name, open_difficulties};
use crate::saves::{Saves, Settings};

/// A sequence of seeds, each derived from the one before.
pub struct Seeds(u64);

impl Seeds {
    pub fn next_seed(&mut self) -> u64 {
        let next = Rng::stream(self.0, 1).roll();
        std::mem::replace(&mut self.0, next)
    }
}

/// The state that every screen can read and change.
pub struct Context {
    pub saves: Saves,
    pub ui: UiContext,
    pub controls: Controls,
    pub abilities: Abilities,
    pub tuning: Arc<Tuning>,
    pub bot: Option<BotKind>,
    /// From the command line, until the player chooses another.
    difficulty: Option<Difficulty>,
    /// The same.
    language: Option<Language>,
    system_language: Language,
    /// By the command line, whatever the settings say.
    starts_muted: bool,
    pub records_runs: bool,
    pub utc_offset: fn(u64) -> i32,
    effects: VecDeque<Effect>,
    /// Since 1970 in UTC.
    pub now: Duration,
    /// Set when the picture changes wholly, so that the new one fades in.
    pub wants_fade: bool,
    pub seeds: Seeds,
}

impl Context {
    pub fn new(config: &AppConfig, storage: Box<dyn Storage>) -> Self {
        let saves = Saves::open(storage);
        let device = if config.abilities.touch { Device::Touch } else { Device::Keyboard };
        let language = language_in_force(config.language, saves.settings(), config.system_language);
        Self {
            ui: UiContext::new(
                saves.settings().bindings.clone(),
                device,
                Translator::new(language),
            ),
            saves,
            controls: Controls::default(),
            abilities: config.abilities,
            tuning: Arc::default(),
            bot: config.bot,
            difficulty: config.difficulty,
            records_runs: config.record,
            language: config.language,
            system_language: config.system_language,
            starts_muted: config.muted,
            utc_offset: config.utc_offset,
            effects: VecDeque::with_capacity(64),
            now: Duration::from_secs(config.unix_time),
            wants_fade: false,
            seeds: Seeds(config.seed),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.saves.settings()
    }

    pub fn accessibility(&self) -> Accessibility {
        self.settings().accessibility
    }

    /// For the next stage that starts.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty.unwrap_or(self.settings().difficulty)
    }

    pub fn difficulty_name(&self) -> Text {
        edition_name(self.difficulty().into())
    }

    /// Goes to the next or the previous of the difficulties that are open.
    pub fn step_difficulty(&mut self, step: i32) {
        let open = open_difficulties(self.saves.progress());
        let place = open.partition_point(|&it| it < self.difficulty()) as i32;
        let chosen = open[(place + step).rem_euclid(open.len() as i32) as usize];
        self.difficulty = None;
        self.change_settings(move |settings| settings.difficulty = chosen);
    }

    /// `None` follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        self.language.or_else(|| Language::from_tag(self.settings().language.as_deref()?))
    }

    pub fn choose_language(&mut self, language: Option<Language>) {
        self.language = None;
        self.change_settings(move |settings| {
            settings.language = language.map(|it| it.tag().to_owned())
        });
    }

    pub fn is_muted(&self) -> bool {
        self.starts_muted || self.settings().muted
    }

    pub fn set_muted(&mut self, is_muted: bool) {
        self.starts_muted = false;
        self.change_settings(move |settings| settings.muted = is_muted);
        self.send_volumes();
    }

    /// The date on the player's own calendar.
    pub fn local_date(&self, unix_time: u64) -> Text {
        calendar::local_date(unix_time, self.utc_offset)
    }

    fn apply_settings(&mut self) {
        self.ui.bindings.clone_from(&self.saves.settings().bindings);
        let language = language_in_force(self.language, self.settings(), self.system_language);
        if language != self.ui.translator.language() {
            self.ui.translator = Translator::new(language);
        }
    }

    pub fn storage(&self) -> &dyn Storage {
        self.saves.storage()
    }

    /// Tells the player something in a banner over whatever is showing.
    pub fn notify(&mut self, message: impl Into<Text>) {
        self.saves.notices.push(message.into());
    }

    /// Changes and saves the settings, and puts them in force.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.saves.change_settings(change);
        self.apply_settings();
    }

    /// Takes in what other copies of the game have saved, and tries again whatever failed here.
    pub fn sync_saves(&mut self) {
        let volumes =
            |it: &Self| (it.settings().music_volume, it.settings().effects_volume, it.is_muted());
        let before = volumes(self);
        self.saves.sync();
        self.apply_settings();
        if volumes(self) != before {
            self.send_volumes();
        }
    }

    /// Hands the front end one file that holds everything stored.
    pub fn back_up(&mut self) {
        self.sync_saves();
        match backup::pack(self.storage()) {
            Ok(bytes) => {
                let date = calendar::iso_date(self.now.as_secs());
                self.emit(Effect::Backup { stem: format!("skiffwick-backup-{date}"), bytes });
            }
            Err(cause) => self.notify(text!("backup-failed", cause = cause.to_string())),
        }
    }

    /// Queues an effect for the front end, behind any sounds that widgets have already asked for.
    pub fn emit(&mut self, effect: Effect) {
        self.collect_ui_sounds();
        self.effects.push_back(effect);
    }

    pub fn next_effect(&mut self) -> Option<Effect> {
        self.collect_ui_sounds();
        self.effects.pop_front()
    }

    fn collect_ui_sounds(&mut self) {
        while let Some(sound) = self.ui.next_sound() {
            self.effects.push_back(Effect::Sound(SoundCommand::Menu(match sound {
                UiSound::Move => MenuSound::Move,
                UiSound::Confirm => MenuSound::Confirm,
                UiSound::Back => MenuSound::Back,
                UiSound::Refuse => MenuSound::Refuse,
            })));
        }
    }

    pub fn sound(&mut self, sound: MenuSound) {
        self.emit(Effect::Sound(SoundCommand::Menu(sound)));
    }

    pub fn sound_events(&mut self, events: &[Event]) {
        for (place, &event) in events.iter().enumerate() {
            // A line of lanterns may freeze on one tick, and a sound on top of itself is only louder.
            let is_repeat = events[..place]
                .iter()
                .rev()
                .take(2)
                .any(|earlier| discriminant(earlier) == discriminant(&event));
            if let Some(cue) = Cue::of(event).filter(|_| !is_repeat) {
                self.emit(Effect::Sound(SoundCommand::Event(cue)));
            }
        }
    }

    pub fn send_volumes(&mut self) {
        let level = |volume: u8| if self.is_muted() { 0 } else { volume.min(100) };
        let (music, effects) =
            (level(self.settings().music_volume), level(self.settings().effects_volume));
        self.emit(Effect::Sound(SoundCommand::Volumes { music, effects }));
    }

    pub fn toggle_fullscreen(&mut self) {
        let fullscreen = !self.settings().fullscreen;
        self.change_settings(move |settings| settings.fullscreen = fullscreen);
        self.emit(Effect::Fullscreen(fullscreen));
    }
}

fn language_in_force(option: Option<Language>, settings: &Settings, system: Language) -> Language {
    option.or_else(|| Language::from_tag(settings.language.as_deref()?)).unwrap_or(system)
}
