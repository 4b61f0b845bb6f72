//! Answering a bot's lines and keeping its log, each on a thread that may block for as long as the
//! bot likes.

use std::io::{self, BufReader, BufWriter, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::arena::Arena;
use crate::command::Command;
use crate::limits::Limits;
use crate::report::{Ending, Report};
use crate::simulator::{Reply, Simulator};
use crate::tape::Tape;
use crate::text;

/// Clones share one conversation.
#[derive(Clone)]
pub(crate) struct Conversation {
    state: Arc<Mutex<State>>,
    tape: Option<Tape>,
}

pub(crate) struct State {
    /// Once there is one, nothing more that the bot says counts.
    pub ending: Option<Ending>,
    pub moves: u64,
    pub log_error: Option<io::Error>,
    simulator: Simulator,
    limits: Limits,
    commands: u64,
    bytes: u64,
    ignored_lines: u64,
    first_ignored: Option<String>,
    last_logged: Vec<u8>,
}

impl Conversation {
    pub fn new(arena: Arena, limits: Limits, tape: Option<Tape>) -> Self {
        let state = State {
            ending: None,
            moves: 0,
            log_error: None,
            simulator: Simulator::new(arena),
            limits,
            commands: 0,
            bytes: 0,
            ignored_lines: 0,
            first_ignored: None,
            last_logged: Vec::new(),
        };
        Self { state: Arc::new(Mutex::new(state)), tape }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn answer(&self, commands: impl Read, replies: impl Write) {
        let (mut commands, mut line) = (BufReader::new(commands), Vec::new());
        // A bot may stop listening and go on talking, so a failed reply is only the last one.
        let mut replies = Some(BufWriter::new(replies));
        while text::read_line(&mut commands, &mut line).unwrap_or(false) {
            let reply = {
                let mut state = self.state();
                let decoded = text::decode(&line);
                let command = Command::parse(&decoded);
                if !state.admits(&line, command) {
                    return;
                }
                self.tape.iter().for_each(|tape| tape.add_command(&line));
                state.obey(&line, command)
            };
            let may_be_waiting = !commands.buffer().contains(&b'\n');
            replies.take_if(|out| {
                reply.is_some_and(|reply| writeln!(out, "{reply}").is_err())
                    || may_be_waiting && out.flush().is_err()
            });
        }
    }

    pub fn keep_log(&self, source: impl Read, file: Option<impl Write>) {
        let (mut source, mut line) = (BufReader::new(source), Vec::new());
        let mut file = file.map(BufWriter::new);
        while text::read_line(&mut source, &mut line).unwrap_or(false) {
            let mut state = self.state();
            if !state.has_room_for(&line) {
                return;
            }
            if !line.trim_ascii().is_empty() {
                state.last_logged.clone_from(&line);
                self.tape.iter().for_each(|tape| tape.add_log(&line));
            }
            if let Some(file) = &mut file {
                // Flushing whenever the bot pauses leaves the log whole after Ctrl-C.
                let is_last = !source.buffer().contains(&b'\n');
                let kept = file
                    .write_all(&line)
                    .and_then(|()| if is_last { file.flush() } else { Ok(()) });
                state.log_error = kept.err().or(state.log_error.take());
            }
        }
    }
}

impl State {
    fn has_room_for(&mut self, line: &[u8]) -> bool {
        self.bytes += line.len() as u64;
        if self.bytes > self.limits.output {
            self.ending.get_or_insert(Ending::Flooded(self.limits.output));
        }
        self.bytes <= self.limits.output
    }

    /// Counts a line against the limits, and tells whether it is within them.
    fn admits(&mut self, line: &[u8], command: Option<Command>) -> bool {
        if !self.has_room_for(line) || self.ending.is_some() {
            return false;
        }
        let Some(command) = command.filter(|it| !matches!(it, Command::Mark(_))) else {
            return true;
        };
        let most_moves = self.limits.most_moves(self.simulator.arena().maze().grid().slots());
        if self.commands == self.limits.commands {
            self.ending = Some(Ending::OutOfCommands(self.commands));
        } else if command.is_motion() && self.moves == most_moves {
            self.ending = Some(Ending::OutOfMoves(self.moves));
        } else {
            self.commands += 1;
            self.moves += u64::from(command.is_motion());
        }
        self.ending.is_none()
    }

    fn obey(&mut self, line: &[u8], command: Option<Command>) -> Option<Reply> {
        if command.is_none() && !line.trim_ascii().is_empty() {
            self.ignored_lines += 1;
            self.first_ignored.get_or_insert_with(|| text::printable(line));
        }
        let reply = self.simulator.obey(command?);
        let runs = self.simulator.stats().runs;
        if self.limits.runs == Some(runs) {
            self.ending = Some(Ending::RunsDone(runs));
        }
        reply
    }

    /// Ends the conversation, in this way unless it has ended already.
    pub fn report(&mut self, otherwise: Ending) -> Report {
        Report {
            stats: self.simulator.stats().clone(),
            route: self.simulator.best_route().to_vec(),
            ending: self.ending.get_or_insert(otherwise).clone(),
            commands: self.commands,
            ignored_lines: self.ignored_lines,
            first_ignored: self.first_ignored.clone(),
            last_logged: Some(text::printable(&self.last_logged)).filter(|line| !line.is_empty()),
        }
    }
}
