//! The games that are waiting to be finished.

use hedgerow_maze::puzzle::Board;

use super::facts::name_of;
use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::content::custom::size_of;
use crate::content::puzzles;
use crate::games::table::Table;
use crate::rules::occasion::Occasion;
use crate::view::Screen;
use crate::words::capitalised;

pub(super) struct Unfinished;

impl Page for Unfinished {
    fn screen(&self) -> Screen {
        Screen::Unfinished
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let mut menu = Menu::new("Unfinished games");
        for game in &table.world.profile.shelf().games {
            let maze = match hedgerow_maze::Recipe::from_code(&game.code) {
                Ok(Some(recipe)) => {
                    format!(
                        "{}, {}",
                        capitalised(&table.world.words.shape_name(recipe.shape.name())),
                        size_of(&recipe)
                    )
                }
                _ if game.rules.occasion == Occasion::Puzzle => {
                    let genre = Board::from_code(&game.code).ok().and_then(|it| it.genre());
                    puzzles::title(genre, table.world.words).to_owned()
                }
                _ if game.rules.occasion == Occasion::Expedition => capitalised(&game.code),
                _ => "A maze from a file".to_owned(),
            };
            let company = if game.ghost.is_some() { ", with a ghost" } else { "" };
            menu.link(
                Go::Resume(game.clone()),
                name_of(game, table.world.words),
                format!("{maze}{company}."),
            );
        }
        menu.back(table.world.words);
        Some(menu)
    }
}
