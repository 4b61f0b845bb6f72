//! A panel, and where each of its items leads.

use hedgerow_words::Words;

use super::go::{Go, Shared};
use crate::input::keys::Action;
use crate::view::{Item, ItemId, ItemKind, Panel, PartyItem, Place, Setting};

#[derive(Default)]
pub(crate) struct Menu {
    pub panel: Panel,
    /// `None` for an item that its screen deals with itself.
    pub targets: Vec<Option<Go>>,
}

impl Menu {
    pub fn new(title: impl Into<String>) -> Self {
        Self { panel: Panel { title: title.into(), ..Panel::default() }, targets: Vec::new() }
    }

    pub fn line(&mut self, line: impl Into<String>) {
        self.panel.lines.push(line.into());
    }

    pub fn fact(&mut self, label: impl Into<String>, value: impl Into<String>) {
        self.panel.facts.push((label.into(), value.into()));
    }

    /// Its id follows from where it leads. Where two lead to the like, set another.
    pub fn link(&mut self, go: Go, label: impl Into<String>, hint: impl Into<String>) -> &mut Item {
        self.add(id_of(&go, self.targets.len()), Some(go), label.into(), hint.into())
    }

    /// An item that the screen deals with itself.
    pub fn control(
        &mut self,
        id: ItemId,
        kind: ItemKind,
        label: &str,
        hint: impl Into<String>,
    ) -> &mut Item {
        let item = self.add(id, None, label.to_owned(), hint.into());
        item.kind = kind;
        item
    }

    pub fn back(&mut self, words: Words) {
        self.link(Go::Back, words.menu_back(), "");
    }

    fn add(&mut self, id: ItemId, go: Option<Go>, label: String, hint: String) -> &mut Item {
        self.targets.push(go);
        let item = Item {
            id,
            label,
            kind: ItemKind::Button,
            value: None,
            hint,
            illustration: None,
            stars: None,
            enabled: true,
            place: Place::default(),
        };
        self.panel.items.push_mut(item)
    }
}

fn id_of(go: &Go, place: usize) -> ItemId {
    match *go {
        Go::Open(screen) => ItemId::Open(screen),
        Go::Back => ItemId::Back,
        Go::Title => ItemId::Menu,
        Go::Quit => ItemId::Quit,
        Go::Game | Go::Unpause => ItemId::Resume,
        Go::Challenge(_) | Go::Exhibit | Go::Garden(_) => ItemId::Play,
        Go::Retry => ItemId::Retry,
        Go::NewMaze | Go::Usual(_) => ItemId::Next,
        Go::Make(_) => ItemId::Harder,
        Go::UnpauseWith(Action::View) => ItemId::Setting(Setting::View),
        Go::Reveal | Go::UnpauseWith(Action::Solution) => ItemId::Solution,
        Go::Edit(_) => ItemId::Edit,
        Go::Share(Shared::DailyMaze(_) | Shared::DailyPuzzle(_)) => ItemId::ShareResult,
        Go::Share(_) => ItemId::Share,
        Go::Venture(place) => ItemId::Venture(place),
        Go::Level(number) => ItemId::Level(number),
        Go::Stage(number) => ItemId::Stage(number),
        Go::Daily => ItemId::DailyMaze,
        Go::DailyPuzzle(_) => ItemId::DailyPuzzle,
        Go::OpenRoom => ItemId::Party(PartyItem::Open),
        Go::LeaveRoom => ItemId::Party(PartyItem::Leave),
        Go::CloseRoom => ItemId::Party(PartyItem::Close),
        _ => ItemId::Entry(place),
    }
}
