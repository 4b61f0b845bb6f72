//! The open screens, and the highlight in each one's menu.

use hedgerow_music::Effect;

use super::facts::trial;
use super::garden_map::board_at_hand;
use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::offer::Afterglow;
use super::page::{Page, Turn};
use crate::content::adventure::Stage;
use crate::content::garden::GARDENS;
use crate::content::journey::Level;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::rules::occasion::Occasion;
use crate::view::{ItemKind, Layout, Panel, Scene, Screen, View};

struct Frame {
    page: Box<dyn Page>,
    selected: usize,
}

/// At the bottom is the title, or one of the game's screens.
pub(crate) struct Stack {
    top: Frame,
    beneath: Vec<Frame>,
    afterglow: Afterglow,
}

impl Stack {
    pub(super) fn new(page: impl Page + 'static) -> Self {
        let top = Frame { page: Box::new(page), selected: 0 };
        Self { top, beneath: Vec::new(), afterglow: Afterglow::default() }
    }

    pub(super) fn after_an_ending(page: impl Page + 'static) -> Self {
        Self { afterglow: Afterglow::WHOLE, ..Self::new(page) }
    }

    /// Whether the action was meant for the game that has just ended.
    pub(super) fn swallows(&self, action: Action) -> bool {
        self.beneath.is_empty() && self.afterglow.swallows(action)
    }

    pub fn tick(&mut self, table: &mut Table) -> Option<Go> {
        self.afterglow.tick();
        self.top.page.tick(table)
    }

    pub fn is_animating(&self, table: &Table) -> bool {
        self.afterglow.lasts() || self.top().is_animating(table)
    }

    pub(super) fn push(&mut self, page: impl Page + 'static, selected: usize) {
        let covered = std::mem::replace(&mut self.top, Frame { page: Box::new(page), selected });
        self.beneath.push(covered);
    }

    /// False if there is nothing to go back to.
    pub(super) fn pop(&mut self) -> bool {
        self.beneath.pop().map(|frame| self.top = frame).is_some()
    }

    pub fn top(&self) -> &dyn Page {
        &*self.top.page
    }

    pub fn top_mut(&mut self) -> &mut dyn Page {
        &mut *self.top.page
    }

    /// From the bottom up.
    pub fn pages(&self) -> impl DoubleEndedIterator<Item = &dyn Page> {
        self.beneath.iter().chain([&self.top]).map(|frame| &*frame.page)
    }

    pub fn pages_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn Page>> {
        self.beneath.iter_mut().chain([&mut self.top]).map(|frame| &mut frame.page)
    }

    /// Whether the screens stand on the player's game, rather than on the title.
    pub fn shows_game(&self) -> bool {
        self.pages().next().is_some_and(|page| page.screen() != Screen::Title)
    }

    pub fn view<'a>(&'a self, table: &'a Table) -> View<'a> {
        let (page, world) = (self.top(), &table.world);
        let panel = self.panel(table);
        let selected = panel.as_ref().and_then(|panel| panel.items.get(panel.selected));
        let mut hints = Hints::new(world, selected.is_some_and(|it| it.kind == ItemKind::Stepper));
        page.hints(&mut hints, table);
        if panel.is_none() && self.beneath.is_empty() && trial(table).is_some() {
            hints.fixed("", world.words.editor_edit(), Some(Action::Edit));
        }
        if world.device.can_quit && !page.is_capturing() {
            hints.bound(Action::Quit, world.words.menu_key_quit());
        }
        let game = table.game.as_ref().filter(|_| self.shows_game());
        let of_game = match game.map(|game| game.occasion()) {
            Some(Occasion::Level(number)) => Some(Level::new(number).garden),
            Some(Occasion::Stage(number)) => Stage::new(number).map(|stage| stage.garden),
            Some(Occasion::Free) => board_at_hand(table).map(|(garden, _)| garden.look()),
            _ => None,
        };
        let garden = page.garden().or(selected.and_then(|item| item.place.garden)).or(of_game);
        let is_hushed = page.is_hushed(table);
        View {
            words: world.words,
            screen: page.screen(),
            garden: garden.unwrap_or(&GARDENS[0]),
            scene: self.scene(table),
            panel,
            hud: page.hud(table),
            poster: self.pages().next().and_then(|bottom| bottom.poster(table)),
            keys: hints.list,
            notice: world.notice().filter(|_| !is_hushed),
            is_hushed,
            muted: world.profile.settings().muted,
        }
    }

    pub fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let page = self.pages().rfind(|page| !page.is_overlay())?;
        // While the clock is stopped, the maze cannot be studied.
        let is_stopped = page.screen() == Screen::Playing && self.top().is_overlay();
        page.scene(table).filter(|_| !is_stopped)
    }

    fn panel(&self, table: &Table) -> Option<Panel> {
        self.menu(table).map(|menu| menu.panel)
    }

    /// Moves the highlight, or uses the item that has it.
    pub fn act(&mut self, action: Action, table: &mut Table) -> Option<Go> {
        let panel = self.panel(table)?;
        let (selected, count, is_map) =
            (panel.selected, panel.items.len(), panel.layout != Layout::List);
        let is_stepper = panel.items.get(selected)?.kind == ItemKind::Stepper;
        let target = match action {
            Action::Confirm | Action::Pause => return self.turn(selected, Turn::Pressed, table),
            Action::Left if is_stepper => return self.turn(selected, Turn::Back, table),
            Action::Right if is_stepper => return self.turn(selected, Turn::Forwards, table),
            Action::Up if is_map => panel.neighbour(0, -1)?,
            Action::Down if is_map => panel.neighbour(0, 1)?,
            Action::Left if is_map => panel.neighbour(-1, 0)?,
            Action::Right if is_map => panel.neighbour(1, 0)?,
            Action::Up => (selected + count - 1) % count,
            Action::Down => (selected + 1) % count,
            _ => return None,
        };
        self.select(target, table);
        None
    }

    pub fn select(&mut self, item: usize, table: &mut Table) {
        if self.panel(table).is_some_and(|it| item != it.selected && item < it.items.len()) {
            self.highlight(item, table);
            table.world.sound(Effect::MenuMove);
        }
    }

    pub fn turn(&mut self, item: usize, turn: Turn, table: &mut Table) -> Option<Go> {
        let mut menu = self.menu(table)?;
        let (entry, is_pressed) = (menu.panel.items.get(item)?, turn == Turn::Pressed);
        self.highlight(item, table);
        if !entry.enabled || !is_pressed && entry.kind != ItemKind::Stepper {
            return None;
        }
        table.world.sound(if is_pressed { Effect::MenuSelect } else { Effect::MenuMove });
        let target = menu.targets.swap_remove(item);
        if target.is_none() {
            self.top.page.turn(entry.id, turn, table);
        }
        target
    }

    fn highlight(&mut self, item: usize, table: &mut Table) {
        self.top.selected = item;
        self.top.page.capture(None, table);
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let mut menu = self.top().menu(table)?;
        menu.panel.selected = self.top.selected.min(menu.targets.len().saturating_sub(1));
        Some(menu)
    }
}
