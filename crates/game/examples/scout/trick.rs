//! The ideas that stages turn on. Each is a kind of move, so a search can tell whether it is needed.

use hedgerow_maze::Cell;
use hedgerow_maze::puzzle::{Effect, Kind};

use crate::turn::Turn;

#[derive(Clone, Copy, PartialEq)]
pub enum Trick {
    /// Any move but one along the plain route, which knows the walls and ignores things.
    Stray,
    /// Ends farther from the goal, as the crow flies.
    Retreat,
    /// At a fork, spurns the passage that points best at the goal.
    Snub,
    /// Comes back to the start.
    Homecoming,
    /// Stirs the Minotaur before any key is taken or lever pulled.
    Waking,
    Fetch,
    Pull,
    /// Pulls a lever that shuts a gate.
    Shutting,
    /// Puts a lever back as it was.
    PullBack,
    /// Picks a berry without stopping.
    Snatch,
    /// Slides onto bare ground that is neither end.
    Landing,
    /// Is stopped on the ice by a shut gate.
    Brake,
    Wait,
    /// Ends next to the Minotaur, with a hedge between.
    Brush,
    /// Stirs the Minotaur by a move away from the goal.
    Lure,
    /// Ends with a shut gate between the Minotaur and his next step.
    Pen,
    /// Slides three cells or more while the Minotaur runs.
    Outrun,

    /// Leaves a shoot, which grows.
    Sprout,
    /// One of the board's shoots, now grown, holds the Minotaur back.
    Overgrow,
    /// A slide ends against one of the board's shoots, now grown.
    Rebound,
    /// A slide ends against a bush of the player's planting.
    Buffer,
    BufferAcross,
    BufferDown,
    /// A bush of the player's planting holds the Minotaur back.
    Fence,
    /// Plants beside a bush that was planted before.
    Graft,
    /// Moves on with a seed in hand.
    Hoard,
    /// The Minotaur crosses a shoot that has yet to grow.
    Trample,
    /// Grows the bush that shuts the Minotaur into a few cells for good.
    Immure,

    Cut,
    /// Takes shears after a bush has been cut.
    Reinvest,
    /// A slide ends against one of the board's own bushes.
    Lean,
    /// Slides right across the place where a bush stood.
    Through,
    /// The Minotaur steps where a bush stood.
    Release,
    /// Cuts one of the board's shoots, now grown.
    Prune,
    /// Shelters behind a bush that the shears in hand could cut.
    Spare,
    /// Cuts a bush of the player's planting.
    Uproot,
    /// Cuts while the Minotaur runs.
    Bait,
    /// Plants where a bush was cut.
    Replant,
    /// Plants next to where a bush was cut.
    Shift,

    Over,
    Under,
    /// Crosses a bridge whose other level is nearer to the goal.
    Flyover,
    /// Goes over an edge of the cube.
    Edge,
    /// Slides over two edges or more.
    Orbit,
    /// Slides round the cube, into the back of the bush that it has just left.
    Tail,
    /// Slides all the way round the cube, and picks a berry on the way.
    Lap,
    /// One slide grows two shoots.
    Sow,
    /// A slide ends against a bush that is on another face.
    Brink,

    /// The Minotaur comes to stand on the start.
    Usurp,
    /// Enters the goal with berries still to pick.
    Early,
    /// Steps from a gate onto the lever that shuts it.
    Slam,
    /// The Minotaur steps into a gate that was shut.
    Unchain,
    /// Picks no berry, when another move would.
    Forbear,
    /// A slide ends in an open gate.
    Doorstep,
    /// The Minotaur comes to stand on the goal.
    Sentry,
    /// Goes into an empty dead end.
    Bolthole,
    /// The Minotaur comes to stand on a berry.
    Squat,
    /// Picks a berry, and ends next to the Minotaur.
    Filch,
    /// Slides straight at the Minotaur.
    Charge,
    /// Shuts the gate that the Minotaur stands in.
    Portcullis,
}

impl Trick {
    pub fn is_played(self, turn: &Turn) -> bool {
        let Turn { board, to_goal, before, step } = *turn;
        let (maze, grid, after) = (board.maze(), board.maze().grid(), step.state);
        let (from, to, first) = (before.cell(), after.cell(), step.crossed.first().copied());
        let apart = |a: Cell, b: Cell| turn.apart(a, b);
        let crow = |cell: Cell| apart(cell, maze.goals()[0]);
        let is_ice = |cell| turn.began_with(cell, Kind::Ice);
        let has = |test: &dyn Fn(Effect) -> bool| turn.has(test);
        let is_stirred = before.minotaur() != after.minotaur();
        let halt = after.minotaur().filter(|_| is_stirred);
        let was_a_shoot = |cell| turn.began_with(cell, Kind::Shoot);
        let sown_buffer = || turn.buffer().filter(|&it| turn.is_sown(it));
        let grown = || step.effects.iter().filter(|it| matches!(it, Effect::Grew(_))).count();
        match self {
            Self::Stray => first.is_none_or(|first| to_goal.get(first) >= to_goal.get(from)),
            Self::Retreat => crow(to) > crow(from),
            Self::Snub => {
                let is_better =
                    |next| crow(next) < crow(to) && to_goal.get(next) > to_goal.get(from);
                grid.passages(from).count() > 2 && grid.passages(from).any(is_better)
            }
            Self::Homecoming => to == maze.start() && from != to,
            Self::Waking => {
                let mut letters = board.things().iter().filter_map(|it| it.kind.letter());
                is_stirred && letters.all(|letter| !before.is_turned(letter))
            }
            Self::Fetch => has(&|it| matches!(it, Effect::KeyTaken(_))),
            Self::Pull => has(&|it| matches!(it, Effect::GatesSwapped(_))),
            Self::Shutting => {
                grid.cells().any(|it| board.is_shut(after, it) && !board.is_shut(before, it))
            }
            Self::PullBack => {
                has(&|it| matches!(it, Effect::GatesSwapped(letter) if before.is_turned(letter)))
            }
            Self::Snatch => has(&|it| matches!(it, Effect::BerryTaken(cell) if cell != to)),
            Self::Landing => {
                step.crossed.len() > 1 && !is_ice(to) && to != maze.start() && !maze.is_goal(to)
            }
            Self::Brake => first.is_some_and(|first| {
                let ahead = to.wrapping_add(first).wrapping_sub(from);
                is_ice(to) && grid.has_passage(to, ahead) && board.is_shut(after, ahead)
            }),
            Self::Wait => first.is_none(),
            Self::Brush => after
                .minotaur()
                .is_some_and(|his| apart(his, to) < 1.1 && !grid.has_passage(his, to)),
            Self::Lure => is_stirred && crow(to) > crow(from),
            Self::Pen => after.minotaur().is_some_and(|his| {
                let bars = |next| board.is_shut(after, next) && apart(next, to) < apart(his, to);
                !is_stirred && grid.passages(his).any(bars)
            }),
            Self::Outrun => is_stirred && step.crossed.len() >= 3,

            Self::Sprout => grown() > 0,
            Self::Overgrow => turn.fence().is_some_and(was_a_shoot),
            Self::Rebound => turn.buffer().is_some_and(was_a_shoot),
            Self::Buffer => sown_buffer().is_some(),
            Self::BufferAcross => sown_buffer().is_some_and(|it| it.abs_diff(to) == 1),
            Self::BufferDown => sown_buffer().is_some_and(|it| it.abs_diff(to) > 1),
            Self::Fence => turn.fence().is_some_and(|it| turn.is_sown(it)),
            Self::Graft => turn.plants() && grid.passages(to).any(|it| turn.is_bush(it)),
            Self::Hoard => before.seeds() > 0 && after.seeds() > 0,
            Self::Trample => turn.strides().any(was_a_shoot),
            Self::Immure => grown() > 0 && turn.is_penned_in(),

            Self::Cut => turn.cut().is_some(),
            Self::Reinvest => {
                after.shears() > before.shears() && grid.cells().any(|it| turn.is_stump(it))
            }
            Self::Lean => turn.buffer().is_some_and(|it| turn.began_with(it, Kind::Bush)),
            Self::Through => step.crossed.iter().any(|&it| it != to && turn.is_stump(it)),
            Self::Release => turn.strides().any(|it| turn.began_with(it, Kind::Bush)),
            Self::Prune => turn.cut().is_some_and(was_a_shoot),
            Self::Spare => after.shears() > 0 && turn.fence().is_some_and(|it| apart(it, to) < 1.5),
            Self::Uproot => turn.cut().is_some_and(|it| turn.is_sown(it)),
            Self::Bait => turn.cut().is_some() && is_stirred,
            Self::Replant => turn.plants() && turn.is_stump(to),
            Self::Shift => turn.plants() && grid.passages(to).any(|it| turn.is_stump(it)),

            Self::Over => grid.bridge_at(to).is_some_and(|it| it.deck == to),
            Self::Under => grid.is_tunnel(to),
            Self::Flyover => grid
                .bridge_at(to)
                .is_some_and(|it| to_goal.get(it.deck + it.tunnel - to) < to_goal.get(to)),
            Self::Edge => turn.edges() > 0,
            Self::Orbit => turn.edges() > 1,
            Self::Tail => turn.buffer() == Some(from),
            Self::Lap => first.is_some() && to == from && turn.picks(),
            Self::Sow => grown() > 1,
            Self::Brink => turn.buffer().is_some_and(|it| grid.changes_face(to, it)),

            Self::Usurp => halt == Some(maze.start()),
            Self::Early => first.is_some() && maze.is_goal(to) && !after.is_home(),
            Self::Slam => board.is_shut(after, from) && !board.is_shut(before, from),
            Self::Unchain => turn.strides().any(|it| turn.is_gate(it)),
            Self::Forbear => {
                let mut others = board.moves(before).filter_map(|it| board.step(before, it));
                !turn.picks()
                    && others.any(|it| board.berries_left(it.state) < board.berries_left(before))
            }
            Self::Doorstep => step.crossed.len() > 1 && turn.is_gate(to),
            Self::Sentry => halt.is_some_and(|his| maze.is_goal(his)),
            Self::Bolthole => {
                let is_empty = !turn.picks() && !maze.is_goal(to);
                first.is_some() && is_empty && grid.passages(to).count() == 1
            }
            Self::Squat => halt.is_some_and(|his| {
                board.things_in(after).any(|it| it.cell == his && it.kind == Kind::Berry)
            }),
            Self::Filch => turn.picks() && after.minotaur().is_some_and(|his| apart(his, to) < 1.1),
            Self::Charge => before.minotaur().is_some_and(|his| {
                let gained = apart(his, from) - apart(his, to);
                step.crossed.len() > 1 && gained > step.crossed.len() as f64 - 0.01
            }),
            Self::Portcullis => before
                .minotaur()
                .is_some_and(|his| board.is_shut(after, his) && !board.is_shut(before, his)),
        }
    }
}
