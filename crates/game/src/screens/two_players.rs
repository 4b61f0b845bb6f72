//! Choosing a game for two.

use super::commentary::seating;
use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::games::table::Table;
use crate::rules::pack::Pack;
use crate::rules::terms::{Mode, Terms};
use crate::view::{ItemId, Screen};

pub(super) struct TwoPlayers;

impl Page for TwoPlayers {
    fn screen(&self) -> Screen {
        Screen::TwoPlayers
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let mut menu = Menu::new("Two players");
        let pads = if table.world.device.has_physics { " Or take a gamepad each." } else { "" };
        menu.line(format!("{}{pads}", seating(&table.world)));
        let race = Terms { is_for_two: true, ..Terms::default() };
        menu.link(Go::Usual(race), "Race", "Equally far from the exit. Best of five.").id =
            ItemId::Mode(Mode::Race);
        let hint = "Share the berries, the lives and the score.";
        menu.link(Go::Usual(Terms { pack: Some(Pack::FIRST), ..race }), "Chase together", hint)
            .id = ItemId::Mode(Mode::Chase);
        menu.back();
        Some(menu)
    }
}
