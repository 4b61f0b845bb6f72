//! Using an expedition's tools.

use hedgerow_music::Effect;

use super::deed::Deed;
use super::expedition::Expedition;
use super::gear::Gear;
use super::tools::way_back;
use crate::games::common::{Controls, Sitting};
use crate::input::keys::Action;
use crate::input::message::Event;
use crate::input::walker::Push;
use crate::rules::contest::Contest;
use crate::rules::log::side_towards;
use crate::screens::hints::Hints;
use crate::view::{agreement, heading};
use crate::world::World;

/// A push must point within about 60 degrees of the hedge that it is to cut.
const LEAST_AGREEMENT: f64 = 0.45;

impl Controls for Expedition {
    fn keys(&self, _: &Sitting, hints: &mut Hints, world: &World) {
        for (gear, _) in self.lantern.held() {
            if let Some(action) = gear.action() {
                hints.bound(action, gear.label(world.words));
            }
        }
    }

    /// Shears wait for a direction.
    fn heed(&mut self, action: Action, sitting: &mut Sitting, world: &mut World) -> bool {
        // A gamepad has no button to spare for the shears, and no need to wait.
        let action = if action == Action::Wait { Action::Cut } else { action };
        let Some(gear) = Gear::ALL.into_iter().find(|gear| gear.action() == Some(action)) else {
            return false;
        };
        let words = world.words;
        if self.lantern.kit[gear as usize] == 0 {
            world.notify(words.delve_no_tool(gear.label(words)));
        } else if gear == Gear::Shears && self.lantern.oil <= Gear::OIL_FOR_A_CUT {
            world.notify(words.delve_cut_too_dear(Gear::OIL_FOR_A_CUT));
        } else {
            let takes_aim = gear == Gear::Shears && !sitting.is_aiming;
            sitting.halt();
            sitting.is_aiming = takes_aim;
            match self.wield(gear, &mut sitting.contest) {
                Some(sound) => world.sound(sound),
                None => world.notify(words.delve_no_use()),
            }
            world.events.push(Event::Place);
        }
        true
    }

    fn aim(&mut self, push: Push, Sitting { contest, .. }: &mut Sitting, world: &mut World) {
        let (grid, here, way) = (contest.course().grid(), contest.cell(), push.direction());
        let fit = |beyond| agreement(heading(grid, here, beyond), way);
        let hedges = grid.sides(here).filter(|side| !side.open).filter_map(|side| side.beyond);
        let meant = hedges
            .filter(|&it| fit(it) > LEAST_AGREEMENT)
            .max_by(|&a, &b| fit(a).total_cmp(&fit(b)));
        let (side, words) = (meant.and_then(|it| side_towards(grid, here, it)), world.words);
        match side.and_then(|side| contest.perform(self, 0, Deed::Cut(side).act())) {
            Some(()) => world.sound(Effect::Lever),
            None => world.notify(words.delve_no_hedge()),
        }
    }
}

impl Expedition {
    /// Gives the tool's sound, if it did anything.
    fn wield(&mut self, gear: Gear, contest: &mut Contest) -> Option<Effect> {
        let mut perform = |contest: &mut Contest, deed: Deed| contest.perform(self, 0, deed.act());
        match gear {
            Gear::Flare => perform(contest, Deed::Flare).map(|()| Effect::Go),
            Gear::Rod => perform(contest, Deed::Dowse).map(|()| Effect::Key),
            Gear::Thread => {
                let way = way_back(contest)?;
                perform(contest, Deed::TakeThread)?;
                way.into_iter().try_for_each(|next| {
                    let side = side_towards(contest.course().grid(), contest.cell(), next)?;
                    perform(contest, Deed::FollowThread(side))
                });
                Some(Effect::Slide)
            }
            Gear::Shears | Gear::Oil => Some(Effect::MenuMove),
        }
    }
}
