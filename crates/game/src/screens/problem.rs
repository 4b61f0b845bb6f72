//! Why something could not be opened, and what to do instead.

use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::content::challenge::Challenge;
use crate::games::table::Table;
use crate::rules::terms::Terms;
use crate::view::Screen;

pub(super) struct Problem {
    pub explanation: String,
    /// The maze of a link that is damaged only after its code.
    pub maze: Option<Challenge>,
}

impl Page for Problem {
    fn screen(&self) -> Screen {
        Screen::Problem
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let words = table.world.words;
        let mut menu = Menu::new(words.problem_title());
        menu.line(&self.explanation);
        if let Some(maze) = &self.maze {
            menu.link(Go::Challenge(maze.clone()), words.problem_play(), "");
        }
        if table.unfinished_game().is_some() {
            menu.link(Go::Game, words.problem_resume(), "");
        }
        menu.link(Go::Usual(Terms::default()), words.problem_new(), "");
        menu.link(Go::Title, words.problem_menu(), "");
        Some(menu)
    }
}
