//! `hedgerow solve --scenarios` answers every row.

mod toolkit;

use std::fs;

use toolkit::Desk;

fn answers(rows: &str, status: i32) -> toolkit::Said {
    let desk = Desk::new();
    let map = "type octile\nheight 2\nwidth 8\nmap\n..WWW.TT\n.@WW@.TT\n";
    fs::write(desk.path("a.map"), map).unwrap();
    fs::write(desk.path("a.scen"), rows).unwrap();
    desk.ends_with(status, "solve a.map --diagonal --scenarios a.scen")
}

#[test]
fn a_way_keeps_to_land_to_water_or_to_trees() {
    let rows =
        ["0 0 1 0 1", "2 1 4 0 2.41421", "6 0 7 1 1.41421", "0 0 5 0 0", "1 0 2 0 0", "1 1 0 0 0"];
    let said = answers(
        &format!("version 1\n{}", rows.map(|row| format!("0 a.map 8 2 {row}\n")).concat()),
        1,
    );
    assert_eq!(said.out, "1.00000000\n2.41421356\n1.41421356\nnone\nnone\nnone\n");
    assert!(said.err.contains("6 of 6 costs match"), "{}", said.err);
}

#[test]
fn version_0_gives_no_size_and_a_tile_off_the_map_is_a_mistake() {
    for header in ["", "version 0\n"] {
        assert_eq!(answers(&format!("{header}0 a.map 0 1 1 0 2\n"), 0).out, "2.00000000\n");
    }
    assert!(answers("0 a.map 0 0 8 0 2\n", 2).err.contains("line 1: the goal at 8,0 is outside"));
    assert!(answers("version 1\n0 a.map 0 0 1 0 1\n", 2).err.contains("line 2: expected"));
}

#[test]
fn the_index_gives_what_a_named_solver_does() {
    let desk = Desk::new();
    desk.run("generate --shape tiles --size 41 --algorithm prim --loops 30 --seed 1 -o a.map");
    let odd = |number: u32| number % 20 * 2 + 1;
    let row =
        |n: u32| format!("0 a.map {} {} {} {} 0\n", odd(n), odd(n / 20), odd(n * 7), odd(n / 3));
    fs::write(desk.path("a.scen"), String::from_iter((0..400).map(row))).unwrap();
    let indexed = desk.run("solve a.map --scenarios a.scen --json").out;
    assert_eq!(indexed.lines().count(), 400);
    assert_eq!(indexed, desk.run("solve a.map --scenarios a.scen --json --solver bfs").out);
}
