//! The colours that every screen shares, and the player's choices about how things are shown.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub high_contrast: bool,
    /// Leaves out shakes, sweeps and all motion that tells the player nothing.
    pub reduced_motion: bool,
}
