//! Stages and daily puzzles, through the toolkit's commands.

mod toolkit;

use std::collections::BTreeSet;

use serde_json::Value;
use toolkit::Desk;

#[test]
fn every_stage_is_written_out_and_solved() {
    let desk = Desk::new();
    let codes = desk.run("generate --stage 1 --count 91 --format code").out;
    assert_eq!(codes.lines().collect::<BTreeSet<_>>().len(), 91);
    for (number, code) in (1..).zip(codes.lines()).step_by(5) {
        desk.run(&format!("generate --stage {number} -o stage.json"));
        let stored: Value = serde_json::from_slice(&desk.read("stage.json")).unwrap();
        assert_eq!(stored["code"], code);
        desk.run("solve stage.json");
    }
    assert!(desk.run("generate --stage 25").out.contains("Minotaur"));
}

#[test]
fn a_week_of_daily_puzzles_goes_through_its_kinds_and_gets_harder() {
    let desk = Desk::new();
    let week = desk.run("generate --daily-puzzle 2026-12-21 --count 7 --format code").out;
    let described = week.lines().map(|code| {
        let report: Value = desk.run(&format!("inspect {code} --json")).out.parse().unwrap();
        (report["puzzle"].as_str().unwrap().to_owned(), report["difficulty"].as_f64().unwrap())
    });
    let (kinds, ratings): (Vec<String>, Vec<f64>) = described.unzip();
    assert_eq!(kinds, ["keys", "ice", "minotaur", "levers", "keys", "ice", "minotaur"]);
    assert!((0..3).all(|day| ratings[day] + 3.0 <= ratings[day + 4]), "{ratings:?}");
    assert_eq!(desk.run("generate --daily-puzzle --format code").out.lines().count(), 1);
}

#[test]
fn what_cannot_be_had_is_refused_before_anything_is_written() {
    let desk = Desk::new();
    for (words, reason) in [
        ("generate --stage 0", "1..=91"),
        ("play --stage 92", "1..=91"),
        ("generate --stage 85 --count 10 -o s.svg", "ends with stage 91"),
        ("generate --stage 8 --count 3 -o s.hrm", "things"),
        ("generate --stage 3 --shape hex", "no other maze option"),
        ("generate --stage 3 --daily-puzzle", "no other maze option"),
        ("play --daily-puzzle --daily", "no other maze option"),
        ("generate --daily-puzzle --puzzle ice", "no other maze option"),
        ("generate --daily-puzzle 2026-02-30", "not a date"),
        ("generate --daily-puzzle 9999-12-31 --count 2", "year 9999"),
        ("play garden-AEBAG-RH46G1GQPADM0EPY", "damaged or cut short"),
        ("play --stage 41 --view above", "from inside"),
    ] {
        desk.refuses(words, reason);
    }
    assert!(desk.files().is_empty());
}
