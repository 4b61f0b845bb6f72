//! Every screen at 80x24, in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use hedgerow_game::{Action, Command, ItemId, ItemKind, Setting, Words};
use hedgerow_tui::{Console, Look};

use crate::tour::{PATHS, arrive, texts};

fn drawn(console: &mut Console) -> String {
    let rows = console.draw().content.chunks(80);
    rows.map(|row| String::from_iter(row.iter().map(|cell| cell.symbol())) + "\n").collect()
}

/// Shows each view with each of its items chosen, and each value of those that have several.
fn look_at_everything(words: Words, mut look: impl FnMut(&mut Console)) {
    let mut items_seen = BTreeSet::new();
    for path in &*PATHS {
        let console = &mut Console::new(arrive(path, words).app, Look::default(), 80, 24);
        let screen = format!("{:?}", console.app.screen());
        look(console);
        let items = console.app.view().panel.map_or(Vec::new(), |panel| panel.items);
        let count = items.len();
        for (index, item) in items.into_iter().enumerate() {
            if !items_seen.insert((screen.clone(), item.label, item.hint)) {
                continue;
            }
            console.app.command(Command::Select(index));
            look(console);
            let turns =
                item.kind == ItemKind::Stepper && item.id != ItemId::Setting(Setting::Language);
            if turns {
                let console = &mut Console::new(arrive(path, words).app, Look::default(), 80, 24);
                for _ in 0..12 {
                    console.app.command(Command::Adjust { item: index, forwards: true });
                    look(console);
                    if console.app.view().panel.is_none_or(|it| it.items.len() != count) {
                        break;
                    }
                }
            }
        }
    }
}

fn words_in(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase)
}

#[derive(Default)]
struct Faults {
    /// Each text, and a frame that shows it.
    cut: BTreeMap<String, String>,
    /// Each screen, and its words.
    untranslated: BTreeMap<String, BTreeSet<String>>,
}

static FAULTS: LazyLock<Faults> = LazyLock::new(|| {
    let mut faults = Faults::default();
    for &words in Words::ALL {
        let vocabulary = (words != Words::ENGLISH).then(|| vocabulary(words));
        look_at_everything(words, |console| {
            let view = console.app.view();
            let (place, texts) = (format!("{}, {:?}", words.tag(), view.screen), texts(&view));
            let leaves = view.panel.and_then(|panel| panel.leaf).map_or(0, |_| 5);
            let mut frame = drawn(console);
            for _ in 0..leaves {
                console.app.command(Command::Act(Action::Down));
                frame += &drawn(console);
            }
            let shown = BTreeSet::from_iter(words_in(&frame));
            for text in texts.iter().filter(|it| words_in(it).any(|word| !shown.contains(&word))) {
                faults.cut.insert(format!("{place}: {text}"), frame.clone());
            }
            let Some(vocabulary) = &vocabulary else { return };
            for word in prose_in(&frame).filter(|word| !vocabulary.contains(word)) {
                faults.untranslated.entry(place.clone()).or_default().insert(word);
            }
        });
    }
    faults
});

/// Capitals are keys and codes, a dot or a colon inside a word makes it a link, and the maze is drawn
/// in pairs and runs of one letter. What touches a panel's side is partly under it.
fn prose_in(frame: &str) -> impl Iterator<Item = String> {
    let is_prose = |part: &&str| {
        let bare = part.trim_end_matches(|it: char| !it.is_alphanumeric());
        part.contains(char::is_lowercase) && !bare.contains(['.', ':']) && !part.contains('│')
    };
    let is_a_word = |word: &String| {
        word.chars().count() > 2
            && word.chars().all(char::is_alphabetic)
            && word.chars().any(|letter| !word.starts_with(letter))
    };
    frame.split_whitespace().filter(is_prose).flat_map(words_in).filter(is_a_word)
}

/// The words of a translation's own file, without its ids, keys and arguments.
fn vocabulary(words: Words) -> BTreeSet<String> {
    let path = format!("{}/../words/catalogue/{}.ftl", env!("CARGO_MANIFEST_DIR"), words.tag());
    let file = std::fs::read_to_string(path).unwrap();
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    let texts = lines.map(|line| match line.starts_with(' ') {
        true => line.split_once(']').map_or(line, |it| it.1),
        false => line.split_once('=').map_or(line, |it| it.1),
    });
    let outside_braces = |text: &'_ str| -> Vec<String> {
        let mut parts = text.split('{');
        let first = parts.next();
        let rest = parts.filter_map(|part| Some(part.split_once('}')?.1));
        first.into_iter().chain(rest).flat_map(words_in).collect()
    };
    let dealt_names = words_in(include_str!("../../../game/src/party/names.txt"));
    // In a maze, a name may be cut to three letters.
    let dealt_names = dealt_names.flat_map(|name| [name.chars().take(3).collect(), name]);
    let gardener = "zoë".to_owned();
    texts.flat_map(outside_braces).chain(dealt_names).chain([gardener]).collect()
}

#[test]
fn nothing_is_cut() {
    FAULTS.cut.iter().for_each(|(fault, frame)| println!("{fault}\n{frame}"));
    assert!(FAULTS.cut.is_empty(), "these are cut: {:#?}", FAULTS.cut.keys());
}

#[test]
fn nothing_is_left_in_english() {
    let found = &FAULTS.untranslated;
    found.iter().for_each(|(screen, words)| println!("{screen}: {words:?}"));
    assert!(found.is_empty(), "those words are not in the translation");
}
