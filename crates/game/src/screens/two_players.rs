//! Choosing a game for two.

use super::commentary::seating;
use super::facts::score_to_beat;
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
        let (words, seating) = (table.world.words, seating(&table.world));
        let mut menu = Menu::new(words.more_two_players());
        menu.line(if table.world.device.has_physics {
            words.two_or_gamepads(&seating)
        } else {
            seating
        });
        let race = Terms { seats: 2, ..Terms::default() };
        menu.link(Go::Usual(race), words.two_race(), words.two_race_hint()).id =
            ItemId::Mode(Mode::Race);
        let chase = Terms { pack: Some(Pack::FIRST), ..race };
        let item = menu.link(Go::Usual(chase), words.two_chase(), words.two_chase_hint());
        (item.id, item.value) = (ItemId::Mode(Mode::Chase), score_to_beat(chase, &table.world));
        menu.back(words);
        Some(menu)
    }
}
