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
    /// A pike about to charge, or a rat about to run, along `facing`.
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
    /// A heron on its way back into the sky, or Grandmother Pike sinking. Harmless.
    Leaving {
        since: u32,
        until: u32,
    },
    /// A catfish that blocks its cell. `stirring` warns that it is about to wake.
    Asleep {
        stirring: bool,
    },
    /// A moth in the air.
    Fluttering,
    /// A moth on a lantern, which goes out at `until`.
    Feeding {
        since: u32,
        until: u32,
    },
    /// A rat on its way over the quay.
    Scurrying,
    /// Grandmother Pike, still harmless, and about to charge along `facing`.
    Surfacing {
        since: u32,
        until: u32,
    },
}

impl HunterState {
    /// Whether touching the hunter capsizes a skiff.
    pub fn is_dangerous(self) -> bool {
        use HunterState::*;
        matches!(
            self,
            Prowling | Trailing | Coiling { .. } | Charging | Winded | Standing { .. } | Scurrying
        )
    }

    /// Whether it is a moth that an uncovered lamp would scatter.
    pub fn is_flighty(self) -> bool {
        matches!(self, Self::Fluttering | Self::Feeding { .. })
    }
}
