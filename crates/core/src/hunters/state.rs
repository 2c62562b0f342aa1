//! What a hunter can be seen to be doing.

use serde::Serialize;

/// A hunter's outward state, which is all that views, bots and replays know of it. Any kind may
/// show any of these; what it remembers besides is private to its own module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum HunterState {
    /// Harmless in its burrow, which it leaves along `facing`. A heron is out of sight.
    Home,
    /// Still harmless, but about to leave its burrow.
    Emerging,
    Prowling,
    /// An eel on a wake.
    Trailing,
    /// A pike, about to charge along `facing`.
    Coiling {
        since: u32,
        until: u32,
    },
    Charging,
    /// A pike after its charge.
    Winded,
    /// `stirring` warns that it is about to wake.
    Dazed {
        stirring: bool,
    },
    /// Shooed: only a line of bubbles shows its way home.
    Diving,
    /// A heron in the air. The entity is its shadow, on the cell where it lands at `until`.
    Swooping {
        since: u32,
        until: u32,
    },
    /// A heron that blocks its cell.
    Standing {
        since: u32,
        until: u32,
    },
    /// A heron on its way back into the sky, and harmless.
    Leaving {
        since: u32,
        until: u32,
    },
}

impl HunterState {
    /// Whether touching the hunter capsizes a skiff.
    pub fn is_dangerous(self) -> bool {
        use HunterState::*;
        matches!(self, Prowling | Trailing | Coiling { .. } | Charging | Winded | Standing { .. })
    }
}
