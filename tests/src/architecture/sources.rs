//! Finds the project's crates and their source files.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

pub const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
pub const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates");

/// The folder of each crate under `crates/`.
pub fn crates() -> Vec<PathBuf> {
    let mut folders: Vec<_> = fs::read_dir(CRATES).unwrap().map(|e| e.unwrap().path()).collect();
    folders.sort();
    folders
}

/// Every `.rs` file under `folder`.
pub fn rust_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
}

/// A path as messages show it: from the top of the workspace.
pub fn relative(path: &Path) -> String {
    path.strip_prefix(WORKSPACE).unwrap_or(path).display().to_string()
}

pub fn parse(path: &Path) -> syn::File {
    let source = fs::read_to_string(path).unwrap_or_else(|e| panic!("{}: {e}", path.display()));
    syn::parse_file(&source).unwrap_or_else(|e| panic!("{}: {e}", path.display()))
}
