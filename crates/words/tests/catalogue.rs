//! The compiler, on small catalogues of its own, and the real catalogue against its users.

#![allow(clippy::disallowed_methods, reason = "the library is pure, but its tests read files")]

#[path = "../compiler/mod.rs"]
mod compiler;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use hedgerow_words::Words;
use hedgerow_words::site::MESSAGES;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

const ENGLISH: &str = r#"
-fox = { $case ->
        [upper] Fox
       *[lower] fox
    }
    .gender = neuter
paused = Paused
move = { -fox(case: "upper") } and { -fox }: { paused }{ "\u0020" }{ -fox.gender ->
        [neuter] it
       *[other] they
    }
lines =
    "One" `$`
      two\
# Its second line declares.
# $count (Number)
steps = { $count ->
        [0] no steps
        [one] a step
       *[other] { $count } steps
    }
# $type (String), $count (Number)
walked = { $type ->
       *[walker] You walk
        [ball] You roll
    } { steps }.
# $count (Number)
category = { $count ->
        [one] one
       *[other] other
    }
"#;
const WITH_MANY: &str = "category = { $count ->\n [one] one\n [many] many\n *[other] other\n }";

fn files(list: &[(&str, &str)]) -> BTreeMap<String, String> {
    list.iter().map(|&(path, text)| (path.into(), text.into())).collect()
}

fn sample() -> BTreeMap<String, String> {
    files(&[
        ("en/a.ftl", ENGLISH),
        ("de/a.ftl", "paused = Pause\ncategory = { $count ->\n [one] one\n *[other] other\n }"),
        ("es/a.ftl", WITH_MANY),
        ("fr/a.ftl", WITH_MANY),
        ("pt/a.ftl", WITH_MANY),
    ])
}

/// What a program that uses the sample prints, or else what the Rust compiler says of it.
fn run(main: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let catalogue = compiler::compile(&sample()).unwrap();
    write("words.rs", &compiler::methods(&catalogue));
    write("site.rs", &compiler::site_table(&catalogue));
    let library = Path::new(CRATE).join("src/lib.rs");
    write("main.rs", &format!("#[path = {library:?}] mod w; use w::*; fn main() {{ {main} }}"));
    let mut rustc = Command::new("rustc");
    rustc.current_dir(&folder).env("OUT_DIR", folder.path());
    let built = rustc.args(["--edition=2024", "main.rs"]).output().unwrap();
    if !built.status.success() {
        return Err(String::from_utf8(built.stderr).unwrap());
    }
    Ok(String::from_utf8(Command::new(folder.path().join("main")).output().unwrap().stdout)
        .unwrap())
}

#[test]
fn messages_become_methods() {
    let printed = run(r#"
        let (english, german) = (Words::default(), Words::from_tag("de").unwrap());
        println!("{}|{}|{}", english.paused(), german.paused(), german.r#move());
        println!("{}", english.lines());
        println!("{}|{}|{}", english.steps(0u8), english.steps(1u16), english.steps(1000usize));
        println!("{} {}", english.walked("ball", 1u32), english.walked("else", 2u64));
        for words in Words::ALL {
            let all = [0u32, 1, 2, 1_000_000].map(|count| words.category(count));
            println!("{}: {}", words.tag(), all.join(" "));
        }"#);
    let expected = r#"Paused|Pause|Fox and fox: Paused it
"One" `$`
  two\
no steps|a step|1000 steps
You roll a step. You walk 2 steps.
en: other one other other
de: other one other other
es: other one other many
fr: one one other many
pt: one one other many
"#;
    assert_eq!(printed.unwrap(), expected);
}

#[test]
fn messages_become_javascript() {
    let module = run(r#"for it in site::MESSAGES { print!("{}", it.wording("fr").export) }"#);
    let calls =
        r#"console.log([lines(), walked("ball", 1), walked("", 2), category(0)].join("|"))"#;
    let mut node = Command::new("node");
    let output = node.args(["--input-type=module", "--eval", &(module.unwrap() + calls)]).output();
    assert_eq!(
        String::from_utf8(output.expect("Node is installed").stdout).unwrap(),
        "\"One\" `$`\n  two\\|You roll a step.|You walk 2 steps.|one\n"
    );
}

#[test]
fn a_wrong_id_or_argument_does_not_compile() {
    let said = run(r#"let w = Words::ENGLISH; w.pause(); w.steps("2"); w.walked("ball");"#);
    let said = said.unwrap_err();
    for fault in ["no method named `pause`", "`&str: ", "takes 2 arguments"] {
        assert!(said.contains(fault), "{fault} is not in {said}");
    }
}

#[test]
fn a_faulty_catalogue_names_its_fault() {
    let cases = [
        ("en/b.ftl", "a = { $b }", "en/b.ftl: `a`: $b is not declared"),
        ("en/b.ftl", "a = { steps }", "en/b.ftl: `a`: $count is not declared"),
        ("en/b.ftl", "# $b (Date)\na = c", "en/b.ftl: `a`: declare $b as (Number) or (String)"),
        ("en/b.ftl", "a = { b }", "en/b.ftl: `a`: there is no `b`"),
        ("en/b.ftl", "a = { a }", "en/b.ftl: `a`: `a` refers to itself"),
        ("en/b.ftl", "paused = Again", "en/b.ftl: `paused` is already in en/a.ftl"),
        ("en/b.ftl", "a = b\nc = }", "en/b.ftl:2: "),
        ("fr/a.ftl", "pause = Pause", "fr/a.ftl: English has no `pause`"),
        ("fr/a.ftl", "steps = { $pas }", "fr/a.ftl: `steps`: $pas is not declared"),
        ("de/a.ftl", WITH_MANY, "de/a.ftl: `category`: no whole number is [many] in `de`"),
        ("pl/a.ftl", "paused = Pauza", "pl/a.ftl: compiler/plurals.rs has no rules for `pl`"),
    ];
    for (path, text, expected) in cases {
        let fault = compiler::compile(&files(&[("en/a.ftl", ENGLISH), (path, text)])).err();
        assert!(fault.as_ref().is_some_and(|it| it.starts_with(expected)), "{expected}: {fault:?}");
    }
}

#[test]
fn english_is_the_default() {
    assert_eq!(Words::from_tag("en"), Some(Words::default()));
    assert_eq!(Words::from_tag("tlh"), None);
}

/// Every name in the product's sources that follows a dot, `::` or `{{ `.
fn gather_names(path: &Path, names: &mut BTreeSet<String>) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|it| gather_names(&it.unwrap().path(), names));
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    for mark in [".", "::", "{{ "] {
        names.extend(text.split(mark).skip(1).map(|rest| first_name(rest).to_owned()));
    }
}

fn first_name(text: &str) -> &str {
    text.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it)).next().unwrap()
}

#[test]
fn every_message_is_used() {
    let root = Path::new(CRATE).join("../..");
    let mut names = BTreeSet::new();
    let crates = fs::read_dir(root.join("crates")).unwrap().map(|it| it.unwrap().path());
    for package in crates.chain([root.clone()]) {
        for part in ["src", "static"] {
            gather_names(&package.join(part), &mut names);
        }
    }
    for text in compiler::read(&Path::new(CRATE).join("catalogue")).unwrap().values() {
        names.extend(text.split('{').skip(1).map(|rest| first_name(rest.trim_start()).to_owned()));
    }
    let unused = MESSAGES.iter().filter(|message| {
        let forms = [message.id, message.name, &message.id.replace('-', "_")];
        !forms.iter().any(|&form| names.contains(form))
    });
    let unused: Vec<_> = unused.map(|message| message.id).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}
