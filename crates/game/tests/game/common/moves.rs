//! Making a board's moves through the app, with whatever body and view it has.

use fastrand::Rng;
use hedgerow_game::*;
use hedgerow_maze::puzzle::{Move, State};
use hedgerow_maze::{Cell, Point};

use super::{Driver, here, press, steer, wait};

/// Five cells a second, which is the ball's top speed among foxes, and under it elsewhere.
const ROLL_TICKS: u32 = 12;
const MOST_TRIES: u64 = 12;

/// Returns as soon as the move is made, so that a glide can be turned before it goes too far.
pub fn make(app: &mut App, next: Move) {
    while app.screen() == Screen::Playing && !app.controls().is_live {
        app.tick();
    }
    if app.screen() != Screen::Playing {
        return;
    }
    let moves = |app: &App| app.summary().unwrap().moves;
    let before = moves(app);
    let is_made = |app: &App| app.screen() != Screen::Playing || moves(app) != before;
    match next {
        Move::To(cell) if app.body() == Body::Ball => {
            app.command(Command::Entered(0, cell));
            wait(app, ROLL_TICKS);
        }
        Move::To(cell) => {
            // Only a move on ice or with the Minotaur is shown after it is made.
            wait(app, if app.controls().is_turn_based { 90 } else { 0 });
            for tick in 0..30 {
                if is_made(app) {
                    break;
                }
                if tick == 0 || app.controls().is_at_rest {
                    head_for(app, cell);
                }
                if !is_made(app) {
                    app.tick();
                }
            }
        }
        Move::Plant => press(app, "b"),
        _ => press(app, "."),
    }
}

fn head_for(app: &mut App, cell: Cell) {
    let Some(facing) = app.controls().facing else { return steer(app, cell) };
    let grid = app.maze().unwrap().grid();
    let (from, to) = (grid.centre(here(app)), grid.centre(cell));
    let turn = (to.y - from.y).atan2(to.x - from.x) - facing;
    // In a corridor the walker takes the bends itself.
    if app.controls().is_at_rest || turn.cos() < -0.5 || !foxes(app).is_empty() {
        app.command(Command::Steer(0, Point::new(turn.sin(), -turn.cos())));
    }
}

pub fn fewest(app: &App) -> Vec<Move> {
    app.board().unwrap().solve().unwrap().unwrap().moves
}

fn foxes(app: &App) -> Vec<Cell> {
    let actors = app.view().scene.unwrap().actors.into_iter();
    actors.filter(|actor| matches!(actor.role, Role::Fox(..))).map(|fox| fox.cell).collect()
}

/// Makes for the next berry, but shuns foxes. It gives up at a capture, or if it is slow.
fn dodge(app: &mut App, random: &mut Rng) {
    let (board, lives) = (app.board().unwrap().clone(), super::fact(app, "Lives"));
    let mut state = board.start();
    for _ in 0..200 {
        if app.screen() != Screen::Playing || super::fact(app, "Lives") != lives {
            return;
        }
        let from_foxes = board.maze().grid().distances(&foxes(app));
        let steps = board.moves(state).map(|next| (next, board.step(state, next).unwrap().state));
        let cost = |&(_, after): &(Move, State)| {
            let danger = 3_u32.saturating_sub(from_foxes.get(after.cell()).unwrap()) as usize;
            20 * danger
                + 2 * board.solve_from(after).unwrap().unwrap().moves.len()
                + random.usize(..5)
        };
        let (next, after) = steps.min_by_key(cost).unwrap();
        make(app, next);
        if app.screen() == Screen::Playing && here(app) != after.cell() {
            return;
        }
        state = after;
    }
}

/// In the fewest moves, or among foxes without a capture, in a few tries.
pub fn win(app: &mut App) {
    if foxes(app).is_empty() {
        fewest(app).into_iter().for_each(|next| make(app, next));
    } else {
        (0..MOST_TRIES).find(|&seed| {
            app.command(Command::Act(Action::Retry));
            dodge(app, &mut Rng::with_seed(seed));
            app.view().panel.is_some_and(|panel| panel.stars == Some(3))
        });
    }
    assert_eq!(app.screen(), Screen::Victory, "{:?}", app.view().hud);
}
