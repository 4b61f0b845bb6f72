//! A party from its lobby to its podium: requests and time in, notices out.

use std::collections::{BTreeMap, VecDeque};

use hedgerow_maze::puzzle::Board;

use super::guests::{Caller, Guest, Guests, Presence, is_same};
use super::heat::Heat;
use crate::party::plan::{Commission, Plan, Prepared, RoundKind};
use crate::party::wire::{
    Hello, MOST_SPARES, Member, Notice, PULSE_TICKS, Part, Reach, Refusal, Request, Snapshot, Stage,
};
use crate::rules::log::Seat;
use crate::rules::ticks::TICKS_A_SECOND;

/// A round waits this long for a player whose link has dropped.
const ABSENCE: u32 = 20 * TICKS_A_SECOND;
/// With no host to go on, the standings show for this long.
const INTERVAL: u32 = 5 * TICKS_A_SECOND;
/// However fast someone types, everyone is told no more often than this.
const RETOUCH_TICKS: u32 = TICKS_A_SECOND / 4;
/// A room closes when nobody has been in it for so long, or nobody has done anything.
const EMPTY_LIFE: u32 = 10 * 60 * TICKS_A_SECOND;
const IDLE_LIFE: u32 = 60 * 60 * TICKS_A_SECOND;

/// What a room is opened with.
#[derive(Default)]
pub struct Charter {
    pub host_secret: String,
    /// From which the mazes and the names follow.
    pub seed: u64,
    pub plan: Plan,
    /// For the first rounds, in place of the usual mazes. Each has passed [`Commission::check`].
    pub boards: Vec<Board>,
    /// The first round starts by itself once so many players are here.
    pub start_at: Option<usize>,
    /// Whether it has no host, and so goes from round to round and closes by itself.
    pub is_unattended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Only(Caller),
}

/// Whether the next round's maze has been asked for.
#[derive(Clone, Copy, PartialEq)]
enum Making {
    No,
    Wanted,
    Begun,
}

/// Times are in ticks since it was opened.
pub struct Party {
    host_secret: String,
    plan: Plan,
    boards: VecDeque<Board>,
    start_at: Option<usize>,
    is_unattended: bool,
    random: fastrand::Rng,
    guests: Guests,
    is_host_here: bool,
    host_seat: Option<Seat>,
    stage: Stage,
    serial: u32,
    making: Making,
    heat: Option<Heat>,
    runs: Vec<(Seat, String)>,
    is_closed: bool,
    /// When the stage began, something was last asked, someone was last here, and all were last told.
    staged: u32,
    asked: u32,
    attended: u32,
    told: u32,
    /// What is to be told: these, a snapshot, and to some their run, which may be a correction.
    letters: Vec<(Audience, Notice)>,
    has_changed: bool,
    /// Whether a name or the plan has changed, which can wait, and when all were last shown the room.
    is_retouched: bool,
    shown: u32,
    owed_runs: BTreeMap<Caller, bool>,
}

impl Party {
    pub fn new(charter: Charter) -> Self {
        Self {
            host_secret: charter.host_secret,
            plan: charter.plan,
            boards: charter.boards.into(),
            start_at: charter.start_at,
            is_unattended: charter.is_unattended,
            random: fastrand::Rng::with_seed(charter.seed),
            guests: Guests::default(),
            is_host_here: false,
            host_seat: None,
            stage: Stage::Lobby,
            serial: 0,
            making: Making::No,
            heat: None,
            runs: Vec::new(),
            is_closed: false,
            staged: 0,
            asked: 0,
            attended: 0,
            told: 0,
            letters: Vec::new(),
            has_changed: false,
            is_retouched: false,
            shown: 0,
            owed_runs: BTreeMap::new(),
        }
    }

    /// Whose secret this is.
    pub fn recognise(&self, secret: &str) -> Option<Caller> {
        let host = is_same(&self.host_secret, secret).then_some(Caller::Host);
        host.or_else(|| self.guests.with_secret(secret).map(Caller::Player))
    }

    /// Gives a seat back, or a new one with `fresh_secret`. The welcome is for that link alone.
    pub fn admit(
        &mut self,
        hello: &Hello,
        fresh_secret: String,
        reach: Reach,
        now: u32,
    ) -> Result<(Caller, Notice), Refusal> {
        let known = hello.secret.clone().and_then(|it| Some((self.recognise(&it)?, it)));
        let known = known.or_else(|| self.vacant_seat(&hello.spares));
        let (caller, secret) = match known {
            _ if self.is_closed => return Err(Refusal::Closed),
            Some(known) => known,
            None if hello.secret.as_ref().is_some_and(|it| self.guests.was_removed(it)) => {
                return Err(Refusal::Removed);
            }
            None if self.plan.is_locked => return Err(Refusal::Locked),
            None => {
                let seat = self.guests.seat(Some(fresh_secret.clone()), hello, self.random.u64(..));
                (Caller::Player(seat.ok_or(Refusal::RoomFull)?), fresh_secret)
            }
        };
        self.asked = now;
        self.mark(caller, Presence::Here);
        self.owed_runs.insert(caller, false);
        let seat = if let Caller::Player(seat) = caller { Some(seat) } else { None };
        Ok((caller, Notice::Welcome { secret, seat, reach }))
    }

    /// A link has dropped. The seat waits.
    pub fn lose(&mut self, caller: Caller, now: u32) {
        let has_gone = self.guest(caller).is_some_and(|guest| guest.presence == Presence::Gone);
        self.mark(caller, if has_gone { Presence::Gone } else { Presence::Away(now) });
    }

    pub fn hear(&mut self, caller: Caller, request: Request, now: u32) {
        self.asked = now;
        match (request, self.guest(caller).map(|guest| (guest.seat, guest.part))) {
            (Request::Moves { round, from, moves }, Some((seat, Part::Runs))) => {
                let is_on = |heat: &&mut Heat| heat.id == round && !heat.is_out_of_time(now);
                let heat = self.heat.as_mut().filter(|_| self.stage == Stage::Round);
                let Some(heat) = heat.filter(is_on) else { return };
                let was_home = heat.finish(seat).is_some();
                if heat.take(seat, from, &moves, now).is_none() {
                    self.owed_runs.insert(caller, true);
                }
                self.has_changed |= heat.finish(seat).is_some() != was_home;
            }
            (Request::Signal(signal), Some((_, Part::Guides(runner)))) => {
                self.letters.push((Audience::Only(self.caller_at(runner)), Notice::Signal(signal)))
            }
            (Request::Name(name), Some((seat, _))) if self.stage == Stage::Lobby => {
                self.guests.rename(seat, &name);
                self.is_retouched |= self.plan.has_typed_names;
            }
            (Request::Leave, Some((seat, _))) => {
                self.mark(caller, Presence::Gone);
                if self.guest(caller).is_some_and(|it| it.scores.is_empty() && it.secret.is_some())
                {
                    self.guests.forget(seat);
                }
            }
            _ if caller != Caller::Host => {}
            (Request::Plan(plan), _) if plan.is_sound() => self.replan(plan),
            (Request::Remove(seat), _) if Some(seat) != self.host_seat => {
                self.guests.remove(seat);
                self.heat.iter_mut().for_each(|heat| heat.strike_out(seat));
                let to = Audience::Only(Caller::Player(seat));
                self.letters.push((to, Notice::Refused(Refusal::Removed)));
                self.has_changed = true;
            }
            (Request::Advance(serial), _) if serial == self.serial => self.advance(now),
            (Request::Close, _) => self.close(Refusal::Closed),
            _ => {}
        }
    }

    /// Does what time brings about, and gives all that is to be told, in order.
    pub fn pass(&mut self, now: u32) -> Vec<(Audience, Notice)> {
        if self.is_host_here || self.players_here() > 0 || self.is_unattended {
            self.attended = now;
        }
        if now - self.attended > EMPTY_LIFE || now - self.asked > IDLE_LIFE {
            self.close(Refusal::Idle);
        } else if self.is_due(now) {
            self.advance(now);
        }
        let mut post = Vec::new();
        let (round, clock, steps) = match &mut self.heat {
            Some(heat) => (heat.id, heat.clock(now), std::mem::take(&mut heat.steps)),
            None => (0, 0, Vec::new()),
        };
        if !steps.is_empty() || now - self.told >= PULSE_TICKS {
            self.told = now;
            post.push((Audience::Everyone, Notice::Steps { round, clock, steps }));
        }
        if self.has_changed || self.is_retouched && now - self.shown >= RETOUCH_TICKS {
            (self.has_changed, self.is_retouched, self.shown) = (false, false, now);
            post.push((Audience::Everyone, Notice::Snapshot(self.snapshot(now))));
        }
        for (caller, is_a_correction) in std::mem::take(&mut self.owed_runs) {
            let seat = self.guest(caller).map(|guest| guest.seat);
            let moves = self.heat.as_ref().zip(seat).and_then(|(heat, seat)| heat.moves(seat));
            let moves = moves.unwrap_or_default().to_vec();
            post.push((
                Audience::Only(caller),
                Notice::Run { round, clock, moves, is_a_correction },
            ));
        }
        post.append(&mut self.letters);
        post
    }

    /// The maze that it is waiting for, once.
    pub fn commission(&mut self) -> Option<Commission> {
        if self.making != Making::Wanted {
            return None;
        }
        self.making = Making::Begun;
        let (kind, difficulty) = (self.plan.kind(self.next_place()), self.plan.difficulty);
        let (seed, board) = (self.random.u32(..).into(), self.boards.pop_front());
        Some(Commission { kind, difficulty, seed, board })
    }

    /// Counts the round in. If its maze could not be made, another is asked for.
    pub fn begin(&mut self, prepared: Option<Prepared>, now: u32) {
        let Some(prepared) = prepared else { return self.making = Making::Wanted };
        let (place, in_pairs) = (self.next_place(), prepared.kind == RoundKind::Guide);
        let (host_seat, host_plays) = (self.host_seat, self.plan.host_plays);
        // One who wakes in mid-round can still run, but a partner cannot wait for them.
        let patience = if in_pairs { ABSENCE } else { EMPTY_LIFE };
        let runners = self.guests.cast(in_pairs, |guest| {
            guest.is_awaited(now, patience) && (host_plays || Some(guest.seat) != host_seat)
        });
        for guest in self.guests.list.iter_mut().filter(|guest| guest.part != Part::Waits) {
            guest.scores.resize(place + 1, None);
        }
        self.making = Making::No;
        self.enter(Stage::Round, now);
        self.heat = Some(Heat::new(self.serial, place, prepared, &runners, now));
        self.runs.clear();
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn snapshot(&self, now: u32) -> Snapshot {
        let heat = self.heat.as_ref();
        let member = |guest: &Guest| {
            let mut scores = guest.scores.clone();
            if let Some((heat, runner)) =
                heat.filter(|_| self.stage == Stage::Round).zip(runner_of(guest))
            {
                scores[heat.place] = heat.finish(runner);
            }
            Member {
                seat: guest.seat,
                animal: guest.animal(),
                name: guest.name(self.plan.has_typed_names).to_owned(),
                is_here: guest.presence == Presence::Here,
                part: guest.part,
                cell: heat.and_then(|heat| heat.cell(guest.seat)),
                scores,
            }
        };
        Snapshot {
            serial: self.serial,
            stage: self.stage,
            plan: self.plan.clone(),
            host_seat: self.host_seat,
            members: self.guests.list.iter().map(member).collect(),
            round: heat.map(|heat| heat.billing(now)),
            runs: self.runs.clone(),
        }
    }

    /// The first of a browser's secrets whose seat no other window of it is in.
    fn vacant_seat(&mut self, spares: &[String]) -> Option<(Caller, String)> {
        spares.iter().take(MOST_SPARES).find_map(|secret| {
            let caller = self.recognise(secret)?;
            let is_taken = match caller {
                Caller::Host => self.is_host_here,
                Caller::Player(seat) => self.guests.get(seat)?.presence == Presence::Here,
            };
            (!is_taken).then(|| (caller, secret.clone()))
        })
    }

    fn guest(&mut self, caller: Caller) -> Option<&mut Guest> {
        self.guests.get(if let Caller::Player(seat) = caller { seat } else { self.host_seat? })
    }

    fn caller_at(&self, seat: Seat) -> Caller {
        if Some(seat) == self.host_seat { Caller::Host } else { Caller::Player(seat) }
    }

    fn mark(&mut self, caller: Caller, presence: Presence) {
        if caller == Caller::Host {
            self.is_host_here = presence == Presence::Here;
        }
        self.guest(caller).into_iter().for_each(|guest| guest.presence = presence);
        self.has_changed = true;
    }

    fn players_here(&self) -> usize {
        self.guests.list.iter().filter(|guest| guest.presence == Presence::Here).count()
    }

    fn next_place(&self) -> usize {
        self.heat.as_ref().map_or(0, |heat| heat.place + 1)
    }

    fn replan(&mut self, plan: Plan) {
        if plan.host_plays && self.host_seat.is_none() {
            self.host_seat = self.guests.seat(None, &Hello::default(), self.random.u64(..));
        }
        self.plan = Plan { host_plays: plan.host_plays && self.host_seat.is_some(), ..plan };
        self.unseat_idle_host();
        self.is_retouched = true;
    }

    /// A host who stops playing keeps any points until the party is over.
    fn unseat_idle_host(&mut self) {
        let has_no_stake = self.guest(Caller::Host).is_some_and(|host| host.scores.is_empty());
        if let Some(seat) = self.host_seat.take_if(|_| has_no_stake && !self.plan.host_plays) {
            self.guests.forget(seat);
        }
    }

    /// Whether the stage is over without the host's saying so.
    fn is_due(&self, now: u32) -> bool {
        let is_awaited = |guest: &Guest| guest.is_awaited(now, ABSENCE);
        match (self.stage, &self.heat) {
            (Stage::Round, Some(heat)) => {
                let is_out = |it: &&Guest| it.part == Part::Runs && heat.finish(it.seat).is_none();
                heat.is_out_of_time(now) || !self.guests.list.iter().filter(is_out).any(is_awaited)
            }
            (Stage::Lobby, _) => self.start_at.is_some_and(|least| self.players_here() >= least),
            (Stage::Standings, _) if !self.is_last_round() => {
                self.is_unattended && now - self.staged >= INTERVAL
            }
            _ => self.is_unattended,
        }
    }

    fn is_last_round(&self) -> bool {
        let has_emptied = self.guests.list.iter().all(|guest| guest.presence == Presence::Gone);
        self.next_place() >= self.plan.rounds.into() || self.is_unattended && has_emptied
    }

    fn advance(&mut self, now: u32) {
        let (is_last_round, is_empty) = (self.is_last_round(), self.players_here() == 0);
        match (self.stage, &mut self.heat) {
            _ if self.making != Making::No || self.is_closed => {}
            (Stage::Round, Some(heat)) => {
                // A seat whose tab was closed must not make up the numbers.
                for guest in self.guests.list.iter_mut().filter(|it| it.presence != Presence::Here)
                {
                    if heat.moves(guest.seat).is_some_and(<[_]>::is_empty) {
                        heat.strike_out(guest.seat);
                        guest.part = Part::Waits;
                        if guest.scores.iter().all(Option::is_none) {
                            guest.scores.clear();
                        }
                    }
                }
                for guest in &mut self.guests.list {
                    if let Some(runner) = runner_of(guest) {
                        guest.scores[heat.place] = heat.score(runner);
                    }
                }
                self.runs = heat.runs();
                self.enter(Stage::Standings, now);
            }
            (Stage::Standings, _) if is_last_round => self.enter(Stage::Podium, now),
            (Stage::Podium, _) if self.is_unattended => self.close(Refusal::Closed),
            (Stage::Podium, _) => {
                self.guests.list.retain(|it| it.is_awaited(now, EMPTY_LIFE) || it.secret.is_none());
                for guest in &mut self.guests.list {
                    (guest.scores, guest.part) = (Vec::new(), Part::Waits);
                }
                (self.heat, self.runs) = (None, Vec::new());
                self.unseat_idle_host();
                self.enter(Stage::Lobby, now);
            }
            (Stage::Lobby, _) if is_empty => {}
            _ => (self.making, self.start_at) = (Making::Wanted, None),
        }
    }

    fn enter(&mut self, stage: Stage, now: u32) {
        (self.stage, self.staged, self.has_changed) = (stage, now, true);
        self.serial += 1;
    }

    fn close(&mut self, why: Refusal) {
        if !std::mem::replace(&mut self.is_closed, true) {
            self.letters.push((Audience::Everyone, Notice::Refused(why)));
        }
    }
}

/// Whose run counts for them in this round.
fn runner_of(guest: &Guest) -> Option<Seat> {
    match guest.part {
        Part::Waits => None,
        Part::Runs => Some(guest.seat),
        Part::Guides(runner) => Some(runner),
    }
}
