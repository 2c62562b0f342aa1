//! Which keys and pad buttons do what.

use std::collections::BTreeMap;
use std::fmt;

use super::direction::NavDirection;
use super::event::PadButton;
use super::key::Key;

/// Something that a button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Ring,
    Shade,
    Candle,
    SecondUp,
    SecondDown,
    SecondLeft,
    SecondRight,
    SecondRing,
    SecondShade,
    SecondCandle,
    Confirm,
    Back,
    Pause,
    Retry,
    Rewind,
    Slower,
    Faster,
    ShowIntents,
    Mute,
    Fullscreen,
}

/// An action, its name on screen, and its default keys and pad button.
type Row = (Action, &'static str, &'static [Key], Option<PadButton>);

#[rustfmt::skip]
const DEFAULTS: [Row; 24] = [
    (Action::Up, "Steer up", &[Key::Up], Some(PadButton::Up)),
    (Action::Down, "Steer down", &[Key::Down], Some(PadButton::Down)),
    (Action::Left, "Steer left", &[Key::Left], Some(PadButton::Left)),
    (Action::Right, "Steer right", &[Key::Right], Some(PadButton::Right)),
    (Action::Ring, "Ring a bell", &[Key::Space], Some(PadButton::South)),
    (Action::Shade, "Shade the lamp (hold)", &[Key::Character('X'), Key::RightShift], Some(PadButton::RightTrigger)),
    (Action::Candle, "Set a candle", &[Key::Character('C'), Key::RightControl], Some(PadButton::LeftTrigger)),
    (Action::SecondUp, "Up (also player two)", &[Key::Character('W')], None),
    (Action::SecondDown, "Down (also player two)", &[Key::Character('S')], None),
    (Action::SecondLeft, "Left (also player two)", &[Key::Character('A')], None),
    (Action::SecondRight, "Right (also player two)", &[Key::Character('D')], None),
    (Action::SecondRing, "Ring (also player two)", &[Key::Character('E')], None),
    (Action::SecondShade, "Shade (also player two)", &[Key::LeftShift], None),
    (Action::SecondCandle, "Candle (also player two)", &[Key::Character('Q')], None),
    (Action::Confirm, "Confirm", &[Key::Enter], Some(PadButton::South)),
    (Action::Back, "Back", &[Key::Escape], Some(PadButton::East)),
    (Action::Pause, "Pause", &[Key::Character('P'), Key::Pause], Some(PadButton::Start)),
    (Action::Retry, "Row again, while play holds", &[Key::Character('R')], None),
    (Action::Rewind, "Rewind in practice", &[Key::Backspace], Some(PadButton::West)),
    (Action::Slower, "Slower in practice", &[Key::Character('J')], Some(PadButton::LeftShoulder)),
    (Action::Faster, "Faster in practice", &[Key::Character('K')], Some(PadButton::RightShoulder)),
    (Action::ShowIntents, "Intents in practice", &[Key::Character('I')], Some(PadButton::North)),
    (Action::Mute, "Mute", &[Key::Character('M')], Some(PadButton::Select)),
    (Action::Fullscreen, "Full screen", &[Key::Function(11)], None),
];

/// For an action whose default buttons the player had already given to others.
const SPARE_KEYS: &str = "ZVBNFGHTYOL1234567890";
const SPARE_PAD_BUTTONS: [PadButton; 9] = {
    use PadButton::*;
    [RightTrigger, LeftTrigger, RightShoulder, LeftShoulder, West, North, South, Select, Start]
};

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|row| row.0)
    }

    pub fn label(self) -> &'static str {
        DEFAULTS[self as usize].1
    }

    pub fn direction(self) -> Option<NavDirection> {
        match self {
            Self::Up | Self::SecondUp => Some(NavDirection::Up),
            Self::Down | Self::SecondDown => Some(NavDirection::Down),
            Self::Left | Self::SecondLeft => Some(NavDirection::Left),
            Self::Right | Self::SecondRight => Some(NavDirection::Right),
            _ => None,
        }
    }

    /// The second set of keys steers the first skiff too, unless two people play.
    pub fn is_second_players(self) -> bool {
        (Self::SecondUp..=Self::SecondCandle).contains(&self)
    }

    pub fn rings(self) -> bool {
        matches!(self, Self::Ring | Self::SecondRing)
    }

    /// An action of menus and one of play are never wanted at once, so they may share a button.
    fn can_share_with(self, other: Self) -> bool {
        let is_for_play = |action: Self| {
            action.rings()
                || matches!(action, Self::Shade | Self::Candle)
                || (Self::Rewind..=Self::ShowIntents).contains(&action)
        };
        (self == Self::Confirm && is_for_play(other))
            || (other == Self::Confirm && is_for_play(self))
    }
}

/// A key or a pad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(Key),
    Pad(PadButton),
}

impl fmt::Display for Button {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = match self {
            Self::Key(key) => return key.fmt(out),
            Self::Pad(PadButton::LeftShoulder) => "Left shoulder",
            Self::Pad(PadButton::RightShoulder) => "Right shoulder",
            Self::Pad(PadButton::LeftTrigger) => "Left trigger",
            Self::Pad(PadButton::RightTrigger) => "Right trigger",
            Self::Pad(button) => return write!(out, "{button:?}"),
        };
        out.write_str(name)
    }
}

/// The keys and pad button of each action.
///
/// Holds only what the player has changed, so that new actions arrive with their defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bindings {
    pub changed_keys: BTreeMap<Action, Vec<Key>>,
    pub changed_pad_buttons: BTreeMap<Action, Option<PadButton>>,
}

impl Bindings {
    pub fn keys(&self, action: Action) -> &[Key] {
        self.changed_keys.get(&action).map_or(DEFAULTS[action as usize].2, Vec::as_slice)
    }

    pub fn pad_button(&self, action: Action) -> Option<PadButton> {
        self.changed_pad_buttons.get(&action).copied().unwrap_or(DEFAULTS[action as usize].3)
    }

    pub fn is_bound(&self, action: Action, button: Button) -> bool {
        match button {
            Button::Key(key) => self.keys(action).contains(&key),
            Button::Pad(pad) => self.pad_button(action) == Some(pad),
        }
    }

    pub fn actions(&self, button: Button) -> impl Iterator<Item = Action> {
        Action::all().filter(move |&action| self.is_bound(action, button))
    }

    /// Call after loading. A release may add an action whose default the player has already bound
    /// to something else. The player's choice stands, and the new action takes a button that is free.
    pub fn resolve_clashes(&mut self) {
        for action in Action::all() {
            let is_taken = |bindings: &Self, button: Button| {
                bindings
                    .actions(button)
                    .any(|other| other != action && !other.can_share_with(action))
            };
            let is_chosen_for_another = |key: &Key| {
                self.changed_keys
                    .iter()
                    .any(|(&other, keys)| keys.contains(key) && !other.can_share_with(action))
            };
            if !self.changed_keys.contains_key(&action)
                && self.keys(action).iter().any(is_chosen_for_another)
            {
                let candidates =
                    self.keys(action).iter().copied().chain(SPARE_KEYS.chars().map(Key::Character));
                let free =
                    candidates.filter(|&key| !is_taken(self, Button::Key(key))).take(1).collect();
                self.changed_keys.insert(action, free);
            }
            let clashes = |(&other, &button): (&Action, &Option<PadButton>)| {
                button.is_some()
                    && button == self.pad_button(action)
                    && !other.can_share_with(action)
            };
            if !self.changed_pad_buttons.contains_key(&action)
                && self.changed_pad_buttons.iter().any(clashes)
            {
                let free =
                    SPARE_PAD_BUTTONS.into_iter().find(|&it| !is_taken(self, Button::Pad(it)));
                self.changed_pad_buttons.insert(action, free);
            }
        }
    }

    /// An action that had the button gets this one's old button, so that none is left without.
    pub fn bind(&mut self, action: Action, button: Button) {
        let displaced =
            self.actions(button).find(|&other| other != action && !other.can_share_with(action));
        match button {
            Button::Key(key) => {
                let old = self.keys(action).to_vec();
                self.changed_keys.extend(displaced.map(|other| (other, old)));
                self.changed_keys.insert(action, vec![key]);
            }
            Button::Pad(pad) => {
                let old = self.pad_button(action);
                self.changed_pad_buttons.extend(displaced.map(|other| (other, old)));
                self.changed_pad_buttons.insert(action, Some(pad));
            }
        }
    }
}
