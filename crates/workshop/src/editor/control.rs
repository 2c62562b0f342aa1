//! Every button of the editor: what it is called, its key, and the line that explains it.

use skiffwick_core::maze::{Direction, Tile};
use skiffwick_view::scene::hunter_info;

use crate::model::{Brush, Setting, Tool};

/// One of the editor's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// An index into [`PAINTS`].
    Paint(usize),
    Tool(Tool),
    Mirror,
    ZoomOut,
    ZoomIn,
    Setting(Setting),
    Problems,
    Back,
    Rename,
    Blank,
    Generate,
    Undo,
    Redo,
    Save,
    TestPlay,
}

/// A brush, with its button's label and hint.
pub struct Paint {
    pub brush: Brush,
    label: &'static str,
    hint: &'static str,
}

const fn paint(brush: Brush, label: &'static str, hint: &'static str) -> Paint {
    Paint { brush, label, hint }
}

/// In the order of the number keys.
pub const PAINTS: [Paint; 10] = {
    use Tile::*;
    [
        paint(Brush::Tile(Lantern), "Lantern", "Digs a canal with lanterns to light."),
        paint(Brush::Tile(Quay), "Quay", "Solid ground. Houses build themselves."),
        paint(
            Brush::Tile(Water),
            "Water",
            "Always dark, so always safe from sight. On two opposite edges it makes a culvert.",
        ),
        paint(Brush::Tile(Reeds), "Reeds", "They hide the skiff and cut its wake."),
        paint(
            Brush::OnlyStart,
            "Start",
            "Moves the start. Hold Shift to add one for another player.",
        ),
        paint(Brush::Tile(Gate), "Gate", "The way out, once every lantern is lit."),
        paint(Brush::Tile(Bell), "Bell", "Picked up and rung to daze hunters."),
        paint(
            Brush::Tile(Burrow),
            "Burrow",
            "Hunters come out here. Put it in the quay, beside a canal.",
        ),
        paint(
            Brush::Tile(Current(Direction::Right)),
            "Current",
            "Flows the way you drag. Choose it again to turn it.",
        ),
        paint(
            Brush::Wall { is_present: true },
            "Thin wall",
            "Click between two cells, or drag from corner to corner.",
        ),
    ]
};

impl Control {
    pub fn label(self) -> &'static str {
        match self {
            Self::Paint(index) => PAINTS[index].label,
            Self::Tool(Tool::Draw) => "Draw",
            Self::Tool(Tool::Line) => "Line",
            Self::Tool(Tool::Box) => "Box",
            Self::Tool(Tool::Fill) => "Fill",
            Self::Mirror => "Mirror",
            Self::ZoomOut => "Out",
            Self::ZoomIn => "In",
            Self::Setting(Setting::Ward) => "Ward",
            Self::Setting(Setting::Width) => "Width",
            Self::Setting(Setting::Height) => "Height",
            Self::Setting(Setting::Par) => "Par time",
            Self::Setting(Setting::Hunters(kind)) => hunter_info(kind).name.to_string().leak(),
            Self::Problems => "Problems",
            Self::Back => "Back",
            Self::Rename => "Rename",
            Self::Blank => "New",
            Self::Generate => "Generate",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Save => "Save",
            Self::TestPlay => "Test play",
        }
    }

    /// The character that works it, as typed or with Shift.
    pub fn key(self) -> Option<char> {
        match self {
            Self::Paint(index) => char::from_digit((index as u32 + 1) % 10, 10),
            Self::Tool(_)
            | Self::Blank
            | Self::Generate
            | Self::Rename
            | Self::Save
            | Self::TestPlay => self.label().chars().next(),
            Self::Mirror => Some('X'),
            Self::ZoomOut => Some('-'),
            Self::ZoomIn => Some('+'),
            Self::Undo => Some('Z'),
            Self::Redo => Some('Y'),
            Self::Setting(_) | Self::Problems | Self::Back => None,
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Paint(index) => PAINTS[index].hint,
            Self::Tool(Tool::Draw) => "Paints wherever you drag.",
            Self::Tool(Tool::Line) => "Drag from one end to the other.",
            Self::Tool(Tool::Box) => "Drag from corner to corner for a loop.",
            Self::Tool(Tool::Fill) => "Paints all the like cells that join the one you click.",
            Self::Mirror => "Repeats each stroke on the other side.",
            Self::ZoomOut | Self::ZoomIn => {
                "The wheel zooms too. Drag with the middle button to look around."
            }
            Self::Setting(Setting::Ward) => "Chooses the buildings and the music.",
            Self::Setting(Setting::Width) => "Grows or crops at the right. Hold Shift for tens.",
            Self::Setting(Setting::Height) => "Grows or crops at the bottom. Hold Shift for tens.",
            Self::Setting(Setting::Par) => {
                "The time to beat. It follows the lanterns until you set it."
            }
            Self::Setting(Setting::Hunters(kind)) => hunter_info(kind).habit.to_string().leak(),
            Self::Problems => "Problems are marked on the map. Click here to go to the first.",
            Self::Back => "Keeps your draft and leaves the workshop, or says why it cannot.",
            Self::Rename => "Renames the district.",
            Self::Blank => "Starts again from a plain ring of canal.",
            Self::Generate => "Starts again from a generated district of this size.",
            Self::Undo => "Takes back the last change.",
            Self::Redo => "Makes that change again.",
            Self::Save => "Saves among your districts.",
            Self::TestPlay => "Plays it now. The same key brings you back.",
        }
    }
}
