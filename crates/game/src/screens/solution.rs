//! The maze, lit, with the way drawn in.

use super::go::Go;
use super::hints::Hints;
use super::page::{Page, Reply};
use super::playing::figures;
use crate::keys::Action;
use crate::message::{Event, Glance};
use crate::table::Table;
use crate::view::{Framing, Hud, Scene, Screen};
use crate::words::counted;

pub(super) struct Solution;

impl Page for Solution {
    fn screen(&self) -> Screen {
        Screen::Solution
    }

    fn hud(&self, table: &Table) -> Option<Hud> {
        let game = table.game.as_ref()?;
        let moves = game.solution().map_or(0, |way| way.cells().len() - 1);
        let banner = format!("The solution: {} from here.", counted(moves, "move"));
        Some(Hud { banner: Some(banner), urgent: true, ..figures(game) })
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.bound(Action::Confirm, "go on").bound(Action::Retry, "retry");
        hints.bound(Action::New, "new maze").looking();
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        Some(table.game.as_ref()?.scene(Framing::Overview))
    }

    fn act(&mut self, action: Action, table: &mut Table) -> Reply {
        table.world.events.extend(Glance::of(action).map(Event::Glance));
        match action {
            Action::Confirm | Action::Back | Action::Pause => Reply::Go(Go::Game),
            _ => Reply::Unused,
        }
    }
}
