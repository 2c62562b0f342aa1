//! What every screen is, and how it hands over to another.

use skiffwick_audio::Music;
use skiffwick_core::stage::Stage;
use skiffwick_render::{Canvas, Images};
use skiffwick_text::Text;
use skiffwick_ui::input::Input;
use skiffwick_ui::{Layout, Node, Surface, UiContext, Widget};

use crate::config::Opening;
use crate::context::Context;

/// A change to the stack of screens.
#[must_use]
pub enum Transition {
    Stay,
    Push(Box<dyn OpenScreen>),
    Pop,
    Replace(Box<dyn OpenScreen>),
    /// Pushes the screen that it names, which may be one that leads back to this one.
    Open(Box<Opening>),
    Quit,
}

impl Transition {
    pub fn push(screen: impl View + 'static) -> Self {
        Self::Push(open(screen))
    }

    /// A screen that would go over this one takes its place instead.
    pub fn replacing(self) -> Self {
        match self {
            Self::Push(screen) => Self::Replace(screen),
            other => other,
        }
    }
}

/// A screen's widgets: how it looks now, and what using them does.
pub trait View: Screen {
    type Message: Clone;

    fn view(&self, context: &Context) -> Node<Self::Message>;

    fn act(&mut self, message: Self::Message, context: &mut Context) -> Transition;
}

/// One full-window state of the game, such as a menu or a run.
///
/// Screens form a stack. Only the top one gets input and ticks, and it draws the whole window.
pub trait Screen {
    /// Gets the input that no widget has taken.
    fn input(&mut self, _input: &Input, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Sees all input first. Returns whether it goes straight to [`Self::input`], past the widgets.
    fn intercepts(&mut self, _input: &Input) -> bool {
        false
    }

    /// The name of a widget that the screen wants the focus moved to.
    fn take_focus_request(&mut self) -> Option<&'static str> {
        None
    }

    /// Its widgets have been placed, and may have moved.
    fn laid_out(&mut self, _layout: &Layout) {}

    /// Sixty times a second, at full speed.
    fn tick(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Draws what lies behind the widgets.
    ///
    /// `interpolation` is how far the frame is from the last tick to the next, from 0 to 1.
    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32);

    /// The screen above it has gone.
    fn resumed(&mut self, _context: &mut Context) {}

    /// Saves all that would be lost if the program ended now, as it may without further warning.
    /// Every screen on the stack is told, any number of times.
    fn save(&mut self, _context: &mut Context) {}

    /// What [`Self::save`] could not save.
    fn unsaved(&self) -> Option<Text> {
        None
    }

    /// The program hung for a moment or the phone was turned, and the player may have missed something.
    fn stalled(&mut self, _context: &mut Context) {}

    /// Whether nothing will change until input comes, so that the program may sleep.
    fn is_still(&self) -> bool {
        true
    }

    /// Whether it wants the keys that would otherwise mute or go full screen.
    fn captures_keys(&self) -> bool {
        false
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
    fn summary(&self) -> Option<Text> {
        None
    }

    /// The stage that the player is in, if any.
    fn stage(&self) -> Option<&Stage> {
        None
    }
}

/// A screen on the stack, joined to the surface that its widgets are on. This hides its message type.
pub trait OpenScreen {
    fn screen(&self) -> &dyn Screen;
    fn screen_mut(&mut self) -> &mut dyn Screen;
    /// Brings the surface up to date with the screen. The methods below go by that.
    fn lay_out(&mut self, context: &mut Context, images: &Images);
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition;
    fn tick(&mut self, context: &mut Context) -> Transition;
    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32);
    /// Another screen has come over it, and will get the release of whatever is being pressed.
    fn covered(&mut self);
    fn has_text_field(&self) -> bool;
    fn is_still(&self) -> bool;
    fn widgets(&self, ui: &UiContext) -> Vec<Widget>;
    #[cfg(test)]
    fn layout_faults(&self, images: &Images) -> Vec<String>;
}

pub fn open(screen: impl View + 'static) -> Box<dyn OpenScreen> {
    Box::new(WithSurface { screen, surface: Surface::default() })
}

struct WithSurface<S: View> {
    screen: S,
    surface: Surface<S::Message>,
}

impl<S: View> OpenScreen for WithSurface<S> {
    fn screen(&self) -> &dyn Screen {
        &self.screen
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        &mut self.screen
    }

    fn lay_out(&mut self, context: &mut Context, images: &Images) {
        self.surface.show(self.screen.view(context), &mut context.ui, images);
        if let Some(name) = self.screen.take_focus_request() {
            self.surface.focus_on(name);
        }
        self.screen.laid_out(self.surface.layout());
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if !self.screen.intercepts(input) {
            let response = self.surface.input(input, &mut context.ui);
            for message in response.messages {
                match self.screen.act(message, context) {
                    Transition::Stay => {}
                    elsewhere => return elsewhere,
                }
            }
            if response.is_taken {
                return Transition::Stay;
            }
        }
        self.screen.input(input, context)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.surface.tick();
        self.screen.tick(context)
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32) {
        self.screen.draw(canvas, context, interpolation);
        self.surface.draw(canvas, &context.ui);
    }

    fn covered(&mut self) {
        self.surface.let_go();
    }

    fn has_text_field(&self) -> bool {
        self.surface.has_text_field()
    }

    fn is_still(&self) -> bool {
        self.screen.is_still() && !self.surface.is_gliding()
    }

    fn widgets(&self, ui: &UiContext) -> Vec<Widget> {
        self.surface.widgets(ui)
    }

    #[cfg(test)]
    fn layout_faults(&self, images: &Images) -> Vec<String> {
        self.surface.faults(images)
    }
}
