//! Between rounds: who leads, beside a replay of every route.

use super::cast::{add_way_to_menu, button, first_home, is_own, result, role, title};
use crate::games::table::Table;
use crate::party::scores::leaders;
use crate::party::visit::{Round, Visit};
use crate::party::wire::Part;
use crate::rules::route::Route;
use crate::rules::ticks::TICKS_A_SECOND;
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::screens::offer::Afterglow;
use crate::screens::page::{Page, Turn};
use crate::view::{Actor, Framing, ItemId, PartyItem, Scene, Screen, motion};

const LEADERS: usize = 5;
/// A longer round is replayed faster, to fit this time. Then it rests, and starts again.
const LONGEST_REPLAY: u32 = 12 * TICKS_A_SECOND;
const REST: u32 = 3 * TICKS_A_SECOND;

pub(super) struct Standings {
    scene: u64,
    /// The replay's place in the round, and for how long it has stood at its end.
    ticks: u32,
    rested: u32,
    trodden: Route,
    /// While it lasts, a press was meant for the round.
    afterglow: Afterglow,
}

impl Standings {
    pub fn new(scene: u64) -> Self {
        Self { scene, ticks: 0, rested: 0, trodden: Route::default(), afterglow: Afterglow::WHOLE }
    }

    fn replay(&mut self, round: &Round) {
        let length = round.tracks.iter().map(|(_, track)| track.ticks()).max().unwrap_or(0);
        let before = self.ticks;
        self.ticks = (before + length.div_ceil(LONGEST_REPLAY)).min(length);
        for [from, to] in round.tracks.iter().flat_map(|it| it.1.footprints().array_windows()) {
            if (before..=self.ticks).contains(&to.tick) {
                self.trodden.walk(round.course.grid(), from.cell, to.cell);
            }
        }
        self.rested += u32::from(before == length);
        if self.rested > REST {
            (self.ticks, self.rested, self.trodden) = (0, 0, Route::default());
        }
    }
}

fn in_view(table: &Table) -> Option<(&Visit, &Round)> {
    let visit = table.world.visit.as_ref()?;
    Some((visit, visit.round.as_ref()?))
}

impl Page for Standings {
    fn screen(&self) -> Screen {
        Screen::Standings
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let ((visit, round), words) = (in_view(table)?, table.world.words);
        let mut menu = Menu::new(title(visit, round, words));
        menu.line(match first_home(visit, round, 1).first() {
            Some(&(best, score)) => {
                let time = &result(score, round, words);
                match visit.members().iter().find(|it| it.part == Part::Guides(best.seat)) {
                    Some(guide) => words.party_pair_won(&best.name, &guide.name, time),
                    None => words.party_round_won(&best.name, time),
                }
            }
            None => words.party_nobody_home().to_owned(),
        });
        if let Some(own) = visit.own().filter(|own| own.part != Part::Waits && !visit.is_host) {
            menu.line(match own.score(round.billing.place) {
                Some(score) => words.party_your_round(score.points, own.points()),
                None => words.party_your_miss(own.points()),
            });
        }
        for (place, leader) in leaders(visit.members(), LEADERS).into_iter().enumerate() {
            menu.fact(
                format!("{}. {}", place + 1, leader.name),
                words.party_points(leader.points()),
            );
        }
        if visit.is_host {
            let is_last = visit.room.as_ref().is_some_and(|room| room.is_last_round());
            let label = if is_last { words.party_to_podium() } else { words.party_next_round() };
            button(&mut menu, PartyItem::Advance, label, "");
        }
        add_way_to_menu(&mut menu, &table.world);
        Some(menu)
    }

    fn is_overlay(&self) -> bool {
        false
    }

    /// Only the first few have their names on, and a puzzle's things follow the best run.
    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let (visit, round) = in_view(table)?;
        let (course, named) = (&round.course, first_home(visit, round, 3));
        let mut scene = Scene::of(self.scene, course.maze(), Framing::Whole);
        scene.trail = &self.trodden;
        let mut state = course.start();
        for (seat, track) in &round.tracks {
            let Some(member) = visit.room.as_ref()?.member(*seat) else { continue };
            let place = named.iter().position(|(it, _)| it.seat == *seat);
            let role = role(member, place.is_some() || is_own(member, visit) && !visit.is_host);
            scene.actors.push(Actor::replaying(role, course.grid(), track, self.ticks));
            if place == Some(0) && course.has_things() {
                let moves = track.made().iter().zip(&track.footprints()[1..]);
                for (&made, _) in moves.take_while(|(_, print)| print.tick <= self.ticks) {
                    state = course.step(state, made)?.state;
                }
            }
        }
        motion::dress(&mut scene, course.board(), state);
        Some(scene)
    }

    fn turn(&mut self, _: ItemId, _: Turn, table: &mut Table) {
        if let Some(visit) = table.world.visit.as_mut().filter(|_| !self.afterglow.lasts()) {
            visit.advance();
        }
    }

    fn tick(&mut self, table: &mut Table) -> Option<Go> {
        self.afterglow.tick();
        self.replay(in_view(table)?.1);
        None
    }
}
