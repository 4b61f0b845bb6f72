//! The games that are waiting to be finished.

use hedgerow_maze::Recipe;
use hedgerow_words::Words;

use super::facts::name_of;
use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::content::adventure::Stage;
use crate::content::custom::size_of;
use crate::games::roster;
use crate::games::table::Table;
use crate::profile::SavedGame;
use crate::view::Screen;
use crate::words::capitalised;

pub(super) struct Unfinished;

impl Page for Unfinished {
    fn screen(&self) -> Screen {
        Screen::Unfinished
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let words = table.world.words;
        let mut menu = Menu::new(words.play_unfinished());
        for game in &table.world.profile.shelf().games {
            let maze = &origin(game, words);
            let hint = match game.ghost {
                Some(_) => words.play_origin_with_ghost(maze),
                None => words.play_origin(maze),
            };
            menu.link(Go::Resume(game.clone()), name_of(game, words), hint);
        }
        menu.back(words);
        Some(menu)
    }
}

fn origin(game: &SavedGame, words: Words) -> String {
    match (Stage::of(game.rules), Recipe::from_code(&game.code)) {
        (Some(stage), _) => stage.garden.name(words).to_owned(),
        (_, Ok(Some(recipe))) => {
            format!(
                "{}, {}",
                capitalised(&words.shape_name(recipe.shape.name())),
                size_of(&recipe, words)
            )
        }
        _ => (roster::of_saved(game).origin(game, words))
            .unwrap_or_else(|| words.play_from_a_file().to_owned()),
    }
}
