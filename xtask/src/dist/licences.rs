//! Our licence, and those of all that is built into the programs.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cargo_metadata::Package;
use walkdir::WalkDir;

use crate::file_tree::FileTree;
use crate::release::Release;
use crate::workspace;

pub const OWN_LICENCE: &str = "LICENSE.txt";
pub const THIRD_PARTY: &str = "THIRD-PARTY-LICENCES.txt";

const NAMES: [&str; 7] =
    ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE", "OFL"];

pub fn files(release: &Release) -> Result<FileTree> {
    let workspace = release.workspace;
    let mut notices = Notices::default();
    notices.add("The font", texts_in(&workspace.path("assets/fonts"), 1)?)?;
    let holders = "the Rust Project Developers";
    notices.add("Rust's standard library (MIT)", standard_texts("MIT", holders)?)?;
    for package in release.dependencies()? {
        let licence = package.license.as_deref().unwrap_or("its own licence");
        let work = format!("{} {} ({licence})", package.name, package.version);
        notices.add(&work, texts_of(&package).with_context(|| work.clone())?)?;
    }

    let mut tree = FileTree::default();
    tree.add(OWN_LICENCE, workspace.read("LICENSE")?);
    tree.add(
        THIRD_PARTY,
        workspace.template("packaging/third-party.txt", &[])? + &notices.to_text(),
    );
    Ok(tree)
}

/// Each distinct text, with the works that it covers.
#[derive(Default)]
struct Notices(BTreeMap<String, Vec<String>>);

impl Notices {
    fn add(&mut self, work: &str, texts: Vec<String>) -> Result<()> {
        ensure!(!texts.is_empty(), "no licence was found for: {work}");
        for text in texts {
            let text = text.replace("\r\n", "\n").trim_matches('\n').to_owned();
            self.0.entry(text).or_default().push(work.to_owned());
        }
        Ok(())
    }

    fn to_text(&self) -> String {
        let rule = "=".repeat(80);
        let mut sections: Vec<String> = (self.0.iter())
            .map(|(text, works)| format!("\n{rule}\n{}\n{rule}\n\n{text}\n", works.join("\n")))
            .collect();
        sections.sort();
        sections.concat()
    }
}

fn texts_of(package: &Package) -> Result<Vec<String>> {
    let folder = package.manifest_path.parent().context("its manifest is in no folder")?;
    let mut texts = texts_in(folder.as_std_path(), 1)?;
    // Some crates are published without their licence file.
    if let ([], Some(expression)) = (texts.as_slice(), &package.license) {
        let holders = match package.authors.as_slice() {
            [] => format!("the authors of {}", package.name),
            authors => authors.join(", "),
        };
        texts = standard_texts(expression, &holders)?;
    }
    // One folder down, crates keep what they bundle under other terms.
    texts.extend(texts_in(folder.as_std_path(), 2)?);
    Ok(texts)
}

/// The licence files exactly `depth` levels below `folder`.
fn texts_in(folder: &Path, depth: usize) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in WalkDir::new(folder).min_depth(depth).max_depth(depth).sort_by_file_name() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_licence =
            NAMES.iter().any(|start| name.starts_with(start)) && !name.ends_with(".RS");
        if is_licence && entry.file_type().is_file() {
            texts.push(String::from_utf8_lossy(&workspace::read(entry.path())?).into_owned());
        }
    }
    Ok(texts)
}

fn standard_texts(expression: &str, holders: &str) -> Result<Vec<String>> {
    let expression = spdx::Expression::parse_mode(expression, spdx::ParseMode::LAX)?;
    let licences = expression.requirements().filter_map(|needed| needed.req.license.id());
    Ok(licences.map(|licence| format!("Copyright {holders}\n\n{}", licence.text())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_text_is_printed_once_under_all_its_works() {
        let mut notices = Notices::default();
        notices.add("one", vec!["Same\r\nterms\r\n".to_owned()]).unwrap();
        notices.add("two", vec!["Same\nterms".to_owned()]).unwrap();
        let text = notices.to_text();
        assert!(text.contains("one\ntwo\n"));
        assert_eq!(text.matches("Same").count(), 1);
    }

    #[test]
    fn a_work_with_no_licence_stops_the_packaging() {
        assert!(Notices::default().add("stray", Vec::new()).is_err());
    }
}
