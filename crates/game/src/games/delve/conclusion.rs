//! The camp between floors, and the homecoming after the last.

use hedgerow_words::Words;

use super::deed::Deed;
use super::expedition::{Expedition, FLOORS};
use super::review::Review;
use crate::content::date::Date;
use crate::games::common::{Conclusion, Earnings, Reel, Restarts, Sequel, Sitting};
use crate::profile::Records;
use crate::rules::contest::{Contest, Referee};
use crate::rules::occasion::Rules;
use crate::rules::standing::Standing;
use crate::rules::ticks::clock;
use crate::screens::go::{Go, Shared};
use crate::screens::menu::Menu;
use crate::view::{Illustration, Screen};
use crate::world::World;

const MOST_FLOORS: &str = "expedition-floors";
/// What was left after the last floor.
const MOST_OIL: &str = "expedition-oil";

impl Conclusion for Expedition {
    fn standing(&self) -> Standing {
        Standing::after(self.floor() as u32 - 1)
    }

    fn earn(&self, sitting: &mut Sitting, records: &mut Records, _: Date) -> Earnings {
        let is_through = sitting.contest.is_won();
        records.achieve(MOST_FLOORS, self.floor() as u32 - u32::from(!is_through));
        if is_through {
            records.achieve(MOST_OIL, self.lantern.oil);
        }
        Earnings::default()
    }

    fn verdict(&self, sitting: &Sitting, choice: Option<u8>, world: &World) -> Option<Menu> {
        match self.goes_on(&sitting.contest) {
            true => Some(self.camp(choice, world.words)),
            false => self.homecoming(sitting, world.profile.records(), world.words),
        }
    }

    fn review(&self, sitting: &Sitting, world: &mut World) -> Box<dyn Reel> {
        Box::new(Review::new(self.floors(&sitting.contest), world.fresh_scene_id()))
    }

    fn ends_in_review(&self, contest: &Contest) -> bool {
        !self.goes_on(contest)
    }

    fn retry(&self, sitting: &Sitting) -> Option<(Rules, Standing)> {
        (!self.goes_on(&sitting.contest)).then(Default::default)
    }

    fn sequel(&self, _: &Sitting) -> Sequel {
        Sequel::Seed
    }

    fn restarts(&self, words: Words) -> Restarts {
        Restarts {
            retry_hint: words.delve_restart_hint(),
            new_label: words.delve_new(),
            new_hint: words.play_this_one_waits(),
        }
    }
}

impl Expedition {
    /// A tool, and then a way down. Nothing is final until the floor is chosen.
    fn camp(&self, gear: Option<u8>, words: Words) -> Menu {
        let mut menu = Menu::new(match gear {
            None => words.delve_take_tool(),
            Some(_) => words.delve_choose_floor(),
        });
        menu.panel.illustration = Some(Illustration::Camp);
        menu.fact(words.delve_floors(), words.delve_floors_of(self.floor(), FLOORS));
        menu.fact(words.delve_oil(), self.lantern.oil.to_string());
        self.lantern.held().for_each(|(gear, uses)| menu.fact(gear.name(words), uses.to_string()));
        let Some(gear) = gear else {
            for (place, gear) in (0..).zip(self.gear_on_offer()) {
                menu.link(Go::Choose(place), gear.name(words), gear.summary(words)).illustration =
                    Some(Illustration::Gear(gear));
            }
            return menu;
        };
        for (floor, prospect) in (0..).zip(self.floors_on_offer()) {
            let (danger, meaning) = prospect.danger.words(words);
            let label = words.delve_prospect(danger, prospect.flasks);
            menu.link(Go::Perform(Deed::Descend { gear, floor }.act()), label, meaning)
                .illustration = Some(Illustration::Flasks(prospect.flasks));
        }
        menu.link(Go::Back, words.delve_back(), words.delve_back_hint());
        menu
    }

    fn homecoming(&self, sitting: &Sitting, records: &Records, words: Words) -> Option<Menu> {
        let contest = &sitting.contest;
        let (title, line) = match contest.is_won() {
            true => (words.delve_won(), words.delve_won_line(self.lantern.oil)),
            false => (words.delve_lost(), words.delve_lost_line(self.floor(), FLOORS)),
        };
        let record = match records.feats.get(MOST_OIL) {
            Some(&oil) => words.delve_record_oil(oil),
            None => words.delve_record_floors(records.feats.get(MOST_FLOORS).copied().unwrap_or(0)),
        };
        let mut menu = Menu::new(title);
        menu.line(line);
        menu.fact(words.delve_steps(), contest.all_moves().to_string());
        menu.fact(words.play_time(), clock(contest.ticks()));
        menu.fact(words.delve_record(), record);
        menu.fact(words.delve_seed(), self.seed.to_string());
        menu.link(Go::NewMaze, words.delve_new(), words.delve_new_hint());
        menu.link(Go::Retry, words.play_retry(), words.delve_retry_hint());
        menu.link(Go::Open(Screen::Review), words.review_title(), words.delve_review_hint());
        let share = Go::Share(Shared::Seed(sitting.code()?.to_owned()));
        menu.link(share, words.delve_share(), words.delve_share_hint());
        menu.link(Go::Title, words.play_menu(), "");
        Some(menu)
    }
}
