//! Choosing a puzzle, and waiting for it to be made.

use hedgerow_maze::puzzle::{Mix, Order, Workshop};

use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Page, Turn};
use crate::content::challenge::Challenge;
use crate::content::custom::Field;
use crate::content::puzzles::{rule, title};
use crate::error::Error;
use crate::games::table::Table;
use crate::view::{ItemId, ItemKind, Screen};

pub(super) struct Puzzles;

impl Page for Puzzles {
    fn screen(&self) -> Screen {
        Screen::Puzzles
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let words = world.words;
        let mut menu = Menu::new(words.modes_puzzles());
        for &mix in Mix::OFFERED {
            let order = Order::new(mix).with_difficulty(world.custom.difficulty);
            menu.link(Go::Make(order), title(Some(mix), words), rule(mix, words)).id =
                ItemId::Puzzle(mix);
        }
        let (label, value, hint) = world.custom.describe(Field::Difficulty, world.room, words);
        menu.control(ItemId::Field(Field::Difficulty), ItemKind::Stepper, label, hint).value =
            Some(value);
        Some(menu)
    }

    fn turn(&mut self, _: ItemId, turn: Turn, table: &mut Table) {
        table.world.change_custom(|custom| custom.adjust(Field::Difficulty, turn != Turn::Back));
    }
}

pub(super) struct Making {
    pub workshop: Workshop,
}

impl Page for Making {
    fn screen(&self) -> Screen {
        Screen::Making
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let words = table.world.words;
        let mut menu = Menu::new(words.modes_making());
        menu.line(words.modes_making_line());
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.back();
    }

    fn is_working(&self) -> bool {
        true
    }

    fn work(&mut self, table: &mut Table) -> Option<Go> {
        let made = self.workshop.work().transpose()?.map_err(Error::from).and_then(Challenge::new);
        Some(made.map_or_else(|error| Go::problem(&error, table.world.words), Go::Fresh))
    }
}
