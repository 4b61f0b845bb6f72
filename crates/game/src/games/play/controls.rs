//! Carries the players' input, and the passing of time, into a game's contest.

use hedgerow_maze::{Cell, Point};
use hedgerow_music::Effect;

use super::game::Game;
use super::puzzling::{self, Puzzling};
use super::rolling;
use super::solution::Solution;
use crate::games::contest::{News, Phase, Seat};
use crate::input::message::Event;
use crate::input::walker::{Push, Stride};
use crate::rules::body::Gait;
use crate::rules::course::{Move, State, Step};
use crate::rules::ticks::TICKS_A_SECOND;
use crate::view::heading;
use crate::world::World;

impl Game {
    pub fn tick(&mut self, world: &mut World) {
        let before = self.contest.phase();
        self.contest.open_tick();
        // Of two who arrive in one tick, neither is always the first.
        let mut seats = [Seat::First, Seat::Second];
        seats.rotate_left(self.contest.ticks() as usize % 2);
        for seat in seats {
            let state = self.contest.state_of(seat);
            if let Some(made) = self.legs[seat as usize].tick(self.contest.course(), state) {
                self.make(seat, made, world);
            }
        }
        self.contest.close_tick();
        self.sound_news(world);
        for effect in self.puzzling.motion.iter_mut().flat_map(|motion| motion.tick()) {
            world.sound(effect);
        }
        self.puzzling.motion.take_if(|motion| motion.is_over());
        if let Some(lookout) = &mut self.lookout {
            if let Some(side) = lookout.next_turn.take_if(|_| !self.legs[0].is_moving()) {
                lookout.turn_to_next_passage(
                    self.contest.course().grid(),
                    self.contest.cell(),
                    side,
                );
            }
            lookout.tick();
        }
        match (before, self.contest.phase()) {
            (Phase::CountingIn(_), Phase::Running) => world.sound(Effect::Go),
            (Phase::CountingIn(left), _) if left.is_multiple_of(TICKS_A_SECOND) => {
                world.sound(Effect::Count)
            }
            _ => {}
        }
    }

    /// From inside, up is ahead, down is back, and left and right turn.
    pub fn push(&mut self, seat: Seat, push: Push, world: &mut World) {
        if self.is_aiming {
            return self.cut(self.as_seen(push), world);
        }
        let Point { x, y } = push.direction();
        let is_a_turn = x.abs() > y.abs() && matches!(self.gait, Gait::Gliding | Gait::Stepping);
        match &mut self.lookout {
            Some(lookout)
                if is_a_turn && self.gait == Gait::Gliding && self.legs[0].is_moving() =>
            {
                lookout.next_turn = Some(x.signum())
            }
            Some(lookout) if is_a_turn => {
                let grid = self.contest.course().grid();
                lookout.turn_to_next_passage(grid, self.contest.cell(), x.signum());
            }
            _ => self.push_legs(seat, self.as_seen(push), world),
        }
    }

    /// The direction in the maze that a push means to a player who may be looking along it.
    fn as_seen(&self, push: Push) -> Push {
        let Some(ahead) = self.lookout.as_ref().map(|lookout| lookout.ahead()) else { return push };
        let Point { x, y } = push.direction();
        Push::Towards(match x.abs() > y.abs() {
            true => Point::new(-x * ahead.y, x * ahead.x),
            false => Point::new(-y * ahead.x, -y * ahead.y),
        })
    }

    pub fn swivel(&mut self, radians: f64) {
        if let Some(lookout) = self.lookout.as_mut().filter(|_| radians.is_finite()) {
            lookout.swivel(radians);
        }
    }

    fn push_legs(&mut self, seat: Seat, push: Push, world: &mut World) {
        let state = self.contest.state_of(seat);
        if !self.contest.is_live() || state.is_caught() || !self.is_seated(seat) {
            return;
        }
        match self.legs[seat as usize].press(self.gait, self.contest.course(), state, push) {
            Stride::Move(made) => self.make(seat, made, world),
            Stride::Bump => world.sound(Effect::Bump(0.4)),
            Stride::Later if self.gait == Gait::Running => self.contest.start(),
            Stride::Later => {}
        }
    }

    pub fn push_ball(&mut self) {
        if self.gait == Gait::Rolling {
            self.contest.start();
        }
    }

    pub fn roll_into(&mut self, seat: Seat, cell: Cell, world: &mut World) {
        let runner =
            if seat == Seat::First { Some(self.contest.player()) } else { self.contest.friend() };
        let Some(runner) = runner.filter(|_| self.contest.is_live() && self.gait == Gait::Rolling)
        else {
            return;
        };
        match rolling::moves_to(runner.course(), runner.run().state(), cell) {
            Some(moves) => moves.into_iter().for_each(|made| self.make(seat, made, world)),
            None => world.events.push(Event::Place(self.contest.cell())),
        }
    }

    /// It also puts the shears away.
    pub fn halt(&mut self) {
        self.is_aiming = false;
        self.legs.iter_mut().for_each(|legs| legs.walker.halt());
    }

    pub fn wait(&mut self, world: &mut World) {
        self.make(Seat::First, Move::Wait, world);
    }

    /// Takes back a puzzle's last decision: one move, or all since the last fork or thing.
    pub fn undo(&mut self, world: &mut World) {
        let run = self.contest.player().run().clone();
        if !self.course().is_puzzle() || run.moves() == 0 {
            return;
        }
        let moves = match self.gait {
            Gait::Stepping => run.moves() - 1,
            _ => puzzling::last_stop(self.course(), &run),
        };
        self.contest.replay(&[&run], moves, self.contest.ticks());
        self.legs = Default::default();
        self.puzzling = Puzzling { hints: self.puzzling.hints, ..Puzzling::default() };
        world.sound(Effect::MenuMove);
        world.events.push(Event::Place(self.contest.cell()));
    }

    /// What a hint costs holds for the rest of the day, however the puzzle is begun again.
    pub fn ask_for_hint(&mut self, world: &mut World) {
        if self.course().is_puzzle() {
            self.halt();
            self.puzzling.ask(self.contest.course(), self.contest.state());
            let (fingerprint, today) = (self.course().fingerprint(), world.today);
            world.profile.change_progress(|progress| {
                progress.records.note_hints(fingerprint, today, self.hints());
            });
        }
    }

    /// Loses the game, if it is not over, and marks the maze for the rest of the day.
    pub fn reveal(&mut self, world: &mut World) {
        self.contest.give_up();
        self.solution = Solution::from(self.course(), self.contest.state());
        let (fingerprint, today) = (self.course().fingerprint(), world.today);
        world.profile.change_progress(|progress| progress.records.reveal(fingerprint, today));
    }

    fn is_seated(&self, seat: Seat) -> bool {
        seat == Seat::First || self.contest.friend().is_some()
    }

    fn make(&mut self, seat: Seat, made: Move, world: &mut World) {
        let flasks = |game: &Self| game.contest.lantern().map(|lantern| lantern.flasks.len());
        let (before, flasks_before) = (self.contest.state_of(seat), flasks(self));
        let step = self.contest.make(seat, made, Some(self.gait.body()));
        if let Some(step) = step.filter(|_| seat == Seat::First) {
            self.note(before, step, world);
        }
        if flasks(self) != flasks_before {
            world.sound(Effect::Berry);
        }
        self.hold_to(self.gait);
        self.sound_news(world);
    }

    fn sound_news(&mut self, world: &mut World) {
        for news in self.contest.take_news() {
            world.sound(match news {
                News::Berry => Effect::Berry,
                News::Bramble => Effect::Go,
                News::FoxCaught => Effect::Key,
                News::PlayerCaught => Effect::Caught,
            });
        }
    }

    fn note(&mut self, before: State, mut step: Step, world: &mut World) {
        let (course, now) = (self.contest.course(), step.state);
        let has_walked = self.gait != Gait::Rolling && before.cell() != now.cell();
        if let Some(lookout) = self.lookout.as_mut().filter(|_| has_walked) {
            lookout.face(heading(course.grid(), before.cell(), now.cell()));
        }
        if self.contest.hunt().is_some() {
            puzzling::drop_berries(&mut step);
        }
        if !course.has_things() {
            return;
        }
        let board = course.board();
        let has_shut = |cell| board.is_shut(now, cell) && !board.is_shut(before, cell);
        if course.grid().passages(now.cell()).any(has_shut) {
            // The ball may not be clear of that gate yet.
            world.events.push(Event::Place(now.cell()));
        } else if !step.effects.is_empty() {
            world.events.push(Event::Gates);
        }
        self.puzzling.note(course, before, step);
    }
}
