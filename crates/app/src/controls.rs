//! Decides which player each button and gesture steers for.

use skiffwick_core::command::Commands;
use skiffwick_core::limits::MAX_PLAYERS;
use skiffwick_core::maze::Direction;
use skiffwick_render::Rect;
use skiffwick_ui::UiContext;
use skiffwick_ui::input::{Action, Gesture, InputChange, NavDirection, Press};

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

/// Where the touch buttons were last drawn. They are empty while they do not show.
#[derive(Clone, Copy, Debug, Default)]
pub struct TouchButtons {
    pub shade: Rect,
    pub candle: Rect,
}

/// Turns input into one command a player a tick.
#[derive(Debug, Default)]
pub struct Controls {
    held: Vec<Held>,
    steering: [Steering; MAX_PLAYERS],
    has_two_players: bool,
    pub touch_buttons: TouchButtons,
}

impl Controls {
    /// Forgets presses that were meant for a menu, as play starts or resumes.
    pub fn reset(&mut self, has_two_players: bool) {
        self.has_two_players = has_two_players;
        self.steering.iter_mut().for_each(Steering::clear);
    }

    pub fn next_commands(&mut self) -> Commands {
        self.steering.each_mut().map(Steering::next_command)
    }

    /// Lets go of a shade that a tap left down, as when it has run out.
    pub fn unlatch_shade(&mut self) {
        self.steering[0].is_shade_latched = false;
    }

    /// Call after each event that the tracker has interpreted, with where the pointer is.
    pub fn apply_changes(&mut self, ui: &UiContext, (x, y): (i32, i32)) {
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
                InputChange::Gesture(Gesture::Tap) => match self.touch_buttons {
                    TouchButtons { shade, .. } if shade.contains(x, y) => {
                        self.steering[0].is_shade_latched ^= true
                    }
                    TouchButtons { candle, .. } if candle.contains(x, y) => {
                        self.steering[0].set_candle()
                    }
                    _ => self.steering[0].ring(),
                },
                InputChange::Gesture(Gesture::Swipe { from, to }) => {
                    from.into_iter()
                        .for_each(|direction| self.steering[0].release(maze_direction(direction)));
                    to.into_iter()
                        .for_each(|direction| self.steering[0].press(maze_direction(direction)));
                }
            }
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
