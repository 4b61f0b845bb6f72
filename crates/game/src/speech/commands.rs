//! What a typed line asks for.

use hedgerow_words::Words;

use super::compass::Compass;
use super::typing::{is_among, plain};
use crate::input::keys::{Action, Bindings};
use crate::input::message::Command;
use crate::view::{ItemId, ItemKind, KeyHint, Panel, Screen, View};
use crate::words::Phrase;

/// These mean the same on every screen.
const EVERYWHERE: [(Phrase, Command); 9] = [
    (Words::typed_repeat, Command::Act(Action::Repeat)),
    (Words::typed_look, Command::Act(Action::Look)),
    (Words::typed_things, Command::Act(Action::Things)),
    (Words::typed_help, Command::Act(Action::About)),
    (Words::typed_back, Command::Act(Action::Back)),
    (Words::typed_yes, Command::Act(Action::Confirm)),
    (Words::typed_quit, Command::Act(Action::Quit)),
    (Words::typed_mute, Command::Act(Action::Mute)),
    (Words::typed_menu, Command::Menu),
];

/// These find a key or an item wherever it is offered, whatever the screen calls it.
const KEYS: [(Phrase, Action); 8] = [
    (Words::typed_new, Action::New),
    (Words::typed_undo, Action::Undo),
    (Words::typed_wait, Action::Wait),
    (Words::typed_plant, Action::Plant),
    (Words::typed_hint, Action::Hint),
    (Words::typed_map, Action::Overview),
    (Words::typed_retry, Action::Retry),
    (Words::typed_solution, Action::Solution),
];
/// By a lantern the same keys spend tools, so each is asked for by its own word.
const TOOLS: [(Phrase, Action); 4] = [
    (Words::typed_shears, Action::Cut),
    (Words::typed_flare, Action::Overview),
    (Words::typed_thread, Action::Undo),
    (Words::typed_rod, Action::Hint),
];
const ITEMS: [(Phrase, ItemId); 4] = [
    (Words::typed_map, ItemId::Open(Screen::Adventure)),
    (Words::typed_map, ItemId::Open(Screen::GardenMap)),
    (Words::typed_retry, ItemId::Retry),
    (Words::typed_solution, ItemId::Solution),
];
const TURNS: [(Phrase, bool); 2] = [(Words::typed_more, true), (Words::typed_less, false)];

/// A name can be cut short to this many letters. Fewer would let a stray `n` choose New maze.
const LEAST_LETTERS: usize = 3;

/// The command, or else what to tell the player. Letter case, accents and spacing make no difference.
pub(crate) fn understand(line: &str, view: &View) -> Result<Command, String> {
    let typed = Vec::from_iter(line.split_whitespace());
    let (line, words) = (&typed.join(" ").to_lowercase(), view.words);
    if line.is_empty() {
        let is_asking = view.hud.as_ref().is_some_and(|hud| hud.urgent);
        return Ok(Command::Act(if is_asking { Action::Confirm } else { Action::Repeat }));
    }
    let typed_in = language_of(line, words);
    if let Some(command) = meaning(&EVERYWHERE, line, typed_in) {
        return Ok(command);
    }
    if let Some(chosen) = view.panel.as_ref().and_then(|panel| choice(line, panel, words)) {
        let Ok(Command::Type(text)) = chosen else { return chosen };
        // A name keeps its capitals.
        return Ok(Command::Type(typed[typed.len() - text.split_whitespace().count()..].join(" ")));
    }
    let point = direction(line, typed_in);
    let offered: Vec<&KeyHint> = view.keys.iter().filter(|hint| hint.action.is_some()).collect();
    let has_tools = view.scene.as_ref().and_then(|it| it.torch).is_some_and(|it| it.is_a_lantern);
    let key = meaning(if has_tools { &TOOLS } else { &KEYS }, line, typed_in)
        .filter(|&action| offered.iter().any(|hint| hint.action == Some(action)));
    let named = || offered[labelled(line, offered.iter().map(|hint| hint.label))?].action;
    let step = point.filter(|_| view.panel.is_none()).map(Compass::action);
    match (step.or(key).or_else(named), &view.panel) {
        (Some(action), _) => Ok(Command::Act(action)),
        (None, Some(_)) => Err(words.ear_type_item().into()),
        (None, None) => {
            let labels: Vec<&str> = offered.iter().map(|hint| hint.label).collect();
            Err(words.ear_type_one_of(&labels.join(", ")))
        }
    }
}

/// An English command works in every language, unless the word is a command there too.
fn language_of(typed: &str, words: Words) -> Words {
    let is_a_command = meaning(&EVERYWHERE, typed, words).is_some()
        || meaning(&KEYS, typed, words).or(meaning(&TOOLS, typed, words)).is_some()
        || meaning(&TURNS, typed, words).is_some()
        || direction(typed, words).is_some();
    if is_a_command { words } else { Words::ENGLISH }
}

fn meaning<T: Clone>(table: &[(Phrase, T)], typed: &str, words: Words) -> Option<T> {
    let found = table.iter().find(|(forms, _)| is_among(typed, *forms, words));
    found.map(|(_, meaning)| meaning.clone())
}

fn direction(typed: &str, words: Words) -> Option<Compass> {
    let splits = typed.match_indices(' ').map(|(at, _)| (&typed[..at], &typed[at + 1..]));
    let onward = splits.filter(|(first, _)| is_among(first, Words::typed_go, words));
    onward.map(|(_, rest)| rest).chain([typed]).find_map(|name| Compass::named(name, words))
}

/// An item by its command, its name as it was read out, or its number, and then how to change it.
fn choice(line: &str, panel: &Panel, words: Words) -> Option<Result<Command, String>> {
    let find = |name: &str| {
        let numbered = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        (ITEMS.chunks(1).find_map(|it| panel.find(meaning(it, name, language_of(name, words))?)))
            .or_else(|| labelled(name, panel.items.iter().map(|item| item.label.as_str())))
            .or(numbered.filter(|&index| index < panel.items.len()))
    };
    let splits = line.match_indices(' ').map(|(at, _)| (&line[..at], &line[at + 1..]));
    let mut readings = [(line, "")].into_iter().chain(splits);
    readings.find_map(|(name, rest)| {
        let index = find(name)?;
        let item = &panel.items[index];
        Some(Ok(match (item.kind, rest) {
            _ if !item.enabled => return Some(Err(words.ear_not_yet(&item.hint))),
            (ItemKind::Text, text) => Command::Type(text.to_owned()),
            (_, "") => Command::Choose(index),
            (ItemKind::Stepper, turn) => {
                let forwards = meaning(&TURNS, turn, language_of(turn, words))?;
                Command::Adjust { item: index, forwards }
            }
            _ => return None,
        }))
    })
}

/// Whatever was read out can be typed back. The place of the label that is this name, or else
/// of the only one with a word that begins so.
fn labelled<'a>(name: &str, labels: impl Iterator<Item = &'a str>) -> Option<usize> {
    let labels: Vec<String> = labels.map(|label| format!(" {}", plain(label))).collect();
    let word = format!(" {}", plain(name));
    let mut alike = (0..labels.len()).filter(|&index| labels[index].contains(&word));
    let only =
        alike.next().filter(|_| alike.next().is_none() && name.chars().count() >= LEAST_LETTERS);
    labels.iter().position(|label| *label == word).or(only)
}

/// Puts the controls for playing by ear before a game's own, and drops those that serve the eye.
/// Each direction has one, since a screen reader on a phone takes swipes for itself.
pub(crate) fn offer_keys(view: &mut View, bindings: &Bindings) {
    let (Some(scene), words) = (&view.scene, view.words) else { return };
    let moves =
        Compass::used_in(scene.grid.shape()).map(|point| (point.action(), point.name(words)));
    let questions = [
        (Action::Repeat, words.ear_key_repeat()),
        (Action::Look, words.ear_key_look()),
        (Action::Things, words.ear_key_things()),
    ];
    let is_lit = scene.torch.is_none();
    let questions =
        questions.into_iter().chain(is_lit.then_some((Action::Overview, words.ear_key_map())));
    let own = moves
        .chain(questions)
        .map(|(action, label)| KeyHint::new(bindings.caption(action, words), label, Some(action)));
    view.keys.retain(|hint| match hint.action {
        None | Some(Action::View) => false,
        // In the dark, the map's key lights a flare.
        Some(Action::Overview) => !is_lit,
        Some(_) => true,
    });
    view.keys.splice(..0, own);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_is_two_commands_in_any_language() {
        let forms = (EVERYWHERE.iter().map(|it| it.0))
            .chain(KEYS.iter().chain(&TOOLS).map(|it| it.0))
            .chain(TURNS.iter().map(|it| it.0));
        let mut clashes = Vec::new();
        for &words in Words::ALL {
            for form in forms.clone().flat_map(|it| it(words).split(',')).map(str::trim) {
                let commands = forms.clone().filter(|&it| is_among(form, it, words)).count();
                if commands > 1 || direction(form, words).is_some() {
                    clashes.push((words.tag(), form));
                }
            }
            for point in Compass::all() {
                let others = point.forms(words).filter(|it| direction(it, words) != Some(point));
                clashes.extend(others.map(|form| (words.tag(), form)));
            }
        }
        assert_eq!(clashes, []);
    }
}
