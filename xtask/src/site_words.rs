//! Puts the catalogue's words into the site's pages, and into modules for its scripts.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use hedgerow_words::Words;
use hedgerow_words::site::{MESSAGES, Message};
use xshell::Shell;

/// How a script asks for words. The name of a module follows, which is made to measure.
const IMPORT: &str = "import * as words from \"./";
const HEADING: &str = "// Made from crates/words/catalogue by `cargo xtask web`.\n";

/// Words the pages in a folder, and adds the modules that its scripts import.
pub fn fill_in(shell: &Shell, folder: &Path, words: Words) -> Result<()> {
    let mut scripts = Vec::new();
    for file in shell.read_dir(folder)? {
        if file.extension().is_some_and(|it| it == "html") {
            let worded = page(&shell.read_file(&file)?, words);
            shell.write_file(&file, worded.with_context(|| file.display().to_string())?)?;
        } else if file.extension().is_some_and(|it| it == "js") {
            scripts.push(shell.read_file(file)?);
        }
    }
    for (name, module) in modules(&scripts, words) {
        shell.write_file(folder.join(name), module)?;
    }
    Ok(())
}

/// Replaces each `{{ id }}`. A message is text, unless its id ends in `-html`.
fn page(template: &str, words: Words) -> Result<String> {
    let mut parts = template.split("{{ ");
    let mut page = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (id, rest) = part.split_once(" }}").context("a `{{` is not closed")?;
        let message = MESSAGES.iter().find(|message| message.id == id);
        let text = message.and_then(|message| message.wording(words.tag()).text);
        let text = text.with_context(|| format!("`{id}` is not a message without arguments"))?;
        page += &if id.ends_with("-html") { text.to_owned() } else { escaped(text) };
        page += rest;
    }
    Ok(page)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// Each module has only the messages that its importers name. The type check finds a wrong name.
fn modules(scripts: &[String], words: Words) -> BTreeMap<&str, String> {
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
        let used = MESSAGES.iter().filter(|message| names.contains(message.name));
        let export = |message: &'static Message| message.wording(words.tag()).export;
        [HEADING].into_iter().chain(used.map(export)).collect()
    };
    named.into_iter().map(|(name, names)| (name, module(names))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_has_its_text_before_any_script_runs() {
        let worded = |template| page(template, Words::ENGLISH).map_err(|error| error.to_string());
        assert_eq!(worded("<b>{{ page-close }}</b>").unwrap(), "<b>Close</b>");
        assert!(worded("{{ files-shop-html }}").unwrap().contains("<a href=\"print.html\">"));
        assert!(worded("{{ page-colse }}").unwrap_err().contains("page-colse"));
        assert!(worded("{{ page-cannot-start }}").unwrap_err().contains("without arguments"));
        assert_eq!(escaped("\"<&"), "&quot;&lt;&amp;");
    }

    #[test]
    fn a_module_has_only_what_its_importers_name() {
        let script = |module: &str, name: &str| format!("{IMPORT}{module}\";\nwords.{name}();");
        let scripts = [script("a.js", "pageClose"), script("b.js", "photoPlay"), "words.x".into()];
        let modules = modules(&scripts, Words::ENGLISH);
        assert_eq!(modules.len(), 2);
        assert_eq!(modules["a.js"], format!("{HEADING}export const pageClose = () => `Close`;\n"));
    }
}
