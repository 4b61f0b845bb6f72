//! Short ways to start a game and to ask about it.

use hedgerow_game::*;
use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Cell, Maze};

pub trait Driver {
    fn play(&mut self, board: impl Into<Board>, rules: impl Into<Rules>) -> Result<(), Error>;
    fn maze(&self) -> Option<&Maze>;
    fn address(&self) -> Option<&str>;
    fn action(&self, key: impl Into<Press>) -> Option<Action>;
    fn body(&self) -> Body;
    fn cell_of(&self, seat: Seat) -> Cell;
}

impl Driver for App {
    fn play(&mut self, board: impl Into<Board>, rules: impl Into<Rules>) -> Result<(), Error> {
        Challenge::new(board).map(|challenge| self.take_on(challenge, rules.into()))
    }

    fn maze(&self) -> Option<&Maze> {
        self.board().map(Board::maze)
    }

    fn address(&self) -> Option<&str> {
        self.bookmark().address
    }

    fn action(&self, key: impl Into<Press>) -> Option<Action> {
        self.meaning(key).map(|(_, action)| action)
    }

    fn body(&self) -> Body {
        if self.ground().is_some() { Body::Ball } else { Body::Walker }
    }

    fn cell_of(&self, seat: Seat) -> Cell {
        self.view().scene.unwrap().actor(Role::Player(seat)).unwrap().cell
    }
}

/// The page as it is after a reload.
pub fn reloaded(app: &mut App, mut fresh: App) -> App {
    app.command(Command::Suspend);
    fresh.reopen(&app.bookmark());
    fresh
}
