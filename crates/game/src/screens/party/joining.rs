//! Typing a room's code. Its last letter joins.

use crate::games::table::Table;
use crate::input::keys::Key;
use crate::input::message::Command;
use crate::party::code::RoomCode;
use crate::party::wire::Hello;
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::screens::page::{Page, Turn};
use crate::screens::typing::typed;
use crate::view::{ItemId, ItemKind, PartyItem, Screen};

#[derive(Default)]
pub(super) struct Joining {
    code: String,
    is_typing: bool,
}

impl Page for Joining {
    fn screen(&self) -> Screen {
        Screen::Joining
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let words = table.world.words;
        let mut menu = Menu::new(words.party_join());
        menu.line(match self.code.trim().chars().count() {
            ..RoomCode::LENGTH => words.party_type_code(RoomCode::LENGTH),
            _ => words.party_not_a_code(RoomCode::LENGTH),
        });
        let id = ItemId::Party(PartyItem::Code);
        menu.control(id, ItemKind::Text, words.party_code(), "").value = Some(self.code.clone());
        menu.back(words);
        Some(menu)
    }

    fn is_capturing(&self) -> bool {
        self.is_typing
    }

    fn capture(&mut self, key: Option<Key>, _: &mut Table) {
        match typed(&self.code, key) {
            Some(code) => self.code = code.to_uppercase(),
            None => self.is_typing = false,
        }
    }

    fn turn(&mut self, _: ItemId, _: Turn, _: &mut Table) {
        self.is_typing = true;
    }

    fn command(&mut self, command: &Command, _: &mut Table) {
        if let Command::Type(code) = command {
            self.code.clone_from(code);
        }
    }

    fn tick(&mut self, _: &mut Table) -> Option<Go> {
        Some(Go::JoinRoom(RoomCode::parse(&self.code)?, Hello::default()))
    }

    fn is_animating(&self, _: &Table) -> bool {
        true
    }
}
