//! The link to a room, and what the room has last said of itself.

use hedgerow_words::Words;

use super::round::Round;
use crate::party::code::RoomCode;
use crate::party::host::MOST_PLAYERS;
use crate::party::plan::Plan;
use crate::party::wire::{
    Hello, Member, Notice, PROTOCOL, PULSE_TICKS, Part, Reach, Refusal, Request, Signal, Snapshot,
    Stage,
};
use crate::rules::log::Seat;
use crate::rules::ticks::TICKS_A_SECOND;
use crate::view::Screen;

/// A link that has been quiet for this long is taken for dead.
const LONGEST_SILENCE: u32 = 4 * PULSE_TICKS;
const REDIAL_TICKS: u32 = TICKS_A_SECOND;
/// After this long without the room, the player is told, and may try again.
const LONGEST_OUTAGE: u32 = 20 * TICKS_A_SECOND;

/// What a front end is to do with its link to the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    /// Drop any link, open one to `rooms/CODE`, and send this on it first.
    Dial(RoomCode, String),
    Send(String),
    HangUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Dialling,
    Up,
    Down,
    Over(Parting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parting {
    Refused(Refusal),
    /// Nothing has ever answered.
    NoServer,
    Lost,
}

pub(crate) struct Visit {
    pub code: RoomCode,
    /// The code as a link has it.
    pub link: String,
    pub line: Line,
    hello: Hello,
    pub is_host: bool,
    seat: Option<Seat>,
    pub reach: Reach,
    pub room: Option<Snapshot>,
    pub round: Option<Round>,
    /// The host's own plan, which must not be undone by a snapshot from before its last change.
    wish: Option<Plan>,
    /// The screen that was last put up for it, and at which serial.
    pub shown: Option<(Screen, u32)>,
    /// Ticks since anything happened on the line, and since it was last up.
    quiet: u32,
    outage: u32,
    calls: Vec<Call>,
}

impl Visit {
    pub fn new(code: RoomCode, hello: Hello) -> Self {
        let mut visit = Self {
            code,
            link: code.link(),
            line: Line::Down,
            is_host: hello.opens,
            hello: Hello { protocol: PROTOCOL, ..hello },
            seat: None,
            reach: Reach::default(),
            room: None,
            round: None,
            wish: None,
            shown: None,
            quiet: 0,
            outage: 0,
            calls: Vec::new(),
        };
        visit.try_again();
        visit
    }

    pub fn try_again(&mut self) {
        self.outage = 0;
        self.dial();
    }

    fn dial(&mut self) {
        (self.line, self.quiet) = (Line::Dialling, 0);
        self.calls.push(Call::Dial(self.code, json(&self.hello)));
    }

    pub fn hear(&mut self, text: &str) {
        if matches!(self.line, Line::Down | Line::Over(_)) {
            return;
        }
        self.quiet = 0;
        let unread = Notice::Refused(Refusal::OtherVersion);
        match (serde_json::from_str(text).unwrap_or(unread), &mut self.round) {
            (Notice::Welcome { secret, seat, reach }, round) => {
                (self.hello.secret, self.hello.opens) = (Some(secret), false);
                (self.line, self.outage, self.wish) = (Line::Up, 0, None);
                (self.seat, self.is_host, self.reach) = (seat, seat.is_none(), reach);
                round.iter_mut().for_each(|round| round.stint.lose_touch());
            }
            (Notice::Snapshot(snapshot), _) => self.follow(snapshot),
            (Notice::Run { round: id, clock, moves, is_a_correction }, Some(round))
                if id == round.billing.id =>
            {
                round.take_run(clock, moves, is_a_correction)
            }
            (Notice::Steps { round: id, clock, steps }, Some(round)) if id == round.billing.id => {
                round.take_steps(clock, &steps)
            }
            (Notice::Signal(signal), Some(round)) => _ = round.note_signal(signal),
            (Notice::Refused(why), _) => self.part(Parting::Refused(why)),
            _ => {}
        }
    }

    fn follow(&mut self, snapshot: Snapshot) {
        if snapshot.round.as_ref().map(|it| it.id) != self.round.as_ref().map(|it| it.billing.id) {
            self.round = snapshot.round.clone().and_then(Round::new);
        }
        if snapshot.round.is_some() && self.round.is_none() {
            return self.part(Parting::Refused(Refusal::OtherVersion));
        }
        self.round.iter_mut().for_each(|round| round.follow(&snapshot));
        self.wish.take_if(|wish| *wish == snapshot.plan);
        self.room = Some(snapshot);
    }

    /// The link has closed, or could not be opened.
    pub fn lose_line(&mut self) {
        match self.line {
            Line::Over(_) | Line::Down => {}
            _ if self.hello.secret.is_none() => self.part(Parting::NoServer),
            _ => (self.line, self.quiet) = (Line::Down, 0),
        }
    }

    fn part(&mut self, parting: Parting) {
        self.line = Line::Over(parting);
        self.calls.push(Call::HangUp);
    }

    pub fn tick(&mut self) {
        self.quiet = self.quiet.saturating_add(1);
        self.outage = if self.line == Line::Up { 0 } else { self.outage.saturating_add(1) };
        match self.line {
            Line::Over(_) => return,
            _ if self.outage > LONGEST_OUTAGE => self.part(Parting::Lost),
            Line::Down if self.quiet > REDIAL_TICKS => self.dial(),
            _ if self.quiet > LONGEST_SILENCE => self.lose_line(),
            _ => {}
        }
        let is_on = self.line == Line::Up && self.stage() == Stage::Round;
        let Some(round) = &mut self.round else { return };
        round.tick();
        if is_on && let Some((from, moves)) = round.stint.take_due(round.ticks()) {
            let round = round.billing.id;
            self.ask(&Request::Moves { round, from, moves });
        }
    }

    pub fn ask(&mut self, request: &Request) {
        if self.line == Line::Up {
            self.calls.push(Call::Send(json(request)));
        }
    }

    /// A held key repeats, and one signal of it is enough.
    pub fn signal(&mut self, signal: Signal) {
        if self.round.as_mut().is_some_and(|round| round.note_signal(signal)) {
            self.ask(&Request::Signal(signal));
        }
    }

    /// Why the player is not in the room, if they are not.
    pub fn farewell(&self, words: Words, is_in_a_page: bool) -> Option<String> {
        let Line::Over(parting) = self.line else { return None };
        let why = match parting {
            Parting::NoServer if is_in_a_page => words.party_no_server_in_page(),
            Parting::NoServer => words.party_no_server(),
            Parting::Lost => words.party_lost(),
            Parting::Refused(why) => match why {
                Refusal::NoRoom if self.room.is_some() => words.party_room_gone(),
                Refusal::NoRoom => return Some(words.party_no_room(&self.code.to_string())),
                Refusal::RoomFull => return Some(words.party_room_full(MOST_PLAYERS)),
                Refusal::Locked => words.party_locked(),
                Refusal::ServerFull | Refusal::CodeTaken => words.party_server_full(),
                Refusal::OneRoom => words.party_one_room(),
                Refusal::TooManyTries => words.party_too_many_tries(),
                Refusal::Removed => words.party_removed(),
                Refusal::Closed => words.party_closed(),
                Refusal::Idle => words.party_idle(),
                Refusal::Elsewhere => words.party_elsewhere(),
                Refusal::Flooding => words.party_flooding(),
                Refusal::OtherVersion => words.party_other_version(),
            },
        };
        Some(why.to_owned())
    }

    pub fn leave(&mut self) {
        self.ask(&Request::Leave);
        self.calls.push(Call::HangUp);
    }

    pub fn take_calls(&mut self) -> Vec<Call> {
        std::mem::take(&mut self.calls)
    }

    pub fn secret(&self) -> Option<&str> {
        self.hello.secret.as_deref()
    }

    pub fn typed_name(&self) -> &str {
        &self.hello.name
    }

    pub fn rename(&mut self, name: String) {
        self.ask(&Request::Name(name.clone()));
        self.hello.name = name;
    }

    pub fn plan(&self) -> Plan {
        self.wish
            .as_ref()
            .or(self.room.as_ref().map(|room| &room.plan))
            .cloned()
            .unwrap_or_default()
    }

    pub fn replan(&mut self, change: impl FnOnce(&mut Plan)) {
        let mut plan = self.plan();
        change(&mut plan);
        self.ask(&Request::Plan(plan.clone()));
        self.wish = Some(plan);
    }

    pub fn advance(&mut self) {
        self.ask(&Request::Advance(self.room.as_ref().map_or(0, |room| room.serial)));
    }

    pub fn stage(&self) -> Stage {
        self.room.as_ref().map(|room| room.stage).unwrap_or_default()
    }

    pub fn members(&self) -> &[Member] {
        self.room.as_ref().map_or(&[], |room| &room.members)
    }

    /// This player, unless they are a host who does not play.
    pub fn own(&self) -> Option<&Member> {
        let room = self.room.as_ref()?;
        room.member(self.seat.or(room.host_seat)?)
    }

    pub fn own_part(&self) -> Part {
        self.own().map_or(Part::Waits, |own| own.part)
    }

    /// The round, while this player may move in it.
    pub fn running(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.is_running() && self.stage() == Stage::Round)
    }
}

fn json(message: &impl serde::Serialize) -> String {
    serde_json::to_string(message).unwrap_or_default()
}
