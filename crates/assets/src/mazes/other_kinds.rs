//! Names the files that people mistake for a maze, and says what to do with each.

use skiffwick_formats::FileKind;

use super::ParseError;

pub(super) const LDTK: &str = "this is an LDtk file: turn on its Tiled or \"super simple\" export, and open a level's .tmx or .csv";
pub(super) const COLLECTION: &str =
    "this is a collection of levels: put the one that you want in a file of its own";

const MERGE: &str = "merge it with yours with `restore FILE`";
const OTHER_PICTURES: [&[u8]; 4] = [b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF"];

pub(super) fn refuse(bytes: &[u8]) -> Result<(), ParseError> {
    let is_bitmap = bytes.starts_with(b"BM") && bytes.get(6..10) == Some(&[0; 4]);
    let (what, advice) = match FileKind::of(bytes) {
        Some(FileKind::Replay) => ("a replay", "watch it with `replay FILE`"),
        Some(FileKind::Backup) => {
            ("a backup or another gzipped file", "bring it in with `restore FILE`, or unpack it")
        }
        Some(FileKind::Progress) => ("a save of progress", MERGE),
        Some(FileKind::Settings) => ("a save of settings", MERGE),
        Some(FileKind::Draft) => ("a workshop draft", MERGE),
        None if is_bitmap || OTHER_PICTURES.iter().any(|start| bytes.starts_with(start)) => {
            return Err(ParseError::new("this is not text or a PNG: save a picture as a PNG"));
        }
        None => return Ok(()),
    };
    Err(ParseError::new(format!("this is {what}, not a maze: {advice}")))
}
