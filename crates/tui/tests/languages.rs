//! Every screen at 80x24, in every language. The screens are found by trying all that each offers.

use std::collections::{BTreeSet, VecDeque};
use std::sync::LazyLock;

use hedgerow_game::{
    Action, App, Command, Date, Device, ItemId, ItemKind, Languages, MemoryStore, Role, Room,
    STAGES, Screen, Setting, Setup, View, Words,
};
use hedgerow_maze::Point;
use hedgerow_tui::{Console, Look};

/// Those that every release has had. Any others are found too.
const LEAST_SCREENS: usize = 26;

#[derive(Clone, Copy, Debug)]
enum Step {
    FinishTheAdventure,
    Choose(usize),
    Act(Action),
    RunHome,
}

static PATHS: LazyLock<Vec<Vec<Step>>> = LazyLock::new(explore);

fn arrive(path: &[Step], words: Words) -> App {
    let setup = Setup {
        device: Device::TERMINAL,
        address: None,
        store: Box::new(MemoryStore::default()),
        seed: 1,
        today: Date::new(2026, 9, 2).unwrap(),
        // Small mazes are quick to make.
        room: Room { columns: 15, rows: 11 },
        single_steps: false,
    };
    let mut app = App::speaking(setup, Languages { of_the_system: words, forced: None });
    path.iter().for_each(|&step| take(step, &mut app));
    app
}

fn take(step: Step, app: &mut App) {
    while app.work() {}
    match step {
        Step::FinishTheAdventure => {
            let stages = Vec::from_iter((1..=STAGES).map(|it| format!(r#""{it}": 1"#))).join(",");
            let save = format!(r#"{{"version": 2, "progress": {{"stages": {{{stages}}}}}}}"#);
            app.command(Command::Import(save));
            while app.view().notice.is_some() {
                app.tick();
            }
        }
        Step::Choose(item) => app.command(Command::Choose(item)),
        Step::Act(action) => app.command(Command::Act(action)),
        Step::RunHome => run_home(app),
    }
    // Just after an ending, keys are taken to be meant for the game.
    if matches!(app.screen(), Screen::Victory | Screen::Defeat) {
        (0..60).for_each(|_| app.tick());
    }
}

fn run_home(app: &mut App) {
    for _ in 0..200 {
        let Some(scene) = app.view().scene.filter(|_| app.controls().is_steered()) else { return };
        let (grid, here) = (scene.grid, scene.actor(Role::YOU).unwrap().cell);
        let to_go = grid.distances(scene.maze.goals());
        let Some(next) = grid.passages(here).min_by_key(|&next| to_go.get(next)) else { return };
        let (from, to) = (grid.centre(here), grid.centre(next));
        app.command(Command::Steer(0, Point::new(to.x - from.x, to.y - from.y)));
        (0..5).for_each(|_| app.tick());
    }
}

fn steps_from(view: &View) -> Vec<Step> {
    let items = view.panel.iter().flat_map(|panel| panel.items.iter().enumerate());
    // Levels and days differ only in their numbers, and a stepper's values are tried where it stands.
    let leads_on = |id| !matches!(id, ItemId::Level(3..) | ItemId::Day(3..) | ItemId::Back);
    let items =
        items.filter(|(_, it)| it.enabled && it.kind == ItemKind::Button && leads_on(it.id));
    let keys = view.keys.iter().filter_map(|hint| hint.action);
    let in_play = [Step::Act(Action::About), Step::Act(Action::Confirm), Step::RunHome];
    (items.map(|(index, _)| Step::Choose(index)))
        .chain(keys.filter(|it| view.panel.is_none() || *it == Action::Quit).map(Step::Act))
        .chain(in_play.into_iter().filter(|_| view.panel.is_none()))
        .collect()
}

/// A path to each view that says anything new. It goes on from those that offer anything new.
fn explore() -> Vec<Vec<Step>> {
    let mut waiting = VecDeque::from([vec![], vec![Step::FinishTheAdventure]]);
    let (mut paths, mut said, mut offered) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    let shape = |text: &str| text.replace(|it: char| it.is_ascii_digit() || it.is_uppercase(), "");
    while let Some(path) = waiting.pop_front() {
        let app = arrive(&path, Words::ENGLISH);
        let view = app.view();
        let items = view.panel.iter().flat_map(|panel| &panel.items).filter(|it| it.enabled);
        let labels = (items.clone().map(|it| shape(&it.label)))
            .chain(view.keys.iter().map(|it| it.label.to_owned()));
        let facts = view.hud.iter().flat_map(|hud| &hud.facts).map(|fact| fact.0.clone());
        let mut is_new = false;
        for offer in labels.chain(facts) {
            is_new |= offered.insert(format!("{:?} {offer}", view.screen));
        }
        if is_new {
            waiting.extend(steps_from(&view).into_iter().map(|it| [&path[..], &[it]].concat()));
        }
        for text in texts(&view).into_iter().chain(items.map(|it| it.hint.clone())) {
            is_new |= said.insert(format!("{:?} {}", view.screen, shape(&text)));
        }
        paths.extend(is_new.then_some(path));
    }
    paths
}

/// All that must be read whole. Keys and a game's figures are shown only as far as they fit.
fn texts(view: &View) -> Vec<String> {
    let mut texts = Vec::from_iter(view.notice.map(String::from));
    if let Some(hud) = view.hud.as_ref().filter(|_| view.panel.is_none()) {
        texts.push(hud.title.clone());
        texts.extend(hud.banner.clone().filter(|_| view.notice.is_none()));
    }
    if let Some(panel) = &view.panel {
        texts.extend((view.screen != Screen::Title).then(|| panel.title.clone()));
        texts.extend(panel.lines.clone());
        texts.extend(panel.facts.iter().flat_map(|it| [it.0.clone(), it.1.clone()]));
        if let Some(item) = panel.items.get(panel.selected) {
            texts.extend([item.label.clone(), item.hint.clone()]);
            texts.extend(item.value.clone());
        }
    }
    texts
}

fn drawn(console: &mut Console) -> String {
    let rows = console.draw().content.chunks(80);
    rows.map(|row| String::from_iter(row.iter().map(|cell| cell.symbol())) + "\n").collect()
}

/// Shows each view with each of its items chosen, and each value of those that have several.
fn look_at_everything(words: Words, mut look: impl FnMut(&mut Console)) {
    let (mut screens, mut items_seen) = (BTreeSet::new(), BTreeSet::new());
    for path in &*PATHS {
        let console = &mut Console::new(arrive(path, words), Look::default(), 80, 24);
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
                let console = &mut Console::new(arrive(path, words), Look::default(), 80, 24);
                for _ in 0..12 {
                    console.app.command(Command::Adjust { item: index, forwards: true });
                    look(console);
                    if console.app.view().panel.is_none_or(|it| it.items.len() != count) {
                        break;
                    }
                }
            }
        }
        screens.insert(screen);
    }
    assert!(screens.len() >= LEAST_SCREENS, "only these were found: {screens:?}");
}

fn words_in(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase)
}

#[test]
fn nothing_is_cut() {
    let mut faults = BTreeSet::new();
    for &words in Words::ALL {
        look_at_everything(words, |console| {
            let view = console.app.view();
            let (screen, texts) = (view.screen, texts(&view));
            let leaves = view.panel.and_then(|panel| panel.leaf).map_or(0, |_| 5);
            let mut frame = drawn(console);
            for _ in 0..leaves {
                console.app.command(Command::Act(Action::Down));
                frame += &drawn(console);
            }
            let shown = BTreeSet::from_iter(words_in(&frame));
            for text in texts.iter().filter(|it| words_in(it).any(|word| !shown.contains(&word))) {
                if faults.insert(format!("{}, {screen:?}: {text}", words.tag())) {
                    println!("{text}\n{frame}");
                }
            }
        });
    }
    assert!(faults.is_empty(), "these are cut: {faults:#?}");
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
    texts.flat_map(outside_braces).collect()
}

#[test]
fn nothing_is_left_in_english() {
    let mut faults = BTreeSet::new();
    for &words in &Words::ALL[1..] {
        let vocabulary = vocabulary(words);
        look_at_everything(words, |console| {
            let screen = console.app.screen();
            let copyable = console.app.view().panel.and_then(|panel| panel.copyable);
            let codes = BTreeSet::from_iter(
                copyable.iter().flat_map(|it| words_in(it.rsplit(' ').next().unwrap())),
            );
            let is_a_word = |word: &String| {
                word.len() > 2 && word.chars().all(char::is_alphabetic) && !codes.contains(word)
            };
            let strangers = Vec::from_iter(words_in(&drawn(console)).filter(is_a_word));
            let strangers = strangers.into_iter().filter(|word| !vocabulary.contains(word));
            faults.extend(strangers.map(|word| format!("{}, {screen:?}: {word}", words.tag())));
        });
    }
    assert!(faults.is_empty(), "these are not in the translation: {faults:#?}");
}
