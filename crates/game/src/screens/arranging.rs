//! Naming a garden, putting boards in it in order, and sharing it.

use hedgerow_maze::puzzle::Board;

use super::garden_map::label;
use super::go::{Go, Shared};
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Page, Reply, Turn};
use super::typing::typed_name;
use crate::content::draft;
use crate::content::garden::Garden;
use crate::content::own_garden::OwnGarden;
use crate::error::{BadGarden, Error};
use crate::games::table::Table;
use crate::input::keys::{Action, Key};
use crate::input::message::{Command, Event};
use crate::ring::next_place;
use crate::view::motion::dress;
use crate::view::{Framing, ItemId, ItemKind, Scene, Screen, Setting};
use crate::world::World;

pub(super) struct Arranging {
    garden: OwnGarden,
    /// The board that is shown, and that the items below it work on.
    place: usize,
    shown: Option<(Board, u64)>,
    is_typing: bool,
    /// Whether Remove or Delete has been pressed once, and waits to be pressed again.
    is_asking: bool,
}

impl Arranging {
    pub fn new(garden: OwnGarden, world: &mut World) -> Self {
        let mut page = Self { garden, place: 0, shown: None, is_typing: false, is_asking: false };
        page.show(usize::MAX, world);
        page
    }

    fn show(&mut self, place: usize, world: &mut World) {
        self.place = place.min(self.garden.codes().len().saturating_sub(1));
        self.shown = self.garden.board(self.place).map(|board| (board, world.fresh_scene_id()));
    }

    /// Tells whether the change was allowed.
    fn change(
        &mut self,
        world: &mut World,
        change: impl FnOnce(OwnGarden) -> Result<OwnGarden, BadGarden>,
    ) -> bool {
        let outcome = world.profile.change_garden(&mut self.garden, change);
        outcome.map_err(|cause| world.notify(Error::from(cause).explained(world.words))).is_ok()
    }

    fn add(&mut self, board: Option<Board>, world: &mut World) {
        let Some(board) = board else { return };
        match draft::verdict(&board) {
            Err(snag) => world.notify(snag.worded(world.words)),
            Ok(_) if self.change(world, |it| it.with(&board)) => self.show(usize::MAX, world),
            Ok(_) => {}
        }
    }
}

impl Page for Arranging {
    fn screen(&self) -> Screen {
        Screen::Garden
    }

    fn garden(&self) -> Option<&'static Garden> {
        Some(self.garden.look())
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        use ItemKind::{Button, Stepper, Text};
        let (world, words, boards) = (&table.world, table.world.words, self.garden.codes().len());
        let (mut menu, has_boards) = (Menu::new(words.own_title()), boards > 0);
        let can_draw = world.can_draw();
        menu.link(Go::Garden(self.garden.clone()), words.own_play(), words.own_boards(boards))
            .enabled = has_boards;
        let hint = words.own_name_hint(OwnGarden::LONGEST_NAME);
        menu.control(ItemId::Name, Text, words.own_name(), hint).value =
            Some(self.garden.name().into());
        menu.control(ItemId::Setting(Setting::Look), Stepper, words.own_look(), "").value =
            Some(self.garden.look().name(words).into());
        if can_draw || world.profile.draft().is_some() {
            menu.control(
                ItemId::AddDraft,
                Button,
                words.own_add_draft(),
                words.own_add_draft_hint(),
            )
            .enabled = world.profile.draft().is_some();
        }
        menu.control(ItemId::AddMaze, Button, words.own_add_maze(), words.beginnings_open_hint())
            .enabled = table.open_maze().is_some();

        let what = self.shown.as_ref().map(|(board, _)| label(board, words)).unwrap_or_default();
        let item = menu.control(ItemId::Board, Stepper, words.own_board(), what);
        (item.enabled, item.value) =
            (has_boards, Some(words.own_place(boards.min(self.place + 1), boards)));
        let item = menu.control(ItemId::Order, Stepper, words.own_move(), words.own_move_hint());
        (item.enabled, item.value) = (boards > 1, Some(words.own_move_value().into()));
        if let Some((board, _)) = self.shown.as_ref().filter(|_| can_draw) {
            let edit = Go::Edit(Box::new(board.clone()));
            menu.link(edit, words.own_edit(), words.own_edit_hint()).enabled =
                draft::can_be_drawn_in(board);
        }
        let (label, hint) = match (has_boards, self.is_asking) {
            (_, true) => (words.own_sure(), words.own_sure_hint()),
            (true, false) => (words.own_remove(), words.own_remove_hint()),
            (false, false) => (words.own_delete(), ""),
        };
        menu.control(ItemId::Reset, Button, label, hint);

        let share = Go::Share(Shared::Garden(self.garden.link()));
        menu.link(share, words.own_share(), words.own_share_hint()).enabled = has_boards;
        if world.device.has_file_picker {
            menu.control(
                ItemId::Setting(Setting::Export),
                Button,
                words.own_save(),
                words.own_save_hint(),
            )
            .enabled = has_boards;
        }
        if can_draw {
            menu.link(Go::Open(Screen::Gardens), words.own_gardens(), "");
        }
        menu.back(words);
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        match self.is_typing {
            true => hints.bound(Action::Confirm, table.world.words.custom_word_done()),
            false => hints.menu().back(),
        };
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, _: &'a Table) -> Option<Scene<'a>> {
        let (board, id) = self.shown.as_ref()?;
        let mut scene = Scene::of(*id, board.maze(), Framing::Whole);
        dress(&mut scene, board, board.start());
        Some(scene)
    }

    fn is_capturing(&self) -> bool {
        self.is_typing
    }

    fn capture(&mut self, key: Option<Key>, Table { world, .. }: &mut Table) {
        let Some(name) = typed_name(self.garden.name(), key) else { return self.is_typing = false };
        self.change(world, |it| it.named(&name));
    }

    fn act(&mut self, action: Action, _: &mut Table) -> Reply {
        self.is_asking &= matches!(action, Action::Confirm | Action::Pause);
        Reply::Unused
    }

    fn turn(&mut self, item: ItemId, turn: Turn, table: &mut Table) {
        let (was_asking, is_forwards) = (std::mem::take(&mut self.is_asking), turn != Turn::Back);
        let (place, boards) = (self.place, self.garden.codes().len());
        let opened = table.open_maze().filter(|_| item == ItemId::AddMaze).cloned();
        let world = &mut table.world;
        match item {
            ItemId::Name => self.is_typing = true,
            ItemId::AddDraft => self.add(world.profile.draft_board(), world),
            ItemId::AddMaze => self.add(opened, world),
            ItemId::Board => self.show(next_place(place, boards, is_forwards), world),
            ItemId::Order => {
                let other = if is_forwards { place + 1 } else { place.saturating_sub(1) };
                self.change(world, |it| Ok(it.with_swapped(place, other)));
                self.show(other, world);
            }
            ItemId::Reset if !was_asking => self.is_asking = true,
            ItemId::Reset if boards > 0 => {
                self.change(world, |it| Ok(it.without(place)));
                self.show(place, world);
            }
            ItemId::Reset => world.profile.forget_garden(&std::mem::take(&mut self.garden)),
            ItemId::Setting(Setting::Export) => world
                .events
                .push(Event::Offer { name: self.garden.file_name(), text: self.garden.file() }),
            _ => drop(self.change(world, |it| Ok(it.with_another_look(is_forwards)))),
        }
    }

    fn command(&mut self, command: &Command, Table { world, .. }: &mut Table) {
        if let Command::Type(name) = command {
            self.change(world, |it| it.named(name));
        }
    }
}
