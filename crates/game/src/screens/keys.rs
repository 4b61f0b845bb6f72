//! Seeing and changing the keys.

use super::hints::Hints;
use super::menu::Menu;
use super::page::{Page, Turn};
use crate::games::table::Table;
use crate::input::keys::{Action, BINDABLE, Binding, Bindings, Key, label_of};
use crate::view::{ItemId, ItemKind, Screen};
use crate::world::World;

#[derive(Default)]
pub(super) struct Keys {
    /// The action that is waiting for its new key.
    binding: Option<Action>,
}

fn actions(world: &World) -> impl Iterator<Item = Action> {
    BINDABLE.iter().map(|it| it.action).filter(|&it| it != Action::Quit || world.device.can_quit)
}

impl Page for Keys {
    fn screen(&self) -> Screen {
        Screen::Keys
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let mut menu = Menu::new("Keys");
        menu.line("The arrows, Enter and Esc always work.");
        for action in actions(world) {
            let keys: Vec<String> =
                world.keys().keys(action).into_iter().map(Key::caption).collect();
            let (value, hint) = match self.binding == Some(action) {
                true => ("Press the new key".to_owned(), "Or Esc, to keep the old one."),
                false => (keys.join(" "), "Choose it to change its key."),
            };
            menu.control(ItemId::Key(action), ItemKind::Button, label_of(action), hint).value =
                Some(value);
        }
        menu.control(ItemId::Reset, ItemKind::Button, "Reset all keys", "");
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        match self.binding {
            Some(_) => hints.bound(Action::Back, "cancel"),
            None => hints.menu().back(),
        };
    }

    fn is_capturing(&self) -> bool {
        self.binding.is_some()
    }

    fn capture(&mut self, key: Option<Key>, Table { world, .. }: &mut Table) {
        let Some((action, key)) = self.binding.take().zip(key.filter(|&key| key != Key::Escape))
        else {
            return;
        };
        let caption = key.caption();
        match world.profile.change_settings(|settings| settings.keys.bind(action, key)) {
            Binding::Made => {}
            Binding::Fixed => world.notify("The arrows, Enter and Esc always keep their meaning."),
            Binding::TakenFrom(other) => {
                world.notify(format!("{caption} is no longer a key for “{}”.", label_of(other)))
            }
            Binding::NeededBy(other) => world.notify(format!(
                "{caption} is the only key for “{}”. Give that another key first.",
                label_of(other)
            )),
        }
    }

    fn turn(&mut self, item: ItemId, _: Turn, Table { world, .. }: &mut Table) {
        match item {
            ItemId::Key(action) => self.binding = Some(action),
            _ => world.profile.change_settings(|settings| settings.keys = Bindings::default()),
        }
    }
}
