//! The words for each error of this crate, and for the storage's.

use std::error::Error;
use std::fmt;
use std::io::{self, ErrorKind};

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::limits::{MAX_REPLAY_BYTES, MAX_REPLAY_STAGES};
use skiffwick_text::{Text, text};

use crate::backup::{self, BackupError};
use crate::replay::{LATEST_VERSION, ReplayError, VerifyError};
use crate::saves::SaveError;

/// An error that is only its words.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Worded(Text);

/// An error that [`describe`] gives back as `cause`.
pub fn failure(cause: Text) -> io::Error {
    io::Error::other(Worded(cause))
}

/// Why something could not be read or written, for a player. It displays as `error` does.
pub fn describe(error: &io::Error) -> Text {
    if let Some(ours) = error.get_ref().and_then(|inner| own_words(inner)) {
        return ours;
    }
    let text = match error.kind() {
        ErrorKind::NotFound => text!("storage-not-found"),
        ErrorKind::PermissionDenied => text!("storage-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => text!("storage-full"),
        ErrorKind::FileTooLarge => text!("storage-too-large"),
        ErrorKind::ReadOnlyFilesystem => text!("storage-read-only"),
        _ => return Text::verbatim(error),
    };
    Text::Paraphrase { original: error.to_string(), text: Box::new(text) }
}

/// Makes each error display as its [`Text`], and be found inside an [`io::Error`].
macro_rules! worded {
    ($($error:ty),*) => {
        $(impl fmt::Display for $error {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                Text::from(self).fmt(out)
            }
        })*

        fn own_words(error: &(dyn Error + 'static)) -> Option<Text> {
            let words = error.downcast_ref().map(|Worded(text)| text.clone());
            words$(.or_else(|| error.downcast_ref::<$error>().map(Text::from)))*
        }
    };
}

worded!(ReplayError, VerifyError, SaveError, BackupError);

impl From<&ReplayError> for Text {
    fn from(error: &ReplayError) -> Self {
        match *error {
            ReplayError::NotAReplay => text!("replay-error-not-a-replay"),
            ReplayError::Newer(version) => {
                text!("replay-error-newer", version = version, known = LATEST_VERSION)
            }
            ReplayError::CutOff { missing } => text!("replay-error-cut-off", count = missing),
            ReplayError::Altered => text!("replay-error-altered"),
            ReplayError::TooLarge => {
                text!("replay-error-too-large", limit = MAX_REPLAY_BYTES >> 20)
            }
            ReplayError::TooLong => text!("replay-error-too-long", limit = MAX_REPLAY_STAGES),
            ReplayError::Malformed => text!("replay-error-malformed"),
        }
    }
}

impl From<&VerifyError> for Text {
    fn from(error: &VerifyError) -> Self {
        match *error {
            VerifyError::EarlierRules(ref release) => {
                text!("verify-earlier-rules", release = release)
            }
            VerifyError::OtherRules(ref release) => text!("verify-other-rules", release = release),
            VerifyError::UnearnedStart => text!("verify-unearned-start"),
            VerifyError::Diverged { stage, tick } => {
                text!("verify-diverged", stage = stage, second = tick / TICKS_PER_SECOND)
            }
            VerifyError::Disjointed(stage) => text!("verify-disjointed", stage = stage),
            VerifyError::WrongScore { claimed, actual } => {
                text!("verify-wrong-score", claimed = claimed, actual = actual)
            }
        }
    }
}

impl From<&SaveError> for Text {
    fn from(error: &SaveError) -> Self {
        match error {
            SaveError::Newer(version) => text!("save-error-newer", version = *version),
            SaveError::Damaged(cause) => Self::verbatim(cause),
        }
    }
}

impl From<&BackupError> for Text {
    fn from(error: &BackupError) -> Self {
        match error {
            BackupError::NotABackup => text!("backup-error-not-a-backup"),
            BackupError::Newer(version) => text!("backup-error-newer", version = *version),
            BackupError::TooLarge => {
                text!("backup-error-too-large", limit = backup::MAX_BYTES >> 20)
            }
            BackupError::Damaged(cause) => text!("backup-error-damaged", cause = describe(cause)),
            BackupError::File(file, cause) => {
                text!("file-failed", file = file, cause = describe(cause))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use skiffwick_text::Translator;

    use super::*;

    #[test]
    fn our_errors_keep_their_words_inside_an_io_error() {
        let cut_off = ReplayError::CutOff { missing: 3 };
        assert_eq!(describe(&io::Error::other(cut_off.clone())), Text::from(&cut_off));
        assert_eq!(
            describe(&io::Error::other(BackupError::Newer(2))),
            text!("backup-error-newer", version = 2)
        );
        assert_eq!(describe(&failure(text!("storage-full"))), text!("storage-full"));
        assert_eq!(describe(&io::Error::other("gremlins")), Text::from("gremlins"));
    }

    #[test]
    fn a_common_error_is_a_message_on_the_screen_and_the_systems_words_on_the_command_line() {
        let full = io::Error::new(ErrorKind::StorageFull, "ENOSPC");
        let text = Text::from(&BackupError::File("a.json".into(), full));
        assert_eq!(text.to_string(), "a.json: ENOSPC");
        assert_eq!(
            Translator::default().translate(&text),
            "a.json: there is no room left to save in"
        );
    }
}
