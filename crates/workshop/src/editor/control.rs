//! Every button of the editor: what it is called, its key, and the line that explains it.

use skiffwick_core::maze::{Direction, Tile};
use skiffwick_text::{Text, text};
use skiffwick_view::scene::hunter_info;

use crate::model::{Brush, Setting, Tool};

/// One of the editor's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// An index into [`PAINTS`].
    Paint(usize),
    Tool(Tool),
    Erase,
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

/// In a small window, the panels are dialogs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Paints,
    District,
}

/// What the player has done with one of the editor's widgets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorMessage {
    Press(Control),
    Step(Setting, i32),
    /// `None` is the map.
    Focus(Option<Control>),
    Show(Option<Panel>),
}

/// In the order of the number keys.
pub const PAINTS: [Brush; 10] = {
    use Tile::*;
    [
        Brush::Tile(Lantern),
        Brush::Tile(Quay),
        Brush::Tile(Water),
        Brush::Tile(Reeds),
        Brush::OnlyStart,
        Brush::Tile(Gate),
        Brush::Tile(Bell),
        Brush::Tile(Burrow),
        Brush::Tile(Current(Direction::Right)),
        Brush::Wall { is_present: true },
    ]
};

pub const TOOLS: [Tool; 4] = [Tool::Draw, Tool::Line, Tool::Box, Tool::Fill];

/// A brush's label and hint.
fn paint_words(brush: Brush) -> (Text, Text) {
    use Tile::*;
    match brush {
        Brush::Tile(Lantern) => (text!("paint-lantern"), text!("hint-lantern")),
        Brush::Tile(Quay) => (text!("paint-quay"), text!("hint-quay")),
        Brush::Tile(Water) => (text!("paint-water"), text!("hint-water")),
        Brush::Tile(Reeds) => (text!("paint-reeds"), text!("hint-reeds")),
        Brush::OnlyStart | Brush::Tile(Start) => (text!("paint-start"), text!("hint-start")),
        Brush::Tile(Gate) => (text!("paint-gate"), text!("hint-gate")),
        Brush::Tile(Bell) => (text!("paint-bell"), text!("hint-bell")),
        Brush::Tile(Burrow) => (text!("paint-burrow"), text!("hint-burrow")),
        Brush::Tile(Current(_)) => (text!("paint-current"), text!("hint-current")),
        Brush::Wall { .. } => (text!("paint-wall"), text!("hint-wall")),
        Brush::Tile(tile) => (skiffwick_assets::wording::tile_name(tile), Text::default()),
    }
}

impl Control {
    /// The one that this key works.
    pub fn for_key(key: char) -> Option<Self> {
        use Control::*;
        let others =
            [Erase, Mirror, ZoomOut, ZoomIn, Rename, Blank, Generate, Undo, Redo, Save, TestPlay];
        (0..PAINTS.len())
            .map(Paint)
            .chain(TOOLS.map(Tool))
            .chain(others)
            .find(|it| it.key() == Some(key))
    }

    /// The same in every language.
    pub fn key(self) -> Option<char> {
        Some(match self {
            Self::Paint(index) => char::from_digit((index as u32 + 1) % 10, 10)?,
            Self::Tool(Tool::Draw) => 'D',
            Self::Tool(Tool::Line) => 'L',
            Self::Tool(Tool::Box) => 'B',
            Self::Tool(Tool::Fill) => 'F',
            Self::Erase => 'E',
            Self::Mirror => 'X',
            Self::ZoomOut => '-',
            Self::ZoomIn => '+',
            Self::Rename => 'R',
            Self::Blank => 'N',
            Self::Generate => 'G',
            Self::Undo => 'Z',
            Self::Redo => 'Y',
            Self::Save => 'S',
            Self::TestPlay => 'T',
            Self::Setting(_) | Self::Problems | Self::Back => return None,
        })
    }

    pub fn label(self) -> Text {
        self.words().0
    }

    pub fn hint(self) -> Text {
        self.words().1
    }

    fn words(self) -> (Text, Text) {
        match self {
            Self::Paint(index) => paint_words(PAINTS[index]),
            Self::Tool(Tool::Draw) => (text!("tool-draw"), text!("hint-draw")),
            Self::Tool(Tool::Line) => (text!("tool-line"), text!("hint-line")),
            Self::Tool(Tool::Box) => (text!("tool-box"), text!("hint-box")),
            Self::Tool(Tool::Fill) => (text!("tool-fill"), text!("hint-fill")),
            Self::Erase => (text!("tool-erase"), text!("hint-erase")),
            Self::Mirror => (text!("tool-mirror"), text!("hint-mirror")),
            Self::ZoomOut => (text!("zoom-out"), text!("hint-zoom")),
            Self::ZoomIn => (text!("zoom-in"), text!("hint-zoom")),
            Self::Setting(Setting::Ward) => (text!("district-ward"), text!("hint-ward")),
            Self::Setting(Setting::Width) => (text!("district-width"), text!("hint-width")),
            Self::Setting(Setting::Height) => (text!("district-height"), text!("hint-height")),
            Self::Setting(Setting::Par) => (text!("district-par"), text!("hint-par")),
            Self::Setting(Setting::Hunters(kind)) => {
                (hunter_info(kind).name, hunter_info(kind).habit)
            }
            Self::Problems => (text!("problems"), text!("hint-problems")),
            Self::Back => (text!("back"), text!("hint-back")),
            Self::Rename => (text!("rename"), text!("hint-rename")),
            Self::Blank => (text!("new-district"), text!("hint-new")),
            Self::Generate => (text!("generate"), text!("hint-generate")),
            Self::Undo => (text!("undo"), text!("hint-undo")),
            Self::Redo => (text!("redo"), text!("hint-redo")),
            Self::Save => (text!("save"), text!("hint-save")),
            Self::TestPlay => (text!("test-play"), text!("hint-test-play")),
        }
    }
}
