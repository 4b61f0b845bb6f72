//! Why a game was lost. The solution is offered here, and never shown unasked.

use super::facts::{add_way_to_editor, outcome};
use super::garden_map::board_at_hand;
use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::Page;
use crate::games::table::Table;
use crate::rules::contest::Ending;
use crate::rules::occasion::Occasion;
use crate::view::{Framing, Scene, Screen};

pub(super) struct Defeat;

impl Page for Defeat {
    fn screen(&self) -> Screen {
        Screen::Defeat
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let (game, words) = (table.game.as_ref()?, table.world.words);
        let (mut menu, restarts) = (Menu::new(words.result_lost()), game.game.restarts(words));
        menu.panel.illustration = Some(outcome(game));
        match game.ending()? {
            Ending::DoorClosed => menu.line(words.result_door_closed()),
            Ending::GaveUp => menu.line(words.result_gave_up()),
            Ending::Lost | Ending::Won => {}
        }
        game.game.sum_up(game, &mut menu, words);
        game.add_name(&mut menu, words);
        add_way_to_editor(&mut menu, table);
        menu.link(Go::Retry, words.play_retry(), restarts.retry_hint);
        match game.occasion() {
            Occasion::Level(_) => menu.link(
                Go::Open(Screen::Journey),
                words.result_journey(),
                words.result_journey_hint(),
            ),
            Occasion::Stage(_) => {
                menu.link(Go::Open(Screen::Adventure), words.result_map(), words.result_map_hint())
            }
            _ if board_at_hand(table).is_some() => {
                menu.link(Go::Open(Screen::GardenMap), words.result_map(), "")
            }
            _ => menu.link(Go::NewMaze, restarts.new_label, restarts.new_hint),
        };
        if game.solution.is_none() && game.manner.has_a_solution {
            menu.link(Go::Reveal, words.result_show_solution(), words.result_show_solution_hint());
        }
        menu.link(Go::Open(Screen::Review), words.review_title(), words.result_review_loss());
        menu.link(Go::Title, words.play_menu(), "");
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        hints.after_an_ending(table.world.words.play_key_new_maze());
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        Some(table.game.as_ref()?.scene(Framing::Whole))
    }
}
