//! Carries the players' input, and the passing of time, into a game's contest.

use hedgerow_maze::puzzle::Effect as Outcome;
use hedgerow_maze::{Cell, Point};
use hedgerow_music::Effect;

use super::chronicle::Chronicle;
use super::rolling;
use super::state::Play;
use crate::games::common::Solution;
use crate::input::keys::Action;
use crate::input::message::{Command, Event};
use crate::input::walker::{Push, Stride};
use crate::profile::Mark;
use crate::rules::body::Gait;
use crate::rules::contest::{Ending, News, Phase};
use crate::rules::course::{Move, State, Step};
use crate::rules::log::{Act, Seat};
use crate::rules::ticks::TICKS_A_SECOND;
use crate::view::heading;
use crate::view::motion::Motion;
use crate::world::World;

impl Play {
    pub fn tick(&mut self, world: &mut World) {
        let (before, seats) = (self.contest.phase(), self.legs.len());
        self.tick_thought();
        self.sitting.contest.open_tick(&mut *self.game);
        // Of those who arrive in one tick, nobody is always the first. The log keeps the order.
        let first = self.contest.ticks() as usize % seats;
        for seat in (first..seats).chain(0..first) {
            let (contest, legs) = (&self.sitting.contest, &mut self.sitting.legs[seat]);
            if let Some(made) = legs.tick(contest.course(), contest.runners()[seat].state()) {
                self.make(seat, made, world);
            }
        }
        self.sitting.contest.close_tick(&*self.game);
        self.attend(world);
        self.animate(world);
        match (before, self.contest.phase()) {
            (Phase::CountingIn(_), Phase::Running) => world.sound(Effect::Go),
            (Phase::CountingIn(left), _) if left.is_multiple_of(TICKS_A_SECOND) => {
                world.sound(Effect::Count)
            }
            _ => {}
        }
    }

    pub fn tick_thought(&mut self) {
        if self.times_thought() {
            self.chronicle.iter_mut().for_each(Chronicle::tick);
        }
    }

    fn animate(&mut self, world: &mut World) {
        let sitting = &mut self.sitting;
        for effect in sitting.motion.iter_mut().flat_map(|motion| motion.tick()) {
            world.sound(effect);
        }
        sitting.motion.take_if(|motion| motion.is_over());
        let outlook = sitting.shown_outlook();
        sitting.turntable.tick(sitting.contest.course().grid(), outlook);
        if let Some(lookout) = &mut sitting.lookout {
            if let Some(side) = lookout.next_turn.take_if(|_| !sitting.legs[0].is_moving()) {
                let (grid, cell) = (sitting.contest.course().grid(), sitting.contest.cell());
                lookout.turn_to_next_passage(grid, cell, side);
            }
            lookout.tick();
        }
    }

    /// Lets the game deal with an action of its own, and tells whether this was one.
    pub fn heed(&mut self, action: Action, world: &mut World) -> bool {
        let (moves, hints) = (self.moves(), self.hints);
        let is_its_own = self.game.heed(action, &mut self.sitting, world);
        if self.moves() < moves {
            self.mark(Mark::Undo);
        } else if self.hints > hints {
            self.mark(Mark::Hint);
        }
        self.attend(world);
        is_its_own
    }

    pub fn perform(&mut self, seat: Seat, act: Act, world: &mut World) {
        self.sitting.contest.perform(&mut *self.game, seat, act);
        self.attend(world);
    }

    /// From inside, up is ahead, down is back, and left and right turn.
    pub fn push(&mut self, seat: Seat, push: Push, world: &mut World) {
        let (Point { x, y }, as_seen) = (push.direction(), self.as_seen(push));
        let sitting = &mut self.sitting;
        if std::mem::take(&mut sitting.is_aiming) {
            self.game.aim(as_seen, sitting, world);
            return self.attend(world);
        }
        let is_a_turn = x.abs() > y.abs() && matches!(sitting.gait, Gait::Gliding | Gait::Stepping);
        match sitting.lookout.as_mut().filter(|_| is_a_turn) {
            Some(lookout) if sitting.gait == Gait::Gliding && sitting.legs[0].is_moving() => {
                lookout.next_turn = Some(x.signum())
            }
            Some(lookout) => {
                let (grid, cell) = (sitting.contest.course().grid(), sitting.contest.cell());
                lookout.turn_to_next_passage(grid, cell, x.signum());
            }
            None => self.push_legs(seat, as_seen, world),
        }
    }

    /// The direction in the maze that a push means to a player who may be looking along it, or
    /// have a cube another way up.
    fn as_seen(&self, push: Push) -> Push {
        if self.is_on_a_cube() {
            return push.folded(self.outlook().turn().reversed());
        }
        let Some(ahead) = self.lookout.as_ref().map(|lookout| lookout.ahead()) else { return push };
        let Point { x, y } = push.direction();
        Push::Towards(match x.abs() > y.abs() {
            true => Point::new(-x * ahead.y, x * ahead.x),
            false => Point::new(-y * ahead.x, -y * ahead.y),
        })
    }

    /// Takes whatever steers.
    pub fn obey(&mut self, command: &Command, world: &mut World) {
        match *command {
            Command::Steer(seat, towards) => self.push(seat, Push::Towards(towards), world),
            Command::Swivel(radians) => self.swivel(radians),
            Command::Pushed => self.push_ball(),
            Command::Entered(seat, cell) => self.roll_into(seat, cell, world),
            Command::Bumped(impact) => world.sound(Effect::Bump(impact)),
            _ => {}
        }
    }

    fn swivel(&mut self, radians: f64) {
        if let Some(lookout) = self.sitting.lookout.as_mut().filter(|_| radians.is_finite()) {
            lookout.swivel(radians);
        }
    }

    fn push_legs(&mut self, seat: Seat, push: Push, world: &mut World) {
        let Some(state) = self.free_to_move(seat) else { return };
        let sitting = &mut self.sitting;
        match sitting.legs[seat].press(sitting.gait, sitting.contest.course(), state, push) {
            Stride::Move(made) => self.make(seat, made, world),
            Stride::Bump => world.sound(Effect::Bump(0.4)),
            Stride::Later if sitting.gait == Gait::Running => sitting.contest.start(),
            Stride::Later => {}
        }
    }

    fn push_ball(&mut self) {
        if self.gait == Gait::Rolling {
            self.sitting.contest.start();
        }
    }

    fn roll_into(&mut self, seat: Seat, cell: Cell, world: &mut World) {
        let Some(state) = self.free_to_move(seat).filter(|_| self.gait == Gait::Rolling) else {
            return;
        };
        match rolling::moves_to(self.course(), state, cell) {
            Some(moves) => moves.into_iter().for_each(|made| self.make(seat, made, world)),
            None => world.events.push(Event::Place),
        }
    }

    /// Loses the game, if it is not over, and marks the maze for the rest of the day.
    pub fn reveal(&mut self, world: &mut World) {
        self.sitting.contest.end(Ending::GaveUp);
        self.sitting.solution = Solution::from(self.course(), self.contest.state());
        let (fingerprint, today) = (self.course().fingerprint(), world.today);
        world.profile.change_progress(|progress| progress.records.reveal(fingerprint, today));
        self.mark(Mark::Solution);
    }

    fn mark(&mut self, mark: Mark) {
        self.chronicle.iter_mut().for_each(|chronicle| chronicle.note(mark));
    }

    fn free_to_move(&self, seat: Seat) -> Option<State> {
        let state = self.contest.runners().get(seat)?.state();
        (self.contest.is_live() && !state.is_caught()).then_some(state)
    }

    fn make(&mut self, seat: Seat, made: Move, world: &mut World) {
        let from = self.contest.runners()[seat].state().cell();
        if let Some(act) = Act::of(made, self.course().grid(), from) {
            self.perform(seat, act, world);
        }
    }

    /// Shows and sounds whatever has just happened in the contest.
    fn attend(&mut self, world: &mut World) {
        for news in self.sitting.contest.take_news() {
            match news {
                News::Stepped { seat, before, step } => self.note(seat, before, step, world),
                News::Sound(effect) => world.sound(effect),
                News::Cut => {
                    self.sitting.scene += 1;
                    world.events.push(Event::Place);
                }
                News::MovedOn => {
                    self.sitting.scene = world.fresh_scene_id();
                    (self.sitting.earnings, self.sitting.lookout) = (None, None);
                    self.sitting.stand_still();
                    world.events.push(Event::Place);
                }
            }
        }
    }

    fn note(&mut self, seat: Seat, before: State, step: Step, world: &mut World) {
        self.game.note(&step, &self.sitting);
        world.drop_objection();
        self.mark(Mark::Onward);
        if step.state.is_caught() {
            self.mark(Mark::Capture);
        }
        let (sitting, now) = (&mut self.sitting, step.state);
        let (course, body) = (sitting.contest.course(), Some(sitting.gait.body()));
        sitting.mover = body.filter(|_| sitting.contest.log().len() == 1 || sitting.mover == body);
        let has_walked = seat == 0 && sitting.gait != Gait::Rolling && before.cell() != now.cell();
        if let Some(lookout) = sitting.lookout.as_mut().filter(|_| has_walked) {
            lookout.face(heading(course.grid(), before.cell(), now.cell()));
        }
        let swings_gates = step
            .effects
            .iter()
            .any(|it| matches!(it, Outcome::KeyTaken(_) | Outcome::GatesSwapped(_)));
        if swings_gates {
            let board = course.board();
            let has_shut = |cell| board.is_shut(now, cell) && !board.is_shut(before, cell);
            // The ball may not be clear of a gate that has shut beside it.
            let is_pinned = course.grid().passages(now.cell()).any(has_shut);
            world.events.push(if is_pinned { Event::Place } else { Event::Gates });
        }
        // A gate goes on swinging while the player walks on.
        if course.is_turn_based() || swings_gates {
            sitting.motion = Some(Motion::new(before, step).after(sitting.motion.take()));
        } else if step.effects.contains(&Outcome::BerryTaken(now.cell())) {
            world.sound(Effect::Berry);
        }
    }
}
