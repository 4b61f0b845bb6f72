//! A game as it is seen.

use super::game::Game;
use super::puzzling::{self, Advice};
use crate::games::contest::{Ending, Hunt, Phase};
use crate::rules::course::Move;
use crate::rules::route::Route;
use crate::view::motion;
use crate::view::{Actor, Bearing, Find, FindKind, Framing, Role, Scene};

pub(crate) fn scene(game: &Game, framing: Framing) -> Scene<'_> {
    let (maze, contest, is_over) = (game.course().maze(), game.contest(), game.ending().is_some());
    let replayed = |role, run| Actor::replaying(role, maze.grid(), run, contest.ticks());
    let ghost = game.ghost().filter(|_| contest.phase() == Phase::Running);
    let (motion, is_puzzle) = (game.puzzling.motion.as_ref(), game.course().is_puzzle());
    let on_legs = |seat: usize, role, cell| match is_over || game.course().is_turn_based() {
        true => Actor::on(role, maze.grid(), cell),
        false => game.legs[seat].actor(game.gait, role, maze.grid(), cell),
    };
    let player = match motion.filter(|_| game.course().is_turn_based()) {
        Some(motion) => motion.player(maze.grid()),
        None => on_legs(0, Role::Player, contest.cell()),
    };
    let others = [
        // With no clock, a ghost keeps step with the player, move for move.
        ghost.map(|run| match is_puzzle {
            true => Actor::on(
                Role::Ghost,
                maze.grid(),
                run.footprints()[game.moves().min(run.moves())].cell,
            ),
            false => replayed(Role::Ghost, run),
        }),
        contest.rival().map(|run| replayed(Role::Rival, run)),
        contest.friend().map(|friend| on_legs(1, Role::Friend, friend.run().state().cell())),
    ];
    // A loss lifts the darkness only if the player asks for the solution.
    let is_lit = game.ending() == Some(Ending::Won) || game.solution().is_some();
    let mut scene = Scene {
        body: Some(game.body()),
        actors: others.into_iter().flatten().chain([player]).collect(),
        trail: contest.player().trail(),
        way: game.solution().map_or(Route::NONE, |solution| &solution.route),
        torch: contest.player().torch().filter(|_| !is_lit),
        bearing: (!is_over).then(|| Bearing::from(maze, contest.cell())),
        door: contest.door(),
        eye: game.eye().filter(|_| framing == Framing::Play),
        hint: match game.advice() {
            Some(Advice::Make(Move::To(cell))) => Some(cell),
            Some(Advice::Make(_)) => Some(contest.cell()),
            _ => None,
        },
        ..Scene::of(game.scene, maze, framing)
    };
    match motion {
        Some(motion) => motion.dress(&mut scene, game.course().board()),
        None => motion::dress(&mut scene, game.course().board(), contest.state()),
    }
    if is_puzzle && game.course().board().berries_left(contest.state()) > 0 {
        scene.door = Some(0.0);
    }
    if game.shows_omens && motion.is_none() && !is_over {
        scene.omens = puzzling::omens(game.course(), contest.state());
    }
    if let Some(lantern) = contest.lantern() {
        scene.finds =
            lantern.flasks.iter().map(|&cell| Find { cell, kind: FindKind::Flask }).collect();
        scene.way = &lantern.marked;
    }
    if let Some(hunt) = contest.hunt() {
        show_hunt(&mut scene, hunt);
        // Footprints would soon cover the whole maze, and tell nothing.
        if !is_over {
            scene.trail = Route::NONE;
        }
    }
    scene
}

/// Puts the foxes in a scene, and shuts its exit until the berries are in.
pub(crate) fn show_hunt<'a>(scene: &mut Scene<'a>, hunt: &'a Hunt) {
    scene.actors.extend(hunt.actors());
    scene.finds = hunt.bramble().into_iter().collect();
    scene.is_safe = hunt.is_safe();
    if let Some(things) = &mut scene.things {
        things.berries = Some(hunt.berries());
    }
    if !hunt.berries().is_empty() {
        scene.door = Some(0.0);
    }
}
