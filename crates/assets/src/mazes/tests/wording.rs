use skiffwick_text::Text;

use super::*;

fn refusal(text: &str) -> ReadError {
    read("maze", text.as_bytes(), &no_siblings).expect_err("the file was accepted")
}

#[test]
fn advice_for_the_command_line_can_be_left_out() {
    let error = refusal("Skiffwick replay");
    let short = "this is a replay, not a maze";
    assert_eq!(error.to_string(), format!("maze: {short}: watch it with `replay FILE`"));
    assert_eq!(error.diagnostic.without_advice().to_string(), short);
    assert_eq!(error.without_advice().to_string(), format!("maze: {short}"));
}

#[test]
fn other_advice_stays() {
    let found = refusal("GIF89a").diagnostic;
    assert!(found.without_advice().to_string().ends_with(": save a picture as a PNG"));
}

#[test]
fn a_cause_stays_a_message_unless_what_it_quotes_is_harmful() {
    let cause = |orientation: &str| {
        refusal(&format!(r#"{{"layers": [], "orientation": "{orientation}"}}"#)).diagnostic.cause
    };
    assert!(matches!(cause("isometric"), Text::Message("tiled-not-orthogonal", _)));
    assert_eq!(cause(r"a\u001bb").to_string(), "the map is a b, and must be orthogonal");
    assert_eq!(cause(&"x".repeat(999)).to_string().len(), 300);
}

#[test]
fn a_huge_number_is_quoted_exactly() {
    let huge = usize::MAX;
    let error = refusal(&format!("type octile\nheight 3\nwidth {huge}\nmap\n"));
    assert!(error.to_string().contains(&format!("the maze is {huge}x3 cells")), "{error}");
}
