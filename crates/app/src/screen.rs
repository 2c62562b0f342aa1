//! What every screen is, and how it hands over to another.

use skiffwick_audio::Music;
use skiffwick_core::stage::Stage;
use skiffwick_render::Canvas;
use skiffwick_ui::input::Input;

use crate::context::Context;

/// A change to the stack of screens.
#[must_use]
pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    Replace(Box<dyn Screen>),
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

/// One full-window state of the game, such as a menu or a run.
///
/// Screens form a stack. Only the top one gets input and ticks, and it draws the whole window.
pub trait Screen {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition;

    /// Sixty times a second, at full speed.
    fn tick(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// `interpolation` is how far the frame is from the last tick to the next, from 0 to 1.
    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32);

    /// The screen above it has gone.
    fn resumed(&mut self, _context: &mut Context) {}

    /// Saves all that would be lost if the program ended now, as it may without further warning.
    /// Every screen on the stack is told, any number of times.
    fn save(&mut self, _context: &mut Context) {}

    /// What [`Self::save`] could not save.
    fn unsaved(&self) -> Option<&'static str> {
        None
    }

    /// The program hung for a moment, and the player may have missed something.
    fn stalled(&mut self, _context: &mut Context) {}

    /// Whether nothing will change until input comes, so that the program may sleep.
    fn is_still(&self) -> bool {
        true
    }

    /// Whether it wants keys that would otherwise mute or go full screen, as while a name is typed.
    fn captures_keys(&self) -> bool {
        false
    }

    /// Whether it captures keys for their text, so that a dead key is no press of its own.
    fn takes_text(&self) -> bool {
        self.captures_keys()
    }

    fn speed_percent(&self, _context: &Context) -> u32 {
        100
    }

    fn music(&self) -> Music {
        Music::Title
    }

    /// Names what is showing, for tests that drive the real screens.
    fn name(&self) -> &'static str;

    /// What a result card or a line of status says, for screen readers and tests.
    fn summary(&self) -> Option<String> {
        None
    }

    /// The stage that the player is in, if any.
    fn stage(&self) -> Option<&Stage> {
        None
    }
}
