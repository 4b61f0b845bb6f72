//! A child who follows the labels, and sees only what is printed.

use std::collections::BTreeMap;

use hedgerow_maze::{Algorithm, Cell, Recipe, Shape};

use super::*;
use crate::book::blackboard::Label;

type Labels<'a> = BTreeMap<Cell, &'a Label>;

/// Each lesson that the topic gives, on mazes of every shape. There must be plenty.
fn each_lesson(topic: &Topic, check: impl Fn(&Maze, &Task, &Labels)) {
    for &shape in Shape::ALL {
        let side = match shape {
            Shape::Circle => 7,
            Shape::Tiles => 21,
            _ => 10,
        };
        let taught = (0..60).filter_map(|seed| {
            let algorithm = [Algorithm::Backtracker, Algorithm::HuntAndKill][seed as usize % 2];
            let recipe = Recipe::new(shape, side, side).with_algorithm(algorithm).with_seed(seed);
            let maze = recipe.build().unwrap();
            let Lesson { task, labels } = topic.lesson(&maze, &Words::default(), None, seed)?;
            let by_cell = Labels::from_iter(labels.iter().map(|label| (label.cell, label)));
            assert_eq!(by_cell.len(), labels.len());
            assert!(by_cell.keys().all(|&cell| cell != maze.start() && !maze.is_goal(cell)));
            check(&maze, &task, &by_cell);
            Some(())
        });
        assert!(taught.count() >= 5, "{topic:?} on {shape}");
    }
}

/// The labelled cells and the goals that are reached from here without passing a label.
fn next_in_sight(maze: &Maze, labels: &Labels, from: Cell, here: Cell) -> Vec<Cell> {
    let look = |next: Cell| match labels.contains_key(&next) || maze.is_goal(next) {
        true => vec![next],
        false => next_in_sight(maze, labels, here, next),
    };
    maze.grid().passages(here).filter(|&next| next != from).flat_map(look).collect()
}

#[test]
fn the_next_letter_or_number_is_always_in_one_place_and_the_last_is_before_the_goal() {
    let spell = |text: &str| Topic::Spell(text.into());
    for topic in [
        spell("Anna"),
        spell("The cat sat."),
        spell("I"),
        spell("美咲"),
        Topic::Alphabet,
        Topic::CountIn(1),
        Topic::CountIn(7),
    ] {
        each_lesson(&topic, |maze, task, labels| {
            let mut due: Box<dyn Iterator<Item = String>> = match task {
                Task::Spell(text) => {
                    Box::new(text.chars().filter(|it| it.is_alphabetic()).map(String::from))
                }
                Task::CountIn(step) => Box::new((1..).map(move |times| (times * step).to_string())),
                _ => Box::new(('A'..='Z').cycle().map(String::from)),
            };
            let (mut last, mut here, mut met) = (maze.start(), maze.start(), 0);
            loop {
                let mut seen = next_in_sight(maze, labels, here, here);
                if seen.iter().any(|&cell| maze.is_goal(cell)) {
                    break;
                }
                let wanted = due.next().expect("the goal comes after the last letter");
                seen.retain(|cell| {
                    *cell != last && labels[cell].text.eq_ignore_ascii_case(&wanted)
                });
                assert_eq!(seen.len(), 1, "{wanted} in {}", maze.code().unwrap());
                (last, here, met) = (here, seen[0], met + 1);
            }
            match task {
                Task::Spell(_) => assert_eq!(due.next(), None),
                Task::Alphabet => assert!(met > 0 && met % 26 == 0),
                _ => assert!(met >= 12),
            }
            assert!(labels.len() > met);
        });
    }
}

fn work_out(question: &str) -> u32 {
    let sign = question.chars().find(|it| !it.is_ascii_digit()).unwrap();
    let (a, b) = question.split_once(sign).unwrap();
    let [a, b]: [u32; 2] = [a, b].map(|it| it.parse().unwrap());
    match sign {
        '+' => (10..=20).contains(&(a + b)).then_some(a + b),
        '−' => (a <= 5 && b < a).then_some(a - b),
        '×' => (b == 7).then_some(a * b),
        _ => ([2, 5, 6].contains(&b) && a % b == 0).then_some(a / b),
    }
    .unwrap_or_else(|| panic!("{question} was not asked for"))
}

#[test]
fn each_fork_of_the_way_has_one_right_answer_and_no_other_fork_has_any() {
    use Operation::{Add, Divide, Multiply, Subtract};
    let drills = [(Add, "10-20"), (Subtract, "5"), (Multiply, "7"), (Divide, "2, 5-6")];
    let drills = drills.map(|(operation, numbers)| Drill { operation, numbers: numbers.into() });
    for drills in [&drills[..], &drills[1..2]] {
        each_lesson(&Topic::Sums(drills.to_vec()), |maze, _, labels| {
            let (way, grid) = (maze.solve().unwrap(), maze.grid());
            let way = way.cells();
            for cell in
                grid.cells().filter(|&cell| grid.passages(cell).count() > 2 && !maze.is_goal(cell))
            {
                let onward = way.iter().position(|&it| it == cell).map(|place| way[place + 1]);
                let Some(question) = labels.get(&cell).filter(|it| it.is_question) else {
                    let leads_on =
                        |next: &Cell| !way.contains(next) && grid.passages(*next).count() > 1;
                    assert!(onward.is_none() || !grid.passages(cell).any(|next| leads_on(&next)));
                    continue;
                };
                let answer = work_out(&question.text).to_string();
                let is_right = |next: &Cell| labels.get(next).is_some_and(|it| it.text == answer);
                assert_eq!(
                    Vec::from_iter(grid.passages(cell).filter(is_right)),
                    Vec::from_iter(onward)
                );
            }
        });
    }
}
