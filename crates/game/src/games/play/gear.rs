//! Using an expedition's tools.

use hedgerow_music::Effect;

use super::game::Game;
use crate::input::keys::Action;
use crate::input::message::Event;
use crate::input::walker::Push;
use crate::rules::gear::Gear;
use crate::view::heading;
use crate::world::World;

/// A push must point within about 60 degrees of the hedge that it is to cut.
const LEAST_AGREEMENT: f64 = 0.45;

impl Game {
    /// Uses the tool that an action stands for, and tells whether it stands for one. Shears wait
    /// for a direction.
    pub fn use_gear(&mut self, action: Action, world: &mut World) -> bool {
        // A gamepad has no button to spare for the shears, and no need to wait.
        let action = if action == Action::Wait { Action::Cut } else { action };
        let gear = Gear::ALL.into_iter().find(|gear| gear.action() == Some(action));
        let Some((gear, lantern)) = gear.zip(self.contest.lantern()) else { return false };
        if lantern.kit[gear as usize] == 0 {
            world.notify(format!("You have no {}. Tools are chosen between floors.", gear.label()));
            return true;
        }
        if gear == Gear::Shears && lantern.oil <= Gear::OIL_FOR_A_CUT {
            world.notify(format!(
                "A cut burns {} oil, and you cannot spare that.",
                Gear::OIL_FOR_A_CUT
            ));
            return true;
        }
        let takes_aim = gear == Gear::Shears && !self.is_aiming;
        self.halt();
        self.is_aiming = takes_aim;
        let sound = match gear {
            Gear::Flare => self.contest.flare().map(|()| Effect::Go),
            Gear::Rod => self.contest.dowse().map(|()| Effect::Key),
            Gear::Thread => self.contest.follow_thread().map(|()| Effect::Slide),
            Gear::Shears | Gear::Oil => Some(Effect::MenuMove),
        };
        match sound {
            Some(sound) => world.sound(sound),
            None => world.notify("That would do nothing here, so you keep it."),
        }
        world.events.push(Event::Place(self.contest.cell()));
        true
    }

    pub(super) fn cut(&mut self, push: Push, world: &mut World) {
        let (grid, here, way) = (self.course().grid(), self.contest.cell(), push.direction());
        let fit = |beyond| {
            let side = heading(grid, here, beyond);
            side.x * way.x + side.y * way.y
        };
        let hedges = grid.sides(here).filter(|side| !side.open).filter_map(|side| side.beyond);
        let meant = hedges
            .filter(|&it| fit(it) > LEAST_AGREEMENT)
            .max_by(|&a, &b| fit(a).total_cmp(&fit(b)));
        self.is_aiming = false;
        if meant.and_then(|beyond| self.contest.cut(beyond)).is_none() {
            return world.notify("There is no inner hedge that way, so you keep the shears.");
        }
        self.scene += 1;
        world.sound(Effect::Lever);
        world.events.push(Event::Place(here));
    }
}
