//! The manual stays true to the game.

use std::fs;
use std::path::{Path, PathBuf};

use skiffwick_core::tuning::Tuning;
use walkdir::WalkDir;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

#[test]
fn the_rules_show_the_tuning_in_force() {
    let rules = fs::read_to_string(root().join("docs/rules.md")).unwrap();
    let shown: Vec<&str> = rules.lines().skip_while(|&line| line != "## Tuning").collect();
    for (name, value) in Tuning::default().entries() {
        let row = format!("| `{name}` | {value} |");
        assert!(shown.iter().any(|line| line.starts_with(&row)), "docs/rules.md lacks\n{row}");
    }
}

#[test]
fn every_link_leads_to_a_file() {
    let pages = WalkDir::new(root().join("docs")).into_iter().map(|it| it.unwrap().into_path());
    let pages = pages.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    for page in pages.chain([root().join("README.md")]) {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let exists = target.contains("://") || page.with_file_name(target).exists();
            assert!(exists || target.is_empty(), "{}: {target}", page.display());
        }
    }
}
