//! `backup` and `restore`: everything that the player has, as one file.

use std::path::PathBuf;

use skiffwick_app::saves::Saves;
use skiffwick_formats::backup;

use crate::failure::say;
use crate::files::{self, Output};
use crate::storage::FolderStorage;
use crate::{Failure, terminal};

/// The arguments of `backup`.
#[derive(clap::Args)]
pub struct Backup {
    /// The file to write, ending in .tgz
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

impl Backup {
    pub fn run(&self, storage: &FolderStorage) -> Result<(), Failure> {
        if !files::ends_in(&self.output, backup::EXTENSION) {
            return Err(Failure::wrong_ending(&self.output, ".tgz"));
        }
        // An older backup may hold the only copy of something.
        if self.output.exists() {
            return Err(Failure::file(
                &self.output,
                "there is such a file already: choose another name",
            ));
        }
        let output = Output::new(&self.output)?;
        output.write(&backup::pack(storage).map_err(|cause| Failure::Bad(cause.to_string()))?)
    }
}

/// The arguments of `restore`.
#[derive(clap::Args)]
pub struct Restore {
    /// A backup or one save file, from either program or from the web
    file: PathBuf,
}

impl Restore {
    pub fn run(&self, storage: FolderStorage) -> Result<(), Failure> {
        let bytes = files::read(&self.file, backup::MAX_BYTES)
            .map_err(|cause| Failure::file(&self.file, cause))?;
        let mut saves = Saves::open(Box::new(storage));
        let restored = saves.restore_backup(&bytes);
        saves.notices.iter().for_each(|notice| terminal::warn(format_args!("warning: {notice}")));
        let restored = restored.map_err(|cause| Failure::file(&self.file, cause))?;
        restored
            .failures
            .iter()
            .for_each(|failure| terminal::warn(format_args!("error: {failure}")));
        say(&restored)?;
        if restored.failures.is_empty() { Ok(()) } else { Err(Failure::Reported) }
    }
}
