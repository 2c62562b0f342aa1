//! Every `pub` struct, enum, trait and type alias under `crates/` has a doc comment.

use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Attribute, Item, Meta, Visibility};

use super::sources::{self, CRATES};

/// Collects the names of public types that have no doc comment.
struct Undocumented(Vec<String>);

impl Visit<'_> for Undocumented {
    fn visit_item(&mut self, item: &Item) {
        let (visibility, attributes, name) = match item {
            Item::Struct(item) => (&item.vis, &item.attrs, &item.ident),
            Item::Enum(item) => (&item.vis, &item.attrs, &item.ident),
            Item::Trait(item) => (&item.vis, &item.attrs, &item.ident),
            Item::Type(item) => (&item.vis, &item.attrs, &item.ident),
            _ => return visit::visit_item(self, item),
        };
        if matches!(visibility, Visibility::Public(_)) && !attributes.iter().any(is_doc_comment) {
            self.0.push(name.to_string());
        }
    }
}

fn is_doc_comment(attribute: &Attribute) -> bool {
    matches!(&attribute.meta, Meta::NameValue(pair) if pair.path.is_ident("doc"))
}

fn undocumented(file: &syn::File) -> Vec<String> {
    let mut found = Undocumented(Vec::new());
    found.visit_file(file);
    found.0
}

#[test]
fn every_public_type_has_a_doc_comment() {
    let mut missing = Vec::new();
    for path in sources::rust_files(Path::new(CRATES)) {
        for name in undocumented(&sources::parse(&path)) {
            missing.push(format!("{}: {name}", sources::relative(&path)));
        }
    }
    assert!(missing.is_empty(), "no doc comment on:\n{}", missing.join("\n"));
}

#[test]
fn the_doc_check_can_fail() {
    let source = "
        // A plain comment.
        pub struct A;
        #[doc(hidden)]
        pub enum B {}
        pub trait C {}
        mod inner { pub type D = u8; }

        /// A doc comment.
        #[derive(Clone)]
        pub struct Documented;
        pub(crate) struct Internal;
        struct Private;
    ";
    assert_eq!(undocumented(&syn::parse_file(source).unwrap()), ["A", "B", "C", "D"]);
}
