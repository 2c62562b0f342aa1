//! The line with which a text maze says that it is in the game's own legend, and in which version.
//! Without it, the marks of version 2 keep the meanings that other people's mazes give them.

use skiffwick_formats::district::VERSION;

const WORD: &str = "skiffwick";

pub(super) fn line() -> String {
    format!("{WORD} {VERSION}")
}

/// The version that this line names, if it is a version line.
pub(super) fn named_by(line: &str) -> Option<u32> {
    let exact = || {
        let (word, number) = line.trim().split_once(char::is_whitespace)?;
        number.trim().parse().ok().filter(|_| word.eq_ignore_ascii_case(WORD))
    };
    exact().or_else(|| is_near_miss(line).then_some(VERSION))
}

/// Such as `# Skiffwick v2`. If it passed for a title, the marks below it would be guessed at.
fn is_near_miss(line: &str) -> bool {
    const MAX_BYTES: usize = 80;
    let line = line.trim_matches(|it: char| !it.is_alphanumeric());
    line.len() <= MAX_BYTES && {
        let bare = line.to_lowercase().replace(|it: char| !it.is_alphanumeric() && it != '.', "");
        let bare = bare.strip_suffix(".0").unwrap_or(&bare);
        ["", "v", "version"].iter().any(|infix| bare == format!("{WORD}{infix}{VERSION}"))
    }
}
