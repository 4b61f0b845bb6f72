//! A bot's tape, put to a simulator of the viewer's own.

use std::collections::VecDeque;

use hedgerow_bot::{Arena, Command, Ending, Entry, Marks, Simulator, Spot, Tape};

const MOST_LOG_LINES: usize = 200;

pub(super) struct Playback {
    pub simulator: Simulator,
    pub marks: Marks,
    /// The latest lines of the bot's log.
    pub log: VecDeque<String>,
    tape: Tape,
    place: usize,
    moves: u64,
    /// The half-steps by which the drawn mouse is behind the simulator's.
    lag: i32,
    /// Beats that are due. A half-step takes one, and so does a turn.
    beats: f64,
    ending: Option<Ending>,
}

impl Playback {
    pub fn new(arena: Arena, tape: Tape) -> Self {
        Self {
            simulator: Simulator::new(arena),
            marks: Marks::default(),
            log: VecDeque::new(),
            tape,
            place: 0,
            moves: 0,
            lag: 0,
            beats: 0.0,
            ending: None,
        }
    }

    /// Moves and turns so far.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Where to draw the mouse.
    pub fn spot(&self) -> Spot {
        self.simulator.spot().ahead(self.simulator.heading(), -self.lag)
    }

    /// How the bot ended, once the tape has been played so far.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn play(&mut self, beats: f64) {
        self.beats += beats;
        while self.beats >= 1.0 {
            self.beats -= 1.0;
            if self.lag > 0 {
                self.lag -= 1;
            } else if !self.make_move() {
                self.beats = 0.0;
            }
        }
    }

    /// Goes to just after a move, or as near as the tape allows, with all that the bot drew there.
    pub fn seek(&mut self, moves: u64) {
        if moves < self.moves {
            *self = Self::new(self.simulator.arena().clone(), self.tape.clone());
        }
        while self.moves < moves && self.make_move() {}
        self.read_to_move();
        self.lag = 0;
    }

    fn make_move(&mut self) -> bool {
        let Some(line) = self.read_to_move() else { return false };
        let (from, command) = (self.simulator.spot(), Command::parse(&line));
        self.tape.read(&mut self.place);
        self.moves += 1;
        command.and_then(|command| self.simulator.obey(command));
        if let Some(Command::Move { .. }) = command {
            let to = self.simulator.spot();
            self.lag = ((to.x - from.x).abs().max((to.y - from.y).abs()) - 1).max(0);
        }
        true
    }

    /// Takes in marks and the log, and gives the line of the next move, which it leaves on the tape.
    fn read_to_move(&mut self) -> Option<String> {
        loop {
            let mut next = self.place;
            match self.tape.read(&mut next) {
                Entry::Command(line) => match Command::parse(&line) {
                    Some(command) if command.is_motion() => return Some(line),
                    Some(Command::Mark(mark)) => self.marks.apply(mark, self.simulator.arena()),
                    _ => {}
                },
                Entry::Log(line) => {
                    if self.log.len() == MOST_LOG_LINES {
                        self.log.pop_front();
                    }
                    self.log.push_back(line);
                }
                Entry::Waiting => return None,
                Entry::End(ending) => {
                    self.ending = Some(ending);
                    return None;
                }
            }
            self.place = next;
        }
    }
}
