//! Gives the site its words: English in the pages, modules for the scripts, and for each part a
//! table in each language.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use hedgerow_words::Words;
use hedgerow_words::site::{self, EDITION, MESSAGES, Message};
use xshell::Shell;

/// How a script asks for words. The name of a module follows, which is made to measure.
const IMPORT: &str = "import * as words from \"./";
const HEADING: &str = "// Made from crates/words/catalogue by `cargo xtask web`.\n";
/// In these, a comment would be text.
const RAW_TEXT: [&str; 2] = ["<title", "<textarea"];

/// What the names of a part's files begin with, and the crates whose words it says.
const PARTS: [(&str, &[&str]); 2] =
    [("print-", &["formats", "shop"]), ("reader-", &["formats", "reader"])];
/// The game says the words of every crate but these and the other parts'.
const NOT_IN_THE_SITE: [&str; 3] = ["bot", "speaker", "tui"];

/// Words the pages and scripts that were just copied into a folder. The parts other than the game
/// are worded only if the site `is_whole`.
pub fn fill_in(shell: &Shell, folder: &Path, names: &[String], is_whole: bool) -> Result<()> {
    let mut sources: BTreeMap<&str, String> = BTreeMap::new();
    let mut scripts = Vec::new();
    for name in names.iter().filter(|it| it.ends_with(".html") || it.ends_with(".js")) {
        let text = shell.read_file(folder.join(name))?;
        *sources.entry(if name.starts_with("print") { "print-" } else { "" }).or_default() += &text;
        if name.ends_with(".js") {
            scripts.push(text);
        } else {
            shell.write_file(folder.join(name), page(&text).with_context(|| name.clone())?)?;
        }
    }
    for (name, module) in modules(&scripts) {
        shell.write_file(folder.join(name), module)?;
    }
    shell.write_file(folder.join("languages.js"), languages())?;

    for package in shell.read_dir("crates")? {
        let is_among = |names: &[&str]| names.iter().any(|name| package.ends_with(name));
        let mut parts = Vec::from_iter(PARTS.iter().filter(|it| is_among(it.1)).map(|it| it.0));
        if parts.is_empty() && !is_among(&NOT_IN_THE_SITE) {
            parts.push("");
        }
        if package.ends_with("words") {
            parts.extend(PARTS.map(|it| it.0));
        }
        for part in parts {
            gather(shell, &package.join("src"), sources.entry(part).or_default())?;
        }
    }
    for (part, source) in sources.iter().filter(|(part, _)| is_whole || part.is_empty()) {
        let named = names_in(source);
        for &words in Words::ALL {
            let table = site::table(words, |it| !it.is_for_books && is_named(it, &named));
            shell.write_file(folder.join(format!("{part}words-{}.txt", words.tag())), table)?;
        }
    }
    Ok(())
}

fn gather(shell: &Shell, path: &Path, source: &mut String) -> Result<()> {
    if path.is_dir() {
        return shell.read_dir(path)?.iter().try_for_each(|it| gather(shell, it, source));
    }
    if path.extension().is_some_and(|it| it == "rs") {
        *source += &shell.read_file(path)?;
    }
    Ok(())
}

fn names_in(source: &str) -> BTreeSet<&str> {
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let ids = source.split("{{ ").skip(1).filter_map(|it| it.split(' ').next());
    source.split(|letter| !is_in_a_name(letter)).chain(ids).collect()
}

/// As a page, Rust or a script would name it.
fn is_named(message: &Message, names: &BTreeSet<&str>) -> bool {
    let forms = [message.id, &message.id.replace('-', "_"), &camel_case(message.id)];
    forms.iter().any(|form| names.contains(form))
}

fn camel_case(id: &str) -> String {
    let mut parts = id.split('-').filter(|part| !part.is_empty());
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |name, part| name + &part[..1].to_uppercase() + &part[1..])
}

fn languages() -> String {
    let names = Words::ALL.iter().map(|it| format!("{:?}: {:?}", it.tag(), it.name()));
    let names = Vec::from_iter(names).join(", ");
    format!("{HEADING}export const EDITION = {EDITION:?};\nexport const NAMES = {{ {names} }};\n")
}

/// Replaces each `{{ id }}` with its English, marked so that `language.js` can word it again. A
/// message is text, unless its id ends in `-html`. In an attribute, it must be the whole value.
fn page(template: &str) -> Result<String> {
    let mut parts = template.split("{{ ");
    let mut page = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (id, rest) = part.split_once(" }}").context("a `{{` is not closed")?;
        let place = MESSAGES.iter().position(|it| it.id == id && it.arguments.is_empty());
        let place = place.with_context(|| format!("`{id}` is not a message without arguments"))?;
        let english = site::entry(Words::ENGLISH, place);
        let (text, tag) = (escaped(english), &page[page.rfind('<').unwrap_or(0)..]);
        if !tag.contains('>') {
            let name = tag.strip_suffix("=\"").and_then(|it| it.rsplit(' ').next());
            let name = name.filter(|_| rest.starts_with('"'));
            let name = name.with_context(|| format!("`{id}` is only a part of an attribute"))?;
            page += &format!("{text}\" data-word-{name}=\"{place}");
        } else if tag.ends_with('>') && RAW_TEXT.iter().any(|name| tag.starts_with(name)) {
            page.pop();
            page += &format!(" data-word-text=\"{place}\">{text}");
        } else if id.ends_with("-html") {
            page += &format!("<span data-word-html=\"{place}\">{english}</span>");
        } else {
            // The empty comment keeps any text that follows apart.
            let end = if rest.starts_with('<') { "" } else { "<!---->" };
            page += &format!("<!--{place}-->{text}{end}");
        }
        page += rest;
    }
    Ok(page)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Each module has only the messages that its importers name. The type check finds a wrong name.
fn modules(scripts: &[String]) -> BTreeMap<&str, String> {
    let mut named: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for script in scripts {
        let Some(module) = script.split(IMPORT).nth(1).and_then(|it| it.split('"').next()) else {
            continue;
        };
        let uses = script.split("words.").skip(1);
        let names = uses.filter_map(|it| it.split(|letter: char| !letter.is_alphanumeric()).next());
        named.entry(module).or_default().extend(names);
    }
    let module = |names: BTreeSet<&str>| {
        let used =
            MESSAGES.iter().enumerate().filter(|(_, it)| names.contains(&*camel_case(it.id)));
        let exports: String = used.map(export).collect();
        format!("{HEADING}import {{ say }} from \"./wording.js\";\n{exports}")
    };
    named.into_iter().map(|(name, names)| (name, module(names))).collect()
}

fn export((place, Message { id, arguments, .. }): (usize, &Message)) -> String {
    let typed = arguments.iter().map(|(name, kind)| format!("/** @type {{{kind}}} */ {name}"));
    let values: String = arguments.iter().map(|(name, _)| format!(", {name}")).collect();
    let (name, parameters) = (camel_case(id), Vec::from_iter(typed).join(", "));
    format!("export const {name} = ({parameters}) => say({place}{values});\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn place(id: &str) -> usize {
        MESSAGES.iter().position(|it| it.id == id).unwrap()
    }

    #[test]
    fn a_page_has_its_text_before_any_script_runs() {
        let worded = |template| page(template).map_err(|error| error.to_string());
        let cases = [
            ("<b>{{ page-close }}</b>", "<b><!--#-->Close</b>"),
            ("<b>{{ page-close }} it</b>", "<b><!--#-->Close<!----> it</b>"),
            ("<b title=\"{{ page-close }}\">", "<b title=\"Close\" data-word-title=\"#\">"),
            ("<title>{{ page-close }}</title>", "<title data-word-text=\"#\">Close</title>"),
        ];
        for (template, expected) in cases {
            let expected = expected.replace('#', &place("page-close").to_string());
            assert_eq!(worded(template).unwrap(), expected);
        }
        assert!(worded("<p>{{ files-shop-html }}").unwrap().contains("<a href=\"print.html\">"));
        assert!(worded("<p>{{ page-colse }}").unwrap_err().contains("page-colse"));
        assert!(worded("<p>{{ page-cannot-start }}").unwrap_err().contains("without arguments"));
        assert!(worded("<p title=\"{{ page-close }} it\">").unwrap_err().contains("only a part"));
        assert_eq!(escaped("\"<&"), "&quot;&lt;&amp;");
    }

    #[test]
    fn a_module_has_only_what_its_importers_name() {
        let script = |module: &str, name: &str| format!("{IMPORT}{module}\";\nwords.{name}();");
        let scripts = [script("a.js", "pageClose"), script("b.js", "photoPlay"), "words.x".into()];
        let modules = modules(&scripts);
        assert_eq!(modules.len(), 2);
        let expected = format!("export const pageClose = () => say({});", place("page-close"));
        assert_eq!(Vec::from_iter(modules["a.js"].lines().skip(2)), [expected]);
    }
}
