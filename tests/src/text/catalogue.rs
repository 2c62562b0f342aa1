//! What the messages of one language are made of.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;
use fluent_syntax::unicode::unescape_unicode_to_string;

/// The messages of one language. A term is among them, with its `-`.
#[derive(Default)]
pub struct Catalogue {
    messages: BTreeMap<String, Message>,
    /// All that can be shown.
    pub characters: BTreeSet<char>,
    /// What is wrong with it, whatever the other languages have.
    pub faults: Vec<String>,
}

/// What one message depends on.
#[derive(Clone, Default)]
pub struct Message {
    pub variables: BTreeSet<String>,
    /// The variables that are written out, and do not only choose a form.
    pub shown: BTreeSet<String>,
    pub references: BTreeSet<String>,
    pub plurals: Vec<Plural>,
    characters: BTreeSet<char>,
}

/// The arms of a selector that chooses by number.
#[derive(Clone)]
pub struct Plural {
    keys: Vec<String>,
    default: String,
}

impl Plural {
    /// The default arm stands for the last category, unless it is named after another.
    pub fn lacking<'a>(&self, needed: &[&'a str]) -> impl Iterator<Item = &'a str> {
        let has_spare = !needed.contains(&self.default.as_str());
        let needed = &needed[..needed.len() - usize::from(has_spare)];
        needed.iter().copied().filter(|category| self.keys.iter().all(|key| key != category))
    }
}

impl Catalogue {
    pub fn parse(source: &str) -> Self {
        let mut catalogue = Self::default();
        for entry in parser::parse(source).unwrap_or_else(|(readable, _)| readable).body {
            match entry {
                Entry::Message(message) => catalogue.add(message.id.name.into(), message.value),
                Entry::Term(term) => catalogue.add(format!("-{}", term.id.name), Some(term.value)),
                Entry::Junk { content } => {
                    catalogue.faults.push(format!("cannot be parsed: {}", content.trim()))
                }
                _ => {}
            }
        }
        for (id, message) in &catalogue.messages {
            let missing =
                message.references.iter().filter(|it| !catalogue.messages.contains_key(*it));
            catalogue
                .faults
                .extend(missing.map(|it| format!("{id} refers to {it}, which is missing")));
        }
        catalogue
    }

    /// Without the terms, which each language chooses for itself.
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.messages.keys().filter(|id| !id.starts_with('-'))
    }

    /// A message, with what it takes from those that it refers to.
    pub fn resolved(&self, id: &str) -> Option<Message> {
        let mut whole = self.messages.get(id)?.clone();
        let mut waiting = Vec::from_iter(whole.references.clone());
        while let Some(id) = waiting.pop() {
            // A term's variables are its own.
            let Some(part) = self.messages.get(&id).filter(|_| !id.starts_with('-')) else {
                continue;
            };
            whole.variables.extend(part.variables.clone());
            whole.shown.extend(part.shown.clone());
            waiting.extend(
                part.references.iter().filter(|&it| whole.references.insert(it.clone())).cloned(),
            );
        }
        Some(whole)
    }

    fn add(&mut self, id: String, value: Option<Pattern<&str>>) {
        let mut message = Message::default();
        match value {
            Some(pattern) => message.read_pattern(&pattern),
            None => self.faults.push(format!("{id} has no value")),
        }
        self.characters.extend(&message.characters);
        if self.messages.insert(id.clone(), message).is_some() {
            self.faults.push(format!("{id} is repeated"));
        }
    }
}

impl Message {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.characters.extend(value.chars()),
                PatternElement::Placeable { expression } => self.read_expression(expression),
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.read_inline(inline, true),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.read_inline(selector, false);
        let mut plural = Plural { keys: Vec::new(), default: String::new() };
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            plural.keys.push(key.into());
            if variant.default {
                plural.default = key.into();
            }
            self.read_pattern(&variant.value);
        }
        let is_category = |key: &String| ["zero", "one", "two", "few", "many"].contains(&&**key);
        if plural.keys.iter().any(is_category) || plural.keys == ["other"] {
            self.plurals.push(plural);
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>, is_shown: bool) {
        match inline {
            InlineExpression::StringLiteral { value } => {
                self.characters.extend(unescape_unicode_to_string(value).chars())
            }
            InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
                self.shown.extend(is_shown.then(|| id.name.into()));
            }
            InlineExpression::MessageReference { id, .. } => {
                _ = self.references.insert(id.name.into())
            }
            InlineExpression::TermReference { id, .. } => {
                _ = self.references.insert(format!("-{}", id.name))
            }
            // The translator has no functions, so this is always reported as missing.
            InlineExpression::FunctionReference { id, .. } => {
                _ = self.references.insert(format!("{}()", id.name))
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
        }
    }
}
