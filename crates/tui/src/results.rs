//! A party's results, as a file in the working folder.

use std::fs::File;
use std::io::{self, ErrorKind, Write};

use hedgerow_game::{App, Command};

/// It writes over nothing, and tells the player how it went.
pub(crate) fn save(table: &str, app: &mut App) {
    let words = app.words();
    app.command(Command::Notify(match write(table) {
        Ok(name) => words.party_results_saved(&name),
        Err(error) => words.party_results_unsaved(&error.to_string()),
    }));
}

fn write(table: &str) -> io::Result<String> {
    for number in 1_u32.. {
        let name = format!("hedgerow-results-{number}.csv");
        match File::create_new(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => return file?.write_all(table.as_bytes()).map(|()| name),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
