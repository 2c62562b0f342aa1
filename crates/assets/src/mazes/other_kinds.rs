//! Names the files that people mistake for a maze, and says what to do with each.

use skiffwick_formats::FileKind;
use skiffwick_text::{Text, text};

use super::ParseError;

const OTHER_PICTURES: [&[u8]; 4] = [b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF"];

pub(super) fn refuse(bytes: &[u8]) -> Result<(), ParseError> {
    let is_bitmap = bytes.starts_with(b"BM") && bytes.get(6..10) == Some(&[0; 4]);
    let merge: fn(Text) -> Text = |finding| text!("advice-merge-save", finding = finding);
    let (finding, advise): (_, fn(Text) -> Text) = match FileKind::of(bytes) {
        Some(FileKind::Replay) => {
            (text!("maze-is-replay"), |finding| text!("advice-watch-replay", finding = finding))
        }
        Some(FileKind::Backup) => {
            (text!("maze-is-backup"), |finding| text!("advice-restore-backup", finding = finding))
        }
        Some(FileKind::Progress) => (text!("maze-is-progress"), merge),
        Some(FileKind::Settings) => (text!("maze-is-settings"), merge),
        Some(FileKind::Draft) => (text!("maze-is-draft"), merge),
        Some(FileKind::Run) => return Err(ParseError::new(text!("file-is-run"))),
        None if is_bitmap || OTHER_PICTURES.iter().any(|start| bytes.starts_with(start)) => {
            return Err(ParseError::new(text!("maze-is-other-picture")));
        }
        None => return Ok(()),
    };
    Err(ParseError::new(finding).with_advice(advise))
}
