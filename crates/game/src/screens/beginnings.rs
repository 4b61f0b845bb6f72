//! What the editor can start over from.

use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Recipe, Shape};

use super::go::Go;
use super::menu::Menu;
use super::page::{Page, Turn};
use crate::content::custom::Field;
use crate::content::draft::blank;
use crate::games::table::Table;
use crate::view::{ItemId, ItemKind, Screen};
use crate::world::World;

const SIZES: [(u32, u32); 4] = [(8, 6), (10, 8), (14, 10), (6, 6)];
/// A larger maze would have cells too small to draw in.
const MOST_CELLS: usize = 2500;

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
        let stored = world.profile.draft().and_then(|code| Board::from_code(code).ok());
        stored.map_or_else(|| blank(width, height), Ok)
    }
}

impl Page for Beginnings {
    fn screen(&self) -> Screen {
        Screen::Beginnings
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let (mut menu, (width, height)) = (Menu::new("Start over"), SIZES[self.size]);
        menu.line("Undo brings your draft back.");
        let carved = Recipe::new(Shape::Square, width, height).with_loops(10).with_seed(self.seed);
        menu.link(Go::Edit(Box::new(blank(width, height).ok()?)), "Blank", "Bare ground.").id =
            ItemId::Blank;
        menu.link(
            Go::Edit(Box::new(carved.build().ok()?.into())),
            "Generated",
            "A new maze to change.",
        )
        .id = ItemId::Generated;
        menu.control(ItemId::Field(Field::Size), ItemKind::Stepper, "Size", "For those two.")
            .value = Some(format!("{width}x{height}"));
        let opened = table.game.as_ref().map(|game| game.challenge.course.board());
        if let Some(board) = opened.filter(|board| board.maze().grid().slots() <= MOST_CELLS) {
            let hint = "The last maze or puzzle that you played, or opened from a file.";
            menu.link(Go::Edit(Box::new(board.clone())), "The open maze", hint);
        }
        menu.back(table.world.words);
        Some(menu)
    }

    fn turn(&mut self, _: ItemId, turn: Turn, _: &mut Table) {
        self.size =
            (self.size + if turn == Turn::Back { SIZES.len() - 1 } else { 1 }) % SIZES.len();
    }
}
