//! No crate holds over a quarter of the lines of Rust under `crates/`.

use std::fs;
use std::path::{Path, PathBuf};

use super::sources;

fn count_lines(folder: &Path) -> usize {
    sources::rust_files(folder).map(|file| fs::read_to_string(file).unwrap().lines().count()).sum()
}

/// A message for each crate that is too large.
fn oversized(crates: &[PathBuf]) -> Vec<String> {
    let sizes: Vec<_> = crates.iter().map(|folder| count_lines(folder)).collect();
    let total: usize = sizes.iter().sum();
    let too_large = crates.iter().zip(sizes).filter(|&(_, lines)| lines * 4 > total);
    too_large
        .map(|(folder, lines)| {
            format!("{} holds {lines} of {total} lines", folder.file_name().unwrap().display())
        })
        .collect()
}

#[test]
fn no_crate_holds_over_a_quarter_of_the_code() {
    let oversized = oversized(&sources::crates());
    assert!(oversized.is_empty(), "\n{}", oversized.join("\n"));
}

#[test]
fn the_size_check_fails_one_line_past_a_quarter() {
    let workspace = tempfile::tempdir().unwrap();
    let crates = ["a", "b", "c", "d"].map(|name| workspace.path().join(name));
    for folder in &crates {
        fs::create_dir_all(folder.join("src")).unwrap();
        fs::write(folder.join("src/lib.rs"), "\n".repeat(10)).unwrap();
    }
    fs::write(crates[0].join("notes.md"), "not Rust\n").unwrap();
    assert_eq!(oversized(&crates), [""; 0]);

    fs::write(crates[1].join("build.rs"), "\n").unwrap();
    assert_eq!(oversized(&crates), ["b holds 11 of 41 lines"]);
}
