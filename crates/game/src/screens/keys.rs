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
        let words = world.words;
        let mut menu = Menu::new(words.keys_title());
        menu.line(words.keys_line());
        for action in actions(world) {
            let keys: Vec<String> =
                world.keys().keys(action).into_iter().map(|key| key.caption(words)).collect();
            let (value, hint) = match self.binding == Some(action) {
                true => (words.keys_press().to_owned(), words.keys_press_hint()),
                false => (keys.join(" "), words.keys_hint()),
            };
            menu.control(ItemId::Key(action), ItemKind::Button, label_of(action, words), hint)
                .value = Some(value);
        }
        menu.control(ItemId::Reset, ItemKind::Button, words.keys_reset(), "");
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        match self.binding {
            Some(_) => hints.bound(Action::Back, table.world.words.keys_cancel()),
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
        let words = world.words;
        let caption = key.caption(words);
        match world.profile.change_settings(|settings| settings.keys.bind(action, key)) {
            Binding::Made => {}
            Binding::Fixed => world.notify(words.keys_fixed()),
            Binding::TakenFrom(other) => {
                world.notify(words.keys_taken(&caption, label_of(other, words)))
            }
            Binding::NeededBy(other) => {
                world.notify(words.keys_needed(&caption, label_of(other, words)))
            }
        }
    }

    fn turn(&mut self, item: ItemId, _: Turn, Table { world, .. }: &mut Table) {
        match item {
            ItemId::Key(action) => self.binding = Some(action),
            _ => world.profile.change_settings(|settings| settings.keys = Bindings::default()),
        }
    }
}
