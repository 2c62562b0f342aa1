//! Every button of the editor: what it is called, its key, and the line that explains it.

use skiffwick_core::district::HunterKind;
use skiffwick_text::{Text, text};
use skiffwick_view::scene::hunter_info;

use super::palette::{Group, Paint, paint_words};
use crate::model::{Setting, Tool};

/// One of the editor's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Paint(Paint),
    /// Shows a group of brushes or, if it shows already, takes the next of them.
    Group(Group),
    Tool(Tool),
    Erase,
    Mirror,
    ZoomOut,
    ZoomIn,
    Setting(Setting),
    /// Chooses the kind whose number is stepped or, if it is chosen already, adds one.
    Hunter(HunterKind),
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

pub const TOOLS: [Tool; 4] = [Tool::Draw, Tool::Line, Tool::Box, Tool::Fill];

impl Control {
    /// The one that this key works.
    pub fn for_key(key: char) -> Option<Self> {
        use Control::*;
        let others =
            [Erase, Mirror, ZoomOut, ZoomIn, Rename, Blank, Generate, Undo, Redo, Save, TestPlay];
        self::Group::Canals
            .paints()
            .map(Paint)
            .chain(self::Group::ALL.map(Group))
            .chain(TOOLS.map(Tool))
            .chain(others)
            .find(|it| it.key() == Some(key))
    }

    /// The same in every language.
    pub fn key(self) -> Option<char> {
        Some(match self {
            Self::Paint(paint) => paint.key()?,
            Self::Group(group) => group.key()?,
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
            Self::Setting(_) | Self::Hunter(_) | Self::Problems | Self::Back => return None,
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
            Self::Paint(paint) => paint_words(paint.brush()),
            Self::Group(group) => {
                // Its button is only a picture, so the hint gives its name and key.
                let (name, about) = group.words();
                let keyed = group
                    .key()
                    .map(|key| text!("group-key", group = name.clone(), key = key.to_string()));
                (name.clone(), Text::facts([keyed.unwrap_or(name), about]))
            }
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
            Self::Hunter(kind) => {
                let info = hunter_info(kind);
                (info.name.clone(), Text::facts([info.name, info.habit]))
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
