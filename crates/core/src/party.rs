//! Who is playing, and as what.

use serde::Serialize;

use crate::limits::MAX_PLAYERS;

/// What one player steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Role {
    /// Skiffs share their score and their boats.
    Skiff,
    /// Hunts the skiffs.
    Otter,
}

/// The roles of one to four players, at least one of whom rows a skiff.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Party([Option<Role>; MAX_PLAYERS]);

impl Party {
    pub const SOLO: Self = Self([Some(Role::Skiff), None, None, None]);
    pub const PAIR: Self = Self([Some(Role::Skiff), Some(Role::Skiff), None, None]);
    pub const RIVALS: Self = Self([Some(Role::Skiff), Some(Role::Otter), None, None]);

    /// `None` if there are too many players, or no skiff.
    pub fn new(roles: &[Role]) -> Option<Self> {
        let is_valid = roles.len() <= MAX_PLAYERS && roles.contains(&Role::Skiff);
        is_valid.then(|| Self(std::array::from_fn(|player| roles.get(player).copied())))
    }

    /// In the order of the players.
    pub fn roles(self) -> impl Iterator<Item = Role> + Clone {
        self.0.into_iter().flatten()
    }

    /// The numbers, from 0, of the players in this role.
    pub fn players(self, role: Role) -> impl Iterator<Item = u8> + Clone {
        (0..).zip(self.roles()).filter(move |&(_, it)| it == role).map(|(player, _)| player)
    }

    pub fn has(self, role: Role) -> bool {
        self.0.contains(&Some(role))
    }
}
