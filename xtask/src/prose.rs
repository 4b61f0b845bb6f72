//! Fails if the game or a front end has words for the player as a literal, and not in the catalogue.
//!
//! Prose is a word with a capital, or any word beside a space. A lone word in lower case passes, as
//! it cannot be told from a name in a save or a style sheet.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use xshell::Shell;

const FOLDERS: [&str; 3] = ["crates/game/src", "crates/tui/src", "crates/web/src"];

/// The browser's own names for things, and those in a garden's file.
const NOT_PROSE: &[&str] =
    &["Arrow", "Digit", "Key", "Period", "nav, footer", "Hedgerow garden ", "board "];

/// No player reads what these are given.
const NOT_FOR_PLAYERS: [&str; 9] = [
    "assert",
    "assert_eq",
    "closest",
    "debug_assert",
    "debug_assert_eq",
    "expect",
    "panic",
    "set_font",
    "unreachable",
];

pub fn check(shell: &Shell) -> Result<()> {
    let root = shell.current_dir();
    let mut waiting: Vec<PathBuf> = FOLDERS.iter().map(|folder| root.join(folder)).collect();
    let mut faults = Vec::new();
    while let Some(path) = waiting.pop() {
        let name = path.strip_prefix(&root)?;
        if name.ends_with("tests.rs") {
            continue;
        }
        if path.is_dir() {
            waiting.extend(shell.read_dir(&path)?);
        } else if path.extension().is_some_and(|it| it == "rs") {
            let found = prose_in(&shell.read_file(&path)?)?;
            faults.extend(found.iter().map(|text| format!("{}: {text:?}", name.display())));
        }
    }
    ensure!(faults.is_empty(), "move these into crates/words/catalogue:\n{}", faults.join("\n"));
    Ok(())
}

fn prose_in(source: &str) -> Result<Vec<String>> {
    let mut literals = Literals(Vec::new());
    literals.visit_file(&syn::parse_file(source)?);
    Ok(literals.0.into_iter().filter(|it| is_prose(it) && !NOT_PROSE.contains(&&**it)).collect())
}

fn is_prose(text: &str) -> bool {
    let parts = text.split(' ').map(|part| part.trim_end_matches([',', '.', ':', ';', '!', '?']));
    let mut words = parts.filter(|part| {
        part.len() > 1
            && part.starts_with(|first: char| first.is_ascii_alphabetic())
            && part.bytes().skip(1).all(|letter| letter.is_ascii_lowercase())
    });
    words.any(|word| text.contains(' ') || word.starts_with(char::is_uppercase))
}

struct Literals(Vec<String>);

impl Literals {
    fn visit_tokens(&mut self, tokens: TokenStream) {
        let mut tokens = tokens.into_iter();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Ident(name) if name == "expect" => drop(tokens.next()),
                TokenTree::Group(group) => self.visit_tokens(group.stream()),
                TokenTree::Literal(literal) => self.visit_lit(&syn::Lit::new(literal)),
                _ => {}
            }
        }
    }
}

impl Visit<'_> for Literals {
    fn visit_lit_str(&mut self, literal: &syn::LitStr) {
        self.0.push(literal.value());
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        if !NOT_FOR_PLAYERS.iter().any(|name| call.path.is_ident(name)) {
            self.visit_tokens(call.tokens.clone());
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        match NOT_FOR_PLAYERS.iter().any(|name| call.method == name) {
            true => self.visit_expr(&call.receiver),
            false => visit::visit_expr_method_call(self, call),
        }
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if let syn::Meta::List(list) = &attribute.meta
            && list.path.is_ident("error")
        {
            self.visit_tokens(list.tokens.clone());
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_is_found_wherever_a_player_could_meet_it() {
        let source = r##"
            /// A comment is no prose.
            #[error("it went wrong")]
            struct Fault;
            fn screen() {
                menu.link("Back", format!("{count} moves"), vec![("Go!", "data-screen")]);
                find("Door").expect("there is one").then("{label} {value}", "#fff", "save.json");
                assert!(true, "it holds");
            }
            mod tests { const LINE: &str = "It is a test."; }
        "##;
        let found = prose_in(source).unwrap();
        assert_eq!(found, ["it went wrong", "Back", "{count} moves", "Go!", "Door"]);
    }
}
