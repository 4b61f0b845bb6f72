//! Puzzles, through the binary.

mod toolkit;

use serde_json::Value;
use toolkit::Desk;

const KINDS: [&str; 7] =
    ["keys", "levers", "ice", "minotaur", "ice+growth", "minotaur+growth", "levers+ice"];

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn each_kind_is_made_solved_and_inspected_alike_from_json_code_and_map() {
    let desk = Desk::new();
    for kind in KINDS {
        desk.run(&format!("generate --puzzle {kind} --seed 3 -o p.json"));
        desk.run("export p.json -o p.tmx");
        let stored: Value = serde_json::from_slice(&desk.read("p.json")).unwrap();
        let answer = json(&desk.run("solve p.json --json").out);
        assert_eq!(stored["version"], 2);
        assert_eq!(answer["moves"], answer["path"].as_array().unwrap().len() - 1);
        for maze in [stored["code"].as_str().unwrap(), "p.tmx"] {
            assert_eq!(json(&desk.run(&format!("solve {maze} --json")).out), answer);
        }
        let report = json(&desk.run("inspect p.json --json").out);
        assert_eq!((&report["moves"], &report["code"]), (&answer["moves"], &stored["code"]));
        assert_eq!(
            (report["puzzle"].as_str(), report["difficulty"].as_f64()),
            (Some(kind), Some(5.0))
        );
        assert!(desk.run("solve p.json").out.contains(&format!("{} moves: ", answer["moves"])));
    }
}

#[test]
fn the_usual_drawing_fits_a_terminal_on_every_shape() {
    let desk = Desk::new();
    let shapes =
        ["tiles", "hex", "triangle", "circle"].map(|shape| format!("keys --shape {shape}"));
    for kind in KINDS.map(String::from).iter().chain(&shapes) {
        let said = desk.run(&format!("generate --seed 1 --puzzle {kind}"));
        assert!(
            said.out.lines().count() <= 24 && said.out.lines().all(|it| it.chars().count() <= 80),
            "{}",
            said.out
        );
        assert!(said.out.trim_end().ends_with('.') && said.err.contains("code: "), "{}", said.out);
    }
}

#[test]
fn kinds_are_joined_in_any_order_and_a_slip_is_told_the_choices() {
    let desk = Desk::new();
    let code = |mix| desk.run(&format!("generate --puzzle {mix} --seed 2 --format code")).out;
    assert_eq!(code("Growth+ICE"), code("ice+growth"));
    assert_eq!(code("growth"), code("ice+growth"));
    for slip in ["ice+", "ice,growth", "ice+grow"] {
        desk.refuses(&format!("generate --puzzle {slip}"), "as in ice+growth");
    }
    desk.refuses("generate --puzzle ice+growth --shape hex", "ice needs squares, tiles or a cube");
}

#[test]
fn a_typed_level_has_growth_by_its_legend_and_its_path_repeats_a_cell_to_plant_or_cut() {
    let desk = Desk::new();
    std::fs::write(
        desk.path("m.txt"),
        "XXXXXXXXX\nXXXXXGXXX\nXXXXXbXXX\nXTcs...XX\nXXXXXX.XX\nXXXXXXXXX\n",
    )
    .unwrap();
    let legend = "T=start,G=goal,X=wall,.=ice,b=bush,c=shears,s=seed";
    let answer = json(&desk.run(&format!("solve m.txt --legend {legend} --json")).out);
    let stops = [[1, 3], [2, 3], [3, 3], [6, 3], [6, 3], [3, 3], [5, 3], [5, 3], [5, 2], [5, 1]];
    assert_eq!(answer["path"], serde_json::json!(stops));
    assert!(
        desk.run(&format!("solve m.txt --legend {legend}"))
            .out
            .contains("E E E plant W E cut:N N N")
    );
}

#[test]
fn a_series_counts_its_seeds_up() {
    let desk = Desk::new();
    let codes =
        desk.run("generate --puzzle ice --difficulty 2 --seed 7 --count 3 --format code").out;
    let last = desk.run("generate --puzzle ice --difficulty 2 --seed 9 --format code").out;
    assert_eq!((codes.lines().count(), codes.lines().last()), (3, Some(last.trim())));
}

#[test]
fn what_cannot_hold_or_heed_things_says_so_and_writes_nothing() {
    let desk = Desk::new();
    desk.refuses("generate --puzzle ice -o p.hrm", "the hrm format cannot hold a puzzle's things");
    desk.refuses("generate --puzzle ice --format blocks", "only shut gates");
    desk.refuses("generate --puzzle ice --shape hex", "ice needs squares, tiles or a cube");
    desk.refuses("generate --puzzle keys --loops 5", "takes only --shape");
    desk.refuses("generate --puzzle keys --size 99", "1024 cells");
    desk.refuses("play --puzzle ice --time 30", "no clock");
    let code = desk.run("generate --puzzle keys --difficulty 1 --format code").out;
    desk.refuses(&format!("export {} -o p.csv", code.trim()), "the csv format cannot hold");
    desk.refuses(&format!("solve {} --solver astar", code.trim()), "a search of its own");
    assert_eq!(desk.files(), [""; 0]);
}

#[test]
fn a_puzzle_with_no_way_through_has_status_1() {
    let desk = Desk::new();
    std::fs::write(desk.path("m.txt"), "#######\n#S.A.a#\n###E###\n").unwrap();
    for command in ["solve m.txt", "inspect m.txt", "export m.txt --solution"] {
        let said = desk.ends_with(1, command);
        assert!((said.out + &said.err).contains("no way through"), "{command}");
    }
}

#[test]
fn a_page_has_the_rule_and_an_answer_has_directions() {
    let desk = Desk::new();
    desk.run("generate --puzzle levers --seed 1 -o p.pdf");
    assert!(desk.tool("pdftotext p.pdf -").starts_with("Each step onto a lever swaps"));
    desk.run("book --puzzle minotaur --count 4 --per-page 4 --difficulty 1-4 --no-cover --seed 1 -o b.pdf");
    let text = desk.tool("pdftotext -raw b.pdf -");
    let pages: Vec<&str> = text.split_terminator('\u{c}').collect();
    assert_eq!(
        (pages[0].matches("Minotaur").count(), pages[1].matches(" moves: ").count()),
        (4, 4)
    );
    assert!(pages[1].contains("\n5 moves: "), "{text}");
}
