//! Finds each `text!` in the code.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::architecture::sources;

/// One call of `text!`.
pub struct Use {
    pub place: String,
    pub id: String,
    pub variables: BTreeSet<String>,
    pub is_in_test: bool,
}

pub fn in_crates() -> Vec<Use> {
    let files = sources::rust_files(Path::new(sources::CRATES));
    files
        .flat_map(|path| in_source(&sources::relative(&path), &fs::read_to_string(path).unwrap()))
        .collect()
}

pub fn in_source(place: &str, source: &str) -> Vec<Use> {
    let mut uses = Vec::new();
    let is_in_test = Path::new(place).with_extension("").iter().any(|part| part == "tests");
    gather(source.parse().expect("the source is Rust"), place, is_in_test, &mut uses);
    uses
}

fn gather(tokens: TokenStream, place: &str, is_in_test: bool, uses: &mut Vec<Use>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut is_test_item = false;
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            is_test_item &= !is_mark(token, ';');
            continue;
        };
        let is_in_test = is_in_test || is_test_item;
        if let [.., TokenTree::Ident(name), bang] = &tokens[..index]
            && name == "text"
            && is_mark(bang, '!')
        {
            let arguments: Vec<TokenTree> = group.stream().into_iter().collect();
            let id = arguments[0].to_string().trim_matches('"').to_owned();
            uses.push(Use {
                place: place.into(),
                id,
                variables: variables(&arguments),
                is_in_test,
            });
        }
        gather(group.stream(), place, is_in_test, uses);
        match group.delimiter() {
            Delimiter::Bracket => {
                is_test_item |= group.stream().to_string().replace(' ', "") == "cfg(test)"
            }
            Delimiter::Brace => is_test_item = false,
            _ => {}
        }
    }
}

/// The names in `, name = value`.
fn variables(arguments: &[TokenTree]) -> BTreeSet<String> {
    let named = arguments.windows(3).filter(|it| is_mark(&it[0], ',') && is_mark(&it[2], '='));
    named.map(|it| it[1].to_string()).collect()
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}
