//! All that the player can press in the list, and in the legend's picture.

use skiffwick_ui::widgets::DialogMessage;

#[derive(Clone, Copy)]
pub(super) enum Message {
    Workshop,
    Choose(usize),
    Dialog(DialogMessage<FileAction>),
    Back,
    /// Steps the meaning of the legend's mark with this index.
    Mark(usize, i32),
    /// Switches between the plain cells and all of them.
    OfferEveryCell,
    SaveLegend,
    LeaveLegend,
}

/// What the player has done with one of the list's widgets.
#[derive(Clone, Copy)]
pub struct ListMessage(pub(super) Message);

impl From<Message> for ListMessage {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl From<DialogMessage<FileAction>> for ListMessage {
    fn from(message: DialogMessage<FileAction>) -> Self {
        Self(Message::Dialog(message))
    }
}

/// What the player can do with the selected file.
#[derive(Clone, Copy)]
pub enum FileAction {
    Play,
    Practise,
    CheckLegend,
    Edit,
    AskToDelete,
    Delete,
}
