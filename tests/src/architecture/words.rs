//! The words that a source file uses, leaving out its comments and tests.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, Group, Literal, TokenStream, TokenTree};

pub const FLOAT_LITERAL: &str = "a float literal";
pub const PROSE: &str = "a string of several words";

/// Their strings are for programmers, so they are not `PROSE`.
const DEVELOPER_MESSAGES: [&str; 6] =
    ["expect", "panic", "unreachable", "assert", "debug_assert", "allow"];

/// Every identifier; each part of one in lower case, with and without a final `s`; each step of a
/// path as `parent::child`; and `FLOAT_LITERAL` and `PROSE` for those literals.
pub fn of(source: &str) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    gather(source.parse().expect("the source is Rust"), None, &mut words);
    words
}

/// `list_parent` is `std` inside the braces of `std::{a, b}`.
fn gather(tokens: TokenStream, list_parent: Option<&str>, words: &mut BTreeSet<String>) {
    let mut tokens = tokens.into_iter();
    let (mut last_name, mut colons, mut after_dot) = (String::new(), 0, false);
    while let Some(token) = tokens.next() {
        let parent = if colons == 2 { Some(last_name.as_str()) } else { list_parent };
        match &token {
            TokenTree::Group(group) if is_attribute(group, "cfg(test)") => {
                tokens.find(ends_an_item);
            }
            TokenTree::Group(group) if is_attribute(group, "doc=") => {}
            TokenTree::Group(group) => {
                let mut inner = BTreeSet::new();
                gather(group.stream(), parent, &mut inner);
                if DEVELOPER_MESSAGES.contains(&last_name.as_str()) {
                    inner.remove(PROSE);
                }
                words.append(&mut inner);
                last_name.clear();
            }
            TokenTree::Ident(name) => {
                words.extend(parent.map(|parent| format!("{parent}::{name}")));
                last_name = name.to_string();
                for part in parts(&last_name) {
                    words.extend(part.strip_suffix('s').map(str::to_owned));
                    words.insert(part);
                }
                words.insert(last_name.clone());
            }
            // After a dot, `0.1` picks a field of a field.
            TokenTree::Literal(literal) if !after_dot => {
                words.extend(kind_of(literal).map(str::to_owned));
            }
            TokenTree::Literal(_) | TokenTree::Punct(_) => {}
        }
        // The second dot of `..` does not count.
        after_dot = is_mark(&token, '.') && !after_dot;
        colons = if is_mark(&token, ':') { colons + 1 } else { 0 };
    }
}

/// Splits `snake_case` and `CamelCase`.
fn parts(name: &str) -> impl Iterator<Item = String> {
    let continues = |a: &u8, b: &u8| !(a.is_ascii_lowercase() && b.is_ascii_uppercase());
    let parts = name.split('_').flat_map(move |part| part.as_bytes().chunk_by(continues));
    parts.map(|part| String::from_utf8_lossy(part).to_lowercase())
}

fn kind_of(literal: &Literal) -> Option<&'static str> {
    let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    match syn::Lit::new(literal.clone()) {
        syn::Lit::Float(_) => Some(FLOAT_LITERAL),
        syn::Lit::Int(number) if number.suffix().starts_with('f') => Some(FLOAT_LITERAL),
        syn::Lit::Str(text) if text.value().split(' ').filter(is_word).count() > 1 => Some(PROSE),
        _ => None,
    }
}

fn is_attribute(group: &Group, start: &str) -> bool {
    group.delimiter() == Delimiter::Bracket
        && group.stream().to_string().replace(' ', "").starts_with(start)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn ends_an_item(token: &TokenTree) -> bool {
    is_mark(token, ';')
        || matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}
