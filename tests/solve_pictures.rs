//! `hedgerow solve` on pictures, through the binary.

mod toolkit;

use assert_cmd::Command;
use hedgerow_game::{Demands, Gait, Sight, TICKS_A_SECOND};
use serde_json::Value;
use toolkit::Desk;

#[test]
fn the_way_is_given_and_taken_in_pixels() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hedgerow"));
        command.current_dir(&folder).args(arguments.split(' ')).output().unwrap()
    };
    let json = |arguments: &str| serde_json::from_slice::<Value>(&run(arguments).stdout).unwrap();
    let complaint = |arguments: &str| String::from_utf8(run(arguments).stderr).unwrap();
    for file in ["heart.png", "heart.json"] {
        run(&format!("generate --mask heart --seed 1 -o {file}"));
    }
    let (drawn, exact) = (json("solve heart.png --json"), json("solve heart.json --json"));
    assert_eq!(drawn["moves"], exact["moves"]);
    assert!(exact["pixels"].is_null());

    let [from, to] =
        [2, 0].map(|at| format!("{},{}", drawn["pixels"][at][0], drawn["pixels"][at][1]));
    let back = json(&format!("solve heart.png --json --from {from} --to {to}"));
    assert_eq!(
        back["pixels"],
        Value::from([2, 1, 0].map(|at| drawn["pixels"][at].clone()).to_vec())
    );

    assert!(complaint("solve heart.png --from 9000,9000").contains("give --from X,Y and --to X,Y"));
    assert!(complaint("solve heart.json --from 9,9").contains("no picture"));
    #[cfg(unix)]
    assert!(complaint("solve /dev/zero").contains("neither text"));
}

#[test]
fn a_picture_with_no_grid_is_played_to_a_par_that_suits_its_maze() {
    let desk = Desk::new();
    for flags in ["circle --size 5", "hex --size 7", "triangle --size 13x7"] {
        desk.run(&format!("generate --seed 7 --shape {flags} -o maze.png"));
        let maze = hedgerow_formats::read(&desk.read("maze.png")).unwrap().into_maze();
        let demands = Demands::of(&maze).unwrap();
        for gait in [Gait::Gliding, Gait::Stepping, Gait::Rolling] {
            let seconds = demands.par(Sight::Daylight, gait).ticks / TICKS_A_SECOND;
            // Nobody crosses more than about six tiles a second.
            assert!((demands.shortest as u32 / 6..150).contains(&seconds), "{flags}: {seconds}");
        }
    }
}
