//! Runs the binary, and the programs that check its files, in a folder of their own.
#![allow(dead_code, reason = "each test file uses a part of this")]

use std::fs;
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Output};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_hedgerow");

pub struct Desk(TempDir);

pub struct Said {
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A `~` in `words` stands for a space within an argument.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(words.split(' ').map(|word| word.replace('~', " "))).current_dir(&self.0);
        command
    }

    pub fn ends_with(&self, status: i32, words: &str) -> Said {
        said(self.command(words).output().unwrap(), status, words)
    }

    pub fn run(&self, words: &str) -> Said {
        self.ends_with(0, words)
    }

    pub fn refuses(&self, words: &str, reason: &str) {
        let Said { out, err } = self.ends_with(2, words);
        assert!(out.is_empty() && err.contains(reason), "{words}: {err}");
    }

    /// The exit status, and all that a terminal was sent.
    pub fn in_terminal(&self, words: &str) -> (u32, Vec<u8>) {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(words.split(' '));
        command.cwd(self.0.path());
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut shown = Vec::new();
        pair.master.try_clone_reader().unwrap().read_to_end(&mut shown).unwrap();
        (child.wait().unwrap().exit_code(), shown)
    }

    /// The output of a program from poppler-utils or zbar-tools.
    pub fn tool(&self, words: &str) -> String {
        let (program, arguments) = words.split_once(' ').unwrap();
        let output = Command::new(program).args(arguments.split(' ')).current_dir(&self.0).output();
        let output = output.unwrap_or_else(|_| panic!("this test needs {program} to be installed"));
        let Said { out, err } = said(output, 0, words);
        assert_eq!(err, "", "{words}");
        out
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

fn said(output: Output, status: i32, words: &str) -> Said {
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(output.status.code(), Some(status), "{words}: {err}");
    Said { out, err }
}
