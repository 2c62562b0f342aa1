//! Decides which player each button and gesture steers for.

use skiffwick_core::command::Commands;
use skiffwick_core::limits::MAX_PLAYERS;
use skiffwick_core::maze::Direction;
use skiffwick_ui::UiContext;
use skiffwick_ui::input::{
    Action, Gesture, InputChange, InputEvent, NavDirection, Press, SwipeDetector,
};

use crate::steering::Steering;

/// A button that is holding a direction, or the shade.
#[derive(Clone, Copy, Debug)]
struct Held {
    press: Press,
    /// Fixed at the press, so that plugging in a pad cannot leave a direction stuck.
    player: usize,
    /// `None` is the shade.
    direction: Option<Direction>,
}

/// A touch on the shade button that is shorter than this is a tap.
const TAP_TICKS: u32 = 12;
/// How far a finger moves to swipe, in layout units.
const SWIPE_LENGTH: f32 = 15.0;

/// What the first player does with the buttons on a touch screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchButton {
    ShadeDown,
    ShadeUp,
    Candle,
    Bell,
}

/// Turns input into one command a player a tick.
#[derive(Debug, Default)]
pub struct Controls {
    held: Vec<Held>,
    steering: [Steering; MAX_PLAYERS],
    has_two_players: bool,
    swipes: SwipeDetector,
    /// While a finger is on the shade button: for how many more ticks lifting it would be a tap.
    shade_tap_ticks: Option<u32>,
}

impl Controls {
    /// As play starts or resumes: forgets what was meant for a menu, and takes up what is still held.
    pub fn reset(&mut self, has_two_players: bool, ui: &UiContext) {
        *self = Self { has_two_players, ..Self::default() };
        ui.tracker.held().iter().for_each(|&press| self.press(press, ui));
        self.steering.iter_mut().for_each(Steering::forget_taps);
    }

    pub fn next_commands(&mut self) -> Commands {
        self.shade_tap_ticks = self.shade_tap_ticks.map(|ticks| ticks.saturating_sub(1));
        self.steering.each_mut().map(Steering::next_command)
    }

    /// Lets go of a shade that a tap left down, as when it has run out.
    pub fn unlatch_shade(&mut self) {
        self.steering[0].is_shade_latched = false;
    }

    /// Call after each event that the tracker has interpreted.
    pub fn apply_changes(&mut self, ui: &UiContext) {
        for &change in ui.tracker.changes() {
            match change {
                InputChange::Pressed(press) => self.press(press, ui),
                InputChange::Released(press) => {
                    for held in self.held.extract_if(.., |held| held.press == press) {
                        match held.direction {
                            Some(direction) => self.steering[held.player].release(direction),
                            None => self.steering[held.player].release_shade(),
                        }
                    }
                }
            }
        }
    }

    /// Takes the touches that are on no button. A swipe steers, and a tap rings.
    pub fn touch(&mut self, event: InputEvent, ui: &UiContext) {
        let steering = &mut self.steering[0];
        match self.swipes.update(event, ui.metrics.px(SWIPE_LENGTH)) {
            Some(Gesture::Tap) => steering.ring(),
            Some(Gesture::Swipe { from, to }) => {
                from.into_iter().for_each(|direction| steering.release(maze_direction(direction)));
                to.into_iter().for_each(|direction| steering.press(maze_direction(direction)));
            }
            None => {}
        }
    }

    pub fn touch_button(&mut self, button: TouchButton) {
        let steering = &mut self.steering[0];
        match button {
            TouchButton::ShadeDown => {
                let was_latched = std::mem::take(&mut steering.is_shade_latched);
                self.shade_tap_ticks = Some(if was_latched { 0 } else { TAP_TICKS });
                steering.press_shade();
            }
            TouchButton::ShadeUp => {
                steering.is_shade_latched =
                    self.shade_tap_ticks.take() > Some(0) && !self.swipes.has_fingers();
                steering.release_shade();
            }
            TouchButton::Candle => steering.set_candle(),
            TouchButton::Bell => steering.ring(),
        }
    }

    fn press(&mut self, press: Press, ui: &UiContext) {
        let mut actions = ui.bindings.actions(press.button);
        let Some(action) = actions.find(|it| (Action::Up..=Action::SecondCandle).contains(it))
        else {
            return;
        };
        // The last pad plugged in is the second player's, so one pad and a keyboard make a pair.
        let is_second = action.is_second_players()
            || (press.pad.is_some() && press.pad == ui.tracker.newest_pad());
        let player = usize::from(self.has_two_players && is_second);
        let (steering, direction) =
            (&mut self.steering[player], action.direction().map(maze_direction));
        match (direction, action) {
            (Some(direction), _) => steering.press(direction),
            (None, Action::Shade | Action::SecondShade) => steering.press_shade(),
            (None, Action::Candle | Action::SecondCandle) => return steering.set_candle(),
            (None, _) => return steering.ring(),
        }
        self.held.push(Held { press, player, direction });
    }
}

fn maze_direction(direction: NavDirection) -> Direction {
    match direction {
        NavDirection::Up => Direction::Up,
        NavDirection::Down => Direction::Down,
        NavDirection::Left => Direction::Left,
        NavDirection::Right => Direction::Right,
    }
}
