//! The rules of docs/architecture.md, one check to a file.

mod boundaries;
mod crate_sizes;
mod import_cycles;
mod type_docs;

mod modules;
pub(crate) mod sources;
mod words;
