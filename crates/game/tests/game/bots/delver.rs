//! Players of an expedition, who know only the cells that their lantern has shown.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hedgerow_game::*;
use hedgerow_maze::puzzle::Kind;
use hedgerow_maze::{Cell, Point};

/// In tenths of a step. Between two unseen cells there may well be a hedge.
const STEP: u32 = 10;
const UNSEEN_STEP: u32 = 22;
/// The planner goes for a flask that it thinks is no farther off than this.
const FLASK_WAGER: u32 = 10 * STEP;
/// It uses shears, or thread, to save at least so much.
const WORTH_A_CUT: u32 = 16 * STEP;
const WORTH_A_THREAD: u32 = 8 * STEP;

#[derive(Clone, Copy, PartialEq)]
pub enum Wits {
    HeadsForTheExit,
    /// It also weighs flasks, fetches a key before it meets the gate, and uses its tools.
    Plans,
}

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Go(Cell),
    Cut(Cell),
    Use(Gear),
}

pub fn oil(app: &App) -> u32 {
    app.view().hud.unwrap().countdown.unwrap().clock.parse().unwrap()
}

/// The next thing to do on a floor.
pub fn decide(app: &App, wits: Wits) -> Deed {
    let view = app.view();
    let (scene, facts) = (view.scene.as_ref().unwrap(), &view.hud.as_ref().unwrap().facts);
    let (grid, here) = (scene.grid, scene.actor(Role::YOU).unwrap().cell);
    let has = |gear: Gear| {
        wits == Wits::Plans && facts.iter().any(|fact| fact.0 == gear.name(Words::ENGLISH))
    };
    let is_seen = |cell| scene.torch.unwrap().remembers(cell);
    let props: Vec<Prop> = scene.things.into_iter().flat_map(|it| it.props()).collect();
    let is_shut = |prop: &&Prop| matches!(prop.kind, Kind::Gate { open: false, .. });
    let shut: Vec<Cell> =
        props.iter().filter(is_shut).map(|it| it.cell).filter(|&it| is_seen(it)).collect();
    let guess = |target| guesses(scene, &shut, target);

    let is_needed = |it: &&Prop| {
        matches!(it.kind, Kind::Key { .. } | Kind::Lever { .. }) && !scene.trail.contains(it.cell)
    };
    let opener = props.iter().find(is_needed).map(|prop| prop.cell);
    let exit = scene.maze.goals()[0];
    let mut to_go =
        guess(opener.filter(|_| wits == Wits::Plans || !shut.is_empty()).unwrap_or(exit));
    let flasks = scene
        .finds
        .iter()
        .filter(|it| wits == Wits::Plans && it.is_a_prize())
        .map(|find| guess(find.cell));
    let flask =
        flasks.min_by_key(|it| it[here as usize]).filter(|it| it[here as usize] <= FLASK_WAGER);
    let is_wagering = flask.is_some();
    to_go = flask.unwrap_or(to_go);
    let best = |cells: &mut dyn Iterator<Item = Cell>| cells.min_by_key(|&it| to_go[it as usize]);
    let onward = |cell| best(&mut grid.passages(cell)).unwrap();

    let marked = scene
        .way
        .neighbours(grid, here)
        .find(|&it| !scene.trail.contains(it) && !shut.contains(&it));
    if let Some(next) = marked.filter(|_| !is_wagering) {
        return Deed::Go(next);
    }
    let hedges = grid.sides(here).filter(|side| !side.open).filter_map(|side| side.beyond);
    let is_a_saving =
        |&it: &Cell| to_go[it as usize].saturating_add(WORTH_A_CUT) < to_go[here as usize];
    let is_near = |&cell: &Cell| grid.centre(cell).distance(grid.centre(here)) < 7.0;
    let ahead = || std::iter::successors(Some(onward(here)), |&cell| Some(onward(cell)));
    let is_a_gamble = || {
        grid.passages(here).filter(|&it| !scene.trail.contains(it)).count() > 1
            && !ahead().take(3).all(is_seen)
    };
    let is_far_back =
        || ahead().take((WORTH_A_THREAD / STEP) as usize).all(|it| scene.trail.contains(it));
    match best(&mut hedges.filter(is_a_saving)) {
        Some(beyond) if has(Gear::Shears) && oil(app) > 18 => Deed::Cut(beyond),
        _ if has(Gear::Thread) && view.notice.is_none() && is_far_back() => Deed::Use(Gear::Thread),
        _ if has(Gear::Rod) && !is_wagering && is_a_gamble() => Deed::Use(Gear::Rod),
        _ if has(Gear::Flare)
            && grid.cells().filter(is_near).filter(|&it| !is_seen(it)).count() > 70 =>
        {
            Deed::Use(Gear::Flare)
        }
        _ => Deed::Go(onward(here)),
    }
}

/// By cell, a guess at how far it is to the target, as a micromouse makes it.
fn guesses(scene: &Scene, shut: &[Cell], target: Cell) -> Vec<u32> {
    let is_seen = |cell| scene.torch.unwrap().remembers(cell);
    let (mut guesses, mut queue) =
        (vec![u32::MAX; scene.grid.slots()], BinaryHeap::from([Reverse((0, target))]));
    while let Some(Reverse((guess, cell))) = queue.pop() {
        if guess >= guesses[cell as usize] || shut.contains(&cell) {
            continue;
        }
        guesses[cell as usize] = guess;
        for side in scene.grid.sides(cell) {
            match side.beyond.filter(|&next| guesses[next as usize] == u32::MAX) {
                Some(next) if !is_seen(cell) && !is_seen(next) => {
                    queue.push(Reverse((guess + UNSEEN_STEP, next)))
                }
                Some(next) if side.open => queue.push(Reverse((guess + STEP, next))),
                _ => {}
            }
        }
    }
    guesses
}

/// Plays a floor to its end. The game must be taking single steps.
pub fn delve(app: &mut App, wits: Wits) {
    for deeds in 0.. {
        if app.screen() != Screen::Playing {
            return;
        }
        let deed = decide(app, wits);
        assert!(deeds < 1000, "it is stuck at {deed:?}");
        let scene = app.view().scene.unwrap();
        let (grid, here) = (scene.grid, scene.grid.centre(scene.actor(Role::YOU).unwrap().cell));
        let steer = |cell| {
            Command::Steer(
                0,
                Point::new(grid.centre(cell).x - here.x, grid.centre(cell).y - here.y),
            )
        };
        let commands = match deed {
            Deed::Go(cell) => vec![steer(cell)],
            Deed::Cut(cell) => vec![Command::Act(Action::Cut), steer(cell)],
            Deed::Use(gear) => vec![Command::Act(gear.action().unwrap())],
        };
        commands.into_iter().for_each(|command| app.command(command));
        if app.view().notice.is_some() && matches!(deed, Deed::Go(_)) {
            (0..100).for_each(|_| app.tick());
        }
        app.take_events();
    }
}
