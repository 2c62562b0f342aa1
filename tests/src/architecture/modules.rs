//! Reads a crate's modules, without its tests, and finds which module defines what a path names.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, ItemMod, Lit, Meta, UseTree, Visibility};

use super::sources;

/// The segments of a Rust path. A module is known by its path from `crate`.
pub type Segments = Vec<String>;

/// Module `from` names `item`, which module `to` defines.
pub struct Dependency {
    pub from: Segments,
    pub to: Segments,
    pub item: String,
}

#[derive(Default)]
struct Module {
    defined: BTreeSet<String>,
    /// What each `use` brings in, by the name that it has here.
    imports: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    /// Every path in the code and in private `use` items.
    mentioned: BTreeSet<Segments>,
    /// Names of variables, which may hide a function that the module only re-exports.
    locals: BTreeSet<Segments>,
}

/// What a path leads to.
enum Target {
    Module(Segments),
    Item { module: Segments, name: String },
    OtherCrate,
}

/// The modules of one crate.
#[derive(Default)]
pub struct Modules(BTreeMap<Segments, Module>);

impl Modules {
    /// `root` is the crate's `lib.rs` or `main.rs`.
    pub fn read(root: &Path) -> Self {
        let mut modules = Self::default();
        let items = sources::parse(root).items;
        modules.add(vec!["crate".into()], &items, root.parent().unwrap());
        modules
    }

    pub fn dependencies(&self) -> Vec<Dependency> {
        let mut dependencies = Vec::new();
        for (from, module) in &self.0 {
            for path in module.mentioned.difference(&module.locals) {
                if let Target::Item { module, name } = self.resolve(from, path, &[])
                    && module != *from
                {
                    dependencies.push(Dependency { from: from.clone(), to: module, item: name });
                }
            }
        }
        dependencies
    }

    /// `folder` holds the files of this module's children.
    fn add(&mut self, path: Segments, items: &[Item], folder: &Path) {
        for item in items.iter().filter(|item| !is_test(item)) {
            // Modules of one name for different platforms are read as one.
            let module = self.0.entry(path.clone()).or_default();
            let Item::Mod(child) = item else {
                module.defined.extend(defined_name(item));
                module.visit_item(item);
                continue;
            };
            let name = child.ident.to_string();
            let (child_path, child_folder) = (join(&path, &name), folder.join(&name));
            if let Some((_, items)) = &child.content {
                self.add(child_path, items, &child_folder);
            } else {
                let file = folder.join(path_attribute(child).unwrap_or(format!("{name}.rs")));
                let file = if file.exists() { file } else { child_folder.join("mod.rs") };
                self.add(child_path, &sources::parse(&file).items, &child_folder);
            }
        }
    }

    /// `pending` holds the names being looked up, since imports may refer to each other.
    fn resolve(&self, from: &[String], path: &[String], pending: &[Segments]) -> Target {
        let mut module = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = join(&module, name);
            match name.as_str() {
                "crate" => module.truncate(1),
                "super" => _ = module.pop(),
                "self" => {}
                // A function may share its module's name, but only the module has members.
                _ if index + 1 < path.len() && self.0.contains_key(&child) => module = child,
                _ => match self.look_up(&module, name, pending) {
                    Some(Target::Module(found)) => module = found,
                    Some(target) => return target,
                    None if index == 0 => return Target::OtherCrate,
                    // A macro defines it, or it is a glob's `*`.
                    None => return Target::Item { module, name: name.clone() },
                },
            }
        }
        Target::Module(module)
    }

    fn look_up(&self, path: &[String], name: &str, pending: &[Segments]) -> Option<Target> {
        let (module, full_name) = (self.0.get(path)?, join(path, name));
        if pending.contains(&full_name) {
            return None;
        }
        let pending = &[pending, std::slice::from_ref(&full_name)].concat();
        if module.defined.contains(name) {
            Some(Target::Item { module: path.to_vec(), name: name.to_owned() })
        } else if let Some(import) = module.imports.get(name) {
            Some(self.resolve(path, import, pending))
        } else if self.0.contains_key(&full_name) {
            Some(Target::Module(full_name))
        } else {
            module.globs.iter().find_map(|glob| match self.resolve(path, glob, pending) {
                Target::Module(source) => self.look_up(&source, name, pending),
                _ => None,
            })
        }
    }
}

impl Module {
    fn add_use(&mut self, prefix: &[String], tree: &UseTree, is_private: bool) {
        let (source, name) = match tree {
            UseTree::Path(path) => {
                return self.add_use(&join(prefix, &path.ident), &path.tree, is_private);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(prefix, tree, is_private));
            }
            UseTree::Glob(_) => {
                self.mentioned.extend(is_private.then(|| join(prefix, "*")));
                return self.globs.push(prefix.to_vec());
            }
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        let path = if source == "self" { prefix.to_vec() } else { join(prefix, source) };
        let name = if name == "self" { path[path.len() - 1].clone() } else { name.to_string() };
        self.mentioned.extend(is_private.then(|| path.clone()));
        self.imports.entry(name).or_insert(path);
    }

    /// syn leaves a macro's arguments as tokens, so their paths are picked out here.
    fn add_paths_in(&mut self, tokens: TokenStream) {
        let (mut path, mut colons, mut after_dot) = (Segments::new(), 0, false);
        for token in tokens {
            let mark = if let TokenTree::Punct(mark) = &token { mark.as_char() } else { ' ' };
            if mark != ':' && colons != 2 {
                self.mentioned.insert(std::mem::take(&mut path));
            }
            match token {
                TokenTree::Ident(name) if !after_dot => path.push(name.to_string()),
                TokenTree::Group(group) => self.add_paths_in(group.stream()),
                _ => {}
            }
            colons = if mark == ':' { colons + 1 } else { 0 };
            after_dot = mark == '.';
        }
        self.mentioned.insert(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree, matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentioned.insert(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let name = pattern.ident.to_string();
        self.locals.extend(name.starts_with(char::is_lowercase).then(|| vec![name]));
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_paths_in(call.tokens.clone());
    }

    fn visit_attribute(&mut self, _: &Attribute) {}
}

fn join(path: &[String], name: impl ToString) -> Segments {
    [path, &[name.to_string()]].concat()
}

fn defined_name(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

fn is_test(item: &Item) -> bool {
    let attributes = match item {
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => return false,
    };
    attributes.iter().any(|attribute| {
        matches!(&attribute.meta, Meta::List(list)
            if list.path.is_ident("cfg") && list.tokens.to_string() == "test")
    })
}

/// The file that `#[path = "…"]` names.
fn path_attribute(module: &ItemMod) -> Option<String> {
    let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(file), .. }) => Some(file.value()),
        _ => None,
    }
}
