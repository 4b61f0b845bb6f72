//! Why a game was lost. The solution is offered here, and never shown unasked.

use super::facts::{add_code, add_moves};
use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::Page;
use crate::games::contest::Ending;
use crate::games::play;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::rules::occasion::Occasion;
use crate::rules::ticks::stopwatch;
use crate::view::{Framing, Scene, Screen};

pub(super) struct Defeat;

impl Page for Defeat {
    fn screen(&self) -> Screen {
        Screen::Defeat
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let (mut menu, game) = (Menu::new("You lost this one"), table.game.as_ref()?);
        menu.line(match (game.ending(), game.rules.terms.rival) {
            (Some(Ending::DoorClosed), _) => "The door closed before you got there.".to_owned(),
            (Some(Ending::Caught), _) => "The foxes took your last life.".to_owned(),
            (Some(Ending::RivalFirst), Some(rival)) => {
                format!("The {} got there first.", rival.name())
            }
            _ => "The solution was shown, so this game earns nothing.".to_owned(),
        });
        if !game.course().is_puzzle() {
            menu.fact("Time", stopwatch(game.contest().ticks()));
        }
        add_moves(&mut menu, game);
        add_code(&mut menu, game);
        menu.link(Go::Retry, "Retry", "The same maze, from the start.");
        match game.rules.occasion {
            Occasion::Level(_) => {
                menu.link(Go::Open(Screen::Journey), "Journey", "Back to the map.")
            }
            Occasion::Stage(_) => {
                menu.link(Go::Open(Screen::Adventure), "Map", "Choose another stage.")
            }
            _ => menu.link(Go::NewMaze, "New maze", "Another like this one."),
        };
        if game.solution().is_none() && game.rules.has_a_solution() {
            menu.link(Go::Reveal, "Show the solution", "Today it then earns one star at most.");
        }
        menu.link(Go::Open(Screen::Review), "Review", "Your route, played again.");
        menu.link(Go::Title, "Menu", "");
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.bound(Action::Confirm, "choose").bound(Action::Retry, "retry");
        hints.bound(Action::New, "new maze").bound(Action::Back, "menu");
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        Some(play::scene(table.game.as_ref()?, Framing::Whole))
    }
}
