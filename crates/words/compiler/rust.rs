//! Writes what the library includes: its methods, the site's list of messages, and the tables.

use super::message::{Argument, Catalogue, Kind, Message, fixed_text};
use super::table::{edition, table};

/// Each file's name and text.
pub fn outputs(catalogue: &Catalogue) -> Vec<(String, String)> {
    let rows: String = catalogue.messages.iter().map(row).collect();
    let mut files = vec![
        ("languages.rs".to_owned(), languages(catalogue)),
        ("methods.rs".to_owned(), methods(catalogue)),
        ("site.rs".to_owned(), format!("&[\n{rows}]\n")),
    ];
    for (language, tag) in catalogue.tags.iter().enumerate() {
        files.push((format!("all-{tag}.txt"), table(catalogue, language, |_| true)));
        files.push((format!("books-{tag}.txt"), table(catalogue, language, Message::is_for_books)));
    }
    files
}

fn languages(catalogue: &Catalogue) -> String {
    let (tags, count) = (&catalogue.tags, catalogue.tags.len());
    let named = catalogue.messages.iter().find(|message| message.id == "language-name");
    let name = |index: usize| named.map_or(&*tags[index], |it| fixed_text(&it.wordings[index]));
    let tables = |kind: &str| -> String {
        tags.iter().map(|tag| format!("include_str!(\"{kind}-{tag}.txt\"), ")).collect()
    };
    format!(
        "pub const COUNT: usize = {count};
pub const EDITION: &str = {:?};
pub const TAGS: [&str; COUNT] = {tags:?};
pub const NAMES: [&str; COUNT] = {:?};
pub static ALL: [&str; COUNT] = [{}];
pub static BOOKS: [&str; COUNT] = [{}];
",
        edition(catalogue),
        Vec::from_iter((0..count).map(name)),
        tables("all"),
        tables("books"),
    )
}

fn methods(catalogue: &Catalogue) -> String {
    let methods: String = catalogue.messages.iter().enumerate().map(method).collect();
    format!("#[allow(clippy::all, non_snake_case, unused)]\nimpl Words {{\n{methods}}}\n")
}

fn method((place, message): (usize, &Message)) -> String {
    let name = message.id.replace('-', "_");
    let table = if message.is_for_books() { "for_books" } else { "message" };
    let entry = format!("tables::{table}(self.0, {place})");
    if message.arguments.is_empty() {
        return format!("pub fn r#{name}(self) -> &'static str {{ {entry} }}\n");
    }
    // `#` stands for the argument.
    let each = |number: &str, string: &str| -> String {
        let one = |it: &Argument| match it.kind {
            Kind::Number => number.replace('#', &it.variable()),
            Kind::String => string.replace('#', &it.variable()),
        };
        message.arguments.iter().map(one).collect()
    };
    format!(
        "pub fn r#{name}(self, {}) -> String {{ worded({entry}, &[{}]) }}\n",
        each("#: impl Number, ", "#: &str, "),
        each("Value::Number(#.widened()), ", "Value::Text(#), "),
    )
}

fn row(message: &Message) -> String {
    let argument =
        |it: &Argument| (it.variable(), if it.kind == Kind::Number { "number" } else { "string" });
    format!(
        "Message {{ id: {:?}, arguments: &{:?}, is_for_books: {} }},\n",
        message.id,
        Vec::from_iter(message.arguments.iter().map(argument)),
        message.is_for_books(),
    )
}
