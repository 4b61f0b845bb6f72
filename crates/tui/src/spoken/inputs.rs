//! Typed lines, their end, and signals, in one queue.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

/// No command is nearly so long. The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 256;

pub(super) enum Input {
    Line(String),
    End,
    /// With its number, unless it is an ordinary way to quit.
    Signal(Option<i32>),
}

pub(super) struct Inputs {
    queue: Receiver<Input>,
    /// Signals again, for when the queue is held up.
    signals: Receiver<Input>,
    /// One that came before its turn. It is given again, after a wait.
    pub held: Option<Input>,
}

impl Inputs {
    pub fn listen() -> io::Result<Self> {
        let ((sender, queue), (alarm, signals)) = (mpsc::sync_channel(0), mpsc::channel());
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
            let mut caught = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
            let sender = sender.clone();
            // As on the full screen, Ctrl-C is an ordinary way to quit.
            let leave = |signal| Input::Signal(Some(signal).filter(|&signal| signal != SIGINT));
            thread::spawn(move || {
                caught
                    .forever()
                    .try_for_each(|it| alarm.send(leave(it)).and(sender.send(leave(it))))
            });
        }
        #[cfg(not(unix))]
        drop::<mpsc::Sender<Input>>(alarm);
        thread::spawn(move || {
            // Input that cannot be read is at its end.
            let _ = read_lines(&sender);
            sender.send(Input::End)
        });
        Ok(Self { queue, signals, held: None })
    }

    pub fn next(&mut self, wait: Duration) -> Option<Input> {
        if let Some(held) = self.held.take() {
            thread::sleep(wait);
            return Some(self.signals.try_recv().unwrap_or(held));
        }
        match self.queue.recv_timeout(wait) {
            Err(RecvTimeoutError::Disconnected) => Some(Input::End),
            input => input.ok(),
        }
    }
}

fn read_lines(sender: &SyncSender<Input>) -> io::Result<()> {
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        // What is not UTF-8 most likely comes from a Latin-1 terminal.
        let is_utf_8 = str::from_utf8(&bytes).is_ok();
        let encoding = if is_utf_8 { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
        let line = encoding.decode(&bytes).0.into_owned();
        sender.send(Input::Line(line)).map_err(io::Error::other)?;
    }
}
