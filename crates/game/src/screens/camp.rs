//! Between the floors of an expedition: a tool, and then a way down.

use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::offer::Afterglow;
use super::page::{Page, Reply};
use crate::games::expedition::{Descent, FLOORS};
use crate::games::play;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::rules::gear::Gear;
use crate::view::{Framing, Scene, Screen};
use crate::words::counted;

#[derive(Default)]
pub(super) struct Camp {
    /// The tool's place among those on offer, once it is chosen. Nothing is final until the floor is.
    gear: Option<usize>,
    /// While it lasts, a press is the second half of the double tap that chose the tool.
    afterglow: Afterglow,
}

impl Camp {
    pub fn with(gear: usize) -> Self {
        Self { gear: Some(gear), afterglow: Afterglow::DOUBLE_TAP }
    }
}

impl Page for Camp {
    fn screen(&self) -> Screen {
        Screen::Victory
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let game = table.game.as_ref()?;
        let (expedition, lantern) = (game.expedition()?, game.contest().lantern()?);
        let mut menu = Menu::new(match self.gear {
            None => "Take one tool",
            Some(_) => "Choose your way down",
        });
        menu.fact("Floors", format!("{} of {FLOORS}", expedition.floor()));
        menu.fact("Oil", lantern.oil.to_string());
        for gear in Gear::ALL.into_iter().filter(|&gear| lantern.kit[gear as usize] > 0) {
            menu.fact(gear.name(), lantern.kit[gear as usize].to_string());
        }
        let Some(gear) = self.gear else {
            for (place, gear) in expedition.gear_on_offer().into_iter().enumerate() {
                menu.link(Go::Take(place), gear.name(), gear.summary());
            }
            return Some(menu);
        };
        for (floor, prospect) in expedition.floors_on_offer().into_iter().enumerate() {
            let (name, meaning) = prospect.danger.words();
            let label = format!("{name}, {}", counted(prospect.flasks, "flask"));
            menu.link(Go::Descend(Descent { gear, floor }), label, meaning);
        }
        menu.link(Go::Back, "Back", "Take another tool instead.");
        if self.afterglow.lasts() && !table.world.is_spoken() {
            menu.targets.fill_with(|| None);
        }
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.menu().bound(Action::Back, if self.gear.is_some() { "back" } else { "menu" });
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        Some(play::scene(table.game.as_ref()?, Framing::Whole))
    }

    fn act(&mut self, action: Action, _: &mut Table) -> Reply {
        if matches!(action, Action::Retry | Action::New) { Reply::Done } else { Reply::Unused }
    }

    fn tick(&mut self, _: &mut Table) -> Option<Go> {
        self.afterglow.tick();
        None
    }

    fn is_animating(&self, _: &Table) -> bool {
        self.afterglow.lasts()
    }
}
