//! The words that a source file uses, leaving out its comments, strings and tests.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub const FLOAT_LITERAL: &str = "a float literal";

/// Every identifier, every module of `std` as `std::name`, and `FLOAT_LITERAL` for one of those.
pub fn of(source: &str) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    gather(source.parse().expect("the source is Rust"), false, &mut words);
    words
}

/// `std_list` holds inside the braces of `std::{a, b}`.
fn gather(tokens: TokenStream, std_list: bool, words: &mut BTreeSet<String>) {
    let mut tokens = tokens.into_iter();
    let (mut after_std, mut after_dot) = (false, false);
    while let Some(token) = tokens.next() {
        match &token {
            TokenTree::Group(group) if group.to_string().replace(' ', "") == "[cfg(test)]" => {
                tokens.find(ends_an_item);
            }
            TokenTree::Group(group) => gather(group.stream(), after_std, words),
            TokenTree::Ident(name) => {
                words.insert(name.to_string());
                if after_std || std_list {
                    words.insert(format!("std::{name}"));
                }
            }
            // After a dot, `0.1` picks a field of a field.
            TokenTree::Literal(literal) if !after_dot && is_float(literal) => {
                words.insert(FLOAT_LITERAL.to_owned());
            }
            TokenTree::Literal(_) | TokenTree::Punct(_) => {}
        }
        after_dot = is_mark(&token, '.');
        after_std = matches!(&token, TokenTree::Ident(name) if name == "std")
            || (after_std && is_mark(&token, ':'));
    }
}

fn is_float(literal: &proc_macro2::Literal) -> bool {
    match syn::Lit::new(literal.clone()) {
        syn::Lit::Float(_) => true,
        syn::Lit::Int(number) => number.suffix().starts_with('f'),
        _ => false,
    }
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn ends_an_item(token: &TokenTree) -> bool {
    is_mark(token, ';')
        || matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}
