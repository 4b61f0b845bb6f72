//! The compiler, on small catalogues of its own, and the real catalogue against its users.

#![allow(clippy::disallowed_methods, reason = "the library is pure, but its tests read files")]

#[path = "../compiler/mod.rs"]
mod compiler;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use hedgerow_words::Words;
use hedgerow_words::site::{self, MESSAGES};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

const ENGLISH: &str = r#"
-plural-one = n = 1
language-decimal-point = .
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
const FRENCH: &str = "
-plural-one = n = 0,1
-plural-many = n != 0 and n % 1000000 = 0
category = { $count ->
   *[other] other
    [one] one
    [many] many
}";
/// A language that the product lacks, as one file.
const POLISH: &str = "
-plural-one = n = 1
-plural-few = n % 10 = 2..4 and n % 100 != 12..14
-plural-many = n != 1 and n % 10 = 0..1 or n % 10 = 5..9 or n % 100 = 12..14
category = { $count ->
    [one] one
    [few] { $count ->
        [22] twenty-two
       *[other] few
    }
    [many] many
   *[other] other
}";
const COUNTS: &str = "[0, 1, 2, 12, 22, 1000000]";
const CATEGORIES: &str = "\
en: other one other other other other
de: other one other other other other
fr: one one other other other many
pl: many one few many twenty-two many
";

fn files(list: &[(&str, &str)]) -> BTreeMap<String, String> {
    list.iter().map(|&(path, text)| (path.into(), text.into())).collect()
}

fn sample() -> BTreeMap<String, String> {
    let german = "paused = Pause\nsteps = { $wrong }\nunknown = Nichts\n";
    files(&[("en/a.ftl", ENGLISH), ("de.ftl", german), ("fr.ftl", FRENCH), ("pl.ftl", POLISH)])
}

/// What a program that uses the sample prints, or else what the Rust compiler says of it.
fn run(main: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let catalogue = compiler::compile(&sample()).unwrap();
    compiler::outputs(&catalogue).iter().for_each(|(name, text)| write(name, text));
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
    let main = r#"
        let (english, german) = (Words::default(), Words::from_tag("de").unwrap());
        println!("{}|{}|{}", english.paused(), german.paused(), german.r#move());
        println!("{}", english.lines());
        println!("{}|{}|{}", english.steps(0u8), english.steps(1u16), german.steps(1000usize));
        println!("{} {}", english.walked("ball", 1u32), english.walked("else", 2u64));
        for words in Words::ALL {
            println!("{}: {}", words.tag(), COUNTS.map(|it: u32| words.category(it)).join(" "));
        }"#;
    let expected = r#"Paused|Pause|Fox and fox: Paused it
"One" `$`
  two\
no steps|a step|1000 steps
You roll a step. You walk 2 steps.
"#;
    assert_eq!(run(&main.replace("COUNTS", COUNTS)).unwrap(), expected.to_owned() + CATEGORIES);
}

#[test]
fn the_site_s_scripts_read_a_table_alike() {
    let catalogue = compiler::compile(&sample()).unwrap();
    let place = |id| catalogue.messages.iter().position(|it| it.id == id).unwrap();
    let outputs = BTreeMap::from_iter(compiler::outputs(&catalogue));
    let mut script = fs::read_to_string(Path::new(CRATE).join("../web/static/wording.js")).unwrap();
    for tag in &catalogue.tags {
        let table = &outputs[&format!("all-{tag}.txt")];
        let (category, walked) = (place("category"), place("walked"));
        script += &format!(
            r#"speak({table:?});
            console.log("{tag}:", {COUNTS}.map((count) => say({category}, count)).join(" "));
            if ("{tag}" === "pl") console.log(say({walked}, "ball", 1), say({walked}, "", 2));"#
        );
    }
    let output = Command::new("node").args(["--input-type=module", "--eval", &script]).output();
    assert_eq!(
        String::from_utf8(output.expect("Node is installed").stdout).unwrap(),
        format!("{CATEGORIES}You roll a step. You walk 2 steps.\n")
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
        ("en/b.ftl", r#"a = { "\u0001" }"#, "en/b.ftl: `a`: it holds a control character"),
    ];
    for (path, text, expected) in cases {
        let fault = compiler::compile(&files(&[("en/a.ftl", ENGLISH), (path, text)])).err();
        assert!(fault.as_ref().is_some_and(|it| it.starts_with(expected)), "{expected}: {fault:?}");
    }
}

#[test]
fn a_faulty_translation_compiles_and_has_its_fault_listed() {
    let cases = [
        ("", "fr.ftl: lacks `paused`"),
        ("pause = Pause", "fr.ftl: English has no `pause`"),
        ("steps = { $pas }", "fr.ftl: `steps`: $pas is not declared"),
        ("paused = Pause\nsteps = }", "fr.ftl:2: "),
        ("paused = Pause\npaused = Repos", "fr.ftl: `paused` is already in fr.ftl"),
        (
            "walked = { $type ->\n *[walker] Marche\n }",
            "fr.ftl: `walked`: it lacks the case [ball]",
        ),
        (&FRENCH.replace("-plural-many", "-many"), "fr.ftl: `category`: no whole number is [many]"),
        (&FRENCH.replace("0,1", "un"), "fr.ftl: `category`: write `-plural-one` in the manner"),
    ];
    for (text, expected) in cases {
        let sources = files(&[("en/a.ftl", ENGLISH), ("fr.ftl", text)]);
        let gaps = compiler::compile(&sources).unwrap().gaps;
        assert!(gaps.iter().any(|it| it.starts_with(expected)), "{expected}: {gaps:?}");
    }
}

#[test]
fn every_translation_is_whole() {
    let sources = compiler::read(&Path::new(CRATE).join("catalogue")).unwrap();
    let gaps = compiler::compile(&sources).unwrap().gaps;
    assert!(gaps.is_empty(), "the translations have {} gaps:\n{}", gaps.len(), gaps.join("\n"));
}

#[test]
fn a_locale_finds_its_language() {
    let found = |locale| Words::for_locale(locale).map(Words::tag);
    let locales = ["pt_BR.UTF-8", "de_DE@euro", "fr-CA", "ES", "C.UTF-8", "fry_NL", ""];
    let expected = [Some("pt"), Some("de"), Some("fr"), Some("es"), None, None, None];
    assert_eq!(locales.map(found), expected);
}

#[test]
fn a_table_of_another_edition_is_refused() {
    let german = Words::from_tag("de").unwrap();
    let table = site::table(german, |_| true);
    assert_eq!(Words::learn(table.replace(site::EDITION, "00000000")), None);
    assert_eq!(Words::learn("<h1>Sign in</h1>".to_owned()), None);
    assert_eq!(Words::learn(table), Some(german));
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
    // The build reads this one, for `Words::name`.
    names.insert("language-name".to_owned());
    for text in compiler::read(&Path::new(CRATE).join("catalogue/en")).unwrap().values() {
        names.extend(text.split('{').skip(1).map(|rest| first_name(rest.trim_start()).to_owned()));
    }
    // An id is in snake case in Rust, and in camel case in a script.
    let bare = |name: &str| name.replace(['-', '_'], "").to_lowercase();
    let names = BTreeSet::from_iter(names.iter().map(|name| bare(name)));
    let unused = MESSAGES.iter().filter(|message| !names.contains(&bare(message.id)));
    let unused: Vec<_> = unused.map(|message| message.id).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}
