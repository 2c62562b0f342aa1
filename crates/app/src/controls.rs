//! Decides which player each button and gesture steers for.

use skiffwick_core::command::Commands;
use skiffwick_core::limits::MAX_PLAYERS;
use skiffwick_core::maze::Direction;
use skiffwick_ui::UiContext;
use skiffwick_ui::input::{Gesture, InputChange, NavDirection, Press};

use crate::steering::Steering;

/// A button that is holding a direction.
#[derive(Clone, Copy, Debug)]
struct Held {
    press: Press,
    /// Fixed at the press, so that plugging in a pad cannot leave a direction stuck.
    player: usize,
    direction: Direction,
}

/// Turns input into one command a player a tick.
#[derive(Debug, Default)]
pub struct Controls {
    held: Vec<Held>,
    steering: [Steering; MAX_PLAYERS],
    has_two_players: bool,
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

    /// Call after each event that the tracker has interpreted.
    pub fn apply_changes(&mut self, ui: &UiContext) {
        for &change in ui.tracker.changes() {
            match change {
                InputChange::Pressed(press) => self.press(press, ui),
                InputChange::Released(press) => {
                    for held in self.held.extract_if(.., |held| held.press == press) {
                        self.steering[held.player].release(held.direction);
                    }
                }
                InputChange::Gesture(Gesture::Tap) => self.steering[0].ring(),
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
        let Some(action) = actions.find(|it| it.rings() || it.direction().is_some()) else {
            return;
        };
        // The last pad plugged in is the second player's, so one pad and a keyboard make a pair.
        let is_second = action.is_second_players()
            || (press.pad.is_some() && press.pad == ui.tracker.newest_pad());
        let player = usize::from(self.has_two_players && is_second);
        match action.direction().map(maze_direction) {
            Some(direction) => {
                self.steering[player].press(direction);
                self.held.push(Held { press, player, direction });
            }
            None => self.steering[player].ring(),
        }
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
