//! The secrets of the last few seats in rooms, so that a tab that was closed does not cost one.

use hedgerow_game::hosting::MOST_SPARES;
use hedgerow_game::{App, Command, Store};

use super::storage::LocalStore;

const NAME: &str = "seats";

fn kept() -> Vec<String> {
    let kept = LocalStore.read(NAME).ok().flatten().unwrap_or_default();
    kept.lines().take(MOST_SPARES).map(str::to_owned).collect()
}

pub fn lend(app: &mut App) {
    app.command(Command::Seats(kept()));
}

/// Where nothing can be stored, the tab's own history still has it.
pub fn keep(secret: &str) {
    let mut secrets = kept();
    secrets.retain(|other| other != secret);
    secrets.insert(0, secret.to_owned());
    let _ = LocalStore.write(NAME, &secrets.join("\n"));
}
