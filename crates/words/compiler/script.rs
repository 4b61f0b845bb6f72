//! Writes the table of `site`, which has each message as JavaScript.

use super::message::{Argument, Catalogue, Kind, Message, Piece, fixed_text};

pub fn site_table(catalogue: &Catalogue) -> String {
    format!("&[\n{}]\n", catalogue.messages.iter().map(row).collect::<String>())
}

fn row(Message { id, arguments, wordings }: &Message) -> String {
    let name = camel_case(id);
    let wording = |(tag, pieces): &(String, Vec<Piece>)| {
        let text = arguments.is_empty().then(|| fixed_text(pieces));
        let export = export(&name, arguments, pieces);
        format!("Wording {{ tag: {tag:?}, text: {text:?}, export: {export:?} }}, ")
    };
    let wordings: String = wordings.iter().map(wording).collect();
    format!("Message {{ id: {id:?}, name: {name:?}, wordings: &[{wordings}] }},\n")
}

fn camel_case(id: &str) -> String {
    let mut parts = id.split('-').filter(|part| !part.is_empty());
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |name, part| name + &part[..1].to_uppercase() + &part[1..])
}

fn export(name: &str, arguments: &[Argument], pieces: &[Piece]) -> String {
    let parameter = |argument: &Argument| {
        let kind = if argument.kind == Kind::Number { "number" } else { "string" };
        format!("/** @type {{{kind}}} */ {}", argument.variable())
    };
    let parameters: Vec<_> = arguments.iter().map(parameter).collect();
    format!("export const {name} = ({}) => {};\n", parameters.join(", "), expression(pieces))
}

/// A template literal. Rust's escapes are JavaScript's too.
fn expression(pieces: &[Piece]) -> String {
    let part = |piece: &Piece| match piece {
        Piece::Text(text) => {
            text.escape_debug().to_string().replace('`', "\\`").replace('$', "\\$")
        }
        Piece::Argument(argument) => format!("${{{}}}", argument.variable()),
        Piece::Choice { branches, otherwise } => {
            let branch = |(condition, pieces): &(String, Vec<Piece>)| {
                format!("{condition} ? {} : ", expression(pieces))
            };
            let branches: String = branches.iter().map(branch).collect();
            format!("${{{branches}{}}}", expression(otherwise))
        }
    };
    format!("`{}`", pieces.iter().map(part).collect::<String>())
}
