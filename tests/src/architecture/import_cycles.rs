//! No crate has modules that import each other in a circle.
//!
//! Each folder is checked on its own. Its members are its own file and its children, and a child
//! stands for everything below it: if anything in `a/` uses `b/`, nothing in `b/` may use `a/`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::modules::{Dependency, Modules};
use super::sources::{self, WORKSPACE};

/// Which members of one folder use which, with the uses that say so.
#[derive(Default)]
struct Graph(BTreeMap<(String, String), BTreeSet<String>>);

impl Graph {
    fn reaches(&self, start: &str, goal: &str) -> bool {
        let (mut seen, mut open) = (BTreeSet::from([start]), vec![start]);
        while let Some(member) = open.pop() {
            let next = self.0.keys().filter(|(from, _)| from == member).map(|(_, to)| to.as_str());
            open.extend(next.filter(|to| seen.insert(to)));
        }
        seen.contains(goal)
    }

    /// A line for each edge that is part of a cycle.
    fn cyclic_edges(&self) -> impl Iterator<Item = String> {
        let edges = self.0.iter().filter(|((from, to), _)| self.reaches(to, from));
        edges.map(|((from, to), uses)| {
            let uses: Vec<_> = uses.iter().map(String::as_str).collect();
            format!("{from} -> {to}: {}", uses.join(", "))
        })
    }
}

/// The edges on cycles in the crate whose `lib.rs` or `main.rs` is `root`, a folder at a time.
fn cycles(root: &Path) -> Vec<String> {
    let mut folders = BTreeMap::<_, Graph>::new();
    for Dependency { from, to, item } in Modules::read(root).dependencies() {
        let depth = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let member = |module: &[String]| module[..module.len().min(depth + 1)].join("::");
        let graph = folders.entry(from[..depth].to_vec()).or_default();
        let used = [&to[depth..], &[item]].concat().join("::");
        let uses = graph.0.entry((member(&from), member(&to))).or_default();
        uses.insert(match from.len() > depth + 1 {
            true => format!("{used} (in {})", from[depth..].join("::")),
            false => used,
        });
    }
    folders.values().flat_map(Graph::cyclic_edges).collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let tools = ["tests", "xtask", "xtask/bench"].map(|folder| Path::new(WORKSPACE).join(folder));
    let mut report = String::new();
    for folder in sources::crates().into_iter().chain(tools) {
        let roots = ["src/lib.rs", "src/main.rs"].map(|root| folder.join(root));
        assert!(roots.iter().any(|root| root.exists()), "{} is no crate", folder.display());
        for root in roots.iter().filter(|root| root.exists()) {
            let edges = cycles(root);
            if !edges.is_empty() {
                report += &format!("\n{}\n  {}\n", sources::relative(root), edges.join("\n  "));
            }
        }
    }
    assert!(report.is_empty(), "these imports form cycles:\n{report}");
}

/// The cycles of a crate made of these files, of which the first is the root.
fn cycles_in(files: &[(&str, &str)]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
    }
    cycles(&folder.path().join(files[0].0))
}

#[test]
fn a_cycle_is_found_however_the_item_is_named() {
    for b in [
        "use crate::a::A;",
        "use super::{a::{A as Other}};",
        "use crate::Renamed;",
        "use crate::a::{self}; fn f(_: a::A) {}",
        "fn f() { use crate::a::A; }",
        "fn f() -> Vec<super::a::A> { vec![] }",
        "fn f() { assert!(crate::Renamed::new().ok); }",
        "pub use crate::a::A; fn f(_: A) {}",
    ] {
        let root = "mod a; mod b; pub use a::A as Renamed; pub use b::*;";
        let b = format!("pub struct B; {b}");
        let files = [("lib.rs", root), ("a.rs", "pub struct A(crate::B);"), ("b/mod.rs", &b)];
        let expected = ["crate::a -> crate::b: b::B", "crate::b -> crate::a: a::A"];
        assert_eq!(cycles_in(&files), expected, "{b}");
    }
}

#[test]
fn a_cycle_through_a_parent_is_found_without_its_bystanders() {
    let source = "
        struct Top(a::A);
        mod a { pub struct A(crate::b::B); }
        mod b { pub struct B(super::Top); }
        mod bystander { use crate::a::A; }
    ";
    let expected =
        ["crate -> crate::a: a::A", "crate::a -> crate::b: b::B", "crate::b -> crate: Top"];
    assert_eq!(cycles_in(&[("lib.rs", source)]), expected);
}

#[test]
fn a_cycle_between_folders_is_found_though_no_files_form_one() {
    let source = "
        mod a { pub mod x { use crate::b::y::Y; } pub mod y { pub struct Y; } }
        mod b { pub mod x { use crate::a::y::Y; } pub mod y { pub struct Y; } }
    ";
    let expected =
        ["crate::a -> crate::b: b::y::Y (in a::x)", "crate::b -> crate::a: a::y::Y (in b::x)"];
    assert_eq!(cycles_in(&[("lib.rs", source)]), expected);
}

#[test]
fn declarations_re_exports_variables_and_tests_make_no_cycle() {
    let source = "
        pub struct Top;
        pub use a::{A, start};
        fn twice(start: u8) -> u8 { start * 2 }
        mod a { pub struct A(crate::Top, crate::b::B); pub fn start() {} }
        mod b {
            use library::library;
            pub struct B;
            #[cfg(test)]
            mod tests { use crate::A; }
        }
    ";
    assert_eq!(cycles_in(&[("lib.rs", source)]), [""; 0]);
}
