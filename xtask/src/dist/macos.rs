//! The app bundle for macOS.

use anyhow::Result;

use super::icon::Icon;
use crate::file_tree::FileTree;
use crate::workspace::Workspace;

pub fn bundle(workspace: &Workspace, programs: FileTree) -> Result<FileTree> {
    let mut contents = programs.under("MacOS");
    contents.add("Info.plist", workspace.template("packaging/macos/Info.plist", &[])?);
    contents.add("Resources/skiffwick.icns", Icon::load(workspace)?.icns()?);
    Ok(contents.under("Skiffwick.app/Contents"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::release::GPU;
    use crate::workspace::VERSION;

    #[test]
    fn the_property_list_names_the_program_and_icon_that_are_in_the_bundle() {
        let mut programs = FileTree::default();
        programs.add_program(GPU.name, Vec::new());
        let bundle = bundle(&Workspace::open().unwrap(), programs).unwrap();
        let files: BTreeMap<_, _> = bundle.files().collect();
        let file = |path: &str| files[format!("Skiffwick.app/Contents/{path}").as_str()];

        let list = str::from_utf8(file("Info.plist")).unwrap();
        let value = |key: &str| {
            let (_, rest) = list.split_once(&format!("<key>{key}</key><string>")).unwrap();
            rest.split_once('<').unwrap().0
        };
        assert_eq!(value("CFBundleVersion"), VERSION);
        assert!(file(&format!("MacOS/{}", value("CFBundleExecutable"))).is_empty());
        let icon = file(&format!("Resources/{}", value("CFBundleIconFile")));
        assert_eq!(icns::IconFamily::read(icon).unwrap().available_icons().len(), 6);
    }
}
