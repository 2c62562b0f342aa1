//! The whole game behind three calls: update, present, and take the effects.

use std::time::Duration;

use skiffwick_audio::{Music, SoundCommand};
use skiffwick_core::stage::Stage;
use skiffwick_formats::storage::Storage;
use skiffwick_render::theme::NIGHT;
use skiffwick_render::{Canvas, Frame, Images, Renderer, Size};
use skiffwick_text::{Text, Translator, text};
use skiffwick_ui::input::{Action, Device, Input, InputEvent, InputSource};
use skiffwick_ui::widgets::Banner;
use skiffwick_ui::{Surface, Widget};

use crate::clock::{Clock, STALL};
use crate::config::{AppConfig, Effect, Opening};
use crate::context::Context;
use crate::import::{self, ImportedFile};
use crate::saves::Settings;
use crate::screen::{self, OpenScreen, Screen, Transition};
use crate::screens::{self, TitleScreen};

const FADE_TICKS: u32 = 12;
/// How far apart the halves of a double click may be, in layout units.
const DOUBLE_CLICK_REACH: f32 = 16.0;

/// The whole game, as a front end drives it: a stack of screens, the clock and the frame.
pub struct App {
    context: Context,
    /// Never empty: the title is always at the bottom.
    screens: Vec<Box<dyn OpenScreen>>,
    clock: Clock,
    music: Music,
    banner: Banner,
    banner_surface: Surface<()>,
    fade_ticks_left: u32,
    has_quit: bool,
    frame: Frame,
    /// Nothing has happened since the frame was drawn, so it can be presented as it is.
    is_frame_current: bool,
    images: Images,
}

impl App {
    pub fn new(config: AppConfig, storage: Box<dyn Storage>) -> Self {
        let mut context = Context::new(&config, storage);
        context.send_volumes();
        let mut app = Self {
            screens: vec![screen::open(TitleScreen::default())],
            context,
            clock: Clock::default(),
            music: Music::Silence,
            banner: Banner::default(),
            banner_surface: Surface::default(),
            fade_ticks_left: 0,
            has_quit: false,
            frame: Frame::default(),
            is_frame_current: false,
            images: config.images,
        };
        app.open(config.opening);
        app.context.wants_fade = false;
        app
    }

    /// Goes straight to a district or a replay, as when a file is dropped on the window.
    pub fn open(&mut self, opening: Opening) {
        // Any run in play is paused and saved, to be found as it was left.
        let (screen, context) = self.top();
        screen.stalled(context);
        self.save();
        let transition = screens::open(opening, &mut self.context);
        self.apply_transition(transition);
    }

    /// Takes in files that the player has dropped or chosen, and opens the first that can be opened.
    pub fn import(&mut self, files: &[ImportedFile]) {
        let opening = import::accept(files, &mut self.context.saves);
        self.context.sync_saves();
        self.context.send_volumes();
        if let Some(opening) = opening {
            self.open(opening);
        }
    }

    /// Gives the time since 1970 in UTC, to which an update adds. Call it before each, since the
    /// time between frames does not count the hours for which a machine sleeps.
    pub fn set_date(&mut self, now: Duration) {
        self.context.now = now;
    }

    /// Saves all that would be lost if the program ended now.
    pub fn save(&mut self) {
        self.screens.iter_mut().rev().for_each(|it| it.screen_mut().save(&mut self.context));
        self.context.sync_saves();
    }

    /// What could not be saved, such as "progress.json".
    pub fn unsaved(&self) -> Vec<Text> {
        let of_screens = self.screens.iter().filter_map(|it| it.screen().unsaved());
        self.context.saves.unsaved().chain(of_screens).collect()
    }

    pub fn notify(&mut self, message: impl Into<Text>) {
        self.context.notify(message);
    }

    /// The player's settings, including the window's size and whether it is full screen.
    pub fn settings(&self) -> &Settings {
        self.context.settings()
    }

    /// Keeps the keys that the player bound in 0.1.0, which on X11 were stored by their symbols. Give
    /// the legends of the first layout there, and none on any other system.
    pub fn place_old_keys(&mut self, layout: Vec<(crate::input::Key, char)>) {
        self.context.saves.place_old_keys(layout);
        self.context.ui.bindings.clone_from(&self.context.saves.settings().bindings);
    }

    /// Whether a name is being typed, so that dead keys and input methods should be at work.
    pub fn takes_text(&self) -> bool {
        self.showing().has_text_field()
    }

    /// Takes every waiting event, then runs the ticks that `elapsed` makes due.
    pub fn update(&mut self, source: &mut dyn InputSource, elapsed: Duration) {
        self.context.now += elapsed;
        while let Some(event) = source.next_event().filter(|_| !self.has_quit) {
            // An earlier event of this frame may have changed what this one is aimed at.
            self.lay_out();
            let Context { controls, ui, .. } = &mut self.context;
            let input = ui.tracker.interpret(event, &ui.bindings);
            controls.apply_changes(ui);
            self.handle(&input);
        }
        if elapsed >= STALL {
            let (screen, context) = self.top();
            screen.stalled(context);
        }

        let (screen, context) = self.top();
        let speed = screen.speed_percent(context);
        for _ in 0..self.clock.advance(elapsed, speed) {
            self.tick();
        }

        self.banner.update(&mut self.context.saves.notices, elapsed);
        let music = self.top().0.music();
        if std::mem::replace(&mut self.music, music) != music {
            self.context.emit(Effect::Sound(SoundCommand::Music(music)));
        }
    }

    pub fn present(&mut self, size: Size, renderer: &mut dyn Renderer) {
        let before = std::mem::replace(&mut self.context.ui.metrics.window, size);
        let is_upright = |size: Size| size.height > size.width;
        if self.context.ui.metrics.is_touch && is_upright(before) != is_upright(size) {
            let (screen, context) = self.top();
            screen.stalled(context);
        }
        let is_at_rest = self.is_still() && self.banner.message().is_none();
        if !(self.is_frame_current && is_at_rest && size == self.frame.size()) {
            self.draw(size);
        }
        self.is_frame_current = is_at_rest;
        renderer.present(&self.frame, &self.images);
    }

    fn draw(&mut self, size: Size) {
        self.lay_out();
        let mut canvas = Canvas::new(&mut self.frame, &mut self.images, size);
        if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut canvas, &self.context, self.clock.interpolation());
        }
        if self.fade_ticks_left > 0 {
            canvas.fill(
                canvas.area(),
                NIGHT.opacity(self.fade_ticks_left as f32 / FADE_TICKS as f32),
            );
        }
        if self.banner.message().is_some() {
            self.banner_surface.draw(&mut canvas, &self.context.ui);
        }
    }

    pub fn next_effect(&mut self) -> Option<Effect> {
        self.context.next_effect()
    }

    /// Whether nothing will move until input comes, so that a front end may update less often.
    pub fn is_still(&self) -> bool {
        self.fade_ticks_left == 0
            && self.showing().is_still()
            && !self.context.ui.tracker.is_repeating()
    }

    /// What is showing, such as "title" or "paused".
    pub fn screen_name(&self) -> &'static str {
        self.showing().screen().name()
    }

    /// What a result card or a line of status says.
    pub fn summary(&self) -> Option<String> {
        Some(self.translator().translate(&self.showing().screen().summary()?).into_owned())
    }

    /// The stage that the player is in, if any.
    pub fn stage(&self) -> Option<&Stage> {
        self.showing().screen().stage()
    }

    /// Says how many of the frame's pixels make one CSS pixel, or one point of a desktop.
    pub fn set_pixel_ratio(&mut self, ratio: f32) {
        self.is_frame_current &=
            std::mem::replace(&mut self.context.ui.metrics.pixel_ratio, ratio) == ratio;
    }

    /// What the last frame showed, in reading order. Input events name these by their index.
    pub fn widgets(&self) -> Vec<Widget> {
        self.showing().widgets(&self.context.ui)
    }

    /// What overlaps, is cut off or is too small, in a window of this size.
    #[cfg(test)]
    pub(crate) fn layout_faults(&mut self, size: Size) -> Vec<String> {
        self.context.ui.metrics.window = size;
        self.lay_out();
        let mut faults = self.showing().layout_faults(&self.images);
        faults.extend(
            self.banner
                .message()
                .into_iter()
                .flat_map(|_| self.banner_surface.faults(&self.images)),
        );
        faults
    }

    #[cfg(test)]
    pub(crate) fn context(&mut self) -> &mut Context {
        &mut self.context
    }

    pub fn translator(&self) -> &Translator {
        &self.context.ui.translator
    }

    /// Whether [`InputEvent::Back`] would do anything. At the title it would not.
    pub fn can_go_back(&self) -> bool {
        self.screens.len() > 1
    }

    /// The message that the banner is showing.
    pub fn notice(&self) -> Option<String> {
        Some(self.translator().translate(self.banner.message()?).into_owned())
    }

    fn top(&mut self) -> (&mut dyn Screen, &mut Context) {
        (
            self.screens.last_mut().expect("the title is never popped").screen_mut(),
            &mut self.context,
        )
    }

    fn showing(&self) -> &dyn OpenScreen {
        self.screens.last().expect("the title is never popped").as_ref()
    }

    fn lay_out(&mut self) {
        let Self { screens, context, images, .. } = self;
        context.ui.metrics.text_scale = f32::from(context.settings().text_percent()) / 100.0;
        // It stays so, or a laptop with a touch screen would keep changing its layout.
        context.ui.metrics.is_touch |= context.ui.device() == Device::Touch;
        screens.last_mut().into_iter().for_each(|screen| screen.lay_out(context, images));
        if let Some(banner) = self.banner.view(&context.ui) {
            self.banner_surface.show(banner, &mut context.ui, images);
        }
    }

    fn handle(&mut self, input: &Input) {
        self.is_frame_current = false;
        let Context { ui, now, .. } = &mut self.context;
        if ui.tracker.is_click_through(input, *now, ui.metrics.px(DOUBLE_CLICK_REACH)) {
            return;
        }
        match input.event {
            InputEvent::Close => return self.apply_transition(Transition::Quit),
            // A hidden tab may be discarded, and another copy may be about to read the saves.
            InputEvent::FocusLost => self.save(),
            InputEvent::FocusGained if input.nav.is_none() => self.context.sync_saves(),
            _ => {}
        }
        // Rebinding can put a shortcut on an arrow, Enter or Esc, which must still work in menus.
        if !self.take_shortcut(input) || input.nav.is_some() {
            self.with_top(|screen, context| screen.input(input, context));
        }
    }

    /// Returns whether the input is one that works on every screen.
    fn take_shortcut(&mut self, input: &Input) -> bool {
        let (captures_keys, context) =
            (self.showing().screen().captures_keys() || self.takes_text(), &mut self.context);
        let is_shortcut = |action| !captures_keys && context.ui.is_press_of(action, input);
        if is_shortcut(Action::Mute) {
            context.set_muted(!context.is_muted());
            let message = if context.is_muted() { text!("sound-off") } else { text!("sound-on") };
            self.banner.flash(message);
        } else if is_shortcut(Action::Fullscreen) && context.abilities.fullscreen {
            context.toggle_fullscreen();
        } else {
            return false;
        }
        true
    }

    fn tick(&mut self) {
        if self.has_quit {
            return;
        }
        if let Some(input) = self.context.ui.tracker.repeat() {
            self.lay_out();
            self.handle(&input);
        }
        self.with_top(|screen, context| screen.tick(context));
        let starts_fading = std::mem::take(&mut self.context.wants_fade)
            && !self.context.accessibility().reduced_motion;
        self.fade_ticks_left =
            if starts_fading { FADE_TICKS } else { self.fade_ticks_left.saturating_sub(1) };
    }

    fn with_top(&mut self, call: impl FnOnce(&mut dyn OpenScreen, &mut Context) -> Transition) {
        let screen = self.screens.last_mut().expect("the title is never popped");
        let transition = call(screen.as_mut(), &mut self.context);
        self.apply_transition(transition);
    }

    fn apply_transition(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => return,
            Transition::Open(opening) => {
                let transition = screens::open(*opening, &mut self.context);
                return self.apply_transition(transition);
            }
            Transition::Push(screen) => {
                self.screens.last_mut().into_iter().for_each(|under| under.covered());
                self.screens.push(screen);
            }
            Transition::Replace(screen) => {
                self.screens.truncate((self.screens.len() - 1).max(1));
                self.screens.push(screen);
            }
            Transition::Pop => {
                self.screens.truncate((self.screens.len() - 1).max(1));
                let (screen, context) = self.top();
                screen.resumed(context);
            }
            Transition::Quit => {
                self.save();
                self.context.emit(Effect::Quit);
                self.has_quit = true;
            }
        }
        self.context.sync_saves();
        self.context.ui.tracker.start_afresh();
        self.context.wants_fade = true;
        self.is_frame_current = false;
    }
}
