//! The whole maze, row by row, for planning a puzzle or copying it onto a board.

use hedgerow_maze::puzzle::Kind;
use hedgerow_maze::{Cell, Shape};
use hedgerow_words::Words;

use super::compass::has_rows;
use super::surroundings::name_of;
use crate::view::{Role, Scene};

/// Nobody could hold more rows or columns than this in mind.
const LARGEST_SIDE: u32 = 41;

pub(crate) fn chart(scene: &Scene, words: Words) -> Vec<String> {
    let (width, height) = (scene.grid.width(), scene.grid.height());
    let refusal = match () {
        () if scene.torch.is_some() => words.ear_chart_dark(),
        () if !has_rows(scene.grid.shape()) || scene.grid.cube().is_some() => {
            words.ear_chart_no_rows()
        }
        () if width.max(height) > LARGEST_SIDE => words.ear_chart_too_large(),
        () => {
            let heading = words.ear_chart(width, height);
            return [heading]
                .into_iter()
                .chain((0..height).map(|y| row(scene, y, words)))
                .collect();
        }
    };
    vec![refusal.to_owned()]
}

fn row(scene: &Scene, y: u32, words: Words) -> String {
    let grid = scene.grid;
    let cell_at = |x, y| grid.cell_at(x, y);
    let columns = |worded: fn(Words, &str) -> String, holds: &dyn Fn(u32) -> bool| {
        let columns: Vec<u32> = (0..grid.width()).filter(|&x| holds(x)).map(|x| x + 1).collect();
        (!columns.is_empty()).then(|| worded(words, &spans(&columns, words)))
    };
    let is_walled = |a: Option<Cell>, b: Option<Cell>| {
        let is_open =
            |a, b| grid.has_passage(a, b) || grid.bridge_at(a).or(grid.bridge_at(b)).is_some();
        grid.shape() == Shape::Square && a.zip(b).is_some_and(|(a, b)| !is_open(a, b))
    };
    let props: Vec<_> = scene.props().collect();
    let is_ice = |cell| props.iter().any(|prop| prop.cell == cell && prop.kind == Kind::Ice);
    let ground = [
        columns(Words::ear_chart_hedge, &|x| cell_at(x, y).is_none()),
        columns(Words::ear_chart_hedge_east, &|x| is_walled(cell_at(x, y), cell_at(x + 1, y))),
        columns(Words::ear_chart_hedge_south, &|x| is_walled(cell_at(x, y), cell_at(x, y + 1))),
        columns(Words::ear_chart_ice, &|x| cell_at(x, y).is_some_and(is_ice)),
    ];
    let standing = (props.iter().filter(|prop| prop.kind != Kind::Ice))
        .map(|prop| (name_of(prop.kind, words), prop.cell))
        .chain(grid.bridges().map(|it| {
            let name =
                if it.runs_down { words.ear_bridge_down() } else { words.ear_bridge_across() };
            (name.to_owned(), it.deck)
        }))
        .chain(scene.actor(Role::Minotaur).map(|it| (words.ear_minotaur().to_owned(), it.cell)))
        .chain(scene.actor(Role::YOU).map(|it| (words.ear_you().to_owned(), it.cell)))
        .chain(scene.maze.goals().iter().map(|&goal| (words.ear_exit().to_owned(), goal)))
        .filter(|&(_, cell)| grid.position(cell).1 == y)
        .map(|(name, cell)| words.ear_chart_thing(&name, grid.position(cell).0 + 1));
    let parts: Vec<String> = ground.into_iter().flatten().chain(standing).collect();
    if parts.is_empty() {
        words.ear_chart_open_row(y + 1)
    } else {
        words.ear_chart_row(y + 1, &parts.join("; "))
    }
}

/// Such as `1 to 4, 7, 8`.
fn spans(numbers: &[u32], words: Words) -> String {
    let span = |run: &[u32]| match run {
        &[first, _, .., last] => words.ear_chart_span(first, last),
        _ => run.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).map(span).collect::<Vec<_>>().join(", ")
}
