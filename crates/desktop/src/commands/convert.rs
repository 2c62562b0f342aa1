//! `convert`: writes a maze of any format as native JSON or as text.

use std::path::PathBuf;

use skiffwick_assets::mazes::{self, Reading};
use skiffwick_core::district::District;

use crate::files::Output;
use crate::maze_file::LegendOption;
use crate::{Failure, maze_file, terminal};

/// The arguments of `convert`.
#[derive(clap::Args)]
pub struct Convert {
    /// A maze, in any format
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write, ending in .json or .txt
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Write text even though it cannot hold the name, hint, ward, hunters or par time
    #[arg(long)]
    lossy: bool,
    #[command(flatten)]
    legend: LegendOption,
}

impl Convert {
    pub fn run(&self) -> Result<(), Failure> {
        let write = maze_file::writer_for(&self.output)?;
        let original = maze_file::read(&self.input, &self.legend)?;
        let output = Output::new(&self.output)?;
        let mut district = original.clone().playable()?;
        if !original.is_named {
            district.name.clear();
        }
        let text = write(&district);

        // Reading it back is the one test of what is lost that cannot fall out of date.
        let label = terminal::name_of(&self.output);
        let copy = mazes::read(&label, text.as_bytes(), &mazes::no_siblings)?;
        let lost = losses(&original, &copy.district).join(", ");
        if !lost.is_empty() && !self.lossy {
            let cause = format!("would lose the {lost}: write .json instead, or add --lossy");
            return Err(Failure::file(&self.output, cause));
        }
        output.write(text.as_bytes())?;
        for found in &original.diagnostics {
            terminal::warn(found.report(&original.file));
        }
        if !lost.is_empty() {
            terminal::warn(format_args!("{label}: warning: left out the {lost}"));
        }
        Ok(())
    }
}

fn losses(original: &Reading, copy: &District) -> Vec<&'static str> {
    let District { name, hint, ward, par_seconds, hunters, maze } = &original.district;
    let parts = [
        ("name", !original.is_named || *name == copy.name),
        ("hint", *hint == copy.hint),
        ("ward", *ward == copy.ward),
        ("par time", *par_seconds == copy.par_seconds),
        ("hunters", *hunters == copy.hunters),
        ("exact cells", *maze == copy.maze),
    ];
    parts.into_iter().filter(|&(_, kept)| !kept).map(|(part, _)| part).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    fn folder_with(name: &str, contents: &str) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), contents).unwrap();
        folder
    }

    fn convert(folder: &TempDir, from: &str, to: &str, lossy: bool) -> Result<String, Failure> {
        let output = folder.path().join(to);
        Convert {
            input: folder.path().join(from),
            output: output.clone(),
            lossy,
            legend: LegendOption::default(),
        }
        .run()?;
        Ok(fs::read_to_string(output).unwrap())
    }

    #[test]
    fn text_goes_to_json_and_back_unchanged() {
        let thin = "+---+---+---+\n| S   . | G |\n+---+   +   +\n| H   >   . |\n+---+---+---+\n";
        for text in ["#G####\n~S.>%~\n#B#H##\n", thin] {
            let folder = folder_with("a.txt", text);
            convert(&folder, "a.txt", "b.json", false).unwrap();
            assert_eq!(convert(&folder, "b.json", "c.txt", false).unwrap(), text);
        }
    }

    #[test]
    fn what_text_cannot_hold_is_dropped_only_on_request() {
        let json = r##"{"name": "Wick Lane", "hunters": ["eel"], "rows": ["#S...H"]}"##;
        let folder = folder_with("a.json", json);
        let Err(Failure::Bad(cause)) = convert(&folder, "a.json", "b.txt", false) else { panic!() };
        assert!(cause.contains("would lose the name, hunters:"), "{cause}");
        assert!(!folder.path().join("b.txt").exists());
        assert_eq!(convert(&folder, "a.json", "b.txt", true).unwrap(), "#S...H\n");
    }

    #[test]
    fn an_unknown_ending_is_wrong_usage() {
        let folder = folder_with("a.txt", "#S...H");
        assert_eq!(convert(&folder, "a.txt", "b.tmx", false).unwrap_err().status(), 2);
    }
}
