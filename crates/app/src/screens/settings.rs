//! The settings. Each change is saved at once.

use skiffwick_render::Canvas;
use skiffwick_text::{Language, text};
use skiffwick_ui::Node;
use skiffwick_ui::widgets::{
    button, column, note, page, scrolling_list, section, slider, stepper, switch,
};

use super::bindings::BindingsScreen;
use super::page::backdrop;
use crate::config::Effect;
use crate::context::Context;
use crate::saves::{LARGEST_TEXT, SLOWEST_SPEED};
use crate::screen::{Screen, Transition, View};

const WINDOW_SIZES: [[u16; 2]; 6] =
    [[800, 450], [960, 540], [1280, 720], [1600, 900], [1920, 1080], [2560, 1440]];
const TEXT_SIZES: [u8; 3] = [100, 125, LARGEST_TEXT];

/// A new value, or a step of -1 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Language(i32),
    TextSize(i32),
    Window(i32),
    Fullscreen,
    Contrast(bool),
    Motion(bool),
    Mute(bool),
    Music(u8),
    Effects(u8),
    Difficulty(i32),
    Speed(u8),
    Boats(bool),
    Bindings,
    Backup,
    Back,
}

/// The settings menu.
pub struct SettingsScreen;

fn picture_rows(context: &Context) -> Node<Message> {
    let (ui, settings, abilities) = (&context.ui, context.settings(), context.abilities);
    let language = match context.chosen_language() {
        Some(_) => text!("language-name"),
        None => text!("language-system"),
    };
    let size = format!("{} × {}", settings.window[0], settings.window[1]);
    let later = (!abilities.resize).then(|| text!("about-window"));
    let (contrast, motion) =
        (settings.accessibility.high_contrast, settings.accessibility.reduced_motion);
    column([
        section(text!("section-picture")),
        stepper(ui, text!("setting-language"), None, language, Message::Language),
        stepper(
            ui,
            text!("setting-text-size"),
            None,
            text!("percent", percent = settings.text_percent()),
            Message::TextSize,
        ),
    ])
    // A program that cannot quit is a page in a browser, which has no window of its own.
    .and(
        (abilities.resize || abilities.quit)
            .then(|| stepper(ui, text!("setting-window"), later, size.into(), Message::Window)),
    )
    .and(abilities.fullscreen.then(|| {
        switch(ui, text!("action-fullscreen"), None, settings.fullscreen, Message::Fullscreen)
    }))
    .and([
        switch(ui, text!("setting-contrast"), None, contrast, Message::Contrast(!contrast)),
        switch(
            ui,
            text!("setting-motion"),
            Some(text!("about-motion")),
            motion,
            Message::Motion(!motion),
        ),
    ])
}

fn sound_rows(context: &Context) -> Node<Message> {
    let (ui, settings, is_muted) = (&context.ui, context.settings(), context.is_muted());
    column([
        section(text!("section-sound")),
        slider(ui, text!("setting-music"), None, settings.music_volume, 0, Message::Music),
        slider(ui, text!("setting-effects"), None, settings.effects_volume, 0, Message::Effects),
        switch(ui, text!("action-mute"), None, is_muted, Message::Mute(!is_muted)),
    ])
}

fn play_rows(context: &Context) -> Node<Message> {
    let (ui, settings) = (&context.ui, context.settings());
    let boats = settings.unlimited_boats;
    column([
        section(text!("section-play")),
        stepper(
            ui,
            text!("difficulty"),
            Some(text!("about-difficulty")),
            context.difficulty_name(),
            Message::Difficulty,
        ),
        slider(
            ui,
            text!("setting-speed"),
            Some(text!("about-speed")),
            settings.game_speed,
            SLOWEST_SPEED,
            Message::Speed,
        ),
        switch(
            ui,
            text!("unlimited-boats"),
            Some(text!("about-boats")),
            boats,
            Message::Boats(!boats),
        ),
    ])
}

fn buttons(context: &Context) -> Node<Message> {
    let about = match context.abilities.quit {
        true => text!("about-backup-desktop"),
        false => text!("about-backup-web"),
    };
    let bindings = button(&context.ui, text!("bindings"), Message::Bindings);
    column(context.ui.tracker.has_buttons().then_some(bindings))
        .and([button(&context.ui, text!("back-up"), Message::Backup), note(about).centred()])
        .gap(8.0)
        .padding(10.0, 10.0)
}

/// The next of the choices, or the previous, going round at the ends.
fn stepped<T: Copy + PartialEq>(choices: &[T], now: T, step: i32) -> T {
    let place = choices.iter().position(|&it| it == now).unwrap_or(0) as i32;
    choices[(place + step).rem_euclid(choices.len() as i32) as usize]
}

impl View for SettingsScreen {
    type Message = Message;

    fn view(&self, context: &Context) -> Node<Message> {
        let rows =
            [picture_rows(context), sound_rows(context), play_rows(context), buttons(context)];
        page(&context.ui, text!("settings"), Message::Back, 620.0, [scrolling_list(rows).gap(6.0)])
    }

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Language(step) => {
                let choices = Vec::from_iter([None].into_iter().chain(Language::all().map(Some)));
                context.choose_language(stepped(&choices, context.chosen_language(), step));
            }
            Message::TextSize(step) => {
                let size = stepped(&TEXT_SIZES, context.settings().text_percent(), step);
                context.change_settings(move |it| it.text_size = size);
            }
            Message::Window(step) => {
                let place =
                    WINDOW_SIZES.partition_point(|size| *size < context.settings().window) as i32;
                let size =
                    WINDOW_SIZES[(place + step).clamp(0, WINDOW_SIZES.len() as i32 - 1) as usize];
                context.change_settings(move |it| it.window = size);
                if context.abilities.resize {
                    context.emit(Effect::WindowSize(context.settings().window_size()));
                }
            }
            // A slider reports at every move of a drag, and each change is a write to the disk.
            Message::Music(volume) if volume == context.settings().music_volume => {}
            Message::Effects(volume) if volume == context.settings().effects_volume => {}
            Message::Speed(speed) if speed == context.settings().game_speed => {}
            Message::Music(volume) => {
                context.change_settings(move |it| it.music_volume = volume);
                context.set_muted(false);
            }
            Message::Effects(volume) => {
                context.change_settings(move |it| it.effects_volume = volume);
                context.set_muted(false);
            }
            Message::Speed(speed) => context.change_settings(move |it| it.game_speed = speed),
            Message::Fullscreen => context.toggle_fullscreen(),
            Message::Contrast(is_on) => {
                context.change_settings(move |it| it.accessibility.high_contrast = is_on)
            }
            Message::Motion(is_on) => {
                context.change_settings(move |it| it.accessibility.reduced_motion = is_on)
            }
            Message::Mute(is_on) => context.set_muted(is_on),
            Message::Difficulty(step) => context.step_difficulty(step),
            Message::Boats(is_on) => context.change_settings(move |it| it.unlimited_boats = is_on),
            Message::Bindings => return Transition::push(BindingsScreen::default()),
            Message::Backup => context.back_up(),
            Message::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for SettingsScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        backdrop(canvas, context);
    }

    fn name(&self) -> &'static str {
        "settings"
    }
}
