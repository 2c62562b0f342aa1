//! Text in the encodings that editors save.

use std::borrow::Cow;

/// UTF-8, unless a byte order mark says UTF-16. Bytes that make no sense become U+FFFD.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

#[test]
fn a_byte_order_mark_chooses_the_encoding_and_is_dropped() {
    let files: [&[u8]; 4] =
        [b"\xd0\xaf!", b"\xef\xbb\xbf\xd0\xaf!", b"\xff\xfe\x2f\x04!\0", b"\xfe\xff\x04\x2f\0!"];
    assert_eq!(files.map(decode_text), ["Я!"; 4]);
    assert_eq!([&b"a\xff"[..], b"\xff\xfea\0b"].map(decode_text), ["a\u{fffd}"; 2]);
}
