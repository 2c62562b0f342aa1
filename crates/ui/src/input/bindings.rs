//! Which keys and pad buttons do what.

use std::collections::BTreeMap;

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

/// An action, and its default keys and pad button.
type Row = (Action, &'static [Key], Option<PadButton>);

#[rustfmt::skip]
const DEFAULTS: [Row; 24] = [
    (Action::Up, &[Key::Up], Some(PadButton::Up)),
    (Action::Down, &[Key::Down], Some(PadButton::Down)),
    (Action::Left, &[Key::Left], Some(PadButton::Left)),
    (Action::Right, &[Key::Right], Some(PadButton::Right)),
    (Action::Ring, &[Key::Space], Some(PadButton::South)),
    (Action::Shade, &[Key::Character('X'), Key::RightShift], Some(PadButton::RightTrigger)),
    (Action::Candle, &[Key::Character('C'), Key::RightControl], Some(PadButton::LeftTrigger)),
    (Action::SecondUp, &[Key::Character('W')], None),
    (Action::SecondDown, &[Key::Character('S')], None),
    (Action::SecondLeft, &[Key::Character('A')], None),
    (Action::SecondRight, &[Key::Character('D')], None),
    (Action::SecondRing, &[Key::Character('E')], None),
    (Action::SecondShade, &[Key::LeftShift], None),
    (Action::SecondCandle, &[Key::Character('Q')], None),
    (Action::Confirm, &[Key::Enter], Some(PadButton::South)),
    (Action::Back, &[Key::Escape], Some(PadButton::East)),
    (Action::Pause, &[Key::Character('P'), Key::Pause], Some(PadButton::Start)),
    (Action::Retry, &[Key::Character('R')], None),
    (Action::Rewind, &[Key::Backspace], Some(PadButton::West)),
    (Action::Slower, &[Key::Character('J')], Some(PadButton::LeftShoulder)),
    (Action::Faster, &[Key::Character('K')], Some(PadButton::RightShoulder)),
    (Action::ShowIntents, &[Key::Character('I')], Some(PadButton::North)),
    (Action::Mute, &[Key::Character('M')], Some(PadButton::Select)),
    (Action::Fullscreen, &[Key::Function(11)], None),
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

    /// Without it, the game cannot be played or left.
    pub fn is_essential(self) -> bool {
        self <= Self::Candle || (Self::Confirm..=Self::Pause).contains(&self)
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

/// Why a button cannot be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is the system's, or it is Esc, which always goes back.
    Reserved,
    /// This essential action would be left with no button on the pad.
    Needed(Action),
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
        self.changed_keys.get(&action).map_or(DEFAULTS[action as usize].1, Vec::as_slice)
    }

    pub fn pad_button(&self, action: Action) -> Option<PadButton> {
        self.changed_pad_buttons.get(&action).copied().unwrap_or(DEFAULTS[action as usize].2)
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
                let free = candidates
                    .filter(|&key| !self.is_taken(action, Button::Key(key)))
                    .take(1)
                    .collect();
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
                let free = SPARE_PAD_BUTTONS
                    .into_iter()
                    .find(|&it| !self.is_taken(action, Button::Pad(it)));
                self.changed_pad_buttons.insert(action, free);
            }
        }
    }

    /// An action that had the button gets this one's old button, so that none is left without.
    /// Returns the actions that were changed so.
    pub fn bind(&mut self, action: Action, button: Button) -> Result<Vec<Action>, Refusal> {
        let displaced: Vec<Action> = self
            .actions(button)
            .filter(|&other| other != action && !other.can_share_with(action))
            .collect();
        match button {
            Button::Key(Key::Escape | Key::Other) => return Err(Refusal::Reserved),
            Button::Key(key) => {
                let old = self.keys(action).to_vec();
                self.changed_keys.insert(action, vec![key]);
                for &other in &displaced {
                    let kept = self.keys(other).iter().copied().filter(|&it| it != key);
                    let spare = SPARE_KEYS.chars().map(Key::Character);
                    let is_free = |&it: &Key| {
                        it != key && it != Key::Escape && !self.is_taken(other, Button::Key(it))
                    };
                    let mut keys: Vec<Key> = kept.collect();
                    keys.splice(..0, old.iter().copied().chain(spare).find(is_free));
                    self.changed_keys.insert(other, keys);
                }
            }
            Button::Pad(pad) => {
                let old = self.pad_button(action).filter(|&old| old != pad);
                if let Some(&other) = displaced.iter().find(|it| old.is_none() && it.is_essential())
                {
                    return Err(Refusal::Needed(other));
                }
                self.changed_pad_buttons.extend(displaced.iter().map(|&other| (other, old)));
                self.changed_pad_buttons.insert(action, Some(pad));
            }
        }
        Ok(displaced)
    }

    /// Whether the button does something that `action` cannot share it with.
    fn is_taken(&self, action: Action, button: Button) -> bool {
        self.actions(button).any(|other| other != action && !other.can_share_with(action))
    }
}
