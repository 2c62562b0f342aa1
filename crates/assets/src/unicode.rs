//! Text as editors save it. A library for this would bring 150 KB of tables for other encodings.

use std::borrow::Cow;

/// UTF-8, or UTF-16 if a byte order mark says so. The mark is dropped, and bad bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
        .chain(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_chooses_the_encoding_and_is_dropped() {
        let marked = "\u{feff}Quai ⛵ 🏮";
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        for bytes in [Vec::from(marked), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(decode(&bytes), "Quai ⛵ 🏮");
        }
    }

    #[test]
    fn bad_bytes_are_replaced_not_dropped() {
        assert_eq!(decode(b"a\xffb"), "a\u{fffd}b");
        assert_eq!(decode(b"\xff\xfe\x00\xd8a\x00b"), "\u{fffd}a\u{fffd}");
    }
}
