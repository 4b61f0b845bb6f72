//! Reads the Fluent files, and holds each translation to the English.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use fluent_syntax::{ast, parser};

use super::message::{Argument, Catalogue, ENGLISH, Kind, Message};
use super::plurals;
use super::resolver::{Definition, Definitions, Resolver};

/// The text of each file, by its path from the folder: `LANGUAGE/AREA.ftl`.
pub fn read(folder: &Path) -> io::Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for language in fs::read_dir(folder)? {
        let language = language?;
        if !language.path().is_dir() {
            continue;
        }
        for file in fs::read_dir(language.path())? {
            let file = file?;
            if file.path().extension().is_some_and(|extension| extension == "ftl") {
                let (tag, name) = (language.file_name(), file.file_name());
                let text = fs::read_to_string(file.path())?.replace("\r\n", "\n");
                files.insert(format!("{}/{}", tag.display(), name.display()), text);
            }
        }
    }
    Ok(files)
}

/// A fault begins with the path of its file.
pub fn compile(files: &BTreeMap<String, String>) -> Result<Catalogue, String> {
    let mut definitions = Definitions::new();
    let mut tags = vec![ENGLISH];
    for (path, text) in files {
        let tag = path.split('/').next().unwrap_or_default();
        if plurals::categories(tag).is_none() {
            return Err(format!("{path}: compiler/plurals.rs has no rules for `{tag}`"));
        }
        if !tags.contains(&tag) {
            tags.push(tag);
        }
        for (id, definition) in parse(path, text)? {
            if let Some(first) = definitions.insert((tag, id.clone()), definition) {
                return Err(format!("{path}: `{id}` is already in {}", first.path));
            }
        }
    }
    let mut messages = Vec::new();
    for ((tag, id), definition) in definitions.iter().filter(|((_, id), _)| !id.starts_with('-')) {
        if *tag == ENGLISH {
            messages.push(message(id, definition, &tags, &definitions)?);
        } else if !definitions.contains_key(&(ENGLISH, id.clone())) {
            return Err(format!("{}: English has no `{id}`", definition.path));
        }
    }
    Ok(Catalogue { tags: tags.into_iter().map(String::from).collect(), messages })
}

/// Messages by their ids, and terms by theirs with the dash.
fn parse<'a>(path: &'a str, text: &'a str) -> Result<Vec<(String, Definition<'a>)>, String> {
    let resource = parser::parse(text).map_err(|(_, errors)| {
        let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
        format!("{path}:{}: {}", line + 1, errors[0].kind)
    })?;
    let mut definitions = Vec::new();
    for entry in resource.body {
        let (id, value, attributes, comment) = match entry {
            ast::Entry::Term(term) => {
                (format!("-{}", term.id.name), term.value, term.attributes, None)
            }
            ast::Entry::Message(ast::Message { id, value, attributes, comment }) => {
                let value = value.filter(|_| attributes.is_empty()).ok_or_else(|| {
                    format!("{path}: `{}`: make each attribute a message of its own", id.name)
                })?;
                (id.name.to_owned(), value, attributes, comment)
            }
            _ => continue,
        };
        let comment = comment.map_or(Vec::new(), |comment| comment.content);
        definitions.push((id, Definition { path, value, attributes, comment }));
    }
    Ok(definitions)
}

fn message(
    id: &str,
    english: &Definition,
    tags: &[&str],
    definitions: &Definitions,
) -> Result<Message, String> {
    let place = |definition: &Definition, fault| format!("{}: `{id}`: {fault}", definition.path);
    let arguments = arguments(&english.comment).map_err(|fault| place(english, fault))?;
    let mut wordings = Vec::new();
    for &tag in tags {
        if let Some(definition) = definitions.get(&(tag, id.to_owned())) {
            let pieces = Resolver::new(definitions, tag, &arguments).pieces(&definition.value);
            wordings.push((tag.to_owned(), pieces.map_err(|fault| place(definition, fault))?));
        }
    }
    Ok(Message { id: id.to_owned(), arguments, wordings })
}

/// Lines that begin with `$` declare arguments. The others are notes for translators.
fn arguments(comment: &[&str]) -> Result<Vec<Argument>, String> {
    let lines = comment.iter().filter_map(|line| line.strip_prefix('$'));
    let declare = |declaration: &str| {
        let (name, rest) = declaration.split_once(' ').unwrap_or((declaration, ""));
        let kind = match rest.split_inclusive(')').next() {
            Some("(Number)") => Kind::Number,
            Some("(String)") => Kind::String,
            _ => return Err(format!("declare ${name} as (Number) or (String)")),
        };
        Ok(Argument { name: name.to_owned(), kind })
    };
    lines.flat_map(|line| line.split(", $")).map(declare).collect()
}
