//! Where the keys that print are, by the scan codes of a PC keyboard.

use skiffwick_app::input::Key;

/// The code of a run's first key, and what a US keyboard has along the run.
const RUNS: [(u8, &str); 4] = [
    (0x02, "1234567890-="),
    (0x10, "QWERTYUIOP[]"),
    (0x1e, "ASDFGHJKL;'`"),
    (0x2b, "\\ZXCVBNM,./"),
];

/// Each key with its code, which Windows and Linux number alike.
pub fn all() -> impl Iterator<Item = (u8, Key)> {
    let runs =
        RUNS.into_iter().flat_map(|(first, run)| (first..).zip(run.chars().map(Key::Character)));
    runs.chain([(0x56, Key::BESIDE_LEFT_SHIFT)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_run_ends_where_the_keyboard_has_it() {
        for (code, printed) in [(0x0d, '='), (0x1b, ']'), (0x29, '`'), (0x35, '/')] {
            assert!(all().any(|place| place == (code, Key::Character(printed))), "{printed}");
        }
    }
}
