//! What the editor can start over from.

use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Recipe, Shape};

use super::go::Go;
use super::menu::Menu;
use super::page::{Page, Turn};
use crate::content::custom::Field;
use crate::content::draft::{blank, can_be_drawn_in};
use crate::games::table::Table;
use crate::ring::next_place;
use crate::view::{ItemId, ItemKind, Screen};
use crate::world::World;

const SIZES: [(u32, u32); 4] = [(8, 6), (10, 8), (14, 10), (6, 6)];

pub(super) struct Beginnings {
    size: usize,
    seed: u64,
}

impl Beginnings {
    pub fn new(world: &mut World) -> Self {
        Self { size: 0, seed: world.fresh_seed() }
    }

    /// The stored draft, or else a blank one.
    pub fn draft(world: &World) -> Result<Board, hedgerow_maze::Error> {
        let [(width, height), ..] = SIZES;
        world.profile.draft_board().map_or_else(|| blank(width, height), Ok)
    }
}

impl Page for Beginnings {
    fn screen(&self) -> Screen {
        Screen::Beginnings
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let (words, (width, height)) = (table.world.words, SIZES[self.size]);
        let mut menu = Menu::new(words.beginnings_title());
        menu.line(words.beginnings_undo());
        let bare = Go::Edit(Box::new(blank(width, height).ok()?));
        menu.link(bare, words.beginnings_blank(), words.beginnings_blank_hint()).id = ItemId::Blank;
        let recipe = Recipe::new(Shape::Square, width, height).with_loops(10).with_seed(self.seed);
        let carved = Go::Edit(Box::new(recipe.build().ok()?.into()));
        menu.link(carved, words.beginnings_generated(), words.beginnings_generated_hint()).id =
            ItemId::Generated;
        let (label, hint) = (words.beginnings_size(), words.beginnings_size_hint());
        menu.control(ItemId::Field(Field::Size), ItemKind::Stepper, label, hint).value =
            Some(format!("{width}x{height}"));
        if let Some(board) = table.open_maze().filter(|board| can_be_drawn_in(board)) {
            let go = Go::Edit(Box::new(board.clone()));
            menu.link(go, words.beginnings_open(), words.beginnings_open_hint());
        }
        menu.back(words);
        Some(menu)
    }

    fn turn(&mut self, _: ItemId, turn: Turn, _: &mut Table) {
        self.size = next_place(self.size, SIZES.len(), turn != Turn::Back);
    }
}
