//! Work for the game from tasks that finish later, such as reading a file. Each frame empties it.

use std::cell::RefCell;

use hedgerow_game::{App, Command};

type Job = Box<dyn FnOnce(&mut App)>;

thread_local! {
    static JOBS: RefCell<Vec<Job>> = RefCell::default();
}

pub fn post(job: impl FnOnce(&mut App) + 'static) {
    JOBS.with_borrow_mut(|jobs| jobs.push(Box::new(job)));
}

pub fn send(command: Command) {
    post(|app| app.command(command));
}

pub fn deliver(app: &mut App) {
    JOBS.take().into_iter().for_each(|job| job(app));
}
