//! Running a bot on a maze, and seeing that it ends.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::arena::Arena;
use crate::conversation::Conversation;
use crate::limits::Limits;
use crate::processes::{Processes, SignalGuard};
use crate::report::{Ending, Report};
use crate::tape::Tape;

const POLL: Duration = Duration::from_millis(2);
/// A longer gap between polls means that the job was suspended, which is not held against the bot.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// The pipes close as soon as the bot's group is gone, unless a process that left it holds them.
const PIPE_GRACE: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot start {}", program.display())]
    Start { program: OsString, source: io::Error },
    #[error("cannot write the bot's log")]
    Log(#[source] io::Error),
    #[error("cannot wait for the bot")]
    Wait(#[source] io::Error),
}

/// Where a run is to be recorded.
#[derive(Default)]
pub struct Records {
    /// Takes the bot's standard error, as it is.
    pub log: Option<File>,
    pub tape: Option<Tape>,
}

/// Runs one bot, on any number of threads. No process that it started outlives it.
pub struct Runner {
    program: OsString,
    arguments: Vec<OsString>,
    limits: Limits,
    processes: Processes,
}

impl Runner {
    /// The program is started directly, with no shell.
    pub fn new(program: OsString, arguments: Vec<OsString>, limits: Limits) -> Self {
        Self { program, arguments, limits, processes: Processes::new() }
    }

    /// While the guard lives, Ctrl-C and its like end every bot and then this process.
    pub fn exit_on_signals(&self) -> io::Result<SignalGuard> {
        self.processes.exit_on_signals()
    }

    pub fn start(
        &self,
        arena: Arena,
        Records { log, tape }: Records,
    ) -> Result<Running<'_>, Error> {
        let conversation = Conversation::new(arena, self.limits, tape.clone());
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let failed = |source| Error::Start { program: self.program.clone(), source };
        let mut child = self.processes.spawn(&mut command).map_err(failed)?;
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped");
        };

        let (is_open, pipes_closed) = mpsc::channel();
        let listen = |work: Box<dyn FnOnce(&Conversation) + Send>| {
            let (conversation, is_open) = (conversation.clone(), is_open.clone());
            thread::spawn(move || {
                work(&conversation);
                drop(is_open);
            });
        };
        listen(Box::new(|conversation| conversation.answer(stdout, stdin)));
        listen(Box::new(|conversation| conversation.keep_log(stderr, log)));
        Ok(Running { runner: self, child, conversation, tape, pipes_closed })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.processes.end_all();
    }
}

/// A bot that has been started.
pub struct Running<'a> {
    runner: &'a Runner,
    child: Child,
    conversation: Conversation,
    tape: Option<Tape>,
    /// It is cut off once all that the bot said has been heard.
    pipes_closed: Receiver<()>,
}

impl Running<'_> {
    /// Returns when the bot exits, passes a limit, or `stop` is set.
    pub fn finish(mut self, stop: &AtomicBool) -> Result<Report, Error> {
        let ending = self.supervise(stop);
        self.runner.processes.end(self.child);
        let _ = self.pipes_closed.recv_timeout(PIPE_GRACE);
        let mut state = self.conversation.state();
        let report = state.report(ending.as_ref().map_or(Ending::Stopped, Ending::clone));
        self.tape.inspect(|tape| tape.end(report.ending.clone()));
        ending.map_err(Error::Wait)?;
        state.log_error.take().map_or(Ok(report), |error| Err(Error::Log(error)))
    }

    fn supervise(&mut self, stop: &AtomicBool) -> io::Result<Ending> {
        let limits = self.runner.limits;
        let (mut running, mut idle) = (Duration::ZERO, Duration::ZERO);
        let (mut polled, mut moves) = (Instant::now(), 0);
        loop {
            thread::sleep(POLL);
            if let Some(status) = self.child.try_wait()? {
                return Ok(if status.success() { Ending::Exited } else { Ending::Failed(status) });
            }
            let gap = polled.elapsed().min(LONGEST_GAP);
            polled = Instant::now();
            let mut state = self.conversation.state();
            running += gap;
            idle = if state.moves == moves { idle + gap } else { Duration::ZERO };
            moves = state.moves;
            let due = [
                (stop.load(Ordering::Relaxed), Ending::Stopped),
                (idle >= limits.idle, Ending::Idle(limits.idle)),
                (running >= limits.time, Ending::OutOfTime(limits.time)),
            ];
            let first_due = due.into_iter().find_map(|(is_due, ending)| is_due.then_some(ending));
            state.ending = state.ending.take().or(first_due);
            if let Some(ending) = &state.ending {
                return Ok(ending.clone());
            }
        }
    }
}
