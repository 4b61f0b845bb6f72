//! What a typed line asks for.

use super::compass::Compass;
use crate::input::keys::{Action, Bindings};
use crate::input::message::Command;
use crate::view::{ItemKind, KeyHint, Panel, View};

/// The words that mean the same on every screen.
const WORDS: [(&[&str], Action); 8] = [
    (&["repeat", "r", "again"], Action::Repeat),
    (&["look", "l"], Action::Look),
    (&["things", "t"], Action::Things),
    (&["help", "h", "?"], Action::About),
    (&["back", "b", "no"], Action::Back),
    (&["yes", "y"], Action::Confirm),
    (&["quit", "q"], Action::Quit),
    (&["mute", "unmute"], Action::Mute),
];

/// Other names for what a screen's keys offer.
const ALIASES: [(&str, &str); 7] = [
    ("up", "north"),
    ("down", "south"),
    ("left", "west"),
    ("right", "east"),
    ("u", "undo"),
    (".", "wait"),
    ("m", "map"),
];

/// A label can be cut short to this many letters. Fewer would let a stray `n` choose New maze.
const LEAST_LETTERS: usize = 3;

/// The command, or else what to tell the player. Letter case and spacing make no difference.
pub(crate) fn understand(line: &str, view: &View) -> Result<Command, String> {
    let line = line.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    let line = ALIASES.iter().find(|(alias, _)| *alias == line).map_or(&*line, |&(_, word)| word);
    if line.is_empty() {
        let is_asking = view.hud.as_ref().is_some_and(|hud| hud.urgent);
        return Ok(Command::Act(if is_asking { Action::Confirm } else { Action::Repeat }));
    }
    if let Some(&(_, action)) = WORDS.iter().find(|(words, _)| words.contains(&line)) {
        return Ok(Command::Act(action));
    }
    if line == "menu" {
        return Ok(Command::Menu);
    }
    if let Some(chosen) = view.panel.as_ref().and_then(|panel| choice(line, panel)) {
        return chosen;
    }
    let point = Compass::named(line.strip_prefix("go ").unwrap_or(line));
    let offered: Vec<&KeyHint> = view.keys.iter().filter(|hint| hint.action.is_some()).collect();
    let named = || offered[labelled(line, offered.iter().map(|hint| hint.label))?].action;
    match (point.filter(|_| view.panel.is_none()).map(Compass::action).or_else(named), &view.panel)
    {
        (Some(action), _) => Ok(Command::Act(action)),
        (None, Some(_)) => Err("Type an item's number or name, or repeat, back or quit.".into()),
        (None, None) => {
            let labels: Vec<&str> = offered.iter().map(|hint| hint.label).collect();
            Err(format!("Type one of: {}.", labels.join(", ")))
        }
    }
}

/// An item by its label or number, alone or followed by how to change it.
fn choice(line: &str, panel: &Panel) -> Option<Result<Command, String>> {
    let find = |name: &str| {
        let numbered = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        labelled(name, panel.items.iter().map(|item| item.label.as_str()))
            .or(numbered.filter(|&index| index < panel.items.len()))
    };
    let splits = line.match_indices(' ').map(|(at, _)| (&line[..at], &line[at + 1..]));
    let mut readings = [(line, "")].into_iter().chain(splits);
    readings.find_map(|(name, rest)| {
        let index = find(name)?;
        let item = &panel.items[index];
        Some(Ok(match (item.kind, rest) {
            _ if !item.enabled => {
                return Some(Err(format!("That cannot be chosen yet. {}", item.hint)));
            }
            (ItemKind::Text, text) => Command::Type(text.to_owned()),
            (_, "") => Command::Choose(index),
            (ItemKind::Stepper, "more" | "less") => {
                Command::Adjust { item: index, forwards: rest == "more" }
            }
            _ => return None,
        }))
    })
}

/// The place of the label that is this name, or else of the only one with a word that begins so.
fn labelled<'a>(name: &str, labels: impl Iterator<Item = &'a str>) -> Option<usize> {
    let labels: Vec<String> = labels.map(|label| format!(" {}", label.to_lowercase())).collect();
    let word = format!(" {name}");
    let mut alike = (0..labels.len()).filter(|&index| labels[index].contains(&word));
    let only = alike.next().filter(|_| alike.next().is_none() && name.len() >= LEAST_LETTERS);
    labels.iter().position(|label| *label == word).or(only)
}

/// Puts the controls for playing by ear before a game's own, and drops those that serve the eye.
/// Each direction has one, since a screen reader on a phone takes swipes for itself.
pub(crate) fn offer_keys(view: &mut View, bindings: &Bindings) {
    let Some(scene) = &view.scene else { return };
    let moves = Compass::used_in(scene.grid.shape()).map(|point| (point.action(), point.name()));
    let questions =
        [(Action::Repeat, "repeat"), (Action::Look, "look"), (Action::Things, "things")];
    let is_lit = scene.torch.is_none();
    let questions = questions.into_iter().chain(is_lit.then_some((Action::Overview, "map")));
    let own = moves
        .chain(questions)
        .map(|(action, label)| KeyHint::new(bindings.caption(action), label, Some(action)));
    view.keys.retain(|hint| match hint.action {
        None | Some(Action::View) => false,
        // In the dark, the map's key lights a flare.
        Some(Action::Overview) => !is_lit,
        Some(_) => true,
    });
    view.keys.splice(..0, own);
}
