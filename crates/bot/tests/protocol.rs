//! The simulator's replies and sums, worked out by hand from the protocol.

use hedgerow_bot::{Arena, Command, Simulator};
use hedgerow_maze::{Recipe, Shape};

/// 7x7 with no inner wall, so that the goal is cell 3,3.
fn open_field() -> Simulator {
    let maze = Recipe::new(Shape::Square, 7, 7).with_loops(100).build().unwrap();
    Simulator::new(Arena::new(maze.with_contest_ends().unwrap()).unwrap())
}

/// Each exchange is `command=reply`, or a command alone if it gets none.
fn converse(simulator: &mut Simulator, script: &str) {
    for exchange in script.split(';').map(str::trim) {
        let (line, expected) = exchange.split_once('=').unwrap_or((exchange, ""));
        let reply = Command::parse(line).and_then(|command| simulator.obey(command));
        assert_eq!(reply.map(|it| it.to_string()).unwrap_or_default(), expected, "{line}");
    }
}

#[test]
fn walls_are_sensed_within_so_many_half_steps_and_a_post_is_a_wall() {
    converse(
        &mut open_field(),
        "mazeWidth=7; mazeHeight=7; wallFront=false; wallLeft=true; wallBack=true; wallRight=false;
         wallFront 12=false; wallFront 13=true; wallFront 2147483647=true; wallLeft 0=true;
         wallFrontRight=true; moveForwardHalf=ack; wallRight=true; wallFrontRight=false;
         wallFrontLeft=true; wallBackRight=false; wallBackLeft=true; wallBack 2=true",
    );
}

#[test]
fn a_wall_ahead_is_free_and_a_later_one_is_charged_in_full() {
    let mut simulator = open_field();
    converse(
        &mut simulator,
        "moveForward 0=crash; moveForward -1=crash; moveForward two=crash; getStat total-distance=0;
         moveForward 5=ack; getStat total-distance=10; getStat total-effective-distance=6;
         moveForward 4=crash; getStat total-distance=18; wallFront=true; moveForward=crash;
         getStat total-effective-distance=11; getStat best-run-turns=-1; getStat score=2000",
    );
    assert_eq!(simulator.stats().crashes, 5);
}

#[test]
fn the_score_is_the_best_run_and_a_tenth_of_everything() {
    converse(
        &mut open_field(),
        "moveForward 3=ack; turnRight=ack; moveForward 4=ack; getStat score=2000;
         turnLeft90=ack; turnLeft=ack; moveForward=ack; getStat best-run-distance=16; getStat score=15.4;
         ackReset=ack; wasReset=false; moveForward 3=ack; getStat current-run-effective-distance=19;
         getStat best-run-effective-distance=11; getStat total-effective-distance=30;
         ackReset=ack; moveForward=ack; turnLeft=ack; turnLeft=ack; moveForward=ack;
         turnLeft=ack; moveForward 3=ack; turnLeft=ack; moveForward 3=ack;
         getStat best-run-turns=1; getStat best-run-effective-distance=8; getStat score=15.4",
    );
}

#[test]
fn a_diagonal_run_counts_half_turns_whole_and_gives_a_route_of_neighbours() {
    let mut simulator = open_field();
    converse(
        &mut simulator,
        "turnRight45=ack; moveForward=crash; turnLeft45=ack; moveForwardHalf=ack; turnRight45=ack;
         moveForwardHalf 5=ack; getStat best-run-turns=1; getStat best-run-effective-distance=4.5",
    );
    let grid = simulator.arena().maze().grid();
    let route = Vec::from_iter(simulator.best_route().iter().map(|&cell| grid.position(cell)));
    assert_eq!(route, [(0, 6), (0, 5), (1, 5), (1, 4), (2, 4), (2, 3), (3, 3)]);
}

#[test]
fn marks_are_commands_with_no_reply_and_near_misses_are_no_commands() {
    let marks =
        ["setWall 0 0 n", "clearWall -1 3 w", "setColor 9 9 G", "setText 1 1 a b", "clearAllText"];
    assert!(marks.iter().all(|line| matches!(Command::parse(line), Some(Command::Mark(_)))));
    for line in
        ["", "hello", "turnLeft 2", "getStat speed", "setWall 0 0 up", "setColor 0 0 q", "wall"]
    {
        assert_eq!(Command::parse(line), None, "{line}");
    }
}
