//! The ways to play with other people.

use super::commentary::seating;
use super::facts::score_to_beat;
use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::games::table::Table;
use crate::rules::pack::Pack;
use crate::rules::terms::{Mode, Terms};
use crate::view::{ItemId, Screen};
use crate::world::World;

pub(super) struct Together;

impl Page for Together {
    fn screen(&self) -> Screen {
        Screen::Together
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let words = world.words;
        let mut menu = Menu::new(words.title_together());
        if world.device.has_buttons {
            menu.link(Go::Open(Screen::Joining), words.party_join(), words.party_join_hint());
            menu.link(Go::OpenRoom, words.party_open(), words.party_open_hint());
        } else {
            menu.line(words.party_in_terminal());
        }
        match world.can_seat_two() {
            true => add_games_for_two(&mut menu, world),
            false if world.is_spoken() => menu.line(words.two_need_sight()),
            false => menu.line(words.two_need_controls()),
        }
        menu.back(words);
        Some(menu)
    }
}

fn add_games_for_two(menu: &mut Menu, world: &World) {
    let (words, seating) = (world.words, seating(world));
    menu.line(if world.device.has_physics { words.two_or_gamepads(&seating) } else { seating });
    let race = Terms { seats: 2, ..Terms::default() };
    menu.link(Go::Usual(race), words.two_race_for_two(), words.two_race_hint()).id =
        ItemId::Mode(Mode::Race);
    let chase = Terms { pack: Some(Pack::FIRST), ..race };
    let item = menu.link(Go::Usual(chase), words.two_chase_for_two(), words.two_chase_hint());
    (item.id, item.value) = (ItemId::Mode(Mode::Chase), score_to_beat(chase, world));
}
