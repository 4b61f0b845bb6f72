//! Reads the Fluent files, and holds each translation to the English.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use fluent_syntax::{ast, parser};

use super::message::{Argument, Branch, Catalogue, ENGLISH, Kind, Message, Piece};
use super::resolver::{Definition, Definitions, Resolver};
use super::table::{MOST_ARGUMENTS, has_controls};

/// A number with more cases than this is no count, but names one of a list.
const MOST_PLURALS: usize = 4;

/// The text of each file, by its path from the folder: `LANGUAGE.ftl` or `LANGUAGE/AREA.ftl`.
pub fn read(folder: &Path) -> io::Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().display().to_string());
        if path.is_dir() {
            files.extend(read(&path)?.into_iter().map(|(it, text)| (format!("{name}/{it}"), text)));
        } else if name.ends_with(".ftl") && !name.starts_with('.') {
            let text = fs::read_to_string(path)?.replace("\r\n", "\n");
            files.insert(name, text.trim_start_matches('\u{feff}').to_owned());
        }
    }
    Ok(files)
}

/// A fault begins with the path of its file. Only one in the English is an error, so that the
/// English can change before the translations do.
pub fn compile(files: &BTreeMap<String, String>) -> Result<Catalogue, String> {
    let (mut definitions, mut tags, mut gaps) = (Definitions::new(), vec![ENGLISH], Vec::new());
    for (path, text) in files {
        let tag = path.split(['/', '.']).next().unwrap_or_default();
        if !tags.contains(&tag) {
            tags.push(tag);
        }
        let mut faults = Vec::new();
        for (id, definition) in parse(path, text, &mut faults) {
            match definitions.get(&(tag, id.clone())) {
                Some(first) => faults.push(format!("{path}: `{id}` is already in {}", first.path)),
                None => drop(definitions.insert((tag, id), definition)),
            }
        }
        if tag == ENGLISH && !faults.is_empty() {
            return Err(faults.remove(0));
        }
        gaps.extend(faults);
    }
    let mut messages = Vec::new();
    for ((tag, id), definition) in definitions.iter().filter(|((_, id), _)| !id.starts_with('-')) {
        if *tag == ENGLISH {
            messages.push(message(id, &tags, &definitions, &mut gaps)?);
        } else if !definitions.contains_key(&(ENGLISH, id.clone())) {
            gaps.push(format!("{}: English has no `{id}`", definition.path));
        }
    }
    gaps.sort();
    Ok(Catalogue { tags: tags.into_iter().map(String::from).collect(), messages, gaps })
}

/// Messages by their ids, and terms by theirs with the dash.
fn parse<'a>(
    path: &'a str,
    text: &'a str,
    faults: &mut Vec<String>,
) -> Vec<(String, Definition<'a>)> {
    let (resource, errors) = parser::parse(text).map_or_else(|it| it, |it| (it, Vec::new()));
    for error in errors {
        let line = text.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count();
        faults.push(format!("{path}:{}: {}", line + 1, error.kind));
    }
    let mut definitions = Vec::new();
    for entry in resource.body {
        let (id, value, attributes, comment) = match entry {
            ast::Entry::Term(term) => {
                (format!("-{}", term.id.name), term.value, term.attributes, None)
            }
            ast::Entry::Message(ast::Message { id, value, attributes, comment }) => {
                let Some(value) = value.filter(|_| attributes.is_empty()) else {
                    let advice = "make each attribute a message of its own";
                    faults.push(format!("{path}: `{}`: {advice}", id.name));
                    continue;
                };
                (id.name.to_owned(), value, attributes, comment)
            }
            _ => continue,
        };
        let comment = comment.map_or(Vec::new(), |comment| comment.content);
        definitions.push((id, Definition { path, value, attributes, comment }));
    }
    definitions
}

fn message(
    id: &str,
    tags: &[&str],
    definitions: &Definitions,
    gaps: &mut Vec<String>,
) -> Result<Message, String> {
    let place = |definition: &Definition, fault| format!("{}: `{id}`: {fault}", definition.path);
    let original = &definitions[&(ENGLISH, id.to_owned())];
    let arguments = arguments(&original.comment).map_err(|fault| place(original, fault))?;
    if arguments.len() > MOST_ARGUMENTS {
        return Err(place(original, format!("it has more than {MOST_ARGUMENTS} arguments")));
    }
    let wording = |tag, english: &[Piece]| {
        let found = definitions.get(&(tag, id.to_owned()));
        let definition = found.ok_or_else(|| format!("{tag}.ftl: lacks `{id}`"))?;
        let pieces = Resolver::new(definitions, tag, &arguments).pieces(&definition.value);
        let checked = pieces.and_then(|it| check(&it, english, &arguments).map(|()| it));
        checked.map_err(|fault| place(definition, fault))
    };
    let english = wording(ENGLISH, &[])?;
    let mut wordings = vec![english.clone()];
    for &tag in &tags[1..] {
        let translation = wording(tag, &english).map_err(|gap| gaps.push(gap));
        wordings.push(translation.unwrap_or_else(|()| english.clone()));
    }
    Ok(Message { id: id.to_owned(), arguments, wordings })
}

/// A case that is new in the English would otherwise be given another's translation.
fn check(pieces: &[Piece], english: &[Piece], arguments: &[Argument]) -> Result<(), String> {
    if has_controls(pieces) {
        return Err("it holds a control character".to_owned());
    }
    let is_a_list = |argument: usize| {
        arguments[argument].kind == Kind::String || cases(english, argument).len() > MOST_PLURALS
    };
    for argument in (0..arguments.len()).filter(|&it| is_a_list(it)) {
        let own = BTreeSet::from_iter(cases(pieces, argument).into_iter().map(|it| &it.condition));
        let mut wanted = cases(english, argument).into_iter().filter(|it| !it.is_default);
        if let Some(lacked) = wanted.find(|it| !own.is_empty() && !own.contains(&it.condition)) {
            return Err(format!(
                "it lacks the case [{}]",
                lacked.condition.trim_start_matches("n = ")
            ));
        }
    }
    Ok(())
}

/// Every branch that an argument chooses.
fn cases(pieces: &[Piece], chooser: usize) -> Vec<&Branch> {
    let mut found = Vec::new();
    for piece in pieces {
        if let Piece::Choice { argument, branches } = piece {
            found.extend(branches.iter().filter(|_| *argument == chooser));
            found.extend(branches.iter().flat_map(|branch| cases(&branch.pieces, chooser)));
        }
    }
    found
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
